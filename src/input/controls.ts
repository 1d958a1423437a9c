import { is3D } from '../modes/index.js';
import { type Pin, pinAt, pinOf, pivot } from '../camera/pin.js';
import { PITCH, YAW } from '../camera/state.js';
import { travel, turn } from '../camera/steering.js';
import { clamp, HUGE, RADIANS } from '../math/scalar.js';
import type { Vec2, Vec3 } from '../math/types.js';
import type { Action } from './bindings.js';
import type { ControlsHost } from './host.js';

/** Zoom is counted in the logarithm of its factor; this is one notch of a wheel. */
export const ZOOM_NOTCH = Math.log(1.2);
const DRAG_PIXELS_A_NOTCH = 30;
/** A fly camera turns the whole world, so the orbit's rate would be dizzying. */
const FLY_CALM = 1 / 3;

/** Keeps extreme sensitivities from overflowing. */
const tame = (value: number, limit = HUGE): number => clamp(value, -limit, limit) || 0;

/** The one way from input to the camera. Applies the sensitivities; places are CSS pixels. */
export class Controls {
  #pivot: Vec3 | null = null;
  #yawSign = 1;
  #pressedAt: Vec2 = [0, 0];

  constructor(readonly host: ControlsHost) {}

  /** Notes what stays fixed through a drag and the fling after it. */
  begin(action: Action, place: Vec2): void {
    const camera = this.host.camera();
    const orbits = action === 'rotate' && camera.mode === 'orbit';
    const aroundSurface = orbits && this.host.options().orbitAround === 'surface';
    this.#pivot = aroundSurface ? this.host.surfaceAt(place) : null;
    // Upside down, the same turn moves the world against the pointer.
    this.#yawSign = Math.cos(camera.pipeline.motion.eased[PITCH] * RADIANS) < -1e-9 ? -1 : 1;
    this.#pressedAt = place;
  }

  drag(action: Action, dx: number, dy: number): void {
    if (action === 'pan') return this.pan(dx, dy);
    if (action === 'zoom') {
      return this.zoom((-dy * ZOOM_NOTCH) / DRAG_PIXELS_A_NOTCH, this.#pressedAt);
    }
    const camera = this.host.camera();
    const { width, height } = camera.pipeline.view;
    const rate = (camera.mode === 'fly' ? FLY_CALM : 1) / this.host.scale();
    const yaw = (-360 * dx * rate * this.#yawSign) / width;
    this.rotate(yaw, (180 * dy * rate) / height, this.#pivot);
  }

  pan(dx: number, dy: number): void {
    const gain = this.host.options().panSensitivity / this.host.scale();
    this.host.camera().panBy(tame(dx * gain), tame(dy * gain));
    this.#claim();
  }

  rotate(yaw: number, pitch: number, about: Vec3 | null = null): void {
    const camera = this.host.camera();
    const gain = this.host.options().rotateSensitivity;
    if (is3D(camera)) turn(camera, tame(yaw * gain), tame(pitch * gain), about);
    else camera.rotateBy(tame(yaw * gain));
    this.#claim();
  }

  /** Turns a 2D world clockwise about the point between two fingers. */
  twist(degrees: number, place: Vec2): void {
    const { pipeline } = this.host.camera();
    const request = pipeline.base();
    request[YAW] -= tame(degrees * this.host.options().rotateSensitivity);
    pivot(pipeline, request, this.#pinAt(place), true);
    this.#claim();
  }

  zoom(logFactor: number, place: Vec2 | null, pinching = false): void {
    const camera = this.host.camera();
    const { zoomTo, zoomSensitivity } = this.host.options();
    let pin: Pin | null = null;
    if (place && zoomTo === 'cursor') {
      const surface = camera.mode === 'orbit' && this.host.surfaceAt(place);
      pin = surface ? pinOf(camera.pipeline.motion, surface) : this.#pinAt(place);
    }
    camera.zoomAbout(Math.exp(tame(logFactor * zoomSensitivity, 30)), pin, pinching);
    this.#claim();
  }

  /** Flies for so many seconds at `fly-speed`: to the right, up, and ahead. */
  move(across: number, rise: number, ahead: number): void {
    const camera = this.host.camera();
    if (camera.mode !== 'fly') return;
    const speed = camera.store.values.flySpeed;
    travel(camera, tame(across * speed), tame(rise * speed), tame(ahead * speed));
    this.#claim();
  }

  reset(): void {
    this.host.camera().reset();
    this.#claim();
  }

  #pinAt([x, y]: Vec2): Pin {
    const scale = this.host.scale();
    return pinAt(this.host.camera().pipeline.view, x / scale, y / scale);
  }

  #claim(): void {
    this.host.camera().pipeline.source = 'user';
  }
}
