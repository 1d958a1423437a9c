import { type Easing, smoothingRate } from '../math/easing.js';
import { nearestTurn } from '../math/scalar.js';
import type { Numbers, Ray, Vec2 } from '../math/types.js';
import type { cameraOptions } from '../options/camera.js';
import { type Kind, parse } from '../options/kind.js';
import { angle, finite, positive, seconds, size, vec2, vec3 } from '../options/numbers.js';
import { copyOut, type Refusal, Store } from '../options/store.js';
import { type Changes, lookUp, record, type Table, type Values } from '../options/table.js';
import type { Mode } from '../options/words.js';
import {
  type FitOptions,
  fitOptions,
  type FlyToOptions,
  flyToOptions,
  numbers,
  type ShakeOptions,
  shakeOptions,
  type VisitOptions,
  visitOptions,
} from './arguments.js';
import { Move, type Timed, Visit } from './transitions/flight.js';
import { type Pin, pinAt, pivot } from './pin.js';
import { Pipeline } from './pipeline.js';
import { savedGoal, type SavedState, STATE_VERSION } from './saved-state.js';
import { Shake } from './effects/shake.js';
import { ANGLES, copyState, PITCH, RADIUS, type State, YAW, ZOOM } from './state.js';
import type { View } from './view.js';

const DEFAULT_DURATION = 0.6;
/** Bounds the memory of a camera that never gets a size. */
const MAX_EARLY_CALLS = 100;

const rethrow: Refusal = (error) => {
  throw error;
};

/** What every camera can do. `Pose` is what it shows, and `T` the table of its options. */
export abstract class Camera<Pose extends object, T extends Table & typeof cameraOptions> {
  /** The `mode` that this camera stands for. */
  abstract readonly mode: Mode;

  /** @internal */
  readonly pipeline: Pipeline = new Pipeline(this);
  /** @internal */
  readonly store: Store<T>;
  /** @internal The request at the first step. */
  firstRequest: State | null = null;
  /** @internal Whether the size is real, or still nominal. */
  sized = false;
  /** @internal What to do again at the real size, from the first call that depended on it. */
  early: ((camera: Camera<Pose, T>) => void)[] = [];

  /** World to view space. Like the other matrices it is column-major, and updated in place. */
  readonly viewMatrix: Float64Array = this.pipeline.view.viewMatrix;
  /** Reversed-Z with depth in [0, 1]: near is 1 and far is 0. */
  readonly projectionMatrix: Float64Array = this.pipeline.view.projectionMatrix;
  /** World to clip space. */
  readonly viewProjectionMatrix: Float64Array = this.pipeline.view.viewProjectionMatrix;
  /** Clip space to world. */
  readonly inverseViewProjectionMatrix: Float64Array =
    this.pipeline.view.inverseViewProjectionMatrix;

  /** @internal */
  readonly poseOptions: Table;
  readonly #axes: 2 | 3;
  readonly #bounds: Kind<Numbers>;

  /** @internal */
  constructor(table: T, poseOptions: Table, axes: 2 | 3, bounds: Kind<Numbers>) {
    this.store = new Store(table);
    this.poseOptions = poseOptions;
    this.#axes = axes;
    this.#bounds = bounds;
  }

  /** A snapshot of what is on screen. */
  get pose(): Pose {
    return this.read(this.pipeline.shown);
  }

  /** A snapshot of where the camera is heading. */
  get goal(): Pose {
    return this.read(this.pipeline.motion.goal);
  }

  /** The pose that `reset()` eases to; by default what was requested at the first step. */
  get home(): Partial<Pose> {
    const { motion } = this.pipeline;
    const given = copyOut('home', this.store.values.home as Partial<Pose> | null);
    return given ?? this.read(this.firstRequest ?? motion.request);
  }

  set home(home: Changes<Pose> | null | undefined) {
    this.change({ home }, rethrow);
  }

  /** Changes any number of options as one. A bad value throws, and nothing changes. */
  set(options: Changes<Values<T>>): void {
    this.change(options, rethrow);
  }

  /** Reads an option. The parts of a pose read the goal. */
  get<Name extends keyof T & string>(
    name: Name,
  ): Name extends keyof Pose ? Pose[Name] : Values<T>[Name];
  get(name: string): unknown {
    lookUp(this.store.table, name);
    if (name in this.poseOptions) return this.goal[name as keyof Pose];
    if (name === 'home') return this.home;
    const { given, values } = this.store;
    const inherited = name.endsWith('Smoothing') ? (given[name] ?? values.smoothing) : null;
    return inherited ?? copyOut(name, values[name]);
  }

  /** Sets the viewport's size in CSS pixels. A size of 0 keeps the last one. */
  resize(width: number, height: number, pixelRatio = 1): void {
    const { pipeline } = this;
    const next = {
      width: parse('width', size, width),
      height: parse('height', size, height),
      pixelRatio: parse('pixelRatio', positive, pixelRatio),
    };
    if (!next.width || !next.height) return;
    Object.assign(pipeline.view, next);
    this.sized = true;
    for (const redo of this.early.splice(0)) {
      pipeline.move?.end(true);
      redo(this);
      this.jumpTo();
    }
    if (!pipeline.isUnderWay()) pipeline.source = 'resize';
    pipeline.retarget(false);
  }

  /** Advances by `dt` seconds. True while the camera is moving. */
  step(dt: number): boolean {
    const { pipeline } = this;
    pipeline.motion.dt = finite('dt', dt) >= 0 ? +dt : parse('dt', seconds, dt);
    this.firstRequest ??= pipeline.motion.request.slice();
    return pipeline.step();
  }

  /** Sets goal and pose at once. With no argument, ends the easing. */
  jumpTo(pose: Changes<Pose> = {}): void {
    this.pipeline.jump(this.#ask(this.#readPose(pose)));
  }

  /** Flies to a pose, the short way round. True on arrival, false if something cuts in. */
  flyTo(pose: Changes<Pose>, options: FlyToOptions = {}): Promise<boolean> {
    const { duration = DEFAULT_DURATION, easing } = parse('options', flyToOptions, options);
    return this.#fly(this.#shortWay(this.#ask(this.#readPose(pose))), duration, easing);
  }

  /** Frames a rect in 2D, or a box in 3D, keeping the angles. */
  fit(bounds: Numbers | string, options: FitOptions = {}): Promise<boolean> {
    const read = parse('bounds', this.#bounds, bounds);
    const { padding = 0, duration = 0 } = parse('options', fitOptions, options);
    const request = this.pipeline.motion.request.slice();
    this.#remember((camera) => camera.fit(read, { padding }));
    this.enclose(request, read, padding);
    return this.#fly(request, duration);
  }

  /** Flies to a pose, holds, and returns to where the camera would be by then. */
  visit(pose: Changes<Pose>, options: VisitOptions = {}): Promise<boolean> {
    const { pipeline } = this;
    const { duration = DEFAULT_DURATION, hold = 1 } = parse('options', visitOptions, options);
    const place = this.#shortWay(this.#requestFor(this.#readPose(pose)));
    this.confine(place);
    const flight = pipeline.host.isCalm() ? 0 : duration;
    const visit = new Visit(pipeline.motion.eased.slice(), place, flight, hold);
    pipeline.detour(visit);
    return this.#run(visit);
  }

  /** Shakes the picture on top of any other movement. Only another shake cuts it short. */
  shake(options: ShakeOptions = {}): Promise<boolean> {
    const { pipeline } = this;
    const read = parse('options', shakeOptions, options);
    const { strength = 10, duration = 0.4, ignoreLimits = false } = read;
    const shake = new Shake(strength, duration, ignoreLimits);
    if (!duration || pipeline.host.isCalm()) shake.end(true);
    pipeline.shake?.end(false);
    pipeline.shake = shake;
    pipeline.source = 'api';
    pipeline.retarget(false);
    return this.#run(shake);
  }

  /** Moves the world by pixels, as a drag does. */
  panBy(dx: number, dy: number): void {
    const { view, motion } = this.pipeline;
    const across = (2 * finite('dx', dx)) / view.width;
    const above = (-2 * finite('dy', dy)) / view.height;
    this.#remember((camera) => camera.panBy(dx, dy));
    const request = this.pipeline.base();
    const { right, up, halfWidth, halfHeight } = motion.viewOf(request);
    for (let axis = 0; axis < 3; axis++) {
      request[axis] -= right[axis] * across * halfWidth + up[axis] * above * halfHeight;
    }
    this.nudge(request);
  }

  /** Zooms in by a factor above 1, keeping the world point now at `at` in its place. */
  zoomBy(factor: number, at?: Numbers | null): void {
    const scale = parse('factor', positive, factor);
    const place = at == null ? null : parse('at', vec2, at);
    this.#remember((camera) => camera.zoomBy(scale, place));
    this.zoomAbout(scale, place && pinAt(this.pipeline.view, ...place));
  }

  /** Turns by degrees. In 2D the first argument turns `rotation`. */
  rotateBy(yaw: number, pitch = 0): void {
    const request = this.pipeline.base();
    request[YAW] += parse('yaw', angle, yaw);
    request[PITCH] += parse('pitch', angle, pitch) * (this.#axes - 2);
    this.#remember((camera) => camera.rotateBy(yaw, pitch));
    this.nudge(request);
  }

  /** Eases to `home`. */
  reset(): void {
    const { pipeline } = this;
    const { eased, request } = pipeline.motion;
    const home = (this.firstRequest ?? request).slice();
    this.write(home, this.store.values.home ?? {});
    // The same picture, whole turns nearer, so that the camera doesn't unwind.
    for (const channel of ANGLES)
      eased[channel] = this.nearestAngle(channel, eased[channel], home[channel]);
    this.early = [];
    pipeline.redirect(home);
  }

  /** The goal as plain JSON, for `restore`. */
  save(): SavedState<Pose> {
    return { version: STATE_VERSION, mode: this.mode, goal: this.goal };
  }

  /** Jumps to a saved state. A damaged or newer one throws, and the camera stays. */
  restore(state: SavedState): void {
    this.jumpTo(savedGoal(state, this.mode, this.poseOptions));
  }

  /** The world-space ray through a pixel. */
  rayAt(x: number, y: number, out: Ray = { origin: [0, 0, 0], direction: [0, 0, 0] }): Ray {
    return this.pipeline.view.rayAt(finite('x', x), finite('y', y), out);
  }

  /** The pixel at which a world point shows, or `null` behind a perspective camera. */
  project(point: Numbers, out: Vec2 = [0, 0]): Vec2 | null {
    const count = point?.length === 3 ? 3 : this.#axes;
    const read = numbers('point', count > 2 ? vec3 : vec2, point, count, count);
    return this.pipeline.view.project(read, out);
  }

  /** Whether any of a rect (2D) or box (3D) may be on screen. */
  isVisible(bounds: Numbers): boolean {
    return this.pipeline.view.isVisible(this.readBounds(bounds));
  }

  /** @internal */
  readBounds(bounds: Numbers): Numbers {
    const axes = this.#axes;
    return numbers('bounds', this.#bounds, bounds, axes * 2, axes);
  }

  /** @internal Like `set`, but the caller decides what a bad value does. */
  change(options: unknown, onRefusal: Refusal): void {
    const { pipeline, store } = this;
    const { motion } = pipeline;
    const taken: Record<string, unknown> = store.change(options, onRefusal);
    const goal = this.goal as Record<string, unknown>;
    const names = Object.keys(taken).filter((name) => name in this.poseOptions);
    const moves = names.some((name) => `${taken[name]}` !== `${goal[name]}`);
    this.configure(taken, moves);
    const request = this.#ask(taken);
    if (moves) return pipeline.redirect(request);
    copyState(motion.request, request);
    if (!pipeline.isUnderWay() && !names.length) pipeline.source = 'api';
    pipeline.retarget(true);
  }

  /** @internal */
  nudge(request: State, pin: Pin | null = null, ledByZoom = false): void {
    this.confine(request);
    this.pipeline.redirect(request, pin, ledByZoom);
  }

  /** @internal */
  zoomAbout(factor: number, pin: Pin | null, inGoal = false): void {
    const request = this.pipeline.base();
    const { [ZOOM]: zoom, [RADIUS]: radius } = request;
    if (this.zoomsByRadius()) request[RADIUS] /= factor;
    else request[ZOOM] *= factor;
    this.confine(request);
    const atLimit = request[ZOOM] === zoom && request[RADIUS] === radius;
    if (!atLimit || this.pipeline.move) pivot(this.pipeline, request, pin, inGoal);
  }

  /** @internal Gives the request its defaults, once the subclass has its fields. */
  protected start(options: unknown): void {
    this.configure({}, false);
    this.write(this.pipeline.motion.request, this.store.values);
    this.pipeline.retarget(false);
    this.change(options, rethrow);
  }

  /** @internal Derives from the options what each step needs. */
  protected configure(_changes: Record<string, unknown>, _moves: boolean): void {
    const { motion } = this.pipeline;
    const rate = (name: string): number => smoothingRate(this.get(name) as number);
    motion.panRate = rate('panSmoothing');
    motion.zoomRate = rate('zoomSmoothing');
    motion.rotateRate = rate(this.mode === 'fly' ? 'mouseSmoothing' : 'rotateSmoothing');
  }

  /** @internal */
  aim(goal: State): void {
    this.confine(goal);
  }

  /** @internal */
  steer(): boolean {
    return false;
  }

  /** @internal */
  protected zoomsByRadius(): boolean {
    return false;
  }

  /** @internal An angle of yaw or pitch, by whole turns as near to another as the limits allow. */
  protected nearestAngle(_channel: number, degrees: number, near: number): number {
    return nearestTurn(degrees, near);
  }

  /** @internal How far a flight from the pose to the goal zooms out on the way. */
  protected arcOfFlight(_from: State): number {
    return 0;
  }

  /** @internal */
  abstract confine(state: State): void;
  /** @internal */
  abstract frame(state: State, view: View): void;
  /** @internal */
  abstract finish(view: View): void;
  /** @internal */
  abstract read(state: State): Pose;
  /** @internal Writes the parts of a pose that are given. */
  abstract write(state: State, pose: object): void;
  /** @internal Makes a state frame the bounds. */
  protected abstract enclose(state: State, bounds: Numbers, padding: number): void;

  #readPose(pose: unknown): object {
    return parse('pose', record(this.poseOptions), pose);
  }

  #requestFor(pose: object): State {
    const request = this.pipeline.motion.request.slice();
    this.write(request, pose);
    return request;
  }

  /** Like `#requestFor`, for a request that will be stored. */
  #ask(pose: object): State {
    if (this.early.length)
      this.#remember((camera) => camera.pipeline.jump(camera.#requestFor(pose)));
    return this.#requestFor(pose);
  }

  #remember(redo: (camera: Camera<Pose, T>) => void): void {
    const { early } = this;
    if (this.sized) return;
    if (early.length > MAX_EARLY_CALLS) early.length = 0;
    const start = this.read(this.pipeline.motion.request) as object;
    if (!early.length) early.push((camera) => camera.jumpTo(start));
    early.push(redo);
  }

  #shortWay(request: State): State {
    const { motion } = this.pipeline;
    for (const channel of ANGLES) {
      if (request[channel] === motion.request[channel]) continue;
      request[channel] = this.nearestAngle(channel, request[channel], motion.eased[channel]);
    }
    return request;
  }

  #fly(request: State, duration: number, easing?: Easing): Promise<boolean> {
    const { pipeline } = this;
    const move = new Move(pipeline.motion.eased.slice(), duration, easing);
    if (!duration || pipeline.host.isCalm()) move.end(true);
    pipeline.jump(request, move);
    move.arc = this.arcOfFlight(move.from);
    return this.#run(move);
  }

  #run(timed: Timed): Promise<boolean> {
    this.pipeline.host.moveBegan?.(this.pipeline);
    return timed.promise;
  }
}
