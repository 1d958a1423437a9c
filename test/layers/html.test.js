import { expect, oneEvent } from '@open-wc/testing';
import fc from 'fast-check';
import { keyboard } from '../support/input.js';
import { near } from '../support/near.js';
import { frames, mount, mountStill, record, run, takeLogs, until } from '../support/viewport.js';
import { boxOf, middleOf, pictureOf, toScreen } from './support.js';

const html = (content, attributes = '') =>
  `<camera-html-layer ${attributes}>${content}</camera-html-layer>`;
const node = (x, y, width = 20, height = 10, style = '') =>
  `<div style="position:absolute;left:${x}px;top:${y}px;width:${width}px;height:${height}px;${style}"></div>`;
const between = (min, max) => fc.double({ min, max, noNaN: true });

describe('<camera-html-layer>', () => {
  it('shows a node where the camera, and a marker, put that point', async () => {
    const marker =
      '<camera-marker position="110 55"><div style="width:2px;height:2px"></div></camera-marker>';
    const viewport = await mountStill('mode="2d"', html(node(100, 50)) + marker);
    const poses = fc.record({
      position: fc.tuple(between(-50, 200), between(-50, 200)),
      zoom: between(0.1, 2),
      rotation: between(-180, 180),
    });
    const property = fc.property(poses, fc.nat(200), (pose, left) => {
      viewport.inset = [0, 0, 0, left];
      viewport.jumpTo(pose);
      viewport.jumpTo();
      viewport.renderFrame();
      const expected = toScreen([110, 55], pose, [400 + left / 2, 300]);
      near(middleOf(viewport.querySelector('div')), expected, 0.05);
      // At rest a marker keeps to whole pixels.
      near(middleOf(viewport.lastElementChild), expected, 0.51);
    });
    fc.assert(property, { seed: 12, numRuns: 50 });
  });

  for (const dir of ['ltr', 'rtl']) {
    it(`is exact under resolution, parallax and a CSS transform (${dir})`, async () => {
      const viewport = await mountStill(
        `dir="${dir}" mode="2d" resolution="320 180" position="40 0"`,
        html(node(30, 10), 'parallax="0.5"'),
      );
      // Scaled by 2 and centred, the point 30 - 20, 10 from the middle of the picture.
      near(boxOf(viewport.querySelector('div')), [420, 320, 40, 20], 0.02);
      viewport.parentElement.style.cssText += ';transform:scale(0.5);transform-origin:0 0';
      viewport.renderFrame();
      near(boxOf(viewport.querySelector('div')), [210, 160, 20, 10], 0.02);
    });
  }

  it('lays children out at their natural size from the origin', async () => {
    const words = 'words that would wrap '.repeat(20);
    const viewport = await mountStill(
      'mode="2d"',
      html(`<img src="${pictureOf(1500, 900)}"><svg width="50" height="40"></svg>
        <div style="position:absolute;left:9px;top:0;line-height:20px">${words}</div>`),
    );
    const [image, svg, text] = viewport.firstElementChild.children;
    await image.decode();
    expect([boxOf(image), boxOf(svg), boxOf(text)[3]]).to.eql([
      [400, 300, 1500, 900],
      [400, 1200, 50, 40],
      20,
    ]);
  });

  it('lies below markers and plain HTML, and in DOM order among layers', async () => {
    const wide = (id) => html(node(-400, -300, 800, 600).replace('<div', `<div id="${id}"`));
    const viewport = await mountStill(
      'mode="2d"',
      `<camera-marker id="marker">marker</camera-marker><p id="plain" style="margin:0">plain</p>
       ${wide('lower')}${wide('upper')}`,
    );
    const idAt = (x, y) => document.elementFromPoint(x, y).id;
    expect([idAt(400, 300), idAt(5, 5), idAt(100, 400)]).to.eql(['marker', 'plain', 'upper']);
    viewport.lastElementChild.hidden = true;
    expect(idAt(100, 400)).to.equal('lower');
  });

  it('is painted anew at rest, and only moved in between', async () => {
    const viewport = await mount('mode="2d" frameloop="never"', html('text'));
    const world = viewport.firstElementChild.shadowRoot.querySelector('slot').parentElement;
    viewport.renderFrame();
    viewport.zoomBy(8);
    run(viewport, 0.05);
    expect(getComputedStyle(world).willChange).to.equal('transform');
    run(viewport, 2);
    expect(getComputedStyle(world).willChange).to.equal('auto');
  });

  it('is hidden in 3D, with one hint', async () => {
    const viewport = await mountStill('', html(node(0, 0)));
    viewport.renderFrame();
    expect(boxOf(viewport.querySelector('div'))).to.eql([0, 0, 0, 0]);
    expect(takeLogs())
      .to.have.length(1)
      .and.match(/hidden in a 3D mode/);
    viewport.mode = '2d';
    viewport.renderFrame();
    expect(boxOf(viewport.querySelector('div'))).to.eql([400, 300, 20, 10]);
  });

  it('brings a node that the keyboard focuses into view', async () => {
    const button =
      '<button style="position:absolute;left:3000px;top:-900px;width:50px;height:20px">';
    const viewport = await mountStill('mode="2d" zoom="2" inset="0 100 0 0"', html(button));
    viewport.focus();
    await keyboard.press('Tab');
    viewport.renderFrame();
    near(boxOf(viewport.querySelector('button')), [700 - 16 - 100, 16, 100, 40], 0.05);
  });
});

describe('limits="content"', () => {
  const VIEWER = 'mode="2d" limits="content" limits-fit="scale-down" zoom="fit"';

  it('is the box around the children, whatever the camera and the page do', async () => {
    const viewport = await mountStill(
      'mode="2d" limits="content" limits-fit="center" zoom="0.3" rotation="20"',
      html(node(-30, 10) + node(0, 0, 20, 10, 'transform:translate(200px,100px)')) +
        html('<svg width="40" height="500"></svg>') +
        html(node(9000, 0), 'parallax="0.5"'),
    );
    expect(viewport.limits).to.eql([-30, 0, 250, 500]);
    viewport.parentElement.style.transform = 'rotate(25deg) scale(0.8)';
    viewport.querySelector('div').style.left = '-60px';
    near(viewport.limits, [-60, 0, 280, 500], 0.02);
    viewport.children[1].hidden = true;
    near(viewport.limits, [-60, 10, 280, 100], 0.02);
    viewport.firstElementChild.replaceChildren();
    expect(viewport.limits).to.equal(null);
  });

  for (const [size, zoom] of [
    [[1600, 600], 0.5],
    [[200, 100], 1],
  ]) {
    it(`fits a picture of ${size.join('×')} as soon as it has loaded`, async () => {
      const viewport = await mount(VIEWER, html('<img alt="plan">'));
      expect(viewport.limits).to.equal(null);
      const changes = record(viewport, 'camera-change');
      viewport.querySelector('img').src = pictureOf(...size);
      await until(() => changes.length);
      expect(changes[0].pose).to.eql({
        position: size.map((side) => side / 2),
        zoom,
        rotation: 0,
        stretch: 1,
      });
      expect(viewport.limits).to.eql([0, 0, ...size]);
    });
  }

  it('follows a size that a style sheet changes, until other limits are set', async () => {
    const viewport = await mount(
      'mode="2d" limits="content"',
      html('<p style="margin:0;width:100em;height:50em"></p>'),
    );
    viewport.style.fontSize = '20px';
    await until(() => viewport.limits[2] === 2000);
    viewport.mode = 'follow';
    viewport.style.fontSize = '30px';
    await until(() => viewport.limits[2] === 3000);
    viewport.limits = '0 0 900 900';
    viewport.style.fontSize = '10px';
    await frames(3);
    expect(viewport.limits).to.eql([0, 0, 900, 900]);
  });

  it('reports a picture that fails to load, and keeps its last limits', async () => {
    const viewport = await mount(VIEWER, html(`<img alt="plan" src="${pictureOf(1600, 600)}">`));
    await until(() => viewport.limits);
    viewport.querySelector('img').src = 'data:image/png,broken';
    const { detail } = await oneEvent(viewport, 'camera-error');
    await frames(3);
    expect(detail.message).to.equal(
      '<camera-html-layer> The picture "data:image/png,broken" failed to load.',
    );
    expect([viewport.limits, viewport.zoom, takeLogs().length]).to.eql([[0, 0, 1600, 600], 0.5, 1]);
  });

  it('reports a picture that had failed before the layer was there', async () => {
    const image = Object.assign(new Image(), { src: 'data:image/png,broken' });
    await oneEvent(image, 'error');
    const viewport = await mount(VIEWER, '');
    const layer = document.createElement('camera-html-layer');
    layer.append(image);
    viewport.append(layer);
    await oneEvent(viewport, 'camera-error');
    expect([viewport.limits, takeLogs().length]).to.eql([null, 1]);
  });
});

describe('<camera-external-layer>', () => {
  const EXTERNAL =
    '<camera-external-layer><canvas width="7" height="9" style="width:7px"></canvas></camera-external-layer>';

  it('stretches its child over the picture, and leaves its buffer alone', async () => {
    const viewport = await mountStill('resolution="320 180"', EXTERNAL);
    const canvas = viewport.querySelector('canvas');
    let size;
    viewport.firstElementChild.draw = ({ width, height, gl }) => (size = [width, height, gl]);
    viewport.renderFrame();
    expect([boxOf(canvas), size]).to.eql([
      [80, 120, 640, 360],
      [320, 180, undefined],
    ]);
    expect([canvas.width, canvas.height, !!canvas.getContext('2d')]).to.eql([7, 9, true]);
  });

  it('keeps to cooperative, whatever touch-action a renderer gives its canvas', async () => {
    const viewport = await mountStill('cooperative', EXTERNAL);
    const canvas = viewport.querySelector('canvas');
    canvas.style.touchAction = 'none';
    expect(getComputedStyle(canvas).touchAction).to.match(/pan-y|manipulation/);
  });

  for (const projection of ['perspective', 'orthographic']) {
    it(`gives ${projection} matrices for each depth`, async () => {
      const viewport = await mountStill(`projection="${projection}" near="1" far="50"`, EXTERNAL);
      const layer = viewport.firstElementChild;
      for (const [depth, expected] of Object.entries({
        standard: [-1, 1],
        'zero-to-one': [0, 1],
        reversed: [1, 0],
      })) {
        let ends;
        layer.depth = depth;
        layer.draw = ({ projectionMatrix: m }) =>
          (ends = [-1, -50].map((z) => (m[10] * z + m[14]) / (m[11] * z + m[15])));
        viewport.renderFrame();
        near(ends, expected, 1e-6);
      }
    });
  }
});
