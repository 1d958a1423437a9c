import { expect } from '@open-wc/testing';
import { Camera2D, FollowCamera } from '../../src/core.ts';
import { started } from '../support/cameras.js';
import { needs } from '../support/engine.js';
import { keyboard, mouse, touch } from '../support/input.js';
import { near } from '../support/near.js';
import { afterTest, click, drag, frames, mountStill, record, run } from '../support/viewport.js';

const LAYER = '<camera-2d-layer></camera-2d-layer>';
const READER = 'mode="2d" limits="0 0 400 3000" zoom="fit-width" wheel="pan"';
const at = (x, y, width, height, more = '') =>
  `style="position:absolute;left:${x}px;top:${y}px;width:${width}px;height:${height}px;box-sizing:border-box;${more}"`;
/** Content whose coordinates are the page's. */
const mountContent = (content, attributes = '', holder = 'camera-html-layer') =>
  mountStill(
    `mode="2d" position="400 300" inertia="0" ${attributes}`,
    `<${holder}>${content}</${holder}>`,
  );

describe('a named zoom', () => {
  for (const Camera of [Camera2D, FollowCamera]) {
    it(`fills its side of what the inset leaves, until the zoom changes (${Camera.name})`, () => {
      const camera = started(Camera, {
        limits: [0, 0, 400, 3000],
        limitsFit: 'contain',
        zoom: 'fit-width',
      });
      const zooms = [camera.goal.zoom];
      for (const change of [
        () => camera.panBy(0, -500),
        () => camera.set({ inset: [0, 200, 0, 0] }),
        () => camera.set({ limits: [0, 0, 200, 3000] }),
        () => camera.set({ rotation: 90 }),
        () => camera.set({ rotation: 0, zoom: 'fit-height' }),
        () => camera.resize(800, 300),
        () => camera.zoomBy(4),
        () => camera.resize(800, 600),
      ]) {
        change();
        zooms.push(camera.goal.zoom);
      }
      near(zooms, [2, 2, 1.5, 3, 0.2, 0.2, 0.1, 0.4, 0.4]);
    });
  }

  it('gives way to max-zoom and to cover, and is 1 with no limits', () => {
    const zoomOf = (options) => started(Camera2D, { zoom: 'fit-width', ...options }).pose.zoom;
    const tall = { limits: [0, 0, 400, 3000], limitsFit: 'contain', maxZoom: 1.5 };
    near([zoomOf(tall), zoomOf({ limits: [0, 0, 400, 100] }), zoomOf({})], [1.5, 6, 1]);
  });

  it('keeps a document at its top through a resize, and otherwise keeps the centre', () => {
    const camera = started(Camera2D, { limits: [0, 0, 400, 3000], zoom: 'fit-width' });
    camera.panBy(0, -1000);
    camera.resize(1600, 600);
    near(camera.goal.position[1], 650);
    camera.panBy(0, 9000);
    camera.resize(3200, 600);
    near(camera.goal.position[1], 300 / 8);
  });

  it('is saved as its number', () => {
    const camera = started(Camera2D, { limits: [0, 0, 400, 3000], zoom: 'fit-width' });
    expect(camera.save().goal.zoom).to.equal(2);
  });
});

describe('wheel="pan" in 2d', () => {
  it('pages by 90% of the free part, goes to the end, and comes home', async () => {
    const viewport = await mountStill(`${READER} inset="100 0 0 0"`, LAYER);
    viewport.focus();
    const tops = [];
    for (const key of ['PageDown', 'PageDown', 'PageUp', 'End', 'Home']) {
      await keyboard.press(key);
      viewport.renderFrame();
      tops.push(viewport.project([0, 0])[1]);
    }
    near(tops, [-350, -800, -350, 600 - 6000, 100], 1e-6);
  });

  it('leaves those keys to the page at a limit, and under another wheel', async () => {
    const viewport = await mountStill(READER, LAYER);
    const taken = [];
    viewport.parentElement.addEventListener('keydown', (event) =>
      taken.push(event.defaultPrevented),
    );
    viewport.focus();
    for (const key of ['PageUp', 'PageDown']) await keyboard.press(key);
    viewport.wheel = 'zoom';
    for (const key of ['PageDown', 'End']) await keyboard.press(key);
    expect(taken).to.eql([false, true, false, false]);
  });

  /** Sends wheel events at the given times, and returns which of them the camera took. */
  function turn(viewport, ...steps) {
    return steps.map(([timeStamp, deltaY]) => {
      const event = new WheelEvent('wheel', {
        deltaY,
        bubbles: true,
        cancelable: true,
        composed: true,
      });
      Object.defineProperty(event, 'timeStamp', { value: timeStamp });
      return !viewport.canvas.dispatchEvent(event);
    });
  }

  it('keeps a burst that runs into a limit, and leaves the page one that starts there', async () => {
    const viewport = await mountStill(`${READER} position="0 200"`, LAYER);
    expect(turn(viewport, [0, -80], [50, -80], [100, -80])).to.eql([true, true, true]);
    expect(turn(viewport, [900, -80], [950, -80], [1000, 80])).to.eql([false, false, false]);
    expect(turn(viewport, [2000, 80])).to.eql([true]);
    near(viewport.position[1], 150 + 40);
  });

  it('lets a real wheel scroll the page from a limit', async () => {
    const viewport = await mountStill(`${READER} position="0 3000"`, LAYER);
    viewport.parentElement.style.paddingBottom = '5000px';
    afterTest(() => scrollTo(0, 0));
    await mouse.wheel(400, 300, 0, 120);
    while (!scrollY) await frames();
    near(viewport.position[1], 2850);
  });
});

describe('keys on a button or a link', () => {
  for (const holder of ['camera-html-layer', 'camera-marker']) {
    it(`reach the camera from a <${holder}>, unless the page or a field has them`, async () => {
      const viewport = await mountContent('<button>Go</button><input>', '', holder);
      const zooms = [];
      const press = async (key) => (await keyboard.press(key), zooms.push(viewport.zoom));
      viewport.querySelector('button').focus({ preventScroll: true });
      for (const key of ['Equal', 'Equal', 'Minus', 'Home']) await press(key);
      // A framework listens at the root, after the viewport.
      document.addEventListener('keydown', (event) => event.preventDefault(), { once: true });
      await press('Equal');
      viewport.querySelector('input').focus({ preventScroll: true });
      await press('Equal');
      near(zooms, [1.2, 1.44, 1.2, 1, 1, 1]);
      expect(viewport.querySelector('input').value).to.equal('=');
    });
  }
});

describe('a dialog or a popover', () => {
  const OPENERS = { showModal: 'dialog', show: 'dialog', showPopover: 'div popover="manual"' };
  for (const holder of ['camera-html-layer', 'camera-marker pass-through']) {
    for (const [open, tag] of Object.entries(OPENERS)) {
      it(`keeps its drag, wheel and click (${open} in ${holder})`, async () => {
        const viewport = await mountContent(
          `<${tag} id="box" style="font-size:30px;padding:9px;width:max-content">Some words to select</${tag.split(' ')[0]}>`,
          '',
          holder,
        );
        const picks = record(viewport, 'pick-down');
        const box = viewport.querySelector('#box');
        box[open]();
        afterTest(() => getSelection().removeAllRanges());
        await frames(3);
        viewport.jumpTo({ position: open === 'show' ? [0, 0] : [400, 300] });
        viewport.renderFrame();
        const { pose } = viewport;
        const { x, y, height } = box.getBoundingClientRect();
        const middle = Math.round(y + height / 2);
        await click(Math.round(x + 150), middle);
        await mouse.wheel(Math.round(x + 60), middle, 0, -120);
        await drag([Math.round(x + 16), middle], [Math.round(x + 100), middle]);
        run(viewport, 0.1);
        expect([viewport.pose, picks.length, getSelection().isCollapsed]).to.eql([pose, 0, false]);
      });
    }
  }
});

it('a popover whose text was clicked keeps the keys while it is open', async () => {
  const viewport = await mountContent(
    '<div popover="manual" style="width:300px;height:200px">Text</div>',
    '',
    'camera-marker',
  );
  const popover = viewport.querySelector('[popover]');
  popover.showPopover();
  const { x, y } = popover.getBoundingClientRect();
  await click(Math.round(x + 100), Math.round(y + 100));
  await keyboard.press('Equal');
  near(viewport.zoom, 1);
  popover.hidePopover();
  viewport.focus();
  await keyboard.press('Equal');
  near(viewport.zoom, 1.2);
});

describe('over a field, a draggable card or a video', () => {
  const FIELDS = [
    '<textarea %></textarea>',
    '<div draggable="true" %>Card</div>',
    '<video controls %></video>',
  ];
  for (const markup of FIELDS) {
    const features = markup.includes('video') ? ['video-presses'] : [];
    const mountField = () => mountContent(markup.replace('%', at(100, 100, 500, 400)));

    it(`a middle drag pans, and a left one doesn't (${markup})`, async function () {
      needs(this, ...features);
      const viewport = await mountField();
      await drag([200, 150], [260, 180], 'middle');
      near(viewport.position, [340, 270]);
      if (markup.includes('draggable')) return;
      await drag([300, 200], [350, 250]);
      near(viewport.position, [340, 270]);
    });

    it(`a pinch zooms (${markup})`, async function () {
      needs(this, 'touch', ...features);
      const viewport = await mountField();
      await touch.start(1, 300, 200);
      await touch.start(2, 400, 200);
      await touch.move(1, 250, 200);
      await touch.move(2, 450, 200);
      near(viewport.zoom, 2);
    });
  }

  it('nothing reaches the camera from data-camera-ignore', async () => {
    const viewport = await mountContent(`<div data-camera-ignore ${at(100, 100, 500, 400)}></div>`);
    await drag([200, 150], [260, 180], 'middle');
    near(viewport.position, [400, 300]);
  });
});

it('a drag on content pans where :dir() is unknown', async () => {
  const { matches } = Element.prototype;
  afterTest(() => (Element.prototype.matches = matches));
  Element.prototype.matches = function (selector) {
    return matches.call(this, selector.replace(':dir(', ':unknown('));
  };
  const viewport = await mountContent(
    `<div ${at(100, 100, 300, 300, 'overflow:auto')}><div style="height:900px"></div></div>`,
  );
  await drag([200, 150], [260, 180]);
  near(viewport.position, [340, 270]);
});
