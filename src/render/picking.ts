import type { View } from '../camera/view.js';
import type { Ray, Vec2, Vec3 } from '../math/types.js';
import type { DrawnPixel } from './nearest-drawn.js';

export interface PickResult {
  ray: Ray;
  /** CSS pixels from the canvas's top left. */
  screen: Vec2;
  /** `[x, y]` in 2D. In 3D the point of what was drawn or `pickCollider` finds there, or `null` over the background. */
  readonly point: Vec2 | Vec3 | null;
}

/** What `pickCollider` knows of. */
export interface Solids {
  /** The point that it finds under a pixel of the camera's, up to so far in front of the eye. */
  solidAt(x: number, y: number, within: number): Vec3 | null;
}

export interface Pickable extends Solids {
  readonly view: View;
  /** CSS pixels to one of the camera's pixels. */
  readonly scale: number;
  /** The nearest drawn pixel within `pick-radius` of shares of the picture's width and height. */
  drawnNear(place: Vec2): DrawnPixel | null;
}

/** The nearer of what is drawn and what is solid under a pixel; failing both, what is drawn beside it. */
function surfaceAt(picture: Pickable, x: number, y: number, place: Vec2): Vec2 | Vec3 | null {
  const { view } = picture;
  const drawn = picture.drawnNear(place);
  const solid = picture.solidAt(x, y, drawn?.isHit ? view.distanceAt(drawn.depth) : Infinity);
  if (solid || !drawn) return solid;
  if (drawn.isHit) return view.pointAt(x, y, drawn.depth);
  const { width, height } = view.screen;
  return view.pointAt(drawn.place[0] * width, drawn.place[1] * height, drawn.depth);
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
        if (mayRead) point = surfaceAt(picture, x, y, place);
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
