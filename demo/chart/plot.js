import { scaleLinear, scaleUtc } from 'd3-scale';

/** The part of a viewport that `inset` leaves for the data. The axes have the rest. */
function plotOf(viewport) {
  const [top, right, bottom, left] = viewport.inset;
  return { top, left, right: viewport.clientWidth - right, bottom: viewport.clientHeight - bottom };
}

/** The first and the last time in a chart's plot. */
export function periodOf(chart) {
  const { left, right } = plotOf(chart);
  return [left, right].map((pixel) => chart.pickAt(pixel, 0).point[0]);
}

/** Turns a frame's transform into two d3 scales, from times and values to the plot's pixels. */
export function scalesOf({ transform: { a, d, e, f }, viewport }) {
  const { top, right, bottom, left } = plotOf(viewport);
  return {
    x: scaleUtc([(left - e) / a, (right - e) / a], [left, right]),
    y: scaleLinear([(bottom - f) / d, (top - f) / d], [bottom, top]),
  };
}
