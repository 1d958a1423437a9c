import { clamp, exact, HUGE, nearestTurn, RADIANS, TINY } from '../../math/scalar.js';
import type { Numbers, Vec3 } from '../../math/types.js';
import { box as boxKind } from '../../options/box.js';
import { camera3dOptions, pose3dOptions } from '../../options/camera-3d.js';
import type { Changes, Values } from '../../options/table.js';
import { Camera } from '../camera.js';
import { CHANNELS, createState, PITCH, RADIUS, type State, X, YAW, ZOOM } from '../state.js';
import { locate, type View } from '../view.js';

export interface Pose3D {
  position: Vec3;
  target: Vec3;
  radius: number;
  yaw: number;
  pitch: number;
  zoom: number;
}

export type Camera3DOptions = Changes<Values<typeof camera3dOptions>>;

/** Keeps the eye apart from the target when `min-radius` is lifted. */
const SMALLEST_RADIUS = 1e-9;

/** What the orbit and fly cameras share: angles, a lens and a box of limits. */
export abstract class SpatialCamera extends Camera<Pose3D, typeof camera3dOptions> {
  /** How many radii the eye lies behind the anchor: 1 in orbit, 0 in fly. */
  readonly #eyeOffset: number;
  #tangent = 0.5;
  readonly #lowest = createState();
  readonly #highest = createState();
  /** Half sizes of a fixed orthographic view; 0 for what follows from the rest. */
  #orthoWidth = 0.5;
  #orthoHeight = 0.5;
  #parallel = false;

  /** @internal */
  constructor(eyeOffset: 0 | 1) {
    super(camera3dOptions, pose3dOptions, 3, boxKind);
    this.#eyeOffset = eyeOffset;
  }

  /** @internal */
  confine(state: State): void {
    const lowest = this.#lowest;
    const highest = this.#highest;
    for (let channel = 0; channel < CHANNELS; channel++) {
      if (state[channel] < lowest[channel]) state[channel] = lowest[channel];
      if (state[channel] > highest[channel]) state[channel] = highest[channel];
    }
  }

  /** @internal Builds the axes from the angles, so that they are exact at the poles. */
  frame(state: State, view: View): void {
    const { values, given } = this.store;
    const { eye, right, up, back } = view;
    const sinYaw = exact(Math.sin(state[YAW] * RADIANS));
    const cosYaw = exact(Math.cos(state[YAW] * RADIANS));
    const sinPitch = exact(Math.sin(state[PITCH] * RADIANS));
    const cosPitch = exact(Math.cos(state[PITCH] * RADIANS));
    // With z up, the y-up axes turn a quarter about x: y becomes z, and z becomes -y.
    const vertical = values.up === 'z' ? 2 : 1;
    const level = 3 - vertical;
    const toward = vertical === 1 ? 1 : -1;
    right[X] = cosYaw;
    right[vertical] = 0;
    right[level] = -sinYaw * toward;
    up[X] = -sinYaw * sinPitch;
    up[vertical] = cosPitch;
    up[level] = -cosYaw * sinPitch * toward;
    back[X] = sinYaw * cosPitch;
    back[vertical] = sinPitch;
    back[level] = cosYaw * cosPitch * toward;

    const radius = state[RADIUS];
    const behind = radius * this.#eyeOffset;
    for (let axis = 0; axis < 3; axis++) eye[axis] = state[axis] + back[axis] * behind;

    const { aspect } = values;
    const near = +values.near;
    const far = +values.far;
    const screen = this.pipeline.view;
    const halfHeight = (this.#orthoHeight || radius * this.#tangent) / state[ZOOM];
    view.halfHeight = halfHeight;
    view.halfWidth =
      this.#orthoWidth / state[ZOOM] ||
      halfHeight * (aspect === 'auto' ? screen.width / screen.height : +aspect);
    view.distance = this.#parallel ? 0 : radius;
    view.far = this.#parallel && far === Infinity ? Math.max(1000, 10 * radius, 2 * near) : far;
    view.near = this.#parallel && given.near === undefined ? -view.far : near;
  }

  /** @internal */
  finish(view: View): void {
    this.pipeline.blend?.mixLens(view);
  }

  /** @internal */
  read(state: State): Pose3D {
    const { eye, back } = this.pipeline.motion.viewOf(state);
    const radius = state[RADIUS];
    const ahead = radius * (1 - this.#eyeOffset);
    const position: Vec3 = [0.5, 0.5, 0.5];
    const target: Vec3 = [0.5, 0.5, 0.5];
    for (let axis = 0; axis < 3; axis++) {
      position[axis] = clamp(eye[axis] + 0, -HUGE, HUGE);
      target[axis] = clamp(state[axis] - back[axis] * ahead + 0, -HUGE, HUGE);
    }
    return { position, target, radius, yaw: state[YAW], pitch: state[PITCH], zoom: state[ZOOM] };
  }

  /** @internal */
  write(state: State, pose: Partial<Pose3D>): void {
    const orbits = this.#eyeOffset;
    const anchor = orbits ? pose.target : pose.position;
    const other = orbits ? pose.position : pose.target;
    if (anchor) state.set(anchor);
    if (other) {
      const confined = state.slice();
      this.confine(confined);
      const [x, y, z] = other.map((part, axis) => (part - confined[axis]) * (orbits ? 1 : -1));
      const [height, toward] = this.store.values.up === 'z' ? [z, -y] : [y, z];
      const level = Math.hypot(x, toward);
      // Straight above the anchor any yaw will do, so the present one stays.
      if (level > Math.abs(height) * 1e-12) {
        const yaw = Math.atan2(x, toward) / RADIANS;
        state[YAW] = this.nearestAngle(YAW, yaw, state[YAW]);
      }
      if (level || height) state[PITCH] = Math.atan2(height, level) / RADIANS + 0;
      if (orbits) state[RADIUS] = Math.hypot(x, y, z);
    }
    state[RADIUS] = pose.radius ?? state[RADIUS];
    state[YAW] = pose.yaw ?? state[YAW];
    state[PITCH] = pose.pitch ?? state[PITCH];
    state[ZOOM] = pose.zoom ?? state[ZOOM];
  }

  /** @internal */
  protected override configure(changes: Record<string, unknown>, moves: boolean): void {
    super.configure(changes, moves);
    const { values, given } = this.store;
    // The derived point yields when it says nothing: it is the goal's own, or unset among others.
    const derived = this.#eyeOffset ? 'position' : 'target';
    const hasCompany = Object.keys(changes).some(
      (name) => name !== derived && name in pose3dOptions,
    );
    if (!moves || (hasCompany && !given[derived])) delete changes[derived];

    const { fov, projection, orthoSize, limits, minPitch, maxPitch } = values;
    const stop = values.allowUpsideDown ? HUGE : 90;
    const limit = (channel: number, low: number, high: number, floor = -HUGE): void => {
      this.#lowest[channel] = clamp(low, floor, HUGE);
      this.#highest[channel] = clamp(high, floor, HUGE);
    };
    for (let axis = 0; axis < 3; axis++) {
      limit(axis, limits?.[axis] ?? -HUGE, limits ? limits[axis] + limits[axis + 3] : HUGE);
    }
    limit(ZOOM, values.minZoom, values.maxZoom, TINY);
    limit(RADIUS, values.minRadius, values.maxRadius, SMALLEST_RADIUS);
    limit(YAW, values.minYaw, values.maxYaw);
    limit(
      PITCH,
      minPitch ?? Math.min(-stop, maxPitch ?? 0),
      maxPitch ?? Math.max(stop, minPitch ?? 0),
    );
    this.#tangent = Math.tan((fov * RADIANS) / 2);
    this.#parallel = projection === 'orthographic';
    const fixed = this.#parallel && orthoSize !== 'auto' ? orthoSize : 0;
    [this.#orthoWidth, this.#orthoHeight] = typeof fixed === 'number' ? [0, fixed] : fixed;
  }

  /** @internal */
  protected override zoomsByRadius(): boolean {
    return !this.#orthoHeight;
  }

  /** @internal */
  protected override nearestAngle(channel: number, degrees: number, near: number): number {
    if (channel === PITCH && !this.store.values.allowUpsideDown) return degrees;
    return nearestTurn(degrees, near, this.#lowest[channel], this.#highest[channel]);
  }

  /** @internal */
  protected enclose(state: State, box: Numbers, padding: number): void {
    const { view: screen, motion } = this.pipeline;
    const now = state.slice();
    this.confine(now);
    const view = motion.viewOf(now);
    const room = (pixels: number): number => Math.max(pixels - 2 * padding, 1) / pixels;
    // How many times wider the view has to be, at the depth of the box's centre.
    let growth = 0;
    for (let corner = 0; corner < 8; corner++) {
      const offset = view.eye.map(
        (at, axis) => at + box[axis + 3] * (((corner >> axis) & 1) - 0.5),
      );
      const [across, above, depth] = locate(view, offset);
      const reach = Math.max(
        Math.abs(across) / room(screen.width),
        Math.abs(above) / room(screen.height),
      );
      const { distance, near } = view;
      const needed = distance ? Math.max(reach, near / distance) - depth / distance : reach;
      growth = Math.max(growth, needed);
    }
    if (box[3] + box[4] + box[5] > 0 && growth > 0) {
      if (this.zoomsByRadius()) state[RADIUS] = now[RADIUS] *= growth;
      else state[ZOOM] = now[ZOOM] / growth;
    }
    this.confine(now);
    const behind = now[RADIUS] * (1 - this.#eyeOffset);
    view.back.forEach(
      (back, axis) => (state[axis] = box[axis] + box[axis + 3] / 2 + back * behind),
    );
  }
}
