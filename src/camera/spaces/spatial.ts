import { vec3 } from 'gl-matrix';
import { clamp, HUGE, nearestTurn, RADIANS } from '../../math/scalar.js';
import type { Numbers, Vec3 } from '../../math/types.js';
import { createVec3 } from '../../math/vectors.js';
import { box as boxKind } from '../../options/box.js';
import { type camera3dOptions, pose3dOptions } from '../../options/camera-3d.js';
import type { Changes, Values } from '../../options/table.js';
import { angleRange } from '../limits/ranges.js';
import type { Context, Space } from '../stages.js';
import { type Angle, cloneState, type ReadonlyState, type State } from '../state.js';
import type { Screen } from '../screen.js';
import { ANGLE_BY_ANGLE, SHORTEST_TURN, type Turning } from '../turning.js';
import type { View } from '../view.js';
import { setLens, type SpatialOptions, zoomsByRadius } from './lens.js';
import { SpatialView } from './spatial-view.js';

export interface Pose3D {
  position: Vec3;
  target: Vec3;
  radius: number;
  yaw: number;
  pitch: number;
  /** In every pose that a camera gives. One that is passed in may leave it out. */
  roll?: number;
  zoom: number;
}

export type Camera3DOptions = Changes<Values<typeof camera3dOptions>>;

type SpatialContext = Context<SpatialOptions>;

/** A point that an option would accept. Adding 0 turns -0 into 0. */
const publish = (point: Readonly<vec3>): Vec3 => [
  clamp(point[0] + 0, -HUGE, HUGE),
  clamp(point[1] + 0, -HUGE, HUGE),
  clamp(point[2] + 0, -HUGE, HUGE),
];

/** How many times wider a view has to be, at its target's depth, for a box around that to fit. */
function growthToHold(size: Vec3, padding: number, view: View, screen: Screen): number {
  const { distance, near } = view;
  const room = (side: 'width' | 'height'): number =>
    Math.max(screen.free[side] - 2 * padding, 1) / screen[side];
  let growth = 0;
  for (let corner = 0; corner < 8; corner++) {
    const point = size.map((side, axis) => view.eye[axis] + side * (((corner >> axis) & 1) - 0.5));
    const [across, above, depth] = view.locate(point);
    const reach = Math.max(Math.abs(across) / room('width'), Math.abs(above) / room('height'));
    const needed = view.isPerspective ? Math.max(reach, near / distance) - depth / distance : reach;
    growth = Math.max(growth, needed);
  }
  return growth;
}

/** A world with depth, seen from an eye that lies `radius` behind a target. */
export class Spatial implements Space<Required<Pose3D>, SpatialOptions> {
  readonly poseOptions = pose3dOptions;
  readonly axes = 3;
  readonly bounds = boxKind;

  /** The point of the pose that follows from the anchor and the angles. */
  readonly #derived: 'position' | 'target';
  /** How many radii the eye lies behind the anchor. */
  readonly #eyeOffset: 0 | 1;

  /** `anchor` is the point of the pose that stays put while the camera turns. */
  constructor(readonly anchor: 'position' | 'target') {
    this.#derived = anchor === 'target' ? 'position' : 'target';
    this.#eyeOffset = anchor === 'target' ? 1 : 0;
  }

  createView(screen: Readonly<Screen>): View {
    return new SpatialView(screen);
  }

  frame(state: ReadonlyState, view: SpatialView, context: SpatialContext): void {
    view.turn(state, context.options.up);
    vec3.scaleAndAdd(view.eye, state.anchor, view.back, state.radius * this.#eyeOffset);
    setLens(view, state, context);
  }

  read(state: ReadonlyState, context: SpatialContext): Required<Pose3D> {
    const { anchor, radius, yaw, pitch, roll, zoom } = state;
    const { eye, back } = context.viewOf(state);
    const target = vec3.scaleAndAdd(createVec3(), anchor, back, radius * (this.#eyeOffset - 1));
    return { position: publish(eye), target: publish(target), radius, yaw, pitch, roll, zoom };
  }

  write(state: State, pose: Partial<Pose3D>, context: SpatialContext): void {
    const anchor = pose[this.anchor];
    const derived = pose[this.#derived];
    if (anchor) vec3.copy(state.anchor, anchor);
    if (derived) this.#lineUpWith(derived, state, context);
    state.radius = pose.radius ?? state.radius;
    state.yaw = pose.yaw ?? state.yaw;
    state.pitch = pose.pitch ?? state.pitch;
    state.roll = pose.roll ?? state.roll;
    state.zoom = pose.zoom ?? state.zoom;
  }

  enclose(state: State, box: Numbers, padding: number, context: SpatialContext): void {
    const [x, y, z, width, height, depth] = Array.from(box);
    const size: Vec3 = [width, height, depth];
    const now = cloneState(state);
    context.confine(now);
    const view = context.viewOf(now);
    const growth = growthToHold(size, padding, view, context.screen);
    if (width + height + depth > 0 && growth > 0) {
      if (zoomsByRadius(context.options)) state.radius = now.radius *= growth;
      else state.zoom = now.zoom / growth;
    }
    context.confine(now);
    vec3.scaleAndAdd(state.anchor, [x, y, z], size, 0.5);
    vec3.scaleAndAdd(state.anchor, state.anchor, view.back, now.radius * (1 - this.#eyeOffset));
  }

  nearestAngle(angle: Angle, degrees: number, near: number, { options }: SpatialContext): number {
    if (angle === 'pitch' && !options.allowUpsideDown) return degrees;
    return nearestTurn(degrees, near, ...angleRange(angle, options));
  }

  turning({ rotateStyle }: SpatialOptions): Turning {
    return rotateStyle === 'trackball' ? SHORTEST_TURN : ANGLE_BY_ANGLE;
  }

  /** The derived point yields when it says nothing: it is the goal's own, or unset among others. */
  dropDerived(changes: Record<string, unknown>, moves: boolean, { given }: SpatialContext): void {
    const derived = this.#derived;
    const hasCompany = Object.keys(changes).some(
      (name) => name !== derived && name in pose3dOptions,
    );
    if (!moves || (hasCompany && !given[derived])) delete changes[derived];
  }

  /** Turns about the anchor until the derived point lies on the line of sight. */
  #lineUpWith(point: Vec3, state: State, context: SpatialContext): void {
    const confined = cloneState(state);
    context.confine(confined);
    const [eye, target] = this.#eyeOffset ? [point, confined.anchor] : [confined.anchor, point];
    const [x, y, z] = vec3.subtract(createVec3(), eye, target);
    const [height, toward] = context.options.up === 'z' ? [z, -y] : [y, z];
    const level = Math.hypot(x, toward);
    // Straight above the anchor any yaw will do, so the present one stays.
    if (level > Math.abs(height) * 1e-12) {
      state.yaw = this.nearestAngle('yaw', Math.atan2(x, toward) / RADIANS, state.yaw, context);
    }
    if (level || height) state.pitch = Math.atan2(height, level) / RADIANS + 0;
    if (this.#eyeOffset) state.radius = Math.hypot(x, y, z);
  }
}
