// Presses that the page or the browser would also make use of.
import { expect } from '@open-wc/testing';
import { needs } from '../support/engine.js';
import { keyboard, mouse, POINTERS } from '../support/input.js';
import { near } from '../support/near.js';
import { click, drag, mountStill, place, record } from '../support/viewport.js';

const flat = (attributes = '', children = '') =>
  mountStill(`mode="2d" inertia="0" ${attributes}`, children);

describe('a pointer that the page captures', () => {
  for (const [name, pointer] of Object.entries(POINTERS)) {
    for (const holder of ['the viewport', 'its parent']) {
      it(`on ${holder} still drags, picks and ends (${name})`, async function () {
        needs(this, ...pointer.needs);
        const viewport = await flat();
        const element = holder === 'its parent' ? viewport.parentElement : viewport;
        element.addEventListener('pointerdown', (e) => element.setPointerCapture(e.pointerId));
        const [ups, picks] = ['pick-up', 'pick'].map((type) => record(viewport, type));
        await pointer.down(300, 300);
        await pointer.move(350, 300);
        await pointer.move(400, 300);
        await pointer.up();
        near(viewport.position, [-100, 0]);
        await pointer.down(200, 200);
        await pointer.up();
        expect([ups.map(({ canceled }) => canceled), picks.length]).to.eql([[false, false], 1]);
      });
    }
  }

  it('and lets go again still drags beyond the element', async () => {
    const viewport = await flat();
    viewport.addEventListener('pointerdown', (e) => viewport.setPointerCapture(e.pointerId));
    viewport.addEventListener('pointermove', (e) => viewport.releasePointerCapture(e.pointerId));
    await mouse.move(700, 300);
    await mouse.down();
    for (const x of [750, 850, 900]) await mouse.move(x, 300);
    await mouse.up();
    near(viewport.position, [-200, 0]);
    expect(viewport.pointerPosition).to.equal(null);
  });
});

describe('the menu that Windows opens after a release', () => {
  const opens = (element) =>
    element.dispatchEvent(
      new MouseEvent('contextmenu', { bubbles: true, cancelable: true, button: 2 }),
    );

  it('stays shut once after a right drag that ends outside', async () => {
    await mountStill();
    await drag([300, 300], [900, 300], 'right');
    expect([opens(document.body), opens(document.body)]).to.eql([false, true]);
  });

  it('stays shut after the page’s own right drag', async () => {
    const viewport = await flat();
    viewport.addEventListener('pick-down', (event) => event.preventDefault());
    await drag([300, 300], [400, 300], 'right');
    expect(opens(viewport)).to.equal(false);
  });

  it('opens after a later press or key, or where the right button does nothing', async () => {
    const viewport = await mountStill();
    await drag([300, 300], [900, 300], 'right');
    await click(900, 300);
    expect(opens(document.body)).to.equal(true);
    await drag([300, 300], [900, 300], 'right');
    await keyboard.press('ShiftLeft');
    expect(opens(document.body)).to.equal(true);
    viewport.mode = '2d';
    await click(300, 300, 'right');
    expect(opens(document.body)).to.equal(true);
  });
});

describe('Space as a modifier, with the focus elsewhere', () => {
  async function besides(markup) {
    const box = place(markup, 100, 40);
    box.style.top = '620px';
    const viewport = await flat('pan-drag="space+left"');
    box.firstElementChild.focus();
    await mouse.move(290, 300);
    await mouse.move(300, 300);
    return [viewport, box.firstElementChild];
  }

  it('pans, and doesn’t press the focused button', async () => {
    const [viewport, button] = await besides('<button>Tool</button>');
    const clicks = record(button, 'click');
    // A page may keep the focus where it is.
    viewport.addEventListener('mousedown', (event) => event.preventDefault());
    await keyboard.down('Space');
    await drag([300, 300], [400, 300]);
    await keyboard.up('Space');
    await drag([300, 300], [400, 300]);
    expect([viewport.position, clicks.length]).to.eql([[-100, 0], 0]);
    await keyboard.press('Space');
    expect(clicks).to.have.length(1);
  });

  it('goes on through several drags, while the focus moves', async () => {
    const [viewport, button] = await besides('<button>Tool</button>');
    const clicks = record(button, 'click');
    await keyboard.down('Space');
    await drag([300, 300], [400, 300]);
    await drag([400, 300], [400, 350]);
    await keyboard.up('Space');
    expect([viewport.position, clicks.length]).to.eql([[-100, -50], 0]);
  });

  it('still types in a field', async () => {
    const [, field] = await besides('<input>');
    await keyboard.press('Space');
    expect(field.value).to.equal(' ');
  });

  it('scrolls the page only while the pointer is elsewhere, and ends with the window’s focus', async () => {
    const [viewport] = await besides('<p></p>');
    const init = { code: 'Space', bubbles: true, cancelable: true };
    const scrolls = () => document.body.dispatchEvent(new KeyboardEvent('keydown', init));
    expect(scrolls()).to.equal(false);
    await mouse.move(900, 300);
    expect(scrolls()).to.equal(true);
    window.dispatchEvent(new FocusEvent('blur'));
    await drag([300, 300], [400, 300]);
    expect(viewport.position).to.eql([0, 0]);
  });
});
