import { vec3 } from 'gl-matrix';
import { leftAfter } from '../../math/easing.js';
import type { Vec3 } from '../../math/types.js';
import { createVec3 } from '../../math/vectors.js';
import type { Body } from '../collision/sweep.js';
import type { Source } from '../host.js';
import type { Intent } from '../intent.js';
import type { State } from '../state.js';
import { REST_PIXELS } from '../transitions/damping.js';
import { POINT, Slide } from './slide.js';

// These are in eye heights, so that a walk feels the same in any unit.
/** Just over a third, so that a step of exactly a third counts as one. */
const HIGHEST_STEP = 1 / 3 + 1e-6;
/** The eye gets no nearer the ground than this while it eases up stairs. */
const LOWEST_EYE = 0.5;
const DEEPEST_GROUND = 1e4;
/** A second squared: 9.8 metres, for an eye at 1.7. */
const GRAVITY = 9.8 / 1.7;

/** The decay a second of what is left of a step up. */
const CLIMB_RATE = 12;

/** With `eye-height`, gives the sliding eye legs: it keeps to the ground, climbs and falls. */
export class Walk extends Slide {
  /** The height of the ground, where the eye was when that was asked, and in which scene. */
  #ground = NaN;
  readonly #asked = createVec3();
  #scene = NaN;
  #fallSpeed = 0;
  /** Whether input has moved the goal since code last did. */
  #isWalking = false;

  /** A fall from where code has put the eye is not the user's doing. */
  override get source(): Source {
    return this.#isWalking ? 'user' : 'api';
  }

  protected override get body(): Body {
    const { eyeHeight } = this.context.options;
    if (!eyeHeight) return POINT;
    const { eased, view } = this.context;
    const height = eased.anchor[view.vertical];
    const knee = this.#feetUnder(height, eyeHeight) + HIGHEST_STEP * eyeHeight;
    return { points: [this.#up(0), this.#up(knee - height)], upright: this.#up(1) };
  }

  override restrain(request: State, intent: Intent): void {
    const { options, transition, eased, goal, view } = this.context;
    if (!options.eyeHeight) return super.restrain(request, intent);
    const start = (transition ? eased : goal).anchor;
    const { vertical } = view;
    request.anchor[vertical] = start[vertical];
    if (vec3.exactEquals(request.anchor, start)) return;
    if (transition || !this.isLeading) this.#ground = NaN;
    super.restrain(request, intent);
    this.left[vertical] = request.anchor[vertical] = start[vertical];
    this.#isWalking = true;
  }

  override steer(dt: number): boolean {
    const owes = super.steer(dt);
    const { options, transition, view } = this.context;
    if (!options.eyeHeight) return owes;
    if (transition || !this.isLeading) {
      // A pose set by code goes where it is told, and only then finds its feet.
      this.#isWalking = false;
      this.#ground = NaN;
      this.#fallSpeed = 0;
      const pixelsLeft = vec3.length(this.steering.residual.anchor) / view.unitsPerPixel;
      if (transition || pixelsLeft >= REST_PIXELS) return true;
      vec3.zero(this.steering.residual.anchor);
      return this.#stand(dt, options.eyeHeight, this.context.goal.anchor[view.vertical]);
    }
    return this.#stand(dt, options.eyeHeight, this.context.eased.anchor[view.vertical]) || owes;
  }

  /** Takes the eye from a height toward its place above the ground. True until it is there. */
  #stand(dt: number, eyeHeight: number, from: number): boolean {
    const { context, raycaster } = this;
    const { goal, request, residual } = this.steering;
    const { vertical, unitsPerPixel } = context.view;
    const eye = vec3.add(createVec3(), goal.anchor, residual.anchor) as Vec3;
    eye[vertical] = from;
    const isKnown = this.#scene === raycaster.scene && vec3.exactEquals(eye, this.#asked);
    if (!isKnown || Number.isNaN(this.#ground)) {
      this.#findGround(eye, eyeHeight);
      goal.anchor[vertical] = this.#placeAbove(eye, eyeHeight);
      context.confine(goal);
      vec3.copy(request.anchor, vec3.copy(this.left, goal.anchor));
    }

    const place = goal.anchor[vertical];
    const height = context.started ? this.#heightAfter(dt, from, place, eyeHeight) : place;
    const isThere = Math.abs(height - place) / unitsPerPixel < REST_PIXELS && height <= place;
    residual.anchor[vertical] = isThere ? 0 : height - place;
    vec3.add(this.#asked, goal.anchor, residual.anchor);
    this.#scene = raycaster.scene;
    return !isThere;
  }

  /** Stops short of what the sweep's two rays have passed over or under, such as a table top. */
  #findGround(eye: Vec3, eyeHeight: number): void {
    const { eased, view } = this.context;
    const height = eye[view.vertical];
    const drop = this.raycaster.cast(eye, this.#up(-1), DEEPEST_GROUND * eyeHeight);
    const ground = drop === Infinity ? 0 : height - drop;
    const step = ground - this.#feetUnder(height, eyeHeight);
    const way = vec3.subtract(createVec3(), eye, eased.anchor) as Vec3;
    const length = this.#isWalking ? vec3.length(way) : 0;
    const isBarred =
      length > 0 &&
      ((drop > 0 && drop < Infinity && step > HIGHEST_STEP * eyeHeight) ||
        this.#meetsWall(vec3.normalize(way, way) as Vec3, length));
    if (!isBarred) {
      this.#ground = ground;
      return;
    }
    vec3.copy(this.steering.goal.anchor, vec3.copy(eye, eased.anchor));
    vec3.zero(this.steering.residual.anchor);
    this.#ground = this.#feetUnder(height, eyeHeight);
  }

  /** The way was clear at the height that the eye had when input came, which may have changed. */
  #meetsWall(direction: Vec3, length: number): boolean {
    const distance = this.raycaster.cast(this.context.eased.anchor, direction, length);
    return distance > 0 && distance < Infinity;
  }

  /** The height for the eye, which ducks under a ceiling sooner than rise into it. */
  #placeAbove(eye: Vec3, eyeHeight: number): number {
    const { raycaster } = this;
    const height = eye[this.context.view.vertical];
    const place = this.#ground + eyeHeight;
    if (place <= height + 1e-9 * eyeHeight) return place;
    const headroom =
      raycaster.cast(eye, this.#up(1), place - height + raycaster.clearance) || Infinity;
    return Math.min(place, height + Math.max(headroom - raycaster.clearance, 0));
  }

  #heightAfter(dt: number, from: number, place: number, eyeHeight: number): number {
    if (from <= place) {
      this.#fallSpeed = 0;
      const lowest = this.#isWalking ? this.#ground + LOWEST_EYE * eyeHeight : from;
      const eased = place + (from - place) * leftAfter(dt, CLIMB_RATE);
      return Math.min(Math.max(eased, lowest), place);
    }
    const gain = GRAVITY * eyeHeight * dt;
    const height = from - (this.#fallSpeed + gain / 2) * dt;
    this.#fallSpeed = height > place ? this.#fallSpeed + gain : 0;
    return Math.max(height, place);
  }

  /** On the ground while the eye eases up from it, and below the eye in a fall. */
  #feetUnder(height: number, eyeHeight: number): number {
    return this.#ground > height - eyeHeight ? this.#ground : height - eyeHeight;
  }

  #up(length: number): Vec3 {
    const up = createVec3();
    up[this.context.view.vertical] = length;
    return up;
  }
}
