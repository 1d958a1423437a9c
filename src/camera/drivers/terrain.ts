import { vec3 } from 'gl-matrix';
import { leftAfter, smoothingRate } from '../../math/easing.js';
import type { Vec3 } from '../../math/types.js';
import { along, createVec3 } from '../../math/vectors.js';
import { reachAbove } from '../collision/lift.js';
import type { Raycaster } from '../collision/raycaster.js';
import { globeRadiusOf } from '../globe/altitude.js';
import type { Intent } from '../intent.js';
import { FASTEST } from '../navigation/ground.js';
import { NO_PIVOT } from '../navigation/hold-pivot.js';
import { panAtHeightOf } from '../navigation/terrain-pan.js';
import type { SpatialOptions } from '../spaces/lens.js';
import type { Context, Driver, Navigator, Steering } from '../stages.js';
import { cloneState, type State } from '../state.js';

/** The most rays that a frame's moves may cast. The rest are for the collision stages. */
const MOST_RAYS = 4;
/** The exponential decay rate, per second, at which the target's height follows hills under keys. */
const RIDE_RATE = 6;
/** A change of the ground by less than this share of the radius is a rounding error. */
const SAME_HEIGHT = 1e-6;

export const isOverTerrain = (options: object): boolean =>
  (options as SpatialOptions).panPlane === 'surface' && !globeRadiusOf(options);

/**
 * With `pan-plane="surface"`, keeps the target on the ground. Under a drag or a zoom it slides along
 * the line of sight, which leaves the picture alone. After any other move it rises or sinks.
 */
export class Terrain implements Driver {
  /** The anchor that the last drag or zoom left, which needs no other height. */
  #slidTo: Vec3 | null = null;
  /** The last look for the ground: where, in which scene, and the height found, if any. */
  #ground = { place: '', sceneVersion: NaN, height: NaN };
  /** What waits for the next step, because a frame had used up its rays. */
  #deferred: 'slide' | 'drop' | null = null;
  #grab: { from: Intent['grab']; point: Readonly<Vec3> | null } = { from: undefined, point: null };
  /** The `redirections` count during a pan with no pointer, whose height changes gently. */
  #riding = NaN;

  constructor(
    readonly context: Context<SpatialOptions>,
    readonly steering: Steering,
    readonly raycaster: Raycaster,
  ) {}

  around(navigator: Navigator<SpatialOptions>): Navigator<SpatialOptions> {
    return (request, intent, context, source) => {
      if (!this.#isOn) return navigator(request, intent, context, source);
      const { pan, pointer, zoom, about } = intent;
      const grabbed = pointer && this.#grabbedBy(intent);
      const isHeld = pan && grabbed && panAtHeightOf(grabbed, request, pan, pointer, context);
      const navigation = isHeld ? NO_PIVOT : navigator(request, intent, context, source);
      if (!navigation || navigation.isBlocked) return navigation;
      if (pan && !pointer) this.#riding = context.redirections + 1;
      if (!(pan ? pointer : zoom || about)) return navigation;
      this.#slideToGround(request);
      // The eye only stays level if the target and the radius are damped at one rate.
      return { ...navigation, ledByZoom: !pan, ledByPan: !!pan };
    };
  }

  adjust(state: State, phase: 'goal' | 'shown'): void {
    if (phase !== 'goal' || !this.#isOn) return;
    const { anchor, radius } = cloneState(this.context.limited(state));
    if (this.#slidTo && vec3.exactEquals(anchor, this.#slidTo)) return;
    this.#slidTo = null;
    const height = this.#groundUnder(anchor, radius);
    if (!Number.isNaN(height)) state.anchor[this.#vertical] = height;
  }

  steer(dt: number): null {
    const { context, steering } = this;
    const { goal, eased, request, options, redirections, transition } = context;
    const deferred = this.#deferred;
    this.#deferred = null;
    if (!this.#isOn) return null;
    if (this.#slidTo) {
      if (deferred === 'slide') steering.retarget(this.#slideToGround(cloneState(request)));
      return null;
    }
    const { height } = this.#ground;
    if (deferred || !Object.is(this.#groundUnder(goal.anchor, goal.radius), height))
      steering.retarget(request);
    if (this.#riding !== redirections || transition || !options.panSmoothing || !context.started)
      return null;
    const rate = Math.min(smoothingRate(options.panSmoothing), RIDE_RATE);
    const vertical = this.#vertical;
    steering.residual.anchor[vertical] =
      (eased.anchor[vertical] - goal.anchor[vertical]) * leftAfter(dt, rate);
    return null;
  }

  /** A camera that is not in use has no steps, and so may have used up its rays long ago. */
  resume(picture: 'kept' | 'new'): void {
    const { context, steering } = this;
    if (!this.#isOn || this.#deferred !== 'drop') return;
    this.raycaster.beginFrame();
    if (picture === 'new') steering.cut(context.request.anchor, 'api');
    else steering.retarget(context.request);
  }

  get #isOn(): boolean {
    return isOverTerrain(this.context.options);
  }

  get #vertical(): number {
    return this.context.viewOf(this.context.goal).vertical;
  }

  get #hasRays(): boolean {
    return this.raycaster.raysThisFrame < MOST_RAYS;
  }

  /** Returns the point that a drag has picked. Where nothing was drawn, it asks the collider. */
  #grabbedBy({ grab }: Intent): Readonly<Vec3> | null {
    if (!grab) return null;
    if (grab.point) return grab.point;
    if (grab !== this.#grab.from) {
      const { origin, direction } = this.context.view.rayAt(grab.pixel[0], grab.pixel[1]);
      const distance = this.raycaster.cast(origin, direction, reachAbove(this.context.goal.radius));
      this.#grab = {
        from: grab,
        point: distance && distance < Infinity ? along(origin, direction, distance) : null,
      };
    }
    return this.#grab.point;
  }

  /** Moves a request's target along the line of sight to the ground, if the limits allow that. */
  #slideToGround(request: State): State {
    const { context } = this;
    const allowed = cloneState(context.limited(request));
    this.#slidTo = [...allowed.anchor];
    this.#deferred = this.#hasRays ? null : 'slide';
    if (this.#deferred) return request;
    const { eye, back, isPerspective } = context.viewOf(allowed);
    const [origin, ahead] = [[...eye], vec3.negate(createVec3(), back)] as Vec3[];
    const hit = this.raycaster.cast(origin, ahead, FASTEST * allowed.radius);
    if (!hit || hit === Infinity) return request;

    // In a parallel view the radius may set the scale, so there the eye slides along too.
    const radius = isPerspective
      ? context.limited({ ...allowed, radius: hit }).radius
      : allowed.radius;
    // Ground that is nearer than `min-radius` pushes the eye back.
    const anchor = along(origin, ahead, isPerspective ? Math.min(radius, hit) : hit);
    if (!vec3.exactEquals(context.limited({ ...allowed, anchor }).anchor, anchor)) return request;
    vec3.copy(request.anchor, (this.#slidTo = anchor));
    request.radius = radius;
    return request;
  }

  /** Returns the ground's height under or over a point, or NaN. It casts only when something is new. */
  #groundUnder(point: Readonly<Vec3>, radius: number): number {
    const { sceneVersion } = this.context;
    const vertical = this.#vertical;
    const last = this.#ground;
    const place = `${vertical} ${point.filter((_, axis) => axis !== vertical)}`;
    if (place === last.place && sceneVersion === last.sceneVersion) return last.height;
    if (!this.#hasRays) {
      this.#deferred = 'drop';
      return last.height;
    }
    const reach = reachAbove(radius);
    const down = createVec3();
    down[vertical] = -1;
    const drop = this.raycaster.cast(along(point, down, -reach), down, 2 * reach);
    let height = drop && drop < Infinity ? point[vertical] + (reach - drop) : NaN;
    for (const known of [point[vertical], last.height]) {
      if (Math.abs(height - known) < SAME_HEIGHT * radius) height = known;
    }
    this.#ground = { place, sceneVersion, height };
    return height;
  }
}
