// A flat view's translation in buffer pixels, across and down the screen.
import { vec3 } from 'gl-matrix';
import type { Vec2, Vec3 } from '../math/types.js';
import type { View } from './view.js';

export function bufferPixelsPerUnit(view: View): number {
  return (view.screen.width * view.screen.pixelRatio) / (2 * view.halfWidth);
}

/** A world point on the grid of buffer pixels that has its origin at the world's. */
export function onPixelGrid(point: Readonly<Vec3>, view: View): Vec2 {
  const scale = bufferPixelsPerUnit(view);
  return [vec3.dot(point, view.right) * scale, -vec3.dot(point, view.up) * scale];
}

/** Where on that grid the view's top left corner lies. */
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
