import type { Blend } from './effects/blend.js';
import { type Host, type Source, standalone } from './host.js';
import { Motion, type Space } from './transitions/ease.js';
import type { Move } from './transitions/flight.js';
import type { Pin } from './pin.js';
import type { Shake } from './effects/shake.js';
import { CHANNELS, copyState, createState, type State } from './state.js';
import { View } from './view.js';

/** What a kind of camera adds to the pipeline. */
export interface Rules extends Space {
  /** Turns a copy of the request into the goal. */
  aim(goal: State): void;
  /** Moves the goal by the camera's own doing during a step; true while it goes on. */
  steer(): boolean;
  /** Stores a relative change as a confined request. */
  nudge(request: State, pin: Pin | null, ledByZoom: boolean): void;
  /** Has the last word on the view that is drawn. */
  finish(view: View): void;
}

/**
 * The one writer of the pose: request → goal → ease or timed move → confine → blend → shake →
 * matrices. No stage writes backwards.
 */
export class Pipeline {
  readonly view = new View();
  readonly motion: Motion;
  /** The pose on screen. */
  readonly shown = createState();

  host: Host = standalone;
  source: Source = 'api';
  /** Counts what has redirected the camera, so that a fling can tell when to give way. */
  redirections = 0;
  /** Until the first step nothing eases. */
  started = false;
  /** Whether the last step left easing, a timed move or following under way. */
  busy = false;

  move: Move | null = null;
  blend: Blend | null = null;
  shake: Shake | null = null;

  constructor(readonly rules: Rules) {
    this.motion = new Motion(rules, this.view);
  }

  /** Runs a step of `motion.dt` seconds, and says whether the camera is still moving. */
  step(): boolean {
    const { motion } = this;
    const underWay = this.isUnderWay();
    motion.decay();
    const steering = this.rules.steer();
    if (steering && !underWay) this.source = motion.steered ? 'follow' : 'auto';
    const easing = (steering && motion.steered !== 0) || motion.settle();
    this.started = true;
    this.move?.advance(motion, this.host);
    this.blend?.advance(motion, this.host);
    this.shake?.advance(motion);
    this.present();
    this.busy = easing || this.isTimed();
    return this.busy || steering;
  }

  isTimed(): boolean {
    return (this.move ?? this.blend ?? this.shake) !== null;
  }

  /** Whether something other than the camera's own steering has yet to play out. */
  isUnderWay(): boolean {
    const { remainder, steered } = this.motion;
    for (let channel = 0; channel < CHANNELS; channel++) {
      if (remainder[channel] !== 0 && !(steered & (1 << channel))) return true;
    }
    return this.isTimed();
  }

  /** Where a relative change starts: the goal, or the pose if it cuts a move short. */
  base(): State {
    return (this.move ? this.motion.eased : this.motion.goal).slice();
  }

  /** Works out the pose and its matrices as things stand, with no time passing. */
  present(): void {
    const { motion, shown, rules, view } = this;
    if (this.move?.ended) this.move = null;
    if (this.blend?.ended) this.blend = null;
    if (this.shake?.ended) this.shake = null;
    motion.compose();
    this.move?.apply(motion.eased);
    rules.confine(motion.eased);
    copyState(shown, motion.eased);
    this.blend?.apply(shown);
    this.shake?.apply(shown, motion);
    rules.frame(shown, view);
    rules.finish(view);
    view.compose();
  }

  /** Derives the goal anew. The pose eases to it from where it is, or keeps its distance. */
  retarget(eases: boolean): void {
    const { motion } = this;
    this.rules.aim(copyState(motion.goal, motion.request));
    if (!this.started) motion.arrive();
    else if (eases && !this.move) motion.rebase();
    this.present();
    this.host.wake();
  }

  /** Cuts a timed move short, and eases to a new request. */
  redirect(request: State, pin: Pin | null = null, ledByZoom = false): void {
    this.#takeRequest(request);
    this.motion.pin = pin;
    this.motion.ledByZoom = ledByZoom;
    this.retarget(true);
  }

  /** Sets goal and pose at once, or with `move` as the way there. */
  jump(request: State, move: Move | null = null): void {
    this.#takeRequest(request);
    this.motion.arrive();
    this.move = move;
    this.retarget(false);
  }

  /** Starts a move that leaves the goal alone. */
  detour(move: Move): void {
    if (this.move) this.redirect(this.motion.request);
    this.redirections++;
    this.source = 'api';
    this.move = move;
    this.retarget(false);
  }

  #takeRequest(request: State): void {
    this.move?.end(false);
    this.move = null;
    this.redirections++;
    this.source = 'api';
    copyState(this.motion.request, request);
  }
}
