// Checks the built site as a whole, and its manual. demos.spec.js drives the demos.
import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { after, afterEach, before, describe, it } from 'node:test';
import { assertAbove, eventually } from '../harness/assertions.js';
import { findViolations } from '../node/support/axe.js';
import {
  countColours,
  horizontalOverflow,
  launchChrome,
  openPage,
  PHONE,
  untilElement,
  untilText,
} from '../node/support/page.js';
import { serveSite } from '../node/support/site.js';
import { findDeadLinks } from './dead-links.js';

const filesIn = (folder, extension) =>
  readdirSync(folder, { recursive: true })
    .filter((path) => path.endsWith(extension))
    .map((path) => path.replaceAll('\\', '/'));

/** The Markdown of each page, by its path on the site. */
const SOURCES = {
  'manual/index.html': 'README.md',
  'manual/contributing.html': 'CONTRIBUTING.md',
  ...Object.fromEntries(
    filesIn('docs', '.md').map((path) => [`manual/${path.slice(0, -3)}.html`, `docs/${path}`]),
  ),
};

const htmlExamplesOf = (path) =>
  readFileSync(SOURCES[path], 'utf8')
    .replaceAll('\r\n', '\n')
    .match(/(?<=```html\n).*?(?=```)/gs) ?? [];

/** Drawing in software costs by the pixel. */
const WIDE = { width: 1280, height: 800, deviceScaleFactor: 0.5 };
const NARROW = { ...PHONE, deviceScaleFactor: 0.5 };
/** About the size of an example beside its code. */
const FRAME = { width: 366, height: 280 };

const tabs = new Map();
let browser, site, page, errors;

before(async () => {
  [site, browser] = await Promise.all([
    serveSite(),
    launchChrome(['--disable-back-forward-cache']),
  ]);
  for (const screen of [WIDE, NARROW, FRAME]) {
    tabs.set(screen, await openPage(browser, 'about:blank', screen));
  }
});

after(() => Promise.all([browser?.close(), site?.close()]));

afterEach(() => assert.deepEqual(errors.splice(0), []));

const prefer = (scheme) =>
  page.emulateMediaFeatures([
    { name: 'prefers-color-scheme', value: scheme },
    { name: 'prefers-reduced-motion', value: 'reduce' },
  ]);

async function open(path, { screen = WIDE, scheme = 'dark', server = site } = {}) {
  ({ page, errors } = tabs.get(screen));
  await page.bringToFront();
  await prefer(scheme);
  await page.goto(server.url(path));
}

const follow = (selector) => Promise.all([page.waitForNavigation(), page.click(selector)]);

describe('links', () => {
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

  it('lead from the contents to every page, on a phone too', async () => {
    await open('manual/', { screen: NARROW });
    await untilElement(page, '#contents', 'hidden');
    await page.tap('.open-contents');
    await untilElement(page, '#contents', 'visible');
    const listed = await page.$$eval('#contents a', (links) => links.map(({ href }) => href));
    for (const path of Object.keys(SOURCES)) {
      assert.ok(listed.includes(site.url(path.replace('index.html', ''))), path);
    }
    await page.tap('#contents a[href^="#"]');
    await untilElement(page, '#contents', 'hidden');
  });

  it("lead from the reference's contents to each of its headings", async () => {
    await open('manual/reference.html');
    const listed = await page.$$eval('h1 + ul a', (links) => links.map(({ hash }) => hash));
    const headings = await page.$$eval('article :is(h2, h3)', (all) =>
      all.map(({ id }) => `#${id}`),
    );
    assertAbove(headings.length, 20, 'The number of headings');
    assert.deepEqual(listed, headings);
  });
});

describe('each HTML example runs, or says what it lacks', () => {
  for (const path of Object.keys(SOURCES).filter((each) => htmlExamplesOf(each).length > 0)) {
    it(path, async () => {
      await open(path, { screen: FRAME });
      const listings = await page.$$eval('code.language-html', (all) =>
        all.map((code) => ({
          code: code.textContent,
          url: code.closest('.example')?.querySelector('figcaption a').href,
          lacks: code.closest('.code').nextElementSibling.querySelector('code')?.textContent,
        })),
      );
      assert.deepEqual(
        listings.map(({ code }) => code),
        htmlExamplesOf(path),
      );
      for (const { code, url, lacks } of listings) {
        if (!url) {
          assert.ok(code.includes(`'${lacks}'`), `The example doesn't import ${lacks}.`);
          assert.doesNotMatch(lacks, /^(camera-viewport|three$|three\/addons)/);
          continue;
        }
        await page.goto(url);
        await page.$eval('camera-viewport', (viewport) => viewport.renderFrame(1 / 60));
        if (/\.draw =|<camera-(grid|three-layer)/.test(code)) {
          assertAbove(await countColours(page), 1, `The number of colours in ${url}`);
        }
      }
    });
  }
});

describe('a live example', () => {
  const showExample = () => page.$eval('.live', (live) => live.scrollIntoView({ block: 'center' }));

  async function viewportInFrame() {
    const frame = await (await page.waitForSelector('.live iframe')).contentFrame();
    return frame.waitForSelector('camera-viewport:defined');
  }

  it('is beside its code, and runs only while it is near the screen', async () => {
    await open('manual/3d.html');
    await showExample();
    await viewportInFrame();
    const [code, live] = await page.$$eval('.example > *', (parts) =>
      parts.map((part) => part.getBoundingClientRect().toJSON()),
    );
    assert.equal(live.top, code.top);
    assertAbove(live.left, code.right, "The example's left");

    await page.$eval('.neighbours', (end) => end.scrollIntoView());
    await eventually(async () => assert.equal(await (await page.$('.live')).$('iframe'), null));
  });

  it('leaves the wheel to the page until it is clicked', async () => {
    await open('manual/3d.html');
    await showExample();
    const viewport = await viewportInFrame();
    const radius = () => viewport.evaluate((element) => element.radius);
    const [startRadius, startScroll] = [await radius(), await page.evaluate('scrollY')];
    await viewport.hover();
    await page.mouse.wheel({ deltaY: 40 });
    await eventually(async () =>
      assertAbove(await page.evaluate('scrollY'), startScroll, 'The scroll'),
    );
    assert.equal(await radius(), startRadius);

    await viewport.click();
    await eventually(async () => {
      await page.mouse.wheel({ deltaY: 40 });
      assertAbove(await radius(), startRadius, 'The radius');
    });
  });
});

describe('the Copy button', () => {
  it('copies the code as it is written', async () => {
    await open('manual/3d.html');
    await browser
      .defaultBrowserContext()
      .overridePermissions(site.url(), ['clipboard-read', 'clipboard-sanitized-write']);
    await page.click('.example button');
    await untilText(page, '.example button', 'Copied');
    const copied = await page.evaluate(() => navigator.clipboard.readText());
    assert.equal(copied.replaceAll('\r\n', '\n'), htmlExamplesOf('manual/3d.html')[0]);
  });
});

describe('search', () => {
  for (const [basePath, options] of [
    ['/', { screen: WIDE, scheme: 'light' }],
    ['/a/b/', { screen: NARROW, scheme: 'dark' }],
  ]) {
    it(`finds a page of the site at ${basePath}, and passes axe`, async (test) => {
      const server = await serveSite(basePath);
      test.after(server.close);
      await open('manual/support.html', { ...options, server });
      await page.click('pagefind-modal-trigger button');
      await page.type('pagefind-modal input', 'LDtk');
      const result = 'pagefind-modal a[href$="levels.html"]';
      await untilElement(page, result, 'visible');
      assert.deepEqual(await findViolations(page), []);
      await follow(result);
      assert.equal(page.url(), server.url('manual/levels.html'));
    });
  }
});

describe('each page fits and passes axe, wide in light and narrow in dark', () => {
  async function assertSound() {
    assert.equal(await horizontalOverflow(page), 0);
    assert.deepEqual(await findViolations(page), []);
  }

  for (const path of ['index.html', ...Object.keys(SOURCES)]) {
    it(path, async (test) => {
      await open(path, { scheme: 'light' });
      await assertSound();
      // A resize is quicker than a second load in the phone's tab.
      test.after(() => page.setViewport(WIDE));
      await page.setViewport({ ...WIDE, width: PHONE.width });
      await prefer('dark');
      await assertSound();
    });
  }
});
