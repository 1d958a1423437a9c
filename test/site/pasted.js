// Opens the manual's examples as a reader does: the text alone, saved beside `dist/`.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import sirv from 'sirv';
import { serveOnLoopback } from '../harness/loopback.js';
import { launchChrome, openPage } from '../node/support/page.js';
import { SOURCES } from '../node/support/tabs.js';

export const readMarkdown = (path) => readFileSync(path, 'utf8').replaceAll('\r\n', '\n');

export const MANUAL = Object.values(SOURCES).filter((path) => path !== 'CHANGELOG.md');

export const htmlExamplesIn = (markdown) => markdown.match(/(?<=```html\n).*?(?=```)/gs) ?? [];

/** The text of the first HTML example after a heading. */
export function exampleUnder(path, heading) {
  const lines = readMarkdown(path).split('\n');
  const start = lines.findIndex((line) => /^#+ (.*)/.exec(line)?.[1] === heading);
  assert.ok(start >= 0, `${path} has no heading "${heading}".`);
  return htmlExamplesIn(lines.slice(start).join('\n'))[0];
}

/** Drawing in software costs by the pixel. */
const SCREEN = { width: 640, height: 480 };

const saved = new Map();
let server, browser;

export async function start() {
  const files = sirv('.', { dev: true });
  server = await serveOnLoopback((request, response) => {
    if (request.url === '/favicon.ico') return response.writeHead(204).end();
    if (!saved.has(request.url)) return files(request, response);
    response.writeHead(200, { 'content-type': 'text/html' }).end(saved.get(request.url));
  });
  browser = await launchChrome();
}

export const stop = () => Promise.all([browser?.close(), server?.close()]);

/** Serves a text from the folder that holds `dist/`, and gives its URL. */
export function save(name, text) {
  saved.set(`/${name}`, text);
  return `${server.origin}/${name}`;
}

/**
 * Opens a page that holds `code` and nothing else. When the test ends, the page is closed, and any
 * error that it logged fails the test.
 */
export async function paste(test, code, screen = SCREEN) {
  const { page, errors } = await openPage(browser, save(`page-${saved.size}.html`, code), screen);
  test.after(async () => {
    await page.close();
    assert.deepEqual(errors, []);
  });
  return { page, errors, viewport: await page.$('camera-viewport') };
}

/** Pastes the example under a heading of a page in `docs/`, and draws its first frame. */
export async function openExample(test, name, heading, screen) {
  const opened = await paste(test, exampleUnder(`docs/${name}`, heading), screen);
  await opened.viewport.evaluate((element) => element.renderFrame(0));
  return opened;
}
