import type { CameraController } from '../camera/camera-controller.js';
import type { Vec2, Vec3 } from '../math/types.js';
import type { Bindings } from '../modes/bindings.js';
import type { InputValues } from '../options/input.js';

export type PickType = 'pick' | 'pick-down' | 'pick-move' | 'pick-up';

/** What `Controls` needs from the viewport. Positions are in CSS pixels on the canvas. */
export interface ControlsHost {
  camera(): Pick<CameraController, 'navigate' | 'reset' | 'get' | 'context'>;
  bindings(): Bindings;
  options(): InputValues;
  /** Returns the number of CSS pixels per camera pixel. */
  scale(): number;
  /** Returns the world point of the surface drawn at `position`, or null if there is none. */
  surfaceAt(position: Vec2): Vec3 | null;
  prefersReducedMotion(): boolean;
  wake(): void;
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
  /** Fires a pick event, and says whether the page took it with `preventDefault()`. */
  pick(type: PickType, position: Vec2, event: Event, canceled?: boolean): boolean;
  showHint(byTouch: boolean): void;
}
