import type { Sides, Zone } from '../math/types.js';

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
import {
  checkPadding,
  type FitSettings,
  requestToFit,
  requestToReveal,
} from './framing/framing.js';
import type { Piece } from './framing/piece.js';
import { Home } from './home.js';
import type { Host, Source } from './host.js';
import type { Intent } from './intent.js';
import { turnsIntoLimits } from './limits/unwind.js';
import { Moves } from './moves.js';
import { NO_PIVOT } from './navigation/hold-pivot.js';
import { type CameraTable, Pipeline } from './pipeline.js';
import { Resizing } from './resizing.js';
import { stateAlong, stopsFrom, withPose, withPoseNear } from './route.js';
import { scalesOf, zoomAlong, zoomAxesOf } from './spaces/scales.js';
import type {
  CommonOptions,
  Context,
  Driver,
  CameraDefinition,
  Space,
  Transition,
} from './stages.js';
import { ANGLES, cloneState, type ReadonlyState, sameState, type State } from './state.js';
import type { FlightStyle } from './transitions/flight.js';

/** The store of a camera's options. After a change, it must call the controller's `takeOptions`. */
export interface OptionSource {
  read(): Options<CameraTable>;
  change(changes: unknown, onRefusal: Refusal): void;
}

/**
 * Owns a camera's pipeline, and is the only access to it. The public methods, input and the
 * elements call it with options, poses and intents that have been validated already.
 */
export class CameraController<Pose extends object = object> {
  readonly mode: Mode;
  readonly space: Space<Pose, CommonOptions>;
  /** Read-only access to the pipeline's states and view. */
  readonly context: Context;
  readonly moves: Moves;

  readonly #definition: CameraDefinition<Pose, CameraTable>;
  #store: OptionSource;
  readonly #pipeline: Pipeline<Pose, CameraTable>;
  readonly #early = new EarlyCalls<CameraController>();
  readonly #home: Home;
  readonly #resizing: Resizing;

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
    this.#resizing = new Resizing(this.context);
    this.change(options, rethrow);
  }

  /**
   * Returns the real controller, even when called through a Proxy that wraps the camera and its
   * members. `#` members can't be reached through a Proxy.
   */
  readonly unproxied = (): this => this;

  get source(): Source {
    return this.#pipeline.source;
  }

  get pose(): Pose {
    return this.#read(this.context.shown);
  }

  get goal(): Pose {
    return this.#read(this.context.goal);
  }

  /** The goal with the requested zoom, even while a driver overrides the zoom, as a zone does. */
  get ownGoal(): Pose {
    return { ...this.goal, zoom: this.#ownZoom };
  }

  get home(): Partial<Pose> {
    const given = copyOut(this.#pipeline.options.home as Partial<Pose> | null);
    return given ?? this.#read(this.#home.stateWith({}));
  }

  /** The request that `reset` makes. */
  get homeState(): State {
    return this.#home.stateWith(this.#pipeline.options.home ?? {});
  }

  /** Whether a driver needs a step in every frame, even while the camera is at rest. */
  get watches(): boolean {
    return this.#pipeline.drivers.some((driver) => driver.watches);
  }

  /** Returns the factors by which a zoom by `factor` would change the scales of x and y. */
  allowedZoomBy(factor: number): number[] {
    const { context } = this;
    const now = { ...context.goal, zoom: this.#ownZoom };
    const zoomed = zoomAlong(cloneState(now), factor, zoomAxesOf(context.options));
    const before = scalesOf(now);
    return scalesOf(context.goalFor(context.limited(zoomed))).map(
      (scale, axis) => scale / before[axis],
    );
  }

  /** Returns the mode's driver that is an instance of `type`. */
  driver<D extends Driver>(type: abstract new (...parameters: never[]) => D): D {
    return this.#pipeline.drivers.find((driver) => driver instanceof type) as D;
  }

  attach(host: Host): void {
    this.#pipeline.host = host;
  }

  /** Reads an option. A part of the pose, such as `zoom`, gives the goal's value. */
  get(name: string): unknown {
    const table = this.#definition.options;
    lookUp(table, name);
    if (name in this.space.poseOptions) return this.goal[name as keyof Pose];
    if (name === 'home') return this.home;

    return readOption(table, this.#pipeline.options, name);
  }

  /** Changes any number of options as one update. `onRefusal` handles each invalid value. */
  change(options: unknown, onRefusal: Refusal): void {
    this.#store.change(options, onRefusal);
  }

  /**
   * Makes a new camera use a viewport's or a rig's store, and applies the options already in it.
   */
  useStore(store: OptionSource): void {
    this.#store = store;
    this.takeOptions(Object.keys(store.read().given));
  }

  /** Updates the camera after the options in `names` have been written to its store. */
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
    const request = this.#requestWith(changes);
    const isNewScene = 'sceneBounds' in changes && !this.watches;
    const isUnset = ofPose.some((part) => given[part] === undefined);
    if (this.#followsScene || isNewScene || isUnset) this.#home.fitToScene(request, ofPose);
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

  /** Invalidates the cached results from the collider, because the page has changed its scene. */
  sceneChanged(): void {
    this.#pipeline.sceneVersion++;
  }

  resize(width: number, height: number, pixelRatio: number): void {
    const pipeline = this.#pipeline;
    this.#resizing.before();
    pipeline.insets.resize(width, height, pixelRatio);
    for (const redo of this.#early.take()) {
      pipeline.transition?.end(true);
      redo(this);
      this.jumpTo({});
    }
    if (!pipeline.isUnderWay) pipeline.source = 'resize';
    const request = this.#resizing.after();
    if (this.#followsScene) this.#home.fitToScene(request);
    // A camera at rest adapts to the new size at once. A moving one continues from its current
    // pose.
    pipeline.retarget(pipeline.isUnderWay, request);
  }

  step(dt: number): boolean {
    this.#home.noteStep();
    return this.#pipeline.step(dt);
  }

  navigate(intent: Intent, source: Source): void {
    this.#recordEarlyCall((controller) => controller.navigate(intent, source));
    this.#beginMove();
    this.#pipeline.navigate(intent, source);
  }

  jumpTo(pose: object): void {
    // Only `jumpTo()` with no pose ends the damping of `inset`, so that a panel keeps sliding in
    // while a scroll bar sets the pose.
    if (!Object.keys(pose).length) this.#pipeline.insets.arrive();
    else this.#beginMove();
    this.#pipeline.jump(this.#requestWith(pose));
  }

  /** Flies through one pose or more. */
  flyTo([first, ...others]: readonly object[], style: FlightStyle): Promise<boolean> {
    const { context } = this;
    this.#beginMove();
    const start = withPoseNear(context.request, first, context.eased, context);
    const stops = stopsFrom(start, others, context);
    if (!this.#early.isEmpty) for (const pose of [first, ...others]) this.#requestWith(pose);
    return this.#flyThrough(stops, style);
  }

  poseAlong(poses: readonly object[], share: number): Pose {
    return this.#read(stateAlong(poses, share, this.context));
  }

  fit(pieces: Piece[], settings: FitSettings, style: FlightStyle): Promise<boolean> {
    checkPadding(settings.padding, this.context.screen);
    this.#recordEarlyCall((controller) =>
      controller.#pipeline.jump(requestToFit(pieces, settings, controller.context)),
    );
    this.#beginMove();
    return this.#flyThrough([requestToFit(pieces, settings, this.context)], style);
  }

  reveal(pieces: Piece[], padding: Sides, style: FlightStyle): Promise<boolean> {
    checkPadding(padding, this.context.screen);
    this.#recordEarlyCall((controller) => void controller.reveal(pieces, padding, { duration: 0 }));
    this.context.host.willMove();
    const request = requestToReveal(pieces, { padding, zoomsOut: true }, this.context);
    if (!request) return Promise.resolve(true);
    this.#home.tracksScene = false;
    return this.#flyThrough([request], { ...style, arc: false });
  }

  /** Sets a request on the user's behalf. The pose is damped towards it, unless it `jumps`. */
  requestForUser(request: ReadonlyState, jumps = false): void {
    this.#beginMove();
    if (jumps) this.#pipeline.jump(request);
    else this.#pipeline.redirect(request);
    this.#pipeline.noteSource('user');
  }

  /** Takes a request from a linked camera. The pose jumps there, or follows `mirror` if given. */
  mirror(request: ReadonlyState, mirror: Transition | null, source: Source): void {
    // The home is the camera's own first pose, and not the group's.
    this.#home.noteStep();
    this.#home.tracksScene = false;
    if (mirror) this.#pipeline.moveWith(mirror, request);
    else this.#pipeline.jump(request);
    this.#pipeline.noteSource(source);
  }

  /** Leaves whatever way remains to the damping. */
  endMirror(): void {
    const { source } = this.#pipeline;
    this.#pipeline.redirect(this.context.request);
    this.#pipeline.source = source;
  }

  /** Interrupts the transition. A flight leaves the camera where it is now. */
  stopTransition(): void {
    this.#pipeline.stopTransition();
  }

  /** Ends the record of a gesture's overshoot, and returns it. */
  takeOvershoot(): State {
    return this.#pipeline.takeOvershoot();
  }

  reset(source: Source): void {
    const { context, space } = this;
    context.host.willMove();
    const home = this.homeState;
    this.#home.tracksScene = !this.#pipeline.options.home;
    // Start from the equivalent angles nearest to home, so the camera doesn't spin back whole
    // turns.
    const from = cloneState(context.eased);
    for (const angle of ANGLES) {
      from[angle] = space.nearestAngle(angle, from[angle], home[angle], context);
    }
    this.#early.take();
    this.#pipeline.redirect(home, NO_PIVOT, from);
    this.#pipeline.noteSource(source);
  }

  /** Skips the transition and all timed effects to their ends. Used when no more steps will run. */
  skipTimed(): void {
    this.#pipeline.skipTimed();
  }

  /**
   * Interrupts the transition and all timed effects. A flight leaves the camera where it is now.
   */
  stopTimed(): void {
    this.#pipeline.stopTimed();
  }

  /**
   * Called when the camera comes back into use. `picture` is `kept` if it continues from what was
   * on screen, and `new` if it shows a pose of its own.
   */
  resume(picture: 'kept' | 'new'): void {
    if (picture === 'new') this.#pipeline.catchUp();
    this.sceneChanged();
    for (const driver of this.#pipeline.drivers) driver.resume?.(picture);
  }

  /**
   * Stops any transition, and returns what `takeOver` needs besides the context. The camera taking
   * over may come from a second copy of the package, and so can't read this one's private fields.
   */
  handOver(): { home: Home; earlyCalls: ((controller: CameraController) => void)[] } {
    this.#pipeline.stopTransition();
    return { home: this.#home, earlyCalls: this.#early.take() };
  }

  /**
   * Continues from the pose of another camera of the same family (2D or 3D), on a change of mode.
   */
  takeOver(previous: CameraController<Pose>): void {
    const { home, earlyCalls } = previous.handOver();
    // Two spaces may anchor their states at different points, so convert through the public pose.
    const convert = (state: ReadonlyState): State =>
      withPose(state, previous.space.read(state, previous.context), this.context);
    const { request, goal, eased, shown, started, insetResidual } = previous.context;
    // Only in the same space do the same request and the same calls give the same picture.
    const sameSpace = previous.space === this.space;
    this.#home.copyFrom(home, convert);
    this.#early.replace(sameSpace ? earlyCalls : []);
    const pipeline = this.#pipeline;
    pipeline.started = started;
    pipeline.insets.easeFrom(insetResidual);
    let [start, end] = [convert(eased), convert(sameSpace ? request : goal)];
    if (sameSpace && previous.context.isColliding && !previous.context.isBlending) {
      // This camera pulls the eye in by itself, but it has no way to repeat any other correction.
      const unpulled = { ...shown, radius: eased.radius, zoom: eased.zoom };
      if (!sameState(unpulled, eased)) {
        start = convert(unpulled);
        end = convert({ ...shown, radius: request.radius, zoom: request.zoom });
      }
    }
    if (!sameSpace && previous.get('collider')) {
      // Only the pose on screen is known to be outside the solids.
      [start, end] = [convert(shown), convert(shown)];
      pipeline.admit(start);
      // A target that goes to a subject has no need of a shorter radius.
      if (!this.watches) pipeline.admit(end);
    }
    pipeline.noteCut();
    pipeline.redirect(end, NO_PIVOT, start);
  }

  #read(state: ReadonlyState): Pose {
    return this.space.read(state, this.context);
  }

  /**
   * Returns a copy of the request with the given parts of a pose. If early calls are waiting for
   * the real size, the pose is recorded after them, so that their replay doesn't undo it.
   */
  #requestWith(pose: object): State {
    if (!this.#early.isEmpty) this.#recordEarlyCall((controller) => controller.jumpTo(pose));
    this.#home.notePose(pose);
    return withPose(this.context.request, pose, this.context);
  }

  #beginMove(): void {
    this.context.host.willMove();
    this.#home.tracksScene = false;
  }

  #flyThrough(stops: State[], style: FlightStyle): Promise<boolean> {
    this.#home.notePose(this.#read(stops.at(-1)!));
    return this.moves.fly(stops, style);
  }

  /** Fitting the scene again would lift a walker off the ground, or part a chase from its subject. */
  get #followsScene(): boolean {
    return !this.context.isOnFoot || !this.context.started;
  }

  get #ownZoom(): number {
    return this.context.goalFor(this.context.request).zoom;
  }

  #configure(changes: Changed): void {
    const { context } = this;
    this.#pipeline.configure();
    const hint = this.#definition.hint?.(changes, this.#pipeline.context);
    if (hint) context.host.hint(hint);
    const turns = context.started && turnsIntoLimits(context);
    if (turns) this.#pipeline.unwind(turns);
  }

  #recordEarlyCall(call: (controller: CameraController) => void): void {
    if (this.context.screen.isReal) return;
    const before = this.#read(this.context.request);
    this.#early.add(call, (controller) => controller.jumpTo(before));
  }
}
