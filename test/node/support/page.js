import assert from 'node:assert/strict';
import { setTimeout as delay } from 'node:timers/promises';
import { eventually } from '../../harness/assertions.js';

export { launchChrome } from '../../harness/chrome.js';

export const DESKTOP = { width: 1000, height: 640 };
export const PHONE = { width: 390, height: 780, isMobile: true, hasTouch: true };

/** Only a bound on a failure: software rendering on a busy machine is slow. */
const PATIENCE = 120_000;

/** Opens a page. `errors` goes on collecting its console errors, exceptions and GL errors. */
export async function openPage(browser, url, screen = DESKTOP) {
  const page = await browser.newPage();
  const errors = [];
  page.setDefaultTimeout(PATIENCE);
  page.on('pageerror', (error) => errors.push(error.message));
  page.on('console', (message) => {
    const text = message.text();
    if (message.type() === 'error' || /INVALID_(ENUM|VALUE|OPERATION|FRAMEBUFFER)/.test(text)) {
      errors.push(text);
    }
  });
  await page.setViewport(screen);
  await page.goto(url);
  return { page, errors };
}

/**
 * `'reduce'` makes flights and blends into cuts, and turns inertia and auto-rotation off. This waits
 * for the browser to report the change, which takes a frame or two, so that no click comes sooner.
 */
export async function changeMotionPreference(page, value) {
  const watch = await page.evaluateHandle((wanted) => {
    const query = matchMedia(`(prefers-reduced-motion: ${wanted})`);
    return { query, change: query.matches || new Promise((done) => (query.onchange = done)) };
  }, value);
  await page.emulateMediaFeatures([{ name: 'prefers-reduced-motion', value }]);
  await watch.evaluate(async ({ change }) => void (await change));
}

export const textOf = (page, selector) => page.$eval(selector, (element) => element.textContent);

/** Waits until an element's text is `expected`, which may be a pattern. */
export function untilText(page, selector, expected) {
  const compare = expected instanceof RegExp ? assert.match : assert.equal;
  return eventually(async () => compare(await textOf(page, selector), expected));
}

/** Waits until the first match of a selector is `'visible'`, `'hidden'` or `'absent'`. */
export function untilElement(page, selector, expected) {
  return eventually(async () => {
    const actual = await page.evaluate((wanted) => {
      const element = document.querySelector(wanted);
      if (!element) return 'absent';
      return element.checkVisibility({ visibilityProperty: true }) ? 'visible' : 'hidden';
    }, selector);
    assert.equal(actual, expected, `${selector} is ${actual}, not ${expected}.`);
  });
}

/** How many different colours a viewport draws, sampled on a coarse grid. Blank is 1. */
export function countColours(page, selector = 'camera-viewport') {
  return page.$eval(selector, async (viewport) => {
    const context = new OffscreenCanvas(64, 64).getContext('2d');
    context.drawImage(await createImageBitmap(await viewport.toBlob()), 0, 0, 64, 64);
    return new Set(new Uint32Array(context.getImageData(0, 0, 64, 64).data.buffer)).size;
  });
}

/** By how many pixels the page is wider than the screen that it was opened on. */
export async function horizontalOverflow(page) {
  const width = await page.evaluate(() => document.documentElement.scrollWidth);
  return Math.max(0, width - page.viewport().width);
}

/** Drags with the real mouse between two `[x, y]` of the page. */
export async function drag(page, from, to, button = 'left') {
  await page.mouse.move(...from);
  await page.mouse.down({ button });
  await page.mouse.move(...to, { steps: 3 });
  await page.mouse.up({ button });
}

/** Drags one real finger between two `[x, y]` of the page. */
export async function swipe(page, from, to) {
  const finger = await page.touchscreen.touchStart(...from);
  await finger.move((from[0] + to[0]) / 2, (from[1] + to[1]) / 2);
  await finger.move(...to);
  // A finger lifted in motion starts a fling, and the browser spends the next tap on stopping that.
  await delay(100);
  await finger.end();
}

/** Drags two real fingers at once. Each way is a `[from, to]` of the page. */
export async function swipeTwo(page, ...ways) {
  const fingers = [];
  for (const [from] of ways) fingers.push(await page.touchscreen.touchStart(...from));
  for (const share of [0.5, 1]) {
    for (const [index, [from, to]] of ways.entries()) {
      await fingers[index].move(...from.map((start, axis) => start + (to[axis] - start) * share));
    }
  }
  await delay(100);
  for (const finger of fingers) await finger.end();
}

/** The middle of the first match of a selector, as `[x, y]` of the page. */
export async function middleOf(page, selector) {
  const { x, y, width, height } = await (await page.$(selector)).boundingBox();
  return [x + width / 2, y + height / 2];
}
