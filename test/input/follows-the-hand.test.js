import { expect } from '@open-wc/testing';
import { needs } from '../support/engine.js';
import { mouse, POINTERS, touch } from '../support/input.js';
import { near } from '../support/near.js';
import { mountStill, run } from '../support/viewport.js';

/** A layer that needs no WebGL keeps these tests quick. */
const NO_WEBGL = '<camera-2d-layer></camera-2d-layer>';

/** A wheel event at a fixed time, so that a slow machine can't end its burst. Says if it was taken. */
function wheelAt(clientX, clientY, init) {
  const event = new WheelEvent('wheel', {
    bubbles: true,
    cancelable: true,
    composed: true,
    clientX,
    clientY,
    ...init,
  });
  const outer = document.elementFromPoint(clientX, clientY);
  const target = outer.shadowRoot?.elementFromPoint(clientX, clientY) ?? outer;
  return !target.dispatchEvent(Object.defineProperty(event, 'timeStamp', { value: 0 }));
}

async function dragBy(pointer, dx, dy) {
  await pointer.down(200, 150);
  await pointer.move(200 + dx, 150 + dy);
  await pointer.up();
}

describe('a zoom that the limits push off its point', () => {
  const FITTED = 800 / 4000;
  /** What shows at 400, 240 while the picture fits. */
  const POINT = [2000, 200];

  const mountPicture = () =>
    mountStill(
      'mode="2d" limits="content" limits-fit="scale-down" zoom="fit"',
      '<camera-html-layer><div style="width:4000px;height:1000px"></div></camera-html-layer>',
    );

  /** The picture is centred until it fills the height, and then leaves no gap at the top. */
  const nearestAllowed = (zoom) =>
    1000 * zoom < 600 ? 300 - 300 * zoom : Math.min(200 * zoom, 240);

  async function turnWheel(viewport, notches, at = [400, 240]) {
    for (let notch = 0; notch < notches; notch++) {
      await mouse.wheel(...at, 0, -100);
      viewport.renderFrame(1 / 60);
    }
  }

  it('brings it back under the wheel as soon as they allow', async () => {
    const viewport = await mountPicture();
    near(viewport.project(POINT), [400, 240]);
    for (let notch = 1; notch <= 12; notch++) {
      await turnWheel(viewport, 1);
      const expected = [400, nearestAllowed(FITTED * 1.2 ** notch)];
      near(viewport.project(POINT), expected, 0.01, `notch ${notch}`);
    }
  });

  it('brings it back while the camera eases, and across pauses', async () => {
    const viewport = await mountPicture();
    viewport.smoothing = 0.1;
    await Promise.resolve();
    for (let notch = 1; notch <= 12; notch++) {
      wheelAt(400, 240, { deltaY: -100 });
      run(viewport, notch % 4 ? 2 / 60 : 1.5);
    }
    near(viewport.project(POINT), [400, 240], 0.1);
  });

  it('brings it back under a trackpad’s pinch', async () => {
    const viewport = await mountPicture();
    for (let step = 0; step < 22; step++) {
      wheelAt(400, 240, { ctrlKey: true, deltaY: -10 });
      viewport.renderFrame(1 / 60);
    }
    near(viewport.zoom, FITTED * Math.exp(2.2));
    near(viewport.project(POINT), [400, 240], 0.01);
  });

  it('brings it back between two fingers', async function () {
    needs(this, 'touch');
    const viewport = await mountPicture();
    await touch.start(1, 380, 240);
    await touch.start(2, 420, 240);
    for (const half of [40, 80, 160]) {
      await touch.move(1, 400 - half, 240);
      await touch.move(2, 400 + half, 240);
      viewport.renderFrame(1 / 60);
    }
    near(viewport.zoom, FITTED * 8);
    near(viewport.project(POINT), [400, 240], 0.01);
  });

  it('takes a new point once the pointer has moved', async () => {
    const viewport = await mountPicture();
    await turnWheel(viewport, 5);
    await turnWheel(viewport, 4, [400, 300]);
    near(viewport.project([2000, 500]), [400, 300], 0.01);
  });

  it('takes a new point once the camera has moved otherwise', async () => {
    const viewport = await mountPicture();
    await turnWheel(viewport, 5);
    viewport.jumpTo({ position: [1000, 500], zoom: 1 });
    viewport.renderFrame();
    await turnWheel(viewport, 2);
    near(viewport.project([1000, 440]), [400, 240], 0.01);
  });
});

describe('a drag on a rolled camera', () => {
  /** Which way a point in front of the target goes on screen, as -1, 0 or 1 for each axis. */
  async function wayOf(attributes, pointer, by) {
    const viewport = await mountStill(attributes, NO_WEBGL, 400, 300);
    await dragBy(pointer, ...by);
    viewport.renderFrame();
    const [x, y] = viewport.project([0, 0, 1]);
    return [x - 200, y - 150].map((moved) => (Math.abs(moved) < 0.5 ? 0 : Math.sign(moved)));
  }

  for (const [attributes, type, by, way] of [
    ['roll="90"', 'mouse', [40, 0], [1, 0]],
    ['roll="90"', 'mouse', [0, 40], [0, 1]],
    ['roll="-90"', 'mouse', [40, 0], [1, 0]],
    ['roll="180"', 'mouse', [40, 0], [1, 0]],
    ['roll="90"', 'touch', [40, 0], [1, 0]],
    ['roll="90" mode="chase"', 'mouse', [40, 0], [1, 0]],
  ]) {
    it(`turns the model along the ${type}’s way of ${by} (${attributes})`, async function () {
      needs(this, ...POINTERS[type].needs);
      expect(await wayOf(attributes, POINTERS[type], by)).to.eql(way);
    });
  }

  it('moves a fly camera’s picture the same way as without the roll', async () => {
    const upright = await wayOf('mode="fly"', POINTERS.mouse, [40, 0]);
    expect(upright.map(Math.abs)).to.eql([1, 0]);
    expect(await wayOf('mode="fly" roll="90"', POINTERS.mouse, [40, 0])).to.eql(upright);
  });
});

describe('a drag on a fly camera', () => {
  for (const [type, angle, by] of [
    ['mouse', 'yaw', [100, 0]],
    ['mouse', 'pitch', [0, 100]],
    ['touch', 'yaw', [100, 0]],
  ]) {
    it(`turns the ${angle} by a quarter as much at zoom 4 (${type})`, async function () {
      needs(this, ...POINTERS[type].needs);
      const viewport = await mountStill('mode="fly"', NO_WEBGL, 400, 300);
      await dragBy(POINTERS[type], ...by);
      const whole = viewport[angle];
      expect(Math.abs(whole)).to.be.above(10);
      viewport.jumpTo({ [angle]: 0, zoom: 4 });
      viewport.renderFrame();
      await dragBy(POINTERS[type], ...by);
      near(viewport[angle], whole / 4, 0.01);
    });
  }
});

describe('a burst of the wheel that pans a scrolling list under the pointer', () => {
  const LIST = `<div id="list" style="position:absolute;left:-100px;top:30px;width:200px;height:400px;overflow:auto">
    <div style="height:2000px"></div></div>`;

  for (const holder of ['camera-html-layer', 'camera-marker']) {
    it(`stays the camera’s, and the next is the list’s (<${holder}>)`, async () => {
      const viewport = await mountStill('mode="2d" wheel="pan"', `<${holder}>${LIST}</${holder}>`);
      const taken = [60, 60, 60, 60].map((deltaY) => {
        const isTaken = wheelAt(400, 300, { deltaY });
        viewport.renderFrame(1 / 60);
        return isTaken;
      });
      expect(document.elementFromPoint(400, 300).closest('#list')).not.to.equal(null);
      near(viewport.position, [0, 240]);
      expect(taken).to.eql([true, true, true, true]);

      run(viewport, 0.3);
      expect(wheelAt(400, 300, { deltaY: 60 })).to.equal(false);
      near(viewport.position, [0, 240]);
    });
  }
});
