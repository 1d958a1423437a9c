import { clamp } from '../../../math/scalar.js';
import type { Vec3 } from '../../../math/types.js';
import { X, Y } from '../../../math/vectors.js';
import type { Steering } from '../../stages.js';
import type { Composition } from './composition.js';
import { loadPose, storePose } from './pose-exchange.js';
import { areEquivalentZones } from './confiner.js';
import { soften, softnessAfter } from './softness.js';

const SUBSTEP = 1 / 240;
/** A step of over 10 s takes longer substeps, so that its cost stays bounded. */
const MAX_SUBSTEPS = 2400;
/** How many bisections of a substep are used to find when the subject crossed a zone's edge. */
const EDGE_SEARCH = 12;

/** What has happened to the camera since the last step. */
export interface Disruptions {
  /** The page or the user has given the camera a new goal. */
  redirected: boolean;
  /** The subject or the follow options have changed. */
  reconfigured: boolean;
  /** Following starts again after an interruption, such as a flight. */
  resumed: boolean;
  /** A single subject is new, so look-ahead adopts its direction at once instead of as a turn. */
  isNewSubject: boolean;
  /** The part of the screen that `inset` leaves free has changed size. */
  resized: boolean;
  /**
   * One visit has replaced another, so the pipeline's pose is the first visit's and must not be
   * loaded.
   */
  isPoseStale: boolean;
}

/** Moves the goal and the pose after the subject, in substeps that end at each sudden change. */
export class FollowSolver {
  constructor(
    readonly steering: Steering,
    readonly composition: Composition,
  ) {}

  /**
   * Resets all state as if the subject had always stood where it is. Returns the anchor to cut to.
   */
  centre(): Vec3 {
    const { composition } = this;
    const { path, zones, confiner, inverseZoom } = composition;
    path.restart();
    zones.narrow(path.start, path.end);
    zones.activate(path.now);
    composition.grounded = path.grounded;
    composition.measureScreen();
    inverseZoom.forgetGrowth();
    for (const axis of composition.axes) axis.moveTo(path.now[axis.index], 0);
    composition.chooseZoom();
    inverseZoom.goal = 1 / composition.zoom;
    inverseZoom.rest();
    composition.measureBounds();
    confiner.locate(path.now, true);
    for (const axis of composition.axes) {
      axis.spreading = 0;
      axis.look.adopt(path.now[axis.index], 0, 0);
      axis.offset.restart(composition.context.options.subjectOffset[axis.index]);
    }
    composition.configureAxes();
    for (const axis of composition.axes) {
      // Set the walls again, because a cut ignores the range that `one-way` has closed off.
      composition.enclose(axis, false);
      axis.centreOn(composition.followed(axis.index));
    }
    inverseZoom.noteEdges();
    return [composition.axes[X].goal, composition.axes[Y].goal, 0];
  }

  /** Simulates the step that the path has just read. Returns whether the camera is still moving. */
  advance(disruptions: Disruptions): boolean {
    const { path, zones } = this.composition;
    path.seek(0);
    if (!this.composition.isIdle) zones.narrow(path.start, path.end);
    this.#catchUp(disruptions);

    const { duration } = path;
    const substep = duration / clamp(Math.ceil(duration / SUBSTEP - 1e-6), 1, MAX_SUBSTEPS);
    while (path.time < duration) {
      this.#substep(substep);
      this.#handlePathEvents();
    }
    return storePose(this.composition, this.steering);
  }

  /** Applies the changes made between two steps, without a jump in the camera's velocity. */
  #catchUp(disruptions: Disruptions): void {
    const { composition } = this;
    const { path, inverseZoom, axes, dampedValues } = composition;
    const { redirected, resumed, resized } = disruptions;
    const lastInverseZoom = inverseZoom.goal;
    if (resumed) for (const damped of dampedValues) damped.rest();
    const wasMoved = loadPose(composition, this.steering, disruptions.isPoseStale) && redirected;
    if (wasMoved) for (const damped of dampedValues) damped.moveTo(damped.shown, 0);
    const reconfigured = disruptions.reconfigured || resumed || wasMoved;
    if (reconfigured) composition.grounded = path.grounded;
    for (const axis of axes) {
      const { index, look } = axis;
      if (disruptions.isNewSubject)
        look.adopt(path.now[index], path.speed[index], index === X ? path.facing : NaN);
    }

    composition.measureScreen();
    this.#updateZoomAndBounds(reconfigured);
    if (inverseZoom.goal !== lastInverseZoom || reconfigured || redirected) inverseZoom.handOver();
    if (resized) inverseZoom.relax();
    if (reconfigured || resized) inverseZoom.noteEdges();
    composition.configureAxes();
    for (const axis of axes) {
      const { edges, index } = axis;
      const followed = composition.followed(index);
      // In a group that doesn't fit, another member has become the first, or the room has changed.
      const hasShifted = !redirected && Math.abs(followed - axis.subject) * composition.zoom > 1;
      axis.subject = followed;
      // Holding the subject from far outside would be a cut.
      const isFarOut = edges.outside(axis.position) > composition.view[index] / 4;
      if (reconfigured || resized || hasShifted || isFarOut) edges.note(axis.position);
      if (resumed) axis.resume();
      else if (reconfigured || hasShifted) axis.handOver();
      else if (redirected && !axis.walls.haveMoved) axis.aim();
      else axis.aimSoftly();
      if (redirected || resized) axis.relax();
      else if (axis.walls.haveMoved) axis.walls.allow(axis.position);
    }
    this.#handlePathEvents();
  }

  /**
   * Runs a substep of `longest` seconds, or a shorter one up to a turn, a landing or a zone's edge.
   */
  #substep(longest: number): void {
    const { composition } = this;
    const { path, inverseZoom, axes, confiner, layout, view } = composition;
    const since = path.time;
    axes[X].look.report(path.speed[X], path.facing);
    axes[Y].look.report(path.speed[Y], NaN);
    const endsZone = this.#seekNextChange(longest);
    const dt = path.time - since;
    const softness = softnessAfter(dt);
    for (const axis of axes) {
      const { index, look, offset } = axis;
      const spreading = (path.extent[index] - axis.extent) / dt;
      axis.spreading = soften(axis.spreading, spreading, softness, 1e-6 * view[index]);
      look.advance(path.now[index], layout.leadingSide(view), softness);
      offset.advance((since + dt / 2) / path.duration, softness, view[index]);
    }

    if (composition.isGroup) composition.chooseZoom(dt);
    if (1 / composition.zoom !== inverseZoom.goal) this.steering.steered.zoom = true;
    if (this.steering.steered.zoom) inverseZoom.advance(1 / composition.zoom, dt);
    if (composition.isGroup) composition.measureBounds();
    if (confiner.isUnion) confiner.locate(path.now);
    composition.configureAxes();
    for (const axis of axes) axis.advance(composition.followed(axis.index), dt, endsZone);
  }

  /** Moves the path on by a substep or less. Returns whether it has stopped at a zone's edge. */
  #seekNextChange(substep: number): boolean {
    const { path, zones, isIdle } = this.composition;
    let before = path.time;
    const isLast = before + substep * 1.000001 >= path.duration;
    let after = path.nextChange(isLast ? path.duration : before + substep);
    path.seek(after);
    if (isIdle || !zones.changesAt(path.now)) return false;
    for (let round = 0; round < EDGE_SEARCH; round++) {
      path.seek((before + after) / 2);
      if (zones.changesAt(path.now)) after = path.time;
      else before = path.time;
    }
    path.seek(after);
    return true;
  }

  /**
   * Handles a landing or take-off, a change of zone, or a corner of a union, at the path's current
   * time.
   */
  #handlePathEvents(): void {
    const { composition } = this;
    const { path, zones, confiner, axes } = composition;
    if (composition.isIdle) return;
    if (path.grounded !== composition.grounded) {
      composition.grounded = path.grounded;
      composition.configureAxes();
      axes[Y].land();
    }
    if (zones.changesAt(path.now)) this.#changeZone();
    if (!confiner.isUnion || axes.some(({ walls, position }) => walls.isViolatedBy(position)))
      return;
    if (confiner.turn(path.now)) this.#turn();
  }

  #changeZone(): void {
    const { composition } = this;
    const { zones, path, inverseZoom, axes, dampedValues } = composition;
    const from = zones.active;
    zones.activate(path.now);
    if (areEquivalentZones(from, zones.active)) return;
    const seconds = (zones.active ?? from)?.blendTime;
    for (const damped of dampedValues) damped.endBlend();
    this.#updateZoomAndBounds(false);
    // The new zoom may bring the limits near enough for `max-speed` to slow the zoom down.
    composition.configureAxes();
    if (seconds === undefined) inverseZoom.handOver();
    else if (this.steering.steered.zoom) inverseZoom.blend(seconds);
    composition.measureBounds();
    composition.configureAxes();
    for (const axis of axes) {
      if (seconds === undefined) axis.handOver();
      else axis.blend(seconds);
    }
  }

  /**
   * Switches to another piece of a union. An axis that is already in the new piece's range
   * continues directly, and any other starts a handover.
   */
  #turn(): void {
    const { composition } = this;
    composition.confiner.locate(composition.path.now);
    composition.configureAxes();
    for (const axis of composition.axes) {
      if (composition.confiner.connects(axis)) {
        axis.aimSoftly();
        axis.walls.pullInside(axis.position);
      } else axis.handOver();
    }
  }

  /** Recomputes the zoom and the confiner's bounds, after either may have changed abruptly. */
  #updateZoomAndBounds(afresh: boolean): void {
    const { composition } = this;
    const { inverseZoom } = composition;
    composition.chooseZoom();
    if (1 / composition.zoom !== inverseZoom.goal) this.steering.steered.zoom = true;
    inverseZoom.goal = 1 / composition.zoom;
    composition.measureBounds();
    composition.confiner.locate(composition.path.now, afresh);
  }
}
