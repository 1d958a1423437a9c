import assert from 'node:assert/strict';
import { after, before, it } from 'node:test';
import { assertAbove, eventually } from '../../harness/assertions.js';
import { countColours, untilText } from '../../node/support/page.js';
import { browser, describePages, open, page, site, SOURCES } from '../../node/support/tabs.js';
import * as pasted from '../pasted.js';

const FRAME = { width: 400, height: 480 };

const htmlExamplesOf = (path) => pasted.htmlExamplesIn(pasted.readMarkdown(SOURCES[path]));

const readListings = () =>
  page.$$eval('code.language-html', (all) =>
    all.map((code) => ({
      code: code.textContent,
      url: code.closest('.example')?.querySelector('.alone').href,
      lacks: code.closest('.code').nextElementSibling?.querySelector('code')?.textContent,
    })),
  );

async function assertRuns({ code, url }) {
  await page.goto(url);
  assert.deepEqual(await page.$$eval(':not(:defined)', (all) => all.map((it) => it.localName)), []);
  // A viewport in a closed dialog has no size, and nothing to draw yet.
  if (!(await page.$eval('camera-viewport', (viewport) => viewport.checkVisibility()))) return;
  await page.$eval('camera-viewport', (viewport) => viewport.renderFrame(1 / 60));
  if (/\.draw =|<camera-(grid|three-layer)/.test(code)) {
    assertAbove(await countColours(page), 1, `The number of colours in ${url}`);
  }
}

describePages('each HTML example runs, or says what it lacks', () => {
  for (const path of Object.keys(SOURCES).filter((each) => htmlExamplesOf(each).length > 0)) {
    it(path, async () => {
      await open(path, { screen: FRAME });
      const listings = await readListings();
      assert.deepEqual(
        listings.map(({ code }) => code),
        htmlExamplesOf(path),
      );
      for (const { code, url, lacks } of listings) {
        if (url) {
          await assertRuns({ code, url });
          continue;
        }
        assert.ok(code.includes(`'${lacks}'`), `The example doesn't import ${lacks}.`);
        assert.doesNotMatch(lacks, /^(camera-viewport|three$|three\/addons|\.)/);
      }
    });
  }
});

describePages('a live page shows the same picture as the pasted text', () => {
  before(pasted.start);
  after(pasted.stop);

  /** The tags that a page's scripts have defined, and the pixels of its viewport. */
  async function effectIn(tab) {
    const tags = ['camera-viewport', 'camera-grid', 'camera-buttons', 'camera-three-layer'];
    return {
      defined: await tab.evaluate((all) => all.filter((tag) => customElements.get(tag)), tags),
      picture: await (await tab.$('camera-viewport')).screenshot({ encoding: 'base64' }),
    };
  }

  // Between them, these still examples load the classic scripts, d3, and modules by an import map.
  for (const [name, heading] of [
    ['drawing', 'WebGL'],
    ['markers', 'Pinning HTML to a point'],
    ['charts', 'Axes with d3'],
    ['three', 'A scene in a three.js layer'],
  ]) {
    it(`for "${heading}"`, async (test) => {
      const code = pasted.exampleUnder(`docs/${name}.md`, heading);
      // The pasted page has a margin of 8 pixels on each side.
      const copy = await pasted.paste(test, code, { ...FRAME, width: FRAME.width + 16 });
      await open(`manual/${name}.html`, { screen: FRAME, scheme: 'light' });
      await page.goto((await readListings()).find((listing) => listing.code === code).url);
      await eventually(async () => {
        const [live, expected] = [await effectIn(page), await effectIn(copy.page)];
        assert.deepEqual(live.defined, expected.defined);
        assert.ok(live.picture === expected.picture, 'The pictures differ.');
      });
    });
  }
});

describePages('the Copy button', () => {
  it('copies the code as it is written', async () => {
    await open('manual/3d.html');
    await browser
      .defaultBrowserContext()
      .overridePermissions(site.url(), ['clipboard-read', 'clipboard-sanitized-write']);
    await page.locator('.example .code button').click();
    await untilText(page, '.example .code button', 'Copied');
    const copied = await page.evaluate(() => navigator.clipboard.readText());
    assert.equal(copied.replaceAll('\r\n', '\n'), htmlExamplesOf('manual/3d.html')[0]);
  });
});
