import { Blend } from './effects/blend.js';
import { type ShakeStyle, Shaking } from './effects/shake.js';
import type { CameraTable, Pipeline } from './pipeline.js';
import { written, writtenNear } from './route.js';
import type { Context } from './stages.js';
import type { State } from './state.js';
import { Flight, type FlightStyle } from './transitions/flight.js';
import { type Hold, Visit } from './transitions/visit.js';

/** Seconds that the rest of a blend takes at least, when another camera finishes it. */
const SHORTEST_BLEND = 0.2;

/** Starts what is timed. Each promise tells whether that ran to its end. */
export class Moves {
  readonly #pipeline: Pipeline<object, CameraTable>;
  readonly context: Context;
  #shaking: Shaking | null = null;
  #blend: Blend | null = null;

  constructor(pipeline: Pipeline<object, CameraTable>) {
    this.#pipeline = pipeline;
    this.context = pipeline.context;
  }

  get isBlending(): boolean {
    return this.#blend?.ended === false;
  }

  get blendTimeLeft(): number {
    return this.#blend ? this.#blend.duration - this.#blend.elapsed : 0;
  }

  /** The last stop is the new request. */
  fly(stops: readonly State[], style: FlightStyle): Promise<boolean> {
    const { velocity } = this.#pipeline.velocityTracker;
    const flight = new Flight(this.context, stops.slice(0, -1), style, velocity);
    this.#pipeline.jump(stops.at(-1)!, flight);
    return this.#begin(flight.promise, style.duration !== 0);
  }

  visit(pose: object, duration: number, hold: Hold): Promise<boolean> {
    const context = this.context;
    const place = writtenNear(context.request, pose, context.eased, context);
    const { velocity } = this.#pipeline.velocityTracker;
    const visit = new Visit(
      context,
      place,
      context.host.prefersReducedMotion() ? 0 : duration,
      hold,
      velocity,
    );
    this.#pipeline.detour(visit);
    return this.#begin(visit.promise, true);
  }

  shake(style: ShakeStyle): Promise<boolean> {
    if (!this.#shaking || this.#shaking.ended) this.#shaking = new Shaking(this.context);
    const promise = this.#shaking.add(style);
    this.#pipeline.addEffect(this.#shaking);
    return this.#begin(promise, style.duration > 0);
  }

  /** Eases in from what a sibling shows, which may itself be partway through a blend. */
  blendFrom(previous: Moves, seconds: number): void {
    const context = this.context;
    const { space, shown, view, insetResidual } = previous.context;
    const from = written(context.eased, space.read(shown, previous.context), context);
    this.#pipeline.insets.easeFrom(insetResidual);
    this.#blend = new Blend(context, from, view, seconds);
    this.#pipeline.addEffect(this.#blend);
    void this.#begin(this.#blend.promise, false);
  }

  /** Takes over the rest of a sibling's blend, if it is in one. */
  finishBlendOf(previous: Moves): void {
    if (!previous.isBlending) return;
    this.blendFrom(previous, Math.max(previous.blendTimeLeft, SHORTEST_BLEND));
  }

  #begin(promise: Promise<boolean>, takesTime: boolean): Promise<boolean> {
    const { host } = this.context;
    const willStep = host.willStep();
    if (!willStep) this.#pipeline.skipTimed();
    const isSkipped = takesTime && (!willStep || host.prefersReducedMotion());
    return isSkipped ? host.settleSkipped(promise) : promise;
  }
}
