import { vec3 } from 'gl-matrix';
import { leftAfter, smoothingRate } from '../math/easing.js';
import type { Zone } from '../math/types.js';
import type { cameraOptions } from '../options/camera.js';
import type { Table, Values } from '../options/table.js';
import { Effects } from './effects/effects.js';
import { type Host, type Source, standalone } from './host.js';
import { Insets } from './insets.js';
import type { Intent } from './intent.js';
import { Overshoot } from './limits/overshoot.js';
import { addExcess, PageRule } from './limits/page-rule.js';
import { Slip } from './limits/slip.js';
import { NO_PIVOT } from './navigation/hold-pivot.js';
import type { Screen } from './screen.js';
import type { CameraDefinition, CommonOptions, Constraint, Context, Driver } from './stages.js';
import type { Navigator, Phase, Space, Steering, TimedEffect, Transition } from './stages.js';
import { addStates, cloneState, copyState, createState, sameState } from './state.js';
import type { ReadonlyState, State } from './state.js';
import { Damping } from './transitions/damping.js';
import { VelocityTracker } from './transitions/velocity-tracker.js';
import { ANGLE_BY_ANGLE } from './turning.js';
import type { View } from './view.js';

export type CameraTable = Table & typeof cameraOptions;

/**
 * Owns a camera's states, and takes them through the stages that its mode lists:
 *
 * intent → navigation → **request** → drivers → the page's rule → constraints → **goal** → damping
 * or a transition → constraints → **eased** → effects → constraints → collision → **shown** → view.
 */
export class Pipeline<Pose, T extends CameraTable> {
  readonly insets = new Insets();
  readonly screen: Readonly<Screen> = this.insets.goal;
  readonly insetResidual = this.insets.residual;
  readonly space: Space<object, unknown>;
  readonly view: View;
  readonly drivers: readonly Driver[];
  /** This pipeline, as its stages see it. `Context` explains the public fields. */
  readonly context = this as Context<Values<T> & CommonOptions>;
  readonly velocityTracker = new VelocityTracker(this.context, (state, later) => {
    this.#damping.peek(state, later);
    this.#transition?.apply(state, later > 0);
    this.#constrain(state, 'shown');
  });

  given: Partial<Values<T>> = {};
  childZones: readonly Zone[] = [];
  host: Host = standalone;
  source: Source = 'api';
  started = false;
  busy = false;
  isSteering = false;
  isAnchorSteered = false;
  turning = ANGLE_BY_ANGLE;
  steps = 0;
  redirections = 0;
  cuts = 0;
  flights = 0;
  inputs = 0;
  sceneVersion = 0;

  readonly #definition: CameraDefinition<Pose, T>;
  readonly #request = { ...createState(), stretch: 1 };
  readonly #rule = new PageRule(this.context);
  readonly #overshoot = new Overshoot();
  readonly #slip = new Slip();
  readonly #goal = createState();
  readonly #eased = createState();
  readonly #shown = createState();
  /** Scratch objects that `limited` and `viewOf` reuse for their results. */
  readonly #trial = createState();
  readonly #trialView: View;
  readonly #trialPose = createState();

  readonly #navigation: Navigator<Values<T>>;
  #constraints: Constraint[] = [];
  readonly #damping = new Damping(this.context);
  #transition: Transition | null = null;
  readonly #effects: Effects;

  constructor(
    definition: CameraDefinition<Pose, T>,
    public options: Values<T>,
  ) {
    this.#definition = definition;
    this.space = definition.space as Space<object, unknown>;
    this.view = this.space.createView(this.insets.shown);
    this.#trialView = this.space.createView(this.insets.shown);
    const stages = definition.stages(this.context, this.#steering());
    this.#navigation = stages.navigation;
    this.drivers = stages.drivers ?? [];
    this.#effects = new Effects(stages, (state) => this.#constrain(state, 'shown'));
    this.configure();
    this.space.write(this.#request, options, this.context);
    this.retarget(false);
  }

  get request(): ReadonlyState {
    return this.#request;
  }

  get overshoot(): ReadonlyState {
    return this.#overshoot.amount;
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
    return this.#definition.isOnFoot?.(this.options) ?? false;
  }

  get hasTimedEffects(): boolean {
    return this.#effects.hasTimed;
  }

  get isBlending(): boolean {
    return this.#effects.isBlending;
  }

  get isColliding(): boolean {
    return this.#effects.isColliding;
  }

  get ignoresLimits(): boolean {
    return this.#effects.ignoresLimits;
  }

  /**
   * Whether damping, a transition or a timed effect is unfinished. A driver's work doesn't count.
   */
  get isUnderWay(): boolean {
    return this.#damping.isUnderWay || this.#isTimed;
  }

  limited(state: ReadonlyState, phase: Phase = 'goal'): ReadonlyState {
    return this.#constrain(copyState(this.#trial, state), phase);
  }

  goalFor(request: ReadonlyState): ReadonlyState {
    if (!this.#rule.isSet) return this.limited(request);
    const goal = cloneState(request);
    this.#rule.apply(goal);
    return this.limited(goal);
  }

  viewOf(state: ReadonlyState): View {
    this.space.frame(state, this.#trialView, this.context);
    return this.#trialView;
  }

  /** Recomputes what depends on the options: insets, constraints, damping rates and drivers. */
  configure(): void {
    const definition = this.#definition;
    const { options } = this.context;
    this.insets.setGoal(options.inset);
    this.turning = definition.space.turning?.(this.options) ?? ANGLE_BY_ANGLE;
    this.#constraints = definition.constraints(this.options);
    this.#damping.rates = {
      pan: smoothingRate(options.panSmoothing),
      zoom: smoothingRate(options.zoomSmoothing),
      turn: smoothingRate(options[definition.turnSmoothing]),
    };
    this.sceneVersion++;
    this.#rule.configure();
    for (const driver of this.drivers) driver.configure?.();
  }

  /** Runs a step, and returns whether the camera is still moving. */
  step(dt: number): boolean {
    const damping = this.#damping;
    const wasUnderWay = this.isUnderWay;
    this.velocityTracker.beginStep(dt);
    if (!this.host.isPressed()) this.#overshoot.clear();
    if (wasUnderWay) damping.decay(dt);
    if (this.insets.isEasing) this.insets.decay(leftAfter(dt, damping.rates.pan));

    let isSteering = false;
    for (const driver of this.drivers) {
      const source = driver.steer(dt);
      if (!source) continue;
      isSteering = true;
      if (!wasUnderWay) this.source = source;
    }
    let moving = (isSteering && damping.isSteered) || damping.settle();
    this.started = true;

    this.#transition?.advance(dt);
    if (this.#effects.advance(dt)) moving = true;
    this.#present();
    if (this.#effects.isBusy) moving = true;
    this.steps++;
    this.busy = moving || this.insets.isEasing || this.#isTimed;
    this.isSteering = isSteering;
    this.velocityTracker.endStep(dt);
    if (this.#rule.excess && !this.busy && !isSteering && !this.host.isHeld())
      this.#rule.settle(this.#request);
    this.#rule.reportFault();
    return this.busy || isSteering;
  }

  /** Applies an intent to the goal, or to the eased state if the intent interrupts a transition. */
  navigate(intent: Intent, source: Source): void {
    if (this.#transition?.isDamping) this.redirect(this.#request);
    const from = this.#transition ? this.#eased : this.#goal;
    const requested = cloneState(from);
    const slip = this.#slip.before(intent, from);
    const { excess } = this.#rule;
    const navigation = this.#navigation(
      requested,
      { ...intent, slip, excess },
      this.context,
      source,
    );
    if (source === 'user') this.inputs++;
    if (!navigation) return;
    if (excess) addExcess(requested, excess);

    const isGesture = source === 'user' && this.host.isPressed();
    const request = this.#constrain(cloneState(requested), isGesture ? 'gesture' : 'goal');
    if (isGesture) this.#overshoot.record(from, requested, request, !!navigation.pivot);
    if (navigation.isBlocked) return;
    if (intent.during && !sameState(from, request)) {
      this.#damping.noteLateMove(from.anchor, request.anchor, intent.during);
    }
    this.redirect({ ...request, zoom: navigation.namedZoom ?? request.zoom }, navigation);
    this.#rule.noteInput(request);
    this.#slip.after(requested, request, this.#goal, !!navigation.pivot);
    if (navigation.isSteered) this.isAnchorSteered = true;
    this.source = source;
  }

  /**
   * Recomputes the goal from the request. With `eases`, the pose stays put and is damped towards
   * the new goal. Without it, the residual is kept, so the pose moves with the goal.
   */
  retarget(eases: boolean, request = this.request): void {
    const goal = cloneState(copyState(this.#request, request));
    for (const driver of this.drivers) driver.adjust?.(goal, 'goal');
    this.#rule.apply(goal);
    this.#constrain(goal, 'goal');
    if (!vec3.exactEquals(goal.anchor, this.#goal.anchor)) this.isAnchorSteered = false;
    copyState(this.#goal, goal);

    if (!this.started) this.#arrive();
    else if (eases && !this.#transition) this.#damping.rebase();
    this.velocityTracker.noteGoalChange();
    if (this.#transition) this.#join(this.#transition);
    this.#present();
    this.host.wake();
  }

  /**
   * Interrupts any transition and sets a new request, towards which the pose is damped. The damping
   * starts at `from`, by default the eased state.
   */
  redirect(request: ReadonlyState, navigation = NO_PIVOT, from = this.eased): void {
    this.#replaceTransition(null);
    copyState(this.#eased, from);
    this.#damping.setNavigation(navigation);
    this.retarget(true, request);
  }

  /** Sets a new request without damping. The pose jumps there, or follows `transition` if given. */
  jump(request: ReadonlyState, transition: Transition | null = null): void {
    this.#replaceTransition(transition);
    this.#damping.arrive();
    this.#overshoot.clear();
    if (!transition || transition.ended) this.cuts++;
    else this.flights++;
    this.retarget(false, request);
    if (!this.#transition) this.velocityTracker.halt();
  }

  /**
   * Adds whole turns to the angles of the states, which leaves the picture unchanged. The caller
   * must recompute the goal afterwards.
   */
  unwind(turns: ReadonlyState): void {
    for (const state of [this.#request, this.#goal, this.#eased]) addStates(state, state, turns);
    this.#transition?.unwind(turns);
  }

  /** Sets a new request under a transition that may be running already. Any damping goes on. */
  moveWith(transition: Transition, request: ReadonlyState): void {
    if (transition !== this.#transition) this.#replaceTransition(transition);
    this.flights++;
    this.retarget(false, request);
  }

  /** Starts a transition that leaves the goal alone. */
  detour(transition: Transition): void {
    if (this.#transition) this.redirect(this.#request);
    this.#replaceTransition(transition);
    this.retarget(false);
  }

  /** Changes a state from another mode so that collisions leave its picture as it is. */
  admit(state: State): void {
    this.#effects.admit(state);
  }

  /** Ends the record of a gesture's overshoot, and returns it. */
  takeOvershoot(): State {
    const amount = cloneState(this.#overshoot.amount);
    this.#overshoot.clear();
    return amount;
  }

  /** Notes that the picture is about to jump, for a reason that lies outside this camera. */
  noteCut(): void {
    this.cuts++;
  }

  /** Notes who has asked for the move that has just been made. */
  noteSource(source: Source): void {
    this.source = source;
    if (source === 'user') this.inputs++;
  }

  addEffect(effect: TimedEffect): void {
    this.#effects.add(effect);
    this.source = 'api';
    this.#present();
    this.host.wake();
  }

  /** Skips the damping of changes that were made while the camera was not in use. */
  catchUp(): void {
    this.cuts++;
    this.#arrive();
    this.velocityTracker.halt();
    this.source = 'api';
    this.#present();
  }

  /** Skips the transition and all timed effects to their ends. Used when no more steps will run. */
  skipTimed(): void {
    this.#transition?.skip();
    this.velocityTracker.halt();
    this.#effects.endTimed(true);
    this.#present();
  }

  /**
   * Interrupts the transition and all timed effects. A flight leaves the camera where it is now.
   */
  stopTimed(): void {
    this.#effects.endTimed(false);
    this.stopTransition();
    this.#present();
  }

  stopTransition(): void {
    if (this.#transition) this.redirect(this.#transition.ownsGoal ? this.#eased : this.#request);
  }

  #join(transition: Transition): void {
    const baseState = createState();
    this.#damping.apply(baseState);
    transition.join(baseState, this.velocityTracker.measured);
  }

  #arrive(): void {
    this.#damping.arrive();
    this.insets.arrive();
  }

  get #isTimed(): boolean {
    return this.#transition !== null || this.#effects.hasTimed;
  }

  #constrain(state: State, phase: Phase): State {
    // While a change of `inset` is damped, the pose has to fit the area that is uncovered right
    // now.
    const screen = phase === 'shown' ? this.view.screen : this.screen;
    for (const constraint of this.#constraints) constraint(state, screen, phase);
    return state;
  }

  /** Recomputes the eased state, the shown state and the matrices, without advancing time. */
  #present(): void {
    const { view } = this;
    if (this.#transition?.ended) this.#transition = null;
    this.#effects.dropEnded();

    this.#damping.apply(this.#eased);
    this.#transition?.apply(this.#eased);
    for (const driver of this.drivers) driver.adjust?.(this.#eased, 'shown');
    this.#constrain(this.#eased, 'shown');

    const shown = copyState(this.#shown, this.#eased);
    this.#effects.apply(shown);
    this.space.frame(shown, view, this.context);
    this.#effects.finish(view);
    view.compose();
  }

  #replaceTransition(next: Transition | null): void {
    this.#transition?.end(false);
    this.#transition = next;
    this.#rule.excess = null;
    this.redirections++;
    this.source = 'api';
  }

  #turnGoal(yaw: number): void {
    const [request, goal] = [this.#request, this.#goal];
    // The turn goes on from where it was before the page's rule, so that it gets past a snap.
    const excess = this.#rule.isSet ? this.limited(request).yaw - goal.yaw : 0;
    if (this.#rule.isSet) this.#damping.apply(this.#trialPose);
    goal.yaw = yaw + excess;
    request.yaw = this.#constrain(goal, 'goal').yaw;
    if (!this.#rule.apply(goal) && !excess) return;
    this.#constrain(goal, 'goal');
    this.#damping.rebase(this.#trialPose);
  }

  #steering(): Steering {
    const [request, goal] = [this.#request, this.#goal];
    return {
      residual: this.#damping.residual,
      steered: this.#damping.steered,
      overshoot: this.#overshoot.amount,
      moveGoal: (anchor, zoom = goal.zoom) => {
        vec3.copy(goal.anchor, anchor);
        goal.zoom = zoom;
        vec3.copy(request.anchor, this.#constrain(goal, 'goal').anchor);
        if (this.#rule.apply(goal)) this.#constrain(goal, 'goal');
        this.isAnchorSteered = true;
      },
      turnGoal: (yaw) => this.#turnGoal(yaw),
      retarget: (next) => this.retarget(true, next),
      cut: (anchor, source) => {
        vec3.copy(request.anchor, anchor);
        if (this.#transition && !this.started) this.retarget(false);
        else this.jump(request);
        this.isAnchorSteered = true;
        this.source = source;
      },
    };
  }
}
