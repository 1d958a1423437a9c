import { vec3 } from 'gl-matrix';
import { type AnyCamera, is3D } from '../modes/index.js';
import type { View } from '../camera/view.js';
import type { Ray, Vec2, Vec3 } from '../math/types.js';
import type { PickResult } from '../elements/base/events.js';

/** The distance in front of the eye that a reversed depth stands for. */
export function distanceOf({ projectionMatrix, distance }: View, depth: number): number {
  const scale = projectionMatrix[10];
  const shift = projectionMatrix[14];
  return distance ? shift / (depth + scale) : (shift - depth) / scale;
}

/** The point of a ray at a reversed depth; 0 is the background. */
function pointAt(view: View, { origin, direction }: Ray, depth: number): Vec3 | null {
  if (!depth) return null;
  const ahead = distanceOf(view, depth) - (view.distance ? 0 : view.near);
  const along = ahead / -vec3.dot(direction, view.back as vec3);
  return vec3.scaleAndAdd([0, 0, 0], origin, direction, along) as Vec3;
}

export interface Scene {
  readonly camera: AnyCamera;
  /** CSS pixels to one of the camera's pixels. */
  readonly scale: number;
  /** The depth at shares of the picture's width and height. */
  depthAt(place: Vec2): number;
}

/** A pick whose `point` costs a read-back only if someone asks, and only until `close`. */
export function startPick(scene: Scene, screen: Vec2): { result: PickResult; close(): void } {
  const { camera, scale } = scene;
  const { view } = camera.pipeline;
  const x = screen[0] / scale;
  const y = screen[1] / scale;
  const ray = camera.rayAt(x, y);
  const place: Vec2 = [x / view.width, y / view.height];
  const isInside = place.every((share) => share >= 0 && share < 1);
  let point: PickResult['point'] | undefined = isInside ? undefined : null;
  if (!is3D(camera)) point = [ray.origin[0], ray.origin[1]];
  return {
    result: {
      ray,
      screen: [...screen],
      get point() {
        if (point === undefined) point = pointAt(view, camera.rayAt(x, y), scene.depthAt(place));
        return point;
      },
    },
    close: () => void (point ??= null),
  };
}

export function pickNow(scene: Scene, screen: Vec2): PickResult {
  return { ...startPick(scene, screen).result };
}
