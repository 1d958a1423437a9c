import { parentPort } from 'node:worker_threads';
import { Camera2D } from 'camera-viewport/core';

/** Zooms out against the limits, and steps until the camera rests. */
export function frameALevel() {
  const camera = new Camera2D({ limits: '0 0 400 300', zoom: 8 });
  camera.resize(800, 600);
  camera.step(0);
  camera.zoomBy(0.01);
  for (let frame = 0; frame < 1000 && camera.step(1 / 60); frame++);
  return { pose: camera.pose, corner: camera.project([400, 300]).map(Math.round) };
}

parentPort?.postMessage(frameALevel());
