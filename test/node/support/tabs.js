// What the suites of site.spec.js share: one server, and one browser with a tab for each screen.
import assert from 'node:assert/strict';
import { readdirSync } from 'node:fs';
import { afterEach, describe } from 'node:test';
import { launchChrome, openPage, PHONE } from './page.js';
import { serveSite } from './site.js';

export const filesIn = (folder, extension) =>
  readdirSync(folder, { recursive: true })
    .filter((path) => path.endsWith(extension))
    .map((path) => path.replaceAll('\\', '/'));

/** The Markdown of each page, by its path on the site. */
export const SOURCES = {
  'manual/index.html': 'README.md',
  'manual/contributing.html': 'CONTRIBUTING.md',
  'manual/changelog.html': 'CHANGELOG.md',
  ...Object.fromEntries(
    filesIn('docs', '.md').map((path) => [`manual/${path.slice(0, -3)}.html`, `docs/${path}`]),
  ),
};

/** Drawing in software costs by the pixel. */
export const WIDE = { width: 1280, height: 800, deviceScaleFactor: 0.5 };
export const NARROW = { ...PHONE, deviceScaleFactor: 0.5 };
export const SMALLEST = { ...NARROW, width: 320, height: 568 };

const tabs = new Map();
export let browser, site, page, errors;

export async function start() {
  [site, browser] = await Promise.all([
    serveSite(),
    launchChrome(['--disable-back-forward-cache']),
  ]);
}

export const stop = () => Promise.all([browser?.close(), site?.close()]);

/** A suite in which any error that a page logs fails the test. */
export function describePages(name, addTests) {
  describe(name, () => {
    afterEach(() => assert.deepEqual(errors.splice(0), []));
    addTests();
  });
}

export const prefer = (scheme) =>
  page.emulateMediaFeatures([
    { name: 'prefers-color-scheme', value: scheme },
    { name: 'prefers-reduced-motion', value: 'reduce' },
  ]);

export async function open(path, { screen = WIDE, scheme = 'dark', server = site } = {}) {
  if (!tabs.has(screen)) tabs.set(screen, await openPage(browser, 'about:blank', screen));
  ({ page, errors } = tabs.get(screen));
  await page.bringToFront();
  await prefer(scheme);
  // An address that differs only by its anchor would not load the page afresh.
  if (page.url().split('#')[0] === server.url(path).split('#')[0]) await page.goto('about:blank');
  await page.goto(server.url(path));
}

export const follow = (selector) => Promise.all([page.waitForNavigation(), page.click(selector)]);
