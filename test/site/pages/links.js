import assert from 'node:assert/strict';
import { it } from 'node:test';
import { assertAbove } from '../../harness/assertions.js';
import { textOf } from '../../node/support/page.js';
import { describePages, filesIn, follow, open, page, site } from '../../node/support/tabs.js';
import { findDeadLinks } from '../dead-links.js';
import { htmlExamplesIn, readMarkdown } from '../pasted.js';

describePages('links', () => {
  it('all lead to a file and an anchor below the base path', async () => {
    await open('manual/LICENSE.txt');
    const pages = filesIn('site', '.html').map(site.url);
    assert.deepEqual(await findDeadLinks(page, pages, site.url()), []);
  });

  it('lead from the front page and a demo to the manual', async () => {
    for (const [path, selector] of [
      ['', '.pitch'],
      ['map/', '.site-header'],
    ]) {
      await open(path);
      await follow(`${selector} ::-p-text(anual)`);
      assert.equal(page.url(), site.url('manual/'));
    }
  });

  it('lead from the front page to the source of the example, and back', async () => {
    await open('');
    await follow('::-p-text(the source of the example)');
    assert.equal(await textOf(page, ':target code'), htmlExamplesIn(readMarkdown('README.md'))[0]);
    assert.match(await textOf(page, ':target code'), /layer\.draw =/);
    assert.ok(await (await page.$(':target')).isIntersectingViewport());
    await follow('.brand');
    assert.equal(page.url(), site.url());
  });

  it("lead from the reference's contents to each of its headings", async () => {
    await open('manual/reference.html');
    const listed = await page.$$eval('h1 ~ ul:first-of-type a', (links) =>
      links.map(({ hash }) => hash),
    );
    const headings = await page.$$eval('article :is(h2, h3)', (all) =>
      all.map(({ id }) => `#${id}`),
    );
    assertAbove(headings.length, 20, 'The number of headings');
    assert.deepEqual(listed, headings);
  });
});
