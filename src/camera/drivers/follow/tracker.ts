import { clamp, HUGE, RADIANS } from '../../../math/scalar.js';
import type { Zone } from '../../../math/types.js';
import { FollowAxis, SOFT_RATE } from './axis.js';
import { FollowLayout } from './layout.js';
import { LookAhead } from './look-ahead.js';
import { type Motion, REST_PIXELS } from '../../transitions/ease.js';
import { copyState, createState, X, Y, YAW, ZOOM } from '../../state.js';
import { SubjectPath } from './subject-path.js';
import { Zones } from './zones.js';

const SUBSTEP = 1 / 240;
/** A step of over 10 s takes longer substeps, so that its cost stays bounded. */
const MAX_SUBSTEPS = 2400;
/** Halvings of a substep that find when the subject crossed a zone's edge. */
const EDGE_SEARCH = 12;

const trial = createState();
const shown = new Float64Array(4);

/** Moves the goal and the pose after the subject, in substeps that end at each sudden change. */
export class Tracker {
  readonly path = new SubjectPath();
  readonly zones = new Zones();
  readonly look = new LookAhead();
  readonly #x = new FollowAxis();
  readonly #y = new FollowAxis();
  readonly #axes = [this.#x, this.#y];
  /** A zone's zoom eases as x does, in 1 / zoom: the quick zoom smoothing would be a jolt. */
  readonly #span = new FollowAxis();
  readonly layout = new FollowLayout(this.#x, this.#y, this.look);
  #grounded = true;
  /** When the substep under way began. */
  #since = 0.5;

  constructor(readonly motion: Motion) {}

  /** Puts the goal on the subject, as if it had always stood there. */
  centre(): void {
    const { path, zones, look, motion } = this;
    path.restart();
    look.restart(path);
    look.vx = look.facing = this.layout.shift = 0;
    zones.narrow(path);
    zones.active = zones.find(path);
    this.#grounded = path.grounded;
    this.#findRanges();
    this.#axes.forEach((axis, index) => {
      motion.request[index] = clamp(path.now[index], axis.low, axis.high);
      axis.carry = 0;
      axis.slack = 1;
    });
  }

  /** Runs the step that `path` has just read; true while the camera is moving. */
  advance(redirected: boolean, resumed: boolean): boolean {
    const { path, zones, motion } = this;
    const { goal, request, remainder } = motion;
    const goalX = goal[X];
    const goalY = goal[Y];
    path.time = 0;
    path.seek();
    zones.narrow(path);
    this.#load();
    for (let index = X; index <= Y; index++) {
      const axis = this.#axes[index];
      if (redirected || resumed) axis.relax();
      if (resumed) axis.carry = remainder[index];
    }
    if (resumed) this.#startSoftly();
    else this.#notice();
    this.#x.aim();
    this.#y.aim();

    const { duration } = path;
    const substep = duration / clamp(Math.ceil(duration / SUBSTEP - 1e-6), 1, MAX_SUBSTEPS);
    while (path.time < duration) {
      const since = (this.#since = path.time);
      let until = since + substep * 1.000001 >= duration ? duration : since + substep;
      if (path.turnTime > since) until = Math.min(until, path.turnTime);
      if (path.landTime > since) until = Math.min(until, path.landTime);
      this.look.wantedVx = path.vx;
      this.look.wantedFacing = path.facing;
      path.time = until;
      path.seek();
      if (zones.find(path) !== zones.active) this.#backToEdge();
      this.#substep();
      this.#notice();
    }

    const zooms = motion.steered & (1 << ZOOM);
    if (zooms) remainder[ZOOM] = this.#span.position - this.#span.goal;
    const { width } = motion.view;
    // The pipeline only snaps once everything is still, and a subject may never be.
    if (!zooms && Math.abs(remainder[ZOOM]) * goal[ZOOM] * width < REST_PIXELS) remainder[ZOOM] = 0;
    if (Math.abs(remainder[YAW]) * RADIANS * width < REST_PIXELS) remainder[YAW] = 0;
    let pixels = zooms ? (Math.abs(remainder[ZOOM]) + Math.abs(this.#span.carry)) * width : 0;
    for (let index = X; index <= Y; index++) {
      const axis = this.#axes[index];
      request[index] = goal[index] = axis.goal;
      remainder[index] = axis.position - axis.goal;
      pixels += Math.abs(remainder[index]) + Math.abs(axis.carry);
    }
    if (pixels * goal[ZOOM] >= REST_PIXELS || goal[X] !== goalX || goal[Y] !== goalY) return true;
    remainder[X] = remainder[Y] = this.#x.carry = this.#y.carry = 0;
    if (zooms) remainder[ZOOM] = 0;
    motion.steered &= ~(1 << ZOOM);
    return false;
  }

  /** Takes up the goal and the pose as the rest of the camera has left them. */
  #load(): void {
    const { goal, remainder } = this.motion;
    for (let index = X; index <= Y; index++) {
      const axis = this.#axes[index];
      axis.goal = goal[index];
      axis.position = goal[index] + remainder[index];
      axis.subject = this.path.now[index];
    }
    const span = this.#span;
    span.goal = span.low = span.high = 1 / goal[ZOOM];
    span.position = span.goal + remainder[ZOOM];
    span.rate = this.#x.rate;
    this.#findRanges();
    this.layout.measure(this.motion);
    this.#lay();
  }

  #lay(): void {
    this.layout.span = this.#span.position;
    this.layout.update(this.#grounded);
  }

  #substep(): void {
    const { path, look, layout } = this;
    const h = path.time - this.#since;
    const softness = (look.softness = Math.exp(-SOFT_RATE * h));
    look.advance(path);
    layout.panicGain = 1 - (1 - layout.panicGain) * softness;
    if (this.motion.steered & (1 << ZOOM)) {
      this.#span.h = h;
      this.#span.softness = softness;
      this.#span.advance();
    }
    this.#lay();
    for (let index = X; index <= Y; index++) {
      const axis = this.#axes[index];
      axis.h = h;
      axis.softness = softness;
      axis.nextSubject = path.now[index];
      axis.advance();
    }
  }

  /** Shortens the substep to end just past the edge that the subject crossed in it. */
  #backToEdge(): void {
    const { path, zones } = this;
    let before = this.#since;
    let after = path.time;
    for (let round = 0; round < EDGE_SEARCH; round++) {
      path.time = (before + after) / 2;
      path.seek();
      if (zones.find(path) === zones.active) before = path.time;
      else after = path.time;
    }
    path.time = after;
    path.seek();
  }

  /** Reacts to a landing or to another zone. */
  #notice(): void {
    const { path, zones } = this;
    if (zones.find(path) !== zones.active) return this.#startSoftly();
    if (path.grounded === this.#grounded) return;
    this.#grounded = path.grounded;
    this.#lay();
    this.#y.aimSoftly();
  }

  #startSoftly(): void {
    const { path, zones, motion } = this;
    const span = this.#span;
    zones.active = zones.find(path);
    this.#grounded = path.grounded;
    this.#findRanges();
    span.low = span.high = 1 / motion.goal[ZOOM];
    if (span.low !== span.goal) {
      if (!(motion.steered & (1 << ZOOM))) span.carry = 0;
      motion.steered |= 1 << ZOOM;
      span.aimSoftly();
    }
    // Only a subject that is already past a panic line would feel the pull set in at once.
    const offset = this.#y.position - this.#y.subject;
    if (offset < this.#y.panicBehind || offset > this.#y.panicAhead) this.layout.panicGain = 0;
    this.#lay();
    this.#x.aimSoftly();
    this.#y.aimSoftly();
  }

  /** Sets the goal's zoom, and how far the zone and the limits let each axis go at that zoom. */
  #findRanges(): void {
    const { motion } = this;
    const zone: Zone | null = this.zones.active;
    copyState(trial, motion.request);
    trial[ZOOM] = zone?.zoom ?? trial[ZOOM];
    trial[X] = trial[Y] = -HUGE;
    motion.rules.confine(trial);
    this.#x.low = trial[X];
    this.#y.low = trial[Y];
    trial[X] = trial[Y] = HUGE;
    motion.rules.confine(trial);
    this.#x.high = trial[X];
    this.#y.high = trial[Y];
    motion.goal[ZOOM] = trial[ZOOM];
    if (!zone) return;

    motion.viewOf(trial).bounds(shown);
    const { rect, lock, at } = zone;
    for (let index = X; index <= Y; index++) {
      const axis = this.#axes[index];
      const locked = lock === 'both' || lock === (index === X ? 'x' : 'y');
      if (!locked && !zone.confine) continue;
      const half = rect[index + 2] / 2;
      const centre = locked && at ? at[index] : rect[index] + half;
      const room = locked ? 0 : Math.max(half - shown[index + 2] / 2, 0);
      const { low, high } = axis;
      axis.low = clamp(centre - room, low, high);
      axis.high = clamp(centre + room, low, high);
    }
  }
}
