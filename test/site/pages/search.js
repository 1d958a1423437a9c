import assert from 'node:assert/strict';
import { before, it } from 'node:test';
import { findViolations } from '../../node/support/axe.js';
import { textOf, untilElement, untilText } from '../../node/support/page.js';
import { serveSite } from '../../node/support/site.js';
import {
  describePages,
  follow,
  open,
  page,
  site,
  SMALLEST,
  WIDE,
} from '../../node/support/tabs.js';

/** Types over the last query, and gives the links of the first result, from `manual/`. */
async function searchFor(query) {
  await page.$eval('#search input', (input) => input.select());
  await page.keyboard.type(query);
  await untilText(page, '#search [role="status"]', new RegExp(`“${query}”`));
  return page.$$eval('#search li:first-child a', (links) =>
    links.map(({ href }) => href.split('/manual/')[1]),
  );
}

describePages('search puts first', () => {
  before(async () => {
    await open('manual/support.html');
    await page.click('.open-search');
  });

  for (const [query, expected] of [
    ['React', /^frameworks\.html#react$/],
    ['how to use React', /^frameworks\.html#react$/],
    ['how do I limit zoom', /^[23]d\.html#limit-the-zoom/],
    ['hide markers behind things', /^markers\.html#hide-markers/],
    ['marker occlusion', /^markers\.html#hide-markers/],
    ['record video', /^video\.html#recording/],
    ['min-zoom', /^[23]d\.html#limit-the-zoom/],
    ['minZoom', /^[23]d\.html#limit-the-zoom/],
    ['flyTo', /^moves\.html#timed-moves/],
    ['PixiJS', /^renderers\.html#pixi$/],
    ['OrbitControls', /^moving-over\.html/],
    ['minim', /^boards\.html/],
    ['panorma', /^panoramas\.html/],
    ['changelog', /^changelog\.html/],
  ]) {
    it(`${expected.source} for "${query}"`, async () => {
      const links = await searchFor(query);
      assert.ok(
        links.some((link) => expected.test(link)),
        `The first result is ${links}.`,
      );
    });
  }

  for (const query of ['xyzzyq', 'asdf qwer', 'zzzzzz', 'flurble', 'how do I']) {
    it(`nothing for "${query}"`, async () => {
      assert.deepEqual(await searchFor(query), []);
      assert.equal(await textOf(page, '#search [role="status"]'), `No page matches “${query}”.`);
    });
  }
});

describePages('the search dialog', () => {
  for (const [basePath, options] of [
    ['/', { screen: WIDE, scheme: 'light' }],
    ['/a/b/', { screen: SMALLEST, scheme: 'dark' }],
  ]) {
    it(`finds a page of the site at ${basePath}, and passes axe`, async (test) => {
      const server = await serveSite(basePath);
      // A live example that is still loading would report the server's end as an error.
      test.after(() => page.goto('about:blank').then(server.close));
      await open('manual/reference/3d.html', { ...options, server });
      await page.click('.open-search');
      await searchFor('LDtk');
      assert.equal(await textOf(page, '#search mark').then((text) => text.slice(0, 4)), 'LDtk');
      assert.deepEqual(await findViolations(page), []);
      await follow('#search a');
      assert.equal(page.url(), server.url('manual/levels.html'));
    });
  }

  it('works by keyboard alone, and closes after a link within the page', async () => {
    await open('manual/frameworks.html');
    await page.keyboard.press('/');
    await searchFor('Svelte');
    await page.keyboard.press('Escape');
    await untilElement(page, '#search', 'hidden');
    for (const key of ['/', 'ArrowDown', 'ArrowDown', 'Enter']) await page.keyboard.press(key);
    await untilElement(page, '#search', 'hidden');
    assert.equal(page.url(), site.url('manual/frameworks.html#svelte'));
  });
});
