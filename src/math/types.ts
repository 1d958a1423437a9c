/** A point or a direction in 2D. */
export type Vec2 = [x: number, y: number];
/** A point or a direction in 3D. */
export type Vec3 = [x: number, y: number, z: number];
/** A rectangle, given by its corner with the smallest coordinates and its size. */
export type Rect = [x: number, y: number, width: number, height: number];
/** A box, given by its corner with the smallest coordinates and its size. */
export type Box = [x: number, y: number, z: number, width: number, height: number, depth: number];

/** One value for each side, in CSS order. */
export type Sides<Value = number> = [top: Value, right: Value, bottom: Value, left: Value];

export interface Size {
  width: number;
  height: number;
}

/** A plain array or a typed one. */
export type Numbers = ArrayLike<number>;

/** A half-line in world coordinates. */
export interface Ray {
  /** The point at which the ray starts. */
  origin: Vec3;
  /** A unit vector. */
  direction: Vec3;
}

/** A region that changes how the follow camera behaves while the subject is inside it. */
export interface Zone {
  /** The part of the world in which the zone applies. */
  rect: Rect;
  /** A name by which you can identify the zone in `zone-change` events. */
  name?: string;
  /** Stops following on these axes, and holds the camera at the point `at`. */
  lock?: 'x' | 'y' | 'both';
  /** The point at which `lock` holds the camera. The default is the centre of `rect`. */
  at?: Vec2;
  /** Keeps the view inside `rect`, as in a room. */
  confine?: boolean;
  /** The zoom while the subject is inside. */
  zoom?: number;
  /** Where zones overlap, the one with the highest priority applies. The default is 0. */
  priority?: number;
  /**
   * Seconds that the camera takes to enter this zone, or to leave it when no other zone applies.
   * With 0 the camera jumps. When unset, the camera moves with its usual `lag`.
   */
  blendTime?: number;
  /**
   * Keeps the zone active until the subject is this many world units outside `rect`. The default is
   * 0.
   */
  exitMargin?: number;
  /** Confining zones with the same `union` act as one room. */
  union?: string;
}
