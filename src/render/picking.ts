import type { View } from '../camera/view.js';
import type { Ray, Vec2, Vec3 } from '../math/types.js';
import type { DrawnPixel } from './nearest-drawn.js';

/** What `pickAt` returns. */
export interface PickResult {
  /** The ray from the camera through the picked pixel. */
  ray: Ray;
  /** The picked position, in CSS pixels from the canvas's top left. */
  screen: Vec2;
  /**
   * The world point. In 2D it is `[x, y]`. In 3D it lies on what was drawn there or on what
   * `pickCollider` finds, and is `null` over the background.
   */
  readonly point: Vec2 | Vec3 | null;
}

/** Finds surfaces with `pickCollider`. */
export interface Solids {
  /**
   * Returns the point that the collider hits under a camera pixel, at a view depth up to `within`.
   */
  solidAt(x: number, y: number, within: number): Vec3 | null;
}

export interface Pickable extends Solids {
  readonly view: View;
  /** CSS pixels per camera pixel. */
  readonly scale: number;
  /**
   * Returns the nearest drawn pixel within `pick-radius` of `place`, which is in fractions of the
   * picture's width and height.
   */
  drawnNear(place: Vec2): DrawnPixel | null;
}

/**
 * Returns the world point under a pixel, from the depth buffer or `pickCollider`, whichever is
 * nearer. If both miss, returns the nearest drawn point within `pick-radius`.
 */
function surfaceAt(picture: Pickable, x: number, y: number, place: Vec2): Vec2 | Vec3 | null {
  const { view } = picture;
  const drawn = picture.drawnNear(place);
  const solid = picture.solidAt(x, y, drawn?.isHit ? view.distanceAt(drawn.depth) : Infinity);
  if (solid || !drawn) return solid;
  if (drawn.isHit) return view.pointAt(x, y, drawn.depth);
  const { width, height } = view.screen;
  return view.pointAt(drawn.place[0] * width, drawn.place[1] * height, drawn.depth);
}

/**
 * Starts a lazy pick: the depth buffer is read back only if `point` is accessed, and only before
 * `close` is called.
 */
export function startPick(picture: Pickable, screen: Vec2): { result: PickResult; close(): void } {
  const { view, scale } = picture;
  const x = screen[0] / scale;
  const y = screen[1] / scale;
  const place: Vec2 = [x / view.screen.width, y / view.screen.height];
  const isInside = place.every((share) => share >= 0 && share < 1);
  // In 2D the point needs no depth, and is known at once.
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
