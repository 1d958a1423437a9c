import { GUIDES } from '../camera/keys.js';
import type { AnyCamera } from '../index.js';
import type { Pen, Sketch } from './sketch.js';

export type FollowCamera = Extract<AnyCamera, { mode: 'follow' }>;

const FOCUS: Pen = { color: '#ffe14d' };
const PANIC: Pen = { color: '#ff7a70', dashed: true };
const SAFE: Pen = { color: '#b9c2d6', width: 1, dashed: true };

/** Draws the focus area, the panic lines, the safe margin and the subject. */
export function drawFollowGuides(sketch: Sketch, camera: FollowCamera): void {
  const { focus, safe, panicLines } = camera[GUIDES];
  sketch.outline(safe, SAFE);
  const [safeRight, safeTop] = sketch.project([safe[0] + safe[2], safe[1]]);
  sketch.label('safe-margin', [safeRight - 2, safeTop + 2], SAFE.color, true);

  const [left, , width] = camera.visibleRect;
  for (const level of panicLines) {
    sketch.lines([[left, left + width].map((end) => [end, level])], PANIC);
  }
  const [labelX, labelY] = sketch.project([safe[0], panicLines[1]]);
  sketch.label('panic-lines', [labelX + 2, labelY - sketch.lineHeight - 2], PANIC.color);

  sketch.outline(focus, FOCUS);
  const [focusLeft, focusTop] = sketch.project(focus.slice(0, 2));
  sketch.label('focus-area', [focusLeft, focusTop - sketch.lineHeight - 2], FOCUS.color);

  const subject = camera.get('subject');
  if (subject) sketch.dot([subject.x, subject.y], FOCUS.color);
}
