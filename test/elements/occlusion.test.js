import { expect } from '@open-wc/testing';
import { drawRects } from '../support/draw.js';
import { afterTest, frames, mount, until } from '../support/viewport.js';

const LAYER = '<camera-layer></camera-layer>';
const marker = (position) => `<camera-marker occlude position="${position}">m</camera-marker>`;
/** In front of the wall, and behind it. */
const PAIR = marker('0 0 1') + marker('0 0 -1');
const WALL = [{ rect: [-2, -2, 4, 4] }];

const shown = (viewport) =>
  [...viewport.querySelectorAll('camera-marker')].map(
    (each) => getComputedStyle(each).visibility === 'visible',
  );
const comesToShow = (viewport, wanted) => until(() => `${shown(viewport)}` === `${wanted}`);

const mountSmall = (attributes, children) =>
  mount(`smoothing="0" samples="0" ${attributes}`, children, 160, 120);

async function mountWall(attributes = '', markers = PAIR) {
  const viewport = await mountSmall(attributes, LAYER + markers);
  const layer = viewport.firstElementChild;
  return { viewport, layer, calls: drawRects(layer, WALL) };
}

/** The calls from now on that make a browser wait for the GPU. */
function recordWaits() {
  const { prototype } = WebGL2RenderingContext;
  const waits = [];
  const roundTrips = [prototype.PACK_ALIGNMENT, prototype.TRANSFORM_FEEDBACK_ACTIVE];
  const isWaiting = {
    readPixels: (values) => typeof values[6] !== 'number',
    getParameter: ([name]) => roundTrips.includes(name),
    isProgram: () => true,
  };
  for (const [method, waitsWith] of Object.entries(isWaiting)) {
    const original = prototype[method];
    prototype[method] = function (...values) {
      if (waitsWith(values)) waits.push(method);
      return original.apply(this, values);
    };
    afterTest(() => (prototype[method] = original));
  }
  return waits;
}

/** For each fetch of a buffer from now on, whether it came between a frame's tick and its event. */
function recordFetches(viewport, layer) {
  const { prototype } = WebGL2RenderingContext;
  const { getBufferSubData } = prototype;
  const fetches = [];
  let isInFrame = false;
  layer.tick = () => (isInFrame = true);
  viewport.addEventListener('camera-change', () => (isInFrame = false));
  prototype.getBufferSubData = function (...values) {
    fetches.push({ isInFrame });
    return getBufferSubData.apply(this, values);
  };
  afterTest(() => (prototype.getBufferSubData = getBufferSubData));
  return fetches;
}

describe('occlude in the loop', () => {
  for (const projection of ['perspective', 'orthographic']) {
    it(`never waits for the GPU, and is exact at rest (${projection})`, async () => {
      const { viewport } = await mountWall(`projection="${projection}"`);
      const waits = recordWaits();
      await comesToShow(viewport, [true, false]);
      await viewport.flyTo({ yaw: 180 }, { duration: 0.1 });
      await comesToShow(viewport, [false, true]);
      expect(waits).to.eql([]);
      viewport.renderFrame();
      expect(waits).to.eql(['readPixels']);
    });
  }

  it('keeps up while the camera moves, and draws no frame for the sake of it', async () => {
    const { viewport, calls } = await mountWall('auto-rotate="1"');
    await comesToShow(viewport, [true, false]);
    viewport.autoRotate = 0;
    await frames(6);
    calls.draw = 0;
    viewport.jumpTo({ yaw: 180 });
    await comesToShow(viewport, [false, true]);
    expect(calls.draw).to.equal(1);
  });

  it('fetches only when a marker changes sides, and then between frames', async () => {
    const { viewport, layer } = await mountWall('auto-rotate="1"');
    await comesToShow(viewport, [true, false]);
    await frames(10);
    const fetches = recordFetches(viewport, layer);
    await frames(10);
    expect(fetches).to.eql([]);
    viewport.firstElementChild.nextElementSibling.position = [0, 0, -1];
    await comesToShow(viewport, [false, false]);
    expect(fetches).to.deep.include({ isInFrame: false }).and.not.deep.include({ isInFrame: true });
  });

  for (const kind of ['ANY_SAMPLES_PASSED', 'ANY_SAMPLES_PASSED_CONSERVATIVE']) {
    it(`leaves a layer's ${kind} query running`, async () => {
      const { viewport } = await mountWall();
      const { gl } = viewport;
      const query = gl.createQuery();
      gl.beginQuery(gl[kind], query);
      viewport.jumpTo({ yaw: 180 });
      await comesToShow(viewport, [false, true]);
      expect(gl.getQuery(gl[kind], gl.CURRENT_QUERY) === query).to.equal(true);
      gl.endQuery(gl[kind]);
      expect(gl.getError()).to.equal(0);
    });
  }

  it('lets no late answer overrule renderFrame', async () => {
    const { viewport } = await mountWall();
    await frames(1);
    viewport.frameloop = 'never';
    viewport.yaw = 180;
    viewport.renderFrame();
    expect(shown(viewport)).to.eql([false, true]);
    await frames(6);
    expect(shown(viewport)).to.eql([false, true]);
  });

  it('shows no new marker before it is known to be in the open', async () => {
    const { viewport } = await mountWall('', '');
    viewport.insertAdjacentHTML('beforeend', PAIR);
    await until(() => shown(viewport).includes(true));
    expect(shown(viewport)).to.eql([true, false]);
  });

  it('judges more markers than fit into one read', async () => {
    const { viewport } = await mountWall('', PAIR.repeat(110));
    await comesToShow(viewport, Array(110).fill([true, false]));
    expect(viewport.gl.getError()).to.equal(0);
  });

  it("gives a layer's own packing and pack buffer back", async () => {
    const { viewport } = await mountWall();
    const { gl } = viewport;
    const buffer = gl.createBuffer();
    gl.pixelStorei(gl.PACK_SKIP_ROWS, 3);
    gl.bindBuffer(gl.PIXEL_PACK_BUFFER, buffer);
    await comesToShow(viewport, [true, false]);
    expect(gl.getParameter(gl.PACK_SKIP_ROWS)).to.equal(3);
    expect(gl.getParameter(gl.PIXEL_PACK_BUFFER_BINDING) === buffer).to.equal(true);
    expect(gl.getError()).to.equal(0);
  });

  it('is right after the context was lost with a read under way', async () => {
    const { viewport, calls } = await mountWall('auto-rotate="1"');
    await comesToShow(viewport, [true, false]);
    const loss = viewport.gl.getExtension('WEBGL_lose_context');
    loss.loseContext();
    await until(() => calls.cleanUp);
    await frames(2);
    viewport.jumpTo({ yaw: 180 });
    loss.restoreContext();
    await comesToShow(viewport, [false, true]);
  });

  it('answers for each view of a shared context', async () => {
    const { viewport } = await mountWall('id="source"');
    const viewer = await mountSmall('layers-from="source" yaw="180"', PAIR);
    viewport.requestFrame();
    await comesToShow(viewport, [true, false]);
    await comesToShow(viewer, [false, true]);
    expect(viewer.gl === viewport.gl).to.equal(true);
    expect(viewer.gl.getError()).to.equal(0);
  });

  it('hides what is behind either the picture or pickCollider', async () => {
    const { viewport } = await mountWall('', PAIR + marker('0 0 5'));
    viewport.pickCollider = ({ origin, direction }) => (3 - origin[2]) / direction[2];
    await comesToShow(viewport, [false, false, true]);
    viewport.pickCollider = null;
    await comesToShow(viewport, [true, false, true]);
  });

  it('hides nothing where there are no depths', async () => {
    const { viewport } = await mountWall();
    await comesToShow(viewport, [true, false]);
    viewport.depth = 'standard';
    await comesToShow(viewport, [true, true]);
  });
});
