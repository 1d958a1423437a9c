import { vec2, vec3 } from 'gl-matrix';
import { leftAfter, smoothingRate } from '../../math/easing.js';
import { uprightInside } from '../../math/rectangles.js';
import { lerp } from '../../math/scalar.js';
import type { Vec2, Vec3 } from '../../math/types.js';
import { createVec3, X, Y } from '../../math/vectors.js';
import type { camera2dOptions } from '../../options/camera-2d.js';
import type { Values } from '../../options/table.js';
import type { Intent } from '../intent.js';
import { zoomPast } from '../limits/overshoot.js';
import { includes, zoomAlong } from '../spaces/scales.js';
import type { Context, Effect, Navigator, Steering } from '../stages.js';
import type { ReadonlyState, State } from '../state.js';
import { REST_PIXELS } from '../transitions/damping.js';
import { RubberBand } from './rubber-band.js';

/** The most by which the picture passes a limit, as a share of the view, and as a logarithm of zoom. */
const MOST_SHIFT = 0.3;
const MOST_ZOOM = Math.log(1.5);

/** With `overscroll="bounce"`, shows a gesture's overshoot against resistance, and springs back. */
export class Bounce implements Effect {
  isBusy = false;

  /** The bands of the world's x and y, which are the limits' axes, and that of the zoom. */
  readonly #shifts = [new RubberBand(), new RubberBand()];
  readonly #zoom = new RubberBand();
  readonly #bands = [...this.#shifts, this.#zoom];
  /** The world point about which the zoom stretches. */
  readonly #pivot: Vec2 = [0, 0];
  #isHeld = false;
  #cuts = 0;

  constructor(
    readonly context: Context<Values<typeof camera2dOptions>>,
    readonly steering: Steering,
  ) {}

  /** Wraps a navigator so that a gesture that turns back first gives up its overshoot. */
  around(navigator: Navigator): Navigator {
    return (request, intent, context, source) => {
      if (!this.#isOn || source !== 'user') return navigator(request, intent, context, source);
      this.#notePress();
      const start: Vec3 = [...request.anchor];
      const resumed = this.#isHeld ? this.#resume(request, intent) : intent;
      const navigation = navigator(request, resumed, context, source);
      if (intent.during) this.#kick(start, request, intent.during);
      // The pipeline takes a zoom at its limit for no change.
      context.host.wake();
      return navigation;
    };
  }

  advance(dt: number): boolean {
    this.isBusy = false;
    if (!this.#isOn) return false;
    this.#notePress();
    const { options, overshoot, screen } = this.context;
    const panRate = smoothingRate(options.panSmoothing);
    if (!this.#isHeld) {
      for (const band of this.#bands) band.spring(dt, panRate);
      return (this.isBusy = this.#bands.some((band) => band.isSpringing));
    }
    // The bands are damped as the pose is, so that the picture doesn't change speed at the limit.
    const reach = this.#reachAt(this.context.goal);
    const zoomLeft = leftAfter(dt, smoothingRate(options.zoomSmoothing));
    const gaps = [
      ...this.#shifts.map((band, axis) =>
        band.hold(overshoot.anchor[axis] / reach[axis], leftAfter(dt, panRate)),
      ),
      this.#zoom.hold(this.#zoomPast / MOST_ZOOM, zoomLeft),
    ];
    return (this.isBusy = Math.max(...gaps) * screen.width > REST_PIXELS);
  }

  apply(state: State): void {
    const { cuts } = this.context;
    if (cuts !== this.#cuts || !this.#isOn) for (const band of this.#bands) band.drop();
    this.#cuts = cuts;
    if (!this.#bands.some(({ value }) => value)) return;
    const factor = Math.exp(this.#zoom.value * MOST_ZOOM);
    const { zoomAxes } = this.context.options;
    for (const axis of [X, Y]) {
      if (factor === 1 || !includes(zoomAxes, axis)) continue;
      state.anchor[axis] = lerp(this.#pivot[axis], state.anchor[axis], 1 / factor);
    }
    zoomAlong(state, factor, zoomAxes);
    const reach = this.#reachAt(state);
    for (const axis of [X, Y]) state.anchor[axis] += this.#shifts[axis].value * reach[axis];
  }

  get #isOn(): boolean {
    return this.context.options.overscroll === 'bounce';
  }

  get #zoomPast(): number {
    return zoomPast(this.context.overshoot, this.context.options.zoomAxes);
  }

  set #zoomPast(amount: number) {
    const { overshoot } = this.steering;
    const { zoomAxes } = this.context.options;
    const [x, y] = [X, Y].map((axis) => (includes(zoomAxes, axis) ? amount : 0));
    overshoot.zoom = x;
    overshoot.stretch = y - x;
  }

  /** The world units by which the view may pass the limits, along x and y. */
  #reachAt({ yaw, zoom, stretch }: ReadonlyState): Vec2 {
    const { width, height } = uprightInside(this.context.screen.free, yaw);
    return [(MOST_SHIFT * width) / zoom, (MOST_SHIFT * height) / (zoom * stretch)];
  }

  /** Lets the bands go at a release. A new press takes them as they are, as its own overshoot. */
  #notePress(): void {
    const isHeld = this.context.host.isPressed();
    if (isHeld === this.#isHeld) return;
    this.#isHeld = isHeld;
    if (!isHeld) return this.#bands.forEach((band) => band.release());
    const { overshoot } = this.steering;
    const reach = this.#reachAt(this.context.goal);
    for (const axis of [X, Y]) overshoot.anchor[axis] = this.#shifts[axis].pull * reach[axis];
    this.#zoomPast = this.#zoom.pull * MOST_ZOOM;
  }

  /** Moves the overshoot so far into the request or the intent. The pipeline records what is left. */
  #resume(request: State, intent: Intent): Intent {
    const { overshoot } = this.steering;
    if (intent.pan) {
      vec3.add(request.anchor, request.anchor, overshoot.anchor);
      vec3.zero(overshoot.anchor);
    }
    const resumed = { ...intent, slip: overshoot.anchor };
    if (!intent.zoom) return resumed;
    if (!this.#zoomPast) {
      const [x, y] = intent.about ?? this.context.screen.centre;
      vec2.add(this.#pivot, this.context.viewOf(request).pointAt(x, y, 0)!, overshoot.anchor);
    }
    resumed.zoom = intent.zoom * Math.exp(this.#zoomPast);
    this.#zoomPast = 0;
    return resumed;
  }

  /** Hands the speed of a fling's move from `start` to the band of each limit that it hits. */
  #kick(start: Vec3, request: ReadonlyState, [from, to]: Readonly<Vec2>): void {
    const refused = vec3.subtract(
      createVec3(),
      request.anchor,
      this.context.limited(request).anchor,
    );
    const reach = this.#reachAt(request);
    for (const axis of [X, Y]) {
      const speed = (request.anchor[axis] - start[axis]) / (to - from);
      if (refused[axis] * speed > 0)
        this.#shifts[axis].kick(speed / reach[axis], to - refused[axis] / speed);
    }
  }
}
