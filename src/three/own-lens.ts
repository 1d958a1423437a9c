// The lens and the up axis of a three.js camera that belongs to the app.
import { show } from '../options/text.js';
import type { ThreeCamera } from './sync-camera.js';

/** Returns the viewport's options that match a camera's lens. */
export function lensOf(camera: ThreeCamera): { zoom: number; fov?: number; orthoSize?: number } {
  if ('isPerspectiveCamera' in Object(camera) && 'fov' in camera)
    return { zoom: camera.zoom, fov: camera.fov };
  if ('isOrthographicCamera' in Object(camera) && 'top' in camera) {
    return { zoom: camera.zoom, orthoSize: (camera.top - camera.bottom) / 2 };
  }
  throw new TypeError(
    `ViewportControls: camera: ${show(camera)} is not a PerspectiveCamera or an OrthographicCamera.`,
  );
}

export function upAxisOf({ up }: ThreeCamera): 'y' | 'z' {
  if (!up.x && !up.z && up.y > 0) return 'y';
  if (!up.x && !up.y && up.z > 0) return 'z';
  throw new RangeError(`ViewportControls: camera.up: ${show(up)} is not along +y or +z.`);
}

/** Moves the view's axis from the middle, by half widths to the right and half heights up. */
export function shiftLens(camera: ThreeCamera, across: number, above: number): void {
  if (!across && !above) return camera.clearViewOffset();
  // A perspective camera takes its aspect ratio from these sizes, and the app's has to stay.
  const width = 'aspect' in camera ? camera.aspect : 1;
  camera.setViewOffset(width, 1, (-across * width) / 2, above / 2, width, 1);
}
