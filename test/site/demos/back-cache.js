// The browser that the other suites share has no back/forward cache, so this one starts its own.
import assert from 'node:assert/strict';
import { after, before, describe, it } from 'node:test';
import { assertAbove, assertNear, eventually } from '../../harness/assertions.js';
import { site } from '../../node/support/demo.js';
import {
  changeMotionPreference,
  drag,
  launchChrome,
  openPage,
  untilElement,
} from '../../node/support/page.js';

const SCREEN = { width: 860, height: 520, deviceScaleFactor: 0.5 };
/** A part of the picture that has no HTML over it. */
const PATCH = { x: 20, y: 300, width: 200, height: 120 };

describe('a demo that comes back from the back/forward cache', () => {
  let browser;
  before(async () => (browser = await launchChrome()));
  after(() => browser?.close());

  /** This reads the screen, because `toBlob` would draw a frame even if the frame loop were dead. */
  async function coloursOnScreen(page) {
    const png = await page.screenshot({
      clip: PATCH,
      captureBeyondViewport: false,
      encoding: 'base64',
    });
    const count = await page.evaluate(async (url) => {
      const context = new OffscreenCanvas(64, 64).getContext('2d');
      context.drawImage(await createImageBitmap(await (await fetch(url)).blob()), 0, 0, 64, 64);
      return new Set(new Uint32Array(context.getImageData(0, 0, 64, 64).data.buffer)).size;
    }, `data:image/png;base64,${png}`);
    return { png, count };
  }

  it('still draws, and takes the mouse and the keys', async () => {
    const { page, errors } = await openPage(browser, site.url('map/'), SCREEN);
    await changeMotionPreference(page, 'reduce');
    await page.$eval('camera-viewport', (viewport) => {
      viewport.jumpTo({ position: [1200, 900], zoom: 1 });
      addEventListener('pageshow', ({ persisted }) => (window.cameFromCache = persisted));
    });
    await page.click('[popovertarget="demo-menu"]');
    await Promise.all([page.waitForNavigation(), page.click('#demo-menu ::-p-text(Chart)')]);
    await page.goBack();
    assert.equal(await page.evaluate('window.cameFromCache'), true);
    await untilElement(page, '#demo-menu', 'hidden');

    const x = () => page.evaluate("document.querySelector('camera-viewport').pose.position[0]");
    const before = await coloursOnScreen(page);
    await drag(page, [100, 440], [200, 440]);
    await eventually(async () => assertNear(await x(), 1100, 0.5, 'The x'));
    await eventually(async () => {
      const { png, count } = await coloursOnScreen(page);
      assertAbove(count, 100, 'The number of colours');
      assert.ok(png !== before.png, 'The picture has not changed.');
    });
    await page.keyboard.down('ArrowRight');
    await eventually(async () => assertAbove(await x(), 1110, 'The x'));
    assert.deepEqual(errors, []);
  });
});
