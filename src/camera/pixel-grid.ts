// Measures and moves a 2D view in pixels of the drawing buffer, with x to the right and y down.
import { vec3 } from 'gl-matrix';
import type { Vec2, Vec3 } from '../math/types.js';
import { X, Y } from '../math/vectors.js';
import type { View } from './view.js';

function bufferPixelsPerUnit(view: View): number {
  return (view.screen.width * view.screen.pixelRatio) / (2 * view.halfWidth);
}

/** Converts a world point to buffer pixels from the world's origin, along the screen's axes. */
export function onPixelGrid(point: Readonly<Vec3>, view: View): Vec2 {
  const scale = bufferPixelsPerUnit(view);
  const stretched: Vec3 = [point[X], point[Y] * view.stretch, 0];
  return [vec3.dot(stretched, view.right) * scale, -vec3.dot(stretched, view.up) * scale];
}

/** Returns the view's top left corner in buffer pixels from the world's origin. */
export function translationOf(view: View): Vec2 {
  const { centre, pixelRatio } = view.screen;
  const [across, down] = onPixelGrid(view.eye, view);
  return [across - centre[0] * pixelRatio, down - centre[1] * pixelRatio];
}

export function moveByPixels(point: Vec3, across: number, down: number, view: View): void {
  const { pixelRatio } = view.screen;
  view.slideByPixels(point, across / pixelRatio, down / pixelRatio);
}
