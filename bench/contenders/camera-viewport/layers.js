// Viewports with the layers that need no WebGL.
import 'camera-viewport';
import { browserFrames } from '../../probes/frames.js';
import { createNodes, drift } from '../nodes.js';
import { SIZE } from '../scene.js';
import { drawSeries, SERIES } from '../series.js';
import { mountViewport } from './create.js';

const create = (tag, properties, children = []) => {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...children);
  return element;
};

export async function mountNodes({ count, withOtherLayers = false, limits = null }) {
  const layers = [create('camera-html-layer', {}, createNodes(count))];
  if (withOtherLayers) {
    layers.push(
      create('camera-2d-layer', { draw: ({ context }) => context.fillRect(0, 0, 9, 9) }),
      create('camera-external-layer', { draw() {} }, [create('canvas')]),
    );
  }
  const style = `width: ${SIZE.width}px; height: ${SIZE.height}px`;
  const viewport = create('camera-viewport', { mode: '2d', limits, style }, layers);
  document.body.append(viewport);
  await browserFrames(2);
  return {
    keepMoving: () => drift((x, y, zoom) => viewport.camera.set({ position: [x, y], zoom })),
  };
}

export async function mountChart() {
  const limits = [0, 0, SERIES.width, SERIES.height];
  const options = { mode: '2d', limits, limitsFit: 'fill', zoomAxes: 'x', zoom: 1 };
  const { viewport, layer } = await mountViewport(options, SIZE, 'camera-2d-layer');
  layer.units = 'screen';
  layer.draw = ({ context, camera }) => drawSeries(context, camera.visibleRect[0]);
  layer.tick = () => viewport.panBy(-1, 0);
}
