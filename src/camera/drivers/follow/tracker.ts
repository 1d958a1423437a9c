import { clamp } from '../../../math/scalar.js';
import { X, Y } from '../../../math/vectors.js';
import type { Reins } from '../../stages.js';
import type { Framing } from './framing.js';
import { loadPose, storePose } from './pose-exchange.js';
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
    readonly reins: Reins,
    readonly framing: Framing,
  ) {}

  /** Puts the request on the subject, as if it had always stood there. */
  centre(): void {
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
      axis.offset.restart(framing.context.options.subjectOffset[axis.index]);
    }
    framing.lay();
    for (const axis of framing.axes) {
      // Anew, without the way that `one-way` has closed.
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
    return storePose(this.framing, this.reins);
  }

  /** Takes in what has changed between two steps, with no change of speed. */
  #catchUp(news: News): void {
    const { framing } = this;
    const { path, span, axes, chasers } = framing;
    const { redirected, resumed, resized } = news;
    const lastSpan = span.goal;
    if (resumed) for (const chaser of chasers) chaser.rest();
    const wasMoved = loadPose(framing, this.reins, news.hidden) && redirected;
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
