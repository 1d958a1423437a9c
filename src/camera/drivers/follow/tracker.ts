import { vec3 } from 'gl-matrix';
import { clamp, RADIANS } from '../../../math/scalar.js';
import { X, Y } from '../../../math/vectors.js';
import type { Context, Reins } from '../../stages.js';
import { REST_PIXELS } from '../../transitions/ease.js';
import type { Framing } from './framing.js';
import { areOneRoom } from './room.js';
import { soften, softnessAfter } from './softness.js';

const SUBSTEP = 1 / 240;
/** A step of over 10 s takes longer substeps, so that its cost stays bounded. */
const MAX_SUBSTEPS = 2400;
/** Halvings of a substep that find when the subject crossed a zone's edge. */
const EDGE_SEARCH = 12;

/** What has happened to the camera since the last step. */
export interface News {
  /** The page or the user has given it another goal. */
  redirected: boolean;
  /** The subject or the rules are others. */
  upset: boolean;
  /** Following had stopped, as for a flight. */
  resumed: boolean;
  /** A lone subject is new, so that its heading is no turn from the last one. */
  fresh: boolean;
  /** The free part of the screen has another size. */
  resized: boolean;
  /** One visit has replaced another, so the pose is the first one's and not that of following. */
  hidden: boolean;
}

/** Moves the goal and the pose after the subject, in substeps that end at each sudden change. */
export class Tracker {
  constructor(
    readonly context: Context,
    readonly reins: Reins,
    readonly framing: Framing,
  ) {}

  /** Puts the request on the subject, as if it had always stood there. */
  centre(offset: readonly number[]): void {
    const { framing } = this;
    const { path, zones, room, span } = framing;
    path.restart();
    zones.narrow(path.start, path.end);
    zones.activate(path.now);
    framing.grounded = path.grounded;
    framing.measureScreen();
    span.forgetGrowth();
    framing.chooseZoom();
    span.goal = 1 / framing.zoom;
    span.rest();
    framing.measureRoom();
    room.locate(path.now, true);
    for (const axis of framing.axes) {
      axis.spreading = 0;
      axis.look.adopt(path.now[axis.index], 0, 0);
      axis.offset.restart(offset[axis.index]);
    }
    framing.lay();
    for (const axis of framing.axes) {
      room.enclose(axis);
      axis.centreOn(path.now[axis.index]);
      this.reins.request.anchor[axis.index] = axis.goal;
    }
  }

  /** Runs the step that the path has just read; true while the camera is moving. */
  advance(news: News): boolean {
    const { path, zones } = this.framing;
    path.seek(0);
    if (!this.framing.isIdle) zones.narrow(path.start, path.end);
    this.#catchUp(news);

    const { duration } = path;
    const substep = duration / clamp(Math.ceil(duration / SUBSTEP - 1e-6), 1, MAX_SUBSTEPS);
    while (path.time < duration) {
      this.#substep(substep);
      this.#notice();
    }
    return this.#store();
  }

  /** Takes in what has changed between two steps, with no change of speed. */
  #catchUp(news: News): void {
    const { framing } = this;
    const { path, span, axes, chasers } = framing;
    const { redirected, resumed, resized } = news;
    const lastSpan = span.goal;
    if (resumed) for (const chaser of chasers) chaser.rest();
    const wasMoved = this.#load(news.hidden) && redirected;
    if (wasMoved) for (const chaser of chasers) chaser.moveTo(chaser.shown, 0);
    const upset = news.upset || resumed || wasMoved;
    if (upset) framing.grounded = path.grounded;
    for (const axis of axes) {
      const { index, look } = axis;
      axis.subject = path.now[index];
      if (news.fresh) look.adopt(axis.subject, path.speed[index], index === X ? path.facing : NaN);
    }

    framing.measureScreen();
    this.#survey(upset);
    if (span.goal !== lastSpan || upset || redirected) span.handOver();
    if (resized) span.relax();
    framing.lay();
    for (const axis of axes) {
      if (resumed) axis.resume();
      else if (upset) axis.handOver();
      else if (redirected && !axis.walls.haveMoved) axis.aim();
      else axis.aimSoftly();
      if (redirected || resized) axis.relax();
      else if (axis.walls.haveMoved) axis.walls.allow(axis.position);
    }
    this.#notice();
  }

  /** Takes up the pose as the rest of the camera has left it, and says whether that moved it. */
  #load(hidden: boolean): boolean {
    const { goal, remainder, steered } = this.reins;
    const { axes, span } = this.framing;
    if (!steered.zoom) span.rest();
    if (!steered.zoom || !hidden) span.load(1 / goal.zoom, remainder.zoom);
    if (hidden) return false;
    let distance = 0;
    for (const axis of axes) {
      const { shown } = axis;
      axis.load(goal.anchor[axis.index], remainder.anchor[axis.index]);
      distance += Math.abs(axis.shown - shown);
    }
    return distance * goal.zoom >= REST_PIXELS;
  }

  /** Hands the goal and the pose back, and says whether either is still moving. */
  #store(): boolean {
    const { goal, request, remainder, steered } = this.reins;
    const { width } = this.context.screen;
    const { framing } = this;
    const { span, axes, zoom } = framing;
    const [x, y] = axes;
    // The pipeline only snaps once everything is still, and a subject may never be. Nor is the
    // goal, for as long as the last trace of a zoom changes the lengths that are percentages.
    if (steered.zoom && span.wayLeft * (width / 2) * zoom < REST_PIXELS) {
      span.rest();
      steered.zoom = false;
      remainder.zoom = 0;
      framing.measureRoom();
      framing.room.locate(framing.path.now);
      framing.lay();
      for (const axis of axes) axis.aim();
    }
    if (steered.zoom) remainder.zoom = span.shown - span.goal;
    else if (Math.abs(remainder.zoom) * zoom * width < REST_PIXELS) remainder.zoom = 0;
    if (Math.abs(remainder.yaw) * RADIANS * width < REST_PIXELS) remainder.yaw = 0;

    const goalMoved = goal.anchor[X] !== x.goal || goal.anchor[Y] !== y.goal || goal.zoom !== zoom;
    const moving = goalMoved || steered.zoom || (x.wayLeft + y.wayLeft) * zoom >= REST_PIXELS;
    if (!moving) for (const axis of axes) axis.rest();
    goal.zoom = zoom;
    vec3.copy(request.anchor, vec3.set(goal.anchor, x.goal, y.goal, 0));
    vec3.set(remainder.anchor, x.shown - x.goal, y.shown - y.goal, 0);
    return moving;
  }

  /** Follows the subject for that long, or less: up to a turn, a landing or a zone's edge. */
  #substep(longest: number): void {
    const { framing } = this;
    const { path, span, axes, room, layout, view } = framing;
    const since = path.time;
    axes[X].look.report(path.speed[X], path.facing);
    axes[Y].look.report(path.speed[Y], NaN);
    this.#seekNextChange(longest);
    const dt = path.time - since;
    const softness = softnessAfter(dt);
    for (const axis of axes) {
      const { index, look, offset } = axis;
      const spreading = (path.extent[index] - axis.extent) / dt;
      axis.spreading = soften(axis.spreading, spreading, softness, 1e-6 * view[index]);
      look.advance(path.now[index], layout.leadingSide(view), softness);
      offset.advance((since + dt / 2) / path.duration, softness, view[index]);
    }

    if (framing.isGroup) framing.chooseZoom(dt);
    if (1 / framing.zoom !== span.goal) this.reins.steered.zoom = true;
    if (this.reins.steered.zoom) span.advance(1 / framing.zoom, dt);
    if (framing.isGroup) framing.measureRoom();
    if (room.isUnion) room.locate(path.now);
    framing.lay();
    for (const axis of axes) axis.advance(path.now[axis.index], dt);
  }

  #seekNextChange(substep: number): void {
    const { path, zones, isIdle } = this.framing;
    let before = path.time;
    const isLast = before + substep * 1.000001 >= path.duration;
    let after = path.nextChange(isLast ? path.duration : before + substep);
    path.seek(after);
    if (isIdle || !zones.changesAt(path.now)) return;
    for (let round = 0; round < EDGE_SEARCH; round++) {
      path.seek((before + after) / 2);
      if (zones.changesAt(path.now)) after = path.time;
      else before = path.time;
    }
    path.seek(after);
  }

  /** Reacts to a landing, to another zone, or to a corner of a union. */
  #notice(): void {
    const { framing } = this;
    const { path, zones, room, axes } = framing;
    if (framing.isIdle) return;
    if (path.grounded !== framing.grounded) {
      framing.grounded = path.grounded;
      framing.lay();
      axes[Y].land();
    }
    if (zones.changesAt(path.now)) this.#changeZone();
    if (!room.isUnion || axes.some(({ walls, position }) => walls.waitFor(position))) return;
    if (room.turn(path.now)) this.#turn();
  }

  #changeZone(): void {
    const { framing } = this;
    const { zones, path, span, axes, chasers } = framing;
    const from = zones.active;
    zones.activate(path.now);
    if (areOneRoom(from, zones.active)) return;
    const seconds = (zones.active ?? from)?.blendTime;
    for (const chaser of chasers) chaser.endBlend();
    this.#survey(false);
    if (seconds === undefined) span.handOver();
    else if (this.reins.steered.zoom) span.blend(seconds);
    framing.measureRoom();
    framing.lay();
    for (const axis of axes) {
      if (seconds === undefined) axis.handOver();
      else axis.blend(seconds);
    }
  }

  /** Carries on in another piece of a union: at once where the two connect, and else by easing. */
  #turn(): void {
    const { framing } = this;
    framing.room.locate(framing.path.now);
    framing.lay();
    for (const axis of framing.axes) {
      if (framing.room.connects(axis)) {
        axis.aimSoftly();
        axis.walls.drawIn(axis.position);
      } else axis.handOver();
    }
  }

  /** Works out the zoom and the room, after either may have changed at once. */
  #survey(afresh: boolean): void {
    const { framing } = this;
    const { span } = framing;
    framing.chooseZoom();
    if (1 / framing.zoom !== span.goal) this.reins.steered.zoom = true;
    span.goal = 1 / framing.zoom;
    framing.measureRoom();
    framing.room.locate(framing.path.now, afresh);
  }
}
