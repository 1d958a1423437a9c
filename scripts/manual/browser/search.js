// Ranks the manual's sections for a query. It needs no DOM.
import MiniSearch from 'minisearch';
import { pairTerms, partTerms, wordsIn, wordTerms } from './search-terms.js';

const FIELD_BOOSTS = { heading: 4, title: 1.5, passages: 1 };

/** How much each of a page's best sections adds to its rank. No more sections are shown. */
const SECTION_SHARES = [1, 0.25, 0.1];

/** Shorter words would match too much by their start, or with one letter changed. */
const SHORTEST_PREFIX = 3;
const SHORTEST_MISSPELLING = 5;

/** Ranks `minZoom` as `min-zoom` is ranked, among the sections that have its words together. */
const asPhrase = (word) =>
  pairTerms(word).map((pair) => ({ combineWith: 'AND', queries: [pair, ...partTerms(word)] }));

function groupByPage(hits) {
  const pages = new Map();
  for (const hit of hits) {
    const { path, title } = hit;
    if (!pages.has(path)) pages.set(path, { path, title, score: 0, sections: [] });
    const page = pages.get(path);
    if (page.sections.length === SECTION_SHARES.length) continue;
    page.score += hit.score * SECTION_SHARES[page.sections.length];
    page.sections.push(hit);
  }
  return [...pages.values()].sort((a, b) => b.score - a.score);
}

/**
 * Indexes the sections of search.json, and gives a function from a query to its pages, best first.
 * Each is `{ path, title, sections }`, and each section has the `terms` that it was found by.
 */
export async function createSearch(sections) {
  const index = new MiniSearch({
    fields: Object.keys(FIELD_BOOSTS),
    tokenize: (text) => [...wordTerms(text), ...pairTerms(text)],
    searchOptions: {
      tokenize: (term) => [term],
      boost: FIELD_BOOSTS,
      boostDocument: (id) => sections[id].weight,
    },
  });
  // Indexing in pieces lets the reader type meanwhile.
  await index.addAllAsync(sections.map((section, id) => ({ ...section, id })));

  /** Only a word that the manual lacks is taken to be unfinished or misspelt. */
  function queryFor(term) {
    if (index.search(term).length > 0) return term;
    const prefix = term.length >= SHORTEST_PREFIX;
    return { queries: [term], prefix, fuzzy: term.length >= SHORTEST_MISSPELLING && 1 };
  }

  return (query) => {
    // In lower case a name stays whole, so that `flyTo` doesn't find every page about flying.
    const words = wordTerms(query.toLowerCase()).map(queryFor);
    const queries = [...words, ...pairTerms(query), ...wordsIn(query).flatMap(asPhrase)];
    const hits = index.search({ queries, combineWith: 'OR' });
    return groupByPage(hits.map(({ id, score, terms }) => ({ ...sections[id], score, terms })));
  };
}
