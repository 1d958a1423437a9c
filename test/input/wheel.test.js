import { expect } from '@open-wc/testing';
import { needs } from '../support/engine.js';
import { keyboard, mouse } from '../support/input.js';
import { near } from '../support/near.js';
import { afterTest, frames, mount, mountStill, record, run, until } from '../support/viewport.js';

const flat = (attributes = '', children = '') => mountStill(`mode="2d" ${attributes}`, children);
const AT_CENTRE = { bubbles: true, cancelable: true, clientX: 400, clientY: 300 };

/** These say whether the event was cancelled. */
const wheel = (target, init) =>
  !target.dispatchEvent(new WheelEvent('wheel', { ...AT_CENTRE, ...init }));
const gesture = (target, type, scale) =>
  !target.dispatchEvent(Object.assign(new MouseEvent(`gesture${type}`, AT_CENTRE), { scale }));

describe('the wheel', () => {
  for (const action of ['zoom', 'pan', 'rotate', 'auto']) {
    it(`zooms with ⌘ as with Ctrl, and by a pinch (wheel="${action}")`, async () => {
      const viewport = await flat(`wheel="${action}"`);
      wheel(viewport.canvas, { metaKey: true, deltaY: -100 });
      wheel(viewport.canvas, { ctrlKey: true, deltaY: -100 });
      wheel(viewport.canvas, { ctrlKey: true, deltaY: -100 * Math.log(1.1) });
      near([viewport.zoom, viewport.rotation, ...viewport.position], [1.44 * 1.1, 0, 0, 0]);
    });
  }

  it('counts a page as a notch, but pans by it', async () => {
    const viewport = await flat();
    wheel(viewport.canvas, { deltaMode: 2, deltaY: -1 });
    near(viewport.zoom, 1.2);
    viewport.wheel = 'pan';
    await Promise.resolve();
    wheel(viewport.canvas, { deltaMode: 2, deltaY: 1 });
    near(viewport.position, [0, 500]);
  });

  it('takes a pinch over a toolbar, and leaves it the plain wheel', async () => {
    const viewport = await flat('', '<div>Tools</div>');
    const toolbar = viewport.firstElementChild;
    expect(wheel(toolbar, { deltaY: -100 })).to.equal(false);
    expect(wheel(toolbar, { deltaY: -100, ctrlKey: true })).to.equal(true);
    expect([gesture(toolbar, 'start', 1), gesture(toolbar, 'change', 2)]).to.eql([true, true]);
    near(viewport.zoom, 2.4);
    viewport.wheel = 'none';
    await Promise.resolve();
    expect(wheel(toolbar, { deltaY: -100, ctrlKey: true })).to.equal(false);
  });

  describe('over a box in a marker', () => {
    const listed = (style, attributes) =>
      flat(
        attributes,
        `<camera-marker><div style="width:100px;height:100px;overflow:auto;${style}">
          <div style="width:1000px;height:1000px;flex:none"></div></div></camera-marker>`,
      );

    it('scrolls it', async () => {
      const viewport = await listed();
      await mouse.wheel(400, 300, 0, 100);
      await until(() => viewport.querySelector('div').scrollTop > 0);
      expect(viewport.zoom).to.equal(1);
    });

    for (const [style, init, scrolls] of [
      ['', { deltaY: -100 }, false],
      ['', { deltaY: 100, ctrlKey: true }, false],
      ['overflow:hidden', { deltaY: 100 }, false],
      ['overflow-y:hidden', { deltaY: 100 }, false],
      ['overflow-y:hidden', { deltaY: 100, shiftKey: true }, true],
      ['', { deltaX: 100 }, true],
      ['direction:rtl', { deltaX: -100 }, true],
      ['direction:rtl', { deltaX: 100 }, false],
      ['display:flex;flex-direction:column-reverse', { deltaY: -100 }, true],
    ]) {
      it(`is ${scrolls ? 'its' : 'the camera’s'} for ${JSON.stringify(init)} ${style}`, async () => {
        const viewport = await listed(style, 'wheel="pan"');
        expect(wheel(viewport.querySelector('div div'), init)).to.equal(!scrolls);
      });
    }
  });

  it('ignores the rest of a gesture that scrolls the page, but no event of a script', async function () {
    needs(this, 'wheel-gesture');
    const viewport = await flat();
    viewport.parentElement.insertAdjacentHTML('beforeend', '<div style="height:3000px"></div>');
    afterTest(() => scrollTo(0, 0));
    const cancelable = [];
    viewport.addEventListener('wheel', (event) => cancelable.push(event.cancelable));
    addEventListener('wheel', (event) => event.stopPropagation(), { capture: true, once: true });
    await mouse.scroll(400, 400, 200);
    await until(() => scrollY > 0 && cancelable.includes(false));
    expect(viewport.zoom).to.equal(1);
    wheel(viewport.canvas, { deltaY: -100, cancelable: false });
    near(viewport.zoom, 1.2);
  });
});

describe('wheel="rotate"', () => {
  it('turns as a drag of the same way does', async () => {
    const viewport = await mountStill('wheel="rotate"', '');
    await mouse.wheel(400, 300, 40, -80);
    near([viewport.yaw, viewport.pitch, viewport.radius], [18, 24, 10]);
  });

  it('turns a flat world by either wheel', async () => {
    const viewport = await flat('wheel="rotate"');
    wheel(viewport.canvas, { deltaY: 100 });
    wheel(viewport.canvas, { deltaX: 20 });
    near([viewport.rotation, viewport.zoom], [54, 1]);
  });
});

describe('wheel="auto"', () => {
  for (const [device, init, zooms] of [
    ['a notch', { deltaY: 100 }, true],
    ['a notch in lines', { deltaY: 3, deltaMode: 1 }, true],
    ['a notch on a Mac', { deltaY: -4.000244140625 }, true],
    ['a notch with Shift', { deltaY: 100, shiftKey: true }, false],
    ['two fingers', { deltaY: 4 }, false],
    ['two quick fingers', { deltaX: 2, deltaY: 90 }, false],
  ]) {
    it(`${zooms ? 'zooms' : 'pans'} for ${device}`, async () => {
      const viewport = await flat('wheel="auto"');
      wheel(viewport.canvas, init);
      expect([viewport.zoom !== 1, Math.hypot(...viewport.position) > 1]).to.eql([zooms, !zooms]);
    });
  }

  it('judges once for each burst', async () => {
    const viewport = await flat('wheel="auto"');
    const burst = (...deltas) => {
      for (const deltaY of deltas) {
        const event = new WheelEvent('wheel', { ...AT_CENTRE, deltaY });
        viewport.canvas.dispatchEvent(Object.defineProperty(event, 'timeStamp', { value: 0 }));
        run(viewport, 1 / 60);
      }
      run(viewport, 0.3);
    };
    burst(3, 100, 120);
    near([viewport.zoom, ...viewport.position], [1, 0, 223]);
    burst(-90, -10);
    near([viewport.zoom, ...viewport.position], [1.2, 0, 223]);
  });
});

describe('camera-rest with no smoothing', () => {
  for (const [device, step] of Object.entries({
    'a wheel': (canvas) => wheel(canvas, { deltaY: 10 }),
    'a trackpad’s pinch': (canvas) => wheel(canvas, { deltaY: 2, ctrlKey: true }),
    'Safari’s pinch': (canvas, count) => gesture(canvas, 'change', 1.1 + count / 10),
  })) {
    it(`comes once, at the end of 20 steps of ${device}`, async () => {
      const viewport = await flat();
      const rests = record(viewport, 'camera-rest');
      for (let count = 0; count < 20; count++) {
        step(viewport.canvas, count);
        viewport.renderFrame(0.016);
      }
      expect(rests).to.have.length(0);
      run(viewport, 0.3);
      expect(rests.map(({ pose, source }) => [pose.zoom, source])).to.eql([
        [viewport.zoom, 'user'],
      ]);
    });
  }

  it('comes once for a held +, when it is released', async () => {
    const viewport = await flat();
    const rests = record(viewport, 'camera-rest');
    viewport.focus();
    await keyboard.down('Equal');
    run(viewport, 0.5);
    for (let count = 0; count < 10; count++) {
      const init = { code: 'Equal', key: '=', repeat: true };
      viewport.dispatchEvent(new KeyboardEvent('keydown', init));
      run(viewport, 1 / 30);
    }
    expect(rests).to.have.length(0);
    await keyboard.up('Equal');
    run(viewport, 1 / 60);
    expect(rests).to.have.length(1);
  });

  it('comes by itself, and also where the page’s frames tell no time', async () => {
    const running = await mount('mode="2d" smoothing="0"');
    const timeless = await flat();
    const rests = [running, timeless].map((viewport) => record(viewport, 'camera-rest'));
    for (const { canvas } of [running, timeless]) wheel(canvas, { deltaY: 100 });
    await until(() => (timeless.renderFrame(), rests.every(({ length }) => length)));
    let draws = 0;
    running.firstElementChild.draw = () => draws++;
    await frames(6);
    expect([draws, ...rests.map(({ length }) => length)]).to.eql([1, 1, 1]);
  });
});
