import { vec3 } from 'gl-matrix';
import type { Pose3D } from '../../math/poses.js';
import { clamp, HUGE, nearestTurn, RADIANS } from '../../math/scalar.js';
import type { Vec2, Vec3 } from '../../math/types.js';
import { along, createVec3, withYUp, Y, Z } from '../../math/vectors.js';
import { box as boxKind } from '../../options/box.js';
import { type camera3dOptions, pose3dOptions } from '../../options/camera-3d.js';
import { sphereOf } from '../../options/scene.js';
import { centreOf, type Shape } from '../../options/shape.js';
import type { Changes, Values } from '../../options/table.js';
import { altitudeOf, seaLevelOf } from '../globe/altitude.js';
import { angleRange } from '../limits/ranges.js';
import type { Context, Space } from '../stages.js';
import { type Angle, cloneState, type ReadonlyState, type State } from '../state.js';
import type { Screen } from '../screen.js';
import { ANGLE_BY_ANGLE, SHORTEST_TURN, type Turning } from '../turning.js';
import type { View } from '../view.js';
import { centreInArea, growthToHold, type FitArea, areaInside } from './enclose.js';
import { setLens, type SpatialOptions, zoomsByRadius } from './lens.js';
import { SpatialView } from './spatial-view.js';

export type Camera3DOptions = Changes<Values<typeof camera3dOptions>>;

type SpatialContext = Context<SpatialOptions>;

/** Copies a point, clamped to the range that options accept. Adding 0 turns -0 into 0. */
const toPublicPoint = (point: Readonly<vec3>): Vec3 => [
  clamp(point[0] + 0, -HUGE, HUGE),
  clamp(point[1] + 0, -HUGE, HUGE),
  clamp(point[2] + 0, -HUGE, HUGE),
];

/** A world with depth, seen from an eye that lies `radius` behind a target. */
export class Spatial implements Space<Required<Pose3D>, SpatialOptions> {
  readonly poseOptions = pose3dOptions;
  readonly axes = 3;
  readonly bounds = boxKind;
  /** Flights don't zoom out by default in 3D, because the eye would back through walls. */
  readonly arcs = false;
  readonly freeTurning = SHORTEST_TURN;

  /** The point of the pose that is computed from the anchor, the angles and the radius. */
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
    return {
      position: toPublicPoint(eye),
      target: toPublicPoint(target),
      radius,
      yaw,
      pitch,
      roll,
      zoom,
    };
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

  enclose(
    state: State,
    shape: Shape,
    area: FitArea,
    _maxZoom: number,
    context: SpatialContext,
  ): void {
    const { options, given, host } = context;
    const centre = centreOf(shape.points);
    const now = cloneState(context.limited(state));
    const growth = growthToHold(shape, centre, area, context.viewOf(now));
    const hasSize = shape.radius || shape.points.some((point) => !vec3.exactEquals(point, centre));
    if (hasSize && growth > 0) {
      if (zoomsByRadius(options)) state.radius = now.radius *= growth;
      else state.zoom = now.zoom /= growth;
    }
    if (now.radius < options.minRadius && given.minRadius === undefined) {
      host.hint(
        `fit: the default min-radius, ${+options.minRadius.toPrecision(3)}, keeps the camera too far away. ` +
          (options.sceneBounds
            ? 'Lower min-radius.'
            : 'Set scene-bounds to the size of the scene, or lower min-radius.'),
      );
    }
    centreInArea(centre, area, context.viewOf(context.limited(now)));
    this.#lookAt(centre, state, context);
  }

  bring(state: State, point: Readonly<Vec3>, [x, y]: Vec2, context: SpatialContext): void {
    const view = context.viewOf(state);
    const { origin, direction } = view.rayAt(x, y);
    if (this.anchor === 'position' && view.isPerspective) {
      const [wanted, present] = [point, along(origin, direction, 1)].map((each) => {
        const turned = cloneState(state);
        this.#lineUpWith(each, turned, context);
        return turned;
      });
      state.yaw += nearestTurn(wanted.yaw - present.yaw, 0);
      state.pitch += wanted.pitch - present.pitch;
      return;
    }
    // The point stays at its height over a map, and otherwise at its depth if it is ahead.
    const { vertical } = view;
    const toGround = (point[vertical] - origin[vertical]) / direction[vertical];
    const isOverGround = context.options.panPlane !== 'view' && toGround > 0 && toGround < Infinity;
    const depth = view.depthOf(point) > view.near ? view.depthOf(point) : state.radius;
    const toDepth = (view.depthOf(origin) - depth) / vec3.dot(direction, view.back);
    const underPixel = along(origin, direction, isOverGround ? toGround : toDepth);
    vec3.add(state.anchor, state.anchor, vec3.subtract(underPixel, point, underPixel));
  }

  frameScene(state: State, set: Partial<Pose3D>, context: SpatialContext): void {
    const { options, screen } = context;
    if (!options.sceneBounds || set.position) return;
    const { center, radius } = sphereOf(options.sceneBounds);
    if (set.radius === undefined) {
      const view = context.viewOf({ ...context.limited(state), radius });
      const area = areaInside([0, 0, 0, 0], screen);
      const growth = growthToHold({ points: [center], radius }, center, area, view);
      // If the radius doesn't affect how much is visible, the eye only has to be outside the scene.
      state.radius = radius * (zoomsByRadius(options) ? growth : 2);
      if (context.isOnFoot) state.radius = Math.min(state.radius, pose3dOptions.radius.initial);
    }
    this.#lookAt(set.target ?? center, state, context);
  }

  pullBack(state: State, factor: number, context: SpatialContext): void {
    if (zoomsByRadius(context.options)) {
      const retreat = state.radius * (factor - 1) * (1 - this.#eyeOffset);
      if (retreat)
        vec3.scaleAndAdd(state.anchor, state.anchor, context.viewOf(state).back, retreat);
      const seaLevel = seaLevelOf(context.options);
      state.radius = seaLevel + altitudeOf(state, seaLevel) * factor;
    } else state.zoom /= factor;
  }

  unwound(angle: Angle, degrees: number, { options }: SpatialContext): number {
    const [low, high] = angleRange(angle, options);
    if (degrees >= low && degrees <= high) return degrees;
    return nearestTurn(degrees, low > -HUGE && high < HUGE ? (low + high) / 2 : 0);
  }

  nearestAngle(angle: Angle, degrees: number, near: number, { options }: SpatialContext): number {
    if (angle === 'pitch' && !options.allowUpsideDown) return degrees;
    return nearestTurn(degrees, near, ...angleRange(angle, options));
  }

  turning({ rotateStyle }: SpatialOptions): Turning {
    return rotateStyle === 'trackball' ? SHORTEST_TURN : ANGLE_BY_ANGLE;
  }

  /**
   * Drops the derived point from `changes` when it adds nothing: when the changes don't move the
   * goal, or when it is being unset while other parts of the pose change.
   */
  dropDerived(changes: Record<string, unknown>, moves: boolean, { given }: SpatialContext): void {
    const derived = this.#derived;
    const hasOtherParts = Object.keys(changes).some(
      (name) => name !== derived && name in pose3dOptions,
    );
    if (!moves || (hasOtherParts && !given[derived])) delete changes[derived];
  }

  /** Moves a state's anchor so that it looks at `target`, keeping its angles and radius. */
  #lookAt(target: Vec3, state: State, context: SpatialContext): void {
    const confined = context.limited(state);
    const { back } = context.viewOf(confined);
    vec3.scaleAndAdd(state.anchor, target, back, confined.radius * (1 - this.#eyeOffset));
  }

  /**
   * Turns a state about its anchor so that `point`, the new derived point, is on the line of sight.
   */
  #lineUpWith(point: Readonly<Vec3>, state: State, context: SpatialContext): void {
    const confined = context.limited(state);
    const [eye, target] = this.#eyeOffset ? [point, confined.anchor] : [confined.anchor, point];
    const toEye = vec3.subtract(createVec3(), eye, target) as Vec3;
    const [x, height, toward] = withYUp(toEye, context.options.up === 'z' ? Z : Y);
    const level = Math.hypot(x, toward);
    // Straight above the anchor any yaw will do, so the present one stays.
    if (level > Math.abs(height) * 1e-12) {
      state.yaw = this.nearestAngle('yaw', Math.atan2(x, toward) / RADIANS, state.yaw, context);
    }
    if (level || height) state.pitch = Math.atan2(height, level) / RADIANS + 0;
    if (this.#eyeOffset) state.radius = Math.hypot(...toEye);
  }
}
