import { expect } from '@open-wc/testing';
import { seededRandom } from './random.js';

export const LIMITS = [0, 0, 2000, 1000];

/** An 800×600 camera that has had its first step. */
export function started(Camera, options = {}, width = 800, height = 600, pixelRatio = 1) {
  const camera = new Camera(options);
  camera.resize(width, height, pixelRatio);
  camera.step(0);
  return camera;
}

/** Steps for a time, calling `each` after every step. */
export function advance(camera, seconds, each, hertz = 60) {
  for (let step = 0; step < Math.round(seconds * hertz); step++) {
    camera.step(1 / hertz);
    each?.();
  }
}

/** Steps until the camera rests, and fails if it takes over a minute. */
export function settle(camera, each) {
  for (let step = 0; step < 3600; step++) {
    const moving = camera.step(1 / 60);
    each?.();
    if (!moving) return;
  }
  expect.fail('the camera never came to rest');
}

/** A point through a column-major matrix, divided by w. */
export function transform(matrix, [x, y, z]) {
  const row = (at) => matrix[at] * x + matrix[at + 4] * y + matrix[at + 8] * z + matrix[at + 12];
  return [0, 1, 2].map((at) => row(at) / row(3));
}

/**
 * How far, in world units, the corners of what a 2D camera draws lie outside a rect. Under an inset
 * on one side of each axis, those of the free part.
 */
export function overhang(camera, [left, top, width, height]) {
  const [across, down] = [12, 13].map((at) => {
    const shift = camera.projectionMatrix[at];
    return [-1, 1].map((side) => shift + side * (1 - Math.abs(shift)));
  });
  const corners = across.flatMap((x) =>
    down.map((y) => transform(camera.inverseViewProjectionMatrix, [x, y, 0.5])),
  );
  return Math.max(
    ...corners.flatMap(([x, y]) => [left - x, x - left - width, top - y, y - top - height]),
  );
}

/** The state of a promise once the microtasks have run. */
export function outcome(promise) {
  return Promise.race([promise, new Promise((resolve) => setTimeout(resolve, 0, 'pending'))]);
}

/** Step lengths that add up to `seconds`: at a rate in Hz, or 'uneven' for 4 to 33 ms. */
export function steps(seconds, rate, seed = 7) {
  const next = seededRandom(seed);
  const lengths = [];
  for (let left = seconds; left > 1e-12; left -= lengths.at(-1)) {
    lengths.push(Math.min(left, rate === 'uneven' ? 0.004 + next() * 0.029 : 1 / rate));
  }
  return lengths;
}
