import { cloneState, sameState } from '../camera/state.js';
import { smoothingRate } from '../math/easing.js';
import type { Vec2 } from '../math/types.js';
import type { Action } from './actions.js';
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

/** Continues a drag with inertia after its release. */
export class Fling {
  action: Action | null = null;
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

  /** Starts coasting at the velocity of the recorded samples, the last of which is the release. */
  release(action: Action, gain: number): void {
    const { host } = this.controls;
    const [startTime, startX, startY] = this.#samples[0];
    const [time, x, y] = this.#samples.at(-1)!;
    // Events that arrive in a burst would otherwise read as an enormous speed.
    const rate = (1000 * gain) / Math.max(time - startTime, 16);
    this.#releasedAt = [x, y];
    this.#vx = (x - startX) * rate;
    this.#vy = (y - startY) * rate;
    const coasts =
      host.options().inertia &&
      !host.prefersReducedMotion() &&
      action !== 'zoom' &&
      !this.#hasHalted();
    this.action = coasts && Math.hypot(this.#vx, this.#vy) > START_SPEED ? action : null;
    this.#seenRedirections = host.camera().context.redirections;
  }

  advance(dt: number): void {
    if (!this.action || !dt) return;
    const { host } = this.controls;
    const { context } = host.camera();
    if (context.redirections !== this.#seenRedirections) return this.stop();
    const rate = smoothingRate(host.options().inertia);
    const left = Math.exp(-rate * dt);
    const seconds = (1 - left) / rate;
    const before = cloneState(context.goal);
    this.controls.drag(this.action, this.#vx * seconds, this.#vy * seconds, this.#releasedAt);
    this.#seenRedirections = context.redirections;
    this.#vx *= left;
    this.#vy *= left;
    const blocked = sameState(before, context.goal);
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
