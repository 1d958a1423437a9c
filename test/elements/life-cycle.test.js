import { expect } from '@open-wc/testing';
import { drawRects, GREEN, picture, readCanvas, RED } from '../support/draw.js';
import { needs } from '../support/engine.js';
import { emulate, keyboard, mouse } from '../support/input.js';
import { near } from '../support/near.js';
import {
  afterTest,
  drag,
  frames,
  mount,
  mountStill,
  place,
  record,
  run,
  takeLogs,
  until,
} from '../support/viewport.js';

const SQUARE = [{ rect: [-1, -1, 2, 2] }];
const delay = (milliseconds) => new Promise((resolve) => setTimeout(resolve, milliseconds));

/** A viewport that has been moved from its start, and what its layer has been through. */
async function scene(attributes = '', ...rest) {
  const viewport = await mount(`smoothing="0" ${attributes}`, ...rest);
  const calls = drawRects(viewport.firstElementChild, SQUARE);
  viewport.rotateBy(20, 10);
  await frames(3);
  const drawsAgain = async (action) => {
    const before = calls.draw;
    await action();
    await until(() => calls.draw > before);
  };
  return { viewport, calls, drawsAgain, box: viewport.parentElement, pose: viewport.pose };
}

describe('moving and removing', () => {
  it('keeps the context, the camera and one loop through a move', async () => {
    const { viewport, calls, pose } = await scene('frameloop="always"');
    const { gl } = viewport;
    place('').append(viewport);
    viewport.remove();
    place('').append(viewport);
    await frames(4);
    const before = calls.draw;
    await frames(10);
    expect([viewport.gl === gl, viewport.pose, calls.setup, calls.draw - before]).to.eql([
      true,
      pose,
      1,
      10,
    ]);
  });

  it('draws again with the same camera after 2 s away', async () => {
    const { viewport, calls, pose, box, drawsAgain } = await scene();
    const { gl } = viewport;
    const before = picture(viewport).data;
    viewport.remove();
    await delay(2000);
    expect([
      gl.isContextLost() || gl.canvas.parentNode === null,
      calls.cleanUp,
      viewport.gl,
    ]).to.eql([true, 1, null]);
    await drawsAgain(() => box.append(viewport));
    expect([viewport.pose, calls.setup]).to.eql([pose, 2]);
    expect(picture(viewport).data.every((byte, at) => byte === before[at])).to.equal(true);
    await drag([100, 100], [200, 100]);
    expect(viewport.yaw).to.equal(-25);
  });

  it('runs each clean-up once when removed in mid-drag, and ends the press', async () => {
    const { viewport, calls, box } = await scene('', '<camera-layer></camera-layer>'.repeat(2));
    const second = drawRects(viewport.lastElementChild, SQUARE);
    const ups = record(viewport, 'pick-up');
    viewport.renderFrame();
    await mouse.move(100, 100);
    await mouse.down();
    await mouse.move(200, 100);
    await keyboard.down('ArrowUp');
    viewport.remove();
    await frames(2);
    const { goal } = viewport.camera;
    expect([calls.cleanUp, second.cleanUp, ups.map(({ canceled }) => canceled)]).to.eql([
      1,
      1,
      [true],
    ]);
    box.append(viewport);
    await frames(2);
    await mouse.move(300, 100);
    await frames(2);
    expect(viewport.camera.goal).to.eql(goal);
  });

  it('is styled, sized and interactive in an iframe, and after its return', async () => {
    const { viewport, box, drawsAgain } = await scene();
    const marker = viewport.appendChild(document.createElement('camera-marker'));
    const frame = place(
      '<iframe style="border:0" width="400" height="300" srcdoc="<body style=margin:0>"></iframe>',
    ).firstElementChild;
    await new Promise((resolve) => frame.addEventListener('load', resolve));
    viewport.style.height = '';
    await drawsAgain(() => frame.contentDocument.body.append(viewport));
    const { width, height, at } = picture(viewport);
    expect([width, height, at(200, 112), marker.getBoundingClientRect().x]).to.eql([
      400,
      225,
      RED,
      200,
    ]);
    await drag([100, 100], [200, 100]);
    expect(viewport.yaw).to.equal(20 - 90);
    await drawsAgain(() => box.append(viewport));
    expect(picture(viewport).height).to.equal(450);
  });
});

describe('hiding and resizing', () => {
  for (const [property, value] of [
    ['display', 'none'],
    ['width', '0'],
    ['contentVisibility', 'hidden'],
  ]) {
    it(`redraws the same camera after ${property}: ${value}`, async () => {
      const { viewport, pose, box, drawsAgain } = await scene();
      const before = box.style[property];
      box.style[property] = value;
      await frames(4);
      viewport.renderFrame();
      await drawsAgain(() => (box.style[property] = before));
      expect([viewport.pose, picture(viewport).at(400, 300)]).to.eql([pose, RED]);
    });
  }

  it('applies what was asked while it had no size', async () => {
    const viewport = await mount('mode="2d" hidden');
    viewport.fit([0, 0, 100, 100]);
    viewport.mode = 'follow';
    viewport.style.height = '200px';
    viewport.hidden = false;
    await frames(3);
    expect(viewport.pose).to.include({ zoom: 2 });
  });

  it('fits to a size that was set in the same task', async () => {
    const viewport = await mount('mode="2d"');
    viewport.style.width = '200px';
    viewport.fit([0, 0, 400, 100]);
    expect(viewport.zoom).to.equal(0.5);
  });

  it('draws a new size before paint, in an auto-height flex parent, with no observer error', async () => {
    const { viewport, box } = await scene();
    const errors = [];
    const onError = ({ message }) => errors.push(message);
    window.addEventListener('error', onError);
    afterTest(() => window.removeEventListener('error', onError));
    Object.assign(box.style, { display: 'flex', height: 'auto' });
    viewport.style.height = '';
    for (const width of [640, 320, 960]) {
      box.style.width = `${width}px`;
      // Observers run in the order they were made, and all before paint.
      const seen = await new Promise((resolve) => {
        const observer = new ResizeObserver(() => {
          observer.disconnect();
          resolve(readCanvas(viewport.canvas));
        });
        observer.observe(viewport.canvas);
      });
      expect([seen.width, seen.height, seen.at(width / 2, seen.height / 2)]).to.eql([
        width,
        (width * 9) / 16,
        RED,
      ]);
      await frames(2);
    }
    expect(errors).to.eql([]);
  });

  it('follows the pixel ratio up to max-pixel-ratio, and keeps the centre', async function () {
    needs(this, 'pixel-ratio');
    const { viewport, pose } = await scene('', undefined, 400, 200);
    for (const [pixelRatio, width] of [
      [1.75, 700],
      [3, 800],
      [1, 400],
    ]) {
      await emulate({ pixelRatio });
      await until(() => viewport.canvas.width === width);
      expect([picture(viewport).at(width / 2, width / 4), viewport.pose]).to.eql([RED, pose]);
    }
  });

  it('draws an element wider than the GPU’s largest buffer', async () => {
    const { viewport } = await scene('mode="2d" zoom="500" samples="0"', undefined, 70_000, 4);
    const { width, at } = picture(viewport);
    expect([width < 70_000, at(width / 2, 2), viewport.gl.getError()]).to.eql([true, RED, 0]);
  });
});

describe('a lost context', () => {
  async function lose(viewport) {
    const { gl } = viewport;
    const extension = gl.getExtension('WEBGL_lose_context');
    const lost = new Promise((resolve) => gl.canvas.addEventListener('webglcontextlost', resolve));
    extension.loseContext();
    viewport.renderFrame();
    expect(viewport.pickAt(400, 300).point).to.equal(null);
    await lost;
    await delay(0);
    return extension;
  }

  it('runs setup again once restored, and gives the same pixels and picks', async () => {
    const { viewport, calls, drawsAgain } = await scene();
    const before = picture(viewport).data;
    const extension = await lose(viewport);
    await drawsAgain(() => extension.restoreContext());
    expect(calls).to.include({ setup: 2, cleanUp: 1 });
    expect(picture(viewport).data.every((byte, at) => byte === before[at])).to.equal(true);
    near(viewport.pickAt(400, 300).point, [0, 0, 0], 0.02);
    expect(viewport.gl.getError()).to.equal(0);
  });

  it('is replaced when the browser does not restore it', async () => {
    const { viewport, drawsAgain } = await scene();
    await drawsAgain(() => lose(viewport));
    expect(picture(viewport).at(400, 300)).to.eql(RED);
  });
});

describe('the page’s code in mid-frame', () => {
  const MISCHIEF = {
    throws: () => {
      throw new Error('mischief');
    },
    'removes the viewport': (viewport) => viewport.remove(),
    'removes the layers': (viewport) => viewport.replaceChildren(),
    'switches the mode': (viewport) => ((viewport.mode = 'fly'), viewport.pose),
    'replaces the context': (viewport) => ((viewport.depth = 'standard'), viewport.gl),
    'runs a frame': (viewport) => viewport.renderFrame(1),
    'moves and picks': (viewport) => (
      viewport.jumpTo({ zoom: 3 }),
      viewport.pickAt(9, 9),
      viewport.toBlob()
    ),
  };

  const CALLERS = {
    setup: (viewport, act) => (viewport.firstElementChild.setup = act),
    tick: (viewport, act) => (viewport.firstElementChild.tick = act),
    draw: (viewport, act) => (viewport.firstElementChild.draw = act),
    'a clean-up': (viewport, act) => {
      viewport.firstElementChild.setup = () => act;
      viewport.renderFrame();
      viewport.firstElementChild.setup = null;
    },
    'a listener': (viewport, act) => {
      // The test runner takes a listener's exception for its own.
      const { onerror } = window;
      window.onerror = () => true;
      afterTest(() => (window.onerror = onerror));
      viewport.addEventListener('camera-change', act);
      viewport.zoom = 2;
    },
    'an easing': (viewport, act) =>
      viewport.flyTo({ zoom: 2 }, { easing: (time) => (act(), time), duration: 0.1 }),
    'a hold': (viewport, act) => viewport.visit({ zoom: 2 }, { hold: act, duration: 0 }),
    'a subject': (viewport, act) => {
      const subject = { x: 0, y: 0 };
      viewport.subject = subject;
      viewport.renderFrame();
      Object.defineProperty(subject, 'x', { get: () => (act(), 0) });
    },
  };

  for (const [caller, install] of Object.entries(CALLERS)) {
    for (const [what, mischief] of Object.entries(MISCHIEF)) {
      it(`leaves the element working when ${caller} ${what}`, async () => {
        const viewport = await mountStill('mode="follow"', undefined, 60, 60);
        const box = viewport.parentElement;
        const layer = viewport.appendChild(document.createElement('camera-layer'));
        const calls = drawRects(layer, [{ rect: [-9, -9, 18, 18], color: GREEN }]);
        let acts = 0;
        viewport.firstElementChild.draw = () => {};
        const result = install(viewport, () => void (acts++ || mischief(viewport)));
        for (let round = 0; round < 3; round++) {
          run(viewport, 0.1);
          await delay(0);
        }
        await result;
        expect(acts).to.be.above(0);
        expect(takeLogs()).to.have.length(what === 'throws' ? 1 : 0);

        box.append(viewport);
        viewport.replaceChildren(layer);
        Object.assign(viewport, { mode: '2d', position: [0, 0], zoom: 1 });
        expect(picture(viewport).count(GREEN)).to.equal(18 * 18);
        expect([viewport.gl.getError(), calls.setup - calls.cleanUp]).to.eql([0, 1]);
      });
    }
  }
});
