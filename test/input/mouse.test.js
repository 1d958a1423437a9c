import { expect } from '@open-wc/testing';
import { drawRects } from '../support/draw.js';
import { needs } from '../support/engine.js';
import { emulate, keyboard, mouse, pen } from '../support/input.js';
import { near } from '../support/near.js';
import { click, drag, mount, mountStill, record, run, until } from '../support/viewport.js';

const UNIT = (10 * Math.tan(Math.PI / 8)) / 300;

async function dragWith(key, button) {
  await keyboard.down(key);
  await drag([400, 300], [500, 270], button);
  await keyboard.up(key);
}

const synthetic = (viewport, event) => !viewport.canvas.dispatchEvent(event);
const wheel = (viewport, init) =>
  synthetic(viewport, new WheelEvent('wheel', { bubbles: true, cancelable: true, ...init }));

describe('dragging', () => {
  it('orbits 360 across the width and 180 down the height, also beyond the element', async () => {
    const viewport = await mountStill('', undefined, 400, 600);
    await drag([100, 100], [600, 200]);
    near([viewport.yaw, viewport.pitch], [-450, 30]);
  });

  it('stops short of the pole, but leaves a top view exact', async () => {
    const viewport = await mountStill();
    await drag([100, 10], [100, 590]);
    near(viewport.pitch, 90 - 1.8 / Math.PI);
    viewport.pitch = 90;
    await drag([100, 100], [200, 110]);
    expect([viewport.yaw, viewport.pitch]).to.eql([-45, 90]);
  });

  it('reverses yaw when it starts upside down', async () => {
    const viewport = await mountStill('allow-upside-down pitch="170"');
    await drag([100, 100], [200, 200]);
    near([viewport.yaw, viewport.pitch], [45, 200]);
  });

  it('turns a trackball the pointer’s way upside down too', async () => {
    const viewport = await mountStill('rotate-style="trackball" pitch="180"');
    const nearest = viewport.position.map((part) => part / 10);
    await drag([100, 100], [200, 100]);
    viewport.renderFrame();
    near(viewport.project(nearest), [400 + Math.SQRT1_2 / UNIT / (1 - Math.SQRT1_2 / 10), 300]);
  });

  it('pans with the right button, keeping the grabbed point, with no menu', async () => {
    const viewport = await mountStill();
    await drag([400, 300], [500, 350], 'right');
    near(viewport.target, [-100 * UNIT, 50 * UNIT, 0]);
    const menu = () =>
      new MouseEvent('contextmenu', { bubbles: true, cancelable: true, button: 2 });
    expect(synthetic(viewport, menu())).to.equal(true);
    viewport.mode = '2d';
    await Promise.resolve();
    expect(synthetic(viewport, menu())).to.equal(false);
  });

  it('has Blender’s bindings', async () => {
    const viewport = await mountStill();
    await dragWith('ShiftLeft', 'middle');
    near(viewport.target, [-100 * UNIT, -30 * UNIT, 0]);
    await dragWith('ControlLeft', 'middle');
    near(viewport.radius, 10 / 1.2);
    await drag([400, 300], [500, 300], 'middle');
    near(viewport.yaw, -45);
    expect(document.activeElement).to.equal(viewport);
  });

  it('takes other bindings, with space too', async () => {
    const viewport = await mountStill(
      'mode="2d" inertia="0" pan-drag="Space + Left" rotate-drag="right"',
    );
    await drag([400, 300], [500, 300]);
    expect(viewport.position).to.eql([0, 0]);
    await dragWith('Space', 'left');
    await drag([400, 300], [500, 300], 'right');
    near([...viewport.position, viewport.rotation], [-100, 30, -45]);
  });

  it('looks around in fly, with the same signs and the eye still', async () => {
    const viewport = await mountStill('mode="fly"');
    await dragWith('ShiftLeft', 'left');
    near([viewport.yaw, viewport.pitch, ...viewport.position], [-15, -3, 0, 0, 10]);
  });

  it('multiplies the sensitivities of action and device', async () => {
    const gains =
      'rotate-sensitivity="-2" pan-sensitivity="3" zoom-sensitivity="-4" mouse-sensitivity="0.5"';
    const viewport = await mountStill(gains);
    await drag([400, 300], [400, 400], 'right');
    await drag([400, 300], [500, 300]);
    await mouse.wheel(400, 300, 0, 100);
    near([viewport.yaw, viewport.target[1], viewport.radius], [45, 150 * UNIT, 10 / 1.44]);
  });

  it('works with a pen', async function () {
    needs(this, 'pen');
    const viewport = await mountStill();
    await pen.down(100, 100);
    await pen.move(200, 100);
    await pen.up();
    near(viewport.yaw, -45);
  });

  it('ends when its own button is released, whichever others are held', async () => {
    const viewport = await mountStill();
    const [downs, ups] = ['pick-down', 'pick-up'].map((type) => record(viewport, type));
    await mouse.move(100, 100);
    await mouse.down('left');
    await mouse.down('middle');
    await mouse.move(200, 100);
    await mouse.up('left');
    await mouse.move(300, 100);
    await mouse.up('middle');
    expect([viewport.yaw, downs.length, ups.length]).to.eql([-45, 2, 2]);
  });

  it('cuts into a flight from where it is', async () => {
    const viewport = await mountStill();
    const flight = viewport.flyTo({ pitch: 60 }, { duration: 1 });
    run(viewport, 0.5);
    await drag([100, 100], [200, 100]);
    expect(await flight).to.equal(false);
    near([viewport.yaw, viewport.pitch], [-45, 30]);
  });

  it('leaves a finite pose when the height drops to 0', async () => {
    const viewport = await mount();
    await mouse.move(100, 100);
    await mouse.down();
    viewport.style.height = '0';
    await mouse.move(200, 200);
    await mouse.move(300, 300);
    expect([viewport.yaw, viewport.pitch, ...viewport.position].every(Number.isFinite)).to.equal(
      true,
    );
  });

  it('does nothing under no-controls or in follow, while picks go on', async () => {
    for (const attributes of ['no-controls', 'mode="follow"']) {
      const viewport = await mountStill(attributes);
      const { pose } = viewport;
      const picks = record(viewport, 'pick');
      await drag([100, 100], [200, 200]);
      await click(50, 50);
      await keyboard.press('ArrowLeft');
      expect(wheel(viewport, { deltaY: 100 })).to.equal(false);
      run(viewport, 0.1);
      expect([viewport.pose, picks.length]).to.eql([pose, 1]);
    }
  });
});

describe('the wheel', () => {
  for (const pixelRatio of [0.75, 1, 2]) {
    it(`zooms alike by 10×10, 100 and 3 lines at pixel ratio ${pixelRatio}`, async function () {
      if (pixelRatio !== 1) {
        needs(this, 'pixel-ratio');
        await emulate({ pixelRatio });
      }
      const viewport = await mountStill();
      // Drivers scale their deltas by an emulated ratio, so these events are made here.
      for (let count = 0; count < 10; count++) wheel(viewport, { deltaY: 10 });
      near(viewport.radius, 12);
      wheel(viewport, { deltaY: 100 });
      near(viewport.radius, 14.4);
      wheel(viewport, { deltaY: -3, deltaMode: WheelEvent.DOM_DELTA_LINE });
      near(viewport.radius, 12);
      wheel(viewport, { deltaY: 1, deltaMode: WheelEvent.DOM_DELTA_PAGE });
      near(viewport.radius, 14.4);
    });
  }

  it('zooms about the cursor in 2D, and in and out returns to the start', async () => {
    const viewport = await mountStill('mode="2d"');
    await mouse.wheel(700, 100, 0, -100);
    viewport.renderFrame();
    near([viewport.zoom, ...viewport.project([300, -200])], [1.2, 700, 100]);
    await mouse.wheel(700, 100, 0, 100);
    near([viewport.zoom, ...viewport.position], [1, 0, 0]);
  });

  it('leaves a sideways scroll to the page, unless it pans', async () => {
    expect(wheel(await mountStill(), { deltaX: 50 })).to.equal(false);
    expect(wheel(await mountStill('wheel="pan"'), { deltaX: 50 })).to.equal(true);
  });

  it('moves nothing at max-zoom', async () => {
    const viewport = await mountStill('mode="2d" max-zoom="1"');
    await mouse.wheel(700, 100, 0, -100);
    expect(viewport.position).to.eql([0, 0]);
  });

  it('pans with wheel="pan", while a trackpad pinch still zooms by its true scale', async () => {
    const viewport = await mountStill('mode="2d" wheel="pan" zoom-to="center"');
    await mouse.wheel(400, 300, 40, 80);
    near(viewport.position, [40, 80]);
    wheel(viewport, { ctrlKey: true, deltaY: -100 * Math.log(1.1) });
    near(viewport.zoom, 1.1);
  });

  it('zooms by Safari’s gesture events', async () => {
    const viewport = await mountStill();
    for (const [type, scale] of [
      ['gesturestart', 1],
      ['gesturechange', 1.5],
      ['gesturechange', 2],
    ]) {
      const event = Object.assign(new MouseEvent(type, { bubbles: true, cancelable: true }), {
        scale,
      });
      expect(synthetic(viewport, event)).to.equal(true);
    }
    near(viewport.radius, 5);
  });

  it('is left to the page under cooperative, with a hint, unless Ctrl or ⌘ is held', async () => {
    const viewport = await mountStill('cooperative', '<p slot="hint">Hold Ctrl</p>');
    const visibility = () => getComputedStyle(viewport.firstElementChild).visibility;
    expect(visibility()).to.equal('hidden');
    expect(wheel(viewport, { deltaY: 100 })).to.equal(false);
    expect([viewport.radius, visibility()]).to.eql([10, 'visible']);
    wheel(viewport, { deltaY: 100, metaKey: true });
    wheel(viewport, { deltaY: 100, ctrlKey: true });
    near(viewport.radius, 14.4);
  });

  it('zooms with a real Ctrl and wheel under cooperative', async function () {
    needs(this, 'ctrl-wheel');
    const viewport = await mountStill('cooperative');
    await keyboard.down('ControlLeft');
    await mouse.wheel(400, 300, 0, 100);
    near(viewport.radius, 12);
  });

  it('is the camera’s again in full screen', async function () {
    needs(this, 'fullscreen');
    const viewport = await mountStill('cooperative');
    viewport.addEventListener('pick', () => viewport.parentElement.requestFullscreen());
    await click(50, 50);
    await until(() => document.fullscreenElement);
    const taken = wheel(viewport, { deltaY: 100 });
    await document.exitFullscreen();
    expect(taken).to.equal(true);
  });
});

describe('the surface under the pointer', () => {
  for (const projection of ['perspective', 'orthographic']) {
    it(`stays there in every frame of an orbit and then a zoom (${projection})`, async () => {
      const options = `frameloop="never" orbit-around="surface" zoom-to="cursor" projection="${projection}"`;
      const viewport = await mount(options);
      drawRects(viewport.firstElementChild, [{ rect: [-9, -9, 18, 18], z: 3 }]);
      viewport.renderFrame();
      const depth = projection === 'perspective' ? 0.7 : 1;
      const point = [200 * UNIT * depth, 100 * UNIT * depth, 3];
      const stays = (tolerance) => () => near(viewport.project(point), [600, 200], tolerance);
      await drag([600, 200], [660, 240]);
      stays(1e-6)();
      run(viewport, 1, stays(0.05));
      near([viewport.pose.yaw, viewport.pose.pitch], [-27, 12]);
      await mouse.wheel(600, 200, 0, -100);
      run(viewport, 1, stays(0.2));
      near(viewport.pose.radius, 10 / 1.2);
    });
  }

  it('falls back to the target and its depth over the background', async () => {
    const viewport = await mountStill('orbit-around="surface" zoom-to="cursor"');
    await mouse.wheel(700, 300, 0, -100);
    await drag([600, 200], [700, 200]);
    near([viewport.yaw, ...viewport.target], [-45, 50 * UNIT, 0, 0]);
  });
});

describe('pointer-lock', () => {
  it('looks around by raw movement, skips a spike, and lets go when turned off', async function () {
    needs(this, 'pointer-lock');
    const viewport = await mountStill('mode="fly" pointer-lock mouse-dpi-scale="2"');
    await click(400, 300);
    await until(() => document.pointerLockElement === viewport);
    await mouse.move(410, 300);
    await mouse.move(420, 300);
    expect(viewport.yaw).to.be.below(0);
    viewport.jumpTo({ yaw: 0, pitch: 0 });
    for (const movementX of [3, 400, 3]) {
      const event = new PointerEvent('pointermove', { bubbles: true, pointerType: 'mouse' });
      Object.defineProperties(event, { movementX: { value: movementX }, movementY: { value: 0 } });
      synthetic(viewport, event);
    }
    near(viewport.yaw, -6 * 2 * 0.1);
    viewport.pointerLock = false;
    await until(() => !document.pointerLockElement);
  });
});
