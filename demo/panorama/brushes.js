// The shapes that the places are made of. All positions and sizes are in degrees.
import { fractalNoise } from '../shared/noise.js';

export const RADIANS = Math.PI / 180;

/** A fill that changes with the pitch. Each stop is a `[pitch, colour]`, from the top down. */
export function shades(context, ...stops) {
  const [top, bottom] = [stops[0][0], stops.at(-1)[0]];
  const gradient = context.createLinearGradient(0, top, 0, bottom);
  for (const [pitch, colour] of stops)
    gradient.addColorStop((pitch - top) / (bottom - top), colour);
  return gradient;
}

export function polygon(context, fill, points) {
  context.fillStyle = fill;
  context.beginPath();
  for (const point of points) context.lineTo(...point);
  context.fill();
}

/** Fills all the way round, between two pitches. */
export function band(context, fill, top, bottom) {
  context.fillStyle = fill;
  context.fillRect(-180, top, 360, bottom - top);
}

export function oval(context, fill, yaw, pitch, across, down = across) {
  context.fillStyle = fill;
  context.beginPath();
  context.ellipse(yaw, pitch, across, down, 0, 0, 2 * Math.PI);
  context.fill();
}

/** The sun or the moon, in its halo. `colour` has six hex digits. */
export function light(context, colour, yaw, pitch, radius) {
  const halo = context.createRadialGradient(yaw, pitch, 0, yaw, pitch, radius * 9);
  halo.addColorStop(0, `${colour}99`);
  halo.addColorStop(0.35, `${colour}30`);
  halo.addColorStop(1, `${colour}00`);
  oval(context, halo, yaw, pitch, radius * 9);
  oval(context, colour, yaw, pitch, radius);
}

/** Gives a ragged line's pitch at each yaw. Its noise lies on a circle, so its ends meet. */
export function skyline({ seed, pitch, height, detail = 3 }) {
  return (yaw) => {
    const [x, y] = [Math.sin(yaw * RADIANS), Math.cos(yaw * RADIANS)];
    return pitch - height * 2 * fractalNoise(x * detail + seed * 9, y * detail, 6) ** 2;
  };
}

/** Fills from a skyline to the pitch `foot`. */
export function ridge(context, fill, pitchAt, foot = 90) {
  const points = [
    [180, foot],
    [-180, foot],
  ];
  for (let yaw = -180; yaw <= 180; yaw += 0.25) points.push([yaw, pitchAt(yaw)]);
  polygon(context, fill, points);
}

/** A pine that stands at a point. */
export function pine(context, fill, yaw, pitch, height) {
  for (const tier of [0, 1, 2, 3]) {
    const foot = pitch - height * tier * 0.2;
    const half = height * (0.2 - tier * 0.04);
    polygon(context, fill, [
      [yaw - half, foot],
      [yaw + half, foot],
      [yaw, foot - height * 0.4],
    ]);
  }
}

/** Scatters long, thin ovals between two pitches, for clouds, mist and ripples. */
export function streaks(context, fill, random, { count, top, bottom, length }) {
  for (let index = 0; index < count; index++) {
    const [yaw, pitch] = [random() * 360 - 180, top + random() * (bottom - top)];
    const across = length * (0.3 + random());
    // One that crosses the picture's end has to go on at the other end.
    for (const turn of [-360, 0, 360]) oval(context, fill, yaw + turn, pitch, across, across / 22);
  }
}
