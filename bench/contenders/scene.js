// The work that every library is given.
import { seededRandom } from '../../test/support/random.js';

export const SIZE = { width: 800, height: 600 };
export const LIMITS = { width: 4000, height: 3000 };
export const ORBIT = { radius: 10, fov: 45 };
/** The lens and the buffer of the depth test. `far` is for libraries that need one. */
export const DEPTH = { near: 0.01, far: 1e7, pixels: 32 };

/** A workload has inputs for this many calls, and then starts over. */
export const CALLS = 2000;

export const RADIANS = Math.PI / 180;

/**
 * A number for each call. The null makes V8 keep them boxed, so that passing one
 * allocates nothing, and what the heap gains is the library's own doing.
 */
function perCall(make) {
  const numbers = [null];
  for (let index = 0; index < CALLS; index++) numbers[index] = make(index);
  return numbers;
}

const random = seededRandom(4);

export const FRAME_SECONDS = perCall(() => 0.004 + 0.016 * random());
export const PIXEL_X = perCall(() => SIZE.width * random());
export const PIXEL_Y = perCall(() => SIZE.height * random());
/** A drag that goes one way for half of the calls and back, in pixels for each frame. */
export const DRAG = perCall((index) => (index < CALLS / 2 ? 0.3 : -0.3));

/** Points that both an orbit camera and a 2D one have in front of them. */
export const POINTS = Array.from({ length: CALLS }, () => [0, 0, 0].map(() => 4 * random() - 2));

/** The same points for every library, in a cube around the origin. The default is all in view. */
export function scatter(count, reach = 2) {
  const random = seededRandom(5);
  return Array.from({ length: count }, () => [0, 0, 0].map(() => reach * (2 * random() - 1)));
}

/** A function that gives ½, −1, 1, −1…: moves of these sizes aim at either side of the start. */
export function alternating() {
  let count = 0;
  return () => (count++ ? (-1) ** (count - 1) : 0.5);
}

/** Returns a function that moves each of these points a little further around a circle. */
export function swaying(points, moveTo) {
  let angle = 0;
  return () => {
    angle += 0.05;
    const [dx, dy] = [0.1 * Math.cos(angle), 0.1 * Math.sin(angle)];
    points.forEach(([x, y, z], index) => moveTo(index, x + dx, y + dy, z));
  };
}

/** Returns a function that gives the next step of a short walk to and fro. */
export function pacing() {
  let frame = 0;
  return () => 0.02 * Math.cos(frame++ / 50);
}
