import type { AnyCamera, Length, Vec2 } from '../index.js';
import type { Pen, Sketch } from './sketch.js';

export type FollowCamera = Extract<AnyCamera, { mode: 'follow' }>;

const FOCUS: Pen = { color: '#ffe14d' };
const PANIC: Pen = { color: '#ff7a70', dashed: true };
const SAFE: Pen = { color: '#b9c2d6', width: 1, dashed: true };

const measure = (length: Length, visible: number): number =>
  typeof length === 'number' ? length : (parseFloat(length) / 100) * visible;

/** What percentages refer to: the view, or if that is turned, an upright rect that it shows whole. */
function visibleSize({ projectionMatrix, visibleRect, pose }: FollowCamera): Vec2 {
  const [, , width, height] = visibleRect;
  const cos = Math.abs(Math.cos((pose.rotation * Math.PI) / 180));
  const sin = Math.abs(Math.sin((pose.rotation * Math.PI) / 180));
  const fit = Math.min(
    2 / Math.abs(projectionMatrix[0]) / (width * cos + height * sin),
    2 / Math.abs(projectionMatrix[5]) / (width * sin + height * cos),
  );
  return [width * fit, height * fit];
}

/** Draws the focus area, the panic lines, the safe margin and the subject. */
export function drawFollowGuides(sketch: Sketch, camera: FollowCamera): void {
  const [x, y] = camera.pose.position;
  const [width, height] = visibleSize(camera);
  const [safeX, safeY] = [width, height].map((size) =>
    Math.max(size / 2 - measure(camera.get('safeMargin'), size), 0),
  );
  sketch.outline([x - safeX, y - safeY, 2 * safeX, 2 * safeY], SAFE);
  const [safeRight, safeTop] = sketch.project([x + safeX, y - safeY]);
  sketch.label('safe-margin', [safeRight - 2, safeTop + 2], SAFE.color, true);

  // As in the camera, lines that would cross meet in between, and none lies past the safe margin.
  const [top, bottom] = camera.get('panicLines').map((length) => measure(length, height));
  const between = Math.max(height - top - bottom, 0);
  const [left, , span] = camera.visibleRect;
  for (const side of [-1, 1]) {
    const level = y + Math.min(Math.max((top - bottom + side * between) / 2, -safeY), safeY);
    sketch.lines([[left, left + span].map((end) => [end, level])], PANIC);
    if (side < 0) continue;
    const [labelX, labelY] = sketch.project([x - safeX, level]);
    sketch.label('panic-lines', [labelX + 2, labelY - sketch.lineHeight - 2], PANIC.color);
  }

  const { focusRect } = camera;
  sketch.outline(focusRect, FOCUS);
  const [focusLeft, focusTop] = sketch.project(focusRect.slice(0, 2));
  sketch.label('focus-area', [focusLeft, focusTop - sketch.lineHeight - 2], FOCUS.color);

  const subject = camera.get('subject');
  if (subject) sketch.dot([subject.x, subject.y], FOCUS.color);
}
