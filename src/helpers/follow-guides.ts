import type { Guides } from '../camera/drivers/follow/guides.js';
import { GUIDES } from '../camera/keys.js';
import type { AnyCamera, Rect } from '../index.js';
import { sameNumbers, X, Y } from '../math/vectors.js';
import { isSubject } from '../options/follow.js';
import type { Pen, Sketch } from './sketch.js';

export type FollowCamera = Extract<AnyCamera, { mode: 'follow' }>;

const FOCUS: Pen = { color: '#ffe14d' };
const PANIC: Pen = { color: '#ff7a70', dashed: true };
const SAFE: Pen = { color: '#b9c2d6', width: 1, dashed: true };
const GROUP: Pen = { color: '#ffb066', dashed: true };
const OFFSET: Pen = { color: '#ffffff' };
const ONE_WAY: Pen = { color: '#ff7a70', width: 3 };

/**
 * For each `one-way` value: an arrow, and the ends of a rect's trailing side as shares of its size.
 */
const ONE_WAY_SIDES = {
  right: { arrow: '→', from: [0, 0], to: [0, 1] },
  left: { arrow: '←', from: [1, 0], to: [1, 1] },
  down: { arrow: '↓', from: [0, 0], to: [1, 0] },
  up: { arrow: '↑', from: [0, 1], to: [1, 1] },
};

/**
 * Draws a bar on the side of the safe margin toward which `one-way` stops the camera from moving.
 */
function drawOneWay(
  sketch: Sketch,
  direction: keyof typeof ONE_WAY_SIDES,
  [x, y, width, height]: Rect,
): void {
  const { arrow, from, to } = ONE_WAY_SIDES[direction];
  const ends = [from, to].map(([across, down]) => [x + across * width, y + down * height]);
  sketch.lines([ends], ONE_WAY);
  const middle = [X, Y].map((axis) => (ends[0][axis] + ends[1][axis]) / 2);
  sketch.label(`one-way ${arrow}`, sketch.project(middle), ONE_WAY.color);
}

function drawSubjects(sketch: Sketch, camera: FollowCamera, guides: Guides): void {
  const subject = camera.get('subject');
  if (!subject) return;
  const { group, followed } = guides;
  if (group) {
    sketch.outline(group.inside, GROUP, 'group-margin');
    sketch.outline(group.box, { color: GROUP.color });
  }
  if (!sameNumbers(followed, guides.subject)) {
    sketch.lines([[guides.subject, followed]], OFFSET);
    sketch.dot(followed, OFFSET.color);
    const [x, y] = sketch.project(followed);
    sketch.label('subject-offset', [x + 6, y + 4], OFFSET.color);
  }
  for (const member of isSubject(subject) ? [subject] : subject) {
    if (member) sketch.dot([member.x, member.y], FOCUS.color);
  }
}

/** Draws the focus area, the panic lines, the margins, `one-way` and the subjects. */
export function drawFollowGuides(sketch: Sketch, camera: FollowCamera): void {
  const guides = camera[GUIDES];
  const yUp = camera.get('yUp');
  // These start at the corner that shows at the top left, which the labels are placed by.
  const [focus, safe] = [guides.focus, guides.safe].map(([x, y, width, height]): Rect =>
    yUp ? [x, y + height, width, -height] : [x, y, width, height],
  );
  const { panicLines } = guides;
  sketch.outline(safe, SAFE);
  const [safeRight, safeTop] = sketch.project([safe[0] + safe[2], safe[1]]);
  sketch.label('safe-margin', [safeRight - 2, safeTop + 2], SAFE.color, true);

  const [left, , width] = camera.visibleRect;
  for (const level of panicLines) {
    sketch.lines([[left, left + width].map((end) => [end, level])], PANIC);
  }
  const [labelX, labelY] = sketch.project([safe[0], panicLines[yUp ? 0 : 1]]);
  sketch.label('panic-lines', [labelX + 2, labelY - sketch.lineHeight - 2], PANIC.color);

  sketch.outline(focus, FOCUS);
  const [focusLeft, focusTop] = sketch.project(focus.slice(0, 2));
  sketch.label('focus-area', [focusLeft, focusTop - sketch.lineHeight - 2], FOCUS.color);

  const oneWay = camera.get('oneWay');
  if (oneWay) drawOneWay(sketch, oneWay, safe);
  drawSubjects(sketch, camera, guides);
}
