import { vec3 } from 'gl-matrix';
import { uprightInside } from '../../../math/rectangles.js';
import { clamp, RADIANS } from '../../../math/scalar.js';
import type { Size } from '../../../math/types.js';
import { X, Y } from '../../../math/vectors.js';
import type { Context, Reins } from '../../stages.js';
import { REST_PIXELS } from '../../transitions/ease.js';
import { FollowAxis, softnessAfter } from './axis.js';
import { FollowLayout, type FollowOptions } from './layout.js';
import { type Heading, LookAhead } from './look-ahead.js';
import { roomIn } from './room.js';
import { SubjectPath } from './subject-path.js';
import { Zones } from './zones.js';

const SUBSTEP = 1 / 240;
/** A step of over 10 s takes longer substeps, so that its cost stays bounded. */
const MAX_SUBSTEPS = 2400;
/** Halvings of a substep that find when the subject crossed a zone's edge. */
const EDGE_SEARCH = 12;

/** Moves the goal and the pose after the subject, in substeps that end at each sudden change. */
export class Tracker {
  readonly path = new SubjectPath();
  readonly zones = new Zones();
  readonly look = new LookAhead();
  layout: FollowLayout;

  readonly #x = new FollowAxis();
  readonly #y = new FollowAxis();
  readonly #axes = [this.#x, this.#y];
  /** A zone's zoom eases as x does, in 1 / zoom: the quick zoom smoothing would be a jolt. */
  readonly #span = new FollowAxis();
  /** In pixels, an upright rectangle that shows whole at the present rotation. */
  #upright: Size = { width: 0, height: 0 };
  #grounded = true;
  /** Rises from 0 to 1 after a sudden change, so that panic starts softly too. */
  #panicGain = 1;

  constructor(
    readonly context: Context<FollowOptions>,
    readonly reins: Reins,
  ) {
    this.layout = new FollowLayout(context.options);
  }

  /** Puts the request on the subject, as if it had always stood there. */
  centre(): void {
    const { path, zones, look } = this;
    path.restart();
    look.restart(path.now[X]);
    look.vx = look.facing = 0;
    zones.narrow(path);
    zones.active = zones.find(path);
    this.#grounded = path.grounded;
    this.#enterRoom();
    this.#axes.forEach((axis, index) => {
      this.reins.request.anchor[index] = clamp(path.now[index], axis.low, axis.high);
      axis.carry = 0;
      axis.slack = 1;
    });
  }

  /** Runs the step that `path` has just read; true while the camera is moving. */
  advance(redirected: boolean, resumed: boolean): boolean {
    const { path } = this;
    path.seek(0);
    this.zones.narrow(path);
    this.#load();
    this.#axes.forEach((axis, index) => {
      if (redirected || resumed) axis.relax();
      if (resumed) axis.carry = this.reins.remainder.anchor[index];
    });
    if (resumed) this.#startSoftly();
    else this.#notice();
    for (const axis of this.#axes) axis.aim();

    const { duration } = path;
    const substep = duration / clamp(Math.ceil(duration / SUBSTEP - 1e-6), 1, MAX_SUBSTEPS);
    while (path.time < duration) {
      const since = path.time;
      const heading = { vx: path.vx, facing: path.facing };
      this.#seekNextChange(substep);
      this.#substep(path.time - since, heading);
      this.#notice();
    }
    return this.#store();
  }

  /** Takes up the goal and the pose as the rest of the camera has left them. */
  #load(): void {
    const { goal, remainder } = this.reins;
    this.#axes.forEach((axis, index) => {
      axis.goal = goal.anchor[index];
      axis.position = axis.goal + remainder.anchor[index];
      axis.subject = this.path.now[index];
    });
    const span = this.#span;
    span.goal = span.low = span.high = 1 / goal.zoom;
    span.position = span.goal + remainder.zoom;
    span.rate = this.layout.rates[X];
    this.#upright = uprightInside(this.context.view.screen.free, this.context.eased.yaw);
    this.#enterRoom();
    this.#lay();
  }

  /** Hands the goal and the pose back, and says whether either is still moving. */
  #store(): boolean {
    const { goal, request, remainder, steered } = this.reins;
    const { width } = this.context.screen;
    const [x, y] = this.#axes;
    const span = this.#span;
    const goalMoved = goal.anchor[X] !== x.goal || goal.anchor[Y] !== y.goal;
    vec3.copy(request.anchor, vec3.set(goal.anchor, x.goal, y.goal, 0));
    vec3.set(remainder.anchor, x.position - x.goal, y.position - y.goal, 0);
    // The pipeline only snaps once everything is still, and a subject may never be.
    if (steered.zoom) remainder.zoom = span.position - span.goal;
    else if (Math.abs(remainder.zoom) * goal.zoom * width < REST_PIXELS) remainder.zoom = 0;
    if (Math.abs(remainder.yaw) * RADIANS * width < REST_PIXELS) remainder.yaw = 0;

    const unitsLeft = x.wayLeft + y.wayLeft + (steered.zoom ? span.wayLeft * width : 0);
    if (goalMoved || unitsLeft * goal.zoom >= REST_PIXELS) return true;
    vec3.zero(remainder.anchor);
    x.carry = y.carry = 0;
    if (steered.zoom) remainder.zoom = 0;
    steered.zoom = false;
    return false;
  }

  /** Gives each axis its distances at the present zoom. */
  #lay(): void {
    const { width, height } = this.#upright;
    const unitsPerPixel = this.#span.position;
    this.layout.layAcross(this.#x, width * unitsPerPixel, this.look);
    this.layout.layDown(this.#y, height * unitsPerPixel, this.#grounded, this.#panicGain);
  }

  /** Moves along the path by a substep, or less: to a turn, a landing or a zone's edge. */
  #seekNextChange(substep: number): void {
    const { path, zones } = this;
    let before = path.time;
    let after = before + substep * 1.000001 >= path.duration ? path.duration : before + substep;
    if (path.turnTime > before) after = Math.min(after, path.turnTime);
    if (path.landTime > before) after = Math.min(after, path.landTime);
    path.seek(after);
    if (zones.find(path) === zones.active) return;
    for (let round = 0; round < EDGE_SEARCH; round++) {
      path.seek((before + after) / 2);
      if (zones.find(path) === zones.active) before = path.time;
      else after = path.time;
    }
    path.seek(after);
  }

  #substep(dt: number, heading: Heading): void {
    const { now } = this.path;
    const softness = softnessAfter(dt);
    this.look.advance(now[X], heading, this.#upright.width * this.#span.position, softness);
    this.#panicGain = 1 - (1 - this.#panicGain) * softness;
    if (this.reins.steered.zoom) this.#span.advance(0, dt);
    this.#lay();
    this.#x.advance(now[X], dt);
    this.#y.advance(now[Y], dt);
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
    const { path, zones } = this;
    const { goal, steered } = this.reins;
    const span = this.#span;
    zones.active = zones.find(path);
    this.#grounded = path.grounded;
    this.#enterRoom();
    span.low = span.high = 1 / goal.zoom;
    if (span.low !== span.goal) {
      if (!steered.zoom) span.carry = 0;
      steered.zoom = true;
      span.aimSoftly();
    }
    // Only a subject that is already past a panic line would feel the pull set in at once.
    const offset = this.#y.position - this.#y.subject;
    if (offset < this.#y.panicBehind || offset > this.#y.panicAhead) this.#panicGain = 0;
    this.#lay();
    for (const axis of this.#axes) axis.aimSoftly();
  }

  /** Sets the goal's zoom, and how far the zone and the limits let each axis go at that zoom. */
  #enterRoom(): void {
    const { low, high, zoom } = roomIn(this.zones.active, this.context);
    this.reins.goal.zoom = zoom;
    this.#axes.forEach((axis, index) => {
      axis.low = low[index];
      axis.high = high[index];
    });
  }
}
