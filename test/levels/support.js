import { expect } from '@open-wc/testing';
import { readLevel } from '../../src/levels.ts';

export const rectsOf = (source, options) =>
  readLevel(source, options).zones.map(({ rect }) => rect);

function expectLevelError(error, parts) {
  expect(error?.name, error?.stack ?? 'no error').to.equal('LevelError');
  for (const part of parts) expect(error.message).to.include(part);
}

/** Expects `readLevel` to throw its own error, with each of `parts` in the message. */
export function expectRefusal(source, ...parts) {
  let error;
  try {
    readLevel(source);
  } catch (thrown) {
    error = thrown;
  }
  expectLevelError(error, parts);
}

export async function expectRejection(promise, ...parts) {
  expectLevelError(
    await promise.then(
      () => undefined,
      (error) => error,
    ),
    parts,
  );
}

/** Call inside a `describe`. The list holds the running test's warnings. */
export function collectWarnings() {
  const warnings = [];
  let warn;
  beforeEach(() => {
    warnings.length = 0;
    warn = console.warn;
    console.warn = (message) => warnings.push(message);
  });
  afterEach(() => {
    console.warn = warn;
  });
  return warnings;
}
