import { ARROWS, isShortcut, ZOOMS } from './keys.js';
import { periodOf, scalesOf } from './plot.js';
import { drawSeries } from './series.js';
import { END, formatPeriod, START } from './time.js';

/** A window of a few hours would be too thin to see. */
const LEAST_PIXELS = 4;

function drawWindow(context, { x, y }, period) {
  const [from, to] = period.map(x);
  const [, right] = x.range();
  const [bottom] = y.range();
  const width = Math.max(to - from, LEAST_PIXELS);
  const left = (from + to - width) / 2;
  context.fillStyle = '#0e111899';
  context.fillRect(0, 0, left, bottom);
  context.fillRect(left + width, 0, right, bottom);
  context.strokeStyle = '#e9ecf4';
  context.lineWidth = 1.5;
  context.beginPath();
  context.roundRect(left + 1, 1, width - 2, bottom - 2, 5);
  context.stroke();
}

/** Tells a screen reader where the window is. */
function describe(overview, [from, to]) {
  const room = END - START - (to - from);
  overview.ariaValueNow = room > 1 ? Math.round((100 * (from - START)) / room) : 0;
  overview.ariaValueText = formatPeriod([from, to]);
}

/** The chart's limits stop the window at the ends of the year. */
function centreOn(chart, time) {
  // Unlike a write to `position`, a jump back to a recent place is never ignored as an echo.
  chart.jumpTo({ position: [time, chart.position[1]] });
}

function moveByPointer(overview, chart) {
  let drag = null;
  overview.addEventListener('pick-down', (event) => {
    const {
      point: [time],
      originalEvent,
    } = event.detail;
    if (originalEvent.button !== 0) return;
    // Taking a finger's press would keep it from scrolling the page.
    if (originalEvent.pointerType !== 'touch') event.preventDefault();
    const [from, to] = periodOf(chart);
    const centre = (from + to) / 2;
    drag = { centre, grip: time > from && time < to ? time - centre : 0 };
  });
  overview.addEventListener('pick-move', ({ detail }) => {
    if (drag) centreOn(chart, detail.point[0] - drag.grip);
  });
  overview.addEventListener('pick-up', ({ detail }) => {
    // A press that became a scroll leaves the window where it was.
    if (drag) centreOn(chart, detail.canceled ? drag.centre : detail.point[0] - drag.grip);
    drag = null;
  });
}

function moveByKeys(overview, chart) {
  overview.addEventListener('keydown', (event) => {
    const { key } = event;
    if (isShortcut(event)) return;
    const [from, to] = periodOf(chart);
    if (key in ARROWS) centreOn(chart, chart.position[0] + (ARROWS[key] * (to - from)) / 4);
    else if (key in ZOOMS) chart.zoomBy(ZOOMS[key]);
    else if (key === 'Home') centreOn(chart, START);
    else if (key === 'End') centreOn(chart, END);
    else return;
    event.preventDefault();
  });
}

/** Shows the whole year with a window for the chart's period. The link moves the other charts. */
export function startOverview(overview, chart, series) {
  overview.querySelector('camera-2d-layer').draw = (frame) => {
    const scales = scalesOf(frame);
    const period = periodOf(chart);
    drawSeries(frame.context, scales, series);
    drawWindow(frame.context, scales, period);
    describe(overview, period);
  };
  chart.addEventListener('camera-change', () => overview.requestFrame());
  moveByPointer(overview, chart);
  moveByKeys(overview, chart);
}
