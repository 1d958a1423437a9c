// No camera and no element: only the calls to the browser that each of our frames has to make.
import { leaseContext } from '../../src/render/webgl/contexts.ts';
import { GLCanvas } from '../../src/render/webgl/gl-canvas.ts';
import { SIZE } from './scene.js';

const OPTIONS = { depth: 'reversed', samples: 4, stencil: false };
const EVENT = { detail: {}, bubbles: true, composed: true };

export function mountApp() {
  const element = document.body.appendChild(document.createElement('canvas'));
  const lease = leaseContext(element, { antialias: false, depth: false }, false);
  const canvas = new GLCanvas(element, () => {});
  const size = [SIZE.width, SIZE.height];
  requestAnimationFrame(function step() {
    canvas.end(canvas.begin(lease, OPTIONS, size, true));
    element.dispatchEvent(new CustomEvent('camera-change', EVENT));
    requestAnimationFrame(step);
  });
}
