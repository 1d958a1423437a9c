import type { Easing } from '../math/easing.js';
import type { Numbers, Zone } from '../math/types.js';
import { type Smoothing, smoothingOf } from '../options/camera.js';
import { copyOut, type Refusal, rethrow, Store } from '../options/store.js';
import { lookUp } from '../options/table.js';
import type { Mode } from '../options/words.js';
import { EarlyCalls } from './early-calls.js';
import { Blend } from './effects/blend.js';
import { Shake } from './effects/shake.js';
import type { Host, Source } from './host.js';
import type { Intent } from './intent.js';
import { FREELY } from './navigation/pivot.js';
import { type CameraTable, Pipeline } from './pipeline.js';
import type { CommonOptions, Context, Driver, Parts, Space } from './stages.js';
import { ANGLES, cloneState, type ReadonlyState, type State } from './state.js';
import type { Timed } from './timed.js';
import { Flight } from './transitions/flight.js';
import { type Hold, Visit } from './transitions/visit.js';

/**
 * Works a camera's pipeline, which nothing else can reach. It takes options, poses and intents
 * that have been checked already, from the public methods, from input and from the elements.
 */
export class Operator<Pose extends object = object> {
  readonly mode: Mode;
  readonly space: Space<Pose, CommonOptions>;
  /** The states and the view, to read. */
  readonly context: Context;

  readonly #parts: Parts<Pose, CameraTable>;
  readonly #store: Store<CameraTable>;
  readonly #pipeline: Pipeline<Pose, CameraTable>;
  readonly #early = new EarlyCalls<Operator>();
  /** The request at the first step. */
  #firstRequest: State | null = null;
  #shake: Shake | null = null;

  constructor(parts: Parts<Pose, CameraTable>, options: unknown) {
    this.mode = parts.name;
    this.space = parts.space;
    this.#parts = parts;
    this.#store = new Store(parts.options);
    this.#pipeline = new Pipeline(parts, this.#store);
    this.context = this.#pipeline.context;
    this.change(options, rethrow);
  }

  get source(): Source {
    return this.#pipeline.source;
  }

  get pose(): Pose {
    return this.#read(this.context.shown);
  }

  get goal(): Pose {
    return this.#read(this.context.goal);
  }

  /** The goal with the camera's own zoom, for which a driver's may be standing in. */
  get ownGoal(): Pose {
    const own = cloneState(this.context.request);
    this.context.confine(own);
    return { ...this.goal, zoom: own.zoom };
  }

  get home(): Partial<Pose> {
    const given = copyOut(this.#store.values.home as Partial<Pose> | null);
    return given ?? this.#read(this.#firstRequest ?? this.context.request);
  }

  /** Whether it needs steps even at rest. */
  get watches(): boolean {
    return this.#pipeline.drivers.some((driver) => driver.watches);
  }

  /** The mode's driver of that class. */
  driver<D extends Driver>(type: abstract new (...parameters: never[]) => D): D {
    return this.#pipeline.drivers.find((driver) => driver instanceof type) as D;
  }

  attach(host: Host): void {
    this.#pipeline.host = host;
  }

  /** Reads an option. The parts of a pose read the goal. */
  get(name: string): unknown {
    lookUp(this.#store.table, name);
    if (name in this.space.poseOptions) return this.goal[name as keyof Pose];
    if (name === 'home') return this.home;
    if (name.endsWith('Smoothing')) return smoothingOf(name as Smoothing, this.context);
    return this.#store.read(name);
  }

  /** Changes any number of options as one. The caller decides what a bad value does. */
  change(options: unknown, onRefusal: Refusal): void {
    const { context } = this;
    const pipeline = this.#pipeline;
    const changes: Record<string, unknown> = this.#store.change(options, onRefusal);
    const goal = this.goal as Record<string, unknown>;
    const ofPose = Object.keys(changes).filter((name) => name in this.space.poseOptions);
    const moves = ofPose.some((name) => `${changes[name]}` !== `${goal[name]}`);

    pipeline.configure();
    this.space.dropDerived?.(changes, moves, context);
    for (const driver of pipeline.drivers) driver.configure?.(changes);
    const hint = this.#parts.hint?.(changes, pipeline.context);
    if (hint) context.host.hint(hint);

    const request = this.#ask(changes);
    if (moves) pipeline.redirect(request);
    else {
      if (!pipeline.isUnderWay && !ofPose.length) pipeline.source = 'api';
      pipeline.retarget(true, request);
    }
    for (const driver of pipeline.drivers) driver.configured?.();
  }

  setChildZones(zones: Zone[]): void {
    for (const driver of this.#pipeline.drivers) driver.setChildZones?.(zones);
  }

  sceneChanged(): void {
    for (const driver of this.#pipeline.drivers) driver.sceneChanged?.();
  }

  resize(width: number, height: number, pixelRatio: number): void {
    const pipeline = this.#pipeline;
    pipeline.insets.resize(width, height, pixelRatio);
    for (const redo of this.#early.take()) {
      pipeline.transition?.end(true);
      redo(this);
      this.jumpTo({});
    }
    if (!pipeline.isUnderWay) pipeline.source = 'resize';
    pipeline.retarget(false);
  }

  step(dt: number): boolean {
    this.#firstRequest ??= cloneState(this.context.request);
    return this.#pipeline.step(dt);
  }

  navigate(intent: Intent, source: Source): void {
    this.#remember((operator) => operator.navigate(intent, source));
    this.#pipeline.navigate(intent, source);
  }

  jumpTo(pose: object): void {
    // A panel goes on sliding in while a scroll bar sets the pose.
    if (!Object.keys(pose).length) this.#pipeline.insets.arrive();
    this.#pipeline.jump(this.#ask(pose));
  }

  flyTo(pose: object, duration: number, easing?: Easing): Promise<boolean> {
    return this.#fly(this.#shortWay(this.#ask(pose)), duration, easing);
  }

  fit(bounds: Numbers, padding: number, duration: number): Promise<boolean> {
    const request = cloneState(this.context.request);
    this.#remember((operator) => operator.fit(bounds, padding, 0));
    this.space.enclose(request, bounds, padding, this.context);
    return this.#fly(request, duration);
  }

  visit(pose: object, duration: number, hold: Hold): Promise<boolean> {
    const { context } = this;
    const place = this.#shortWay(this.#written(context.request, pose));
    context.confine(place);
    const visit = new Visit(context, place, context.host.isCalm() ? 0 : duration, hold);
    this.#pipeline.detour(visit);
    return this.#begin(visit);
  }

  shake(strength: number, duration: number, ignoresLimits: boolean): Promise<boolean> {
    const shake = new Shake(this.context, strength, duration, ignoresLimits);
    if (!duration || this.context.host.isCalm()) shake.end(true);
    this.#shake?.end(false);
    this.#pipeline.addEffect((this.#shake = shake));
    return this.#begin(shake);
  }

  reset(source: Source): void {
    const { context, space } = this;
    const home = this.#written(
      this.#firstRequest ?? context.request,
      this.#store.values.home ?? {},
    );
    // The same picture, whole turns nearer, so that the camera doesn't unwind.
    const from = cloneState(context.eased);
    for (const angle of ANGLES) {
      from[angle] = space.nearestAngle(angle, from[angle], home[angle], context);
    }
    this.#early.take();
    this.#pipeline.redirect(home, FREELY, from);
    this.#pipeline.source = source;
  }

  /** Ends everything timed where it would have ended, for when no steps will come. */
  skipTimed(): void {
    this.#pipeline.skipTimed();
  }

  /** Cuts everything timed short. A flight stays where it has got to. */
  stopTimed(): void {
    this.#pipeline.stopTimed();
  }

  /** The camera is in use again, with the picture that was on screen or with a new one. */
  resume(picture: 'kept' | 'new'): void {
    if (picture === 'new') this.#pipeline.catchUp();
    for (const driver of this.#pipeline.drivers) driver.resume?.(picture);
  }

  /** Eases in from what a sibling shows, which may itself be partway through a blend. */
  blendFrom(previous: Operator<Pose>, seconds: number): void {
    const { context } = this;
    const from = this.#written(context.eased, previous.pose);
    const blend = new Blend(context, from, previous.context.view, seconds);
    this.#pipeline.addEffect(blend);
    void this.#begin(blend);
  }

  /** Carries on from a sibling, with the options that the two share. */
  takeOver(previous: Operator<Pose>): void {
    const { table, given } = previous.#store;
    const shared = Object.keys(table).filter(
      (name) => name in this.#store.table && !(name in this.space.poseOptions),
    );
    this.change(Object.fromEntries(shared.map((name) => [name, given[name]])), () => {});

    // Through poses, because two spaces may anchor their states at different points.
    const convert = (state: ReadonlyState): State => this.#written(state, previous.#read(state));
    const { request, goal, eased, shown, started } = previous.context;
    // Only in the same space do the same request and the same calls give the same picture.
    const sameSpace = previous.space === this.space;
    this.#firstRequest = previous.#firstRequest && convert(previous.#firstRequest);
    this.#early.replace(sameSpace ? previous.#early.take() : []);
    this.#pipeline.started = started;
    this.#pipeline.insets.carryOnFrom(previous.#pipeline.insets);
    // An eye that a wall has pulled in must not go back through it.
    if (!sameSpace && shown.radius < eased.radius) this.#pipeline.jump(convert(shown));
    else this.#pipeline.redirect(convert(sameSpace ? request : goal), FREELY, convert(eased));
  }

  #read(state: ReadonlyState): Pose {
    return this.space.read(state, this.context);
  }

  /** A copy of a state, with the given parts of a pose. */
  #written(state: ReadonlyState, pose: object): State {
    const copy = cloneState(state);
    this.space.write(copy, pose, this.context);
    return copy;
  }

  /** The request with the given parts of a pose, in its turn among the early calls. */
  #ask(pose: object): State {
    if (!this.#early.isEmpty) this.#remember((operator) => operator.jumpTo(pose));
    return this.#written(this.context.request, pose);
  }

  #remember(call: (operator: Operator) => void): void {
    if (this.context.screen.isReal) return;
    const before = this.#read(this.context.request);
    this.#early.add(call, (operator) => operator.jumpTo(before));
  }

  #shortWay(state: State): State {
    const { context, space } = this;
    for (const angle of ANGLES) {
      if (state[angle] === context.request[angle]) continue;
      state[angle] = space.nearestAngle(angle, state[angle], context.eased[angle], context);
    }
    return state;
  }

  #fly(request: State, duration: number, easing?: Easing): Promise<boolean> {
    const { context } = this;
    const flight = new Flight(context, cloneState(context.eased), duration, easing);
    if (!duration || context.host.isCalm()) flight.end(true);
    this.#pipeline.jump(request, flight);
    flight.arc = this.space.arc?.(flight.from, context) ?? 0;
    return this.#begin(flight);
  }

  #begin(timed: Timed): Promise<boolean> {
    if (!this.context.host.willStep()) this.skipTimed();
    return timed.promise;
  }
}
