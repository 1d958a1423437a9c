import { FollowCamera } from '../../src/core.ts';
import { started, steps } from './cameras.js';

/**
 * Follows a subject given as a function of time, and returns the camera with its path. Frames are
 * cut at each multiple of `every` seconds, where the path has a sample.
 */
export function play(
  script,
  seconds,
  { rate = 60, every = 1 / 60, size = [], options, each } = {},
) {
  const subject = script(0);
  const camera = started(FollowCamera, { subject, ...options }, ...size);
  const path = [];
  for (let sample = 0; sample < Math.round(seconds / every); sample++) {
    let time = sample * every;
    for (const dt of steps(every, rate, sample + 1)) {
      Object.assign(subject, script((time += dt)));
      camera.step(dt);
      each?.(camera, subject, time);
    }
    path.push(camera.pose.position);
  }
  return { camera, path, subject };
}

/** A jump from y 0 that starts at `from` and lands at `floor`, under a gravity of 2,000. */
export function jump(time, from, speed, floor = 0) {
  const flight = time - from;
  const lasts = (speed + Math.sqrt(speed * speed + 4000 * floor)) / 2000;
  if (flight <= 0 || flight >= lasts) return { y: flight <= 0 ? 0 : floor, grounded: true };
  return { y: 1000 * flight * flight - speed * flight, grounded: false };
}

/** The greatest change of speed between two frames of a 60 Hz path, in units a second. */
export function largestJolt(path) {
  const jolts = path.slice(2).map((now, at) => {
    const change = (axis) => now[axis] - 2 * path[at + 1][axis] + path[at][axis];
    return Math.hypot(change(0), change(1)) * 60;
  });
  return Math.max(...jolts);
}
