// Measures and moves a 2D view in pixels of the drawing buffer, with x to the right and y down.
import { vec3 } from 'gl-matrix';
import type { Vec2, Vec3 } from '../math/types.js';
import type { View } from './view.js';

export function bufferPixelsPerUnit(view: View): number {
  return (view.screen.width * view.screen.pixelRatio) / (2 * view.halfWidth);
}

/** Converts a world point to buffer pixels from the world's origin, along the screen's axes. */
export function onPixelGrid(point: Readonly<Vec3>, view: View): Vec2 {
  const scale = bufferPixelsPerUnit(view);
  return [vec3.dot(point, view.right) * scale, -vec3.dot(point, view.up) * scale];
}

/** Returns the view's top left corner in buffer pixels from the world's origin. */
export function translationOf(view: View): Vec2 {
  const { centre, pixelRatio } = view.screen;
  const [across, down] = onPixelGrid(view.eye, view);
  return [across - centre[0] * pixelRatio, down - centre[1] * pixelRatio];
}

export function moveByPixels(point: Vec3, across: number, down: number, view: View): void {
  const scale = bufferPixelsPerUnit(view);
  vec3.scaleAndAdd(point, point, view.right, across / scale);
  vec3.scaleAndAdd(point, point, view.up, -down / scale);
}
