// What an app must still do once it has swapped OrbitControls for ViewportControls.
import assert from 'node:assert/strict';
import { afterEach, beforeEach, it } from 'node:test';
import { assertNear, colorAt, colorsIn, eventually, open, RED } from './pages.js';

export const OWN_APP = `<camera-viewport>
  <camera-external-layer><canvas></canvas></camera-external-layer>
</camera-viewport>
<script type="module" src="src/own-app.js"></script>`;

const BOX = { x: 0, y: 0, width: 400, height: 300 };
const BLACK = [0, 0, 0];
/** Rounding may put a pixel on the other side of an edge. */
const STRAY_PIXELS = 10;

const countDifferences = (one, other) =>
  one.filter((color, at) => color.some((part, channel) => Math.abs(part - other[at][channel]) > 2))
    .length;

/** Runs in the page. */
function moveCamera({ position, target }) {
  const { camera, controls } = window.app;
  camera.position.fromArray(position);
  controls.target.fromArray(target);
  controls.update();
}

/** Declares the tests. `locate` gives the browser, and the app's address for the named controls. */
export function replacesOrbitControls(locate) {
  let page, complaints;

  async function start(controls) {
    const opened = await open(...locate(controls));
    await opened.page.waitForFunction('window.app');
    await eventually(async () => assert.deepEqual(await colorAt(opened.page, 350, 200), RED));
    return opened;
  }

  /** The picture with OrbitControls, at the start or in a pose. */
  async function original(pose) {
    const { page, complaints } = await start('OrbitControls');
    if (pose) await page.evaluate(moveCamera, pose);
    await page.evaluate(() => new Promise(requestAnimationFrame));
    const picture = await colorsIn(page, BOX);
    await page.close();
    assert.deepEqual(complaints, []);
    return picture;
  }

  const shows = (picture) =>
    eventually(async () => {
      const count = countDifferences(await colorsIn(page, BOX), picture);
      assertNear(count, 0, STRAY_PIXELS, 'The number of pixels that differ');
    });

  const hasOwnPlanes = async () =>
    assert.deepEqual(await page.evaluate('[app.camera.near, app.camera.far]'), [4, 9]);

  beforeEach(async () => ({ page, complaints } = await start('ViewportControls')));

  afterEach(async () => {
    await page.close();
    assert.deepEqual(complaints, []);
  });

  it("starts with the picture of OrbitControls, cut by the app's near and far", async () => {
    await shows(await original());
    await hasOwnPlanes();
    // The floor is 2.9 deep at the first pixel, and 13 at the second.
    assert.deepEqual(await colorAt(page, 350, 295), BLACK);
    assert.deepEqual(await colorAt(page, 350, 118), BLACK);
  });

  it('gives the picture of OrbitControls after the app moves the camera and the target', async () => {
    const pose = { position: [-4, 3, 2], target: [0.5, 1, 0] };
    await page.evaluate(moveCamera, pose);
    await shows(await original(pose));
  });

  for (const [name, button] of [
    ['turns', 'left'],
    ['pans', 'right'],
  ]) {
    it(`${name} on a drag, and shows the pose in which the camera comes to rest`, async () => {
      const before = await colorsIn(page, BOX);
      await page.mouse.move(200, 150);
      await page.mouse.down({ button });
      await page.mouse.move(240, 165, { steps: 4 });
      await page.evaluate("addEventListener('camera-rest', () => (window.hasRested = true))");
      await page.mouse.up({ button });
      await page.waitForFunction('window.hasRested');

      const pose = await page.$eval('camera-viewport', (viewport) => viewport.pose);
      const after = await original(pose);
      assert.ok(countDifferences(before, after) > 2000, 'The camera has hardly moved.');
      await shows(after);
      await hasOwnPlanes();
    });
  }
}
