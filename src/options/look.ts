import { RADIANS } from '../math/scalar.js';
import { camera3dOptions } from './camera-3d.js';
import { only } from './store.js';
import type { Row } from './table.js';

/** A panorama is always in perspective, and its horizon stays level. */
const LEFT_OUT = ['projection', 'orthoSize', 'rotateStyle', 'allowUpsideDown'] as const;

/** Returns a row whose default is the zoom at which the vertical field of view is `degrees`. */
function zoomForView(plain: Row<number>, degrees: number): Row<number> {
  const spreadOf = (fov: number): number => Math.tan((fov * RADIANS) / 2);
  return { ...plain, derive: (option) => spreadOf(option('fov') as number) / spreadOf(degrees) };
}

const shared = only(camera3dOptions, (name) => !LEFT_OUT.some((each) => each === name));

export const lookOptions = {
  ...(shared as Omit<typeof camera3dOptions, (typeof LEFT_OUT)[number]>),
  /** The position of the eye, which input doesn't move. */
  position: { ...camera3dOptions.position, initial: [0, 0, 0] } as typeof camera3dOptions.position,
  /** The smallest `zoom`. By default the vertical field of view is at most 120°. */
  minZoom: zoomForView(camera3dOptions.minZoom, 120),
  /** The largest `zoom`. By default the vertical field of view is at least 1°. */
  maxZoom: zoomForView(camera3dOptions.maxZoom, 1),
};
