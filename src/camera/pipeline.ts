import { leftAfter, smoothingRate } from '../math/easing.js';
import { type cameraOptions, type Smoothing, smoothingOf } from '../options/camera.js';
import type { Store } from '../options/store.js';
import type { Table, Values } from '../options/table.js';
import { Effects } from './effects/effects.js';
import { type Host, type Source, standalone } from './host.js';
import { Insets } from './insets.js';
import type { Screen } from './screen.js';
import type { Intent } from './intent.js';
import { NO_PIVOT } from './navigation/hold-pivot.js';
import type { Constraint, Context, Driver, DampingHint, ModeStages, Steering } from './stages.js';
import type { CommonOptions, Space, TimedEffect, Transition } from './stages.js';
import { addStates, cloneState, copyState, createState } from './state.js';
import type { ReadonlyState, State } from './state.js';
import { Damping } from './transitions/damping.js';
import { VelocityTracker } from './transitions/velocity-tracker.js';
import { ANGLE_BY_ANGLE } from './turning.js';
import type { View } from './view.js';

export type CameraTable = Table & typeof cameraOptions;

/**
 * Owns a camera's states, and takes them through the stages that its mode lists:
 *
 * intent → navigation → **request** → drivers → constraints → **goal** → one transition →
 * constraints → **eased** → effects → **shown** → view.
 */
export class Pipeline<Pose, T extends CameraTable> {
  readonly insets = new Insets();
  readonly screen: Readonly<Screen> = this.insets.goal;
  readonly space: Space<object, unknown>;
  readonly view: View;
  readonly drivers: readonly Driver[];
  /** This pipeline, as its stages see it. */
  readonly context = this as Context<Values<T> & CommonOptions>;
  readonly velocityTracker = new VelocityTracker(this.context, (state, later) => {
    this.#damping.peek(state, later);
    this.#transition?.apply(state, later > 0);
  });

  host: Host = standalone;
  source: Source = 'api';
  started = false;
  busy = false;
  isSteering = false;
  turning = ANGLE_BY_ANGLE;
  redirections = 0;

  readonly #stages: ModeStages<Pose, T>;
  readonly #store: Store<T>;
  readonly #request = createState();
  readonly #goal = createState();
  readonly #eased = createState();
  readonly #shown = createState();
  readonly #trialView: View;

  #constraints: Constraint[] = [];
  readonly #damping = new Damping(this.context);
  #transition: Transition | null = null;
  readonly #effects: Effects;

  constructor(stages: ModeStages<Pose, T>, store: Store<T>) {
    this.#stages = stages;
    this.#store = store;
    this.space = stages.space as Space<object, unknown>;
    this.view = stages.space.createView(this.insets.shown);
    this.#trialView = stages.space.createView(this.insets.shown);
    const { drivers = [], effects = [] } = stages.actors?.(this.context, this.#steering()) ?? {};
    this.drivers = drivers;
    this.#effects = new Effects(effects);
    this.configure();
    stages.space.write(this.#request, store.values, this.context);
    this.retarget(false);
  }

  get options(): Values<T> {
    return this.#store.values;
  }

  get given(): Partial<Values<T>> {
    return this.#store.given;
  }

  get request(): ReadonlyState {
    return this.#request;
  }

  get goal(): ReadonlyState {
    return this.#goal;
  }

  get eased(): ReadonlyState {
    return this.#eased;
  }

  get shown(): ReadonlyState {
    return this.#shown;
  }

  get transition(): Transition | null {
    return this.#transition;
  }

  get isOnFoot(): boolean {
    return this.#stages.isOnFoot?.(this.options) ?? false;
  }

  get ignoresLimits(): boolean {
    return this.#effects.ignoresLimits;
  }

  /** Whether something other than a driver's steering has yet to play out. */
  get isUnderWay(): boolean {
    return this.#damping.isUnderWay || this.#isTimed;
  }

  confine(state: State, screen = this.screen): void {
    for (const constrain of this.#constraints) constrain(state, screen);
  }

  viewOf(state: ReadonlyState): View {
    this.#stages.space.frame(state, this.#trialView, this.context);
    return this.#trialView;
  }

  /** Derives from the options what each step needs. */
  configure(): void {
    const rate = (name: Smoothing): number => smoothingRate(smoothingOf(name, this.context));
    this.insets.ask(this.context.options.inset);
    this.turning = this.#stages.space.turning?.(this.options) ?? ANGLE_BY_ANGLE;
    this.#constraints = this.#stages.constraints(this.options);
    this.#damping.rates = {
      pan: rate('panSmoothing'),
      zoom: rate('zoomSmoothing'),
      turn: rate(this.#stages.turnSmoothing),
    };
  }

  /** Runs a step, and says whether the camera is still moving. */
  step(dt: number): boolean {
    const damping = this.#damping;
    const wasUnderWay = this.isUnderWay;
    this.velocityTracker.beginStep(dt);
    if (wasUnderWay) damping.decay(dt);
    if (this.insets.isEasing) this.insets.decay(leftAfter(dt, damping.rates.pan));
    let isSteering = false;
    for (const driver of this.drivers) {
      if (!driver.steer(dt)) continue;
      isSteering = true;
      if (!wasUnderWay) this.source = driver.source;
    }
    let moving = (isSteering && damping.isSteered) || damping.settle();
    this.started = true;
    this.#transition?.advance(dt);
    if (this.#effects.advance(dt)) moving = true;
    this.#present();
    if (this.#effects.isBusy) moving = true;
    for (const driver of this.drivers) driver.stepped?.();
    this.busy = moving || this.insets.isEasing || this.#isTimed;
    this.isSteering = isSteering;
    this.velocityTracker.endStep(dt);
    return this.busy || isSteering;
  }

  /** Makes a relative change. It starts from the goal, or from the pose if it cuts a move short. */
  navigate(asked: Intent, source: Source): void {
    const intent = this.drivers.reduce((left, driver) => driver.admit?.(left) ?? left, asked);
    const request = cloneState(this.#transition ? this.#eased : this.#goal);
    for (const navigator of this.#stages.navigation) {
      const hint = navigator(request, intent, this.context, source);
      if (!hint) continue;
      for (const driver of this.drivers) driver.unaim?.(request);
      this.confine(request);
      for (const driver of this.drivers) driver.restrain?.(request, intent);
      this.redirect(request, hint);
      this.source = source;
      return;
    }
  }

  /** Derives the goal anew. The pose eases to it from where it is, or keeps its distance. */
  retarget(eases: boolean, request = this.request): void {
    const goal = copyState(this.#goal, copyState(this.#request, request));
    for (const driver of this.drivers) driver.aim?.(goal);
    this.confine(goal);
    if (!this.started) this.#arrive();
    else if (eases && !this.#transition) this.#damping.rebase();
    this.velocityTracker.disturb();
    if (this.#transition) this.#join(this.#transition);
    this.#present();
    this.host.wake();
  }

  /** Cuts a transition short, and eases to a new request: from the pose, or from another. */
  redirect(request: ReadonlyState, hint: DampingHint = NO_PIVOT, from = this.eased): void {
    this.#replaceTransition(null);
    copyState(this.#eased, from);
    this.#damping.pace(hint);
    this.retarget(true, request);
  }

  /** Sets goal and pose at once, or with a transition as the way there. */
  jump(request: ReadonlyState, transition: Transition | null = null): void {
    this.#replaceTransition(transition);
    this.#damping.arrive();
    this.retarget(false, request);
    if (!this.#transition) this.velocityTracker.halt();
  }

  /** Gives the same picture other numbers, by whole turns. A new goal has to follow. */
  unwind(turns: ReadonlyState): void {
    for (const state of [this.#request, this.#goal, this.#eased]) addStates(state, state, turns);
    this.#transition?.unwind(turns);
  }

  /** Starts a transition that leaves the goal alone. */
  detour(transition: Transition): void {
    if (this.#transition) this.redirect(this.#request);
    this.#replaceTransition(transition);
    this.retarget(false);
  }

  addEffect(effect: TimedEffect): void {
    this.#effects.add(effect);
    this.source = 'api';
    this.#present();
    this.host.wake();
  }

  /** Skips the easing toward changes that were made while nobody looked. */
  catchUp(): void {
    this.#arrive();
    this.velocityTracker.halt();
    this.source = 'api';
    this.#present();
  }

  /** Ends everything timed where it would have ended, for when no steps will come. */
  skipTimed(): void {
    this.#transition?.skip();
    this.velocityTracker.halt();
    this.#effects.endTimed(true);
    this.#present();
  }

  /** Cuts everything timed short. A flight stays where it has got to. */
  stopTimed(): void {
    this.#effects.endTimed(false);
    this.stopTransition();
    this.#present();
  }

  stopTransition(): void {
    if (this.#transition) this.redirect(this.#transition.ownsGoal ? this.#eased : this.#request);
  }

  #join(transition: Transition): void {
    const otherwise = createState();
    this.#damping.apply(otherwise);
    transition.join(otherwise, this.velocityTracker.measured);
  }

  #arrive(): void {
    this.#damping.arrive();
    this.insets.arrive();
  }

  get #isTimed(): boolean {
    return this.#transition !== null || this.#effects.hasTimed;
  }

  /** Works out the pose and its matrices as things stand, with no time passing. */
  #present(): void {
    const { view } = this;
    if (this.#transition?.ended) this.#transition = null;
    this.#effects.dropEnded();
    this.#damping.apply(this.#eased);
    this.#transition?.apply(this.#eased);
    for (const driver of this.drivers) driver.escort?.(this.#eased);
    this.confine(this.#eased, view.screen);
    const shown = copyState(this.#shown, this.#eased);
    this.#effects.apply(shown);
    this.#stages.space.frame(shown, view, this.context);
    this.#effects.finish(view);
    view.compose();
  }

  #replaceTransition(next: Transition | null): void {
    this.#transition?.end(false);
    this.#transition = next;
    this.redirections++;
    this.source = 'api';
  }

  #steering(): Steering {
    const { residual, steered } = this.#damping;
    const cut = (source: Source): void => {
      if (this.#transition && !this.started) this.retarget(false);
      else this.jump(this.#request);
      this.source = source;
    };
    return { request: this.#request, goal: this.#goal, residual, steered, cut };
  }
}
