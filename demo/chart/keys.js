import { periodOf } from './plot.js';
import { HOUR } from './time.js';

export const ARROWS = { ArrowLeft: -1, ArrowRight: 1 };
export const ZOOMS = { '+': 1.5, '=': 1.5, '-': 1 / 1.5 };

/** Keys with these modifiers are the browser's, such as Back and page zoom. */
export const isShortcut = ({ altKey, ctrlKey, metaKey }) => altKey || ctrlKey || metaKey;

/** Lets the arrows move the readout, and makes + and − zoom about it. */
export function followKeys(chart, readout) {
  function onKey(event) {
    const { key, shiftKey } = event;
    if (isShortcut(event)) return;
    const [from, to] = periodOf(chart);
    const isInView = readout.time > from - HOUR && readout.time < to + HOUR;
    const time = isInView ? readout.time : (from + to) / 2;
    const [, y] = chart.position;

    if (key in ARROWS) {
      const step = Math.max(HOUR, (to - from) / (shiftKey ? 10 : 200));
      readout.moveTo(time + ARROWS[key] * step);
      chart.reveal([[readout.time, y]]);
    } else if (key in ZOOMS) chart.zoomBy(ZOOMS[key], chart.project([time, y]));
    else if (key === 'Escape') return readout.moveTo(null);
    else return;
    event.preventDefault();
  }
  // The viewport skips a cancelled key, so this listener has to come before its own.
  chart.addEventListener('keydown', onKey, { capture: true });
}
