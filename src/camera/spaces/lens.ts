import { RADIANS } from '../../math/scalar.js';
import type { camera3dOptions } from '../../options/camera-3d.js';
import type { Values } from '../../options/table.js';
import type { Context } from '../stages.js';
import type { ReadonlyState } from '../state.js';
import type { View } from '../view.js';

export type SpatialOptions = Values<typeof camera3dOptions>;

/** With a set `ortho-size`, the radius has no bearing on what shows. */
export function zoomsByRadius({ projection, orthoSize }: SpatialOptions): boolean {
  return projection === 'perspective' || orthoSize === 'auto';
}

/** Writes how much a view shows, and from how near to how far. */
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
  view.far = isParallel && far === Infinity ? Math.max(1000, 10 * radius, 2 * near) : far;
  view.near = isParallel && given.near === undefined ? -view.far : near;
}
