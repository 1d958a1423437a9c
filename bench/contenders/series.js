// The chart that each library is given to pan.
import { SIZE } from './scene.js';

/** The whole series, of which a chart shows one unit in each pixel. */
export const SERIES = { width: 1e6, height: SIZE.height };

/** Draws the part of the series that starts at `left`, with a point in each column of pixels. */
export function drawSeries(context, left) {
  context.beginPath();
  for (let x = 0; x < SIZE.width; x++) {
    context.lineTo(x, (SIZE.height * (2 + Math.sin((left + x) / 40))) / 4);
  }
  context.stroke();
}
