import { CALLS, FRAME_SECONDS } from '../scene.js';
import { createCamera } from './create.js';

/** A tour that winds and zooms, whose poses are as far apart however many there are. */
const tour = (count) =>
  Array.from({ length: count }, (_, at) => ({
    position: [300 * at, 200 * Math.sin(at)],
    zoom: 1.5 + Math.cos(at * 0.7),
  }));

/** The flight never ends, and each step goes to another part of it, so that no cache helps. */
export function pathStep({ count }) {
  const camera = createCamera('Camera2D');
  let share = 0;
  camera.flyTo(tour(count), { duration: 1e12, easing: () => share });
  return {
    call(index) {
      share = (index + 0.5) / CALLS;
      return camera.step(FRAME_SECONDS[index]);
    },
  };
}

export function poseOnPath({ count }) {
  const camera = createCamera('Camera2D');
  const poses = tour(count);
  return { call: (index) => camera.poseAlong(poses, index / CALLS).zoom > 0 };
}
