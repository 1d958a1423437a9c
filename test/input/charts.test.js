// Input on charts and boards: zoom-axes, pan-axes, box-zoom-drag, and the action of pick-down.
import { expect } from '@open-wc/testing';
import { boxOf } from '../layers/support.js';
import { needs } from '../support/engine.js';
import { keyboard, mouse, POINTERS, touch } from '../support/input.js';
import { near } from '../support/near.js';
import {
  afterTest,
  click,
  drag,
  frames,
  mount,
  mountStill,
  place,
  record,
  run,
  until,
} from '../support/viewport.js';

const LAYER = '<camera-2d-layer units="screen"></camera-2d-layer>';
const YEAR = 31_622_400_000;
const START = 1_704_067_200_000;
const PRICES = `y-up limits="${START} 0 ${YEAR} 500" limits-fit="fill" zoom="fit" zoom-axes="x"`;

/** An 800 × 600 view, whose frames the test runs. */
const flat = (attributes) => mountStill(`mode="2d" inertia="0" ${attributes}`, LAYER);

/** The pixels that a unit of x and of y cover, after a frame. */
function scalesOf(viewport) {
  viewport.renderFrame();
  const { zoom, stretch } = viewport.pose;
  return [zoom, zoom * stretch];
}

function pixelOf(viewport, point) {
  viewport.renderFrame();
  return viewport.project(point).slice(0, 2);
}

/** Spreads two fingers about a point, along a diagonal. */
async function spread([x, y], factor) {
  await touch.start(1, x - 40, y - 30);
  await touch.start(2, x + 40, y + 30);
  await touch.move(1, x - 40 * factor, y - 30 * factor);
  await touch.move(2, x + 40 * factor, y + 30 * factor);
}

async function liftBoth() {
  await touch.end(1);
  await touch.end(2);
}

async function doubleClick(viewport, x, y) {
  // The two presses count as quick, however busy the machine is.
  const stop = (event) => Object.defineProperty(event, 'timeStamp', { value: 1 });
  viewport.parentElement.addEventListener('pointerdown', stop, true);
  await click(x, y);
  await click(x, y);
  viewport.parentElement.removeEventListener('pointerdown', stop, true);
}

async function hold(viewport, code) {
  viewport.focus();
  await keyboard.down(code);
  run(viewport, 0.2);
  await keyboard.up(code);
  run(viewport, 1);
}

describe('zoom-axes', () => {
  const AT = [600, 200];
  /** Each with its factor, the pixel that stays put, and what it needs. */
  const ZOOMS = {
    'the wheel': [() => mouse.wheel(...AT, 0, -100), 1.2, AT],
    'a pinch': [() => spread(AT, 2).then(liftBoth), 2, AT, 'touch'],
    'the + key': [(viewport) => hold(viewport, 'Equal'), 1.2, [400, 300]],
    'a double click': [(viewport) => doubleClick(viewport, ...AT), 2, AT],
  };
  for (const [name, [zoom, factor, [x, y], ...features]] of Object.entries(ZOOMS)) {
    it(`${name} scales only those axes, about its point`, async function () {
      needs(this, ...features);
      for (const [attributes, scales, point] of [
        ['zoom-axes="x" y-up', [2 * factor, 6], [(x - 400) / 2, (300 - y) / 6]],
        ['zoom-axes="y" y-up', [2, 6 * factor], [(x - 400) / 2, (300 - y) / 6]],
        ['zoom-axes="both"', [2 * factor, 6 * factor], [(x - 400) / 2, (y - 300) / 6]],
        ['zoom-axes="x" rotation="90"', [2 * factor, 6], [(300 - y) / 2, (x - 400) / 6]],
      ]) {
        const viewport = await flat(`zoom="2" stretch="3" double-tap="zoom" ${attributes}`);
        await zoom(viewport);
        near(scalesOf(viewport), scales, 1e-4, attributes);
        near(pixelOf(viewport, point), [x, y], 0.01, attributes);
        viewport.parentElement.remove();
      }
    });
  }

  for (const [axis, most, least] of [
    ['x', [4, 3], [1.8, 3]],
    ['y', [2, 4], [2, 1.8]],
  ]) {
    it(`min-zoom and max-zoom bind the scale of ${axis}`, async () => {
      const viewport = await flat(
        `zoom="2" stretch="1.5" zoom-axes="${axis}" min-zoom="1.8" max-zoom="4" zoom-sensitivity="5"`,
      );
      await mouse.wheel(...AT, 0, -100);
      near(scalesOf(viewport), most);
      near(pixelOf(viewport, [100, -100 / 3]), AT, 0.01);
      await mouse.wheel(...AT, 0, 100);
      near(scalesOf(viewport), least);
    });

    const FILL = `y-up limits="0 0 400 200" limits-fit="fill" zoom="fit" zoom-axes="${axis}"`;

    it(`double-tap="toggle" zooms ${axis} in and back`, async () => {
      const viewport = await flat(`${FILL} double-tap="toggle"`);
      await doubleClick(viewport, ...AT);
      near(scalesOf(viewport), axis === 'x' ? [5, 3] : [2, 7.5]);
      await doubleClick(viewport, 100, 500);
      near([...scalesOf(viewport), ...viewport.pose.position], [2, 3, 200, 100]);
    });

    it(`a pinch bounces past the limit of ${axis} alone`, async function () {
      needs(this, 'touch');
      const viewport = await flat(`${FILL} overscroll="bounce"`);
      await spread([400, 300], 0.5);
      const [x, y] = scalesOf(viewport);
      const [zoomed, other] = axis === 'x' ? [x / 2, y / 3] : [y / 3, x / 2];
      expect(zoomed).to.be.within(1 / 1.5, 0.99);
      near(other, 1);
      await liftBoth();
      run(viewport, 1);
      near([...scalesOf(viewport), ...viewport.pose.position], [2, 3, 200, 100]);
    });
  }

  it('keeps an instant under the wheel from ten years to ten milliseconds', async () => {
    const decade = `limits="${START} 0 ${10 * YEAR} 500" limits-fit="fill" zoom="fit"`;
    const viewport = await mount(
      `mode="2d" y-up ${decade} zoom-axes="x" max-zoom="80" zoom-sensitivity="12" frameloop="never"`,
      LAYER,
    );
    viewport.renderFrame();
    // A whole number of milliseconds: 537 / 800 of the way along.
    const point = [START + (10 * YEAR * 537) / 800, 375];
    const check = () => near(viewport.project(point).slice(0, 2), [537, 150], 1);
    const turns = Math.ceil(Math.log(YEAR) / Math.log(1.2 ** 12));
    for (let turn = 0; turn < turns; turn++) {
      await mouse.wheel(537, 150, 0, -100);
      run(viewport, 0.05, check);
    }
    run(viewport, 3, check);
    near(scalesOf(viewport), [80, 600 / 500]);
  });
});

describe('pan-axes', () => {
  for (const [axis, kept, along, across] of [
    ['x', ([x]) => [x, 0], 'ArrowRight', 'ArrowDown'],
    ['y', ([, y]) => [0, y], 'ArrowUp', 'ArrowRight'],
  ]) {
    const VIEW = `zoom="2" stretch="2" y-up pan-axes="${axis}"`;

    it(`${axis}: a drag moves along it alone, also in a turned view`, async () => {
      const viewport = await flat(VIEW);
      await drag([400, 300], [500, 380]);
      near(viewport.position, kept([-50, 20]));
      viewport.jumpTo({ position: [0, 0], rotation: 90 });
      await drag([400, 300], [500, 380]);
      near(viewport.position, kept([40, 25]));
    });

    it(`${axis}: so do the wheel and two fingers`, async function () {
      const viewport = await flat(`${VIEW} wheel="pan" two-fingers="pan"`);
      const deltas = axis === 'x' ? [120, 40] : [40, 120];
      await mouse.wheel(400, 300, ...deltas);
      near(viewport.position, kept([60, -30]));
      needs(this, 'touch');
      viewport.jumpTo({ position: [0, 0] });
      await spread([400, 300], 1);
      await touch.move(1, 460, 350);
      await touch.move(2, 540, 410);
      near(viewport.position, kept([-50, 20]));
    });

    it(`${axis}: so do the arrow keys`, async () => {
      const viewport = await flat(VIEW);
      await hold(viewport, across);
      near(viewport.position, [0, 0]);
      await hold(viewport, along);
      near(viewport.position.map(Math.sign), kept([1, 1]));
    });

    it(`${axis}: so do a zoom at the pointer and double-tap="focus"`, async () => {
      const viewport = await flat(`${VIEW} double-tap="focus"`);
      await doubleClick(viewport, 600, 200);
      near(viewport.position, kept([100, 25]));
      viewport.jumpTo({ position: [0, 0] });
      await mouse.wheel(600, 200, 0, -100);
      near(viewport.position, kept([100 / 6, 25 / 6]));
    });

    it(`${axis}: a drag bounces along it alone`, async () => {
      const viewport = await flat(`${VIEW} limits="-200 -75 400 150" overscroll="bounce"`);
      await POINTERS.mouse.down(400, 300);
      await mouse.move(500, 400);
      const [x, y] = pixelOf(viewport, [0, 0]);
      const [pulled, other] = axis === 'x' ? [x - 400, y - 300] : [y - 300, x - 400];
      expect(pulled).to.be.within(5, 99);
      near(other, 0);
      await mouse.up();
      run(viewport, 1);
      near(pixelOf(viewport, [0, 0]), [400, 300]);
    });
  }

  for (const [attributes, locked] of [
    ['pan-axes="x"', 1],
    ['pan-axes="y"', 0],
    ['pan-axes="x" rotation="90"', 0],
  ]) {
    describe(`in a page that scrolls (${attributes})`, () => {
      const offset = (axis, length) => [0, 1].map((each) => (each === axis ? length : 0));

      /** `push` scrolls on along an axis of the screen. */
      async function expectScroll(push) {
        place('', 5000, 5000);
        afterTest(() => scrollTo(0, 0));
        const viewport = await flat(`${attributes} wheel="pan"`);
        await push(viewport, 1 - locked);
        run(viewport, 1);
        const { position } = viewport;
        expect(Math.hypot(...position), 'along the free axis').to.be.above(1);
        expect([scrollX, scrollY], 'along the free axis').to.eql([0, 0]);

        await push(viewport, locked);
        // A smooth scroll that is still under way would go on in the next test.
        const deadline = Date.now() + 3000;
        await until(() => [scrollX, scrollY][locked] > 0 || Date.now() > deadline);
        for (let last; last !== scrollX + scrollY; await frames(6)) last = scrollX + scrollY;
        expect([scrollX, scrollY][locked], 'the page').to.be.above(0);
        run(viewport, 0.1);
        near(viewport.position, position);
      }

      it('a finger along the locked axis scrolls the page', async function () {
        needs(this, 'touch-scroll');
        await expectScroll(async (_, axis) => {
          await touch.start(1, 400, 400);
          for (const length of [60, 120]) {
            await touch.move(1, ...offset(axis, length).map((part) => 400 - part));
          }
          // A finger that has rested doesn't fling the page.
          await frames(10);
          await touch.end(1);
        });
      });

      it('so does an arrow key', () =>
        expectScroll((viewport, axis) => hold(viewport, ['ArrowRight', 'ArrowDown'][axis])));

      it('so does wheel="pan"', () =>
        expectScroll((_, axis) => mouse.wheel(300, 200 + 50 * axis, ...offset(axis, 100))));
    });
  }
});

describe('box-zoom-drag', () => {
  const BOX = 'box-zoom-drag="left"';
  const FILL = 'limits="-400 -300 800 600" limits-fit="fill" zoom="fit"';

  function shownBox(viewport) {
    const part = viewport.shadowRoot.querySelector('[part~="zoom-box"]');
    return part?.getClientRects().length ? boxOf(part) : null;
  }

  async function drawBox(from, to) {
    await POINTERS.mouse.down(...from);
    await mouse.move(...to);
  }

  // The drag is from (500, 100) to (700, 200): its middle is 200 right of the centre and 150 above.
  const DRAWN = [500, 100, 200, 100];
  const [ALL_Y, ALL_X] = [
    [500, 0, 200, 600],
    [0, 100, 800, 100],
  ];
  const COS_30 = Math.sqrt(3) / 2;
  for (const [attributes, box, position, scales] of [
    ['', DRAWN, [200, -150], [4, 4]],
    ['y-up stretch="3"', DRAWN, [200, 50], [4, 12]],
    ['max-zoom="2"', DRAWN, [200, -150], [2, 2]],
    ['zoom-axes="x"', ALL_Y, [200, 0], [4, 1]],
    ['zoom-axes="y" y-up', ALL_X, [0, 150], [1, 6]],
    [`${FILL} y-up`, DRAWN, [200, 150], [4, 6]],
    ['rotation="30"', DRAWN, [200 * COS_30 + 75, 100 - 150 * COS_30], [4, 4]],
    ['rotation="90" y-up stretch="2"', DRAWN, [150, -100], [4, 8]],
    ['rotation="90" zoom-axes="x"', ALL_X, [150, 0], [6, 1]],
    ['inset="0 0 100 200"', DRAWN, [100, -100], [3, 3]],
    ['inset="40 0 100 200" zoom-axes="x"', [500, 40, 200, 460], [100, 0], [3, 1]],
    // The canvas is 720 × 540 pixels, at (40, 30).
    ['resolution="240 180"', DRAWN, [200 / 3, -50], [3.6, 3.6]],
    ['resolution="240 180" zoom-axes="x"', [500, 30, 200, 540], [200 / 3, 0], [3.6, 1]],
  ]) {
    it(`shows the box, and fits it on release (${attributes})`, async () => {
      const viewport = await flat(`${BOX} ${attributes}`);
      const picks = record(viewport, 'pick');
      const { pose } = viewport;
      await drawBox([500, 100], [700, 200]);
      run(viewport, 0.1);
      near(shownBox(viewport), box, 0.01, 'box');
      expect(viewport.pose).to.eql(pose);
      await mouse.up();
      run(viewport, 2);
      near(scalesOf(viewport), scales, 1e-6, 'scales');
      near(viewport.pose.position, position, 1e-6, 'position');
      expect([shownBox(viewport), picks, viewport.rotation]).to.eql([null, [], pose.rotation]);
    });
  }

  it('zooms a chart to a range drawn backwards with Shift, and pans without', async () => {
    const viewport = await flat(`${PRICES} box-zoom-drag="shift+left"`);
    await keyboard.down('ShiftLeft');
    await drag([600, 300], [400, 300]);
    await keyboard.up('ShiftLeft');
    run(viewport, 2);
    near(pixelOf(viewport, [START + YEAR / 2, 0]), [0, 600], 0.01);
    near(pixelOf(viewport, [START + YEAR * 0.75, 500]), [800, 0], 0.01);
    await drag([400, 300], [500, 350]);
    near(pixelOf(viewport, [START + YEAR / 2, 0]), [100, 600], 0.01);
  });

  it('is cancelled by Escape for the rest of the drag', async () => {
    const viewport = await flat(BOX);
    const picks = record(viewport, 'pick');
    await drawBox([500, 100], [700, 200]);
    await keyboard.press('Escape');
    expect(shownBox(viewport)).to.equal(null);
    await mouse.move(720, 260);
    expect(shownBox(viewport)).to.equal(null);
    await mouse.up();
    run(viewport, 2);
    near([...scalesOf(viewport), ...viewport.position, picks.length], [1, 1, 0, 0, 0]);
    await drag([500, 100], [700, 200]);
    run(viewport, 2);
    near(scalesOf(viewport), [4, 4]);
  });

  it('takes a box of no size for a click', async () => {
    const viewport = await flat(BOX);
    const picks = record(viewport, 'pick');
    await click(500, 100);
    await drawBox([500, 100], [501, 101]);
    expect(shownBox(viewport)).to.equal(null);
    await mouse.up();
    run(viewport, 2);
    near([...scalesOf(viewport), ...viewport.position, picks.length], [1, 1, 0, 0, 2]);
  });

  for (const [name, attributes, end] of [
    ['returns to its start', '', [500, 100]],
    ['has no length on the zoom axis', 'zoom-axes="x"', [500, 300]],
  ]) {
    it(`does nothing if the drag ${name}`, async () => {
      const viewport = await flat(`${BOX} ${attributes}`);
      await drawBox([500, 100], [700, 200]);
      await mouse.move(...end);
      await mouse.up();
      run(viewport, 2);
      near([...scalesOf(viewport), ...viewport.position], [1, 1, 0, 0]);
    });
  }

  it('leaves the drag to a page that cancels pick-down', async () => {
    const viewport = await flat(BOX);
    viewport.addEventListener('pick-down', (event) => event.preventDefault());
    await drawBox([500, 100], [700, 200]);
    expect(shownBox(viewport)).to.equal(null);
    await mouse.up();
    near(scalesOf(viewport), [1, 1]);
  });

  for (const mode of ['orbit', 'fly', 'chase', 'follow']) {
    it(`is ignored in ${mode}`, async () => {
      const poses = [];
      for (const attributes of ['', BOX]) {
        const viewport = await mountStill(`mode="${mode}" inertia="0" ${attributes}`, LAYER);
        await drawBox([500, 100], [700, 200]);
        expect(shownBox(viewport)).to.equal(null);
        await mouse.up();
        run(viewport, 0.1);
        poses.push(viewport.pose);
        viewport.parentElement.remove();
      }
      expect(poses[1]).to.eql(poses[0]);
    });
  }
});

describe('the action of pick-down', () => {
  const BOUND = 'box-zoom-drag="shift+left" rotate-drag="right" zoom-drag="middle" pan-drag="left"';
  // For the left, middle and right buttons, the left with Shift, and a finger.
  for (const [attributes, buttons, finger] of [
    ['mode="2d"', ['pan', 'pan', null, 'pan'], 'pan'],
    [`mode="2d" ${BOUND}`, ['pan', 'zoom', 'rotate', 'box-zoom'], 'pan'],
    [`mode="2d" ${BOUND} no-controls`, [null, null, null, null], null],
    [
      'mode="2d" box-zoom-drag="left" one-finger="none"',
      ['box-zoom', 'pan', null, 'box-zoom'],
      null,
    ],
    ['mode="2d" cooperative', ['pan', 'pan', null, 'pan'], null],
    ['mode="follow" box-zoom-drag="left"', [null, null, null, null], null],
    ['box-zoom-drag="left"', ['rotate', 'rotate', 'pan', 'pan'], 'rotate'],
    ['mode="fly"', ['rotate', 'pan', 'rotate', 'rotate'], 'rotate'],
    ['mode="chase"', ['rotate', 'rotate', null, 'rotate'], 'rotate'],
  ]) {
    async function mountRecording() {
      const presses = record(await mountStill(attributes, LAYER), 'pick-down');
      return () => presses.map(({ action }) => action);
    }

    it(`for each button (${attributes})`, async () => {
      const actions = await mountRecording();
      for (const button of ['left', 'middle', 'right']) await click(300, 200, button);
      await keyboard.down('ShiftLeft');
      await click(300, 200);
      expect(actions()).to.eql(buttons);
    });

    it(`for a finger (${attributes})`, async function () {
      needs(this, 'touch');
      const actions = await mountRecording();
      await touch.start(1, 300, 200);
      expect(actions()).to.eql([finger]);
    });
  }
});
