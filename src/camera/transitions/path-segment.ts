import { vec3 } from 'gl-matrix';
import { clamp, RADIANS } from '../../math/scalar.js';
import { createVec3 } from '../../math/vectors.js';
import { seaLevelOf } from '../globe/altitude.js';
import type { Context } from '../stages.js';
import { addStates, createState } from '../state.js';
import type { Offset, ReadonlyOffset, ReadonlyState, State } from '../state.js';
import { mixAngles } from '../turning.js';
import { Arc } from './arc.js';
import {
  displacementBetween,
  displace,
  growthBetween,
  lengthOf,
  offsetBetween,
  scaleOffset,
} from './offset.js';
import { mixEvenly } from './straight.js';

/** The fraction of a segment over which its tangent at an end is measured. */
const NUDGE = 1e-5;

const onArc = createVec3();
const anglesOnArc = createState();

/**
 * The part of a path between two stops: a straight line or a zoom-out arc, bent at its ends to join
 * the neighbouring segments smoothly.
 */
export class PathSegment {
  /** The offset along the straight line from `from` to `to`, without any arc or bend. */
  readonly displacement: ReadonlyOffset;
  readonly length: number;
  /** Whether the path turns back on itself at either end of this segment. */
  reverses = false;

  readonly #growth: number;
  readonly #arc: Arc | null;
  /** How much of the arc is mixed in: 0 up to a distance of one view width, rising to 1 at two. */
  readonly #arcShare: number;
  /** The correction to the tangent at each end: the wanted tangent minus the unbent one. */
  readonly #bends: [Offset | null, Offset | null] = [null, null];

  constructor(
    readonly context: Context,
    readonly from: ReadonlyState,
    readonly to: ReadonlyState,
    arcs: boolean,
  ) {
    this.displacement = displacementBetween(from, to, context);
    this.length = lengthOf(this.displacement);
    this.#growth = growthBetween(from, to, context);
    const lastWidth = Math.exp(this.#growth);
    const { anchor, yaw, pitch } = offsetBetween(from, to, context);
    const overGlobe = seaLevelOf(context.options) && (Math.hypot(yaw, pitch) * RADIANS) / 2;
    const distance = vec3.length(anchor) + overGlobe;
    this.#arcShare = arcs ? clamp(distance / Math.max(1, lastWidth) - 1, 0, 1) : 0;
    this.#arc = this.#arcShare ? new Arc(distance, lastWidth) : null;
  }

  /**
   * Bends the segment to pass its start (0) or its end (1) in `direction`. The length of
   * `direction` is the speed there, as a fraction of the unbent speed.
   */
  bend(end: 0 | 1, direction: ReadonlyOffset): void {
    const own = this.#arc ? this.#tangentAt(end) : this.displacement;
    const wanted = scaleOffset(direction, lengthOf(own));
    this.#bends[end] = addStates(wanted, wanted, own, -1);
  }

  at(out: State, share: number): State {
    const [first, last] = this.#bends;
    this.#unbentAt(out, share);
    // Each of these Hermite basis cubics changes the slope at one end, and nothing else at either.
    if (first) displace(out, first, share * (1 - share) ** 2, this.context);
    if (last) displace(out, last, share ** 2 * (share - 1), this.context);
    return out;
  }

  /** Writes the state at `share` of the straight line. A share outside 0 to 1 extrapolates. */
  straightAt(out: State, share: number): State {
    return mixEvenly(out, this.from, this.to, share, this.#growth, this.context);
  }

  #unbentAt(out: State, share: number): State {
    const { context } = this;
    this.straightAt(out, share);
    if (!this.#arc) return out;
    vec3.lerp(onArc, this.from.anchor, this.to.anchor, this.#arc.alongAt(share));
    vec3.lerp(out.anchor, out.anchor, onArc, this.#arcShare);
    if (seaLevelOf(context.options)) {
      mixAngles(anglesOnArc, this.from, this.to, this.#arc.alongAt(share), context.turning);
      mixAngles(out, out, anglesOnArc, this.#arcShare, context.turning);
    }
    const factor = this.#arc.widthAt(share) / Math.exp(this.#growth * share);
    context.space.pullBack(out, factor ** this.#arcShare, context);
    return out;
  }

  #tangentAt(end: 0 | 1): Offset {
    const inward = end ? -NUDGE : NUDGE;
    const inside = this.#unbentAt(createState(), end + inward);
    return scaleOffset(offsetBetween(end ? this.to : this.from, inside, this.context), 1 / inward);
  }
}
