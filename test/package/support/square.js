// What each renderer must do with the square that its recipe draws.
import assert from 'node:assert/strict';
import { afterEach, beforeEach, it } from 'node:test';
import { assertNear, eventually, findViewport, open } from './pages.js';

const RADIANS = Math.PI / 180;
export const EDGES = ['left', 'top', 'right', 'bottom'];
const dot = (one, other) => one.reduce((sum, value, axis) => sum + value * other[axis], 0);

/** A camera that turns clockwise turns the picture the other way. */
function turnBack(offset, degrees) {
  const [cos, sin] = [Math.cos(degrees * RADIANS), Math.sin(degrees * RADIANS)];
  return [dot(offset, [cos, sin]), dot(offset, [-sin, cos])];
}

// `offsetOf` gives a world point's pixels from the camera's centre, in a view of that height.

export const FLAT = {
  square: [20, 10, 60],
  otherPose: { zoom: 1.2, rotation: 30 },
  offsetOf([x, y], { position, zoom, rotation }) {
    return turnBack([(x - position[0]) * zoom, (y - position[1]) * zoom], rotation);
  },
};

export const DEEP = {
  square: [0.5, 0, 1],
  otherPose: { yaw: -20, pitch: -35, roll: 25, radius: 7 },
  offsetOf([x, y], { target, yaw, pitch, roll = 0, radius }, height) {
    const offset = [x - target[0], y - target[1], -target[2]];
    const [cosYaw, sinYaw] = [Math.cos(yaw * RADIANS), Math.sin(yaw * RADIANS)];
    const [cos, sin] = [Math.cos(pitch * RADIANS), Math.sin(pitch * RADIANS)];
    const depth = radius - dot(offset, [sinYaw * cos, sin, cosYaw * cos]);
    const scale = height / 2 / Math.tan(22.5 * RADIANS) / depth;
    const across = dot(offset, [cosYaw, 0, -sinYaw]);
    const above = dot(offset, [-sinYaw * sin, cos, -cosYaw * sin]);
    return turnBack([scale * across, -scale * above], roll);
  },
};

/** Runs in the page. The left, top, right and bottom of a colour, in shares of a picture's size. */
async function boundsOfColor(png, color) {
  const image = await createImageBitmap(await (await fetch(`data:image/png;base64,${png}`)).blob());
  const { width, height } = image;
  const context = new OffscreenCanvas(width, height).getContext('2d', { willReadFrequently: true });
  context.drawImage(image, 0, 0);
  const { data } = context.getImageData(0, 0, width, height);
  const [more, less] = color === 'red' ? [0, 2] : [2, 0];
  let [left, top, right, bottom] = [width, height, 0, 0];
  for (let at = 0; at < width * height; at++) {
    if (data[4 * at + more] - data[4 * at + less] < 100) continue;
    const [x, y] = [at % width, Math.floor(at / width)];
    [left, right] = [Math.min(left, x), Math.max(right, x + 1)];
    [top, bottom] = [Math.min(top, y), Math.max(bottom, y + 1)];
  }
  return right ? [left / width, top / height, right / width, bottom / height] : null;
}

export const boundsOf = (pixels) =>
  [Math.min, Math.max].flatMap((end) => [0, 1].map((axis) => end(...pixels.map((at) => at[axis]))));

/** Declares the tests. `locate` gives the browser and the address once they are ready. */
export function showsAndPicksSquare({ square, otherPose, offsetOf }, locate, harmless = /$^/) {
  let page, complaints, viewport;

  const assign = (options) =>
    viewport.evaluate((element, to) => void Object.assign(element, to), options);

  /** Where points of the square's plane belong, each given in shares of its sides. */
  async function pixelsOf(...shares) {
    const { pose, inset, width, height } = await viewport.evaluate((element) => ({
      pose: element.pose,
      inset: element.inset,
      width: element.offsetWidth,
      height: element.offsetHeight,
    }));
    const [top, right, bottom, left] = inset;
    return shares.map((share) => {
      const point = share.map((part, axis) => square[axis] + part * square[2]);
      const [x, y] = offsetOf(point, pose, height);
      return [(width + left - right) / 2 + x, (height + top - bottom) / 2 + y];
    });
  }

  const shows = (color) =>
    eventually(async () => {
      const corners = await pixelsOf([0, 0], [0, 1], [1, 0], [1, 1]);
      const box = await viewport.boundingBox();
      const png = await page.screenshot({
        clip: box,
        captureBeyondViewport: false,
        encoding: 'base64',
      });
      const shares = await page.evaluate(boundsOfColor, png, color);
      assert.ok(shares, `Nothing is ${color}. ${complaints}`);
      boundsOf(corners).forEach((expected, at) => {
        const edge = shares[at] * (at % 2 ? box.height : box.width);
        assertNear(edge, expected, 1.5, `The ${EDGES[at]} edge`);
      });
    });

  /** Were the miss to count as a hit too, the square would end up red. */
  async function showsAndPicks() {
    await shows('red');
    for (const pixel of await pixelsOf([1.08, 0.9], [0.92, 0.9])) await page.mouse.click(...pixel);
    await shows('blue');
    assert.equal(await page.evaluate('picks'), 2);
    assert.equal(await page.evaluate('document.activeElement.localName'), 'camera-viewport');
  }

  beforeEach(async () => {
    ({ page, complaints } = await open(...locate()));
    ({ viewport } = await findViewport(page));
    await page.evaluate("picks = 0; addEventListener('pick', () => picks++)");
    await assign({ smoothing: 0, inertia: 0 });
    await shows('red');
  });

  afterEach(async () => {
    await page.close();
    assert.deepEqual(
      complaints.filter((text) => !harmless.test(text)),
      [],
    );
  });

  it('draws the square on its pixels, and a click finds it', showsAndPicks);

  it('does so with an inset, another pose, another size and a pixel ratio of 2', async () => {
    await page.setViewport({ width: 500, height: 400, deviceScaleFactor: 2 });
    await assign({ inset: [0, 0, 40, 60], style: 'width: 360px; height: 320px', ...otherPose });
    await eventually(async () =>
      assert.deepEqual(
        await page.$eval('canvas', ({ width, height }) => [width, height]),
        [720, 640],
      ),
    );
    await showsAndPicks();
  });

  it('does so after a drag from the square, which moves the camera and picks nothing', async () => {
    const [[x, y]] = await pixelsOf([0.5, 0.5]);
    await page.mouse.move(x, y);
    await page.mouse.down();
    await page.mouse.move(x + 20, y + 10, { steps: 2 });
    await page.mouse.up();
    await eventually(async () => {
      const [[newX, newY]] = await pixelsOf([0.5, 0.5]);
      assert.ok(Math.hypot(newX - x, newY - y) > 3, 'The camera has not moved.');
    });
    await showsAndPicks();
  });
}
