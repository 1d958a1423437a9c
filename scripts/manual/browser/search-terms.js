// Turns text into the terms that search compares. The manual and the query go through the same steps.
import { stemmer } from 'stemmer';

/** The words that a question needs, and that say nothing about its subject. */
const FILLER = new Set(
  `a an and are as at be by can could do does doesn don for from get has have how i if in into is isn
  it its make me my need not of on or our s should so some something t take that the their there thing
  things this to use using want we what when where which why will with won would you your`.split(
    /\s+/,
  ),
);

const WORD = /[\p{L}\d]+/gu;
const CAMEL_HUMP = /(?<=[a-z])(?=[A-Z])/;

/** The manual repeats a few thousand words, so remembering their stems makes indexing quicker. */
const knownStems = new Map();

function stemOf(word) {
  if (!knownStems.has(word)) knownStems.set(word, stemmer(word));
  return knownStems.get(word);
}

const stemsOf = (words) => words.filter((word) => !FILLER.has(word.toLowerCase())).map(stemOf);

export const wordsIn = (text) => text.match(WORD) ?? [];

/** The stems of the parts of a name such as `minZoom`. A plain word has none. */
export const partTerms = (word) => (CAMEL_HUMP.test(word) ? stemsOf(word.split(CAMEL_HUMP)) : []);

/** The stems of a text's words. A name such as `flyTo` counts whole, and by its parts. */
export const wordTerms = (text) =>
  wordsIn(text).flatMap((word) => [...partTerms(word), ...stemsOf([word])]);

/**
 * Each two neighbouring words as one term. This ranks a phrase above its scattered words, and makes
 * "min zoom", `min-zoom` and `minZoom` find each other.
 */
export function pairTerms(text) {
  const stems = stemsOf(wordsIn(text).flatMap((word) => word.split(CAMEL_HUMP)));
  return stems.slice(1).map((stem, index) => stems[index] + stem);
}
