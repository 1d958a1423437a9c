// Every kind of layer shows the same picture under stretch, y-up, rotation, inset and parallax.
import { expect } from '@open-wc/testing';
import * as THREE from 'three';
import '../../src/helpers.ts';
import { syncCamera } from '../../src/three.ts';
import { casesOf } from '../support/any-options.js';
import { CLEAR, drawRects, picture, readCanvas, RED } from '../support/draw.js';
import { mouse, POINTERS } from '../support/input.js';
import { near } from '../support/near.js';
import { seededRandom } from '../support/random.js';
import { click, frames, mount, mountStill, record, run, takeLogs } from '../support/viewport.js';
import { LAYER, mountWidgets } from '../widgets/support.js';
import { boxOf, fillRect, middleOf, pixelsOf } from './support.js';

const SIZE = [400, 300];
const EPOCH = 1.7e12;

const PLAIN = {
  position: [130, -70],
  zoom: 2,
  stretch: 1,
  rotation: 0,
  yUp: false,
  inset: [0, 0, 0, 0],
  parallax: [1, 1],
  parallaxOrigin: [0, 0],
};
const INSET = [10, 20, 50, 80];
const PARALLAX = { parallax: [0.5, 2], parallaxOrigin: [40, -30] };
const MIXES = Object.entries({
  stretched: { stretch: 3 },
  'y up': { yUp: true },
  'squashed and turned': { stretch: 0.25, rotation: 30 },
  'y up and a quarter turn': { stretch: 2, yUp: true, rotation: 90, inset: INSET },
  'all together': { stretch: 2.5, yUp: true, rotation: -125, inset: INSET, ...PARALLAX },
}).map(([name, mix]) => [name, { ...PLAIN, ...mix }]);

const random = seededRandom(7);
const between = (least, most) => least + random() * (most - least);
const twice = (least, most) => [between(least, most), between(least, most)];
const RANDOM = Array.from({ length: casesOf(8) }, () => ({
  position: twice(-500, 500),
  zoom: 2 ** between(-1, 1.5),
  stretch: 2 ** between(-2, 2),
  rotation: between(-180, 180),
  yUp: random() < 0.5,
  inset: [...twice(0, 60), ...twice(0, 60)].map(Math.round),
  parallax: twice(0, 2),
  parallaxOrigin: twice(-100, 100),
}));

const withoutParallax = (view) => ({ ...view, parallax: [1, 1] });

const eyeOf = ({ position, parallax, parallaxOrigin: origin }) =>
  position.map((part, axis) => origin[axis] + (part - origin[axis]) * parallax[axis]);

/** The matrix from world to screen: scale each axis, turn, and centre in what is free. */
function matrixOf(view) {
  const { zoom, stretch, yUp, rotation, inset } = view;
  const [top, right, bottom, left] = inset;
  const [x, y] = eyeOf(view);
  return new DOMMatrix()
    .translate((SIZE[0] + left - right) / 2, (SIZE[1] + top - bottom) / 2)
    .rotate(-rotation)
    .scale(zoom, zoom * stretch * (yUp ? -1 : 1))
    .translate(-x, -y);
}

function apply({ a, b, c, d, e, f }, [x, y]) {
  return [a * x + c * y + e, b * x + d * y + f];
}

const toScreen = (point, view) => apply(matrixOf(view), point);
const toWorld = (pixel, view) => apply(matrixOf(view).inverse(), pixel);

/** A rect of whole numbers that covers about 70 × 50 pixels, off the middle of the view. */
function rectIn(view) {
  const [scaleX, scaleY] = [view.zoom, view.zoom * view.stretch];
  const [x, y] = eyeOf(view);
  return [x + 10 / scaleX, y + 15 / scaleY, 70 / scaleX, 50 / scaleY].map(Math.round);
}

const cornersOf = ([x, y, width, height]) => [
  [x, y],
  [x + width, y],
  [x + width, y + height],
  [x, y + height],
];

function boundsOf(points) {
  const [xs, ys] = [0, 1].map((axis) => points.map((point) => point[axis]));
  const [x, y] = [Math.min(...xs), Math.min(...ys)];
  return [x, y, Math.max(...xs) - x, Math.max(...ys) - y];
}

/** Pixels all over the view, but not on the rect's edge, each with whether the rect covers it. */
function samplesOf([left, top, width, height], view, step) {
  const inverse = matrixOf(view).inverse();
  const samples = [];
  for (let column = 0.5; column < SIZE[0]; column += step) {
    for (let row = 0.5; row < SIZE[1]; row += step) {
      const [x, y] = apply(inverse, [column, row]);
      const depthY = Math.min(y - top, top + height - y) * view.stretch;
      const depth = Math.min(x - left, left + width - x, depthY) * view.zoom;
      if (Math.abs(depth) > 1) samples.push([column, row, depth > 0]);
    }
  }
  return samples;
}

function expectRect({ at }, rect, view) {
  const samples = samplesOf(rect, view, 3);
  expect(samples.filter(([, , inside]) => inside).length).to.be.above(200);
  const wrong = samples.filter(([x, y, inside]) => `${at(x, y)}` !== `${inside ? RED : CLEAR}`);
  expect(wrong.length, `wrong pixels, such as ${wrong[0]},`).to.equal(0);
}

function fillOnScreen(context, points) {
  context.fillStyle = 'red';
  context.beginPath();
  for (const point of points) context.lineTo(...point);
  context.fill();
}

const fillByTransform = (layer, rect) =>
  (layer.draw = ({ context, transform }) =>
    fillOnScreen(
      context,
      cornersOf(rect).map((corner) => apply(transform, corner)),
    ));

const placed = (left, top, width, height) =>
  `position:absolute;left:${left}px;top:${top}px;width:${width}px;height:${height}px;box-sizing:border-box`;

/** The style that lays an element over a rect of the world. */
const styleOver = ([x, y, width, height], { yUp }) =>
  placed(x, yUp ? -y - height : y, width, height);

/** Elements of no size on their parent's corners, clockwise from its top left. */
const PROBES = cornersOf([0, 0, 100, 100])
  .map(([x, y]) => `<i style="position:absolute;left:${x}%;top:${y}%"></i>`)
  .join('');
const probesOf = (element) => [...element.querySelectorAll('i')].flatMap(middleOf);

/** Where an element's corners show if it lies over the rect and is not mirrored. */
function uprightCorners(rect, view) {
  const corners = cornersOf(rect).map((corner) => toScreen(corner, view));
  return (view.yUp ? corners.reverse() : corners).flat();
}

function show(viewport, { parallax, parallaxOrigin, ...camera }) {
  Object.assign(viewport, camera);
  const layer = viewport.firstElementChild;
  if ('parallax' in layer) Object.assign(layer, { parallax, parallaxOrigin });
}

/** Declares tests that call `check(viewport, child, view)` for the fixed and the random views. */
function inEveryView(title, markup, check) {
  describe(title, () => {
    for (const [name, views] of [
      ['fixed views', MIXES.map(([, view]) => view)],
      ['random views', RANDOM],
    ]) {
      it(name, async () => {
        const viewport = await mountStill('mode="2d" samples="0"', markup, ...SIZE);
        for (const view of views) {
          show(viewport, view);
          try {
            await check(viewport, viewport.firstElementChild, view);
          } catch (error) {
            error.message += ` in ${JSON.stringify(view)}`;
            throw error;
          }
        }
      });
    }
  });
}

inEveryView('project, rayAt and picks', LAYER, async (viewport, _, mix) => {
  const view = withoutParallax(mix);
  const pixel = [310, 45];
  const point = toWorld(pixel, view);
  viewport.renderFrame();
  near(viewport.project(point).slice(0, 2), pixel, 1e-3, 'project');
  const { origin, direction } = viewport.rayAt(...pixel);
  near([origin[0], origin[1], ...direction], [...point, 0, 0, -1], 1e-3, 'rayAt');
  near(viewport.pickAt(...pixel).point, point, 1e-3, 'pickAt');
  const picks = record(viewport, 'pick');
  await click(...pixel);
  near(picks[0].point, point, 1e-3, 'pick');
});

inEveryView('a WebGL layer', '<camera-layer></camera-layer>', (viewport, layer, view) => {
  const rect = rectIn(view);
  drawRects(layer, [{ rect }]);
  expectRect(picture(viewport), rect, view);
});

inEveryView('a Canvas 2D layer in world units', LAYER, (viewport, layer, view) => {
  fillRect(layer, rectIn(view));
  viewport.renderFrame();
  expectRect(pixelsOf(layer), rectIn(view), view);
});

const SCREEN_LAYER = '<camera-2d-layer units="screen"></camera-2d-layer>';

inEveryView('a Canvas 2D layer in screen units', SCREEN_LAYER, (viewport, layer, view) => {
  fillByTransform(layer, rectIn(view));
  viewport.renderFrame();
  expectRect(pixelsOf(layer), rectIn(view), view);
});

inEveryView(
  'an external layer',
  '<camera-external-layer><canvas></canvas></camera-external-layer>',
  (viewport, layer, view) => {
    const rect = rectIn(view);
    const canvas = layer.firstElementChild;
    const dotAt = (pixel) => [...toWorld(pixel, view), 1e-3, 1e-3];
    let seen;
    layer.draw = ({ width, height, viewProjectionMatrix, visibleRect, isVisible }) => {
      const toPixels = new DOMMatrix([width / 2, 0, 0, -height / 2, width / 2, height / 2]);
      toPixels.multiplySelf(new DOMMatrix([...viewProjectionMatrix]));
      const corners = cornersOf(rect).map((corner) => apply(toPixels, corner));
      fillOnScreen(Object.assign(canvas, { width, height }).getContext('2d'), corners);
      const shows = (box) => cornersOf(box).map((pixel) => isVisible(dotAt(pixel)));
      seen = [[...visibleRect], shows([2, 2, 396, 296]), shows([-2, 2, 404, 296])];
    };
    viewport.renderFrame();
    expectRect(readCanvas(canvas), rect, view);
    const [visibleRect, inside, outside] = seen;
    const corners = cornersOf([0, 0, ...SIZE]).map((pixel) => toWorld(pixel, view));
    near(visibleRect, boundsOf(corners), 0.01, 'visibleRect');
    expect([inside, outside]).to.eql([Array(4).fill(true), Array(4).fill(false)]);
  },
);

const THREE_LAYER = '<camera-three-layer></camera-three-layer>';

inEveryView('a three.js layer and its raycaster', THREE_LAYER, (viewport, layer, mix) => {
  // This layer has no `parallax`.
  const view = withoutParallax(mix);
  const rect = rectIn(view);
  const [x, y, width, height] = rect;
  const material = new THREE.MeshBasicMaterial({ color: 'red' });
  const mesh = new THREE.Mesh(new THREE.PlaneGeometry(width, height), material);
  mesh.position.set(x + width / 2, y + height / 2, 0);
  layer.scene = new THREE.Scene().add(mesh);
  expectRect(picture(viewport), rect, view);
  const raycaster = new THREE.Raycaster();
  for (const [column, row, inside] of samplesOf(rect, view, 25)) {
    const clip = new THREE.Vector2((2 * column) / SIZE[0] - 1, 1 - (2 * row) / SIZE[1]);
    raycaster.setFromCamera(clip, layer.camera);
    const [hit] = raycaster.intersectObject(mesh);
    expect(!!hit, `a hit at ${column}, ${row}`).to.equal(inside);
    if (hit) near([hit.point.x, hit.point.y], toWorld([column, row], view), 1e-3);
  }
});

inEveryView('a three.js camera under syncCamera', LAYER, (viewport, layer, view) => {
  const camera = new THREE.OrthographicCamera();
  layer.draw = (frame) => syncCamera(camera, frame);
  viewport.renderFrame();
  const { x, y } = new THREE.Vector3(...toWorld([300, 60], view), 0).project(camera);
  near([x, y], [0.5, 0.6]);
});

const htmlLayer = (content) => `<camera-html-layer>${content}</camera-html-layer>`;

inEveryView('an HTML layer', htmlLayer(`<div>${PROBES}</div>`), (viewport, layer, view) => {
  layer.firstElementChild.style.cssText = styleOver(rectIn(view), view);
  viewport.renderFrame();
  near(probesOf(layer), uprightCorners(rectIn(view), view), 0.1);
});

const marker = (scale) =>
  `<camera-marker scale="${scale}" anchor="25% 100%">
    <div style="position:relative;width:20px;height:10px">${PROBES}</div>
  </camera-marker>`;

async function pin(viewport, element, view) {
  element.position = toWorld([230, 120], view);
  await frames(2);
  viewport.renderFrame();
  return element.position;
}

inEveryView('a marker that keeps its size', marker('screen'), async (viewport, element, view) => {
  await pin(viewport, element, withoutParallax(view));
  near(probesOf(element), cornersOf([225, 110, 20, 10]).flat(), 0.51);
});

inEveryView('a marker that scales', marker('world'), async (viewport, element, mix) => {
  const view = withoutParallax(mix);
  const [x, y] = await pin(viewport, element, view);
  near(probesOf(element), uprightCorners([x - 5, view.yUp ? y : y - 10, 20, 10], view), 0.51);
});

describe('HTML content', () => {
  const CARD = htmlLayer(`<div style="${placed(200, 100, 800, 200)}"></div>`);

  it('has top: 100px at y = −100 under y-up', async () => {
    const viewport = await mountStill('mode="2d" y-up stretch="0.5"', CARD, ...SIZE);
    near(boxOf(viewport.querySelector('div')), [400, 200, 800, 100], 0.01);
    near(viewport.project([200, -100]).slice(0, 2), [400, 200]);
  });

  it('fills the view under limits="content", also as y-up changes', async () => {
    const attributes = 'mode="2d" y-up limits="content" zoom="fit" smoothing="0" stretch="1.5"';
    const viewport = await mount(`${attributes} limits-fit="contain"`, CARD, ...SIZE);
    for (const yUp of [true, false, true]) {
      viewport.yUp = yUp;
      await frames(5);
      near(boxOf(viewport.querySelector('div')), [0, 75, 400, 150], 0.1, `y-up ${yUp}`);
      near(viewport.pose.position, [600, yUp ? -200 : 200], 0.1);
    }
  });

  it('fills both axes under limits="content" and limits-fit="fill"', async () => {
    const attributes = 'mode="2d" y-up limits="content" limits-fit="fill" zoom="fit" smoothing="0"';
    const viewport = await mount(`${attributes} inset="${INSET.join(' ')}"`, CARD, ...SIZE);
    await frames(3);
    near(boxOf(viewport.querySelector('div')), [80, 10, 300, 240], 0.1);
  });

  const FAR = htmlLayer(`<button style="${placed(900, 700, 40, 16)}"></button>`);
  const freeOf = ({ inset: [top, right, bottom, left] }) => [
    left,
    top,
    SIZE[0] - left - right,
    SIZE[1] - top - bottom,
  ];

  for (const [name, view] of MIXES) {
    it(`fit(element) centres it, as large as fits: ${name}`, async () => {
      const viewport = await mountStill('mode="2d"', FAR, ...SIZE);
      const button = viewport.querySelector('button');
      show(viewport, withoutParallax(view));
      viewport.renderFrame();
      viewport.fit(button, { padding: 0, duration: 0 });
      viewport.renderFrame();
      const [left, top, width, height] = freeOf(view);
      const [, , shownWidth, shownHeight] = boxOf(button);
      near(middleOf(button), [left + width / 2, top + height / 2], 0.5);
      near(Math.max(shownWidth / width, shownHeight / height), 1, 0.005);
      near(viewport.pose.position, [920, view.yUp ? -708 : 708], 0.1);
      near(viewport.pose.stretch, view.stretch);
    });

    it(`focus() scrolls it into view: ${name}`, async () => {
      const viewport = await mount('mode="2d" smoothing="0"', FAR, ...SIZE);
      const button = viewport.querySelector('button');
      show(viewport, view);
      await frames(3);
      button.focus();
      await frames(5);
      const [left, top, width, height] = freeOf(view);
      const [x, y, shownWidth, shownHeight] = boxOf(button);
      expect(x).to.be.within(left - 1, left + width - shownWidth + 1);
      expect(y).to.be.within(top - 1, top + height - shownHeight + 1);
      const { position, zoom, stretch } = viewport.pose;
      near([zoom, stretch, scrollX, scrollY], [view.zoom, view.stretch, 0, 0]);
      const middle = toScreen([920, view.yUp ? -708 : 708], { ...view, position });
      near(middleOf(button), middle, 0.5);
    });
  }
});

describe('at epoch coordinates', () => {
  const attributes = `mode="2d" y-up position="${EPOCH} 0" zoom="10" stretch="0.5"`;

  it('a Canvas 2D layer in world units reports once that it needs units="screen"', async () => {
    const viewport = await mountStill(attributes, LAYER, ...SIZE);
    const errors = record(viewport, 'camera-error');
    fillRect(viewport.firstElementChild, [EPOCH, 0, 5, 5]);
    run(viewport, 0.1, () => viewport.panBy(3, 0));
    await frames();
    expect(errors).to.have.length(1);
    expect(errors[0].message).to.include('units="screen"');
    expect(takeLogs()).to.have.length(1);
  });

  it('one in screen units is exact, and reports nothing', async () => {
    const viewport = await mountStill(attributes, SCREEN_LAYER, ...SIZE);
    const errors = record(viewport, 'camera-error');
    fillByTransform(viewport.firstElementChild, [EPOCH + 1, 3, 7, 10]);
    viewport.renderFrame();
    const view = { ...PLAIN, position: [0, 0], zoom: 10, stretch: 0.5, yUp: true };
    expectRect(pixelsOf(viewport.firstElementChild), [1, 3, 7, 10], view);
    expect(errors).to.eql([]);
  });
});

describe('<camera-grid> at a stretch of 1e7', () => {
  const lines = (length, alphaAt) => [...Array(length).keys()].filter((at) => alphaAt(at) > 90);

  // Lines are 40 pixels apart. The middle of the view is the centre of pixel (100, 75).
  for (const [attributes, columns, rows] of [
    ['position="0 0.25"', [20, 60, 100, 140, 180], [25, 65, 105, 145]],
    ['position="0 0.25" y-up', [20, 60, 100, 140, 180], [5, 45, 85, 125]],
    [`position="${EPOCH + 2.5e6} 0.25" y-up`, [10, 50, 90, 130, 170], [5, 45, 85, 125]],
    ['position="0 0.25" y-up rotation="90"', [30, 70, 110, 150, 190], [35, 75, 115]],
  ]) {
    it(`has even lines on both axes: ${attributes}`, async () => {
      const camera = `mode="2d" zoom="4e-6" stretch="1e7" ${attributes}`;
      const { at } = picture(await mountStill(camera, '<camera-grid></camera-grid>', 201, 151));
      expect(lines(201, (x) => at(x, rows[0] + 22)[3])).to.eql(columns);
      expect(lines(151, (y) => at(columns[0] + 22, y)[3])).to.eql(rows);
    });
  }
});

describe('<camera-scrollbars>', () => {
  async function mountBars(attributes) {
    const camera = `mode="2d" smoothing="0" inertia="0" ${attributes}`;
    const viewport = await mount(
      camera,
      `${LAYER}<camera-scrollbars></camera-scrollbars>`,
      ...SIZE,
    );
    const part = (name) => viewport.lastElementChild.shadowRoot.querySelector(`[part~="${name}"]`);
    return { viewport, part };
  }

  /** The thumb's share of its track, and how far along its way it is. */
  function thumbOf(part, axis) {
    const [track, thumb] = ['track', 'thumb'].map((name) => boxOf(part(`${name}-${'xy'[axis]}`)));
    const [whole, length] = [track[axis + 2], thumb[axis + 2]];
    return [length / whole, (thumb[axis] - track[axis]) / (whole - length)];
  }

  // The limits cover 1600 × 1200 pixels, and `position` is 500 and 375 from their least x and y.
  const MAP = 'limits="0 0 1600 120" stretch="10" position="500 37.5"';
  for (const [attributes, x, y, down] of [
    ['', [1 / 4, 1 / 4], [1 / 4, 1 / 4], [0, 0.1]],
    ['y-up', [1 / 4, 1 / 4], [1 / 4, 3 / 4], [0, -0.1]],
    ['y-up rotation="180"', [1 / 4, 3 / 4], [1 / 4, 1 / 4], [0, 0.1]],
    ['y-up rotation="90"', [1 / 3, 625 / 800], [3 / 16, 950 / 1300], [-1, 0]],
  ]) {
    it(`show and move the view as it is on screen (${attributes})`, async () => {
      const { viewport, part } = await mountBars(`${MAP} ${attributes}`);
      near([...thumbOf(part, 0), ...thumbOf(part, 1)], [...x, ...y], 0.005);
      const [left, top] = middleOf(part('thumb-y')).map(Math.round);
      const dragBy = async (length) => {
        await mouse.move(left, top + length);
        await frames(3);
        return viewport.pose.position;
      };
      await POINTERS.mouse.down(left, top);
      // Between two moves, because WebKit rounds the place of the grip to a whole pixel.
      const [from, to] = [await dragBy(10), await dragBy(30)];
      const pixels = (20 * 300) / boxOf(part('thumb-y'))[3];
      near(to, [from[0] + down[0] * pixels, from[1] + down[1] * pixels], 0.1);
    });
  }

  it('show a bar only for the zoomed axis of a chart', async () => {
    const chart = `y-up limits="${EPOCH} 0 4e10 500" limits-fit="fill" zoom="fit" zoom-axes="x"`;
    const { viewport, part } = await mountBars(chart);
    expect([part('track-x'), part('track-y')]).to.eql([null, null]);
    viewport.zoomBy(4, [100, 20]);
    await frames(3);
    near(thumbOf(part, 0), [1 / 4, 1 / 4], 0.005);
    expect(part('track-y')).to.equal(null);
  });
});

describe('<camera-buttons>', () => {
  const FILL = 'mode="2d" y-up limits="0 0 400 30" limits-fit="fill" zoom="fit"';
  for (const [attributes, scales] of [
    ['zoom-axes="x" max-zoom="2"', [2, 10]],
    ['zoom-axes="y" max-zoom="20"', [1, 20]],
  ]) {
    it(`zoom one axis, and are disabled at its limits (${attributes})`, async () => {
      const { viewport, press, disabled } = await mountWidgets(`${FILL} ${attributes}`);
      const scalesNow = () => [viewport.pose.zoom, viewport.pose.zoom * viewport.pose.stretch];
      expect(disabled()).to.eql(['zoom-out', 'reset']);
      await press('zoom-in');
      near(scalesNow(), scales[0] > 1 ? [1.5, 10] : [1, 15]);
      expect(disabled()).to.eql([]);
      await press('zoom-in');
      near(scalesNow(), scales);
      expect(disabled()).to.eql(['zoom-in']);
      await press('reset');
      near(scalesNow(), [1, 10]);
      expect(disabled()).to.eql(['zoom-out', 'reset']);
    });
  }

  it('keep the stretch as they zoom both axes, and reset a stretch alone', async () => {
    const { viewport, press, settle, disabled } = await mountWidgets('mode="2d" stretch="3"');
    await press('zoom-in');
    near([viewport.pose.zoom, viewport.pose.stretch], [1.5, 3]);
    await press('zoom-out');
    expect(disabled()).to.eql(['reset']);
    viewport.stretch = 5;
    await settle();
    expect(disabled()).to.eql([]);
    await press('reset');
    near(viewport.pose.stretch, 3);
  });
});
