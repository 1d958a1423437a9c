import { clamp } from '../../../math/scalar.js';
import { DampedValue } from './damped-value.js';
import { TimedOffset } from './timed-offset.js';
import { SoftClamp } from './soft-clamp.js';
import { LookAhead } from './look-ahead.js';
import { HANDOVER_TIME } from './softness.js';
import { SubjectOffset } from './subject-offset.js';
import { ViewEdges } from './view-edges.js';
import { Walls } from './walls.js';

/** The follow state of one axis. `FollowLayout` sets its distances, and `Confiner` its walls. */
export class FollowAxis extends DampedValue {
  /**
   * The position of the subject or of a group's centre, and half of the group's size on this axis.
   */
  subject = 0;
  extent = 0;
  /** How fast `extent` grows per second, smoothed. */
  spreading = 0;
  readonly look = new LookAhead();
  readonly offset = new SubjectOffset();
  readonly walls = new Walls();
  readonly edges = new ViewEdges();

  /** The goal must stay between `subject + behind` and `subject + ahead`. */
  behind = -Infinity;
  ahead = Infinity;
  /** The camera's offsets from the subject at which the subject lies on a panic line. */
  panicBehind = -Infinity;
  panicAhead = Infinity;
  panicRate = 0;
  /** How far the subject may be from the view's centre before it enters the safe margin. */
  safe = Infinity;

  /**
   * How far past a panic line the subject was at a handover. The lines shift by this as it fades.
   */
  readonly #panicGrace = new TimedOffset();
  readonly #margin = new SoftClamp();

  /** `index` is X or Y. */
  constructor(readonly index: number) {
    super();
  }

  override rest(): void {
    super.rest();
    this.#panicGrace.stop();
  }

  /** Cuts to the subject plus `subject-offset`, as far as the safe margin and the walls allow. */
  centreOn(subject: number): void {
    const { offset, behind, ahead, walls } = this;
    this.subject = subject;
    const wanted = clamp(clamp(offset.value, behind, ahead), -this.safe, this.safe);
    this.goal = clamp(subject + wanted, walls.low, walls.high);
    this.rest();
    this.relax();
    this.edges.note(this.position);
  }

  /**
   * Replaces the step that has just run, because the page's `constrain` has chosen another goal. The
   * camera lags toward that from where it was `dt` seconds ago.
   */
  overrule(goal: number, from: number, dt: number): void {
    const gap = (from - goal) * Math.exp(-this.rate * dt);
    this.goal = goal;
    this.rest();
    this.moveTo(goal + gap, -gap * this.rate);
    this.relax();
    this.edges.note(this.position);
  }

  /** Moves the goal as little as the subject, the zone and the limits require. */
  aim(): void {
    const { subject, walls } = this;
    const wanted = clamp(this.goal, subject + this.behind, subject + this.ahead);
    this.goal = clamp(wanted, walls.low, walls.high);
  }

  /**
   * Like `aim`, but smooths the goal's jump. For when distances or walls may have changed abruptly.
   */
  aimSoftly(): void {
    const { goal, handover } = this;
    this.aim();
    if (goal === this.goal) return;
    handover.start(handover.value + goal - this.goal, handover.velocity, HANDOVER_TIME);
  }

  /** Like `aim`, but smooths the goal's jump with a soft start. For a landing or a take-off. */
  land(): void {
    this.softStart += this.goal;
    this.aim();
    this.softStart -= this.goal;
  }

  /**
   * Lets the safe margin and the walls tolerate the current position, so that they cause no jump.
   */
  relax(): void {
    this.#updateMargin().allow(this.position);
    this.walls.allow(this.position);
  }

  override handOver(): void {
    this.aim();
    super.handOver();
    this.relax();
    this.#margin.loosen();
    this.walls.loosen();
    const offset = this.position - this.subject;
    const past = offset - clamp(offset, this.panicBehind, this.panicAhead);
    this.#panicGrace.start(past, 0, HANDOVER_TIME);
  }

  /** Resumes following from a standstill, where a soft start is smooth enough. */
  resume(): void {
    this.handOver();
    this.startSoftly();
  }

  /** Starts a zone's timed blend. An axis that the new zone doesn't affect only does a handover. */
  override blend(seconds: number): void {
    const { goal } = this;
    this.aim();
    if (goal === this.goal && !this.walls.outside(this.position)) return this.handOver();
    super.blend(seconds);
    this.relax();
    this.edges.note(this.position);
  }

  /** Advances by `dt` seconds, in which the subject moves at a constant speed to `to`. `endsZone` says that it has only just left the active zone there. */
  advance(to: number, dt: number, endsZone: boolean): void {
    const { position, walls, edges } = this;
    const lagged = this.#pull(to, dt);
    const cushioned = walls.cushion(position, lagged, dt);
    const clamped = this.#updateMargin().hold(cushioned, dt);
    // Brake before a wall if the subject is already in the safe margin, or if the axis is locked.
    const brakes = !walls.areSolid && (this.#margin.excess > 0 || walls.low === walls.high);
    const next = walls.stop(position, cushioned, clamped, brakes ? dt : Infinity);
    const held = walls.hold(next, dt);
    // Keeping up for that hair's breadth would send the camera into the next zone at full speed.
    this.arrive(lagged, endsZone ? held : edges.hold(held), dt, walls.floor, walls.ceiling);
    if (!endsZone) edges.note(this.position);
    this.#margin.allow(this.position);
    walls.updateExcess(this.position);
  }

  /**
   * Advances the goal, and returns the position to which the lag and the panic lines pull the
   * camera.
   */
  #pull(to: number, dt: number): number {
    const { position, walls } = this;
    const grace = this.#panicGrace;
    const from = this.subject + grace.value;
    let start = this.target;
    this.subject = to;
    this.fade(dt);
    grace.advance(dt);
    this.aim();
    const until = to + grace.value;
    let end = this.target;
    let { rate } = this;

    // Past a panic line a second pull acts. The two add up to one pull toward a weighted goal.
    const middle = position + (start - position) * Math.min((rate * dt) / 2, 1);
    const offset = middle - (from + until) / 2;
    const line = clamp(offset, this.panicBehind, this.panicAhead);
    const lowest = Math.min(walls.low, position);
    const highest = Math.max(walls.high, position);
    // A pull toward the camera's own place would only hold it back on its way into the walls.
    const isWalledOff =
      walls.outside(position) > 0 && clamp(until + line, lowest, highest) === position;
    if (line !== offset && !isWalledOff) {
      // At a wall, the panic pull's goal may be reached long before the grace offset has faded, so
      // fade in the pull's strength too.
      const panicRate = this.panicRate * (grace.value ? this.#margin.stiffness ** 2 : 1);
      rate += panicRate;
      start += ((clamp(from + line, lowest, highest) - start) * panicRate) / rate;
      end += ((clamp(until + line, lowest, highest) - end) * panicRate) / rate;
    }
    return this.lagged(start, end, rate, dt);
  }

  #updateMargin(): SoftClamp {
    const margin = this.#margin;
    margin.low = this.subject - this.safe;
    margin.high = this.subject + this.safe;
    return margin;
  }
}
