import { expect } from '@open-wc/testing';
import { needs } from '../support/engine.js';
import { keyboard, mouse, POINTERS, touch } from '../support/input.js';
import { near } from '../support/near.js';
import { afterTest, drag, frames, mountStill, record, until } from '../support/viewport.js';

const BOX = 'display:block;box-sizing:border-box;margin:0;width:300px;height:200px';
const WORDS = 'Some words that a drag might select. '.repeat(5);
const PICTURE = `data:image/svg+xml,<svg xmlns='http://www.w3.org/2000/svg' width='9' height='9'/>`;

/** Each shows its child from the viewport's corner on. */
const HOLDERS = {
  'a pass-through marker': (child) =>
    `<camera-marker pass-through anchor="0 0" class="holder">${child}</camera-marker>`,
  'an HTML layer': (child) => `<camera-html-layer class="holder">${child}</camera-html-layer>`,
  'an external layer': (child) =>
    `<camera-external-layer><div class="holder">${child}</div></camera-external-layer>`,
};

/** Drags 100 px to the right, in steps. */
async function sweep(pointer, x = 50, y = 30) {
  await pointer.down(x, y);
  for (const way of [20, 60, 100]) await pointer.move(x + way, y);
  await pointer.up();
}

function recordEvents(element, ...types) {
  const events = [];
  for (const type of types) element.addEventListener(type, (event) => events.push(event));
  return events;
}

for (const [holder, wrap] of Object.entries(HOLDERS)) {
  async function mountWith(markup, attributes = '') {
    const options = `mode="2d" inertia="0" position="400 300" ${attributes}`;
    const viewport = await mountStill(options, wrap(markup));
    const child = viewport.querySelector('.holder > *');
    child.style.cssText += BOX;
    afterTest(() => getSelection().removeAllRanges());
    await frames();
    /** How far the camera has been dragged. */
    const moved = () => 400 - viewport.position[0];
    return { viewport, child, moved };
  }

  for (const name of ['mouse', 'touch']) {
    const pointer = POINTERS[name];

    describe(`${holder} under the ${name}`, () => {
      beforeEach(function () {
        needs(this, ...pointer.needs);
      });

      it('picks and clicks on a press, and only pans on a drag', async () => {
        const { viewport, child, moved } = await mountWith('<button>Open</button>');
        const picks = record(viewport, 'pick');
        const own = recordEvents(child, 'pointerdown', 'pointerup', 'click');
        await pointer.down(50, 30);
        await pointer.up();
        await until(() => own.length === 3);
        near(picks[0].point, [50, 30]);
        await sweep(pointer, 150, 100);
        await frames(2);
        near(moved(), 100);
        expect(own.slice(3).map(({ type }) => type)).to.eql(['pointerdown', 'pointerup']);
        child.click();
        expect([own.at(-1).type, picks.length]).to.eql(['click', 1]);
      });

      it('selects no text, drags no picture and follows no link', async () => {
        const { viewport, child, moved } = await mountWith('<div></div>');
        const natives = recordEvents(viewport, 'pointercancel', 'drag', 'click');
        const inShadow = document.createElement('div');
        inShadow.attachShadow({ mode: 'open' }).textContent = WORDS;
        const image = Object.assign(new Image(300, 200), { src: PICTURE });
        const link = Object.assign(document.createElement('a'), { href: '#', text: WORDS });
        for (const content of [WORDS, inShadow, image, link]) {
          child.replaceChildren(content);
          viewport.position = [400, 300];
          await sweep(pointer, 50, 10);
          near(moved(), 100);
          expect([`${getSelection()}`, natives]).to.eql(['', []]);
        }
      });

      const cancel = (event) => event.preventDefault();
      for (const [way, take] of Object.entries({
        'cancels pointerdown': ({ child }) => (child.onpointerdown = cancel),
        'cancels it at its root, as React does': ({ viewport }) =>
          (viewport.parentElement.onpointerdown = cancel),
        'stops it': ({ child }) => (child.onpointerdown = (event) => event.stopPropagation()),
        'cancels pick-down': ({ viewport }) => viewport.addEventListener('pick-down', cancel),
      })) {
        it(`leaves the drag to a page that ${way}`, async () => {
          const { viewport, child, moved } = await mountWith('<div></div>');
          take({ viewport, child });
          const own = recordEvents(child, 'pointermove', 'pointerup');
          await sweep(pointer);
          expect([moved(), own.at(-2).clientX, own.at(-1).type]).to.eql([0, 150, 'pointerup']);
        });
      }

      it('pans over a renderer that cancels and captures every press', async () => {
        const { child, moved } = await mountWith('<canvas></canvas>');
        child.addEventListener('pointerdown', (event) => {
          event.preventDefault();
          child.setPointerCapture(event.pointerId);
        });
        await sweep(pointer);
        near(moved(), 100);
      });

      it('pans on when the pressed element is removed', async () => {
        const { child, moved } = await mountWith('<div></div>');
        await pointer.down(50, 30);
        await pointer.move(80, 30);
        child.remove();
        await pointer.move(150, 30);
        near(moved(), 100);
      });

      it('leaves fields and the like their presses', async () => {
        const { viewport, child, moved } = await mountWith('<div></div>');
        const downs = record(viewport, 'pick-down');
        // A native drag would take the driver's pointer.
        child.addEventListener('dragstart', (event) => event.preventDefault());
        for (const markup of [
          '<textarea></textarea>',
          '<p contenteditable><b>Text to edit</b></p>',
          '<p draggable="true"></p>',
          '<p data-camera-ignore><button>Inside</button></p>',
          '<input type="range" value="0">',
        ]) {
          child.innerHTML = markup;
          child.firstElementChild.style.cssText = BOX;
          await sweep(pointer, 10, markup.includes('range') ? 100 : 10);
          expect([moved(), downs.length], markup).to.eql([0, 0]);
        }
      });
    });
  }

  describe(holder, () => {
    it('leaves a field its keys, and takes them after a press beside it', async () => {
      const { viewport, child } = await mountWith('<div><input></div>');
      await drag([20, 10], [20, 10]);
      await keyboard.press('Equal');
      expect([child.firstElementChild.value, viewport.zoom]).to.eql(['=', 1]);
      await drag([20, 100], [20, 100]);
      await keyboard.press('Equal');
      near(viewport.zoom, 1.2);
    });

    it('lets text be selected by a drag that does nothing else', async () => {
      await mountWith(`<div>${WORDS}</div>`, 'pan-drag="middle"');
      await sweep(POINTERS.mouse, 50, 10);
      expect(`${getSelection()}`).not.to.equal('');
    });

    it('zooms by the wheel, tells of a hover, and pans by other buttons with no menu', async () => {
      const { viewport, child, moved } = await mountWith('<div></div>', 'pan-drag="right"');
      const [menus, moves] = [recordEvents(child, 'contextmenu'), record(viewport, 'pick-move')];
      await mouse.move(51, 31);
      near(moves.at(-1).point, [51, 31]);
      await drag([50, 30], [150, 30], 'right');
      expect([moved(), menus.map((menu) => menu.defaultPrevented)]).to.eql([100, [true]]);
      await mouse.wheel(150, 30, 0, -100);
      near(viewport.zoom, 1.2);
    });

    it('is pinched by two fingers', async function () {
      needs(this, 'touch');
      const { viewport } = await mountWith('<div></div>');
      await touch.start(1, 50, 30);
      await touch.start(2, 150, 30);
      await touch.move(2, 250, 30);
      near(viewport.zoom, 2);
    });

    const LIST = '<div style="overflow:auto"><div style="height:1000px"></div></div>';

    it('leaves a list its scroll bar, while the mouse pans from its rows', async () => {
      const { viewport, child } = await mountWith(LIST);
      // Headless Chrome shows no bar, so the rows make room for one.
      child.firstElementChild.style.width = '250px';
      const downs = recordEvents(child, 'pointerdown');
      await POINTERS.mouse.down(295, 25);
      // Only Chromium goes on to report the moves.
      const move = { bubbles: true, pointerId: downs[0].pointerId, clientX: 295, clientY: 80 };
      child.dispatchEvent(new PointerEvent('pointermove', move));
      expect(viewport.position).to.eql([400, 300]);
      await mouse.up();
      await drag([100, 25], [100, 80]);
      expect(viewport.position).to.eql([400, 245]);
    });

    it('lets a finger scroll a list, and pan from one that fits', async function () {
      needs(this, 'touch-scroll');
      const { viewport, child } = await mountWith(LIST);
      const swipe = async () => {
        await touch.start(1, 100, 180);
        for (const y of [170, 130, 80]) await touch.move(1, 100, y);
        await touch.end(1);
      };
      await swipe();
      await until(() => child.scrollTop > 0);
      expect(viewport.position).to.eql([400, 300]);
      child.replaceWith(child.cloneNode());
      await swipe();
      expect(viewport.position).to.eql([400, 400]);
    });
  });
}

describe('a viewport with no WebGL layer', () => {
  for (const [name, pointer] of Object.entries(POINTERS)) {
    it(`pans from the space around its content, and takes no context (${name})`, async function () {
      needs(this, ...pointer.needs);
      const layers = `<camera-2d-layer></camera-2d-layer>${HOLDERS['an HTML layer']('<p>Node</p>')}`;
      const viewport = await mountStill('mode="2d" inertia="0"', layers);
      await sweep(pointer);
      near(viewport.position, [-100, 0]);
      expect(viewport.canvas.getContext('2d')).not.to.equal(null);
    });
  }
});

describe('pass-through', () => {
  it('is off by default, and works in 3D', async () => {
    const marker = `<camera-marker><div style="${BOX}"></div></camera-marker>`;
    const viewport = await mountStill('', marker);
    await drag([400, 300], [500, 300]);
    expect(viewport.yaw).to.equal(0);
    viewport.firstElementChild.passThrough = true;
    await drag([400, 300], [500, 300]);
    near(viewport.yaw, -45);
  });
});
