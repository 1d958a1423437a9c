import { expect } from '@open-wc/testing';

/** Compares a number, or each number of a list. */
export function near(actual, expected, tolerance = 1e-6, message = '') {
  if (typeof expected === 'number')
    return expect(actual, message).to.be.closeTo(expected, tolerance);
  expect(actual, message).to.have.length(expected.length);
  [...expected].forEach((value, index) => {
    expect(actual[index], `${message} [${[...actual]}] at ${index}`).to.be.closeTo(
      value,
      tolerance,
    );
  });
}
