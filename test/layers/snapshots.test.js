import { expect } from '@open-wc/testing';
import { BLUE, CLEAR, drawRects, GREEN, RED } from '../support/draw.js';
import { mountStill } from '../support/viewport.js';
import { fillRect, readBlob } from './support.js';

const FLAT = '<camera-2d-layer></camera-2d-layer>';
const EXTERNAL = '<camera-external-layer><canvas></canvas></camera-external-layer>';
const HTML = '<camera-html-layer><p>Words</p></camera-html-layer>';

const mountSmall = (children) => mountStill('mode="2d"', children, 80, 60);
const save = async (viewport, options) => readBlob(await viewport.toBlob(options));

describe('toBlob with an external layer', () => {
  /** Each paints the left half of its canvas green. */
  const RENDERERS = {
    'Canvas 2D': (canvas) => {
      const context = Object.assign(canvas.getContext('2d'), { fillStyle: 'lime' });
      context.fillRect(0, 0, canvas.width / 2, canvas.height);
    },
    WebGL: (canvas) => {
      const gl = canvas.getContext('webgl2');
      gl.enable(gl.SCISSOR_TEST);
      gl.scissor(0, 0, canvas.width / 2, canvas.height);
      gl.clearBufferfv(gl.COLOR, 0, [0, 1, 0, 1]);
    },
  };

  async function mountExternal(render, children = EXTERNAL) {
    const viewport = await mountSmall(children);
    const canvas = viewport.querySelector('canvas');
    canvas.parentElement.draw = ({ width, height }) =>
      render(Object.assign(canvas, { width, height }));
    viewport.renderFrame();
    return viewport;
  }

  for (const [name, render] of Object.entries(RENDERERS)) {
    it(`holds its canvas (${name})`, async () => {
      const viewport = await mountExternal(render);
      // The second comes after a paint, which takes the pixels from a WebGL canvas.
      for (const scale of [1, 2]) {
        const { count, at } = await save(viewport, scale > 1 ? { width: 80 * scale } : {});
        expect([count(GREEN), at(1, 1), at(79 * scale, 1)]).to.eql([
          2400 * scale ** 2,
          GREEN,
          CLEAR,
        ]);
        await new Promise(requestAnimationFrame);
      }
    });
  }

  it('stacks it as on screen', async () => {
    const children = `${EXTERNAL}${FLAT}<camera-layer></camera-layer>`;
    const viewport = await mountExternal(RENDERERS['Canvas 2D'], children);
    fillRect(viewport.children[1], [-40, -30, 10, 10], 'blue');
    drawRects(viewport.children[2], [{ rect: [-40, -30, 80, 60] }]);
    const { at } = await save(viewport);
    expect([at(5, 5), at(20, 30), at(60, 30)]).to.eql([BLUE, GREEN, RED]);
  });
});

describe('toBlob with an HTML layer', () => {
  it('rejects, and says why, where there is no other kind', async () => {
    const viewport = await mountSmall(HTML + HTML);
    const error = await viewport.toBlob().catch((reason) => reason);
    expect(error).to.be.instanceOf(Error);
    expect(error.message).to.match(/html.layer/i);
  });

  it('gives the other layers', async () => {
    const viewport = await mountSmall(FLAT + HTML);
    fillRect(viewport.firstElementChild, [0, 0, 10, 10]);
    expect((await save(viewport)).count(RED)).to.equal(100);
  });
});

describe('the background of toBlob', () => {
  for (const [background, expected] of [
    ['var(--bg)', BLUE],
    ['var(--missing, red)', RED],
    ['currentcolor', GREEN],
  ]) {
    it(`is ${background} as the viewport has it`, async () => {
      const viewport = await mountSmall(FLAT);
      viewport.parentElement.style.setProperty('--bg', 'blue');
      viewport.style.color = 'lime';
      expect((await save(viewport, { background })).at(2, 2)).to.eql(expected);
    });
  }
});

describe('toBlob inside a draw', () => {
  for (const [tag, paint] of Object.entries({
    'camera-2d-layer': (layer) => fillRect(layer, [0, 0, 10, 10]),
    'camera-layer': (layer) => drawRects(layer, [{ rect: [0, 0, 10, 10] }]),
  })) {
    it(`gives what a <${tag}> has drawn, and does not call it again`, async () => {
      const viewport = await mountSmall(`<${tag}></${tag}>`);
      const layer = viewport.firstElementChild;
      paint(layer);
      const { draw } = layer;
      let [draws, blob] = [0];
      layer.draw = (frame) => {
        draw(frame);
        // The bound spares a failing test the stack's overflow.
        if (++draws < 10) blob = viewport.toBlob();
      };
      viewport.renderFrame();
      expect(draws).to.equal(1);
      expect((await readBlob(await blob)).count(RED)).to.equal(100);
    });
  }
});
