import { expect } from '@open-wc/testing';
import fc from 'fast-check';
import { boxOf, middleOf } from '../layers/support.js';
import { needs } from '../support/engine.js';
import { emulate, keyboard } from '../support/input.js';
import { near } from '../support/near.js';
import { seededRandom } from '../support/random.js';
import { frames, mount, mountStill, run, until } from '../support/viewport.js';

const marker = (position, attributes = '', width = 40) =>
  `<camera-marker position="${position}" ${attributes}><div style="width:${width}px;height:${width}px"></div></camera-marker>`;
const topAt = (x, y) => document.elementFromPoint(x, y).closest('[id]').id;
const LAYER = '<camera-layer></camera-layer>';
const NEAR_THEN_FAR = marker('0 0 2', 'id="near"') + marker('0 0 -2', 'id="far"');

describe('overlapping markers', () => {
  it('have the nearer on top, from any side', async () => {
    const viewport = await mountStill('', NEAR_THEN_FAR);
    expect(topAt(400, 300)).to.equal('near');
    viewport.yaw = 180;
    viewport.renderFrame();
    expect(topAt(400, 300)).to.equal('far');
  });

  it('lie in the order of their distances, whatever their order in the page', async () => {
    const viewport = await mountStill(
      'projection="orthographic"',
      marker('0 0 0', '', 60).repeat(8),
    );
    const markers = [...viewport.children];
    const offset = fc.double({ min: -0.4, max: 0.4, noNaN: true });
    const depths = fc.shuffledSubarray([...markers.keys()], { minLength: 8 });
    const offsets = fc.array(fc.tuple(offset, offset), { minLength: 8, maxLength: 8 });
    const property = fc.property(depths, offsets, (zs, places) => {
      markers.forEach((each, index) => (each.position = [...places[index], zs[index]]));
      viewport.renderFrame();
      for (const each of markers) {
        const pile = document
          .elementsFromPoint(...middleOf(each))
          .filter((hit) => markers.includes(hit));
        const order = pile.map(({ position }) => position[2]);
        expect(order)
          .to.eql([...order].sort((a, b) => b - a))
          .and.include(each.position[2]);
      }
    });
    fc.assert(property, { seed: 11, numRuns: 30 });
  });

  for (const [side, style, [x, y]] of [
    ['right', 'left:0;top:0', [1, 1]],
    ['left', 'right:0;bottom:0', [-1, -1]],
    ['left by a transform', 'translate:-100% -100%', [-1, -1]],
  ]) {
    it(`count a label that hangs to the ${side} as theirs`, async () => {
      const label = `<div style="position:absolute;width:200px;height:100px;${style}"></div>`;
      const labelled = (id, position) =>
        `<camera-marker id="${id}" position="${position}">${label}</camera-marker>`;
      await mountStill('', labelled('near', '0 0 2') + labelled('far', `${2 * x} ${-y} -2`));
      await frames(2);
      expect([190, 210].map((out) => topAt(400 + x * out, 300 + y * 80))).to.eql(['near', 'far']);
    });
  }

  it("give way to the page's z-index, and leave other HTML where it is", async () => {
    const panel = (id, top) =>
      `<div id="${id}" style="position:absolute;left:0;right:0;top:${top}px;height:10px"></div>`;
    const viewport = await mountStill(
      '',
      `<p id="flow" style="margin:0;height:290px"></p>${panel('before', 290)}${NEAR_THEN_FAR}${panel('after', 310)}`,
    );
    expect([285, 295, 315].map((y) => topAt(400, y))).to.eql(['near', 'near', 'after']);
    viewport.querySelector('#far').style.zIndex = 1;
    expect(topAt(400, 300)).to.equal('far');
  });

  it("don't bring a backdrop out from behind the canvas", async () => {
    const backdrop = '<div id="backdrop" style="position:absolute;inset:0;z-index:-1"></div>';
    const viewport = await mountStill('', backdrop + NEAR_THEN_FAR);
    expect(document.elementFromPoint(10, 10) === viewport).to.equal(true);
  });
});

describe('a crowd of markers', () => {
  const random = seededRandom(3);
  const crowd = Array.from({ length: 200 }, () =>
    marker([0, 0, 0].map(() => 4 * random() - 2).join(' '), '', 20),
  ).join('');

  /** As the browser paints them: by z-index, and then in the page's order. */
  function pileOf(viewport) {
    const { position: eye, target } = viewport.pose;
    const distanceOf = (point) =>
      point.reduce((sum, part, axis) => sum + part * (target[axis] - eye[axis]), 0);
    return [...viewport.children]
      .map((each) => ({
        box: each.getBoundingClientRect(),
        level: parseInt(getComputedStyle(each).zIndex) || 0,
        distance: distanceOf(each.position),
      }))
      .sort((a, b) => a.level - b.level);
  }

  const overlap = (a, b) =>
    a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;

  it('stays in order however the camera turns', async () => {
    const viewport = await mountStill('', crowd);
    const turn = fc.tuple(fc.integer({ min: -30, max: 30 }), fc.integer({ min: -10, max: 10 }));
    const property = fc.property(turn, ([yaw, pitch]) => {
      viewport.rotateBy(yaw, pitch);
      viewport.jumpTo();
      viewport.renderFrame();
      const pile = pileOf(viewport);
      const pairs = pile.flatMap((over, at) =>
        pile
          .slice(0, at)
          .filter(({ box }) => overlap(box, over.box))
          .map((under) => under.distance - over.distance),
      );
      expect(pairs.length).to.be.above(50);
      expect(Math.min(...pairs)).to.be.at.least(0);
    });
    fc.assert(property, { seed: 5, numRuns: 60 });
  });

  it('changes few levels in a slow turn', async () => {
    const viewport = await mountStill('auto-rotate="12"', crowd);
    const levels = () => [...viewport.children].map((each) => getComputedStyle(each).zIndex);
    let changes = 0;
    for (let frame = 0; frame < 60; frame++) {
      const before = levels();
      viewport.renderFrame(1 / 60);
      changes += levels().filter((level, at) => level !== before[at]).length;
    }
    expect(changes / 60).to.be.within(0.1, 3);
  });
});

describe('a marker that moves in the loop', () => {
  /** For 24 frames, how far it is behind its point. */
  async function lagsAt(pixelsAFrame) {
    const viewport = await mount('mode="2d" smoothing="0"', marker('0 0') + LAYER);
    const [element, layer] = viewport.children;
    const lags = [];
    layer.tick = () => viewport.panBy(pixelsAFrame, 0);
    viewport.addEventListener('camera-change', () =>
      lags.push(viewport.project([0, 0])[0] - middleOf(element)[0]),
    );
    await until(() => lags.length >= 24);
    return lags.slice(0, 24);
  }

  for (const [what, speed, most] of [
    ['keeps up with a move that can be seen', 0.3, 0],
    ['lets slight moves add up to a quarter of a pixel', 0.1, 0.2],
    ['puts none off for more than three frames', 0.05, 0.15],
  ]) {
    it(what, async () => {
      const lags = await lagsAt(speed);
      near([Math.min(...lags), Math.max(...lags)], [0, most], 0.02);
    });
  }
});

describe('a marker at rest', () => {
  const PAIR = marker('0 0', '', 41) + marker('10.3 10.3');
  const cornersOf = (viewport) => [...viewport.children].flatMap((each) => boxOf(each).slice(0, 2));

  it('lies on whole pixels, but moves smoothly', async () => {
    const viewport = await mount('mode="2d"', PAIR);
    expect(cornersOf(viewport)).to.eql([380, 280, 390, 290]);
    viewport.frameloop = 'never';
    viewport.flyTo({ position: [1, 0] }, { duration: 1, easing: (time) => time });
    run(viewport, 0.25);
    near(boxOf(viewport.firstElementChild)[0], 379.25, 0.02);
    run(viewport, 1);
    expect(cornersOf(viewport)).to.eql([379, 280, 389, 290]);
  });

  it('does so in 3D, and after its size has changed', async () => {
    const viewport = await mount('yaw="10"', marker('1 1 0'));
    viewport.querySelector('div').style.width = '33.3px';
    await frames(3);
    const [x, y] = viewport.project([1, 1, 0]);
    near(cornersOf(viewport), [Math.round(x - 16.65), Math.round(y - 20)], 0.02);
  });

  it("lies on the device's pixels", async function () {
    needs(this, 'pixel-ratio');
    await emulate({ pixelRatio: 2 });
    expect(cornersOf(await mount('mode="2d"', PAIR))).to.eql([379.5, 279.5, 390.5, 290.5]);
  });

  it('is on the centre of a fixed resolution in a right-to-left page', async () => {
    const viewport = await mountStill('dir="rtl" mode="2d" resolution="320 180"', marker('0 0'));
    expect([middleOf(viewport.canvas), middleOf(viewport.firstElementChild)]).to.eql(
      Array(2).fill([400, 300]),
    );
  });
});

describe('tabbing to a marker out of view', () => {
  async function tabTo(attributes, position) {
    const button = '<button style="display:block;width:40px;height:20px"></button>';
    const viewport = await mountStill(
      attributes,
      `<camera-marker position="${position}">${button}</camera-marker>`,
    );
    viewport.focus();
    await keyboard.press('Tab');
    viewport.renderFrame();
    return boxOf(viewport.querySelector('button')).slice(0, 2);
  }

  it('pans a 2D camera until it shows', async () => {
    near(await tabTo('mode="2d"', '3000 0'), [800 - 16 - 40, 290], 0.51);
  });

  it('pans a 3D camera, however deep it lies', async () => {
    near(await tabTo('', '0 50 -30'), [380, 16], 0.51);
  });

  it('moves nothing under no-controls, or for one in view', async () => {
    near(await tabTo('mode="2d" no-controls', '3000 0'), [3380, 290], 0.51);
    near(await tabTo('mode="2d"', '375 0'), [755, 290], 0.51);
  });
});

describe('a marker out of view', () => {
  function watchWrites(element) {
    const observer = new MutationObserver(() => {});
    observer.observe(element, { attributes: true });
    return () => observer.takeRecords().length;
  }

  for (const [attributes, position] of [
    ['mode="2d"', '3000 0'],
    ['mode="2d"', '540 0'],
    ['', '40 0 0'],
    ['', '0 0 50'],
  ]) {
    it(`is not written to while it stays there (${attributes} ${position})`, async () => {
      const viewport = await mountStill(attributes, marker(position) + marker('0 0'));
      const [outside, inside] = [...viewport.children].map(watchWrites);
      run(viewport, 0.1, () => viewport.panBy(10, 0));
      expect([outside(), inside() > 0]).to.eql([0, true]);
    });
  }

  it('leaves nothing that overflows it behind, and comes back', async () => {
    const tail = '<div style="position:absolute;right:0;width:5000px;height:20px"></div>';
    const viewport = await mountStill('mode="2d"', `<camera-marker>m${tail}</camera-marker>`);
    const [element, overflow] = viewport.querySelectorAll('*');
    viewport.position = [-9000, 0];
    viewport.renderFrame();
    const [left, , width] = boxOf(overflow);
    expect(left > 800 || left + width < 0).to.equal(true);
    viewport.position = [100, 0];
    viewport.renderFrame();
    near(middleOf(element), [300, 300], 0.51);
  });

  it('is in its place as soon as its box, or what overflows it, can show', async () => {
    const viewport = await mountStill(
      'mode="2d" zoom="10"',
      marker('48 0') + marker('135 0', '', 2000) + marker('135 0', 'scale="world"', 200),
    );
    const lefts = [...viewport.children].map((each) => boxOf(each)[0]);
    near(lefts, [860, 750, 750], 0.51);
  });

  for (const [side, x, left] of [
    ['left', -900, -500],
    ['right', 900, 700],
  ]) {
    it(`shows the end of a long label that hangs from it by its ${side}`, async () => {
      const label = `<div style="position:absolute;${side}:0;width:600px;height:20px"></div>`;
      const markup = `<camera-marker position="${x} 0">${label}</camera-marker>`;
      const viewport = await mountStill('mode="2d"', markup);
      near(boxOf(viewport.querySelector('div')), [left, 300, 600, 20], 0.02);
    });
  }

  it('can be reached again at rest after its style was wiped', async () => {
    const viewport = await mountStill('mode="2d"', marker('3000 0'));
    viewport.firstElementChild.style.cssText = 'color: red';
    viewport.renderFrame();
    expect(getComputedStyle(viewport.firstElementChild).visibility).to.equal('visible');
  });

  it('is in its place for the focus, wherever the camera has gone since', async () => {
    const markup = '<camera-marker tabindex="0" position="3000 0" anchor="0 0">m</camera-marker>';
    const viewport = await mountStill('mode="2d" no-controls', markup);
    const element = viewport.firstElementChild;
    viewport.position = [500, 0];
    viewport.renderFrame();
    let seen;
    element.addEventListener('focus', () => (seen = boxOf(element)[0]));
    viewport.focus();
    await keyboard.press('Tab');
    expect(seen).to.equal(2900);
  });
});

it('a marker nearer than `near` is hidden', async () => {
  const viewport = await mountStill('radius="10" near="2"', marker('0 0 8.1') + marker('0 0 7.9'));
  const seen = [...viewport.children].map((each) => each.getBoundingClientRect().right > 0);
  expect(seen).to.eql([false, true]);
});
