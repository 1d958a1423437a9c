import type { CSSResultGroup } from '@lit/reactive-element';
import {
  type FitOptions,
  type FlyToOptions,
  readFit,
  readReveal,
  readShape,
  type RevealOptions,
  type ShakeOptions,
  shakeOptions,
  type VisitOptions,
} from '../camera/arguments.js';
import type { CameraController } from '../camera/camera-controller.js';
import type { Piece } from '../camera/framing/piece.js';
import { CONTROLLER } from '../camera/keys.js';
import type { PoseSource } from '../camera/pose-source.js';
import type { RotateByOptions } from '../camera/rotate-by.js';
import type { SavedState } from '../camera/saved-state.js';
import type { ViewportProperties } from '../generated/properties.js';
import type { Pose, Pose2D, Pose3D } from '../math/poses.js';
import type { Numbers, Ray, Vec2 } from '../math/types.js';
import { cameraSetOptions } from '../options/modes.js';
import type { AnyCamera } from '../modes/any-camera.js';
import { parse, refuse } from '../options/kind.js';
import { finite, seconds, vec2 } from '../options/numbers.js';
import type { Changes } from '../options/table.js';
import { viewportOptions } from '../options/viewport.js';
import { pickNow, type PickResult } from '../render/picking.js';
import { type BlobOptions, readBlobOptions, takeSnapshot } from '../render/snapshot.js';
import { OPTIONS, ROLE, RUNTIME } from './base/keys.js';
import { declareOptions, OptionElement } from './base/option-element.js';
import { CameraHolder } from './camera-holder.js';
import { styles } from './camera-viewport.styles.js';
import { Runtime } from './runtime.js';
import { elementsIn, type FitTarget, readElements } from './targets.js';

/** Any part of a 2D or a 3D pose. */
export type PoseArgument = Changes<Pose2D> | Changes<Pose3D>;

/**
 * A ready-made camera for WebGL2, Canvas 2D, HTML or another renderer. Its methods and `pose` work
 * on the active camera, which may be a `<camera-rig>`. Its options always belong to the viewport's
 * own camera.
 *
 * @slot - Layers, rigs, zones, markers, and ordinary HTML to show above the canvas.
 * @slot fallback - Shown when the browser has no WebGL2.
 * @slot hint - Shown when `cooperative` lets the wheel or one finger scroll the page.
 * @csspart canvas - The canvas.
 * @csspart zoom-box - The box that `box-zoom-drag` draws.
 */
export class CameraViewport extends OptionElement<CameraHolder<typeof viewportOptions>> {
  static override styles: CSSResultGroup = styles;

  static {
    declareOptions(this, { ...cameraSetOptions, ...viewportOptions });
  }

  /** @internal */
  readonly [ROLE] = 'viewport';

  /** @internal */
  readonly [RUNTIME]: Runtime = new Runtime(this);

  constructor() {
    const holder = new CameraHolder(viewportOptions);
    super(holder);
    // Reading an option may return the goal, which depends on the size, so measure that first.
    holder.prepare = () => this.#sync();
    this[OPTIONS].onChange = (changes, differs) => {
      if (differs) this[RUNTIME].invalidate();
      if ('activeCamera' in changes) this[RUNTIME].children.stale = true;
      this[RUNTIME].sync();
    };
  }

  /** The active camera, as an object of the core API. Changes made through it request a frame. */
  get camera(): AnyCamera {
    return this.#sync().rigs.active.requireCamera();
  }

  /** A copy of the pose that is on screen now. */
  get pose(): Required<Pose2D> | Required<Pose3D> {
    return this.camera.pose;
  }

  /** The canvas on screen. The viewport may replace it, so don't keep a reference. */
  get canvas(): HTMLCanvasElement {
    return this[RUNTIME].shell.canvas;
  }

  /**
   * The WebGL2 context, or `null` unless the element is in a page and WebGL has been imported. The
   * viewport may replace it, so don't keep a reference.
   */
  get gl(): WebGL2RenderingContext | null {
    this[RUNTIME].sync();
    return this.isConnected ? (this[RUNTIME].picture.webgl?.context() ?? null) : null;
  }

  /** The pixel under the pointer, or `null` while the pointer is not over the viewport. */
  get pointerPosition(): Vec2 | null {
    return this[RUNTIME].input.devices.hover.position;
  }

  /**
   * Moves the camera to a pose at once, with no animation. With no argument, it finishes the
   * present movement at once.
   */
  jumpTo(pose?: PoseArgument): void {
    this.camera.jumpTo(pose as object);
  }

  /**
   * Flies to a pose, or through a list of poses, and turns the short way round. The promise gives
   * true on arrival, or false if the flight was interrupted.
   */
  flyTo(pose: PoseArgument | readonly PoseArgument[], options?: FlyToOptions): Promise<boolean> {
    return this.camera.flyTo(pose as object, options);
  }

  /**
   * Returns a pose on the smooth path through `poses`. `share` is 0 at the start of the path, and 1
   * at its end. The camera doesn't move.
   */
  poseAlong(poses: readonly PoseArgument[], share: number): Pose {
    return this.camera.poseAlong(poses as object[], share);
  }

  /**
   * In 3D, returns the pose that shows what another camera shows, for `flyTo` or `jumpTo`. The pose
   * keeps the present radius, and expresses the other camera's field of view as `zoom`.
   */
  poseFrom(source: PoseSource): Required<Pose3D> {
    const { camera } = this;
    if ('poseFrom' in camera) return camera.poseFrom(source);
    return refuse(TypeError, `poseFrom needs a 3D mode, and the mode is "${camera.mode}".`);
  }

  /**
   * Centres a rect, a box, a sphere or a list of points, and zooms until it fills the view. It also
   * takes a marker, an element in an HTML layer, or a list of them.
   */
  fit(target: FitTarget, options: FitOptions = {}): Promise<boolean> {
    const [controller, pieces] = this.#locate(target);
    return controller.fit(
      pieces,
      ...readFit(options, controller.space, this[RUNTIME].layout.scale),
    );
  }

  /**
   * Makes the smallest move that brings a target into view, and none if it shows already. It takes
   * the same targets as `fit`, and zooms out only if the target is too large for the view.
   */
  reveal(target: FitTarget, options: RevealOptions = {}): Promise<boolean> {
    const [controller, pieces] = this.#locate(target);
    return controller.reveal(pieces, ...readReveal(options, this[RUNTIME].layout.scale));
  }

  /**
   * Flies to a pose, waits there, and flies back, as in a cut-scene. A camera that follows a
   * subject returns to where the subject is by then.
   */
  visit(pose: PoseArgument, options?: VisitOptions): Promise<boolean> {
    return this.camera.visit(pose as object, options);
  }

  /**
   * Shakes the picture on top of any other movement. Where shakes overlap, the strongest applies.
   */
  shake(options: ShakeOptions = {}): Promise<boolean> {
    const { strength = 10, ...rest } = parse('options', shakeOptions, options);
    return this.camera.shake({ ...rest, strength: this.#pixels('strength', strength) });
  }

  /** Pans as a drag of `dx`, `dy` pixels would. */
  panBy(dx: number, dy: number): void {
    this.camera.panBy(this.#pixels('dx', dx), this.#pixels('dy', dy));
  }

  /**
   * Zooms in by a factor above 1, or out by one below 1. The world point at the pixel `at` stays in
   * its place.
   */
  zoomBy(factor: number, at?: Numbers | null): void {
    const place = at == null ? null : parse('at', vec2, at);
    this.camera.zoomBy(
      factor,
      place?.map((part) => this.#pixels('at', part)),
    );
  }

  /**
   * Turns the camera by these angles, in degrees. In 2D the first argument is added to `rotation`.
   */
  rotateBy(yaw: number, pitch?: number, options?: RotateByOptions): void {
    this.camera.rotateBy(yaw, pitch, options);
  }

  /**
   * Moves the camera right, up and forward, by world units. It obeys `collider` and `eye-height`.
   */
  moveBy(right: number, up?: number, forward?: number): void {
    this.camera.moveBy(right, up, forward);
  }

  /** Moves the camera smoothly back to its `home` pose. */
  reset(): void {
    this.camera.reset();
  }

  /** In the follow and chase modes, centres the subject at once, as after a teleport. */
  jumpToSubject(): void {
    const { camera } = this;
    if ('jumpToSubject' in camera) camera.jumpToSubject();
  }

  /**
   * Returns the mode and the goal as plain JSON, for `restore`. Inside a zone, it saves the
   * camera's own zoom and not the zone's.
   */
  save(): SavedState<Pose> {
    return this.camera.save();
  }

  /**
   * Switches to a saved state's mode and jumps to that state. A damaged state or one from a newer
   * version throws, and nothing moves.
   */
  restore(state: SavedState): void {
    this.#ready().rigs.active.restore(state);
    this.#ready().loop.request();
  }

  /** Returns the ray from the camera through a pixel, in world coordinates. */
  rayAt(x: number, y: number, out?: Ray): Ray {
    return this.#shownCamera.rayAt(this.#pixels('x', x), this.#pixels('y', y), out);
  }

  /**
   * Converts a world point to the pixel at which it shows. Returns `null` for a point behind a
   * perspective camera.
   */
  project(point: Numbers, out?: Vec2): Vec2 | null {
    const pixel = this.#shownCamera.project(point, out);
    for (let axis = 0; pixel && axis < 2; axis++) pixel[axis] *= this[RUNTIME].layout.scale;
    return pixel;
  }

  /**
   * Returns the ray and the world point at the pixel `x`, `y`. Also takes a mouse, pointer or drag
   * event, or a touch point, in place of the two numbers.
   */
  pickAt(x: number | { clientX: number; clientY: number }, y?: number): PickResult {
    const runtime = this.#ready();
    if (typeof x !== 'object' || !x)
      return pickNow(runtime.picture, [finite('x', x), finite('y', y!)]);
    const clientX = finite('clientX', x.clientX);
    return pickNow(
      runtime.picture,
      runtime.shell.locate({ clientX, clientY: finite('clientY', x.clientY) }),
    );
  }

  /**
   * Requests a redraw of this viewport, and of every viewport that shares its layers. Call it after
   * you change the scene.
   */
  requestFrame(): void {
    const runtime = this[RUNTIME];
    runtime.sync(false);
    runtime.rigs.active.requireCamera();
    runtime.scene.noteChange();
  }

  /** Runs a whole frame now, advancing time by `dt` seconds. */
  renderFrame(dt = 0): void {
    const time = parse('dt', seconds, dt);
    this[RUNTIME].children.lookNow();
    this.#ready().frame(time);
  }

  /**
   * Resolves to the picture as an image file, PNG by default. Markers and HTML layers are left out.
   */
  toBlob(options?: string | BlobOptions): Promise<Blob> {
    const read = readBlobOptions(options);
    this[RUNTIME].children.lookNow();
    return takeSnapshot(this.#ready().picture, read);
  }

  /**
   * Measures the size and applies pending option writes, so that calls and reads are up to date.
   */
  #sync(measuresContent = true): Runtime {
    this[RUNTIME].size.measure();
    this[RUNTIME].sync(measuresContent);
    return this[RUNTIME];
  }

  /** Returns the active camera's controller, and where a target lies in its world. */
  #locate(target: FitTarget): [CameraController, Piece[]] {
    const runtime = this[RUNTIME];
    runtime.visibility.recheck();
    const controller: CameraController = this.camera[CONTROLLER];
    const elements = elementsIn(target);
    if (!elements) return [controller, [readShape(target, controller.space)]];
    return [controller, readElements(elements, this, controller.context, runtime.layout.scale)];
  }

  /** Like `#sync`, but throws if the active mode has not been imported. */
  #ready(): Runtime {
    const runtime = this.#sync();
    runtime.rigs.active.requireCamera();
    return runtime;
  }

  /**
   * The active camera, for queries about the picture on screen. It skips measuring changed HTML
   * content, which forces a layout and has not yet affected that picture.
   */
  get #shownCamera(): AnyCamera {
    return this.#sync(false).rigs.active.requireCamera();
  }

  /**
   * Validates a length in CSS pixels, and converts it to the camera's pixels, which differ under
   * `resolution`.
   */
  #pixels(name: string, value: number): number {
    return finite(name, value) / this[RUNTIME].layout.scale;
  }
}

export interface CameraViewport extends ViewportProperties {}
