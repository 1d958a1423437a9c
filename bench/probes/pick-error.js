import { seededRandom } from '../../test/support/random.js';
import { SIZE } from '../contenders/scene.js';

const PICKS = 2000;

/**
 * The worst error, in pixels, of picks made far from the origin. The same camera at the origin
 * projects each picked point back, so that an error can't cancel itself on the way.
 */
export async function pickError(makePicker, offset) {
  const [far, near] = [await makePicker(offset), await makePicker(0)];
  const random = seededRandom(2);
  const errors = Array.from({ length: PICKS }, () => {
    const [x, y] = [random() * SIZE.width, random() * SIZE.height];
    const [backX, backY] = near.project(far.pick(x, y).map((part) => part - offset));
    return Math.hypot(backX - x, backY - y);
  });
  return Math.max(...errors);
}
