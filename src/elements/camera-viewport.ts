import type { AnyCamera } from '../modes/index.js';
import {
  type FitOptions,
  fitOptions,
  type FlyToOptions,
  type ShakeOptions,
  shakeOptions,
  type VisitOptions,
} from '../camera/arguments.js';
import type { Pose2D } from '../camera/spaces/planar.js';
import type { SavedState } from '../camera/saved-state.js';
import type { Pose3D } from '../camera/spaces/spatial.js';
import type { Numbers, Ray, Vec2 } from '../math/types.js';
import { parse } from '../options/kind.js';
import { finite, seconds, vec2 } from '../options/numbers.js';
import { type Refusal, Store } from '../options/store.js';
import type { Changes } from '../options/table.js';
import { viewportOptions } from '../options/viewport.js';
import { text } from '../options/words.js';
import { Director } from './runtime.js';
import type { PickResult, Pose } from './base/events.js';
import { pickNow } from '../render/picking.js';
import type { ViewportProperties } from '../generated/properties.js';
import { RigElement } from './rig-element.js';
import { allRigOptions } from '../modes/camera-set.js';

/** Any part of a 2D or a 3D pose. */
export type PoseArgument = Changes<Pose2D> | Changes<Pose3D>;

/**
 * A WebGL2 canvas with a finished camera. Its methods and `pose` refer to the active camera; its
 * properties, always to its own.
 *
 * @slot - Layers, rigs, zones, markers, and ordinary HTML to show above the canvas.
 * @slot fallback - Shown where there is no WebGL2.
 * @slot hint - Shown when `cooperative` leaves a wheel or a finger to the page.
 * @csspart canvas - The canvas.
 */
export class CameraViewport extends RigElement<typeof viewportOptions> {
  static {
    this.declareOptions({ ...allRigOptions, ...viewportOptions });
  }

  readonly #director = new Director(this);

  constructor() {
    super(new Store(viewportOptions));
  }

  /** The active core camera. Changes made through it wake the loop. */
  get camera(): AnyCamera {
    return this.#ready().camera;
  }

  /** A snapshot of what is on screen. */
  get pose(): Pose {
    return this.camera.pose;
  }

  /** The canvas on screen. It may be replaced, so don't keep it. */
  get canvas(): HTMLCanvasElement {
    return this.#director.stage.canvas;
  }

  /** The context, while the element is in a page. It may be replaced, so don't keep it. */
  get gl(): WebGL2RenderingContext | null {
    this.flush();
    return this.isConnected ? this.#director.painter.context(this.store.values) : null;
  }

  /** Sets goal and pose at once. With no argument, ends the easing. */
  jumpTo(pose?: PoseArgument): void {
    this.camera.jumpTo(pose as object);
  }

  /** Flies to a pose, the short way round. True on arrival, false if something cuts in. */
  flyTo(pose: PoseArgument, options?: FlyToOptions): Promise<boolean> {
    return this.camera.flyTo(pose as object, options);
  }

  /** Frames a rect in 2D, or a box in 3D, keeping the angles. */
  fit(bounds: Numbers | string, options: FitOptions = {}): Promise<boolean> {
    const { padding = 0, duration } = parse('options', fitOptions, options);
    this.#director.presence.recheck();
    return this.camera.fit(bounds, { padding: this.#pixels('padding', padding), duration });
  }

  /** Flies to a pose, holds, and returns to where the camera would be by then. */
  visit(pose: PoseArgument, options?: VisitOptions): Promise<boolean> {
    return this.camera.visit(pose as object, options);
  }

  /** Shakes the picture on top of any other movement. */
  shake(options: ShakeOptions = {}): Promise<boolean> {
    const { strength = 10, ...rest } = parse('options', shakeOptions, options);
    return this.camera.shake({ ...rest, strength: this.#pixels('strength', strength) });
  }

  /** Moves the world by pixels, as a drag does. */
  panBy(dx: number, dy: number): void {
    this.camera.panBy(this.#pixels('dx', dx), this.#pixels('dy', dy));
  }

  /** Zooms in by a factor above 1, keeping the world point now at `at` in its place. */
  zoomBy(factor: number, at?: Numbers | null): void {
    const place = at == null ? null : parse('at', vec2, at);
    this.camera.zoomBy(
      factor,
      place?.map((part) => this.#pixels('at', part)),
    );
  }

  /** Turns by degrees. In 2D the first argument turns `rotation`. */
  rotateBy(yaw: number, pitch?: number): void {
    this.camera.rotateBy(yaw, pitch);
  }

  /** Eases to `home`. */
  reset(): void {
    this.camera.reset();
  }

  /** In follow, centres the subject at once, as after a teleport. */
  jumpToSubject(): void {
    const { camera } = this;
    if (camera.mode === 'follow') camera.jumpToSubject();
  }

  /** The mode and the goal as plain JSON, for `restore`. */
  save(): SavedState<Pose> {
    return this.camera.save();
  }

  /** Switches to a saved state's mode and jumps there. A damaged or newer one throws. */
  restore(state: SavedState): void {
    this.#ready().rigs.active.restore(state);
    this.#ready().loop.request();
  }

  /** The world-space ray through a pixel. */
  rayAt(x: number, y: number, out?: Ray): Ray {
    return this.camera.rayAt(this.#pixels('x', x), this.#pixels('y', y), out);
  }

  /** The pixel at which a world point shows, or `null` behind a perspective camera. */
  project(point: Numbers, out?: Vec2): Vec2 | null {
    const pixel = this.camera.project(point, out);
    for (let axis = 0; pixel && axis < 2; axis++) pixel[axis] *= this.#director.scale;
    return pixel;
  }

  /** The ray and the world point at a pixel, or under a mouse, pointer, drag or touch point. */
  pickAt(x: number | { clientX: number; clientY: number }, y?: number): PickResult {
    const director = this.#ready();
    if (typeof x !== 'object' || !x) return pickNow(director, [finite('x', x), finite('y', y!)]);
    const clientX = finite('clientX', x.clientX);
    return pickNow(
      director,
      director.stage.locate({ clientX, clientY: finite('clientY', x.clientY) }),
    );
  }

  /** Asks for the picture to be drawn again, because the scene has changed. */
  requestFrame(): void {
    this.#director.loop.request();
  }

  /** Runs a whole frame now, `dt` seconds on from the last. */
  renderFrame(dt = 0): void {
    const director = this.#director;
    const time = parse('dt', seconds, dt);
    director.children.stale = true;
    director.presence.measure();
    director.frame(time);
  }

  /** The picture as an image file, PNG by default. */
  toBlob(type?: string): Promise<Blob> {
    const director = this.#director;
    const format = parse('type', text, type ?? 'image/png');
    director.children.stale = true;
    this.#ready();
    return new Promise((resolve, reject) => {
      const fail = (): void => reject(new Error('toBlob: the viewport has no size or no context.'));
      // The browser drops the drawing buffer once it has been shown, so draw it again.
      if (director.paint()) this.canvas.toBlob((blob) => (blob ? resolve(blob) : fail()), format);
      else fail();
    });
  }

  /** @internal */
  protected override applyOptions(changes: Record<string, unknown>, onRefusal: Refusal): void {
    super.applyOptions(changes, onRefusal);
    if ('activeCamera' in changes) this.#director.children.stale = true;
    this.#director.sync();
  }

  /** @internal The goal depends on the size. */
  protected override readOption(name: string): unknown {
    this.#ready();
    return super.readOption(name);
  }

  /** Applies pending writes and the size, so that a call or a read acts on the latest. */
  #ready(): Director {
    this.#director.presence.measure();
    this.#director.sync();
    return this.#director;
  }

  /** CSS pixels as the camera's, which differ under `resolution`. */
  #pixels(name: string, value: number): number {
    return finite(name, value) / this.#director.scale;
  }
}

export interface CameraViewport extends ViewportProperties {}
