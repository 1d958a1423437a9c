import assert from 'node:assert/strict';
import { it } from 'node:test';
import { untilElement } from '../../node/support/page.js';
import {
  describePages,
  follow,
  NARROW,
  open,
  page,
  site,
  SOURCES,
} from '../../node/support/tabs.js';

/** The addresses of each group's pages, by the group's name. */
const readGroups = () =>
  page.$$eval('#contents .group', (names) =>
    Object.fromEntries(
      names.map(({ textContent, nextElementSibling: list }) => [
        textContent,
        [...list.querySelectorAll(':scope > li > a')].map(({ href }) => href),
      ]),
    ),
  );

describePages('the contents', () => {
  it('list every page once, in the groups of the README', async () => {
    await open('manual/reference/3d.html');
    const groups = await readGroups();
    assert.deepEqual(Object.keys(groups), [
      'Start',
      'Jobs',
      'Concepts',
      'Reference',
      'The project',
    ]);
    const listed = Object.values(groups).flat();
    for (const path of Object.keys(SOURCES)) {
      const url = site.url(path.replace('index.html', ''));
      assert.equal(listed.filter((each) => each === url).length, 1, path);
    }
    for (const [group, path] of [
      ['Start', 'start.html'],
      ['Jobs', 'games.html'],
      ['Concepts', '3d.html'],
      ['Reference', 'reference/3d.html'],
      ['The project', 'changelog.html'],
    ]) {
      assert.ok(groups[group].includes(site.url(`manual/${path}`)), `${path} is not in ${group}.`);
    }
  });

  it('show the current page, even far down the list, and lead out of its folder', async () => {
    await open('manual/reference/3d.html');
    assert.ok(await (await page.$('#contents [aria-current]')).isIntersectingViewport());
    await follow('#contents ::-p-text(Getting started)');
    assert.equal(page.url(), site.url('manual/start.html'));
  });

  it('open on a phone, and close after a link to a heading', async () => {
    await open('manual/support.html', { screen: NARROW });
    await untilElement(page, '#contents', 'hidden');
    await page.tap('.open-contents');
    await untilElement(page, '#contents', 'visible');
    await page.locator('#contents a[href^="#"]').click();
    await untilElement(page, '#contents', 'hidden');
  });
});
