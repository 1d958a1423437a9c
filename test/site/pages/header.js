import assert from 'node:assert/strict';
import { existsSync, readdirSync } from 'node:fs';
import { it } from 'node:test';
import { findViolations } from '../../node/support/axe.js';
import { horizontalOverflow, untilElement } from '../../node/support/page.js';
import { describePages, open, page, site, SMALLEST, WIDE } from '../../node/support/tabs.js';

const DEMOS = readdirSync('demo').filter((folder) => existsSync(`demo/${folder}/index.html`));
const MENU_BUTTON = '[popovertarget="demo-menu"]';

/** The text of each match that is whole on the screen, with nothing over either of its ends. */
const reachable = (selector) =>
  page.$$eval(selector, (all) =>
    all
      .filter((each) => {
        const { left, right, top, height } = each.getBoundingClientRect();
        const isAt = (x) => each.contains(document.elementFromPoint(x, top + height / 2));
        return isAt(left + 1) && isAt(right - 1) && each.scrollWidth <= each.clientWidth;
      })
      .map(({ textContent }) => textContent.trim().split(' ')[0]),
  );

async function assertAllInReach(tools) {
  const controls = await reachable('.site-header :is(a, button)');
  assert.deepEqual(controls, ['<camera-viewport>', 'Manual', 'Demos', ...tools]);
  await page.click(MENU_BUTTON);
  assert.equal((await reachable('#demo-menu a')).length, DEMOS.length);
  assert.equal(await horizontalOverflow(page), 0);
  await page.keyboard.press('Escape');
  await untilElement(page, '#demo-menu', 'hidden');
}

describePages('the header', () => {
  // The product page has a fixed header, and a game listens to the keys of its whole page.
  for (const path of ['', 'product/', 'platformer/', 'manual/reference/3d.html']) {
    const name = path || 'the front page';
    const toolsAt = (width) =>
      path.startsWith('manual') ? [...(width <= 800 ? ['Contents'] : []), 'Search'] : [];

    it(`of ${name} has everything in reach at every width`, async (test) => {
      await open(path);
      test.after(() => page.setViewport(WIDE));
      for (const width of [320, 390, 541, 801, 1000, 1200]) {
        await page.setViewport({ ...WIDE, width, height: 400 });
        await assertAllInReach(toolsAt(width));
      }
    });

    it(`of ${name} leads to every demo by touch, and passes axe`, async () => {
      await open(path, { screen: SMALLEST });
      await page.tap(MENU_BUTTON);
      await untilElement(page, '#demo-menu', 'visible');
      const links = await page.$$eval('#demo-menu a', (all) => all.map(({ href }) => href));
      assert.deepEqual(links.sort(), DEMOS.map((folder) => site.url(`${folder}/`)).sort());
      assert.deepEqual(await findViolations(page), []);
      await Promise.all([page.waitForNavigation(), page.tap('#demo-menu ::-p-text(Chart)')]);
      assert.equal(page.url(), site.url('chart/'));
    });

    it(`of ${name} leads to a demo by keyboard`, async () => {
      await open(path);
      await page.focus('.brand');
      for (const key of ['Tab', 'Tab', 'Space', 'Tab', 'Tab', 'Tab'])
        await page.keyboard.press(key);
      await Promise.all([page.waitForNavigation(), page.keyboard.press('Enter')]);
      assert.equal(page.url(), site.url('map/'));
    });
  }
});
