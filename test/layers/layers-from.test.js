import { expect } from '@open-wc/testing';
import { BLUE, CLEAR, drawRects, GREEN, picture, readCanvas, RED } from '../support/draw.js';
import { near } from '../support/near.js';
import { frames, place, record, takeLogs, until } from '../support/viewport.js';
import { fillRect, readBlob } from './support.js';

const LAYER = '<camera-layer></camera-layer>';
const SQUARE = [{ rect: [-1, -1, 2, 2] }];
const view = (attributes, children = '') =>
  `<camera-viewport style="width:80px;height:60px;float:left" ${attributes}>${children}</camera-viewport>`;
const centreOf = (viewport) => picture(viewport).at(40, 30);

/** A source with one layer, and views of it, each with these attributes. */
function group(ofSource, ...ofViews) {
  const views = ofViews.map((attributes) => view(`layers-from="source" ${attributes}`, LAYER));
  const all = [...place(view(`id="source" ${ofSource}`, LAYER) + views.join('')).children];
  return { all, source: all[0], views: all.slice(1), layer: all[0].firstElementChild };
}

/** Counts a layer's draws for each viewport. */
function countDraws(layer, viewports) {
  const counts = viewports.map(() => 0);
  layer.draw = ({ viewport }) => counts[viewports.indexOf(viewport)]++;
  return async (action) => {
    await frames(4);
    counts.fill(0);
    action();
    await frames(4);
    return [...counts];
  };
}

describe('layers-from', () => {
  it("draws the source's layers and then its own, each view with its own camera and picks", async () => {
    const { source, views, layer } = group('', 'target="1.5 0 0" radius="5"');
    const calls = drawRects(layer, SQUARE);
    drawRects(views[0].firstElementChild, [{ rect: [0, 0, 1, 1], color: BLUE }]);
    await frames(4);
    // From 5 units, a world unit is 6 / tan 22.5° = 14.5 px.
    const { at } = picture(views[0]);
    expect([centreOf(source), at(40, 30), at(25, 35), at(25, 25)]).to.eql([RED, CLEAR, RED, BLUE]);
    expect(picture(source).count(BLUE)).to.equal(0);
    near(views[0].pickAt(25, 35).point[2], 0, 0.01);
    expect([views[0].pickAt(40, 30).point, calls.setup]).to.eql([null, 1]);
    expect((await readBlob(await views[0].toBlob())).at(25, 35)).to.eql(RED);
  });

  it('serves twelve views from one context, through its loss', async () => {
    const { all, layer } = group('', ...Array.from({ length: 11 }, (_, at) => `yaw="${at * 5}"`));
    const calls = drawRects(layer, SQUARE);
    await frames(4);
    expect([new Set(all.map(({ gl }) => gl)).size, calls.setup]).to.eql([1, 1]);
    const loss = all[5].gl.getExtension('WEBGL_lose_context');
    loss.loseContext();
    await until(() => calls.cleanUp);
    await frames(2);
    calls.draw = 0;
    loss.restoreContext();
    await until(() => calls.draw >= 12);
    expect(all.map(({ canvas }) => readCanvas(canvas).at(40, 30))).to.eql(Array(12).fill(RED));
    expect(calls).to.include({ setup: 2, cleanUp: 1 });
  });

  it('moves to another context together if the browser restores none', async () => {
    const { all, layer } = group('', '', '');
    const calls = drawRects(layer, SQUARE);
    await frames(4);
    all[1].gl.getExtension('WEBGL_lose_context').loseContext();
    await until(() => calls.setup === 2);
    await frames(3);
    expect(all.map(({ canvas }) => readCanvas(canvas).at(40, 30))).to.eql([RED, RED, RED]);
    expect(calls.setup).to.equal(2);
  });

  it('keeps the context when any view goes, the source too', async () => {
    const { source, views, layer } = group('', '', '');
    const shared = drawRects(layer, SQUARE);
    const own = drawRects(views[1].firstElementChild, [{ rect: [2, -1, 2, 2], color: BLUE }]);
    const box = source.parentElement;
    await frames(4);
    const { gl } = views[1];
    views[0].remove();
    await frames(3);
    expect([centreOf(views[1]), shared.setup]).to.eql([RED, 1]);
    source.remove();
    await frames(3);
    const { at } = readCanvas(views[1].canvas);
    expect([at(40, 30), at(60, 30), shared.cleanUp]).to.eql([CLEAR, BLUE, 1]);
    expect([views[1].gl === gl, gl.isContextLost(), own.setup]).to.eql([true, false, 1]);
    expect(takeLogs()).to.have.length(1);
    box.append(source);
    await frames(4);
    expect(readCanvas(views[1].canvas).at(40, 30)).to.eql(RED);
  });

  it('ticks once a frame, before any view draws, at one time', async () => {
    const [early, source] = place(
      view('layers-from="source"') + view('id="source"', LAYER),
    ).children;
    const calls = [];
    await frames(4);
    source.firstElementChild.tick = ({ time }) => calls.push(['tick', time]);
    source.firstElementChild.draw = ({ time, viewport }) => calls.push([viewport === early, time]);
    await until(() => calls.length >= 15);
    for (let at = 0; at < 15; at += 3) {
      const [names, times] = [0, 1].map((part) =>
        calls.slice(at, at + 3).map((call) => call[part]),
      );
      expect([names[0], names[1] !== names[2], new Set(times).size]).to.eql(['tick', true, 1]);
    }
  });

  it('ticks once a round where the page runs the frames', async () => {
    const { all, layer } = group('frameloop="never"', 'frameloop="never"', 'frameloop="never"');
    const times = [];
    layer.tick = ({ time }) => times.push(time);
    for (let round = 0; round < 3; round++) for (const each of all) each.renderFrame(0.5);
    expect(times).to.eql([0.5, 1, 1.5]);
  });

  it('redraws all for requestFrame on any, and one for its own camera', async () => {
    const { all, layer } = group('', 'smoothing="0"', '');
    const drawsAfter = countDraws(layer, all);
    expect(await drawsAfter(() => all[2].requestFrame())).to.eql([1, 1, 1]);
    expect(await drawsAfter(() => all[1].rotateBy(5))).to.eql([0, 1, 0]);
    expect(await drawsAfter(() => (layer.parallax = 2))).to.eql([1, 1, 1]);
  });

  it('goes on while the source is hidden, with its depth and its new layers', async () => {
    const { source, views, layer } = group('hidden depth="standard"', '');
    let ticks = 0;
    let reversed;
    drawRects(layer, ({ depth }) => ((reversed = depth.reversed), SQUARE));
    layer.tick = () => ticks++;
    await until(() => ticks > 3);
    expect([centreOf(views[0]), reversed]).to.eql([RED, false]);
    layer.tick = null;
    source.depth = 'reversed';
    drawRects(source.appendChild(document.createElement('camera-layer')), [
      { ...SQUARE[0], color: GREEN },
    ]);
    await frames(4);
    expect([readCanvas(views[0].canvas).at(40, 30), reversed]).to.eql([GREEN, true]);
  });

  it('joins a source that has been drawing alone, given as an element', async () => {
    const [source, other] = place(view('', LAYER) + view('')).children;
    const calls = drawRects(source.firstElementChild, SQUARE);
    await frames(4);
    other.layersFrom = source;
    await frames(4);
    expect([centreOf(source), centreOf(other), other.layersFrom === source]).to.eql([
      RED,
      RED,
      true,
    ]);
    expect(calls.setup - calls.cleanUp).to.equal(1);
    other.layersFrom = null;
    expect([centreOf(source), centreOf(other)]).to.eql([RED, CLEAR]);
  });

  it('brings 2D layers, but no HTML, along a chain', async () => {
    const layers =
      '<camera-2d-layer></camera-2d-layer><camera-html-layer><p>x</p></camera-html-layer>';
    const [first, , last] = place(
      view('id="a" mode="2d"', layers) +
        view('id="b" layers-from="#a" mode="2d"') +
        view('layers-from=" b " mode="2d" zoom="2"'),
    ).children;
    fillRect(first.firstElementChild, [0, 0, 5, 5]);
    await frames(4);
    const canvases = () => last.shadowRoot.querySelectorAll('#borrowed canvas');
    expect([canvases().length, readCanvas(canvases()[0]).count(RED)]).to.eql([1, 100]);
    expect((await readBlob(await last.toBlob())).count(RED)).to.equal(100);
    near(first.querySelector('p').getBoundingClientRect().x, 40);
    first.firstElementChild.remove();
    await frames(3);
    expect(canvases()).to.have.length(0);
  });

  it('reports an unknown id once, keeps the last source, and takes up one that appears', async () => {
    const { views, layer } = group('', '');
    const errors = record(views[0], 'camera-error');
    drawRects(layer, SQUARE);
    await frames(3);
    views[0].layersFrom = 'late';
    await frames(3);
    expect([centreOf(views[0]), errors.map(({ option }) => option)]).to.eql([RED, ['layersFrom']]);
    expect(takeLogs()).to.eql([
      '<camera-viewport> layers-from: "late" is not the id of a viewport in the same root.',
    ]);
    const late = place(view('id="late"', LAYER)).firstElementChild;
    drawRects(late.firstElementChild, [{ ...SQUARE[0], color: GREEN }]);
    await frames(4);
    expect(readCanvas(views[0].canvas).at(40, 30)).to.eql(GREEN);
  });

  it('refuses a circle', async () => {
    const { source, views, layer } = group('', 'id="other"');
    drawRects(layer, SQUARE);
    await frames(3);
    for (const id of ['other', 'source']) {
      source.layersFrom = id;
      await frames(3);
      expect(takeLogs())
        .to.have.length(1)
        .and.match(/circle/);
      expect([centreOf(source), centreOf(views[0])]).to.eql([RED, RED]);
    }
  });
});
