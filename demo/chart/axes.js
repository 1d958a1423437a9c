import { formatTick } from './time.js';

const GRID = '#202636';
const LABEL = '#a2abc0';

/** Draws the grid, with the labels in the margins that `inset` leaves. */
export function drawAxes(context, { x, y }) {
  const [left, right] = x.range();
  const [bottom, top] = y.range();
  context.font = '12px Inter, system-ui, sans-serif';
  context.textBaseline = 'middle';

  context.textAlign = 'center';
  for (const tick of x.ticks((right - left) / 100)) {
    const label = formatTick(tick);
    const reach = context.measureText(label).width / 2;
    context.fillStyle = GRID;
    context.fillRect(Math.round(x(tick)), top, 1, bottom - top);
    context.fillStyle = LABEL;
    if (x(tick) + reach < right) context.fillText(label, x(tick), bottom + 15);
  }

  context.textAlign = 'right';
  for (const tick of y.ticks(Math.max(3, (bottom - top) / 50))) {
    context.fillStyle = GRID;
    context.fillRect(left, Math.round(y(tick)), right - left, 1);
    context.fillStyle = LABEL;
    context.fillText(tick, left - 8, y(tick));
  }
}
