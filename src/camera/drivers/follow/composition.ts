import { vec2 } from 'gl-matrix';
import { distanceTo, edgesOf } from '../../../math/edges.js';
import { uprightInside } from '../../../math/rectangles.js';
import { clamp, TINY } from '../../../math/scalar.js';
import type { Vec2 } from '../../../math/types.js';
import { X, Y } from '../../../math/vectors.js';
import { isNamedZoom } from '../../spaces/named-zoom.js';
import type { Context } from '../../stages.js';
import { FollowAxis } from './axis.js';
import { FollowLayout, type FollowOptions } from './layout.js';
import { Confiner } from './confiner.js';
import { InverseZoom } from './inverse-zoom.js';
import { SubjectPath } from './subject-path.js';
import { Zones } from './zones.js';

/** How far inside the view's edge a zone leaves a single subject that has walked out of it. */
const EDGE_PIXELS = 0.5;
/**
 * Computes what the follow options, the zones and the limits require of the camera at one instant
 * of the subject's path. `FollowSolver` does the moving.
 */
export class Composition {
  readonly path = new SubjectPath();
  readonly zones = new Zones(this.path.subjects);
  readonly confiner: Confiner;
  readonly axes = [new FollowAxis(X), new FollowAxis(Y)];
  readonly inverseZoom = new InverseZoom();
  readonly dampedValues = [...this.axes, this.inverseZoom];
  layout: FollowLayout;

  /** Whether the subject has been removed, so that the camera is only coming to rest. */
  isIdle = false;
  grounded = true;
  /** The goal's zoom. */
  zoom = 1;
  /** The world size of an axis-aligned rectangle that is fully visible at the current rotation. */
  readonly view: Vec2 = [0, 0];
  /** The size of `view` in pixels. */
  readonly #pixels: Vec2 = [0, 0];
  readonly #extent: Vec2 = [0, 0];

  constructor(readonly context: Context<FollowOptions>) {
    this.layout = new FollowLayout(context.options);
    this.confiner = new Confiner(context, this.zones);
  }

  get isGroup(): boolean {
    return this.path.subjects.isGroup && !this.isIdle;
  }

  /** Whether a group has the camera zoomed out. */
  get isWidened(): boolean {
    return this.zoomFor(this.context.request.zoom) < this.#ownZoom(this.context.request.zoom);
  }

  /** Returns the zoom that results when the active zone and the group override a requested zoom. */
  zoomFor(requested: number): number {
    return Math.min(this.#ownZoom(requested), 1 / this.inverseZoom.groupGoal);
  }

  measureScreen(): void {
    const { width, height } = uprightInside(this.context.view.screen.free, this.context.eased.yaw);
    vec2.set(this.#pixels, width, height);
  }

  /** Recomputes `zoom`. `dt` is the seconds of the subject's path since the last call. */
  chooseZoom(dt = 0): void {
    const { inverseZoom, layout, path, isGroup } = this;
    inverseZoom.groupFit = inverseZoom.safeFit = inverseZoom.tightFit = 0;
    inverseZoom.widest = isGroup ? 1 / this.confiner.allowedZoom(TINY) : Infinity;
    if (isGroup) {
      const pixels = this.#pixels;
      const { extent } = path;
      inverseZoom.tightFit = 2 * Math.max(extent[X] / pixels[X], extent[Y] / pixels[Y]);
      inverseZoom.safeFit = layout.inverseZoomFor(this.#extentFromCamera(), pixels, 'safe');
      inverseZoom.groupFit = layout.inverseZoomFor(extent, pixels, 'both');
    }
    inverseZoom.noteGrowth(dt);
    inverseZoom.rateOfX = layout.rates[X];
    this.zoom = this.confiner.allowedZoom(this.zoomFor(this.context.request.zoom));
  }

  /**
   * Updates the confiner for the goal's zoom. A group's zoom rarely settles, so for a group the
   * current zoom is used if it shows more.
   */
  measureBounds(): void {
    this.confiner.measure(
      this.isGroup ? Math.min(this.zoom, 1 / this.inverseZoom.position) : this.zoom,
    );
  }

  /**
   * The coordinate that an axis follows. That is the subject's or the group's centre, unless the
   * widest view has no room for the group. Then it is as near to the centre as still shows the first
   * member.
   */
  followed(index: number): number {
    const { now, extent, first } = this.path;
    const half = this.#widestHalf(index);
    const lack = extent[index] - half;
    if (lack <= 0) return now[index];
    const reach = Math.max(half - lack, this.layout.safeReach(2 * half));
    return now[index] + clamp(0, first[index] - reach, first[index] + reach);
  }

  /** Gives each axis its distances and its walls, at the present zoom. */
  configureAxes(): void {
    const { layout, confiner, inverseZoom, view, path, isGroup } = this;
    vec2.scale(view, this.#pixels, inverseZoom.position);
    inverseZoom.maxSpeed = Infinity;
    for (const axis of this.axes) {
      axis.extent = path.extent[axis.index];
      layout.configureAxis(axis, view, this.grounded, isGroup);
      if (this.isIdle) layout.configureIdleAxis(axis);
      this.enclose(axis, true);
      axis.walls.areSolid = isGroup || confiner.isUnion;
      inverseZoom.maxSpeed = Math.min(
        inverseZoom.maxSpeed,
        confiner.maxZoomSpeed(axis, inverseZoom.shown),
      );
    }
  }

  /** Sets an axis's walls, which give way to what has to stay in view. */
  enclose(axis: FollowAxis, obeysOneWay: boolean): void {
    const { confiner, isGroup } = this;
    const { index, extent } = axis;
    confiner.enclose(axis);
    // A lock and `one-way` win over a single subject, and a group wins over them.
    if (obeysOneWay && isGroup) confiner.applyOneWay(axis);
    if (this.isIdle || (!isGroup && this.#mayHideSubject(index))) axis.edges.turnOff();
    else {
      const followed = this.followed(index);
      const half = isGroup ? this.#widestHalf(index) : this.#pixels[index] / this.zoom / 2;
      const margin = isGroup ? half - this.layout.safeReach(2 * half) : EDGE_PIXELS / this.zoom;
      confiner.giveWay(axis, followed, Math.max(half - extent, 0), margin);
      const reach = Math.max(this.view[index] / 2 - extent, 0);
      confiner.setEdges(axis, followed, reach, this.inverseZoom.position);
    }
    if (obeysOneWay && !isGroup) confiner.applyOneWay(axis);
  }

  /** A lock may, and so may a union whose corner `max-speed` keeps the camera from reaching. */
  #mayHideSubject(index: number): boolean {
    const { confiner, axes, zones, path } = this;
    const isSlowed =
      confiner.isBehind(path.now) && axes.some(({ maxSpeed }) => maxSpeed < Infinity);
    return (
      confiner.locks(index) || (isSlowed && !distanceTo(edgesOf(zones.active!.rect), path.now))
    );
  }

  /** Half of the view along an axis, at the goal's zoom or the present one, whichever shows more. */
  #widestHalf(index: number): number {
    return (this.#pixels[index] * Math.max(1 / this.zoom, this.inverseZoom.position)) / 2;
  }

  /** A group's extent, plus the distance by which `one-way` holds the camera ahead of its centre. */
  #extentFromCamera(): Vec2 {
    const { now, extent } = this.path;
    for (const { index, shown } of this.axes) {
      const lead = Math.max(this.confiner.oneWayAlong(index) * (shown - now[index]), 0);
      // A zone pulls the camera as far as the view allows, so zooming out for that would never end.
      const isPulled = this.zones.active?.confine || this.confiner.locks(index);
      // Rounding keeps the zoom and the lead from pushing each other on by rounding errors.
      this.#extent[index] = extent[index] + (isPulled ? 0 : Math.fround(lead));
    }
    return this.#extent;
  }

  #ownZoom(requested: number): number {
    // A group has to compare its own zoom with the number that a name stands for.
    const own = isNamedZoom(requested) ? this.confiner.allowedZoom(requested) : requested;
    return this.zones.active?.zoom ?? own;
  }
}
