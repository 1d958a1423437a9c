import { expect } from '@open-wc/testing';
import { near } from '../support/near.js';
import {
  frames,
  mount,
  mountStill,
  place,
  record,
  run,
  takeLogs,
  until,
} from '../support/viewport.js';

const FLAT = 'mode="2d" limits="0 0 2000 1000"';

describe('attributes and properties', () => {
  it('show a clamped zoom from markup in the first frame', async () => {
    const viewport = place(
      `<camera-viewport style="height:600px" zoom="0.1" ${FLAT}><camera-layer>`,
    ).firstElementChild;
    const zooms = [];
    viewport.firstElementChild.draw = ({ camera }) => zooms.push(camera.pose.zoom);
    await frames(3);
    expect(new Set(zooms)).to.eql(new Set([0.6]));
  });

  it('read the goal at once, even before the first frame', () => {
    const viewport = place(`<camera-viewport style="height:600px" ${FLAT}>`).firstElementChild;
    viewport.zoom = 0.1;
    expect(viewport.zoom).to.equal(0.6);
  });

  it('take text, restore defaults, and reflect nothing', async () => {
    const viewport = await mountStill('max-radius="50" no-controls="false"');
    viewport.target = '1, 2, 3';
    expect([viewport.target, viewport.maxRadius, viewport.noControls]).to.eql([
      [1, 2, 3],
      50,
      false,
    ]);
    expect(viewport.hasAttribute('target')).to.equal(false);
    viewport.removeAttribute('max-radius');
    viewport.target = undefined;
    expect([viewport.target, viewport.maxRadius]).to.eql([[0, 0, 0], Infinity]);
  });

  it('apply as one change, in any order', async () => {
    const viewport = await mountStill('max-radius="20"');
    viewport.minRadius = 30;
    viewport.position = [5, 6];
    viewport.setAttribute('max-radius', '40');
    viewport.mode = '2d';
    await Promise.resolve();
    expect([viewport.minRadius, viewport.position]).to.eql([30, [5, 6]]);
  });

  it('apply as one change when the parser runs microtasks between attributes', async () => {
    const source = new URL('../../src/index.ts', import.meta.url);
    // Defined in a finished page: WebKit may hold a module back for as long as the parser is open.
    const frame = place(
      `<iframe srcdoc="<script type='module' src='${source}'></script>"></iframe>`,
    ).firstElementChild;
    await until(() => frame.contentWindow.customElements.get('camera-viewport'));
    const page = frame.contentDocument.open();
    // The script makes the parser go on in a task of its own. Inside `write`, no microtask runs.
    page.write(`<body><script src="data:text/javascript,"></script>
      <camera-viewport position="5 6" min-zoom="2e6" max-zoom="3e6" mode="2d"></camera-viewport>`);
    page.close();
    await until(() => page.querySelector('camera-viewport'));
    const viewport = page.querySelector('camera-viewport');
    expect([[...viewport.position], viewport.minZoom]).to.eql([[5, 6], 2e6]);
  });

  it('take effect when set before the element is defined', async () => {
    const template = document.createElement('template');
    template.innerHTML =
      '<camera-viewport radius="3" yaw="5"><camera-layer></camera-layer></camera-viewport>';
    const viewport = template.content.firstElementChild;
    let draws = 0;
    viewport.radius = 7;
    viewport.firstElementChild.draw = () => draws++;
    place('').append(viewport);
    await frames(3);
    expect([viewport.radius, viewport.yaw, draws > 0]).to.eql([7, 5, true]);
  });

  it('keep the last good value of a bad option alone, and log it once', async () => {
    const viewport = await mountStill('zoom="2"');
    const errors = record(document, 'camera-error');
    for (let repeat = 0; repeat < 2; repeat++) {
      viewport.zoom = '1,5';
      viewport.yaw = 30;
      expect([viewport.zoom, viewport.yaw]).to.eql([2, 30]);
    }
    const message =
      '<camera-viewport> zoom: "1,5" is not a number above 0. Write decimals with a point. The value stays 2.';
    expect(errors.map(({ option, message }) => [option, message])).to.eql(
      Array(2).fill(['zoom', message]),
    );
    expect(takeLogs()).to.eql([message]);
  });

  it('hint at min-radius where min-zoom would not stop the wheel', async () => {
    await mountStill('min-zoom="0.5"');
    expect(takeLogs().join()).to.contain('min-radius');
    await mountStill('min-zoom="0.5" mode="2d"');
    await mountStill('min-zoom="0.5" projection="orthographic" ortho-size="4"');
    expect(takeLogs()).to.eql([]);
  });

  it('read what was changed through the camera', async () => {
    const viewport = await mountStill();
    viewport.camera.set({ fov: 70 });
    expect(viewport.fov).to.equal(70);
  });

  it('have input defaults by mode', async () => {
    const viewport = await mountStill();
    const defaults = ['orbit', 'fly', '2d', 'follow'].map((mode) => {
      viewport.mode = mode;
      const { rotateDrag, panDrag, zoomDrag, wheel, zoomTo, keys } = viewport;
      return [rotateDrag, panDrag, zoomDrag, wheel, zoomTo, keys];
    });
    expect(defaults).to.eql([
      ['left, middle', 'right, shift+left, shift+middle', 'ctrl+middle', 'zoom', 'center', true],
      ['left, right', 'middle', 'none', 'zoom', 'center', true],
      ['none', 'left, middle', 'none', 'zoom', 'cursor', true],
      ['none', 'none', 'none', 'none', 'cursor', false],
    ]);
  });
});

describe('a switch of mode', () => {
  it('keeps the picture between orbit and fly, in mid-ease too', async () => {
    const viewport = await mount(
      'frameloop="never" target="1 2 3" radius="80" max-radius="50" fov="70"',
    );
    viewport.renderFrame();
    viewport.rotateBy(50, 20);
    run(viewport, 0.05);
    for (const mode of ['fly', 'orbit']) {
      const before = [...viewport.camera.viewProjectionMatrix];
      viewport.mode = mode;
      expect(viewport.camera.mode).to.equal(mode);
      near(viewport.camera.viewProjectionMatrix, before, 1e-9);
    }
    run(viewport, 2);
    near([...viewport.pose.target, viewport.pose.yaw], [1, 2, 3, 50]);
  });

  it('keeps the picture between 2d and follow, and then eases to the subject', async () => {
    const viewport = await mountStill('mode="2d" position="5000 0" zoom="2" focus-area="0"');
    viewport.subject = { x: 0, y: 0 };
    viewport.renderFrame();
    viewport.mode = 'follow';
    run(viewport, 1 / 60);
    expect(viewport.pose.position[0]).to.be.within(4950, 4999);
    run(viewport, 10);
    expect(viewport.pose).to.eql({ position: [0, 0], zoom: 2, rotation: 0, stretch: 1 });
  });

  it('keeps unused options, and position and limits apart for 2D and 3D', async () => {
    const viewport = await mountStill(`${FLAT} position="700 400" yaw="90" lag="5"`);
    viewport.mode = 'orbit';
    expect([viewport.position, viewport.limits]).to.eql([[10, 0, 0], null]);
    viewport.mode = 'follow';
    expect([viewport.position, viewport.limits, viewport.lag]).to.eql([
      [700, 400],
      [0, 0, 2000, 1000],
      [5, 5],
    ]);
  });

  it('cuts a flight short', async () => {
    const viewport = await mountStill();
    const flight = viewport.flyTo({ yaw: 90 });
    viewport.mode = '2d';
    expect(await flight).to.equal(false);
  });

  it('comes with restore, unless the state is damaged', async () => {
    const viewport = await mountStill('mode="2d" position="7 8"');
    const saved = viewport.save();
    viewport.mode = 'fly';
    expect(() => viewport.restore({ ...saved, goal: {} })).to.throw(/lacks position/);
    expect(viewport.mode).to.equal('fly');
    viewport.restore(saved);
    expect([viewport.mode, viewport.pose.position]).to.eql(['2d', [7, 8]]);
  });

  it('keeps home', async () => {
    const viewport = await mountStill('yaw="90"');
    viewport.mode = 'fly';
    viewport.jumpTo({ position: '1 1 1', yaw: 0 });
    viewport.reset();
    expect(viewport.position).to.eql([10, 0, 0]);
    viewport.home = { position: [2, 2, 2] };
    viewport.reset();
    expect(viewport.position).to.eql([2, 2, 2]);
  });
});
