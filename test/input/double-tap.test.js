import { expect } from '@open-wc/testing';
import { intersectSphere } from '../../src/core.ts';
import '../../src/widgets.ts';
import { needs } from '../support/engine.js';
import { finger } from '../support/hand.js';
import { near } from '../support/near.js';
import { click, frames, mountStill, record } from '../support/viewport.js';
import { POINTERS } from '../support/input.js';

const LAYER = '<camera-2d-layer></camera-2d-layer>';

/** Makes real input count as quick, however busy the machine is. */
function stopClock(viewport) {
  const stop = (event) => Object.defineProperty(event, 'timeStamp', { value: 1 });
  viewport.parentElement.addEventListener('pointerdown', stop, true);
  return viewport;
}

function doubleTap(viewport, x, y, { pause = 100, apart = 0 } = {}) {
  const hand = finger(viewport);
  for (const shift of [0, apart]) {
    hand.down(x + shift, y, pause);
    hand.up(30);
  }
  viewport.renderFrame();
}

describe('double-tap', () => {
  for (const [name, pointer] of Object.entries(POINTERS)) {
    it(`zoom: zooms in by 2 at a ${name}, and both picks fire`, async function () {
      needs(this, ...pointer.needs);
      const viewport = stopClock(
        await mountStill('mode="2d" double-tap="zoom" zoom-to="center"', LAYER),
      );
      const picks = record(viewport, 'pick');
      for (let tap = 0; tap < 3; tap++) {
        await pointer.down(600, 100);
        await pointer.up();
      }
      viewport.renderFrame();
      near([viewport.pose.zoom, ...viewport.project([200, -200]), picks.length], [2, 600, 100, 3]);
    });
  }

  it('zoom: zooms out with Shift', async () => {
    const viewport = await mountStill('mode="2d" double-tap="zoom"', LAYER);
    const shift = (event) => Object.defineProperty(event, 'shiftKey', { value: true });
    viewport.addEventListener('pointerdown', shift, true);
    doubleTap(viewport, 600, 100);
    near([viewport.pose.zoom, ...viewport.project([200, -200])], [0.5, 600, 100]);
  });

  it('toggle: goes in by 2.5 and back, to a zoom that still follows the size', async () => {
    const viewport = await mountStill(
      'mode="2d" double-tap="toggle" limits="0 0 1600 1200" zoom="fit"',
      LAYER,
    );
    doubleTap(viewport, 600, 200);
    near([viewport.pose.zoom, ...viewport.project([1200, 400])], [1.25, 600, 200]);
    doubleTap(viewport, 100, 100);
    near(viewport.pose.zoom, 0.5);
    viewport.parentElement.style.cssText += ';width:400px;height:300px';
    await frames(2);
    near(viewport.zoom, 0.25);
  });

  it('toggle: returns about the point, and zooms in from below the zoom of home', async () => {
    const viewport = await mountStill('mode="2d" double-tap="toggle" zoom="2"', LAYER);
    viewport.jumpTo({ zoom: 8 });
    doubleTap(viewport, 560, 300);
    near([viewport.pose.zoom, ...viewport.project([20, 0])], [2, 560, 300]);
    viewport.jumpTo({ zoom: 0.4 });
    doubleTap(viewport, 560, 300);
    near(viewport.pose.zoom, 1);
  });

  for (const projection of ['perspective', 'orthographic']) {
    it(`toggle: changes an orbit's radius (${projection})`, async () => {
      const viewport = await mountStill(`double-tap="toggle" projection="${projection}"`, LAYER);
      const radii = [0, 1].map(() => (doubleTap(viewport, 500, 200), viewport.pose.radius));
      near(radii, [4, 10]);
    });
  }

  it('focus: centres the point in 2D, in what the inset leaves', async () => {
    const viewport = await mountStill('mode="2d" double-tap="focus" inset="0 200 0 0"', LAYER);
    const changes = record(viewport, 'camera-change');
    doubleTap(viewport, 500, 100);
    near(viewport.pose.position, [200, -200]);
    expect(changes[0].source).to.equal('user');
  });

  for (const mode of ['orbit', 'fly']) {
    it(`focus: looks at the picked point in ${mode}, and stays over the background`, async () => {
      const viewport = await mountStill(`mode="${mode}" double-tap="focus"`, LAYER);
      viewport.pickCollider = (ray) => intersectSphere(ray, [3, 1, 0], 1);
      const { pose } = viewport;
      doubleTap(viewport, 100, 500);
      expect(viewport.pose).to.eql(pose);
      const pixel = viewport.project([3, 1, 0]).map(Math.round);
      const { point } = viewport.pickAt(...pixel);
      doubleTap(viewport, ...pixel);
      near(viewport.project(point), [400, 300], 1e-6);
      if (mode === 'orbit') near(viewport.pose.target, point);
    });
  }

  it('works on a rig, by its own option', async () => {
    const rig = '<camera-rig name="map" mode="2d" double-tap="zoom" smoothing="0"></camera-rig>';
    const viewport = await mountStill('active-camera="map"', LAYER + rig);
    doubleTap(viewport, 400, 300);
    near(viewport.pose.zoom, 2);
  });

  it('does nothing by default, under no-controls, or for taps that are slow, apart or taken', async () => {
    const viewport = await mountStill('mode="2d"', LAYER);
    doubleTap(viewport, 100, 100);
    Object.assign(viewport, { doubleTap: 'zoom', noControls: true }).renderFrame();
    doubleTap(viewport, 200, 100);
    Object.assign(viewport, { noControls: false }).renderFrame();
    doubleTap(viewport, 300, 100, { pause: 600 });
    doubleTap(viewport, 400, 100, { apart: 80 });
    viewport.addEventListener('pick-down', (event) => event.preventDefault());
    doubleTap(viewport, 600, 100);
    expect(viewport.pose.zoom).to.equal(1);
  });

  it('ignores buttons, links, fields and widgets, but not other content', async () => {
    const box = (x) => `style="position:absolute;left:${x}px;top:0;width:80px;height:40px"`;
    const viewport = stopClock(
      await mountStill(
        'mode="2d" double-tap="zoom" position="400 300"',
        `<camera-html-layer><button ${box(0)}><b>Go</b></button><a href="#" onclick="return false" ${box(100)}>Link</a>
          <input ${box(200)}><div ${box(300)}>Some words</div></camera-html-layer><camera-axes></camera-axes>`,
      ),
    );
    const zooms = [];
    for (const x of [40, 140, 240, 765, 320]) {
      await click(x, x > 700 ? 35 : 10);
      await click(x, x > 700 ? 35 : 10);
      zooms.push(viewport.zoom);
    }
    expect([zooms, `${getSelection()}`]).to.eql([[1, 1, 1, 1, 2], '']);
  });
});
