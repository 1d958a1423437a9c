import type { View } from '../camera/view.js';
import type { Ray, Vec2, Vec3 } from '../math/types.js';

export interface PickResult {
  ray: Ray;
  /** CSS pixels from the canvas's top left. */
  screen: Vec2;
  /** `[x, y]` in 2D. In 3D the point of whatever was drawn there, or `null` over the background. */
  readonly point: Vec2 | Vec3 | null;
}

export interface Pickable {
  readonly view: View;
  /** CSS pixels to one of the camera's pixels. */
  readonly scale: number;
  /** The depth at shares of the picture's width and height. */
  depthAt(place: Vec2): number;
}

/** A pick whose `point` costs a read-back only if someone asks, and only until `close`. */
export function startPick(picture: Pickable, screen: Vec2): { result: PickResult; close(): void } {
  const { view, scale } = picture;
  const x = screen[0] / scale;
  const y = screen[1] / scale;
  const place: Vec2 = [x / view.screen.width, y / view.screen.height];
  const isInside = place.every((share) => share >= 0 && share < 1);
  // What needs no depth is known at once.
  let point = view.pointAt(x, y, 0);
  let mayRead = !point && isInside;
  return {
    result: {
      ray: view.rayAt(x, y),
      screen: [...screen],
      get point() {
        if (mayRead) point = view.pointAt(x, y, picture.depthAt(place));
        mayRead = false;
        return point;
      },
    },
    close: () => void (mayRead = false),
  };
}

export function pickNow(picture: Pickable, screen: Vec2): PickResult {
  return { ...startPick(picture, screen).result };
}
