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

/** What the rules ask of the camera at one instant of the subject's path. It moves nothing. */
export class Composition {
  readonly path = new SubjectPath();
  readonly zones = new Zones();
  readonly confiner: Confiner;
  readonly axes = [new FollowAxis(X), new FollowAxis(Y)];
  readonly inverseZoom = new InverseZoom();
  readonly dampedValues = [...this.axes, this.inverseZoom];
  layout: FollowLayout;

  /** The subject has gone, and the camera only comes to rest. */
  isIdle = false;
  grounded = true;
  /** The zoom to head for. */
  zoom = 1;
  /** In the world, an upright rectangle that shows whole at the present rotation. */
  readonly view: Vec2 = [0, 0];
  /** The same in pixels. */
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

  /** What the zone and the group make of a zoom that is asked for. */
  zoomFor(asked: number): number {
    return Math.min(this.#ownZoom(asked), 1 / this.inverseZoom.wanted);
  }

  measureScreen(): void {
    const { width, height } = uprightInside(this.context.view.screen.free, this.context.eased.yaw);
    vec2.set(this.#pixels, width, height);
  }

  /** Works out the zoom, `dt` seconds along the path from the last time. */
  chooseZoom(dt = 0): void {
    const { inverseZoom, layout, path, isGroup } = this;
    inverseZoom.needed = isGroup ? layout.inverseZoomFor(path.extent, this.#pixels, 'both') : 0;
    inverseZoom.least = isGroup ? layout.inverseZoomFor(path.extent, this.#pixels, 'safe') : 0;
    inverseZoom.noteGrowth(dt);
    inverseZoom.rateOfX = layout.rates[X];
    this.zoom = this.confiner.allowedZoom(this.zoomFor(this.context.request.zoom));
  }

  /** A group's zoom is never at rest for long, so its room must also hold the view as it is. */
  measureBounds(): void {
    this.confiner.measure(
      this.isGroup ? Math.min(this.zoom, 1 / this.inverseZoom.position) : this.zoom,
    );
  }

  /** Gives each axis its distances and its walls, at the present zoom. */
  lay(): void {
    const { layout, confiner, inverseZoom, view, path, isGroup } = this;
    vec2.scale(view, this.#pixels, inverseZoom.position);
    inverseZoom.maxSpeed = Infinity;
    for (const axis of this.axes) {
      axis.extent = path.extent[axis.index];
      layout.lay(axis, view, this.grounded, isGroup);
      if (this.isIdle) layout.layIdle(axis);
      confiner.enclose(axis);
      confiner.closeBehind(axis);
      axis.walls.areSolid = isGroup || confiner.isUnion;
      inverseZoom.maxSpeed = Math.min(
        inverseZoom.maxSpeed,
        confiner.mostZoomSpeed(axis, inverseZoom.shown),
      );
    }
  }

  #ownZoom(asked: number): number {
    return this.zones.active?.zoom ?? asked;
  }
}
