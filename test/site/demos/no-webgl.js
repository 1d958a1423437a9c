import assert from 'node:assert/strict';
import { after, before, describe, it } from 'node:test';
import { site } from '../../node/support/demo.js';
import { launchChrome, openPage, PHONE, untilElement } from '../../node/support/page.js';

const PATHS = [
  '',
  'orbit/',
  'fly/',
  'map/',
  'platformer/',
  'cad/',
  'depth/',
  'three/',
  'product/',
  'panorama/',
];

/** Runs in the page. What lies over the messages' text, or cuts it off. */
function findObstacles(messages) {
  const overlays = [...document.querySelectorAll('.toolbar > *, .readout, .pad')];
  return messages.flatMap((message) => {
    const range = new Range();
    range.selectNodeContents(message);
    const text = range.getBoundingClientRect();
    const overlaps = (box) =>
      box.left < text.right &&
      box.right > text.left &&
      box.top < text.bottom &&
      box.bottom > text.top;
    const holds = (box) =>
      box.left <= text.left &&
      box.right >= text.right &&
      box.top <= text.top &&
      box.bottom >= text.bottom;
    const over = overlays.filter((each) => overlaps(each.getBoundingClientRect()));
    const edge = holds(message.parentElement.getBoundingClientRect()) ? [] : ['the edge'];
    return [...over.map((each) => each.outerHTML), ...edge];
  });
}

describe('without WebGL2', () => {
  let browser, page, errors;
  before(async () => {
    browser = await launchChrome([
      '--disable-gpu',
      '--disable-software-rasterizer',
      '--disable-back-forward-cache',
    ]);
    ({ page, errors } = await openPage(browser, 'about:blank', PHONE));
  });
  after(() => browser?.close());

  for (const path of PATHS) {
    it(`${path || 'the front page'} says so, clear of its buttons`, async () => {
      await page.goto(site.url(path));
      await untilElement(page, '[slot=fallback]', 'visible');
      assert.deepEqual(await page.$$eval('[slot=fallback]', findObstacles), []);
      assert.deepEqual(
        errors.splice(0).filter((error) => !/WebGL2 is not available/.test(error)),
        [],
      );
    });
  }
});
