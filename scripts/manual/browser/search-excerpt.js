import { element } from '../../../demo/shared/dom.js';
import { pairTerms, wordTerms } from './search-terms.js';

const WORDS_BEFORE = 6;
const WORDS_IN_ALL = 22;

/** A few words from the passage that fits a query best, with the matching words marked. */
export function excerptOf({ passages, terms }) {
  function countMatches(text) {
    const found = new Set([...wordTerms(text), ...pairTerms(text)]);
    return terms.filter((term) => found.has(term)).length;
  }
  const counts = passages.map(countMatches);
  const words = passages[counts.indexOf(Math.max(...counts))]?.split(' ') ?? [];
  const start = Math.max(0, words.findIndex(countMatches) - WORDS_BEFORE);
  const end = start + WORDS_IN_ALL;
  const shown = words
    .slice(start, end)
    .flatMap((word) => [countMatches(word) ? element('mark', {}, word) : word, ' ']);
  return element('small', {}, start > 0 ? '… ' : '', ...shown, end < words.length ? '…' : '');
}
