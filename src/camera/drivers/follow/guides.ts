import { uprightInside } from '../../../math/rectangles.js';
import type { Rect, Vec2 } from '../../../math/types.js';
import { X, Y } from '../../../math/vectors.js';
import type { Composition } from './composition.js';

/** The current follow geometry in world coordinates, such as `<camera-debug>` draws. */
export interface Guides {
  focus: Rect;
  /** The area that the safe margin surrounds. */
  safe: Rect;
  /** The y of both lines, the smaller first. */
  panicLines: Vec2;
  /**
   * The position of the subject or the group's centre, without and with the smoothed
   * `subject-offset`.
   */
  subject: Vec2;
  followed: Vec2;
  /** A group's bounding box, and the area that the group margin surrounds. */
  group: { box: Rect; inside: Rect } | null;
}

function around([x, y]: readonly number[], [across, down]: readonly number[]): Rect {
  return [x - across, y - down, 2 * across, 2 * down];
}

export function guidesOf({ context, layout, axes, path, isGroup }: Composition): Guides {
  const { anchor, zoom } = context.shown;
  const { width, height } = uprightInside(context.view.screen.free, context.eased.yaw);
  const view: Vec2 = [width / zoom, height / zoom];
  const shift = axes.map((axis) => layout.shift(axis, view) + axis.offset.value);
  const focusReach = [X, Y].map((index) => layout.focusReach(index, view));
  const safeReach = view.map((side) => layout.safeReach(side));
  const groupReach = view.map((side) => layout.groupReach(side));
  const focus = around([anchor[X] - shift[X], anchor[Y] - shift[Y]], focusReach);
  const [low, high] = (['low', 'high'] as const).map((line) => layout.panicLine(line, view[Y]));
  const [x, y] = path.end;
  return {
    focus,
    safe: around(anchor, safeReach),
    panicLines: [
      anchor[Y] + Math.min(low, Math.max(-focusReach[Y], low) - shift[Y]),
      anchor[Y] + Math.max(high, Math.min(focusReach[Y], high) - shift[Y]),
    ],
    subject: [x, y],
    followed: [x + axes[X].offset.value, y + axes[Y].offset.value],
    group: isGroup
      ? { box: around(path.end, path.subjects.after.extent), inside: around(anchor, groupReach) }
      : null,
  };
}
