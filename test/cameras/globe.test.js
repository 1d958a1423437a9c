// An orbit over a globe.
import { expect } from '@open-wc/testing';
import { intersectSphere, OrbitCamera } from '../../src/core.ts';
import { advance, settle, started } from '../support/cameras.js';
import { keyboard, mouse } from '../support/input.js';
import { near } from '../support/near.js';
import { drag, mountStill, run } from '../support/viewport.js';

const EARTH = 6371;
const RADIANS = Math.PI / 180;
const globe = (altitude, options) =>
  started(OrbitCamera, { globeRadius: EARTH, radius: EARTH + altitude, ...options });
const mountGlobe = (altitude, attributes = '') =>
  mountStill(`globe-radius="${EARTH}" radius="${EARTH + altitude}" ${attributes}`);

function pointAt(viewport, pixel) {
  const ray = viewport.rayAt(...pixel);
  const distance = intersectSphere(ray, viewport.target, EARTH);
  return ray.origin.map((part, axis) => part + ray.direction[axis] * distance);
}

describe('globe-radius', () => {
  it('zooms the altitude by the same factor at any height, and stays above the surface', () => {
    for (const altitude of [20_000, 1667, 1]) {
      const camera = globe(altitude);
      camera.zoomBy(1.2);
      near((camera.goal.radius - EARTH) / altitude, 1 / 1.2, 1e-9);
      camera.zoomBy(1e9);
      settle(camera, () => expect(camera.pose.radius).to.be.above(EARTH + 0.01));
    }
    expect(globe(-3000, { maxRadius: 100 }).pose.radius).to.be.above(EARTH);
  });

  it('eases to the end without a visible snap, however low', () => {
    const camera = globe(0.1);
    camera.rotateBy(1e-4);
    let last;
    const steps = [];
    settle(camera, () => {
      const [x] = camera.project([0, 0, EARTH]);
      steps.push(Math.abs(x - (last ?? x)));
      last = x;
    });
    expect(steps.length).to.be.above(10);
    expect(steps.at(-1)).to.be.below(0.1);
  });

  it('flies in the logarithm of the altitude, and turns while it is still high', () => {
    const camera = globe(10_000);
    camera.flyTo({ radius: EARTH + 1 }, { duration: 1, easing: (time) => time });
    camera.step(0.5);
    near(camera.pose.radius - EARTH, 100, 0.01);

    camera.jumpTo({ radius: EARTH + 10_000 });
    camera.flyTo({ radius: EARTH + 1, yaw: 20 });
    const destination = [EARTH * Math.sin(20 * RADIANS), 0, EARTH * Math.cos(20 * RADIANS)];
    settle(camera, () => expect(camera.project(destination)[0]).to.be.within(0, 800));
  });

  it('rises on a long way with `arc`', () => {
    const camera = globe(1);
    camera.flyTo({ yaw: 10 }, { arc: true });
    let highest = 0;
    settle(camera, () => (highest = Math.max(highest, camera.pose.radius - EARTH)));
    // The way is 1,112 km long.
    expect(highest).to.be.within(500, 2000);
  });

  it('shakes the surface by the pixels asked for', () => {
    const camera = globe(1);
    camera.shake({ strength: 10, direction: [1, 0], frequency: 1, duration: 1e6 });
    advance(camera, 0.25);
    near(camera.project([0, 0, EARTH]), [410, 300], 1e-3);
  });

  it('stays still under a zoom that `constrain` stops', () => {
    const camera = globe(1000, {
      constrain: ({ radius }) => ({ radius: Math.max(radius, EARTH + 1000) }),
    });
    for (let notch = 0; notch < 10; notch++) camera.zoomBy(1.2, [600, 100]);
    near([camera.goal.yaw, camera.goal.pitch, camera.goal.radius], [0, 0, EARTH + 1000]);
  });

  it('refuses 0', () => {
    const camera = globe(5);
    expect(() => camera.set({ globeRadius: 0 })).to.throw(
      'globeRadius: 0 is not a number above 0, or none',
    );
    expect(camera.get('globeRadius')).to.equal(EARTH);
  });

  for (const attributes of [
    '',
    'up="z" roll="40"',
    'rotate-style="trackball"',
    'target="5 6 7" inset="0 200 0 0"',
    'projection="orthographic" ortho-size="6000"',
  ]) {
    it(`keeps the grabbed point under the pointer, with ${attributes || 'defaults'}`, async () => {
      for (const altitude of [10, 9000]) {
        const viewport = await mountGlobe(
          altitude,
          `yaw="30" pitch="35" zoom-to="cursor" ${attributes}`,
        );
        const { target } = viewport;
        const point = pointAt(viewport, [300, 350]);
        await drag([300, 350], [420, 280]);
        run(viewport, 0.05);
        near(viewport.project(point), [420, 280], 0.01);
        await mouse.wheel(420, 280, 0, -100);
        run(viewport, 0.3);
        near(viewport.project(point), [420, 280], 0.01);
        await drag([300, 300], [400, 400], 'right');
        near(viewport.target, target, 0);
        viewport.remove();
      }
    });
  }

  it('turns at the rate of its centre from beside it, and never flips at a pole', async () => {
    const viewport = await mountGlobe(30_000);
    await drag([10, 10], [60, 10]);
    near(viewport.yaw, (-50 * 30_000 * Math.tan(22.5 * RADIANS)) / 300 / EARTH / RADIANS);

    viewport.jumpTo({ yaw: 0, pitch: 80, radius: 2 * EARTH });
    viewport.renderFrame();
    const [, poleY] = viewport.project([0, EARTH, 0]);
    await mouse.move(390, Math.round(poleY));
    await mouse.down();
    for (const [x, y] of [
      [395, 0],
      [400, 0],
      [405, 5],
      [405, 10],
      [405, 15],
    ]) {
      const { yaw } = viewport;
      await mouse.move(x, Math.round(poleY) + y);
      expect(Math.abs(viewport.yaw - yaw)).to.be.below(8);
      expect(viewport.pitch).to.be.at.most(90);
    }
  });

  it('moves the surface by a view in a second of an arrow key', async () => {
    const viewport = await mountGlobe(10);
    viewport.focus();
    await keyboard.down('ArrowRight');
    run(viewport, 0.25);
    near(viewport.project([0, 0, EARTH]), [250, 300], 1);
  });
});
