import { cloneState, sameState } from '../camera/state.js';
import { smoothingRate } from '../math/easing.js';
import type { Vec2 } from '../math/types.js';
import type { Motion } from './actions.js';
import type { Controls } from './controls.js';

/** A fling's velocity is measured over this many milliseconds at the end of the drag. */
const WINDOW_MS = 100;
/** A pointer that stays within `JITTER_PIXELS` of its release point for this long has stopped. */
const HALT_MS = 40;
const JITTER_PIXELS = 3;
/** Pixels a second below which a release is no fling, and below which coasting ends. */
const START_SPEED = 50;
const STOP_SPEED = 3;
/**
 * Below this many pixels per second, coasting looks like rest, so a press still counts as a click.
 */
const VISIBLE_SPEED = 15;

/** The longest part of a frame, in seconds, that a fling which may bounce moves in at once. */
const SLICE = 1 / 200;
const MOST_SLICES = 50;

/** Continues a drag with inertia after its release. */
export class Fling {
  action: Motion | null = null;
  #samples: [time: number, x: number, y: number][] = [];
  #releasedAt: Vec2 = [0, 0];
  #vx = 0;
  #vy = 0;
  #seenRedirections = 0;

  constructor(readonly controls: Controls) {}

  get isVisible(): boolean {
    return this.action !== null && Math.hypot(this.#vx, this.#vy) > VISIBLE_SPEED;
  }

  stop(): void {
    this.action = null;
    this.#samples = [];
  }

  sample(time: number, x: number, y: number): void {
    this.#samples = this.#samples.filter(([then]) => time - then <= WINDOW_MS);
    this.#samples.push([time, x, y]);
  }

  /** The pointer's pixels a second over the recorded samples, the last of which is the release. */
  get velocity(): Vec2 {
    if (this.#hasHalted()) return [0, 0];
    const [startTime, startX, startY] = this.#samples[0];
    const [time, x, y] = this.#samples.at(-1)!;
    // Events that arrive in a burst would otherwise read as an enormous speed.
    const rate = 1000 / Math.max(time - startTime, 16);
    return [(x - startX) * rate, (y - startY) * rate];
  }

  /** Starts coasting, if `velocity` is high enough. */
  release(action: Motion, [vx, vy]: Vec2, gain: number): void {
    const { host } = this.controls;
    const [, x, y] = this.#samples.at(-1)!;
    this.#releasedAt = [x, y];
    this.#vx = vx * gain;
    this.#vy = vy * gain;
    const coasts = host.options().inertia && !host.prefersReducedMotion() && action !== 'zoom';
    this.action = coasts && Math.hypot(this.#vx, this.#vy) > START_SPEED ? action : null;
    this.#seenRedirections = host.camera().context.redirections;
  }

  advance(dt: number): void {
    if (!this.action || !dt) return;
    const { options, redirections } = this.controls.host.camera().context;
    if (redirections !== this.#seenRedirections) return this.stop();
    if (!('overscroll' in options && options.overscroll === 'bounce')) return this.#coast(dt);
    // A bounce has to know when within the frame the fling meets a limit, and how fast.
    const slices = Math.min(Math.ceil(dt / SLICE), MOST_SLICES);
    for (let slice = 0; slice < slices && this.action; slice++) {
      this.#coast(dt / slices, [(dt * slice) / slices, (dt * (slice + 1)) / slices]);
    }
  }

  #coast(dt: number, during?: Vec2): void {
    const { host } = this.controls;
    const { context } = host.camera();
    const rate = smoothingRate(host.options().inertia);
    const left = Math.exp(-rate * dt);
    const seconds = (1 - left) / rate;
    const before = cloneState(context.request);
    const [dx, dy] = [this.#vx * seconds, this.#vy * seconds];
    this.controls.drag(this.action!, dx, dy, this.#releasedAt, { during });
    this.#seenRedirections = context.redirections;
    this.#vx *= left;
    this.#vy *= left;
    const blocked = sameState(before, context.request);
    if (blocked || Math.hypot(this.#vx, this.#vy) < STOP_SPEED) this.stop();
  }

  #hasHalted(): boolean {
    const [time, x, y] = this.#samples.at(-1)!;
    let since = time;
    for (const [then, thenX, thenY] of [...this.#samples].reverse()) {
      if (Math.hypot(thenX - x, thenY - y) > JITTER_PIXELS) break;
      since = then;
    }
    return time - since >= HALT_MS;
  }
}
