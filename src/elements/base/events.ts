import type { Source } from '../../camera/host.js';
import type { Pose2D } from '../../camera/spaces/planar.js';
import type { Pose3D } from '../../camera/spaces/spatial.js';
import type { Zone } from '../../math/types.js';
import { show } from '../../options/text.js';
import type { PickResult } from '../../render/picking.js';
import { RUNTIME } from './keys.js';

/** A 2D or a 3D pose. The parts that the other kind has read as `undefined`. */
export type Pose =
  | (Pose2D & Partial<Record<'target' | 'radius' | 'yaw' | 'pitch', undefined>>)
  | (Pose3D & { rotation?: undefined });

export interface PickDetail extends PickResult {
  originalEvent: PointerEvent | KeyboardEvent;
}

export interface PickUpDetail extends PickDetail {
  /** The press ended without a release: the browser took it, or it became half of a pinch. */
  canceled: boolean;
}

export interface CameraChangeDetail {
  pose: Pose;
  goal: Pose;
  source: Source;
}

export interface ZoneChangeDetail {
  zone: Zone | null;
  previous: Zone | null;
}

export interface CameraErrorDetail {
  message: string;
  /** The property name of the option that was given a bad value. */
  option?: string;
  error?: unknown;
}

export interface CameraViewportEventMap {
  /** A primary click or tap, or Enter, which picks the centre. */
  pick: CustomEvent<PickDetail>;
  /** Any press. `preventDefault()` keeps that drag from the camera. */
  'pick-down': CustomEvent<PickDetail>;
  /** Any movement of a pointer over the canvas. */
  'pick-move': CustomEvent<PickDetail>;
  /** Any release. */
  'pick-up': CustomEvent<PickUpDetail>;
  /** Once in each frame whose pose differs from the last. */
  'camera-change': CustomEvent<CameraChangeDetail>;
  /** Once when movement ends and no drag is held. */
  'camera-rest': CustomEvent<CameraChangeDetail>;
  /** The active zone has changed. */
  'zone-change': CustomEvent<ZoneChangeDetail>;
  /** A bad value, a layer that threw, or no WebGL2. */
  'camera-error': CustomEvent<CameraErrorDetail>;
}

/** Fires a public event, and says whether a listener called `preventDefault()`. */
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

/** Reports what a callback of the page's threw. */
export function reportThrow(target: Element, culprit: string, error: unknown): void {
  const reason = error instanceof Error ? error.message : show(error);
  reportError(target, { message: `<${target.localName}> ${culprit} threw: ${reason}`, error });
}

/** A viewport fires this at itself for the widgets, when its mode goes missing or arrives. */
export const READY_CHANGE = 'camera-ready-change';

/** How a child tells the nearest viewport that it has changed. It follows slots upward. */
export const CHILD_CHANGE = 'camera-child-change';

/** A viewport, as its children see it. */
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
 * For a child that has come or gone. To send an event from it the browser sorts all of its siblings
 * into slots again, which in a loop takes quadratic time, so this one is sent from its parent.
 */
export function announceChildren(parent: Node): void {
  parent.dispatchEvent(new CustomEvent(CHILD_CHANGE, { bubbles: true, detail: 'children' }));
}
