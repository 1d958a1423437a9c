import { type mat2d, mat4, vec3 } from 'gl-matrix';
import type { Numbers, Ray, Rect, Vec2, Vec3 } from '../math/types.js';
import { createMat4, createVec3, dropNegativeZeros, toVec3, X, Y, Z } from '../math/vectors.js';
import type { Screen } from './screen.js';

const offset = createVec3();
const local = createVec3();
const normal = createVec3();
const toWorld = createMat4();
const unprojection = createMat4();
const scaling = createMat4();

/**
 * The eye, axes, lens and matrices for a state, in double precision. Each space has a subclass,
 * which implements what differs between 2D and 3D.
 */
export abstract class View {
  readonly eye = createVec3();
  readonly right = createVec3();
  readonly up = createVec3();
  readonly back = createVec3();

  /** Half the width and height of the visible area at the target's depth, in world units. */
  halfWidth = 0;
  halfHeight = 0;
  /**
   * The factor by which the world's y is multiplied before the axes and the half sizes apply. Only a
   * 2D view has one other than 1.
   */
  stretch = 1;
  /** The distance from the eye to the target in perspective; 0 in a parallel projection. */
  distance = 0;
  near = 0;
  far = 0;
  /** The index of the world axis that is perpendicular to the ground. */
  vertical = Y;
  /** Whether the view's translation is rounded to whole pixels of the drawing buffer. */
  snapsToPixels = false;
  /** Whether a 2D world's y runs up the screen. */
  isYUp = false;

  readonly viewMatrix = createMat4();
  readonly projectionMatrix = createMat4();
  readonly viewProjectionMatrix = createMat4();
  readonly inverseViewProjectionMatrix = createMat4();

  /** Whether depth decides which object hides which. If not, the drawing order decides. */
  abstract readonly usesDepth: boolean;

  constructor(public screen: Readonly<Screen>) {}

  /** Writes the axis-aligned bounds of the visible part of the world. Returns null in 3D. */
  abstract visibleRect(out: Rect): Rect | null;
  /** Writes the affine transform from world coordinates to screen pixels. Returns null in 3D. */
  abstract transform(out: mat2d): mat2d | null;
  /**
   * Returns the view for a parallax layer, which moves by a fraction of the camera's movement. The
   * next call overwrites it.
   */
  abstract withParallax(parallax: Numbers, origin: Numbers): View;
  /**
   * Returns the world point under a pixel at a reversed-Z depth. In 3D, a depth of 0 is the
   * background, and gives null.
   */
  abstract pointAt(x: number, y: number, depth: number): Vec2 | Vec3 | null;

  get isPerspective(): boolean {
    return this.distance > 0;
  }

  /** World units per pixel, at the target's depth. */
  get unitsPerPixel(): number {
    return (2 * this.halfHeight) / this.screen.height;
  }

  /** How far `inset` shifts the view's axis from the middle, in half widths and half heights. */
  get shiftX(): number {
    return (2 * this.screen.centre[0]) / this.screen.width - 1;
  }

  get shiftY(): number {
    return 1 - (2 * this.screen.centre[1]) / this.screen.height;
  }

  /** Moves a point across the view, by half widths to the right and half heights up. */
  slide(point: Vec3, across: number, above: number): Vec3 {
    this.#addAlong(point, this.right, across * this.halfWidth);
    this.#addAlong(point, this.up, above * this.halfHeight);
    return point;
  }

  /** Like `slide`, by pixels to the right and down. */
  slideByPixels(point: Vec3, dx: number, dy: number): Vec3 {
    return this.slide(point, (2 * dx) / this.screen.width, (-2 * dy) / this.screen.height);
  }

  /** Returns how many pixels a world vector at the target's depth reaches to the right and down. */
  pixelsOf(vector: Readonly<vec3>): Vec2 {
    vec3.copy(offset, vector)[Y] *= this.stretch;
    return [
      (vec3.dot(offset, this.right) * this.screen.width) / (2 * this.halfWidth),
      (-vec3.dot(offset, this.up) * this.screen.height) / (2 * this.halfHeight),
    ];
  }

  /** Returns the length of a world vector at the target's depth, in pixels. */
  pixelLengthOf(vector: Readonly<vec3>): number {
    vec3.copy(offset, vector)[Y] *= this.stretch;
    return vec3.length(offset) / this.unitsPerPixel;
  }

  /**
   * `across` converts a pixel's x to half widths right of the view's axis, and `above` converts its
   * y to half heights above that axis.
   */
  across(x: number): number {
    return (2 * x) / this.screen.width - 1 - this.shiftX;
  }

  above(y: number): number {
    return 1 - (2 * y) / this.screen.height - this.shiftY;
  }

  /**
   * Converts a world point to `[across, above, depth]`: half widths and half heights from the
   * view's axis, and the distance in front of the eye.
   */
  locate(point: Numbers, out: Vec3 = createVec3()): Vec3 {
    vec3.subtract(offset, toVec3(offset, point), this.eye)[Y] *= this.stretch;
    const across = vec3.dot(offset, this.right) / this.halfWidth;
    const above = vec3.dot(offset, this.up) / this.halfHeight;
    vec3.set(out, across, above, -vec3.dot(offset, this.back));
    return out;
  }

  /** How far in front of the eye a point lies. */
  depthOf(point: Numbers): number {
    return this.locate(point, local)[2];
  }

  /** Converts a reversed-Z depth value to the distance in front of the eye. */
  distanceAt(depth: number): number {
    const { 10: scale, 14: shift } = this.projectionMatrix;
    return this.isPerspective ? shift / (depth + scale) : (shift - depth) / scale;
  }

  /** The reverse of `distanceAt`. */
  depthAt(distance: number): number {
    const { 10: scale, 14: shift } = this.projectionMatrix;
    return this.isPerspective ? shift / Math.max(distance, 0) - scale : shift - distance * scale;
  }

  /**
   * Returns the ray through a pixel. It is computed from the axes, because the inverse matrix would
   * lose precision far from the origin.
   */
  rayAt(x: number, y: number, out: Ray = { origin: createVec3(), direction: createVec3() }): Ray {
    const { origin, direction } = out;
    vec3.zero(offset);
    this.slide(offset, this.across(x), this.above(y));
    if (this.isPerspective) {
      vec3.copy(origin, this.eye);
      vec3.normalize(direction, vec3.scaleAndAdd(offset, offset, this.back, -this.distance));
    } else {
      vec3.scaleAndAdd(origin, vec3.add(offset, this.eye, offset), this.back, -this.near);
      vec3.negate(direction, this.back);
    }
    dropNegativeZeros(direction);
    return out;
  }

  project(point: Numbers, out: Vec2): Vec2 | null {
    const { 0: across, 1: above, 2: depth } = this.locate(point, local);
    if (this.isPerspective && depth <= 0) return null;
    const scale = this.isPerspective ? this.distance / depth : 1;
    out[0] = ((1 + this.shiftX + across * scale) * this.screen.width) / 2;
    out[1] = ((1 - this.shiftY - above * scale) * this.screen.height) / 2;
    return out;
  }

  /** Tests a rect or a box against the frustum. One just outside a corner may count as visible. */
  isVisible(bounds: Numbers): boolean {
    const { right, up, back, halfWidth, halfHeight, shiftX, shiftY } = this;
    return !(
      this.#isPastSide(bounds, right, halfWidth * (1 - shiftX), 1) ||
      this.#isPastSide(bounds, right, halfWidth * (1 + shiftX), -1) ||
      this.#isPastSide(bounds, up, halfHeight * (1 - shiftY), 1) ||
      this.#isPastSide(bounds, up, halfHeight * (1 + shiftY), -1) ||
      this.#leastAlong(bounds, back) > -this.near ||
      this.#leastAlong(bounds, vec3.negate(normal, back)) > this.far
    );
  }

  /**
   * Runs `draw` with this view temporarily fitted to a buffer of another size. The visible height
   * stays the same, and the width follows the buffer's aspect ratio.
   */
  whileDrawnAt([across, down]: Readonly<Vec2>, draw: () => void): void {
    const { screen, halfWidth } = this;
    const pixelRatio = down / screen.height;
    const widening = across / pixelRatio / screen.width;
    const centre: Vec2 = [screen.centre[0] * widening, screen.centre[1]];
    this.screen = { ...screen, width: screen.width * widening, pixelRatio, centre };
    this.halfWidth *= widening;
    this.compose();
    try {
      draw();
    } finally {
      Object.assign(this, { screen, halfWidth }).compose();
    }
  }

  /**
   * Computes the four matrices. The inverse is the product of the inverted view and projection,
   * which stays exact at any scale.
   */
  compose(): void {
    const { eye, right, up, back } = this;
    const { 0: x, 1: y, 2: z } = eye;
    // prettier-ignore
    mat4.set(toWorld,
      right[0], right[1], right[2], 0,
      up[0], up[1], up[2], 0,
      back[0], back[1], back[2], 0,
      x, y, z, 1,
    );
    // prettier-ignore
    mat4.set(this.viewMatrix,
      right[0], up[0], back[0], 0,
      right[1], up[1], back[1], 0,
      right[2], up[2], back[2], 0,
      0 - vec3.dot(right, eye), 0 - vec3.dot(up, eye), 0 - vec3.dot(back, eye), 1,
    );
    if (this.isPerspective) this.#composePerspective();
    else this.#composeParallel();
    if (this.stretch !== 1) this.#composeStretch();
    mat4.multiply(this.viewProjectionMatrix, this.projectionMatrix, this.viewMatrix);
    mat4.multiply(this.inverseViewProjectionMatrix, toWorld, unprojection);
  }

  /** Builds a reversed-Z perspective projection and its inverse, which gl-matrix doesn't offer. */
  #composePerspective(): void {
    const { near, far, shiftX, shiftY } = this;
    const spreadX = this.halfWidth / this.distance;
    const spreadY = this.halfHeight / this.distance;
    const scale = near / (far - near);
    const shift = far === Infinity ? near : far * scale;
    // prettier-ignore
    mat4.set(this.projectionMatrix,
      1 / spreadX, 0, 0, 0,
      0, 1 / spreadY, 0, 0,
      0 - shiftX, 0 - shiftY, scale, -1,
      0, 0, shift, 0,
    );
    // prettier-ignore
    mat4.set(unprojection,
      spreadX, 0, 0, 0,
      0, spreadY, 0, 0,
      0, 0, 0, 1 / shift,
      -shiftX * spreadX, -shiftY * spreadY, -1, scale / shift,
    );
  }

  #composeParallel(): void {
    const { halfWidth, halfHeight, far, shiftX, shiftY } = this;
    const range = far - this.near;
    // prettier-ignore
    mat4.set(this.projectionMatrix,
      1 / halfWidth, 0, 0, 0,
      0, 1 / halfHeight, 0, 0,
      0, 0, 1 / range, 0,
      shiftX, shiftY, far / range, 1,
    );
    // prettier-ignore
    mat4.set(unprojection,
      halfWidth, 0, 0, 0,
      0, halfHeight, 0, 0,
      0, 0, range, 0,
      -shiftX * halfWidth, -shiftY * halfHeight, -far, 1,
    );
  }

  /** Puts the stretch into the projection, since renderers expect a view matrix to have no scale. */
  #composeStretch(): void {
    const { projectionMatrix } = this;
    mat4.multiply(projectionMatrix, projectionMatrix, this.#scalingOfY(this.stretch));
    mat4.multiply(unprojection, this.#scalingOfY(1 / this.stretch), unprojection);
  }

  /** Returns the matrix in view space that scales the world's y. */
  #scalingOfY(factor: number): mat4 {
    const [cos, sin] = [this.right[Y], this.up[Y]];
    mat4.identity(scaling);
    scaling[0] = factor * cos * cos + sin * sin;
    scaling[5] = factor * sin * sin + cos * cos;
    scaling[1] = scaling[4] = (factor - 1) * cos * sin;
    return scaling;
  }

  #addAlong(point: Vec3, axis: Vec3, distance: number): void {
    point[X] += axis[X] * distance;
    point[Y] += (axis[Y] * distance) / this.stretch;
    point[Z] += axis[Z] * distance;
  }

  #isPastSide(bounds: Numbers, axis: Vec3, half: number, sign: 1 | -1): boolean {
    vec3.scale(normal, axis, sign)[Y] *= this.stretch;
    if (!this.isPerspective) return this.#leastAlong(bounds, normal) > half;
    vec3.scaleAndAdd(normal, normal, this.back, half / this.distance);
    return this.#leastAlong(bounds, normal) > 0;
  }

  /**
   * Returns the smallest signed distance from the eye, along `direction`, of any corner of a rect
   * or a box.
   */
  #leastAlong(bounds: Numbers, direction: Readonly<vec3>): number {
    const axes = bounds.length / 2;
    let least = 0;
    for (let axis = 0; axis < axes; axis++) {
      const size = direction[axis] < 0 ? bounds[axis + axes] : 0;
      least += direction[axis] * (bounds[axis] - this.eye[axis] + size);
    }
    return least;
  }
}
