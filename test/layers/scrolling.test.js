// HTML content behaves as it does in a scrolling box.
import { expect } from '@open-wc/testing';
import '../../src/widgets.ts';
import { needs } from '../support/engine.js';
import { keyboard, mouse } from '../support/input.js';
import { near } from '../support/near.js';
import { afterTest, click, frames, mount, place, until } from '../support/viewport.js';
import { boxOf, pictureOf } from './support.js';

const at = (x, y, width = 60, height = 20) =>
  `style="position:absolute;left:${x}px;top:${y}px;width:${width}px;height:${height}px;box-sizing:border-box"`;
const layer = (content, attributes = '') =>
  `<camera-html-layer ${attributes}>${content}</camera-html-layer>`;
const marker = (position, content = '<button>Marker</button>', attributes = '') =>
  `<camera-marker position="${position}" ${attributes}>${content}</camera-marker>`;

/** A 400 × 300 viewport at the top of a page that can scroll far in both directions. */
function onLongPage(attributes, children) {
  place('', 5000, 5000);
  afterTest(() => scrollTo(0, 0));
  return mount(`smoothing="0" ${attributes}`, children, 400, 300);
}
const flat = (children, attributes = '') =>
  onLongPage(`mode="2d" position="200 150" ${attributes}`, children);

async function tabInto(viewport) {
  viewport.focus();
  await keyboard.press('Tab');
  await frames(3);
}

function expectInView(element, [left, top, right, bottom] = [0, 0, 400, 300]) {
  const [x, y, width, height] = boxOf(element);
  const isInside =
    x >= left - 1 && y >= top - 1 && x + width <= right + 1 && y + height <= bottom + 1;
  expect(isInside, `${[x, y, width, height]} is in view`).to.equal(true);
  expect([scrollX, scrollY], 'the page').to.eql([0, 0]);
}

describe('Tab shows its element, and leaves the page where it is:', () => {
  const FAR = `<button ${at(1200, 1500)}></button>`;
  const CASES = {
    'content below': ['mode="2d"', layer(FAR)],
    'content above and to the left': ['mode="2d"', layer(`<button ${at(-3000, -2000)}></button>`)],
    'content in a turned and magnified view': ['mode="2d" rotation="30" zoom="2"', layer(FAR)],
    'content from right to left': ['mode="2d" dir="rtl"', layer(FAR)],
    'content with parallax': ['mode="2d"', layer(FAR, 'parallax="0.25 2" parallax-origin="50 70"')],
    'content under resolution': ['mode="2d" resolution="200 150"', layer(FAR)],
    'content in a follow camera with no subject': ['mode="follow"', layer(FAR)],
    'a marker from right to left': ['mode="2d" dir="rtl"', marker('1200 1500')],
    'a marker in vertical writing': [
      'mode="2d"',
      `<style>camera-viewport { writing-mode: vertical-rl }</style>${marker('1200 1500')}`,
    ],
    'a parked marker': ['mode="2d"', marker('1200 1500')],
    'a marker that scales with the world': [
      'mode="2d" zoom="2"',
      marker('900 -700', undefined, 'scale="world"'),
    ],
    'a marker beside an orbit': ['', marker('30 -20 0')],
    'a marker behind an orbit': ['', marker('3 0 30')],
    'a marker beside an orthographic orbit': ['projection="orthographic"', marker('30 -20 4')],
    'a marker behind a fly camera': ['mode="fly"', marker('2 1 30')],
    'a marker behind a rolled fly camera': ['mode="fly" roll="40"', marker('-9 6 30')],
    'a marker above a walker': ['mode="fly" eye-height="1.7"', marker('0 30 -5')],
    'a marker behind a map': ['pan-plane="ground" pitch="40"', marker('20 0 80')],
    'a marker far ahead on a map': ['pan-plane="ground" pitch="60"', marker('-90 2 -300')],
  };
  for (const [name, [attributes, children]] of Object.entries(CASES)) {
    it(name, async () => {
      const viewport = await onLongPage(attributes, children);
      const before = viewport.pose;
      await tabInto(viewport);
      const button = viewport.querySelector('button');
      expect(document.activeElement === button).to.equal(true);
      expectInView(button);
      if (attributes.includes('fly')) near(viewport.pose.position, before.position);
      if (attributes.includes('ground')) near(viewport.pose.target[1], 0);
    });
  }

  it('an area of an image map', async function () {
    needs(this, 'slotted-areas');
    const viewport = await flat(
      layer(`<img src="${pictureOf(2000, 2000)}" width="2000" height="2000" usemap="#plan">
        <map name="plan"><area href="#room" alt="Room" coords="1500,1700,1600,1750"></map>`),
    );
    await viewport.querySelector('img').decode();
    await frames(3);
    await tabInto(viewport);
    expect(document.activeElement.localName).to.equal('area');
    near(viewport.project([1600, 1750]), [400 - 16, 300 - 16], 0.1);
    expect([scrollX, scrollY]).to.eql([0, 0]);
  });

  it('a marker with a card that opens, clear of the widgets', async () => {
    const viewport = await flat(
      `<style>.card { display: none } button:focus + .card { display: block }</style>` +
        marker(
          '900 900',
          `<button>Pin</button><div class="card" ${at(0, 30, 120, 80)}>Card</div>`,
        ) +
        '<camera-buttons></camera-buttons>',
    );
    await tabInto(viewport);
    const card = viewport.querySelector('.card');
    expectInView(card);
    const [x, y, width, height] = boxOf(card);
    const [left, top] = boxOf(viewport.querySelector('camera-buttons'));
    expect([width, x + width <= left || y + height <= top]).to.eql([120, true]);
  });

  for (const [name, children] of Object.entries({
    content: layer(FAR),
    marker: marker('1200 1500'),
  })) {
    it(`but the camera stays under no-controls, and with a subject (${name})`, async () => {
      const viewport = await flat(children, 'no-controls');
      await tabInto(viewport);
      Object.assign(viewport, { noControls: false, mode: 'follow', subject: { x: 200, y: 150 } });
      await tabInto(viewport);
      expect([viewport.pose.position, scrollX, scrollY]).to.eql([[200, 150], 0, 0]);
      near(boxOf(viewport.querySelector('button'))[1], 1500, 15);
    });
  }
});

describe('the camera goes where the browser scrolls:', () => {
  const TARGET = `<p id="far" tabindex="-1" ${at(100, 1500)}>Far</p><style>p { margin: 0 }</style>`;

  it('scrollIntoView, with its alignment, clear of the inset', async () => {
    const viewport = await flat(layer(TARGET), 'inset="40 0 60 0" zoom="2"');
    const target = viewport.querySelector('p');
    target.scrollIntoView({ block: 'end', inline: 'start' });
    await frames(2);
    near(boxOf(target), [0, 200, 120, 40], 1);
    target.scrollIntoView({ block: 'nearest' });
    await frames(2);
    near(boxOf(target), [0, 200, 120, 40], 1);
  });

  it('two scrolls in one task', async () => {
    const viewport = await flat(layer(TARGET));
    const target = viewport.querySelector('p');
    target.focus();
    target.scrollIntoView();
    await frames(2);
    near(boxOf(target)[1], 0, 1);
    expectInView(target);
  });

  const SEQUENCES = {
    'focus() after a reveal': async (viewport, target) => (
      await viewport.reveal(target),
      target.focus()
    ),
    'scrollIntoView() after a jump': (viewport, target) => (
      viewport.jumpTo({ zoom: 3 }),
      target.scrollIntoView()
    ),
    'a fit after focus()': (viewport, target) => (
      target.focus(),
      viewport.fit(target, { maxZoom: 2 })
    ),
  };
  for (const [name, act] of Object.entries(SEQUENCES)) {
    it(`${name}, in one task`, async () => {
      const viewport = await flat(layer(TARGET));
      const target = viewport.querySelector('p');
      await act(viewport, target);
      await frames(3);
      expectInView(target);
    });
  }

  it('a #link, and then PageDown, until a click elsewhere', async () => {
    afterTest(() => history.replaceState(null, '', location.pathname + location.search));
    const content = layer(`<p id="page" ${at(0, 1500)}></p><a href="#page" ${at(0, 0)}>Go</a>`);
    const viewport = await flat(`<style>p { margin: 0 }</style>${content}`, 'wheel="pan"');
    await click(10, 10);
    await frames(3);
    await keyboard.press('PageDown');
    await frames(3);
    near([viewport.pose.position[1], scrollY], [1650 + 270, 0], 1);
    await click(600, 400);
    await keyboard.press('PageUp');
    near(viewport.position[1], 1650 + 270, 1);
  });

  it('a smooth scrollIntoView', async () => {
    const viewport = await flat(layer(TARGET));
    viewport.querySelector('p').scrollIntoView({ behavior: 'smooth' });
    await until(() => Math.abs(viewport.pose.position[1] - 1650) < 1);
    await frames(10);
    near(boxOf(viewport.querySelector('p'))[1], 0, 1);
  });

  it('a scroll in a layer with parallax', async () => {
    const viewport = await flat(layer(TARGET, 'parallax="0.5"'));
    viewport.querySelector('p').scrollIntoView();
    await frames(2);
    near(boxOf(viewport.querySelector('p'))[1], 0, 1);
  });

  it('but only inside its limits, and with its named zoom', async () => {
    const viewport = await flat(layer(TARGET), 'limits="0 0 400 1600" zoom="fit-width"');
    viewport.querySelector('p').scrollIntoView();
    await frames(2);
    near(boxOf(viewport.querySelector('p')), [100, 200, 60, 20], 0.1);
    viewport.parentElement.style.width = '200px';
    await frames(3);
    near(viewport.pose.zoom, 0.5);
  });

  it('but not for focus({ preventScroll: true })', async () => {
    const viewport = await flat(layer(TARGET) + marker('900 900'));
    for (const element of viewport.querySelectorAll('p, button')) {
      element.focus({ preventScroll: true });
      await frames(3);
    }
    expect(viewport.pose.position).to.eql([200, 150]);
  });

  for (const [name, children] of Object.entries({
    content: layer(TARGET),
    'a marker': marker('900 -900', '<p id="far" tabindex="-1">Far</p>'),
  })) {
    it(`focus() in ${name}`, async () => {
      const viewport = await flat(children);
      viewport.querySelector('p').focus();
      await frames(3);
      expectInView(viewport.querySelector('p'));
    });

    it(`a #link to ${name}`, async () => {
      afterTest(() => history.replaceState(null, '', location.pathname + location.search));
      const viewport = await flat(
        `${children.replace(' tabindex="-1"', '')}<a href="#far" ${at(0, 0)}>Go</a>`,
      );
      await click(10, 10);
      await frames(3);
      expectInView(viewport.querySelector('p'));
    });
  }

  it('the caret, while typing past the lower edge', async () => {
    const viewport = await flat(
      layer('<div contenteditable style="width:200px;line-height:50px">a</div>'),
    );
    const editor = viewport.querySelector('[contenteditable]');
    await click(150, 25);
    for (let line = 0; line < 9; line++) await keyboard.press('Enter');
    await keyboard.press('KeyB');
    await frames(3);
    // The tenth line's text lies around y = 475.
    expect(boxOf(editor)[1] + 475).to.be.within(0, 300);
    expect([scrollX, scrollY]).to.eql([0, 0]);
  });

  it('a selection that is dragged past the edge', async () => {
    const text = `<div style="line-height:20px">${'Some words to select<br>'.repeat(200)}</div>`;
    const viewport = await mount(
      'mode="2d" position="200 150" pan-drag="middle"',
      layer(text),
      400,
      300,
    );
    afterTest(() => getSelection().removeAllRanges());
    await mouse.move(20, 110);
    await mouse.down();
    await mouse.move(60, 200);
    await mouse.move(60, 340);
    await until(() => viewport.pose.position[1] > 300);
    await mouse.up();
    expect(`${getSelection()}`).to.include('Some words');
  }).timeout(8000);

  it('after a move in the DOM, and after being hidden', async () => {
    const viewport = await flat(layer(TARGET) + marker('200 150'));
    const [target, box] = [viewport.querySelector('p'), viewport.parentElement];
    for (const disturb of [() => box.append(viewport), () => (box.hidden = true)]) {
      disturb();
      await frames(3);
      box.hidden = false;
      viewport.jumpTo({ position: [200, 150] });
      await frames(4);
      near(boxOf(target), [100, 1500, 60, 20], 0.02);
      near(boxOf(viewport.canvas), [0, 0, 400, 300]);
      target.scrollIntoView();
      await frames(2);
      expectInView(target);
    }
  });

  it('from one end of a very long document to the other, again and again', async () => {
    const viewport = await flat(layer(`<p ${at(0, 0)}></p><p ${at(0, 900_000)}></p>`));
    for (const target of [1, 0, 1].map((index) => viewport.querySelectorAll('p')[index])) {
      target.scrollIntoView();
      await frames(2);
      // Firefox has only 32 bits for such a distance, and may scroll the page by a pixel.
      near([boxOf(target)[1], scrollY], [0, 0], 1);
      scrollTo(0, 0);
      viewport.jumpTo({ position: [0, 450_000] });
      await frames(2);
    }
  });
});

describe('a window that lacks the focus, as it does under the find bar,', () => {
  it('still leaves the wheel over content to the page under cooperative', async function () {
    needs(this, 'wheel-gesture');
    const viewport = await flat(layer(`<div ${at(0, 0, 400, 3000)}></div>`), 'cooperative');
    afterTest(() => delete document.hasFocus);
    document.hasFocus = () => false;
    dispatchEvent(new FocusEvent('blur'));
    await frames(2);
    const hide = (event) => event.stopPropagation();
    addEventListener('wheel', hide, true);
    afterTest(() => removeEventListener('wheel', hide, true));
    await mouse.scroll(200, 250, 200);
    await frames(5);
    expect(viewport.pose.position).to.eql([200, 150]);
    expect(scrollY).to.be.above(100);
  }).timeout(8000);
});
