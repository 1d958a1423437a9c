// Each classic script has its own copy of the code that they share, and any of them may come first.
import assert from 'node:assert/strict';
import { after, before, describe, it } from 'node:test';
import { fromRoot } from '../../scripts/root.js';
import { eventually } from '../harness/assertions.js';
import { launchChrome } from '../harness/chrome.js';

describe('the classic scripts', () => {
  let browser;
  before(async () => (browser = await launchChrome()));
  after(() => browser?.close());

  async function openWith(scripts, attributes, children) {
    const page = await browser.newPage();
    const errors = [];
    page.on('pageerror', ({ message }) => errors.push(message));
    await page.setContent(`<body style="margin: 0">
      <camera-viewport style="width: 400px; height: 300px" ${attributes}>${children}`);
    for (const name of scripts) await page.addScriptTag({ path: fromRoot(`dist/${name}.min.js`) });
    return { page, errors };
  }

  /** Whether a frame leaves anything on the viewport's canvas. */
  const drawsInWebGL = (page) =>
    page.$eval('camera-viewport', (viewport) => {
      viewport.renderFrame();
      const context = new OffscreenCanvas(400, 300).getContext('2d');
      context.drawImage(viewport.canvas, 0, 0);
      return context.getImageData(0, 0, 400, 300).data.some(Boolean);
    });

  it('the 2D script has mode 2d, the HTML and 2D layers and markers, and no more', async () => {
    const marker = '<camera-marker position="10 20" anchor="0 0">A</camera-marker>';
    const { page, errors } = await openWith(['camera-viewport-2d'], 'mode="2d" zoom="2"', marker);
    const tags = ['html-layer', '2d-layer', 'marker', 'layer', 'external-layer', 'rig', 'zone'];
    const defined = await page.evaluate(
      (names) => names.filter((name) => customElements.get(`camera-${name}`)),
      tags,
    );
    assert.deepEqual(defined, tags.slice(0, 3));
    await eventually(async () => {
      const { x, y } = await (await page.$('camera-marker')).boundingBox();
      assert.deepEqual([x, y], [220, 190]);
    });
    await assert.rejects(
      page.$eval('camera-viewport', (viewport) => Object.assign(viewport, { mode: 'orbit' }).pose),
      /camera-viewport\/modes\/orbit/,
    );
    assert.deepEqual(errors, []);
  });

  for (const scripts of [
    ['camera-viewport-2d', 'helpers'],
    ['helpers', 'camera-viewport-2d'],
  ]) {
    it(`draw a 2D grid, loaded as ${scripts.join(', ')}`, async () => {
      const { page, errors } = await openWith(scripts, 'mode="2d"', '<camera-grid>');
      assert.ok(await drawsInWebGL(page));
      assert.deepEqual(errors, []);
    });
  }

  for (const scripts of [
    ['camera-viewport-2d', 'camera-viewport', 'helpers'],
    ['helpers', 'camera-viewport', 'camera-viewport-2d'],
  ]) {
    it(`blend to a rig in 3D, loaded as ${scripts.join(', ')}`, async () => {
      const children = '<camera-grid></camera-grid><camera-rig name="side" yaw="90" pitch="30">';
      const { page, errors } = await openWith(scripts, 'pitch="30" blend="1"', children);
      assert.ok(await drawsInWebGL(page));
      const halfway = await page.$eval('camera-viewport', (viewport) => {
        viewport.activeCamera = 'side';
        viewport.renderFrame(0.5);
        return viewport.pose.yaw;
      });
      assert.equal(halfway, 45);
      assert.deepEqual(errors, []);
    });
  }
});
