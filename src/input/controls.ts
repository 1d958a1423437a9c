import { vec2 } from 'gl-matrix';
import type { Intent } from '../camera/intent.js';
import { zoomPast } from '../camera/limits/overshoot.js';
import { unrolled } from '../camera/navigation/turn-onto.js';
import { zoomAxesOf } from '../camera/spaces/scales.js';
import { clamp, cosOf, HUGE } from '../math/scalar.js';
import type { Vec2, Vec3 } from '../math/types.js';
import type { Motion } from './actions.js';
import type { ControlsHost } from './host.js';

/** The zoom of one wheel notch. Input measures zoom as the logarithm of the zoom factor. */
export const ZOOM_NOTCH = Math.log(1.2);
const DRAG_PIXELS_A_NOTCH = 30;
/** A hand that turns a wheel also moves the mouse by up to this many pixels. */
const WHEEL_SLOP = 4;

/** Fewer pixels past a limit than this are a rounding error. */
const LEAST_OVERSCROLL = 1e-3;

/** Keeps extreme sensitivities from overflowing. */
const clampFinite = (value: number, limit = HUGE): number => clamp(value, -limit, limit) || 0;

/**
 * Turns device input into intents, and applies the sensitivity options. Positions are CSS pixels.
 */
export class Controls {
  #pivot: Vec3 | null = null;
  #grab: Intent['grab'];
  #yawSign = 1;
  #pressedAt: Vec2 = [0, 0];
  /** The number of the present run of zooms about one point, and where a wheel's run began. */
  #run = 0;
  #runAt: Vec2 | null = null;

  constructor(readonly host: ControlsHost) {}

  get isTrackball(): boolean {
    const { options } = this.host.camera().context;
    return 'rotateStyle' in options && options.rotateStyle === 'trackball';
  }

  /**
   * Records what stays fixed through a drag and its fling: the pivot, yaw direction and start
   * point.
   */
  begin(action: Motion, position: Vec2): void {
    const aroundSurface = action === 'rotate' && this.host.options().orbitAround === 'surface';
    this.#pivot = aroundSurface ? this.#surfaceAt(position) : null;
    const { options } = this.host.camera().context;
    const grabs = action === 'pan' && 'panPlane' in options && options.panPlane === 'surface';
    this.#grab = grabs
      ? { pixel: this.#pixelAt(position), point: this.#surfaceAt(position) }
      : undefined;
    // Upside down, the same turn about the up axis moves the world against the pointer.
    const isUpsideDown = cosOf(this.host.camera().context.eased.pitch) < -1e-9;
    this.#yawSign = isUpsideDown && !this.isTrackball ? -1 : 1;
    this.#pressedAt = position;
  }

  /** Starts a new run of zooms, which holds another point than the last. */
  beginRun(position: Vec2 | null = null): void {
    this.#run++;
    this.#runAt = position;
  }

  /**
   * Applies a drag by `dx` and `dy`. `position` is the pointer's position after that movement.
   * `more` is added to a pan's intent.
   */
  drag(action: Motion, dx: number, dy: number, position?: Vec2, more?: Intent): void {
    if (action === 'pan') return this.pan(dx, dy, position, more);
    if (action === 'zoom') {
      return this.zoom((-dy * ZOOM_NOTCH) / DRAG_PIXELS_A_NOTCH, this.#pressedAt);
    }
    const { width, height } = this.host.camera().context.screen;
    const rate = (this.host.bindings().turnPerDrag ?? 1) / this.host.scale();
    const [across, down] = this.#unrolled(dx, dy);
    const yaw = (-360 * across * rate * this.#yawSign) / width;
    const gain = this.host.options().rotateSensitivity;
    const drag = this.#pixelAt([clampFinite(dx * gain), clampFinite(dy * gain)]);
    const pointer = position && this.#pixelAt(position);
    this.#turn(yaw, (180 * down * rate) / height, { about: this.#pivot, drag, pointer });
  }

  pan(dx: number, dy: number, position?: Vec2, more?: Intent): void {
    const gain = this.host.options().panSensitivity / this.host.scale();
    this.#navigate({
      pan: [clampFinite(dx * gain), clampFinite(dy * gain)],
      pointer: position && this.#pixelAt(position),
      grab: position && this.#grab,
      ...more,
    });
  }

  /** Applies the movement of the point between two fingers, which a pinch holds on to. */
  dragTogether(action: Motion, dx: number, dy: number, middle: Vec2): void {
    this.drag(action, dx, dy, middle, { run: this.#run });
  }

  /** Scrolls the view by exactly these pixels, opposite to a drag and without `pan-sensitivity`. */
  scroll(dx: number, dy: number): void {
    this.#navigate({ pan: this.#pixelAt([-dx, -dy]) });
  }

  /** Turns by degrees in the directions that yaw and pitch have on a screen with no roll. */
  rotate(yaw: number, pitch: number): void {
    const [across, down] = this.#unrolled(-yaw, pitch);
    this.#turn(-across, down);
  }

  /** Turns the world clockwise about the point between two fingers; in 3D, as seen from above. */
  twist(degrees: number, position: Vec2): void {
    const { turnsInPlane, holdsSurface } = this.host.bindings();
    const angle = clampFinite(degrees * this.host.options().rotateSensitivity);
    const about = turnsInPlane || holdsSurface ? this.#pixelAt(position) : null;
    const turn: Intent = this.isTrackball
      ? { roll: -angle }
      : { turn: [turnsInPlane ? -angle : angle, 0] };
    this.#navigate({ ...turn, about, pivotsOnGoal: true, run: this.#run });
  }

  /** A pinch holds one point wherever the fingers go, and a wheel only while the pointer stays. */
  zoom(logFactor: number, position: Vec2 | null, isPinching = false): void {
    const { zoomTo, zoomSensitivity } = this.host.options();
    const toCursor = position && zoomTo === 'cursor';
    const about = toCursor ? (this.#surfaceAt(position) ?? this.#pixelAt(position)) : null;
    const zoom = Math.exp(clampFinite(logFactor * zoomSensitivity, 30));
    const hasStayed = position && this.#runAt && vec2.distance(position, this.#runAt) <= WHEEL_SLOP;
    if (!isPinching && !hasStayed) this.beginRun(position);
    this.#navigate({ zoom, about, pivotsOnGoal: isPinching, run: this.#run });
  }

  /** Zooms by exactly `factor` about a position, whatever `zoom-to` and `zoom-sensitivity` say. */
  zoomBy(factor: number, position: Vec2, namedZoom?: number): void {
    const about = this.#surfaceAt(position) ?? this.#pixelAt(position);
    this.#navigate({ zoom: factor, about, namedZoom });
  }

  /** Ends a drag or a pinch, and tells the page if it has ended past a limit. */
  release(velocity: Vec2, pinched: boolean): void {
    const { host } = this;
    const { context } = host.camera();
    const overshoot = host.camera().takeOvershoot();
    const gain = -host.scale() / (Math.abs(host.options().panSensitivity) || 1);
    const distance = context
      .viewOf(context.goal)
      .pixelsOf(overshoot.anchor)
      .map((pixels) => (Math.abs(pixels * gain) < LEAST_OVERSCROLL ? 0 : pixels * gain)) as Vec2;
    const past = zoomPast(overshoot, zoomAxesOf(context.options));
    const factor = Math.abs(past) < 1e-9 ? 1 : Math.exp(past);
    if (distance[0] || distance[1] || factor !== 1)
      host.overscrolled({ distance, velocity, zoom: factor, pinched });
  }

  /** Moves the camera right, up and ahead. Each distance is given as seconds at `fly-speed`. */
  travel(across: number, rise: number, ahead: number): void {
    const speed = this.host.camera().get('flySpeed') as number;
    this.#navigate({
      travel: [clampFinite(across * speed), clampFinite(rise * speed), clampFinite(ahead * speed)],
    });
  }

  reset(): void {
    this.host.camera().reset('user');
  }

  #turn(yaw: number, pitch: number, more?: Intent): void {
    const { host } = this;
    // Turning about the eye moves a magnified picture as many times further.
    const magnification = host.bindings().travels ? host.camera().context.goal.zoom : 1;
    const gain = host.options().rotateSensitivity / magnification;
    this.#navigate({ turn: [clampFinite(yaw * gain), clampFinite(pitch * gain)], ...more });
  }

  /** Turns a movement on screen back by the roll, because a turntable's axes don't roll with it. */
  #unrolled(dx: number, dy: number): Vec2 {
    const { roll } = this.host.camera().context.eased;
    return !roll || this.isTrackball ? [dx, dy] : unrolled([dx, dy], roll);
  }

  #navigate(intent: Intent): void {
    this.host.camera().navigate(intent, 'user');
  }

  #surfaceAt(position: Vec2): Vec3 | null {
    return this.host.bindings().holdsSurface ? this.host.surfaceAt(position) : null;
  }

  #pixelAt([x, y]: Vec2): Vec2 {
    const scale = this.host.scale();
    return [x / scale, y / scale];
  }
}
