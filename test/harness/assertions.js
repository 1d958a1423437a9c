// For the specs that drive a page from Node. Each failure gives what was expected and what was found.
import assert from 'node:assert/strict';
import { setTimeout as delay } from 'node:timers/promises';

/** Only a failing test waits this long: software rendering on a busy machine is slow. */
const PATIENCE = 60_000;

/** Repeats an assertion until it holds, or else fails with its last message. */
export async function eventually(check) {
  const deadline = Date.now() + PATIENCE;
  for (;;) {
    try {
      return await check();
    } catch (error) {
      if (Date.now() > deadline) throw error;
      await delay(25);
    }
  }
}

export function assertNear(actual, expected, tolerance = 0.01, what = 'The value') {
  const message = `${what} is ${actual}, not within ${tolerance} of ${expected}.`;
  assert.ok(Math.abs(actual - expected) <= tolerance, message);
}

export function assertAllNear(actual, expected, tolerance, what) {
  for (const [axis, value] of expected.entries()) assertNear(actual[axis], value, tolerance, what);
}

export function assertAbove(actual, bound, what) {
  assert.ok(actual > bound, `${what} is ${actual}, not above ${bound}.`);
}

export function assertBelow(actual, bound, what) {
  assert.ok(actual < bound, `${what} is ${actual}, not below ${bound}.`);
}
