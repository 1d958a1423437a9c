import { Blend } from './effects/blend.js';
import { type ShakeStyle, Shaking } from './effects/shake.js';
import type { CameraTable, Pipeline } from './pipeline.js';
import { withPose, withPoseNear } from './route.js';
import type { Context } from './stages.js';
import type { State } from './state.js';
import { Flight, type FlightStyle } from './transitions/flight.js';
import { type Hold, Visit } from './transitions/visit.js';

/** The least time, in seconds, that a camera gets to finish a blend that it has taken over. */
const SHORTEST_BLEND = 0.2;

/**
 * Starts flights, visits, shakes and blends. A move's promise resolves to true if the move ran to
 * its end, and to false if it was interrupted.
 */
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

  /** Starts a flight through `stops`. The last stop becomes the request. */
  fly(stops: readonly State[], style: FlightStyle): Promise<boolean> {
    const { velocity } = this.#pipeline.velocityTracker;
    const flight = new Flight(this.context, stops.slice(0, -1), style, velocity);
    this.#pipeline.jump(stops.at(-1)!, flight);
    return this.#begin(flight.promise, style.duration !== 0);
  }

  visit(pose: object, duration: number, hold: Hold): Promise<boolean> {
    const context = this.context;
    context.host.willMove();
    const destination = withPoseNear(context.request, pose, context.eased, context);
    const { velocity } = this.#pipeline.velocityTracker;
    const visit = new Visit(
      context,
      destination,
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

  /**
   * Blends in from the picture of another camera of the same family (2D or 3D), which may itself be
   * partway through a blend.
   */
  blendFrom(previous: Moves, seconds: number): void {
    const context = this.context;
    const { space, shown, view, insetResidual } = previous.context;
    const from = withPose(context.eased, space.read(shown, previous.context), context);
    this.#pipeline.insets.easeFrom(insetResidual);
    this.#blend = new Blend(context, from, view, seconds);
    // For this camera, the picture jumps to the previous camera's.
    this.#pipeline.noteCut();
    this.#pipeline.addEffect(this.#blend);
    void this.#begin(this.#blend.promise, false);
  }

  /** If the previous camera is partway through a blend, finishes that blend on this camera. */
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
