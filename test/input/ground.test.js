import { expect } from '@open-wc/testing';
import { intersectPlane, OrbitCamera } from '../../src/core.ts';
import { settle, started } from '../support/cameras.js';
import { needs } from '../support/engine.js';
import { mouse, touch } from '../support/input.js';
import { near } from '../support/near.js';
import { colliderOfBoxes } from '../support/solids.js';
import { drag, mountStill } from '../support/viewport.js';

const VIEWS = [
  'pitch="40"',
  'pitch="90"',
  'pitch="60" roll="70"',
  'pitch="-50" inset="0 200 100 0"',
  'pitch="40" up="z"',
  'pitch="20" projection="orthographic"',
  'pitch="40" projection="orthographic" ortho-size="5"',
];

function mountMap(view) {
  return mountStill(`pan-plane="ground" target="1 2 2" yaw="30" zoom-to="cursor" ${view}`, '');
}

const verticalOf = (viewport) => (viewport.up === 'z' ? 2 : 1);

/** The point of the plane at height 2 under a pixel. */
function groundAt(viewport, ...pixel) {
  const ray = viewport.rayAt(...pixel);
  const distance = intersectPlane(ray, [2, 2, 2], [0, 0, 0].with(verticalOf(viewport), 1));
  return ray.origin.map((part, axis) => part + distance * ray.direction[axis]);
}

function expectHeld(viewport, point, pixel) {
  viewport.renderFrame();
  near(viewport.project(point), pixel, 1e-5);
  near(viewport.pose.target[verticalOf(viewport)], 2, 1e-12);
}

describe('pan-plane="ground"', () => {
  for (const view of VIEWS) {
    it(`keeps the height, and the ground under a drag and a zoom (${view})`, async () => {
      const viewport = await mountMap(view);
      const grabbed = groundAt(viewport, 200, 120);
      await drag([200, 120], [600, 450], 'right');
      expectHeld(viewport, grabbed, [600, 450]);

      const pointed = groundAt(viewport, 650, 100);
      const { radius, zoom } = viewport.pose;
      await mouse.wheel(650, 100, 0, -100);
      expectHeld(viewport, pointed, [650, 100]);
      expect(viewport.pose.zoom / viewport.pose.radius).to.be.above((1.05 * zoom) / radius);
    });
  }

  it('keeps the ground between two fingers', async function () {
    needs(this, 'touch');
    const viewport = await mountMap('pitch="40"');
    const grabbed = groundAt(viewport, 200, 200);
    await touch.start(1, 150, 200);
    await touch.start(2, 250, 200);
    await touch.move(2, 450, 200);
    expectHeld(viewport, grabbed, [300, 200]);
    near(viewport.pose.radius, 10 / 3);
  });

  it('holds the point all through the easing of a zoom', () => {
    const camera = started(OrbitCamera, { panPlane: 'ground', pitch: 40, target: [0, 2, 0] });
    const point = groundAt(camera, 700, 150);
    camera.zoomBy(3, [700, 150]);
    settle(camera, () => near([...camera.project(point), camera.pose.target[1]], [700, 150, 2]));
  });

  it('caps the pace at and beyond the horizon, and never turns back', () => {
    const unitsPerPixel = (20 * Math.tan(Math.PI / 8)) / 600;
    for (const pitch of [0, 0.01, 2, 10]) {
      const camera = started(OrbitCamera, { panPlane: 'ground', pitch });
      camera.panBy(0, -290);
      const [, height, back] = camera.goal.target;
      expect(height).to.equal(0);
      expect(back / (290 * unitsPerPixel)).to.be.within(4, 16 + 1e-9);
    }
  });

  it('pans past what stands on the ground', () => {
    const collider = colliderOfBoxes([[1, -1, -1, 1, 9, 2]]);
    const [free, built] = [null, collider].map((each) => {
      const camera = started(OrbitCamera, { panPlane: 'ground', pitch: 45, collider: each });
      camera.panBy(-400, 0);
      return camera.goal.target;
    });
    expect(built).to.eql(free);
  });
});
