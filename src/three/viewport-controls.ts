import { Controls, Vector3 } from 'three';
import { CONTROLLER } from '../camera/keys.js';
import { RUNTIME } from '../elements/base/keys.js';
import type { AnyCamera, CameraViewport } from '../index.js';
import { sameNumbers } from '../math/vectors.js';
import { parse } from '../options/kind.js';
import { seconds } from '../options/numbers.js';
import { show } from '../options/text.js';
import { lensOf, shiftLens, upAxisOf } from './own-lens.js';
import type { ThreeCamera } from './sync-camera.js';

type OrbitCamera = Extract<AnyCamera, { mode: 'orbit' }>;

/** Every 3D camera has the members that are used here. */
const in3D = (camera: AnyCamera): OrbitCamera | null =>
  'poseFrom' in camera ? (camera as OrbitCamera) : null;

/** The events of `ViewportControls`. */
export interface ViewportControlsEventMap {
  /** The user has begun to move the camera. */
  start: object;
  /** The camera has been given a new position, orientation or lens. */
  change: object;
  /** The user's input has ended. The camera may still be easing. */
  end: object;
}

/**
 * Moves your own three.js camera from a `<camera-viewport>`, in place of OrbitControls. Your app keeps
 * its renderer and its loop, and its canvas goes in a `<camera-external-layer>`.
 */
export class ViewportControls extends Controls<ViewportControlsEventMap, ThreeCamera> {
  /** The point that the camera looks at. A change takes effect at the next `update()`. */
  readonly target = new Vector3();

  readonly #viewport: CameraViewport;
  /** What was last written to the camera and the target, to tell the app's own writes by. */
  readonly #written = { position: new Vector3(), target: new Vector3(), lens: [0], all: [0] };
  #hasViewOffset = false;
  /** Whether `start` has fired, and its `end` has not. */
  #hasStarted = false;
  /** The camera whose inputs were last counted, and that count. */
  #countedCamera: AnyCamera | null = null;
  #inputs = 0;

  constructor(camera: ThreeCamera, viewport: CameraViewport) {
    super(camera, viewport);
    this.#viewport = viewport;
    if (!viewport?.[RUNTIME]) {
      throw new TypeError(
        `ViewportControls: viewport: ${show(viewport)} is not a <camera-viewport>.`,
      );
    }
    const lens = lensOf(camera);
    const own = in3D(viewport.camera);
    if (!own)
      throw new TypeError(`ViewportControls: the mode "${viewport.mode}" is not a 3D mode.`);
    const { target } = own.goal;
    const { started, given, view } = own[CONTROLLER].context;
    const projection = 'fov' in camera ? 'perspective' : 'orthographic';
    // Look mode has no such option, and is always in perspective.
    const differs = view.isPerspective !== (projection === 'perspective');
    own.set({
      ...lens,
      ...(differs && { projection }),
      up: upAxisOf(camera),
      position: camera.position,
      target,
    });
    own.jumpTo();
    // The viewport has taken its home already, from a pose that the app never showed.
    if (started && !('home' in given)) own.home = own.goal;

    // The base class assigns `enabled` before this object's own fields exist.
    Object.defineProperty(this, 'enabled', {
      get: () => !viewport[RUNTIME].input.isSuspendedBy(this),
      set: (enabled: boolean) => {
        viewport[RUNTIME].input.suspend(this, !enabled && this.#isConnected);
        this.#noteInput();
      },
    });
    viewport[RUNTIME].frameListeners.add(this.#frame);
    this.#takeInputs();
    this.#write(own);
  }

  /**
   * Applies your changes to `target` and to the camera, and advances the viewport by `dt` seconds.
   * The default is the time since the last update. Returns whether the camera has changed.
   */
  override update(dt?: number | null): boolean {
    const time = dt == null ? null : parse('dt', seconds, dt);
    const own = this.#isConnected && in3D(this.#viewport.camera);
    if (!own) return false;
    const before = this.#written.all;
    this.#read(own);
    this.#viewport[RUNTIME].advance(time);
    this.#noteInput();
    return this.#written.all !== before;
  }

  /** Stops moving the camera. */
  override dispose(): void {
    this.#viewport[RUNTIME].frameListeners.delete(this.#frame);
    this.#viewport[RUNTIME].input.suspend(this, false);
  }

  get #isConnected(): boolean {
    return this.#viewport[RUNTIME].frameListeners.has(this.#frame);
  }

  readonly #frame = (): void => {
    const own = in3D(this.#viewport[RUNTIME].rigs.camera);
    if (!own) return;
    // A frame of the viewport's own may come before `update()`, and must not undo a write.
    this.#read(own);
    this.#noteStart();
    if (this.#write(own)) this.dispatchEvent({ type: 'change' });
    this.#noteInput();
  };

  get #isHeld(): boolean {
    return this.#viewport[RUNTIME].input.devices.isHeld();
  }

  #noteInput(): void {
    this.#noteStart();
    if (!this.#hasStarted || this.#isHeld) return;
    this.#hasStarted = false;
    this.dispatchEvent({ type: 'end' });
  }

  #noteStart(): void {
    // A whole drag or key press may fall between two frames, and then no frame sees it held.
    const hasNewInput = this.#takeInputs();
    if (this.#hasStarted || !(hasNewInput || this.#isHeld)) return;
    this.#hasStarted = true;
    this.dispatchEvent({ type: 'start' });
  }

  /** Returns whether the user has moved the camera since the last call. */
  #takeInputs(): boolean {
    const { camera } = this.#viewport[RUNTIME].rigs;
    const { inputs } = camera[CONTROLLER].context;
    const hasNewInput = camera === this.#countedCamera && inputs !== this.#inputs;
    this.#countedCamera = camera;
    this.#inputs = inputs;
    return hasNewInput;
  }

  /** Gives the viewport what the app has written. A bad value is undone, and throws. */
  #read(own: OrbitCamera): void {
    const { object, target } = this;
    const written = this.#written;
    const isMoved = !object.position.equals(written.position) || !target.equals(written.target);
    const hasNewLens = !sameNumbers(Object.values(lensOf(object)), written.lens);
    if (!isMoved && !hasNewLens) return;
    const { goal, eased, transition } = own[CONTROLLER].context;
    const [yaw, pitch, radius] = [
      goal.yaw - eased.yaw,
      goal.pitch - eased.pitch,
      goal.radius / eased.radius,
    ];
    try {
      if (hasNewLens) own.set(lensOf(object));
      own.jumpTo(isMoved ? { position: object.position, target } : { zoom: object.zoom });
      // An app that moves the target in each frame must not lose what remains of the user's drag.
      if (!isMoved || transition) return;
      if (yaw || pitch) own.rotateBy(yaw, pitch);
      if (radius !== 1) own.zoomBy(1 / radius);
    } finally {
      const { all } = written;
      this.#write(own);
      // The frame that follows reports the change.
      written.all = all;
    }
  }

  /** Gives the app's camera the pose on screen, and returns whether that is a new one. */
  #write(own: OrbitCamera): boolean {
    const { object } = this;
    const written = this.#written;
    const { view } = own[CONTROLLER].context;
    const { pose, quaternion } = own;
    written.position.copy(object.position.fromArray(pose.position));
    written.target.copy(this.target.fromArray(pose.target));
    object.quaternion.fromArray(quaternion);
    const isShifted = view.shiftX !== 0 || view.shiftY !== 0;
    // A view offset of the app's own stays, unless `inset` needs one.
    if (isShifted || this.#hasViewOffset) shiftLens(object, view.shiftX, view.shiftY);
    this.#hasViewOffset = isShifted;
    if ('fov' in object) object.fov = own.get('fov');
    object.zoom = pose.zoom;
    object.updateProjectionMatrix();
    written.lens = Object.values(lensOf(object));
    const all = [
      ...pose.position,
      ...pose.target,
      ...quaternion,
      ...written.lens,
      view.shiftX,
      view.shiftY,
    ];
    if (sameNumbers(all, written.all)) return false;
    written.all = all;
    return true;
  }
}
