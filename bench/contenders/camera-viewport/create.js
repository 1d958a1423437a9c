import 'camera-viewport';
import * as core from 'camera-viewport/core';
import { browserFrames } from '../../probes/frames.js';
import { SIZE } from '../scene.js';

/** A core camera, by the name of its class, that has had its first step. */
export function createCamera(name, options) {
  const camera = new core[name](options);
  camera.resize(SIZE.width, SIZE.height);
  camera.step(0);
  return camera;
}

/** An element with one empty layer, once it knows its size. */
export async function mountViewport(properties, { width, height } = SIZE, tag = 'camera-layer') {
  const viewport = Object.assign(document.createElement('camera-viewport'), properties);
  const layer = Object.assign(document.createElement(tag), { draw() {} });
  viewport.style.cssText = `width: ${width}px; height: ${height}px; float: left`;
  viewport.append(layer);
  document.body.append(viewport);
  await browserFrames(2);
  return { viewport, layer };
}
