// `limits="content"` and the content's own layout, on pages that restyle and move things.
import { expect } from '@open-wc/testing';
import { near } from '../support/near.js';
import {
  afterTest,
  drag,
  frames,
  mountStill,
  place,
  record,
  run,
  until,
} from '../support/viewport.js';
import { boxOf, pictureOf } from './support.js';

const layer = (content) => `<camera-html-layer>${content}</camera-html-layer>`;
const NODE = '.node { position: absolute; left: 0; top: 0; width: 100px; height: 100px }';
const TWO_NODES = '<div class="node"></div><div class="node mover"></div>';
const mountContent = (content, css = '') =>
  mountStill(
    'mode="2d" limits="content" limits-fit="center" inertia="0"',
    `<style>${NODE} ${css}</style>${layer(content)}`,
  );

describe('limits="content" is right when a move meets it', () => {
  const MOVES = {
    panBy: (viewport) => viewport.panBy(-700, 0),
    jumpTo: (viewport) => viewport.jumpTo({ position: [700, 0] }),
    flyTo: (viewport) => void viewport.flyTo({ position: [700, 0] }, { duration: 0.1 }),
    'a write of position': (viewport) => (viewport.position = [700, 0]),
    'a drag': () => drag([750, 500], [50, 500]),
  };
  for (const [name, move] of Object.entries(MOVES)) {
    it(`after an ancestor's class has moved a node out and back (${name})`, async () => {
      const viewport = await mountContent(TWO_NODES, '.wide .mover { left: 500px }');
      const reached = [];
      for (let round = 0; round < 2; round++) {
        viewport.jumpTo({ position: [0, 0] });
        run(viewport, 0.1);
        viewport.parentElement.classList.toggle('wide');
        await move(viewport);
        run(viewport, 0.2);
        reached.push(viewport.pose.position[0]);
      }
      expect(reached).to.eql([600, 100]);
    });
  }

  it('after a transition', async () => {
    const viewport = await mountContent(TWO_NODES, '.mover { transition: translate 0.05s }');
    const mover = viewport.querySelector('.mover');
    const ended = new Promise((resolve) => (mover.ontransitionend = resolve));
    mover.style.translate = '500px';
    viewport.renderFrame();
    await ended;
    expect(viewport.limits).to.eql([0, 0, 600, 100]);
  });

  it('after a text node has grown, bare or in an element', async () => {
    for (const content of ['word', '<span>word</span>']) {
      const viewport = await mountContent(content);
      const [, , before] = viewport.limits;
      document.createTreeWalker(viewport.lastElementChild, NodeFilter.SHOW_TEXT).nextNode().data =
        'wordword';
      near(viewport.limits[2], 2 * before, 1);
    }
  });

  for (const style of ['display:contents', '']) {
    it(`through a wrapper with no size ("${style}")`, async () => {
      const closed =
        '<div style="height:0;overflow:hidden"><div style="width:9px;height:900px"></div></div>';
      const viewport = await mountContent(
        `<div style="${style}">${TWO_NODES}</div>${closed}`,
        '.mover { top: 200px }',
      );
      expect(viewport.limits).to.eql([0, 0, 100, 300]);
    });
  }
});

describe('limits="content" is measured', () => {
  /** Counts how often the first node is measured from now on. */
  function countMeasurements(viewport) {
    const node = viewport.querySelector('.node');
    const counter = { count: 0 };
    node.getBoundingClientRect = () => (
      counter.count++,
      Element.prototype.getBoundingClientRect.call(node)
    );
    return counter;
  }

  it('once for a loop that writes to 400 nodes and projects each', async () => {
    const viewport = await mountContent('<div class="node"></div>'.repeat(400));
    const counter = countMeasurements(viewport);
    viewport.querySelectorAll('.node').forEach((node, index) => {
      node.style.left = `${index}px`;
      viewport.project([index, 0]);
    });
    viewport.renderFrame();
    expect([counter.count, viewport.limits[2]]).to.eql([1, 499]);
  });

  it('only at the start of an animation by script', async () => {
    const viewport = await mountContent(TWO_NODES);
    const counter = countMeasurements(viewport);
    // A busy machine must not look like a pause.
    afterTest(() => delete performance.now);
    performance.now = () => 1e9;
    run(viewport, 1, () => viewport.panBy(-1, 0));
    expect(counter.count).to.equal(3);
  });
});

describe('a picture', () => {
  const VIEWER =
    'mode="2d" limits="content" limits-fit="scale-down" zoom="fit" style="height:100%"';

  for (const how of [
    'by a transition',
    'by a transition with a slow start',
    'at once, much later',
  ]) {
    it(`fits in a dialog that grows from scale(0) ${how}`, async () => {
      const box = place('');
      box.style.cssText += `;scale:0;${how.includes('transition') ? 'transition:scale 0.2s' : ''}`;
      if (how.includes('slow')) box.style.transitionTimingFunction = 'linear(0, 0.002 90%, 1)';
      box.innerHTML = `<camera-viewport ${VIEWER}>${layer(`<img src="${pictureOf(1600, 600)}">`)}</camera-viewport>`;
      await box.querySelector('img').decode();
      await frames(10);
      box.style.scale = 1;
      const image = box.querySelector('img');
      await until(
        () => getComputedStyle(box).scale === '1' && Math.abs(boxOf(image)[2] - 800) < 0.1,
      );
      near(boxOf(image), [0, 150, 800, 300], 0.1);
    }).timeout(20_000);
  }

  it('that replaces a smaller one is fitted from its first frame', async () => {
    const box = place(
      `<camera-viewport ${VIEWER}>${layer(`<img src="${pictureOf(900, 300)}">`)}</camera-viewport>`,
    );
    const [viewport, image] = [box.firstElementChild, box.querySelector('img')];
    await until(() => boxOf(image)[2] === 800);
    const zooms = record(viewport, 'camera-change');
    image.src = pictureOf(3200, 900);
    await until(() => zooms.length);
    near(zooms[0].pose.zoom, 0.25);
  });

  it('keeps its size and place under a reset', async () => {
    const reset = `* { margin: 0; box-sizing: border-box } img, svg, video { display: block; max-width: 100%; height: auto }
      camera-viewport { text-align: center }`;
    const src = pictureOf(200, 100);
    const viewport = await mountStill(
      'mode="2d" position="400 300"',
      `<style>${reset}</style>` +
        layer(`<img src="${src}" width="200" height="100" style="position:absolute;left:10px;top:20px">
          <img src="${src}" style="position:absolute;left:300px;top:0">
          <img src="${src}" style="position:absolute;left:0;top:300px;max-width:50px">`),
    );
    const images = [...viewport.querySelectorAll('img')];
    await Promise.all(images.map((image) => image.decode()));
    expect(images.map(boxOf)).to.eql([
      [10, 20, 200, 100],
      [300, 0, 200, 100],
      [0, 300, 50, 25],
    ]);
  });
});
