import { expect } from '@open-wc/testing';
import { boxOf } from '../layers/support.js';
import { needs } from '../support/engine.js';
import { keyboard, mouse } from '../support/input.js';
import { near } from '../support/near.js';
import { click, frames, mountStill, place, run, until } from '../support/viewport.js';

const LAYER = '<camera-2d-layer></camera-2d-layer>';

describe('four viewports with a height of 100% in a grid', () => {
  for (const rows of ['1fr 1fr', '200px 200px']) {
    it(`take a quarter each (rows of ${rows})`, async () => {
      const viewport = `<camera-viewport style="height:100%">${LAYER}</camera-viewport>`;
      const grid = place(viewport.repeat(4), 640, 400);
      Object.assign(grid.style, { display: 'grid', gridTemplate: `${rows} / 1fr 1fr` });
      await frames(4);
      expect([...grid.children].map(boxOf)).to.eql([
        [0, 0, 320, 200],
        [320, 0, 320, 200],
        [0, 200, 320, 200],
        [320, 200, 320, 200],
      ]);
    });
  }
});

describe('a morph of the DOM', () => {
  const WRITTEN = ['style', 'mode', 'frameloop', 'smoothing'];
  const accessOf = (viewport) =>
    ['tabindex', 'role', 'aria-label'].map((name) => viewport.getAttribute(name));

  /** Leaves only the attributes that a server would send. */
  async function morph(viewport, added = {}) {
    for (const name of viewport.getAttributeNames()) {
      if (!WRITTEN.includes(name)) viewport.removeAttribute(name);
    }
    for (const [name, value] of Object.entries(added)) viewport.setAttribute(name, value);
    await frames(2);
  }

  it('leaves the keyboard working, and the role and the label in place', async () => {
    const viewport = await mountStill('mode="2d"', LAYER, 80, 60);
    const label = viewport.getAttribute('aria-label');
    expect(label).to.match(/arrow/i);
    for (let round = 0; round < 2; round++) {
      await morph(viewport);
      expect(accessOf(viewport)).to.eql(['0', 'application', label]);
    }
    viewport.focus();
    await keyboard.down('ArrowRight');
    run(viewport, 0.2);
    expect(viewport.position[0]).to.be.above(0);
  });

  it('may bring values of its own', async () => {
    const viewport = await mountStill('mode="2d"', LAYER, 80, 60);
    await morph(viewport, { tabindex: '-1', role: 'img', 'aria-label': 'A map' });
    expect(accessOf(viewport)).to.eql(['-1', 'img', 'A map']);
  });
});

describe('cooperative, slotted into a wrapper', () => {
  it('zooms by a plain wheel while the wrapper’s inner element is in full screen', async function () {
    needs(this, 'fullscreen');
    const viewport = await mountStill('mode="2d" cooperative', LAYER, 400, 300);
    const root = viewport.parentElement.attachShadow({ mode: 'open' });
    root.innerHTML = '<div style="height:100%"><slot></slot></div>';
    await frames(2);
    await mouse.wheel(50, 50, 0, -100);
    expect(viewport.zoom).to.equal(1);

    viewport.addEventListener('pick', () => root.firstElementChild.requestFullscreen());
    await click(50, 50);
    await until(() => document.fullscreenElement);
    try {
      const init = { bubbles: true, cancelable: true, clientX: 50, clientY: 50, deltaY: -100 };
      viewport.canvas.dispatchEvent(new WheelEvent('wheel', init));
    } finally {
      await document.exitFullscreen();
    }
    near(viewport.zoom, 1.2);
  });
});
