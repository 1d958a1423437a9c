import { vec2 } from 'gl-matrix';
import { distanceTo, type Edges } from '../../../math/edges.js';
import { HUGE } from '../../../math/scalar.js';
import type { Vec2 } from '../../../math/types.js';
import { X, Y } from '../../../math/vectors.js';
import { isSubject, MAX_SUBJECTS, type Subject } from '../../../options/follow.js';

/** The bounding box of the subjects: its centre, and half of its size. */
export interface Spread {
  readonly middle: Vec2;
  readonly extent: Vec2;
  /** The first member's offset from the centre. */
  readonly first: Vec2;
}

const createSpread = (): Spread => ({ middle: [0, 0], extent: [0, 0], first: [0, 0] });

export function copySpread(out: Spread, from: Spread): void {
  vec2.copy(out.middle, from.middle);
  vec2.copy(out.extent, from.extent);
  vec2.copy(out.first, from.first);
}

const isSane = (value: number): boolean => Math.abs(value) <= HUGE;

/** The members that reported valid values in one step, and their positions as x, y, x, y, … */
class Samples {
  readonly members: Subject[] = [];
  readonly positions: number[] = [];
  count = 0;

  add(member: Subject, x: number, y: number): void {
    this.positions[2 * this.count] = x;
    this.positions[2 * this.count + 1] = y;
    this.members[this.count++] = member;
  }

  hasOrderOf(other: Samples): boolean {
    for (let at = 0; at < this.count; at++)
      if (this.members[at] !== other.members[at]) return false;
    return this.count === other.count;
  }

  measure({ middle, extent, first }: Spread): void {
    for (let axis = X; axis <= Y; axis++) {
      let low = Infinity;
      let high = -Infinity;
      for (let at = axis; at < 2 * this.count; at += 2) {
        low = Math.min(low, this.positions[at]);
        high = Math.max(high, this.positions[at]);
      }
      extent[axis] = (high - low) / 2;
      middle[axis] = low + extent[axis];
      first[axis] = this.positions[axis] - middle[axis];
    }
  }

  isAnyInside(edges: Edges): boolean {
    const { positions } = this;
    for (let at = 0; at < 2 * this.count; at += 2) {
      if (!distanceTo(edges, [positions[at], positions[at + 1]])) return true;
    }
    return false;
  }
}

/** Reads one subject or a group in each step, and detects when the members change. */
export class Subjects {
  /** The bounding box of the current members at the start of the step, and at its end. */
  readonly before = createSpread();
  readonly after = createSpread();
  /**
   * The reported speed and facing. NaN if not reported, and for a group of several members, where
   * only the measured movement counts.
   */
  readonly speed: Vec2 = [NaN, NaN];
  facing = NaN;
  grounded = true;
  isGroup = false;
  /** The number of consecutive steps, up to this one, in which the members have changed. */
  changes = 0;
  /** Whether `vy` is read. */
  readsVy = false;

  #samples = new Samples();
  #lastSamples = new Samples();

  /** Reads the members after a step of `dt` seconds. Returns false if none reports valid values. */
  read(subject: Subject | readonly Subject[] | null, dt: number): boolean {
    const { before, after } = this;
    copySpread(before, after);
    const changesSoFar = this.changes;
    this.changes = 0;
    const samples = this.#lastSamples;
    const isGroup = !isSubject(subject);
    samples.count = 0;
    if (!isGroup) this.#sample(subject, samples);
    else if (subject) this.#sampleAll(subject, samples);
    // A single subject keeps its identity through an invalid report. A group's members count as new
    // when they come back.
    if (!samples.count && !isGroup) return false;
    this.#lastSamples = this.#samples;
    this.#samples = samples;
    if (!samples.count) return false;

    samples.measure(after);
    if (samples.count > 1) this.facing = this.speed[X] = this.speed[Y] = NaN;
    const isSame = samples.hasOrderOf(this.#lastSamples) || this.#compareMembers(dt);
    if (!isSame || isGroup !== this.isGroup) this.changes = changesSoFar + 1;
    this.isGroup = isGroup;
    return true;
  }

  /** Whether a group of several has no member in a rectangle, at the end of the step. */
  areAllOutside(edges: Edges): boolean {
    return this.#samples.count > 1 && !this.#samples.isAnyInside(edges);
  }

  #sampleAll(members: readonly Subject[], samples: Samples): void {
    if (members.length > MAX_SUBJECTS) {
      throw new RangeError(
        `subject: the array has ${members.length} members, and may have at most ${MAX_SUBJECTS}.`,
      );
    }
    for (const member of members) if (member) this.#sample(member, samples);
  }

  #sample(member: Subject, samples: Samples): void {
    const { x, y, vx, facing, grounded } = member;
    const vy = this.readsVy ? member.vy : undefined;
    if (!(isSane(x) && isSane(y) && isSane(vx ?? 0) && isSane(vy ?? 0))) return;
    if (Number.isNaN(facing)) return;
    this.grounded = (!samples.count || this.grounded) && !!(grounded ?? true);
    this.facing = Math.sign(facing ?? NaN);
    vec2.set(this.speed, +(vx ?? NaN), +(vy ?? NaN));
    samples.add(member, +x, +y);
  }

  /**
   * Computes `before` for the current members. Returns whether they are the last step's members.
   */
  #compareMembers(dt: number): boolean {
    const [samples, last, earlier] = [this.#samples, this.#lastSamples, new Samples()];
    const known = new Map(last.members.slice(0, last.count).map((member, at) => [member, at]));
    const members = samples.members.slice(0, samples.count);
    members.forEach((member, at) => {
      const was = known.get(member);
      if (was !== undefined)
        return earlier.add(member, last.positions[2 * was], last.positions[2 * was + 1]);
      const [vx, vy] = [member.vx ?? 0, (this.readsVy && member.vy) || 0];
      earlier.add(
        member,
        samples.positions[2 * at] - vx * dt,
        samples.positions[2 * at + 1] - vy * dt,
      );
    });
    earlier.measure(this.before);
    return new Set(members).size === known.size && members.every((member) => known.has(member));
  }
}
