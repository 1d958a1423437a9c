import { FollowCamera } from '../../src/core.ts';
import { started, steps } from './cameras.js';

/** Options under which the goal is the subject itself. */
export const PLAIN = { focusArea: 0, lookAhead: 0, lookAheadTime: 0 };

export function follow(subject, options, ...size) {
  return started(FollowCamera, { subject, ...options }, ...size);
}

/** Moves a live group. Each index is one member throughout, and is left out while it is null. */
function regroup(group, members, next) {
  const moved = next.map((place, at) => place && Object.assign((members[at] ??= {}), place));
  group.splice(0, Infinity, ...moved.filter(Boolean));
}

/**
 * Follows a subject or a group given as a function of time, and returns the camera with its path.
 * Frames are cut at each multiple of `every` seconds, where the path has a sample.
 */
export function play(
  script,
  seconds,
  { rate = 60, every = 1 / 60, size = [], options, before, each } = {},
) {
  const subject = script(0);
  const camera = started(FollowCamera, { subject, ...options }, ...size);
  const members = Array.isArray(subject) ? [...subject] : [];
  const path = [];
  for (let sample = 0; sample < Math.round(seconds / every); sample++) {
    let time = sample * every;
    for (const dt of steps(every, rate, sample + 1)) {
      const next = script((time += dt));
      before?.(camera, time);
      if (Array.isArray(subject)) regroup(subject, members, next);
      else Object.assign(subject, next);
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

/** The greatest speed along a 60 Hz path, in units a second. */
export function peakSpeed(path) {
  const ways = path.slice(1).map(([x, y], at) => Math.hypot(x - path[at][0], y - path[at][1]));
  return Math.max(...ways) * 60;
}

/** A script for a subject that walks through the points at one speed, and then stands. */
export function walk(speed, ...points) {
  return (time) => {
    let left = speed * time;
    for (let at = 1; at < points.length; at++) {
      const [[x, y], [toX, toY]] = [points[at - 1], points[at]];
      const length = Math.hypot(toX - x, toY - y);
      const share = left / length;
      if (share < 1) return { x: x + (toX - x) * share, y: y + (toY - y) * share };
      left -= length;
    }
    return { x: points.at(-1)[0], y: points.at(-1)[1] };
  };
}

/** The most by which the paths at 30 to 240 Hz differ on either axis, in world units. */
export function spreadOverRates(script, seconds, settings) {
  const paths = [30, 60, 75, 144, 240, 'uneven'].map(
    (rate) => play(script, seconds, { ...settings, rate, every: 0.2 }).path,
  );
  const spreads = paths[0].flatMap((_, sample) =>
    [0, 1].map((axis) => {
      const values = paths.map((path) => path[sample][axis]);
      return Math.max(...values) - Math.min(...values);
    }),
  );
  return Math.max(...spreads);
}
