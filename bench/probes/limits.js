import { seededRandom } from '../../test/support/random.js';
import { LIMITS, SIZE } from '../contenders/scene.js';

/** In world units; far above rounding, far below a pixel. */
const TOLERANCE = 1e-6;

/**
 * After how many random operations a corner of the picture lies outside the limits. A view has
 * the operations below, `frame(dt)`, and `toWorld(x, y)`.
 */
export function countOutside(view, { operations, rotates }) {
  const random = seededRandom(1);
  const between = (low, high) => low + (high - low) * random();
  const [left, top, right, bottom] = [0, 0, LIMITS.width, LIMITS.height];
  let { width, height } = SIZE;

  const choices = [
    () => view.panBy(between(-900, 900), between(-900, 900)),
    () => view.zoomBy(2 ** between(-2, 1.5), [between(0, width), between(0, height)]),
    () => view.centerOn(between(-right, 2 * right), between(-bottom, 2 * bottom)),
    () => {
      [width, height] = [between(200, 1600), between(200, 1200)].map(Math.round);
      view.resize(width, height);
    },
    ...(rotates ? [() => view.rotateBy(between(-180, 180))] : []),
  ];
  const isInside = ([x, y]) => Math.max(left - x, x - right, top - y, y - bottom) <= TOLERANCE;

  let outside = 0;
  for (let operation = 0; operation < operations; operation++) {
    choices[Math.floor(random() * choices.length)]();
    view.frame(between(0.004, 0.05));
    const corners = [0, width].flatMap((x) => [0, height].map((y) => view.toWorld(x, y)));
    if (!corners.every(isInside)) outside++;
  }
  return outside;
}
