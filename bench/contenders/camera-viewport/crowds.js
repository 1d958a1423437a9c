// Pages with many of one thing, whose cameras keep turning.
import { drawRects } from '../../../test/support/draw.js';
import { POINTS } from '../scene.js';
import { mountViewport } from './create.js';

const TURNING = { autoRotate: 12 };

export function mountViewports({ count }) {
  const mountOne = () => mountViewport(TURNING, { width: 160, height: 120 });
  return Promise.all(Array.from({ length: count }, mountOne));
}

/** Markers on both sides of a wall. */
export async function mountMarkers({ count, occlude = false }) {
  const { viewport, layer } = await mountViewport(TURNING);
  drawRects(layer, [{ rect: [-1.5, -1.5, 3, 3] }]);
  const markers = POINTS.slice(0, count).map((position, textContent) =>
    Object.assign(document.createElement('camera-marker'), { position, occlude, textContent }),
  );
  viewport.append(...markers);
}
