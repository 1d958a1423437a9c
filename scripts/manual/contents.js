// The README's tables under "The manual" decide the groups of the contents, and the pages' order.
import { readFileSync } from 'node:fs';
import { fromRoot } from '../root.js';
import { sourceOf } from './markdown.js';

/** The last group takes every page that the README doesn't list. */
export const OTHER_PAGES = 'The project';

const FIRST_LINK_OF_ROW = /(?<=^\| \[[^\]]*\]\()[^)#]+/gm;

function listedGroups() {
  const readme = readFileSync(fromRoot('README.md'), 'utf8');
  const section = readme.split(/^## /m).find((text) => /^The manual$/m.exec(text)?.index === 0);
  const [, ...parts] = section?.split(/^### /m) ?? [];
  if (parts.length === 0) {
    throw new Error('README.md needs "## The manual", with a "###" heading for each group.');
  }
  const groups = parts.map((text) => ({
    name: /.*/.exec(text)[0],
    sources: text.match(FIRST_LINK_OF_ROW) ?? [],
  }));
  groups[0].sources.unshift('README.md');
  return groups;
}

/** Sorts Eleventy's pages into `{ name, pages }`. A page that is listed twice keeps its first place. */
export function inGroups(pages) {
  const unplaced = new Map(pages.map((page) => [sourceOf(page), page]));
  const others = { name: OTHER_PAGES, sources: [...unplaced.keys()].sort() };
  return [...listedGroups(), others].map(({ name, sources }) => ({
    name,
    pages: sources.flatMap((source) => {
      const page = unplaced.get(source);
      return unplaced.delete(source) ? [page] : [];
    }),
  }));
}
