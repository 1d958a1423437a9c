import { expect } from '@open-wc/testing';
import { boxOf, middleOf } from '../layers/support.js';
import { engine, needs } from '../support/engine.js';
import { mouse, POINTERS, touch } from '../support/input.js';
import { near } from '../support/near.js';
import { afterTest, click, drag, frames, mount, record, until } from '../support/viewport.js';
import { LAYER } from './support.js';

/** A bar's thickness, and the length of the shortest thumb. */
const [BAR, LEAST_THUMB] = [14, 28];
const BARS = '<camera-scrollbars></camera-scrollbars>';
/** The view is 400 × 300, so this one can move by 1200 × 600, and has gone a quarter and a half. */
const MAP = 'mode="2d" limits="0 0 1600 900" position="500 450"';
/** A page that is twice as wide as the view, at its top. It can move by 900 pixels. */
const PAGE = 'mode="2d" limits="0 0 800 2400" zoom="fit-width" position="400 300"';

async function mountBars(attributes, children = LAYER) {
  const viewport = await mount(
    `${attributes} smoothing="0" inertia="0"`,
    children + BARS,
    400,
    300,
  );
  const { shadowRoot } = viewport.lastElementChild;
  const part = (name) => shadowRoot.querySelector(`[part~="${name}"]`);
  /** The axes that have a bar. */
  const shown = () => [...'xy'].filter((axis) => part(`track-${axis}`)).join('');
  return { viewport, part, shown };
}

/** The boxes of the tracks and thumbs around `free`, from each axis's `[share, place]`. */
function expectedBoxes({ x, y, free: [left, top, width, height] = [0, 0, 400, 300] }) {
  const thumbOn = (track, [share, place]) => {
    const length = Math.max(track * share, LEAST_THUMB);
    return [(track - length) * place, length];
  };
  const boxes = {};
  if (x) {
    const [track, edge] = [width - (y ? BAR : 0), top + height - BAR];
    const [start, length] = thumbOn(track, x);
    boxes['track-x'] = [left, edge, track, BAR];
    boxes['thumb-x'] = [left + start, edge, length, BAR];
  }
  if (y) {
    const [track, edge] = [height - (x ? BAR : 0), left + width - BAR];
    const [start, length] = thumbOn(track, y);
    boxes['track-y'] = [edge, top, BAR, track];
    boxes['thumb-y'] = [edge, top + start, BAR, length];
  }
  return boxes;
}

function expectBars({ part, shown }, expected) {
  expect(shown()).to.equal([...'xy'].filter((axis) => expected[axis]).join(''));
  for (const [name, box] of Object.entries(expectedBoxes(expected))) {
    near(boxOf(part(name)), box, 0.1, name);
  }
}

const gripOf = (thumb) => middleOf(thumb).map(Math.round);

describe('<camera-scrollbars>', () => {
  it('shows each bar only while its axis can move', async () => {
    const { viewport, shown } = await mountBars('mode="2d" limits-fit="contain"');
    for (const [limits, zoom, expected] of [
      ['0 0 1600 900', 1, 'xy'],
      ['0 0 1600 900', 0.3, 'x'],
      ['0 0 1600 900', 0.25, ''],
      ['0 0 400 900', 1, 'y'],
      ['0 0 400 300', 1, ''],
      ['0 0 400 300', 1.01, 'xy'],
      [null, 1.01, ''],
    ]) {
      Object.assign(viewport, { limits, zoom });
      await frames(3);
      expect(shown(), `${limits} at zoom ${zoom}`).to.equal(expected);
    }
  });

  it('shows none in 3D', async () => {
    const { shown } = await mountBars('limits="-50 -50 -50 50 50 50"');
    expect(shown()).to.equal('');
  });

  it('shows none while the camera follows a subject', async () => {
    const { viewport, shown } = await mountBars(MAP.replace('2d', 'follow'));
    expect(shown()).to.equal('xy');
    viewport.subject = { x: 500, y: 450 };
    await frames(3);
    expect(shown()).to.equal('');
    viewport.subject = null;
    await frames(3);
    expect(shown()).to.equal('xy');
  });

  it('has parts that a page can style', async () => {
    const names = ['track-x', 'track-y', 'thumb-x', 'thumb-y'];
    const colours = names.map((_, index) => `rgb(${index}, 9, 9)`);
    const rules = names.map((name, index) => `::part(${name}) { background: ${colours[index]} }`);
    const { part } = await mountBars(MAP, `${LAYER}<style>${rules.join('')}</style>`);
    expect(names.map((name) => getComputedStyle(part(name)).backgroundColor)).to.eql(colours);
  });

  it('asks for no frame at rest', async () => {
    const { viewport, part } = await mountBars(MAP);
    const rests = record(viewport, 'camera-rest');
    await click(393, 280);
    await until(() => rests.length);
    await mouse.move(...gripOf(part('thumb-x')));
    await frames(3);
    const { requestAnimationFrame } = window;
    let requests = 0;
    window.requestAnimationFrame = (callback) => (requests++, requestAnimationFrame(callback));
    afterTest(() => (window.requestAnimationFrame = requestAnimationFrame));
    await frames(5);
    expect(requests).to.equal(0);
  });

  it('passes axe', async () => {
    await import('axe-core/axe.min.js');
    const { viewport, shown } = await mountBars(MAP);
    const { violations } = await window.axe.run(viewport);
    expect([shown(), ...violations.map(({ id }) => id)]).to.eql(['xy']);
  });
});

describe('a thumb has the share and the place of the view', () => {
  const CONTENT = `<camera-html-layer>
    <div style="position:absolute;left:100px;top:50px;width:800px;height:1200px"></div>
  </camera-html-layer>`;
  const ON_MAP = { x: [1 / 4, 1 / 4], y: [1 / 3, 1 / 2] };
  const CASES = {
    'in its limits': [MAP, ON_MAP],
    'when magnified': [`${MAP} zoom="2"`, { x: [1 / 8, 400 / 1400], y: [1 / 6, 1 / 2] }],
    'with one bar': [PAGE, { y: [1 / 4, 0] }],
    'but no less than 28 px, at the far end': [
      'mode="2d" limits="0 0 400 90000" position="200 90000"',
      { y: [1 / 300, 1] },
    ],
    'with an inset': [
      `${MAP} inset="20 25% 40 60"`,
      { free: [60, 20, 240, 240], x: [240 / 1600, 380 / 1360], y: [240 / 900, 1 / 2] },
    ],
    'under resolution': [
      `${MAP} resolution="200 150"`,
      { x: [1 / 8, 400 / 1400], y: [1 / 6, 1 / 2] },
    ],
    // The screen's right is the world's +y, and its down the world's −x.
    'when turned by 90°': [
      `${MAP} rotation="90"`,
      { x: [400 / 900, 1 / 2], y: [300 / 1600, 950 / 1300] },
    ],
    'with limits-fit="center"': [
      `${MAP} limits-fit="center"`,
      { x: [400 / 2000, 500 / 1600], y: [300 / 1200, 1 / 2] },
    ],
    'with limits="content"': [
      'mode="2d" limits="content" position="400 500"',
      { x: [1 / 2, 1 / 4], y: [1 / 4, 1 / 3] },
      CONTENT,
    ],
    'from right to left': [`${MAP} dir="rtl"`, ON_MAP],
  };
  for (const [name, [attributes, expected, children]] of Object.entries(CASES)) {
    it(name, async () => expectBars(await mountBars(attributes, children), expected));
  }

  it('of the active rig', async () => {
    const bars = await mountBars(
      PAGE,
      `${LAYER}<camera-rig name="map" ${MAP} zoom="1" smoothing="0"></camera-rig>`,
    );
    bars.viewport.activeCamera = 'map';
    bars.viewport.renderFrame(5);
    await frames(3);
    expectBars(bars, ON_MAP);
    await click(380, 293);
    await frames(3);
    near(bars.viewport.pose.position, [860, 450]);
  });

  it('when the limits, the content or the size change, and the camera stays', async () => {
    const bars = await mountBars(MAP, CONTENT);
    const { viewport } = bars;
    viewport.limits = '0 0 800 900';
    await frames(3);
    expectBars(bars, { ...ON_MAP, x: [1 / 2, 3 / 4] });
    viewport.limits = 'content';
    await frames(3);
    expectBars(bars, { x: [1 / 2, 1 / 2], y: [1 / 4, 250 / 900] });
    viewport.querySelector('div').style.width = '1600px';
    await frames(4);
    expectBars(bars, { x: [1 / 4, 1 / 6], y: [1 / 4, 250 / 900] });
    viewport.parentElement.style.width = '200px';
    await frames(4);
    expectBars(bars, { free: [0, 0, 200, 300], x: [1 / 8, 300 / 1400], y: [1 / 4, 250 / 900] });
  });
});

for (const name of ['mouse', 'touch']) {
  const pointer = POINTERS[name];

  describe(`a scroll bar under the ${name}`, () => {
    beforeEach(function () {
      needs(this, ...pointer.needs);
    });

    /** Takes hold of a thumb. Gives a function that moves it by an offset from there. */
    async function grab(thumb) {
      const [x, y] = gripOf(thumb);
      await pointer.down(x, y);
      return async (dx, dy) => {
        await pointer.move(x + dx, y + dy);
        await frames(2);
      };
    }

    it('has a thumb that follows, also off the bar and back from past the end', async () => {
      const { viewport, part } = await mountBars(PAGE);
      const moveBy = await grab(part('thumb-y'));
      // The thumb has 225 px of play for 1800 units.
      for (const [dx, dy, top] of [
        [0, 45, 45],
        [-200, 90, 90],
        [100, 400, 225],
        [0, 250, 225],
        [0, 180, 180],
        [0, -30, 0],
        [0, 20, 20],
      ]) {
        await moveBy(dx, dy);
        near(boxOf(part('thumb-y'))[1], top, 0.1);
        near(viewport.pose.position, [400, 300 + top * 8], 0.1);
      }
      await pointer.up();
      await mouse.move(393, 200);
      await frames(2);
      near(viewport.pose.position, [400, 460], 0.1);
    });

    it('keeps a named zoom, moves as the user, and picks nothing', async () => {
      const { viewport, part } = await mountBars(PAGE);
      const picks = ['pick', 'pick-down'].map((type) => record(viewport, type));
      const changes = record(viewport, 'camera-change');
      const moveBy = await grab(part('thumb-y'));
      await moveBy(0, 45);
      await pointer.up();
      await pointer.down(393, 280);
      await pointer.up();
      await frames(2);
      near(viewport.pose.position, [400, 660 + 540], 0.1);
      expect([...new Set(changes.map(({ source }) => source))]).to.eql(['user']);
      expect(picks).to.eql([[], []]);
      viewport.parentElement.style.width = '200px';
      await frames(3);
      near(viewport.pose.zoom, 0.25);
    });

    for (const [what, attributes, scale, way] of [
      ['along its own axis', '', 1, [(30 * 1200) / (386 * 0.75), 0]],
      ['from right to left', 'dir="rtl"', 1, [(30 * 1200) / (386 * 0.75), 0]],
      ['under resolution', 'resolution="200 150"', 1, [(30 * 1400) / (386 * 0.875), 0]],
      ['when turned by 90°', 'rotation="90"', 1, [0, (30 * 900) / 386]],
      ['in a scaled ancestor', '', 2, [(15 * 1200) / (386 * 0.75), 0]],
    ]) {
      it(`is dragged ${what}`, async () => {
        const { viewport, part } = await mountBars(`${MAP} ${attributes}`);
        Object.assign(viewport.parentElement.style, { scale, transformOrigin: '0 0' });
        await frames(2);
        const [left, ...rest] = boxOf(part('thumb-x'));
        const moveBy = await grab(part('thumb-x'));
        await moveBy(30, -40);
        // WebKit rounds a pointer's offsets to whole pixels of the track.
        const slack = engine === 'webkit' ? scale : 0.1;
        near(boxOf(part('thumb-x')), [left + 30, ...rest], slack);
        near(viewport.pose.position, [500 + way[0], 450 + way[1]], 5 * slack);
      });
    }

    it('pages by 90% of the free part at a press on the track', async () => {
      const { viewport } = await mountBars(`${MAP} zoom="2" inset="100 0 0 0"`);
      for (const [place, expected] of [
        [
          [380, 293],
          [680, 450],
        ],
        [
          [393, 280],
          [680, 540],
        ],
        [
          [5, 293],
          [500, 540],
        ],
        [
          [393, 105],
          [500, 450],
        ],
      ]) {
        await pointer.down(...place);
        await pointer.up();
        await frames(2);
        near(viewport.pose.position, expected, 1e-3);
      }
    });
  });
}

describe('the picture under <camera-scrollbars>', () => {
  it('gets the wheel over a bar', async () => {
    const { viewport, part } = await mountBars(`${MAP} wheel="pan"`);
    await mouse.wheel(...gripOf(part('thumb-y')), 0, 60);
    await frames(2);
    near(viewport.pose.position, [500, 510], 0.1);
    await mouse.wheel(380, 293, 0, 40);
    await frames(2);
    near(viewport.pose.position, [500, 550], 0.1);
  });

  it('gets the presses between the bars', async () => {
    const { viewport } = await mountBars(MAP);
    const picks = record(viewport, 'pick');
    await click(384, 284);
    await until(() => picks.length);
    await drag([200, 150], [150, 120]);
    await frames(2);
    near(viewport.pose.position, [550, 480]);
  });

  it('stays under a right drag of a thumb', async () => {
    const { viewport, part } = await mountBars(PAGE);
    viewport.addEventListener('contextmenu', (event) => event.preventDefault());
    await drag(gripOf(part('thumb-y')), [393, 200], 'right');
    await frames(2);
    near(viewport.pose.position, [400, 300]);
  });

  it('stays once the bar that was held has gone and come back', async () => {
    const { viewport, part } = await mountBars(PAGE);
    const { limits } = viewport;
    await POINTERS.mouse.down(...gripOf(part('thumb-y')));
    await mouse.move(393, 83);
    viewport.limits = '0 0 800 600';
    await frames(3);
    await mouse.up();
    viewport.limits = limits;
    await frames(3);
    const { position } = viewport.pose;
    await mouse.move(393, 200);
    await frames(2);
    near(viewport.pose.position, position);
  });

  it('follows two fingers, one on each thumb', async function () {
    needs(this, 'touch');
    const { part } = await mountBars(MAP);
    const thumbs = [part('thumb-x'), part('thumb-y')];
    const [[left], [, top]] = thumbs.map(boxOf);
    const [first, second] = thumbs.map(gripOf);
    await touch.start(1, ...first);
    await touch.start(2, ...second);
    await touch.move(2, second[0], second[1] + 40);
    await frames(2);
    await touch.end(2);
    await touch.move(1, first[0] + 30, first[1]);
    await frames(2);
    near([boxOf(thumbs[0])[0], boxOf(thumbs[1])[1]], [left + 30, top + 40], 0.1);
  });
});
