import type { CameraController } from '../camera/camera-controller.js';
import type { Vec2, Vec3 } from '../math/types.js';
import type { Bindings } from '../modes/bindings.js';
import type { InputValues } from '../options/input.js';

export type PickType = 'pick' | 'pick-down' | 'pick-move' | 'pick-up';

/** What moving the camera needs from the viewport. Places are CSS pixels on the canvas. */
export interface ControlsHost {
  camera(): Pick<CameraController, 'navigate' | 'reset' | 'get' | 'context'>;
  bindings(): Bindings;
  options(): InputValues;
  /** CSS pixels to one of the camera's pixels. */
  scale(): number;
  /** The world point of what was drawn there. */
  surfaceAt(place: Vec2): Vec3 | null;
  prefersReducedMotion(): boolean;
  wake(): void;
}

/** What the event handlers need besides. */
export interface InputHost extends ControlsHost {
  /** Takes focus. */
  element: HTMLElement;
  /** Holds the canvas and the slotted children. */
  stage: HTMLElement;
  canvas(): HTMLCanvasElement;
  /** Which of the package's elements a node is, if any. A `pass-through` marker is `content`. */
  roleOf(node: EventTarget): string | undefined;
  locate(event: MouseEvent): Vec2;
  /** Fires a pick event, and says whether the page took it with `preventDefault()`. */
  pick(type: PickType, place: Vec2, event: Event, canceled?: boolean): boolean;
  showHint(byTouch: boolean): void;
}
