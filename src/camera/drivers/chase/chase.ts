import { vec3 } from 'gl-matrix';
import { lagRate, leftAfter } from '../../../math/easing.js';
import type { Vec3 } from '../../../math/types.js';
import { createVec3 } from '../../../math/vectors.js';
import type { ChaseOptions } from '../../../options/chase.js';
import { show } from '../../../options/text.js';
import type { Source } from '../../host.js';
import type { Context, Driver, Navigator, Steering } from '../../stages.js';
import { addStates, copyState, createState, type ReadonlyState, type State } from '../../state.js';
import { REST_PIXELS } from '../../transitions/damping.js';
import { keepInView, turnOffset } from './keep-in-view.js';
import { Recenter } from './recenter.js';
import { type Chased, locate } from './subject.js';

/**
 * The chase camera's driver, which keeps target = subject + trail + offset. The trail is how far
 * the target lags behind the subject. The offset is `target-offset`, which turns with the pose
 * without any lag.
 */
export class Chase implements Driver {
  readonly #recenter: Recenter;
  #subject: Chased | null = null;
  #faulty: Chased | null = null;
  /** The subject's last valid position. Null until the subject has reported one. */
  #position: Vec3 | null = null;
  /** The same before the limits have shifted it, at the last step and now. */
  readonly #lastReported = createVec3();
  readonly #reported = createVec3();
  #cuts = true;
  /** Whether the target is still coming from elsewhere, so that the subject may be out of view. */
  #isCatchingUp = false;
  /** Whether a flight is running that sets no target of its own, and so moves with the subject. */
  #carriesFlight = false;
  #wasVisiting = false;

  readonly #trail = createVec3();
  #offset = createVec3();

  readonly #pose = createState();

  constructor(
    readonly context: Context<ChaseOptions>,
    readonly steering: Steering,
  ) {
    this.#recenter = new Recenter(context, steering);
  }

  get watches(): boolean {
    return this.#subject !== null;
  }

  /** The point above the subject at the target's height. Null until the subject has a position. */
  get head(): Vec3 | null {
    const { options, view } = this.context;
    if (!this.#position) return null;
    const head: Vec3 = [...this.#position];
    head[view.vertical] += options.targetOffset[1];
    return head;
  }

  /** Whether the target is with the subject: not on a move elsewhere, and not coming from one. */
  get isFollowing(): boolean {
    const { transition, isAnchorSteered } = this.context;
    return (
      !!this.#position &&
      !this.#isCatchingUp &&
      (!transition || (transition.ownsGoal && isAnchorSteered))
    );
  }

  /** Where a flight or a visit is taking the target, if that is away from the subject. */
  get destination(): Readonly<Vec3> | null {
    const { transition, goal, isAnchorSteered } = this.context;
    if (!transition || transition.isReturning) return null;
    return transition.destination?.anchor ?? (isAnchorSteered ? null : goal.anchor);
  }

  jumpToSubject(): void {
    this.#cuts = true;
    const position = this.#read();
    if (position) this.#cutTo(position);
  }

  steer(dt: number): Source | null {
    const { context, steering } = this;
    // With no time passing, the subject's movement is left for the next step to see.
    const holds = !dt && context.started && !this.#cuts;
    const position = (holds ? this.#position : this.#read()) ?? this.#position;
    if (!position) {
      steering.steered.anchor = false;
      return null;
    }
    if (this.#cuts || !context.started) this.#cutTo(position);
    // The limits shift the position by an amount that depends on the yaw. Turning for that would
    // never end, so the camera swings behind the subject's own movement.
    const walked = vec3.subtract(createVec3(), this.#reported, this.#lastReported) as Vec3;
    if (!this.#position) vec3.zero(walked);
    vec3.copy(this.#lastReported, this.#reported);
    const before = this.#position ?? position;
    const displacement = vec3.subtract(createVec3(), position, before) as Vec3;
    this.#position = position;

    const isFlying = !!context.transition?.ownsGoal;
    const isElsewhere = !context.isAnchorSteered;
    // An interrupted visit leaves the target partway, so the target has to catch up from there.
    this.#isCatchingUp ||= isElsewhere || (this.#wasVisiting && !context.transition);
    this.#wasVisiting = !!context.transition && !isFlying;
    this.#carriesFlight = isFlying && !isElsewhere;
    if (isFlying && isElsewhere) return 'follow';

    const trail = vec3.add(this.#trail, context.goal.anchor, steering.residual.anchor);
    if (isFlying) vec3.copy(trail, context.eased.anchor);
    vec3.subtract(trail, vec3.subtract(trail, trail, this.#offset), before);
    this.#recenter.steer(walked, dt);
    this.#lag(displacement, dt);
    this.#aimAt(position, !vec3.length(displacement));
    const pixelsLeft = vec3.length(steering.residual.anchor) / context.view.unitsPerPixel;
    steering.steered.anchor = pixelsLeft >= REST_PIXELS || vec3.length(displacement) > 0;
    if (!steering.steered.anchor) this.#isCatchingUp = false;
    return steering.steered.anchor ? 'follow' : null;
  }

  adjust(state: State, phase: 'goal' | 'shown'): void {
    // The `lag` option, not damping, closes any gap between the pose and a new goal.
    if (phase === 'goal') this.steering.steered.anchor = this.#position !== null;
    else if (this.#position && this.#isCarrying) {
      this.#offset = this.#offsetAt(state);
      vec3.add(state.anchor, vec3.add(state.anchor, this.#position, this.#trail), this.#offset);
    }
  }

  /**
   * Wraps a navigator. While a subject decides the target, input can only turn and zoom, and always
   * about the target.
   */
  around(navigator: Navigator<ChaseOptions>): Navigator<ChaseOptions> {
    return (request, intent, context, source) => {
      const { turn, roll, zoom } = intent;
      if (turn || roll || zoom) this.#recenter.noteInput();
      const allowed = this.#subject ? { turn, roll, zoom } : intent;
      const navigation = navigator(request, allowed, context, source);
      // Input that interrupts a flight starts from the pose, whose target lags. Keep the goal's
      // target.
      if (this.#carriesFlight && context.isAnchorSteered) {
        vec3.copy(request.anchor, context.goal.anchor);
      }
      return navigation;
    };
  }

  configure(): void {
    const { subject } = this.context.options;
    if (subject === this.#subject) return;
    this.#cuts = !this.#position;
    this.#subject = subject;
    this.#position = null;
    this.#isCatchingUp = true;
    if (!subject) vec3.zero(this.#offset);
  }

  cutIfDue(): void {
    if (this.#cuts || !this.context.started) this.#tryCut();
  }

  resume(picture: 'kept' | 'new'): void {
    this.#position = null;
    this.#isCatchingUp = true;
    this.#cuts = picture === 'new' || !this.context.started;
    if (this.#cuts) this.#tryCut();
  }

  /** Whether a flight that changes only the angles or the radius moves along with the subject. */
  get #isCarrying(): boolean {
    const { transition, isAnchorSteered } = this.context;
    return this.#carriesFlight && isAnchorSteered && !!transition?.ownsGoal;
  }

  /**
   * Cuts to the subject if its position can be read. Otherwise the next step tries again and
   * reports the error.
   */
  #tryCut(): void {
    try {
      const position = this.#locate();
      if (position) this.#cutTo(position);
    } catch {
      // The change of options or camera has already taken effect, so this must not throw.
    }
  }

  #read(): Vec3 | null {
    const subject = this.#subject;
    try {
      return this.#locate();
    } catch (error) {
      const reason = error instanceof Error ? error.message : show(error);
      const message = `subject: ${reason}. The camera uses the last valid position.`;
      if (this.#faulty !== subject) this.context.host.reportFault(message, error);
      this.#faulty = subject;
      return null;
    }
  }

  /**
   * Returns the subject's position, shifted if necessary so that the target stays inside the
   * limits.
   */
  #locate(): Vec3 | null {
    const position = this.#subject && locate(this.#subject);
    if (!position) return null;
    vec3.copy(this.#reported, position);
    const state = copyState(this.#pose, this.context.goal);
    const wanted = vec3.add(createVec3(), position, this.#offsetAt(state));
    vec3.copy(state.anchor, wanted);
    const allowed = this.context.goalFor(state).anchor;
    return vec3.add(position, position, vec3.subtract(wanted, allowed, wanted)) as Vec3;
  }

  #cutTo(position: Vec3): void {
    const { transition, started, goal, isAnchorSteered } = this.context;
    // A flight to another target that began before the first step, such as an intro, keeps running.
    const isElsewhere = this.#position && !isAnchorSteered;
    this.#position = position;
    vec3.copy(this.#lastReported, this.#reported);
    this.#cuts = this.#isCatchingUp = false;
    if (!started && transition?.ownsGoal && isElsewhere) return;
    this.#offset = this.#offsetAt(goal);
    this.steering.cut(vec3.add(createVec3(), position, this.#offset) as Vec3, 'follow');
  }

  /**
   * Updates the trail for a subject that has moved by `displacement`. The formula is exact for a
   * constant velocity during the step, so the result is the same at any frame rate.
   */
  #lag(displacement: Readonly<Vec3>, dt: number): void {
    const { options, view } = this.context;
    const trail = this.#trail;
    for (let axis = 0; dt && axis < 3; axis++) {
      const rate = lagRate(options.lag[axis === view.vertical ? 1 : 0]);
      const left = leftAfter(dt, rate);
      // A target that is catching up gains no new lag, or it might never reach the subject.
      const addedLag = this.#isCatchingUp ? 0 : (displacement[axis] * (1 - left)) / (rate * dt);
      trail[axis] = trail[axis] * left - addedLag;
    }
  }

  /** Sets the goal, and the residual that puts the pose's target at subject + trail + offset. */
  #aimAt(position: Readonly<Vec3>, isStill: boolean): void {
    const { context } = this;
    const { goal, eased, shown } = context;
    const { residual } = this.steering;
    const pose = addStates(this.#pose, goal, residual);
    context.turning.by(pose, goal, residual, 1);
    const { yaw, pitch } = context.limited(pose, 'shown');
    Object.assign(pose, { yaw, pitch });
    // A collision may have pulled the eye closer, so that less of the scene is visible.
    const radiusFraction = shown.radius < eased.radius ? shown.radius / eased.radius : 1;
    pose.radius = Math.min(pose.radius, shown.radius);
    pose.zoom = Math.max(goal.zoom, eased.zoom);
    this.#offset = this.#offsetAt(pose);
    const trail: Vec3 = this.#isCatchingUp ? [...this.#trail] : this.#trail;
    const view = context.viewOf(pose);
    const fromHead: Vec3 = [...this.#offset];
    fromHead[view.vertical] = 0;
    const length = vec3.length(trail);
    // Lag must hide neither the subject's own point nor its head.
    const wereInView = [this.#offset, fromHead].map((offset) =>
      keepInView(trail, offset, view, radiusFraction),
    );
    // Lengthening the trail behind a subject that stands still could keep it up for ever.
    if (isStill && vec3.length(trail) > length)
      vec3.scale(trail, trail, length / vec3.length(trail));
    if (wereInView.every(Boolean)) this.#isCatchingUp = false;

    this.steering.moveGoal(vec3.add(createVec3(), position, this.#offsetAt(goal)) as Vec3);
    vec3.add(pose.anchor, vec3.add(pose.anchor, position, this.#trail), this.#offset);
    vec3.subtract(residual.anchor, context.limited(pose).anchor, goal.anchor);
  }

  #offsetAt(state: ReadonlyState): Vec3 {
    const { targetOffset, rotateStyle } = this.context.options;
    // A trackball's yaw and roll both jump at a pole, and only their combination is continuous.
    const roll = rotateStyle === 'trackball' ? state.roll : 0;
    return turnOffset(targetOffset, this.context.viewOf({ ...state, roll }));
  }
}
