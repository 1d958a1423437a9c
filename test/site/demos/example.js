import assert from 'node:assert/strict';
import { after, before, describe, it } from 'node:test';
import { createServer } from 'vite';
import { assertAbove, assertNear } from '../../harness/assertions.js';
import { browser } from '../../node/support/demo.js';
import { countColours, drag, openPage, PHONE, untilText } from '../../node/support/page.js';
import { serveSite } from '../../node/support/site.js';
import { placeIn, placeOf, poseOf, untilPose } from '../../node/support/viewport.js';

const EXAMPLE = new URL('../../../demo/example.html', import.meta.url).href;

/** The surface that the example's vertex shader draws. */
const heightAt = (x, z) => 2 * Math.cos(Math.hypot(x, z) * 1.2) * Math.exp(-Math.hypot(x, z) / 6);

/** What `npm start` runs, less the watching and bundling that the example has no use for. */
async function serveSource() {
  const server = await createServer({
    logLevel: 'error',
    server: { host: '127.0.0.1', port: 0, watch: null, hmr: false },
    optimizeDeps: { noDiscovery: true },
  });
  await server.listen();
  return { url: (path) => server.resolvedUrls.local[0] + path, close: () => server.close() };
}

describe('the single-file example, opened from disk', () => {
  let page, errors, viewport;

  before(async () => {
    ({ page, errors } = await openPage(browser, EXAMPLE));
    viewport = await page.$('camera-viewport');
  });
  after(() => page?.close());

  it('draws a shaded surface', async () => {
    assert.ok((await countColours(page)) > 100);
  });

  it('moves its marker to the point that is clicked', async () => {
    const aim = [3, heightAt(3, 4), 4];
    await page.mouse.click(...(await placeOf(viewport, aim)));
    await untilText(page, 'camera-marker', 'Here');
    const position = await page.$eval('camera-marker', (marker) => marker.position);
    const miss = Math.hypot(...aim.map((part, axis) => part - position[axis]));
    assert.ok(miss < 0.15, `${position} is not near ${aim}`);
  });

  it('turns by 90° for a drag across a quarter of its width', async () => {
    const { yaw } = await poseOf(viewport);
    await drag(page, await placeIn(viewport, 0.25, 0.8), await placeIn(viewport, 0.5, 0.8));
    assertNear(await viewport.evaluate((element) => element.yaw), yaw - 90, 0.5, 'The goal’s yaw');
    await untilPose(viewport, (pose) => assertNear(pose.yaw, yaw - 90, 0.5, 'The yaw'));
  });

  it('logs no error', () => assert.deepEqual(errors, []));
});

describe('the single-file example, on a phone', () => {
  for (const [source, serve] of Object.entries({
    'npm start': serveSource,
    'the site': serveSite,
  })) {
    it(`draws at the phone’s width, from ${source}`, async (test) => {
      const server = await serve();
      test.after(() => server.close());
      const { page, errors } = await openPage(browser, server.url('example.html'), PHONE);
      assert.deepEqual(errors, []);
      assertAbove(await countColours(page), 100, 'The number of colours');
      assert.equal(await page.evaluate('innerWidth'), PHONE.width);
      await page.close();
    });
  }
});
