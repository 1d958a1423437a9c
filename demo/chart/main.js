import 'camera-viewport/modes/2d';
import 'camera-viewport/elements/camera-2d-layer';
import { mountDemo } from '../shared/shell.js';
import { drawAxes } from './axes.js';
import { followKeys } from './keys.js';
import { startOverview } from './overview.js';
import { periodOf, scalesOf } from './plot.js';
import { createReadout, drawReadout, followPointer } from './readout.js';
import { drawSeries } from './series.js';
import { DAY, formatPeriod } from './time.js';
import { SERIES } from './weather.js';

const charts = [...document.querySelectorAll('figure camera-viewport')];
const [temperature] = charts;
const period = document.querySelector('#period');
const readout = createReadout(charts);

for (const chart of charts) {
  const series = SERIES[chart.id];
  const output = chart.parentElement.querySelector('output');
  chart.querySelector('camera-2d-layer').draw = (frame) => {
    const scales = scalesOf(frame);
    drawAxes(frame.context, scales);
    drawSeries(frame.context, scales, series);
    drawReadout(frame.context, scales, series, readout.time, output);
    if (chart === temperature) period.textContent = formatPeriod(periodOf(chart));
  };
  followPointer(chart, readout);
  followKeys(chart, readout);

  // The style sheet picks a cursor for what the drag does.
  chart.addEventListener('pick-down', ({ detail }) => (chart.dataset.action = detail.action));
  chart.addEventListener('pick-up', () => delete chart.dataset.action);
}

startOverview(document.querySelector('#overview'), temperature, SERIES.temperature);

for (const button of document.querySelectorAll('[data-days]')) {
  button.addEventListener('click', () => {
    const span = button.dataset.days * DAY;
    const [, y, , height] = temperature.limits;
    temperature.fit([temperature.position[0] - span / 2, y, span, height], { duration: 0.5 });
  });
}

mountDemo(
  temperature,
  [
    { attribute: 'box-zoom-drag', options: ['shift+left', 'left', 'none'], target: charts },
    { attribute: 'wheel', options: ['zoom', 'pan', 'none'], target: charts },
    { attribute: 'inertia', min: 0, max: 0.9, step: 0.05, initial: 0.5, target: charts },
    { attribute: 'cooperative', target: charts },
  ],
  charts,
);
