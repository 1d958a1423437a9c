import { expect } from '@open-wc/testing';
import { BLUE, CLEAR, drawRects, GREEN, readCanvas, RED } from '../support/draw.js';
import { needs } from '../support/engine.js';
import { emulate } from '../support/input.js';
import { near } from '../support/near.js';
import { click, frames, mount, mountStill, record, takeLogs } from '../support/viewport.js';
import { countContexts, fillRect, pixelsOf, readBlob, toScreen } from './support.js';

const LAYER = '<camera-2d-layer></camera-2d-layer>';

describe('<camera-2d-layer>', () => {
  for (const rotation of [0, 30, 90]) {
    it(`paints in world units, turned by ${rotation}`, async () => {
      const pose = { position: [100, 50], zoom: 2, rotation };
      const viewport = await mountStill('mode="2d"', LAYER);
      viewport.jumpTo(pose);
      fillRect(viewport.firstElementChild, [148, 68, 4, 4]);
      viewport.renderFrame();
      const [x, y] = toScreen([150, 70], pose);
      const { at } = pixelsOf(viewport.firstElementChild);
      expect([at(x, y), at(x + 8, y), at(x, y - 8)]).to.eql([RED, CLEAR, CLEAR]);
    });
  }

  it('has a buffer of device pixels', async function () {
    needs(this, 'pixel-ratio');
    await emulate({ pixelRatio: 2 });
    const viewport = await mountStill('mode="2d"', LAYER, 200, 100);
    fillRect(viewport.firstElementChild, [0, 0, 10, 10]);
    viewport.renderFrame();
    const { width, height, at, count } = pixelsOf(viewport.firstElementChild);
    expect([width, height, at(200, 100), at(199, 99), count(RED)]).to.eql([
      400,
      200,
      RED,
      CLEAR,
      400,
    ]);
  });

  it('is covered by resolution, pixel-snap and parallax', async () => {
    const viewport = await mountStill(
      'mode="2d" resolution="320 180" pixel-snap position="21.4 0"',
      LAYER + '<camera-2d-layer parallax="0.25"></camera-2d-layer>',
    );
    for (const layer of viewport.children) fillRect(layer, [0, 0, 10, 10]);
    viewport.renderFrame();
    // 160 - 21.4 and 160 - 5.35, in whole pixels.
    [139, 155].forEach((left, index) => {
      const { at, count } = pixelsOf(viewport.children[index]);
      expect([at(left, 90), at(left - 1, 90), count(RED)]).to.eql([RED, CLEAR, 100]);
    });
    const canvas = viewport.firstElementChild.shadowRoot.querySelector('canvas');
    const { x, y, width, height } = canvas.getBoundingClientRect();
    expect([x, y, width, height]).to.eql([80, 120, 640, 360]);
    expect(getComputedStyle(canvas).imageRendering).to.equal('pixelated');
  });

  it('takes the pixels that the camera projects to in 3D', async () => {
    const viewport = await mountStill('resolution="400 300"', LAYER);
    let transform;
    viewport.firstElementChild.draw = (frame) => {
      transform = frame.transform;
      const [x, y] = frame.camera.project([1, 0, 0]);
      Object.assign(frame.context, { fillStyle: 'red' }).fillRect(x - 2, y - 2, 4, 4);
    };
    viewport.renderFrame();
    const at = pixelsOf(viewport.firstElementChild).at(200 + 15 / Math.tan(Math.PI / 8), 150);
    expect([at, transform]).to.eql([RED, null]);
  });

  it('gives a frame without gl, whose viewport and transform are not enumerable', async () => {
    const viewport = await mountStill(
      'mode="2d" zoom="2" position="5 0"',
      LAYER + '<camera-layer>',
    );
    const seen = [];
    for (const layer of viewport.children) {
      layer.draw = (frame) => {
        const { x, y } = frame.transform.transformPoint({ x: 10, y: 10 });
        const listed = ['gl', 'framebuffer', 'context', 'viewport', 'transform'].filter((name) =>
          Object.keys(frame).includes(name),
        );
        seen.push([frame.viewport === viewport, x, y, listed]);
      };
    }
    viewport.renderFrame();
    expect(seen).to.eql([
      [true, 410, 320, ['gl', 'framebuffer']],
      [true, 410, 320, ['context']],
    ]);
  });

  it('starts each draw afresh, and reports a throw or an open save once', async () => {
    const viewport = await mountStill('mode="2d"', LAYER.repeat(3));
    const errors = record(viewport, 'camera-error');
    const [leaky, throwing, good] = viewport.children;
    const states = [];
    leaky.draw = ({ context }) => {
      states.push([context.globalAlpha, context.fillStyle, context.getTransform().e]);
      Object.assign(context, { fillStyle: 'red' }).fillRect(0, 0, 9, 9);
      context.save();
      context.rect(0, 0, 1, 1);
      context.clip();
      Object.assign(context, { globalAlpha: 0.5 }).translate(5, 5);
    };
    throwing.draw = () => {
      throw new Error('no wires');
    };
    fillRect(good, [0, 0, 9, 9], 'lime');
    viewport.renderFrame();
    viewport.renderFrame();
    expect(states).to.eql(Array(2).fill([1, '#000000', 400]));
    expect([pixelsOf(leaky).count(RED), pixelsOf(good).count(GREEN)]).to.eql([81, 81]);
    expect(errors.map(({ message }) => message)).to.eql([
      '<camera-viewport> draw threw: It left save() unbalanced: 1 more than restore().',
      '<camera-viewport> draw threw: no wires',
    ]);
    expect(takeLogs()).to.have.length(2);
  });

  it('ticks, and is skipped while hidden', async () => {
    const viewport = await mount('mode="2d"', LAYER, 80, 60);
    const layer = viewport.firstElementChild;
    const calls = [];
    Object.assign(layer, { tick: () => calls.push('tick'), draw: () => calls.push('draw') });
    await frames(3);
    expect(calls.slice(0, 4)).to.eql(['tick', 'draw', 'tick', 'draw']);
    layer.hidden = true;
    calls.length = 0;
    await frames(3);
    expect([calls, layer.offsetWidth]).to.eql([[], 0]);
  });

  it('is in toBlob above the WebGL picture, whatever their order', async () => {
    const viewport = await mountStill('mode="2d"', LAYER + '<camera-layer>', 80, 60);
    fillRect(viewport.firstElementChild, [0, 0, 9, 9]);
    drawRects(viewport.lastElementChild, [{ rect: [-9, -9, 18, 18], color: BLUE }]);
    const { at } = await readBlob(await viewport.toBlob());
    expect([at(44, 34), at(35, 25), at(1, 1)]).to.eql([RED, BLUE, CLEAR]);
  });
});

describe('a viewport with no WebGL layer', () => {
  const LAYERS = {
    '2d': LAYER,
    html: '<camera-html-layer>text</camera-html-layer>',
    external: '<camera-external-layer><canvas></canvas></camera-external-layer>',
  };
  for (const [kind, layer] of Object.entries(LAYERS)) {
    it(`needs no context, and rests, with a ${kind} layer`, async () => {
      const asked = countContexts({ refuse: true });
      const marker = '<camera-marker position="10 20" anchor="0">m</camera-marker>';
      const viewport = await mount('mode="2d"', `<camera-layer></camera-layer>${layer}${marker}`);
      const picks = record(viewport, 'pick');
      await click(100, 100);
      near(picks[0].point, [-300, -200]);
      const { x, y } = viewport.lastElementChild.getBoundingClientRect();
      expect([x, y, asked.count]).to.eql([410, 320, 0]);
      expect(viewport.shadowRoot.querySelector('[name=fallback]').hidden).to.equal(true);
    });
  }

  it('gets a context when gl is read, or a WebGL layer comes', async () => {
    const asked = countContexts();
    const [first, second] = [
      await mountStill('', LAYER, 80, 60),
      await mountStill('', LAYER, 80, 60),
    ];
    expect([first.pickAt(1, 1).point, asked.count]).to.eql([null, 0]);
    expect(first.gl).to.be.instanceOf(WebGL2RenderingContext);
    drawRects(second.appendChild(document.createElement('camera-layer')), [
      { rect: [-1, -1, 2, 2] },
    ]);
    second.renderFrame();
    expect(readCanvas(second.canvas).at(40, 30)).to.eql(RED);
  });
});
