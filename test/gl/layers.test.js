import { expect } from '@open-wc/testing';
import { mat4 } from 'gl-matrix';
import { BLUE, CLEAR, drawRects, GREEN, picture, readCanvas, RED } from '../support/draw.js';
import { near } from '../support/near.js';
import { frames, mount, mountStill, place, record, takeLogs, until } from '../support/viewport.js';

const TWO = '<camera-layer></camera-layer>'.repeat(2);
const middle = (color) => [{ rect: [-50, -50, 100, 100], color }];

describe('layers', () => {
  it('draw in DOM order, and are redrawn without one that is hidden or removed', async () => {
    const viewport = await mount('mode="2d"', `${TWO}<camera-layer></camera-layer>`);
    const [first, second, spy] = viewport.children;
    let shown;
    drawRects(first, middle(RED));
    const calls = drawRects(second, middle(GREEN));
    spy.draw = () => queueMicrotask(() => (shown = `${readCanvas(viewport.canvas).at(400, 300)}`));
    const shows = (color) => until(() => shown === `${color}`);
    await shows(GREEN);
    second.hidden = true;
    await shows(RED);
    second.hidden = false;
    await shows(GREEN);
    viewport.prepend(second);
    await shows(RED);
    first.remove();
    await shows(GREEN);
    second.remove();
    await shows(CLEAR);
    expect(calls).to.include({ setup: 1, cleanUp: 1 });
  });

  it('may be any element with draw, through nested slots, defined late too', async () => {
    const wrapper = place('<div><p></p><late-layer></late-layer></div>').firstElementChild;
    wrapper.attachShadow({ mode: 'open' }).innerHTML =
      '<camera-viewport><slot></slot></camera-viewport>';
    const drawn = new Set();
    wrapper.firstElementChild.draw = function () {
      drawn.add(this.localName);
    };
    await frames(4);
    customElements.define(
      'late-layer',
      class extends HTMLElement {
        draw = () => drawn.add('late');
      },
    );
    await until(() => drawn.size === 2);
    const layer = wrapper.appendChild(document.createElement('camera-layer'));
    await frames(4);
    layer.draw = () => drawn.add('assigned');
    await until(() => drawn.size === 3);
    expect([...drawn]).to.eql(['p', 'late', 'assigned']);
  });

  for (const [attributes, depthTest, depthFunc] of [
    ['', true, 'GEQUAL'],
    ['mode="2d"', false, 'GEQUAL'],
    ['depth="standard"', true, 'LEQUAL'],
  ]) {
    it(`all start from the same state (${attributes})`, async () => {
      const viewport = await mountStill(attributes, TWO);
      const states = [];
      const disturb = (gl) => {
        for (const name of ['BLEND', 'CULL_FACE', 'SCISSOR_TEST']) gl.enable(gl[name]);
        gl[depthTest ? 'disable' : 'enable'](gl.DEPTH_TEST);
        gl.colorMask(false, false, false, false);
        gl.depthMask(false);
        gl.depthFunc(gl.NEVER);
        gl.viewport(1, 1, 1, 1);
        gl.bindVertexArray(gl.createVertexArray());
        gl.bindFramebuffer(gl.FRAMEBUFFER, gl.createFramebuffer());
      };
      for (const layer of viewport.children) {
        layer.setup = disturb;
        layer.draw = ({ gl, framebuffer }) => {
          const get = (name) => gl.getParameter(gl[name]);
          states.push([
            [
              get('FRAMEBUFFER_BINDING') === framebuffer,
              get('VERTEX_ARRAY_BINDING'),
              ...get('VIEWPORT'),
            ],
            [...get('COLOR_WRITEMASK'), get('DEPTH_WRITEMASK')],
            ['BLEND', 'CULL_FACE', 'SCISSOR_TEST', 'DEPTH_TEST'].map(get),
            get('DEPTH_FUNC') === gl[depthFunc],
          ]);
          disturb(gl);
        };
      }
      viewport.renderFrame();
      viewport.renderFrame();
      const expected = [
        [true, null, 0, 0, 800, 600],
        Array(5).fill(true),
        [false, false, false, depthTest],
        true,
      ];
      expect(states).to.eql(Array(4).fill(expected));
    });
  }

  it('clean up once when their setup is replaced, and before setting up elsewhere', async () => {
    const viewport = await mountStill();
    const other = await mountStill('', '');
    const layer = viewport.firstElementChild;
    const log = [];
    layer.draw = () => {};
    for (const name of ['a', 'b']) {
      layer.setup = () => (log.push(`setup ${name}`), () => log.push(`clean ${name}`));
      viewport.renderFrame();
    }
    other.append(layer);
    other.renderFrame();
    viewport.renderFrame();
    expect(log).to.eql(['setup a', 'clean a', 'setup b', 'clean b', 'setup b']);
  });

  it('find the old context in a clean-up that asks the viewport for it', async () => {
    const viewport = await mountStill();
    const found = [];
    viewport.firstElementChild.draw = () => {};
    viewport.firstElementChild.setup = (gl) => () => found.push(viewport.gl === gl);
    viewport.renderFrame();
    viewport.depth = 'standard';
    viewport.renderFrame();
    viewport.renderFrame();
    expect(found).to.eql([true]);
  });

  it('cannot keep the picture from the screen by the state that they leave', async () => {
    const viewport = await mountStill('', TWO);
    drawRects(viewport.firstElementChild, middle(RED));
    viewport.lastElementChild.draw = ({ gl }) => {
      gl.scissor(0, 0, 1, 1);
      gl.colorMask(false, false, false, false);
      gl.blendFunc(gl.ZERO, gl.ZERO);
      gl.stencilFunc(gl.NEVER, 0, 0);
      gl.cullFace(gl.FRONT_AND_BACK);
      for (const name of [
        'SCISSOR_TEST',
        'RASTERIZER_DISCARD',
        'BLEND',
        'STENCIL_TEST',
        'CULL_FACE',
      ])
        gl.enable(gl[name]);
    };
    expect(picture(viewport).count(RED)).to.equal(800 * 600);
  });

  it('cannot spoil a pick by their depth range or pack state', async () => {
    const viewport = await mountStill('', TWO);
    viewport.firstElementChild.draw = ({ gl }) => {
      gl.depthRange(0, 0);
      gl.pixelStorei(gl.PACK_SKIP_ROWS, 1);
    };
    drawRects(viewport.lastElementChild, middle(RED));
    viewport.renderFrame();
    near(viewport.pickAt(400, 300).point, [0, 0, 0], 1e-2);
  });

  it('clean up when removed, though no frame runs', async () => {
    const viewport = await mountStill();
    const calls = drawRects(viewport.firstElementChild, []);
    viewport.renderFrame();
    viewport.replaceChildren();
    await frames();
    expect(calls).to.eql({ setup: 1, draw: 1, cleanUp: 1 });
  });

  it('get the product of the matrices from modelViewProjection, in place too', async () => {
    const viewport = await mountStill('yaw="30" pitch="20"');
    const model = Float32Array.from({ length: 16 }, (_, at) => Math.sin(at));
    let expected;
    viewport.firstElementChild.draw = ({ modelViewProjection, viewProjectionMatrix }) => {
      expected = mat4.multiply([], viewProjectionMatrix, model);
      modelViewProjection(model, model);
    };
    viewport.renderFrame();
    near(model, expected, 1e-5);
  });

  for (const callback of ['setup', 'tick', 'draw']) {
    it(`report a ${callback} that throws once, and the others still draw`, async () => {
      const viewport = await mountStill('mode="2d"', TWO);
      const errors = record(viewport, 'camera-error');
      const error = new Error('broken');
      drawRects(viewport.lastElementChild, middle(GREEN));
      viewport.firstElementChild.draw = () => {};
      viewport.firstElementChild[callback] = () => {
        throw error;
      };
      viewport.renderFrame();
      expect(picture(viewport).at(400, 300)).to.eql(GREEN);
      expect(errors).to.eql([{ message: `<camera-viewport> ${callback} threw: broken`, error }]);
      expect(takeLogs()).to.have.length(1);
    });
  }

  it('get one hint for leaving null bound', async () => {
    const viewport = await mountStill();
    viewport.firstElementChild.draw = ({ gl }) => gl.bindFramebuffer(gl.FRAMEBUFFER, null);
    viewport.renderFrame();
    viewport.renderFrame();
    expect(takeLogs().map((line) => line.includes('frame.framebuffer'))).to.eql([true]);
  });

  it('keep their program and texture across a surface pick', async () => {
    const viewport = await mountStill();
    drawRects(viewport.firstElementChild, middle(RED));
    viewport.renderFrame();
    const { gl } = viewport;
    const bound = () =>
      ['CURRENT_PROGRAM', 'TEXTURE_BINDING_2D'].map((name) => gl.getParameter(gl[name]));
    gl.bindTexture(gl.TEXTURE_2D, gl.createTexture());
    const before = bound();
    near(viewport.pickAt(400, 300).point, [0, 0, 0], 1e-2);
    expect(bound()).to.have.ordered.members(before);
  });
});

describe('the framebuffer', () => {
  for (const depth of ['reversed', 'standard']) {
    it(`follows samples and stencil at run time (${depth})`, async () => {
      const viewport = await mountStill(
        `mode="2d" rotation="20" depth="${depth}"`,
        undefined,
        200,
        200,
      );
      let stencilBits;
      drawRects(viewport.firstElementChild, ({ gl }) => {
        stencilBits = gl.getParameter(gl.STENCIL_BITS);
        return middle(BLUE);
      });
      const partlyCovered = () => {
        const { count } = picture(viewport);
        return 200 * 200 - count(BLUE) - count(CLEAR);
      };
      expect(partlyCovered()).to.be.above(100);
      expect(stencilBits).to.equal(0);
      Object.assign(viewport, { samples: 0, stencil: true });
      expect([partlyCovered(), stencilBits]).to.eql([0, 8]);
    });
  }

  it('is premultiplied, and comes out of toBlob', async () => {
    const viewport = await mount('mode="2d"');
    drawRects(viewport.firstElementChild, middle([128, 0, 0, 128]));
    await frames(3);
    const blob = await viewport.toBlob();
    const { at, width } = readCanvas(await createImageBitmap(blob));
    expect([blob.type, width, at(400, 300), at(0, 0)]).to.eql([
      'image/png',
      800,
      [255, 0, 0, 128],
      CLEAR,
    ]);
    expect((await viewport.toBlob('image/jpeg')).type).to.equal('image/jpeg');
    viewport.remove();
    expect(await viewport.toBlob().catch(({ message }) => message)).to.contain('no context');
  });
});

describe('a model 1e7 from the origin', () => {
  async function edges(shape) {
    const viewport = await mountStill('samples="0"', undefined, 400, 300);
    drawRects(viewport.firstElementChild, [shape]);
    return [0, 1, 2, 3, 4, 5].map((step) => {
      // Each step is 2 pixels at the target's depth.
      viewport.jumpTo({ target: [1e7 + (step * 2 * 10 * Math.tan(Math.PI / 8)) / 150, 0, 0] });
      const { at } = picture(viewport);
      return Array.from({ length: 400 }, (_, x) => at(x, 150)[3]).indexOf(255);
    });
  }

  it('moves evenly with modelViewProjection, and trembles without', async () => {
    const model = mat4.fromTranslation([], [1e7, 0, 0]);
    const even = [200, 198, 196, 194, 192, 190];
    expect(await edges({ rect: [0, -1, 2, 2], model })).to.eql(even);
    expect(await edges({ rect: [1e7, -1, 2, 2] })).not.to.eql(even);
  });
});
