import { ARROWS } from './keys.js';
import { END, formatHour, HOUR, START } from './time.js';

const nearestHour = (time) => Math.min(Math.max(Math.round(time / HOUR) * HOUR, START), END);

/** Holds the hour that all charts give their reading for, or null. */
export function createReadout(charts) {
  return {
    time: null,
    moveTo(time) {
      this.time = time === null ? null : nearestHour(time);
      for (const chart of charts) chart.requestFrame();
    },
  };
}

export function followPointer(chart, readout) {
  let isHovering = false;
  chart.addEventListener('pick', ({ detail }) => readout.moveTo(detail.point[0]));
  // A finger that moves is panning or scrolling, and a tap's reading must outlast the finger.
  chart.addEventListener('pick-move', ({ detail: { point, originalEvent } }) => {
    isHovering = originalEvent.pointerType !== 'touch';
    if (isHovering) readout.moveTo(point[0]);
  });
  chart.addEventListener('pointerleave', () => {
    if (isHovering) readout.moveTo(null);
    isHovering = false;
  });

  // The dates can also move under a still mouse.
  chart.addEventListener('camera-change', () => {
    const pixel = chart.pointerPosition;
    if (isHovering && pixel) readout.moveTo(chart.pickAt(...pixel).point[0]);
  });
  // The arrows take the readout over, until the mouse moves again.
  addEventListener('keydown', ({ key }) => {
    if (key in ARROWS) isHovering = false;
  });
}

/** Marks the reading at `time` on the canvas, and writes it in `output`. */
export function drawReadout(context, { x, y }, { hours, unit, colour }, time, output) {
  const [left, right] = x.range();
  const [bottom, top] = y.range();
  const across = x(time);
  const isInView = time !== null && across > left - 1 && across < right + 1;
  const value = isInView && hours[(time - START) / HOUR].value;
  const text = isInView ? `${formatHour(time)} · ${value.toFixed(1)} ${unit}` : '';
  // A screen reader would repeat the text each time it is written.
  if (output.value !== text) output.value = text;
  if (!isInView) return;

  // The label slides by its share of the way across, so it never passes an edge.
  output.style.left = `${across}px`;
  output.style.translate = `${(-100 * (across - left)) / (right - left)}%`;

  context.fillStyle = '#e9ecf480';
  context.fillRect(across - 0.5, top, 1, bottom - top);
  context.beginPath();
  context.arc(across, y(value), 4.5, 0, 2 * Math.PI);
  context.fillStyle = colour;
  context.strokeStyle = '#0e1118';
  context.lineWidth = 2;
  context.fill();
  context.stroke();
}
