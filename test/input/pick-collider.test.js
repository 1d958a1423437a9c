import { expect } from '@open-wc/testing';
import { intersectPlane } from '../../src/core.ts';
import { countContexts } from '../layers/support.js';
import { drawRects } from '../support/draw.js';
import { mouse } from '../support/input.js';
import { near } from '../support/near.js';
import { click, drag, mountStill, record, takeLogs } from '../support/viewport.js';

const LAYER = '<camera-layer></camera-layer>';
const EXTERNAL = '<camera-external-layer><canvas></canvas></camera-external-layer>';

/** 200 × 200, ten units from the origin, where a unit is 10 px in either projection. */
const mountSmall = (attributes = '', children = LAYER) =>
  mountStill(`fov="90" ${attributes}`, children, 200, 200);

const wallAt = (z) => (ray) => intersectPlane(ray, [0, 0, z], [0, 0, 1]);

describe('pickCollider', () => {
  for (const [attributes, expected] of [
    ['', [4, 2, 2]],
    ['depth="standard"', [4, 2, 2]],
    ['projection="orthographic"', [5, 2.5, 2]],
    ['inset="0 0 0 100"', [0, 2, 2]],
    ['resolution="50 50"', [4, 2, 2]],
    ['mode="fly"', [4, 2, 2]],
  ]) {
    it(`gives a click its point (${attributes})`, async () => {
      const viewport = await mountSmall(attributes);
      viewport.pickCollider = wallAt(2);
      const picks = record(viewport, 'pick');
      await click(150, 75);
      near(picks[0].point, expected);
    });
  }

  it('yields to what is drawn in front of it, and is told how far to look', async () => {
    const viewport = await mountSmall();
    drawRects(viewport.firstElementChild, [{ rect: [-1, -1, 2, 2], z: 1 }]);
    viewport.renderFrame();
    const reaches = [];
    viewport.pickCollider = (ray, reach) => (reaches.push(reach), wallAt(0)(ray));
    near(viewport.pickAt(100, 100).point, [0, 0, 1], 2e-3);
    near(viewport.pickAt(150, 100).point, [5, 0, 0]);
    near(reaches[0], 9, 2e-3);
    expect(reaches[1]).to.equal(Infinity);
    viewport.pickCollider = wallAt(3);
    near(viewport.pickAt(100, 100).point, [0, 0, 3]);
  });

  it('finds nothing that the near and far planes cut away, nor anything in 2D', async () => {
    const viewport = await mountSmall('near="1" far="20"');
    for (const collider of [wallAt(9.5), wallAt(-11), () => 0]) {
      viewport.pickCollider = collider;
      expect(viewport.pickAt(150, 100).point).to.equal(null);
    }
    Object.assign(viewport, { mode: '2d', pickCollider: () => expect.fail('asked') });
    near(viewport.pickAt(150, 100).point, [50, 0]);
  });

  it('holds a pivot and a zoom over an external layer, with no WebGL context', async () => {
    const contexts = countContexts();
    const viewport = await mountSmall('orbit-around="surface" zoom-to="cursor"', EXTERNAL);
    viewport.pickCollider = wallAt(2);
    await mouse.wheel(150, 75, 0, -100);
    viewport.renderFrame(1);
    expect(viewport.radius).to.be.below(10);
    near(viewport.project([4, 2, 2]), [150, 75], 1e-3);
    await drag([150, 75], [160, 80]);
    viewport.renderFrame(1);
    near(viewport.yaw, -18);
    near(viewport.project([4, 2, 2]), [150, 75], 1e-3);
    expect(contexts.count).to.equal(0);
  });

  for (const attributes of [
    '',
    'projection="orthographic"',
    'resolution="100 100" inset="0 0 20"',
  ]) {
    it(`hides the occluded markers behind it, but none that lies on it (${attributes})`, async () => {
      const markers = [2, 0, -8].map(
        (z) => `<camera-marker occlude position="1 1 ${z}">m</camera-marker>`,
      );
      const contexts = countContexts();
      const viewport = await mountSmall(attributes, EXTERNAL + markers.join(''));
      const shown = () => {
        viewport.renderFrame();
        return [...viewport.querySelectorAll('camera-marker')].map(
          (marker) => getComputedStyle(marker).visibility === 'visible',
        );
      };
      viewport.pickCollider = wallAt(0);
      expect(shown()).to.eql([true, true, false]);
      viewport.pickCollider = null;
      expect(shown()).to.eql([true, true, true]);
      expect(contexts.count).to.equal(0);
    });
  }

  it("is the source's under layers-from, unless the viewport has its own", async () => {
    const source = await mountSmall('id="source"');
    const viewer = await mountSmall('layers-from="source" radius="20"', '');
    source.pickCollider = wallAt(0);
    near(viewer.pickAt(150, 100).point, [10, 0, 0]);
    viewer.pickCollider = wallAt(10);
    near(viewer.pickAt(150, 100).point, [5, 0, 10]);
  });

  for (const [said, collider] of [
    ['threw: broken', () => expect.fail('broken')],
    ['returned NaN', () => NaN],
    ['returned -1', () => -1],
    ['returned "3"', () => '3'],
  ]) {
    it(`is reported once, and counts as empty, when it ${said}`, async () => {
      const viewport = await mountSmall();
      drawRects(viewport.firstElementChild, [{ rect: [-1, -1, 2, 2] }]);
      viewport.pickCollider = collider;
      viewport.renderFrame();
      const errors = record(viewport, 'camera-error');
      near(viewport.pickAt(100, 100).point, [0, 0, 0], 2e-3);
      expect(viewport.pickAt(150, 100).point).to.equal(null);
      expect([errors.length, takeLogs().length]).to.eql([1, 1]);
      expect(errors[0].message).to.contain(`<camera-viewport> pickCollider ${said}`);
    });
  }
});

describe('pick-radius', () => {
  /** Covers the one pixel with that top left. */
  const dot = (x, y) => ({ rect: [(x - 100) / 10, (99 - y) / 10, 0.1, 0.1] });
  const middleOf = (x, y) => [(x - 99.5) / 10, (99.5 - y) / 10, 0];

  async function mountDots(attributes, dots) {
    const viewport = await mountSmall(attributes);
    drawRects(viewport.firstElementChild, dots);
    viewport.renderFrame();
    return viewport;
  }

  for (const attributes of ['', 'samples="0"', 'stencil', 'projection="orthographic"']) {
    it(`takes the nearest drawn pixel within a circle (${attributes})`, async () => {
      const viewport = await mountDots(`pick-radius="10" ${attributes}`, [
        dot(120, 60),
        dot(132, 60),
      ]);
      const pointAt = (x, y) => viewport.pickAt(x + 0.5, y + 0.5).point;
      near(pointAt(125, 63), middleOf(120, 60), 2e-3);
      near(pointAt(127, 57), middleOf(132, 60), 2e-3);
      near(pointAt(114, 52), middleOf(120, 60), 2e-3);
      near(pointAt(120, 70), middleOf(120, 60), 2e-3);
      expect([pointAt(120, 71), pointAt(112, 52)]).to.eql([null, null]);
      viewport.pickRadius = 0;
      expect(pointAt(121, 60)).to.equal(null);
    });
  }

  it('works in the corners, and leaves the ray and a direct hit as they are', async () => {
    const square = { rect: [-1, -1, 2, 2] };
    const viewport = await mountDots('pick-radius="64"', [dot(0, 0), dot(199, 199), square]);
    const { point, ray, screen } = viewport.pickAt(5, 9);
    near(point, middleOf(0, 0), 2e-3);
    expect([ray, screen]).to.eql([viewport.rayAt(5, 9), [5, 9]]);
    near(viewport.pickAt(190, 195).point, middleOf(199, 199), 2e-3);
    near(viewport.pickAt(102.1, 100.9).point, [0.21, -0.09, 0], 2e-3);
  });

  it('takes the frontmost of two as near, and yields to a collider under the pointer', async () => {
    const [left, right] = [{ rect: [-2, -1, 1.1, 2] }, { rect: [1, -1, 1, 2], z: 1 }];
    const viewport = await mountDots('pick-radius="20" projection="orthographic"', [left, right]);
    near(viewport.pickAt(100.5, 100.5).point, [1.05, -0.05, 1], 2e-3);
    viewport.pickCollider = wallAt(-5);
    near(viewport.pickAt(100, 100).point, [0, 0, -5]);
  });

  it('counts CSS pixels under resolution, and follows inset and layers-from', async () => {
    await mountDots('id="source"', [{ rect: [0, 0, 0.4, 0.4] }]);
    const attributes = 'layers-from="source" resolution="50 50" inset="0 0 0 80" pick-radius="12"';
    const viewer = await mountSmall(attributes, '');
    // The square is one buffer pixel, with its middle at 142, 98.
    near(viewer.pickAt(154, 98).point, [0.2, 0.2, 0], 2e-3);
    expect(viewer.pickAt(158, 98).point).to.equal(null);
  });

  it('costs one copy and one read-back, whatever a layer left in the pixel store', async () => {
    const viewport = await mountDots('pick-radius="64"', [dot(120, 60)]);
    const { gl } = viewport;
    gl.pixelStorei(gl.PACK_ALIGNMENT, 8);
    const calls = [];
    for (const name of ['blitFramebuffer', 'readPixels']) {
      gl[name] = (...args) => (calls.push(name), Object.getPrototypeOf(gl)[name].apply(gl, args));
    }
    near(viewport.pickAt(100, 100).point, middleOf(120, 60), 2e-3);
    expect(calls).to.eql(['blitFramebuffer', 'readPixels']);
    expect([gl.getError(), gl.getParameter(gl.PACK_ALIGNMENT)]).to.eql([gl.NO_ERROR, 8]);
  });

  it('lets a pivot and a zoom hold a point beside the pointer', async () => {
    const attributes = 'pick-radius="10" orbit-around="surface" zoom-to="cursor"';
    const viewport = await mountDots(attributes, [{ rect: [2, 2, 0.5, 0.5], z: 5 }]);
    const { point } = viewport.pickAt(155, 55);
    near(point, [2.475, 2.225, 5], 2e-3);
    const pixel = viewport.project(point);
    for (const move of [() => mouse.wheel(155, 55, 0, -100), () => drag([155, 55], [165, 60])]) {
      await move();
      viewport.renderFrame(1);
      expect(viewport.position).not.to.eql([0, 0, 10]);
      near(viewport.project(point), pixel, 0.01);
      viewport.jumpTo({ target: [0, 0, 0], radius: 10, yaw: 0, pitch: 0 });
    }
  });
});
