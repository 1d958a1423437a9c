import { expect } from '@open-wc/testing';
import { drawRects, picture, readCanvas, RED } from '../support/draw.js';
import { needs } from '../support/engine.js';
import { collectGarbage } from '../support/input.js';
import { near } from '../support/near.js';
import { afterTest, click, frames, mount, place, record, until } from '../support/viewport.js';

const small = (attributes = '') =>
  `<camera-viewport style="width:100px;height:80px" ${attributes}><camera-layer></camera-layer></camera-viewport>`;

/** Mounts a viewport, draws and picks in it, and takes it away again. */
async function comeAndGo(box, index) {
  box.innerHTML = small(index % 5 ? '' : 'mode="2d" gamepad');
  const viewport = box.firstElementChild;
  viewport.append(document.createElement('camera-marker'), document.createElement('never-defined'));
  const calls = drawRects(viewport.firstElementChild, [{ rect: [-9, -9, 18, 18] }]);
  viewport.renderFrame();
  viewport.pickAt(50, 40);
  viewport.flyTo({ zoom: 2 });
  const references = [new WeakRef(viewport), new WeakRef(viewport.gl)];
  viewport.remove();
  await new Promise((resolve) => setTimeout(resolve));
  expect(calls).to.include({ setup: 1, cleanUp: 1 });
  return references;
}

/** Wraps a method for the present test. */
function watch(prototype, name, after) {
  const original = prototype[name];
  prototype[name] = function (...args) {
    const result = original.apply(this, args);
    after(this, args, result);
    return result;
  };
  afterTest(() => (prototype[name] = original));
}

describe('a page with 100 viewports', () => {
  it('shows the right picture in 40 that are visible, 24 of them animating', async function () {
    this.timeout(240_000);
    const attributes = (index) =>
      `${index % 5 < 3 ? 'auto-rotate="0.01"' : ''} ${index % 7 ? '' : 'depth="standard"'}`;
    const box = place(
      Array.from({ length: 100 }, (_, index) => small(attributes(index))).join(''),
      800,
      395,
    );
    Object.assign(box.style, { display: 'flex', flexWrap: 'wrap', overflow: 'hidden' });
    const viewports = [...box.children];
    const colorOf = (index) => [index * 2, 255 - index, 77, 255];
    const shown = [];
    const calls = viewports.map((viewport, index) => {
      // Taller or shorter than its neighbours, so that a shared canvas is the wrong size for some.
      if (index % 3 === 1) viewport.style.height = '60px';
      return drawRects(viewport.firstElementChild, () => [
        { rect: [-2, -2, 4, 4], z: index / 50, color: colorOf(index) },
      ]);
    });
    const check = (from, to) =>
      viewports.slice(from, to).forEach((viewport, offset) => {
        const index = from + offset;
        const { at, height } = shown[index] ?? picture(viewport);
        expect([at(50, height / 2), at(2, 2)[3]], `viewport ${index}`).to.eql([colorOf(index), 0]);
        if (index % 7) near(viewport.pickAt(50, height / 2).point[2], index / 50, 0.01);
      });

    await frames(6);
    const before = calls.map(({ draw }) => draw);
    await frames(10);
    const animating = calls.filter(({ draw }, index) => draw - before[index] === 10);
    const idle = calls.filter(({ draw }, index) => draw === before[index]);
    expect([animating.length, idle.length]).to.eql([24, 76]);
    // What an idle viewport on a shared context shows must outlast the others' frames.
    for (const index of [13, 14, 38, 39]) shown[index] = readCanvas(viewports[index].canvas);
    check(0, 40);
    const picks = record(box, 'pick');
    await click(750, 360);
    near(picks[0].point[2], 39 / 50, 0.01);

    box.scrollTop = 9999;
    await until(() => calls[99].draw > before[99]);
    check(64, 100);
    expect(Math.max(...calls.map(({ setup }) => setup))).to.equal(1);
    expect(new Set(viewports.map(({ gl }) => gl)).size).to.be.at.most(10);
  });
});

describe('mounting and unmounting', () => {
  it('never costs a viewport that stays its context', async function () {
    this.timeout(240_000);
    const keeper = await mount('', undefined, 100, 80);
    const calls = drawRects(keeper.firstElementChild, [{ rect: [-9, -9, 18, 18] }]);
    keeper.renderFrame();
    const box = place('');
    for (let index = 0; index < 100; index++) await comeAndGo(box, index);
    expect([picture(keeper).at(50, 40), calls.setup]).to.eql([RED, 1]);
  });

  it('leaves no context, GL object, listener, observer or element behind, 1,000 times', async function () {
    needs(this, 'gc');
    this.timeout(600_000);
    const balance = { listeners: 0, glObjects: 0, observers: 0 };
    const made = { listeners: 0, glObjects: 0, observers: 0 };
    const count = (kind, change) => ((balance[kind] += change), (made[kind] += change > 0));
    const isGlobal = (target) =>
      target === window || target === document || target instanceof MediaQueryList;
    watch(
      EventTarget.prototype,
      'addEventListener',
      (target) => isGlobal(target) && count('listeners', 1),
    );
    watch(
      EventTarget.prototype,
      'removeEventListener',
      (target) => isGlobal(target) && count('listeners', -1),
    );
    for (const kind of [
      'Buffer',
      'Framebuffer',
      'Program',
      'Renderbuffer',
      'Shader',
      'Texture',
      'VertexArray',
    ]) {
      watch(WebGL2RenderingContext.prototype, `create${kind}`, () => count('glObjects', 1));
      watch(WebGL2RenderingContext.prototype, `delete${kind}`, () => count('glObjects', -1));
    }
    const observing = new WeakSet();
    for (const { prototype } of [ResizeObserver, IntersectionObserver, MutationObserver]) {
      watch(
        prototype,
        'observe',
        (observer) => observing.has(observer) || (observing.add(observer), count('observers', 1)),
      );
      watch(
        prototype,
        'disconnect',
        (observer) => observing.delete(observer) && count('observers', -1),
      );
    }

    const box = place('');
    const references = [];
    for (let index = 0; index < 1000; index++) references.push(...(await comeAndGo(box, index)));
    expect(balance).to.eql({ listeners: 0, glObjects: 0, observers: 0 });
    expect(Math.min(...Object.values(made))).to.be.at.least(1000);
    const alive = () => references.filter((reference) => reference.deref()).length;
    for (let round = 0; round < 20 && alive(); round++) {
      await new Promise((resolve) => setTimeout(resolve, 500));
      await collectGarbage();
    }
    expect(alive()).to.equal(0);
  });
});
