import type { CameraController } from '../camera/camera-controller.js';
import type { Rect, Vec2, Vec3 } from '../math/types.js';
import type { Bindings } from '../modes/bindings.js';
import type { InputValues } from '../options/input.js';
import type { Action } from './actions.js';

export type PickType = 'pick' | 'pick-down' | 'pick-move' | 'pick-up';

/** What only `pick-down` and `pick-up` have, respectively. */
export type PickExtras = { action: Action | null } | { canceled: boolean };

/** How far past the limits a drag or a pinch was released. */
export interface Overscroll {
  /** The pixels that the pointer went past the limits. Right and down are positive. */
  distance: Vec2;
  /** The pointer's speed at the release, in pixels a second. */
  velocity: Vec2;
  /**
   * The factor by which a pinch passed a zoom limit: above 1 for zooming in, below 1 for zooming
   * out, and 1 if it passed no limit.
   */
  zoom: number;
  /** Whether two fingers took part. Check it so as not to mistake a pinch for a swipe. */
  pinched: boolean;
}

/** What `Controls` needs from the viewport. Positions are in CSS pixels on the canvas. */
export interface ControlsHost {
  camera(): CameraController;
  bindings(): Bindings;
  options(): InputValues;
  /** Returns the number of CSS pixels per camera pixel. */
  scale(): number;
  /** Returns the world point of the surface drawn at `position`, or null if there is none. */
  surfaceAt(position: Vec2): Vec3 | null;
  prefersReducedMotion(): boolean;
  wake(): void;
  showDragging(isDragging: boolean): void;
  /** Tells the page that a gesture was released past a limit. */
  overscrolled(detail: Overscroll): void;
}

/** What the event handlers need from the viewport, in addition to `ControlsHost`. */
export interface InputHost extends ControlsHost {
  /** The viewport element, which receives the keyboard focus. */
  element: HTMLElement;
  /** Holds the canvas and the slotted children. */
  stage: HTMLElement;
  canvas(): HTMLCanvasElement;
  /** Which of the package's elements a node is, if any. A `pass-through` marker is `content`. */
  roleOf(node: EventTarget): string | undefined;
  locate(event: MouseEvent): Vec2;
  /**
   * Fires a pick event, with `more` in its detail. Returns whether the page took it with
   * `preventDefault()`.
   */
  pick(type: PickType, position: Vec2, event: Event, more?: PickExtras): boolean;
  showZoomBox(box: Rect | null): void;
  showHint(byTouch: boolean): void;
}
