import assert from 'node:assert/strict';
import { mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { assertAbove, assertNear } from '../../harness/assertions.js';
import { countColours, untilText } from './page.js';

const goalOf = (page) => page.$eval('camera-viewport', ({ camera }) => camera.goal);

/** Presses Copy, and gives what is on the clipboard. */
async function copyMarkup(page) {
  const { origin } = new URL(page.url());
  await page
    .browserContext()
    .overridePermissions(origin, ['clipboard-read', 'clipboard-sanitized-write']);
  await page.click('.copy');
  await untilText(page, '.copy', 'Copied');
  return page.evaluate(() => navigator.clipboard.readText());
}

/** Leaves the demo for a file that holds the markup, at the size of the demo's picture. */
async function pasteMarkup(page, markup) {
  const { width, height } = await (await page.$('camera-viewport')).boundingBox();
  const style = `<style>camera-viewport { width: ${width}px; height: ${height}px }</style>`;
  const folder = await mkdtemp(join(tmpdir(), 'markup-'));
  try {
    const path = join(folder, 'index.html');
    await writeFile(path, style + markup);
    await page.goto(pathToFileURL(path).href);
  } finally {
    await rm(folder, { recursive: true });
  }
}

/** Asserts that the copied markup draws, from where the demo's camera is. It leaves the demo. */
export async function assertMarkupStandsAlone(page) {
  const markup = await copyMarkup(page);
  assert.doesNotMatch(markup, /…/);
  const expected = await goalOf(page);
  await pasteMarkup(page, markup);
  assertAbove(await countColours(page), 1, 'The number of colours');

  const actual = await goalOf(page);
  const size = expected.radius ?? 500 / expected.zoom;
  expected.position.forEach((part, axis) => {
    assertNear(actual.position[axis], part, size / 200, `Part ${axis} of the position`);
  });
  assertNear(actual.zoom, expected.zoom, expected.zoom / 500, 'The zoom');
  for (const angle of ['yaw', 'pitch', 'roll', 'rotation'].filter((name) => name in expected)) {
    const turns = (actual[angle] - expected[angle]) / 360;
    assertNear(360 * (turns - Math.round(turns)), 0, 0.1, `The error in ${angle}`);
  }
}
