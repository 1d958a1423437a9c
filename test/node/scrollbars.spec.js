// How <camera-scrollbars> looks, from the pixels of the screen.
import assert from 'node:assert/strict';
import { after, before, describe, it } from 'node:test';
import { assertAbove } from '../harness/assertions.js';
import { DESKTOP, launchChrome, openPage, PHONE } from './support/page.js';
import { serveSourcePages } from './support/source-pages.js';

/** WCAG's least contrast for a control. */
const LEAST_CONTRAST = 3;
const PICTURES = ['white', 'black', '#777', '#aaa'];
const MARKUP = PICTURES.map(
  (colour) => `
    <camera-viewport mode="2d" limits="0 0 900 400" style="width:360px;height:140px;margin:8px">
      <camera-html-layer>
        <div style="width:900px;height:400px;background:${colour};forced-color-adjust:none"></div>
      </camera-html-layer>
      <camera-scrollbars></camera-scrollbars>
    </camera-viewport>`,
).join('');

const SCHEMES = {
  light: { 'prefers-color-scheme': 'light' },
  dark: { 'prefers-color-scheme': 'dark' },
  'forced light': { 'prefers-color-scheme': 'light', 'forced-colors': 'active' },
  'forced dark': { 'prefers-color-scheme': 'dark', 'forced-colors': 'active' },
};

function luminanceOf(colour) {
  const [red, green, blue] = colour
    .map((part) => part / 255)
    .map((part) => (part <= 0.04045 ? part / 12.92 : ((part + 0.055) / 1.055) ** 2.4));
  return 0.2126 * red + 0.7152 * green + 0.0722 * blue;
}

const contrastOf = (first, second) =>
  (Math.max(first, second) + 0.05) / (Math.min(first, second) + 0.05);

/** For each picture, the luminances of a row of pixels across the vertical thumb. */
async function readThumbs(page) {
  await page.waitForFunction(() =>
    [...document.querySelectorAll('camera-scrollbars')].every((bars) =>
      bars.shadowRoot.querySelector('[part=thumb-y]'),
    ),
  );
  const png = await page.screenshot({ encoding: 'base64' });
  const rows = await page.evaluate(async (png) => {
    const image = Object.assign(new Image(), { src: `data:image/png;base64,${png}` });
    await image.decode();
    const context = new OffscreenCanvas(image.width, image.height).getContext('2d');
    context.drawImage(image, 0, 0);
    return [...document.querySelectorAll('camera-scrollbars')].map(({ shadowRoot }) => {
      const box = shadowRoot.querySelector('[part=thumb-y]').getBoundingClientRect();
      return Array.from({ length: box.width }, (_, x) => [
        ...context.getImageData(box.x + x, box.y + box.height / 2, 1, 1).data,
      ]);
    });
  }, png);
  return rows.map((row) => row.map(luminanceOf));
}

describe('the thumb of <camera-scrollbars>', () => {
  let browser, pages;
  before(async () => ([browser, pages] = await Promise.all([launchChrome(), serveSourcePages()])));
  after(() => Promise.all([browser?.close(), pages?.close()]));

  for (const [pointer, screen, width] of [
    ['a mouse', DESKTOP, 14],
    ['a finger', PHONE, 24],
  ]) {
    for (const [scheme, media] of Object.entries(SCHEMES)) {
      it(`stands out from any picture in ${scheme} colours, ${width} px wide for ${pointer}`, async () => {
        const url = pages.urlOf(`<meta name="viewport" content="width=device-width">
          <meta name="color-scheme" content="light dark">${MARKUP}`);
        const { page, errors } = await openPage(browser, url, screen);
        // Puppeteer's own method refuses forced colours.
        const devtools = await page.createCDPSession();
        const features = Object.entries(media).map(([name, value]) => ({ name, value }));
        await devtools.send('Emulation.setEmulatedMedia', { features });
        await page.evaluate(async () => {
          await new Promise(requestAnimationFrame);
          const roots = [...document.querySelectorAll('camera-scrollbars')].map(
            (bars) => bars.shadowRoot,
          );
          for (const root of roots) root.getAnimations().forEach((fade) => fade.finish());
        });

        for (const [index, row] of (await readThumbs(page)).entries()) {
          assert.equal(row.length, width);
          const [beside, core] = [row[0], row[width / 2]];
          assert.equal(core > 0.2, scheme.endsWith('dark'), `The thumb's luminance is ${core}.`);
          // On a picture of the thumb's own shade, its rim has to do it.
          const contrast = Math.max(...row.map((pixel) => contrastOf(pixel, beside)));
          assertAbove(contrast, LEAST_CONTRAST, `The contrast on ${PICTURES[index]}`);
        }
        assert.deepEqual(errors, []);
        await page.close();
      });
    }
  }
});
