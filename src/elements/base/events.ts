import type { Source } from '../../camera/host.js';
import type { Action } from '../../input/actions.js';
import type { Overscroll } from '../../input/host.js';
import type { Pose } from '../../math/poses.js';
import type { Zone } from '../../math/types.js';
import { show } from '../../options/text.js';
import type { PickResult } from '../../render/picking.js';
import { RUNTIME } from './keys.js';

/** The `detail` of `pick` and `pick-move`. */
export interface PickDetail extends PickResult {
  /** The browser's event that caused this one. */
  originalEvent: PointerEvent | KeyboardEvent;
}

/** The `detail` of `pick-down`. */
export interface PickDownDetail extends PickDetail {
  /**
   * What the camera will do with this press unless you cancel the event: `pan`, `rotate`, `zoom`,
   * `box-zoom`, or `null` for nothing.
   */
  action: Action | null;
}

/** The `detail` of `pick-up`. */
export interface PickUpDetail extends PickDetail {
  /**
   * True if the press ended without a release: the browser took over the gesture, or a second
   * finger turned it into a pinch.
   */
  canceled: boolean;
}

/** The `detail` of `camera-change` and `camera-rest`. */
export interface CameraChangeDetail {
  /** The pose that is on screen. */
  pose: Pose;
  /** The pose that the camera is moving toward. */
  goal: Pose;
  /** What caused the movement. */
  source: Source;
}

/** The `detail` of `camera-overscroll`. */
export type CameraOverscrollDetail = Overscroll;

/** The `detail` of `zone-change`. */
export interface ZoneChangeDetail {
  /** The zone that is active now, or `null`. */
  zone: Zone | null;
  /** The zone that was active before, or `null`. */
  previous: Zone | null;
}

/** The `detail` of `camera-error`. */
export interface CameraErrorDetail {
  /** What went wrong, as it is logged to the console. */
  message: string;
  /** The property name of the option that was given a bad value. */
  option?: string;
  /** The exception, if there was one. */
  error?: unknown;
}

export interface CameraViewportEventMap {
  /** A click with the primary button, or a tap. Pressing Enter picks the centre of the view. */
  pick: CustomEvent<PickDetail>;
  /**
   * Any button, finger or pen was pressed. Call `preventDefault()` to stop that drag from moving
   * the camera.
   */
  'pick-down': CustomEvent<PickDownDetail>;
  /** A pointer moved over the canvas. */
  'pick-move': CustomEvent<PickDetail>;
  /** Any button, finger or pen was released. */
  'pick-up': CustomEvent<PickUpDetail>;
  /** Fires once in each frame in which the pose has changed. */
  'camera-change': CustomEvent<CameraChangeDetail>;
  /** Fires once when the camera has stopped moving and no drag is in progress. */
  'camera-rest': CustomEvent<CameraChangeDetail>;
  /** A drag or a pinch was released past a limit, whatever `overscroll` is. */
  'camera-overscroll': CustomEvent<CameraOverscrollDetail>;
  /** The active zone has changed. */
  'zone-change': CustomEvent<ZoneChangeDetail>;
  /** An option was given an invalid value, a layer's callback threw, or WebGL2 is not available. */
  'camera-error': CustomEvent<CameraErrorDetail>;
}

/** Fires a public event, and returns whether a listener called `preventDefault()`. */
export function emit(target: Element, type: keyof CameraViewportEventMap, detail: object): boolean {
  const init = { detail, bubbles: true, composed: true, cancelable: type === 'pick-down' };
  return !target.dispatchEvent(new CustomEvent(type, init));
}

/** Fires `camera-error`, and logs it. */
export function reportError(target: Element, detail: CameraErrorDetail, logs = true): void {
  const cause = detail.option || detail.error === undefined ? [] : [detail.error];
  // The message holds the page's text, so it must not be the format string.
  if (logs) console.error('%s', detail.message, ...cause);
  emit(target, 'camera-error', detail);
}

/** Reports an error thrown by the page's callback that is named `culprit`. */
export function reportThrow(target: Element, culprit: string, error: unknown): void {
  const reason = error instanceof Error ? error.message : show(error);
  reportError(target, { message: `<${target.localName}> ${culprit} threw: ${reason}`, error });
}

/** A viewport fires this at itself for the widgets, when its options or its imports have changed. */
export const SETTINGS_CHANGE = 'camera-settings-change';

/**
 * An internal event by which a child tells the nearest viewport that it has changed. It bubbles
 * through slots.
 */
export const CHILD_CHANGE = 'camera-child-change';

/** The part of a viewport that its children call. */
interface Parent {
  [RUNTIME]?: { children: { noteChangeOf(child: EventTarget): void } };
}

export function announceChange(child: Node): void {
  const runtime = (child.parentNode as Parent | null)?.[RUNTIME];
  // A page may move hundreds of markers in each frame, and a call costs far less than an event.
  if (runtime) runtime.children.noteChangeOf(child);
  else child.dispatchEvent(new Event(CHILD_CHANGE, { bubbles: true }));
}

/**
 * Tells the viewport that `parent` has gained or lost a child. The event is sent from the parent:
 * sending it from the child makes the browser reassign all siblings to slots, which takes quadratic
 * time when children are added in a loop.
 */
export function announceChildren(parent: Node): void {
  parent.dispatchEvent(new CustomEvent(CHILD_CHANGE, { bubbles: true, detail: 'children' }));
}
