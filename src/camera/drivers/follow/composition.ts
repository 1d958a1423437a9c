import { vec2 } from 'gl-matrix';
import { uprightInside } from '../../../math/rectangles.js';
import type { Vec2 } from '../../../math/types.js';
import { X, Y } from '../../../math/vectors.js';
import type { Context } from '../../stages.js';
import { FollowAxis } from './axis.js';
import { FollowLayout, type FollowOptions } from './layout.js';
import { Confiner } from './confiner.js';
import { InverseZoom } from './inverse-zoom.js';
import { SubjectPath } from './subject-path.js';
import { Zones } from './zones.js';

/**
 * Computes what the follow options, the zones and the limits require of the camera at one instant
 * of the subject's path. `FollowSolver` does the moving.
 */
export class Composition {
  readonly path = new SubjectPath();
  readonly zones = new Zones();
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
    inverseZoom.groupFit = isGroup ? layout.inverseZoomFor(path.extent, this.#pixels, 'both') : 0;
    inverseZoom.safeFit = isGroup ? layout.inverseZoomFor(path.extent, this.#pixels, 'safe') : 0;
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

  /** Gives each axis its distances and its walls, at the present zoom. */
  configureAxes(): void {
    const { layout, confiner, inverseZoom, view, path, isGroup } = this;
    vec2.scale(view, this.#pixels, inverseZoom.position);
    inverseZoom.maxSpeed = Infinity;
    for (const axis of this.axes) {
      axis.extent = path.extent[axis.index];
      layout.configureAxis(axis, view, this.grounded, isGroup);
      if (this.isIdle) layout.configureIdleAxis(axis);
      confiner.enclose(axis);
      confiner.applyOneWay(axis);
      axis.walls.areSolid = isGroup || confiner.isUnion;
      inverseZoom.maxSpeed = Math.min(
        inverseZoom.maxSpeed,
        confiner.maxZoomSpeed(axis, inverseZoom.shown),
      );
    }
  }

  #ownZoom(requested: number): number {
    return this.zones.active?.zoom ?? requested;
  }
}
