import type { Sides, Zone } from '../math/types.js';

import { refuse } from '../options/kind.js';
import type { Shape } from '../options/shape.js';
import {
  type Changed,
  copyOut,
  type Options,
  readOption,
  type Refusal,
  rethrow,
  sameData,
  Store,
} from '../options/store.js';
import { lookUp } from '../options/table.js';
import type { Mode } from '../options/words.js';
import { EarlyCalls } from './early-calls.js';
import { Home } from './home.js';
import type { Host, Source } from './host.js';
import type { Intent } from './intent.js';
import { turnsIntoLimits } from './limits/unwind.js';
import { Moves } from './moves.js';
import { NO_PIVOT } from './navigation/hold-pivot.js';
import { type CameraTable, Pipeline } from './pipeline.js';
import { stateAlong, stopsFrom, written, writtenNear } from './route.js';
import { areaInside } from './spaces/enclose.js';
import type { CommonOptions, Context, Driver, CameraDefinition, Space } from './stages.js';
import { ANGLES, cloneState, type ReadonlyState, type State } from './state.js';
import type { FlightStyle } from './transitions/flight.js';

/** Where a camera's options are kept. After a change, it calls the camera's `takeOptions`. */
export interface OptionSource {
  read(): Options<CameraTable>;
  change(changes: unknown, onRefusal: Refusal): void;
}

/** How `fit` frames a shape. */
export interface FitSettings {
  padding: Sides;
  maxZoom: number;
  /** The parts of a pose to arrive at. */
  angles: object;
}

/**
 * Works a camera's pipeline, which nothing else can reach. It takes options, poses and intents
 * that have been checked already, from the public methods, from input and from the elements.
 */
export class CameraController<Pose extends object = object> {
  readonly mode: Mode;
  readonly space: Space<Pose, CommonOptions>;
  /** The states and the view, to read. */
  readonly context: Context;
  readonly moves: Moves;

  readonly #definition: CameraDefinition<Pose, CameraTable>;
  #store: OptionSource;
  readonly #pipeline: Pipeline<Pose, CameraTable>;
  readonly #early = new EarlyCalls<CameraController>();
  readonly #home: Home;

  constructor(definition: CameraDefinition<Pose, CameraTable>, options: unknown) {
    this.mode = definition.name;
    this.space = definition.space;
    this.#definition = definition;
    const store = new Store(definition.options);
    this.#store = {
      read: () => store,
      change: (changes, onRefusal) => this.takeOptions(store.change(changes, onRefusal)),
    };
    this.#pipeline = new Pipeline(definition, store.values);
    this.context = this.#pipeline.context;
    this.moves = new Moves(this.#pipeline);
    this.#home = new Home(this.context);
    this.change(options, rethrow);
  }

  /** Gets past a Proxy around a camera and its members, through which `#` members are out of reach. */
  readonly itself = (): this => this;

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
    return { ...this.goal, zoom: this.#ownZoom };
  }

  get home(): Partial<Pose> {
    const given = copyOut(this.#pipeline.options.home as Partial<Pose> | null);
    return given ?? this.#read(this.#home.stateWith({}));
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
    const table = this.#definition.options;
    lookUp(table, name);
    if (name in this.space.poseOptions) return this.goal[name as keyof Pose];
    if (name === 'home') return this.home;

    return readOption(table, this.#pipeline.options, name);
  }

  /** Changes any number of options as one. The caller decides what a bad value does. */
  change(options: unknown, onRefusal: Refusal): void {
    this.#store.change(options, onRefusal);
  }

  /** Makes a new camera read a viewport's or a rig's store, starting with what that holds now. */
  useStore(store: OptionSource): void {
    this.#store = store;
    this.takeOptions(Object.keys(store.read().given));
  }

  /** Brings the camera up to date after these options have been written to its store. */
  takeOptions(names: string[]): void {
    const { context, space } = this;
    const pipeline = this.#pipeline;
    const { given, values } = this.#store.read();
    const hasNewValues = values !== pipeline.options;
    const hasDriversZoom = context.goal.zoom !== this.#ownZoom;
    pipeline.options = values;
    pipeline.given = given;

    const changes: Changed = {};
    for (const name of names) changes[name] = values[name];
    const ofPose = names.filter((name) => name in space.poseOptions);
    const goal = (ofPose.length ? this.goal : {}) as Changed;
    const moves = ofPose.some((name) => !sameData(changes[name], goal[name]));
    // A page that writes the same values in each draw must not keep the frames coming.
    if (context.started && !moves && !hasNewValues) return;

    if (ofPose.length < names.length) this.#configure(changes);
    space.dropDerived?.(changes, moves, context);
    // A page that writes the goal back must not turn a zone's or a group's zoom into the request.
    if (hasDriversZoom && changes.zoom === goal.zoom) delete changes.zoom;
    this.#home.noteChange(ofPose, moves);
    const request = this.#home.frame(this.#ask(changes), ofPose);
    if (moves) pipeline.redirect(request);
    else {
      if (!pipeline.isUnderWay && !ofPose.length) pipeline.source = 'api';
      pipeline.retarget(true, request);
    }
    for (const driver of pipeline.drivers) driver.cutIfDue?.();
  }

  setChildZones(zones: readonly Zone[]): void {
    this.#pipeline.childZones = zones;
    this.#pipeline.configure();
    this.context.host.wake();
  }

  /** The page has changed its scene, so the collider has to be asked again. */
  sceneChanged(): void {
    this.#pipeline.sceneVersion++;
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
    const request = cloneState(this.context.request);
    // The framing would take a walker off the ground, and a chase away from its subject.
    if (!pipeline.isOnFoot || !pipeline.started) this.#home.frame(request);
    // At rest the picture follows the size at once. Under way it goes on from where it is.
    pipeline.retarget(pipeline.isUnderWay, request);
  }

  step(dt: number): boolean {
    this.#home.noteStep();
    return this.#pipeline.step(dt);
  }

  navigate(intent: Intent, source: Source): void {
    this.#remember((controller) => controller.navigate(intent, source));
    this.#home.isFollowed = false;
    this.#pipeline.navigate(intent, source);
    if (source === 'user') this.#pipeline.inputs++;
  }

  jumpTo(pose: object): void {
    // A panel goes on sliding in while a scroll bar sets the pose.
    if (!Object.keys(pose).length) this.#pipeline.insets.arrive();
    else this.#home.isFollowed = false;
    this.#pipeline.jump(this.#ask(pose));
  }

  /** Flies through one pose or more. */
  flyTo([first, ...others]: readonly object[], style: FlightStyle): Promise<boolean> {
    const { context } = this;
    const start = writtenNear(context.request, first, context.eased, context);
    const stops = stopsFrom(start, others, context);
    if (!this.#early.isEmpty) for (const pose of [first, ...others]) this.#ask(pose);
    this.#home.isFollowed = false;
    return this.moves.fly(stops, style);
  }

  poseAlong(poses: readonly object[], share: number): Pose {
    return this.#read(stateAlong(poses, share, this.context));
  }

  fit(shape: Shape, settings: FitSettings, style: FlightStyle): Promise<boolean> {
    const { screen } = this.context;
    const area = areaInside(settings.padding, screen);
    if (screen.isReal && Math.min(area.width, area.height) <= 0) {
      const { width, height } = screen.free;
      const message = `${settings.padding.join(' ')} leaves no room in ${width} by ${height} pixels.`;
      refuse(RangeError, `padding: ${message}`);
    }
    this.#remember((controller) => controller.#pipeline.jump(controller.#fitted(shape, settings)));
    this.#home.isFollowed = false;
    return this.moves.fly([this.#fitted(shape, settings)], style);
  }

  reset(source: Source): void {
    const { context, space } = this;
    const home = this.#home.stateWith(this.#pipeline.options.home ?? {});
    this.#home.isFollowed = !this.#pipeline.options.home;
    // The same picture, whole turns nearer, so that the camera doesn't unwind.
    const from = cloneState(context.eased);
    for (const angle of ANGLES) {
      from[angle] = space.nearestAngle(angle, from[angle], home[angle], context);
    }
    this.#early.take();
    this.#pipeline.redirect(home, NO_PIVOT, from);
    this.#pipeline.source = source;
    if (source === 'user') this.#pipeline.inputs++;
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
    this.sceneChanged();
    for (const driver of this.#pipeline.drivers) driver.resume?.(picture);
  }

  /**
   * Stops any transition, and gives what `takeOver` needs besides the context. The other camera may
   * come from a second copy of the package, and so can't read this one's private fields.
   */
  handOver(): { home: Home; earlyCalls: ((controller: CameraController) => void)[] } {
    this.#pipeline.stopTransition();
    return { home: this.#home, earlyCalls: this.#early.take() };
  }

  /** Carries on from the picture of another camera of the same family. */
  takeOver(previous: CameraController<Pose>): void {
    const { home, earlyCalls } = previous.handOver();
    // Two spaces may anchor their states at different points, so a state goes by way of its pose.
    const convert = (state: ReadonlyState): State =>
      written(state, previous.space.read(state, previous.context), this.context);
    const { request, goal, eased, shown, started, insetResidual } = previous.context;
    // Only in the same space do the same request and the same calls give the same picture.
    const sameSpace = previous.space === this.space;
    this.#home.carryOnFrom(home, convert);
    this.#early.replace(sameSpace ? earlyCalls : []);
    this.#pipeline.started = started;
    this.#pipeline.insets.easeFrom(insetResidual);
    // An eye that a wall has pulled in must not go back through it.
    const isPulledIn = shown.radius < eased.radius && !previous.moves.isBlending;
    if (!sameSpace && isPulledIn) this.#pipeline.jump(convert(shown));
    else this.#pipeline.redirect(convert(sameSpace ? request : goal), NO_PIVOT, convert(eased));
  }

  #read(state: ReadonlyState): Pose {
    return this.space.read(state, this.context);
  }

  /** The request with the given parts of a pose, in its turn among the early calls. */
  #ask(pose: object): State {
    if (!this.#early.isEmpty) this.#remember((controller) => controller.jumpTo(pose));
    return written(this.context.request, pose, this.context);
  }

  #fitted(shape: Shape, { padding, maxZoom, angles }: FitSettings): State {
    const { context } = this;
    const request = writtenNear(context.request, angles, context.eased, context);
    this.space.enclose(request, shape, areaInside(padding, context.screen), maxZoom, context);
    return request;
  }

  get #ownZoom(): number {
    return this.context.limited(this.context.request).zoom;
  }

  #configure(changes: Changed): void {
    const { context } = this;
    this.#pipeline.configure();
    const hint = this.#definition.hint?.(changes, this.#pipeline.context);
    if (hint) context.host.hint(hint);
    const turns = context.started && turnsIntoLimits(context);
    if (turns) this.#pipeline.unwind(turns);
  }

  #remember(call: (controller: CameraController) => void): void {
    if (this.context.screen.isReal) return;
    const before = this.#read(this.context.request);
    this.#early.add(call, (controller) => controller.jumpTo(before));
  }
}
