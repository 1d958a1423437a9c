// Draws options from their tables, so that a property test covers a new option without a change.
import { seededRandom } from './random.js';

/** Set `CASES_FACTOR` to run each property test that many times as often. */
export const casesOf = (count) => count * (globalThis.CASES_FACTOR ?? 1);

/** Each option takes those of these values that its row accepts, and the words that it lists. */
const VALUES = [
  ...[0, 0.05, 0.3, 0.9, 1, 2, 5, 20, 60, -30],
  ...['0%', '5%', '20%', '35%', '10% 30%', '2 12', '40 -25', '0 60 30 10'],
  ...['0.4 1.5 0', '-0.6 1 0.5', '0 0.5 -1'],
  ...[true, false],
];

function valuesFor(name, row) {
  const words = row.accepts.match(/[a-z][a-z-]+/g);
  return [...VALUES, ...words].filter((value) => {
    try {
      row.read(value, name);
      return true;
    } catch {
      return false;
    }
  });
}

/** Seeded chance. */
export function dice(seed) {
  // Neighbouring seeds would otherwise start with nearly the same number.
  const next = seededRandom(Math.imul(seed, 0x9e3779b1) ^ 0x5bd1e995);
  next();
  const between = (low, high) => low + (high - low) * next();
  const oneOf = (items) => items[Math.floor(next() * items.length)];
  return { between, oneOf, chance: (share) => next() < share };
}

/**
 * Returns a function that gives about `share` of a table's options a random value. A test names in
 * `except` those that it sets itself, and those that its promise makes an exception for.
 */
export function optionsFrom(table, except = []) {
  const choices = Object.entries(table)
    .filter(([name]) => !except.includes(name))
    .map(([name, row]) => [name, valuesFor(name, row)])
    .filter(([, values]) => values.length);
  return ({ chance, oneOf }, share = 0.25) =>
    Object.fromEntries(
      choices.filter(() => chance(share)).map(([name, values]) => [name, oneOf(values)]),
    );
}

/** Sets options one by one on a core camera, and skips those that clash with another. */
export function setWhatFits(camera, options) {
  for (const [name, value] of Object.entries(options)) {
    try {
      camera.set({ [name]: value });
    } catch (error) {
      if (!/is not (at most|at least|below|above)|needs limits/.test(error.message)) throw error;
    }
  }
}
