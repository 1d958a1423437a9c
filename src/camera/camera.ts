import { clamp } from '../math/scalar.js';
import type { Numbers, Ray, Vec2 } from '../math/types.js';
import { parse } from '../options/kind.js';
import { angle, finite, positive, seconds, size, vec2, vec3 } from '../options/numbers.js';
import type { Bounds } from '../options/shape.js';
import { rethrow } from '../options/store.js';
import type { Changes, Values } from '../options/table.js';
import type { Mode } from '../options/words.js';
import {
  type FitOptions,
  type FlyToOptions,
  flyToOptions,
  numbers,
  readBounds,
  readFit,
  readPose,
  readPoses,
  readReveal,
  readShape,
  type RevealOptions,
  type ShakeOptions,
  shakeOptions,
  type VisitOptions,
  visitOptions,
} from './arguments.js';
import { CONTROLLER } from './keys.js';
import { CameraController } from './camera-controller.js';
import type { CameraTable } from './pipeline.js';
import { type RotateByOptions, rotateByOptions } from './rotate-by.js';
import { NEWEST_VERSION, savedGoal, type SavedState } from './saved-state.js';
import type { CameraDefinition } from './stages.js';
import { USUAL_DURATION } from './transitions/flight.js';

/** The default frequency of a shake, in Hz: fast enough for a jolt, yet visible at 30 fps. */
const SHAKE_FREQUENCY = 11;

/** Returns a camera's controller, even if a state library has wrapped the camera in a Proxy. */
export function controllerOf<Pose extends object>(camera: {
  [CONTROLLER]: CameraController<Pose>;
}): CameraController<Pose> {
  return camera[CONTROLLER].unproxied();
}

/**
 * The base class of all cameras. Its methods validate their arguments and call the camera's
 * controller. `Pose` is the type of its pose, and `T` the table of its options.
 */
export abstract class Camera<Pose extends object, T extends CameraTable> {
  /** The `mode` that this camera stands for. */
  abstract readonly mode: Mode;

  /** @internal */
  readonly [CONTROLLER]: CameraController<Pose>;

  /**
   * The matrix from world to view space. Like the other matrices it is column-major, and updated in
   * place.
   */
  readonly viewMatrix: Float64Array;
  /** The matrix from view to clip space. Its depth is reversed: near is 1 and far is 0. */
  readonly projectionMatrix: Float64Array;
  /** The matrix from world to clip space. */
  readonly viewProjectionMatrix: Float64Array;
  /** The matrix from clip space to the world. */
  readonly inverseViewProjectionMatrix: Float64Array;

  /** @internal */
  constructor(definition: CameraDefinition<Pose, T>, options: unknown) {
    this[CONTROLLER] = new CameraController(
      definition as unknown as CameraDefinition<Pose, CameraTable>,
      options,
    );
    const { view } = this[CONTROLLER].context;
    this.viewMatrix = view.viewMatrix;
    this.projectionMatrix = view.projectionMatrix;
    this.viewProjectionMatrix = view.viewProjectionMatrix;
    this.inverseViewProjectionMatrix = view.inverseViewProjectionMatrix;
  }

  /**
   * Keeps Vue and similar libraries from taking the camera for plain data and making it deeply
   * reactive.
   * @internal
   */
  get [Symbol.toStringTag](): string {
    return 'Camera';
  }

  /** A copy of the pose that is on screen now. */
  get pose(): Pose {
    return controllerOf(this).pose;
  }

  /** A copy of the pose that the camera is moving toward. */
  get goal(): Pose {
    return controllerOf(this).goal;
  }

  /**
   * The pose that `reset()` returns to. The default is the pose that you had set at the first step.
   */
  get home(): Partial<Pose> {
    return controllerOf(this).home;
  }

  set home(home: Changes<Pose> | null | undefined) {
    controllerOf(this).change({ home }, rethrow);
  }

  /** Changes any number of options as one update. A bad value throws, and nothing changes. */
  set(options: Changes<Values<T>>): void {
    controllerOf(this).change(options, rethrow);
  }

  /** Reads an option. A part of the pose, such as `zoom`, gives the goal's value. */
  get<Name extends keyof T & string>(
    name: Name,
  ): Name extends keyof Pose ? Pose[Name] : Values<T>[Name];
  get(name: string): unknown {
    return controllerOf(this).get(name);
  }

  /** Sets the viewport's size in CSS pixels. A size of 0 keeps the last one. */
  resize(width: number, height: number, pixelRatio = 1): void {
    const across = parse('width', size, width);
    const down = parse('height', size, height);
    const ratio = parse('pixelRatio', positive, pixelRatio);
    if (across && down) controllerOf(this).resize(across, down, ratio);
  }

  /** Advances by `dt` seconds. Returns true while the camera is moving. */
  step(dt: number): boolean {
    return controllerOf(this).step(finite('dt', dt) >= 0 ? +dt : parse('dt', seconds, dt));
  }

  /**
   * Moves the camera to a pose at once, with no animation. With no argument, it finishes the
   * present movement at once.
   */
  jumpTo(pose: Changes<Pose> = {}): void {
    controllerOf(this).jumpTo(readPose(pose, controllerOf(this).space));
  }

  /**
   * Flies to a pose, or through a list of poses, and turns the short way round. The promise gives
   * true on arrival, or false if the flight was interrupted.
   */
  flyTo(
    pose: Changes<Pose> | readonly Changes<Pose>[],
    options: FlyToOptions = {},
  ): Promise<boolean> {
    const { space } = controllerOf(this);
    const style = parse('options', flyToOptions, options);
    return Array.isArray(pose)
      ? controllerOf(this).flyTo(readPoses(pose, space), { duration: 'auto', ...style })
      : controllerOf(this).flyTo([readPose(pose, space)], { duration: USUAL_DURATION, ...style });
  }

  /**
   * Returns a pose on the smooth path through `poses`. `share` is 0 at the start of the path, and 1
   * at its end. The camera doesn't move.
   */
  poseAlong(poses: readonly Changes<Pose>[], share: number): Pose {
    const read = readPoses(poses, controllerOf(this).space);
    return controllerOf(this).poseAlong(read, clamp(finite('share', share), 0, 1));
  }

  /** Centres a rect, a box, a sphere or a list of points, and zooms until it fills the view. */
  fit(bounds: Bounds, options: FitOptions = {}): Promise<boolean> {
    const { space } = controllerOf(this);
    return controllerOf(this).fit([readShape(bounds, space)], ...readFit(options, space));
  }

  /**
   * Makes the smallest move that brings the bounds into view, and none if they show already. It
   * zooms out only if they don't fit.
   */
  reveal(bounds: Bounds, options: RevealOptions = {}): Promise<boolean> {
    const { space } = controllerOf(this);
    return controllerOf(this).reveal([readShape(bounds, space)], ...readReveal(options));
  }

  /**
   * Flies to a pose, waits there, and flies back, as in a cut-scene. A camera that follows a
   * subject returns to where the subject is by then.
   */
  visit(pose: Changes<Pose>, options: VisitOptions = {}): Promise<boolean> {
    const { moves, space } = controllerOf(this);
    const { duration = USUAL_DURATION, hold = 1 } = parse('options', visitOptions, options);
    return moves.visit(readPose(pose, space), duration, hold);
  }

  /**
   * Shakes the picture on top of any other movement. Where shakes overlap, the strongest applies.
   */
  shake(options: ShakeOptions = {}): Promise<boolean> {
    const usual = { strength: 10, duration: 0.4, frequency: SHAKE_FREQUENCY, ignoreLimits: false };
    return controllerOf(this).moves.shake({ ...usual, ...parse('options', shakeOptions, options) });
  }

  /** Pans as a drag of `dx`, `dy` pixels would. */
  panBy(dx: number, dy: number): void {
    controllerOf(this).navigate({ pan: [finite('dx', dx), finite('dy', dy)] }, 'api');
  }

  /**
   * Zooms in by a factor above 1, or out by one below 1. The world point at the pixel `at` stays in
   * its place.
   */
  zoomBy(factor: number, at?: Numbers | null): void {
    const zoom = parse('factor', positive, factor);
    controllerOf(this).navigate({ zoom, about: at == null ? null : parse('at', vec2, at) }, 'api');
  }

  /**
   * Turns the camera by these angles, in degrees. In 2D the first argument is added to `rotation`.
   */
  rotateBy(yaw: number, pitch = 0, options: RotateByOptions = {}): void {
    const turn: Vec2 = [parse('yaw', angle, yaw), parse('pitch', angle, pitch)];
    const { roll, about } = parse('options', rotateByOptions, options);
    controllerOf(this).navigate({ turn, roll, about }, 'api');
  }

  /**
   * Moves the camera right, up and forward, by world units. It obeys `collider` and `eye-height`.
   */
  moveBy(right: number, up = 0, forward = 0): void {
    const move = [finite('right', right), finite('up', up), finite('forward', forward)] as const;
    controllerOf(this).navigate({ move }, 'api');
  }

  /** Moves the camera smoothly back to its `home` pose. */
  reset(): void {
    controllerOf(this).reset('api');
  }

  /**
   * Returns the goal as plain JSON, for `restore`. Inside a zone, it saves the camera's own zoom
   * and not the zone's.
   */
  save(): SavedState<Pose> {
    return { version: NEWEST_VERSION, mode: this.mode, goal: controllerOf(this).ownGoal };
  }

  /**
   * Jumps to a saved state. A damaged state or one from a newer version throws, and nothing moves.
   */
  restore(state: SavedState): void {
    this.jumpTo(savedGoal(state, this.mode, controllerOf(this).space.poseOptions));
  }

  /** Returns the ray from the camera through a pixel, in world coordinates. */
  rayAt(x: number, y: number, out: Ray = { origin: [0, 0, 0], direction: [0, 0, 0] }): Ray {
    return controllerOf(this).context.view.rayAt(finite('x', x), finite('y', y), out);
  }

  /**
   * Converts a world point to the pixel at which it shows. Returns `null` for a point behind a
   * perspective camera.
   */
  project(point: Numbers, out: Vec2 = [0, 0]): Vec2 | null {
    const { space, context } = controllerOf(this);
    const count = point?.length === 3 ? 3 : space.axes;
    return context.view.project(
      numbers('point', count > 2 ? vec3 : vec2, point, count, count),
      out,
    );
  }

  /** Whether any of a rect (2D) or box (3D) may be on screen. */
  isVisible(bounds: Numbers): boolean {
    const { space, context } = controllerOf(this);
    return context.view.isVisible(readBounds(bounds, space));
  }
}
