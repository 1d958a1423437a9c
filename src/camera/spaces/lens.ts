import { vec3 } from 'gl-matrix';
import { RADIANS } from '../../math/scalar.js';
import type { camera3dOptions } from '../../options/camera-3d.js';
import { sphereOf } from '../../options/scene.js';
import type { Values } from '../../options/table.js';
import type { Context } from '../stages.js';
import type { ReadonlyState } from '../state.js';
import type { View } from '../view.js';

export type SpatialOptions = Values<typeof camera3dOptions>;

/**
 * Whether the radius decides how much is visible. In a parallel projection with a set `ortho-size`,
 * it doesn't.
 */
export function zoomsByRadius({ projection, orthoSize }: SpatialOptions): boolean {
  return projection === 'perspective' || orthoSize === 'auto';
}

/** Returns how far a parallel view with no `far` reaches in front of its eye and behind it. */
function defaultFar({ eye }: View, radius: number, { sceneBounds, near }: SpatialOptions): number {
  const scene = sceneBounds && sphereOf(sceneBounds);
  // The 10% margin keeps the sphere's far side from getting depth 0, which means background.
  const enough = scene ? vec3.distance(eye, scene.center) + 1.1 * scene.radius : 1000;
  return Math.max(enough, 10 * radius, 2 * near);
}

/** Writes a view's visible width and height, its distance, and its near and far planes. */
export function setLens(
  view: View,
  { radius, zoom }: ReadonlyState,
  { options, given, screen }: Context<SpatialOptions>,
): void {
  const { fov, near, far } = options;
  const isParallel = options.projection === 'orthographic';
  const orthoSize = isParallel ? options.orthoSize : 'auto';
  if (Array.isArray(orthoSize)) {
    view.halfWidth = orthoSize[0] / zoom;
    view.halfHeight = orthoSize[1] / zoom;
  } else {
    const halfHeight = orthoSize === 'auto' ? radius * Math.tan((fov * RADIANS) / 2) : orthoSize;
    const aspect = options.aspect === 'auto' ? screen.width / screen.height : options.aspect;
    view.halfHeight = halfHeight / zoom;
    view.halfWidth = view.halfHeight * aspect;
  }
  view.distance = isParallel ? 0 : radius;
  view.far = isParallel && far === Infinity ? defaultFar(view, radius, options) : far;
  if (given.near !== undefined) view.near = near;
  else if (isParallel) view.near = -view.far;
  // The default `near` depends on the scene's size, and may lie beyond `far`. If so, it is
  // replaced.
  else view.near = near < far ? near : far / 1000;
}
