// Each demo imports only the modes and tags that it uses. A viewport reports a missing one a second
// after the page has loaded, by which time the demo's own suite may have left the page.
import assert from 'node:assert/strict';
import { mkdtemp, readdir, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { after, before, describe, it } from 'node:test';
import { pathToFileURL } from 'node:url';
import { browser, site } from '../../node/support/demo.js';
import { openPage, textOf } from '../../node/support/page.js';

const FOLDERS = (await readdir(new URL('../../../demo', import.meta.url), { recursive: true }))
  .filter((path) => path.endsWith('index.html'))
  .map(dirname);

const SMALL = { width: 400, height: 400, deviceScaleFactor: 0.25 };
const PAST_THE_REPORT_MS = 1200;

describe('imports', () => {
  let page, errors, scratch;

  before(async () => {
    ({ page, errors } = await openPage(browser, 'about:blank', SMALL));
    await page.emulateMediaFeatures([{ name: 'prefers-reduced-motion', value: 'reduce' }]);
    scratch = await mkdtemp(join(tmpdir(), 'imports-'));
  });
  after(() => Promise.all([page?.close(), scratch && rm(scratch, { recursive: true })]));

  async function errorsAt(url) {
    await page.goto(url);
    // A timer of the page's own fires after the viewport's, however busy the machine is.
    await page.evaluate((ms) => new Promise((done) => setTimeout(done, ms)), PAST_THE_REPORT_MS);
    return errors.splice(0);
  }

  async function errorsOfMarkup(markup) {
    const path = join(scratch, 'index.html');
    await writeFile(path, markup);
    return errorsAt(pathToFileURL(path).href);
  }

  it('are seen to be missing', async () => {
    const script = `<script src="${site.url('dist/camera-viewport-2d.min.js')}"></script>`;
    const markup = '<camera-viewport mode="fly"><camera-layer></camera-layer></camera-viewport>';
    const reported = (await errorsOfMarkup(markup + script)).join('\n');
    assert.match(reported, /camera-viewport\/modes\/fly/);
    assert.match(reported, /camera-viewport\/elements\/camera-layer/);
  });

  for (const folder of FOLDERS) {
    const name = folder === '.' ? 'the front page' : folder;
    it(`are complete in ${name}, and in the markup that it offers to copy`, async () => {
      assert.deepEqual(await errorsAt(site.url(`${folder}/`)), []);
      assert.deepEqual(await errorsOfMarkup(await textOf(page, '.markup')), []);
    });
  }
});
