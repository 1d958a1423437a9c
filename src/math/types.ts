export type Vec2 = [x: number, y: number];
export type Vec3 = [x: number, y: number, z: number];
export type Rect = [x: number, y: number, width: number, height: number];
export type Box = [x: number, y: number, z: number, width: number, height: number, depth: number];

/** One value for each side, in CSS order. */
export type Sides<Value = number> = [top: Value, right: Value, bottom: Value, left: Value];

export interface Size {
  width: number;
  height: number;
}

/** A plain array or a typed one. */
export type Numbers = ArrayLike<number>;

export interface Ray {
  origin: Vec3;
  /** A unit vector. */
  direction: Vec3;
}

/** A region that changes how the follow camera behaves while the subject is inside it. */
export interface Zone {
  rect: Rect;
  name?: string;
  /** Holds the goal at `at` on these axes. */
  lock?: 'x' | 'y' | 'both';
  /** Where a lock holds the goal; by default the centre of `rect`. */
  at?: Vec2;
  /** Keeps the view inside `rect`, as in a room. */
  confine?: boolean;
  zoom?: number;
  /** Where zones overlap, the highest wins; by default 0. */
  priority?: number;
  /**
   * Seconds that the blend takes on entering the zone, and on leaving it for no other zone; 0 is a
   * cut. If unset, `lag` eases both.
   */
  blendTime?: number;
  /** Once active, the zone stays so until the subject is this many units outside; by default 0. */
  exitMargin?: number;
  /** Confining zones with the same `union` act as one room. */
  union?: string;
}
