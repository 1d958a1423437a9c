// What the suites of the demos share: one server, and one browser with a tab for each kind of screen.
import assert from 'node:assert/strict';
import { afterEach, before, describe, it } from 'node:test';
import { assertAbove } from '../../harness/assertions.js';
import { findViolations } from './axe.js';
import {
  changeMotionPreference,
  countColours,
  drag,
  horizontalOverflow,
  launchChrome,
  openPage,
  PHONE,
  swipe,
  untilText,
} from './page.js';
import { serveSite } from './site.js';
import { placeIn, placeOf, poseOf, untilPose } from './viewport.js';

/** Drawing in software costs by the pixel. The desktop still has its panel beside the picture. */
const SCREENS = {
  desktop: { width: 860, height: 520, deviceScaleFactor: 0.5 },
  phone: { ...PHONE, deviceScaleFactor: 0.5 },
};

const tabs = {};
export let browser, site, page, errors, viewport;

export async function start() {
  // A page that is kept for Back needs a process of its own, which starts with nothing compiled.
  [site, browser] = await Promise.all([
    serveSite(),
    launchChrome(['--disable-back-forward-cache']),
  ]);
  for (const [name, screen] of Object.entries(SCREENS)) {
    tabs[name] = await openPage(browser, 'about:blank', screen);
  }
}

export const stop = () => Promise.all([browser?.close(), site?.close()]);

export const preferMotion = (value) => changeMotionPreference(page, value);

/** Finds the viewport of a page that has just loaded, and spares the tests its easing. */
export async function findViewport() {
  viewport = await page.$('camera-viewport');
  await page.$$eval('camera-viewport, camera-rig', (holders) => {
    for (const holder of holders) holder.smoothing = 0;
  });
}

async function open(path, screen) {
  ({ page, errors } = tabs[screen]);
  await page.bringToFront();
  await page.emulateMediaFeatures([{ name: 'prefers-reduced-motion', value: 'reduce' }]);
  await page.goto(site.url(path));
  await findViewport();
}

export const clickAt = async (point) => page.mouse.click(...(await placeOf(viewport, point)));
export const dragAcross = async (from, to, button) =>
  drag(page, await placeIn(viewport, ...from), await placeIn(viewport, ...to), button);
export const swipeAcross = async (from, to) =>
  swipe(page, await placeIn(viewport, ...from), await placeIn(viewport, ...to));

/** Clicks a switch or a choice in the panel, and waits for the markup to show it. */
export async function setControl(attribute, value) {
  await page.click(`[data-attribute="${attribute}"] input${value ? `[value="${value}"]` : ''}`);
  await untilText(page, '.markup', new RegExp(value ? `${attribute}="${value}"` : attribute));
}

/**
 * The checks that every page gets, around its own. `partOfPose` is what one finger changes, if
 * anything. A page that `isOnlyHTML` has no canvas to count colours on.
 */
export function describeDemo(path, { partOfPose, isOnlyHTML, onDesktop, onPhone }) {
  describe(path || 'the front page', () => {
    afterEach(() => assert.deepEqual(errors.splice(0), []));

    describe('on a desktop', () => {
      before(() => open(path, 'desktop'));
      if (!isOnlyHTML) it('draws', async () => assert.ok((await countColours(page)) > 100));
      it('passes axe', async () => assert.deepEqual(await findViolations(page), []));
      onDesktop();
    });

    describe('on a phone', () => {
      before(() => open(path, 'phone'));
      it('fits the width', async () => assert.equal(await horizontalOverflow(page), 0));
      it('passes axe', async () => assert.deepEqual(await findViolations(page), []));
      if (partOfPose) {
        it('follows a finger', async () => {
          const before = (await poseOf(viewport))[partOfPose];
          await swipeAcross([0.3, 0.85], [0.7, 0.85]);
          await untilPose(viewport, (pose) => {
            const change = [pose[partOfPose]].flat()[0] - [before].flat()[0];
            assertAbove(Math.abs(change), 20, `The change of ${partOfPose}`);
          });
        });
      }
      onPhone?.();
    });
  });
}
