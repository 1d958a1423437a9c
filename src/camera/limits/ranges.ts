import { vec3 } from 'gl-matrix';
import { clamp, HUGE, TINY } from '../../math/scalar.js';
import type { Box, Vec3 } from '../../math/types.js';
import type { camera3dOptions } from '../../options/camera-3d.js';
import type { Values } from '../../options/table.js';
import type { Constraint } from '../stages.js';
import type { Angle } from '../state.js';

type Options = Values<typeof camera3dOptions>;
type Range = [low: number, high: number];

/** Keeps the eye apart from the target when `min-radius` is lifted. */
const SMALLEST_RADIUS = 1e-9;

const EVERYWHERE: Box = [-HUGE, -HUGE, -HUGE, 2 * HUGE, 2 * HUGE, 2 * HUGE];

const finiteRange = (low: number, high: number, floor = -HUGE): Range => [
  clamp(low, floor, HUGE),
  clamp(high, floor, HUGE),
];

export function angleRange(angle: Angle, options: Options): Range {
  if (angle === 'roll' || options.rotateStyle === 'trackball') return [-HUGE, HUGE];
  if (angle === 'yaw') return finiteRange(options.minYaw, options.maxYaw);
  const { minPitch, maxPitch } = options;
  const stop = options.allowUpsideDown ? HUGE : 90;
  return finiteRange(
    minPitch ?? Math.min(-stop, maxPitch ?? 0),
    maxPitch ?? Math.max(stop, minPitch ?? 0),
  );
}

/** Keeps the angles, the radius and the zoom between their minima and maxima. */
export function rangeLimits(options: Options): Constraint {
  const [minYaw, maxYaw] = angleRange('yaw', options);
  const [minPitch, maxPitch] = angleRange('pitch', options);
  const [minRadius, maxRadius] = finiteRange(options.minRadius, options.maxRadius, SMALLEST_RADIUS);
  const [minZoom, maxZoom] = finiteRange(options.minZoom, options.maxZoom, TINY);
  return (state) => {
    state.yaw = clamp(state.yaw, minYaw, maxYaw);
    state.pitch = clamp(state.pitch, minPitch, maxPitch);
    state.roll = clamp(state.roll, -HUGE, HUGE);
    state.radius = clamp(state.radius, minRadius, maxRadius);
    state.zoom = clamp(state.zoom, minZoom, maxZoom);
  };
}

/** Keeps the anchor inside the box of `limits`. */
export function boxLimits({ limits }: Options): Constraint {
  const [x, y, z, width, height, depth] = limits ?? EVERYWHERE;
  const lowest: Vec3 = [x, y, z];
  const highest = [x + width, y + height, z + depth].map((end) => Math.min(end, HUGE)) as Vec3;
  return ({ anchor }) => void vec3.min(anchor, vec3.max(anchor, anchor, lowest), highest);
}
