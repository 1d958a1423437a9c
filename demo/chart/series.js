import { DAY, HOUR, START } from './time.js';

/** In a day narrower than this, the hours would run together. */
const DETAILED_DAY_PIXELS = 9;

/** The points in view, and one more at each end so that the line reaches the edges. */
function inView(points, step, x) {
  const [from, to] = x.domain().map((time) => Math.floor((time - START) / step));
  return points.slice(Math.max(0, from - 1), to + 2);
}

function drawBand(context, { x, y }, days, colour) {
  context.beginPath();
  for (const { time, high } of days) context.lineTo(x(time), y(high));
  for (const { time, low } of days.toReversed()) context.lineTo(x(time), y(low));
  context.fillStyle = `${colour}40`;
  context.fill();
}

function drawLine(context, { x, y }, points, colour) {
  context.beginPath();
  for (const { time, value } of points) context.lineTo(x(time), y(value));
  context.strokeStyle = colour;
  context.lineWidth = 1.5;
  context.lineJoin = 'round';
  context.stroke();
}

/** Draws every hour where there is room, and otherwise each day's range and mean. */
export function drawSeries(context, scales, { hours, days, colour }) {
  const { x, y } = scales;
  const [left, right] = x.range();
  const [bottom, top] = y.range();
  context.save();
  context.beginPath();
  context.rect(left, top, right - left, bottom - top);
  context.clip();
  if (x(START + DAY) - x(START) >= DETAILED_DAY_PIXELS) {
    drawLine(context, scales, inView(hours, HOUR, x), colour);
  } else {
    const shown = inView(days, DAY, x);
    drawBand(context, scales, shown, colour);
    drawLine(context, scales, shown, colour);
  }
  context.restore();
}
