import { vec3 } from 'gl-matrix';
import type { CameraController } from '../camera/camera-controller.js';
import { CONTROLLER } from '../camera/keys.js';
import type { View } from '../camera/view.js';
import type { Vec2, Vec3 } from '../math/types.js';
import type { CameraSet } from '../modes/camera-set.js';
import { roleOf } from './base/keys.js';
import type { CameraMarker } from './camera-marker.js';
import type { ShellController } from './controllers/shell.js';

/** Pixels kept between the focused element and the edge, so that its focus ring shows too. */
const MARGIN = 16;

/**
 * Returns the smallest shift along one axis that brings all `places` into the range of length
 * `size` around `centre`. If they don't fit, their start is brought into view.
 */
function shiftInto(places: number[], centre: number, size: number): number {
  const [low, high] = [Math.min(...places), Math.max(...places)];
  const [start, end] = [centre - size / 2, centre + size / 2];
  if (low >= start && high <= end) return 0;
  return Math.max(Math.min(end - MARGIN - high, 0), start + MARGIN - low);
}

/** Returns the point on a pixel's ray that has the same view depth as `other`. */
function besidePoint(view: View, [x, y]: Vec2, other: ArrayLike<number>): Vec3 {
  const { origin, direction } = view.rayAt(x, y);
  const along = (view.depthOf(other) - view.depthOf(origin)) / -vec3.dot(direction, view.back);
  vec3.scaleAndAdd(origin, origin, direction, along);
  return origin;
}

/**
 * Pans so that what is now at `pixels`, at the depth of `point`, comes into the part of the
 * viewport that `inset` leaves free.
 */
function reveal(controller: CameraController, pixels: Vec2[], point: ArrayLike<number>): void {
  const { view, screen, goal, eased, transition } = controller.context;
  const corners = pixels.map((pixel) => besidePoint(view, pixel, point));
  // A pan applies to the goal, or in a transition to the present pose, so measure in that view.
  const next = controller.context.viewOf(transition ? eased : goal);
  const places = corners.map((corner) => next.project(corner, [0, 0]));
  if (!places.every((place) => place !== null)) return;
  const across = shiftInto(
    places.map(([x]) => x),
    screen.centre[0],
    screen.free.width,
  );
  const down = shiftInto(
    places.map(([, y]) => y),
    screen.centre[1],
    screen.free.height,
  );
  // A pan's pixels are measured at the target's depth, so scale them for the depth of `point`.
  const gain = next.isPerspective ? next.depthOf(point) / next.distance : 1;
  if (across || down) controller.navigate({ pan: [across * gain, down * gain] }, 'user');
}

/** Pans a marker or HTML content into view when it gets keyboard focus, as a page would scroll. */
export function revealFocus(
  shell: ShellController,
  cameras: () => CameraSet,
  scale: () => number,
): void {
  // Ignore focus from a click: a clicked text field matches :focus-visible, but is already in view.
  let isPressed = false;
  shell.stage.addEventListener('mousedown', () => {
    isPressed = true;
    setTimeout(() => (isPressed = false));
  });
  // An element that lost the focus along with its window stays active, and gets the focus back when
  // the visitor returns. That is no reason to move.
  let suspended: Element | null = null;
  shell.stage.addEventListener('focusout', (event) => {
    const element = event.composedPath()[0] as Element;
    const isStillActive = (element.getRootNode() as Document).activeElement === element;
    suspended = isStillActive ? element : null;
  });
  shell.stage.addEventListener('focusin', (event) => {
    const path = event.composedPath();
    const focused = path[0] as Element;
    if (isPressed || focused === suspended) return;
    // With nested viewports, each one pans for its own child: the outermost on the event's path.
    const holder = path.slice(0, path.indexOf(shell.stage)).reverse().find(roleOf);
    const role = holder && roleOf(holder);
    if ((role !== 'marker' && role !== 'content') || !focused.matches(':focus-visible')) return;
    const { current, input } = cameras();
    const controller = current?.[CONTROLLER];
    // A camera that follows a subject is under the game's control, so focus doesn't move it.
    if (!controller || input.noControls || controller.watches) return;

    const { left, top, right, bottom } = focused.getBoundingClientRect();
    const pixels = [left, right].flatMap((clientX) =>
      [top, bottom].map(
        (clientY) => shell.locate({ clientX, clientY }).map((part) => part / scale()) as Vec2,
      ),
    );
    const point =
      role === 'marker' ? (holder as CameraMarker).position : controller.context.shown.anchor;
    reveal(controller, pixels, point);
  });
}
