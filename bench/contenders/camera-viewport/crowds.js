// Pages with many of one thing, whose cameras keep turning.
import { drawRects } from '../../../test/support/draw.js';
import { scatter } from '../scene.js';
import { mountViewport } from './create.js';

const TURNING = { autoRotate: 12 };

export function mountViewports({ count }) {
  const mountOne = () => mountViewport(TURNING, { width: 100, height: 100 });
  return Promise.all(Array.from({ length: count }, mountOne));
}

/** A wall has markers on both sides. */
export async function mountMarkers({ count, reach, hasWall, occlude = false }) {
  const { viewport, layer } = await mountViewport(TURNING);
  if (hasWall) drawRects(layer, [{ rect: [-1.5, -1.5, 3, 3] }]);
  const markers = scatter(count, reach).map((position, textContent) =>
    Object.assign(document.createElement('camera-marker'), { position, occlude, textContent }),
  );
  viewport.append(...markers);
}
