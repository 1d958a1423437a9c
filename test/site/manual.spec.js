// Runs every example of the manual against the built package. An HTML example runs as it stands. In
// a js snippet, a line `expression; // → json` is checked.
import assert from 'node:assert/strict';
import { existsSync, readdirSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { after, before, it } from 'node:test';
import { slug } from 'github-slugger';
import { assertAbove, eventually } from '../harness/assertions.js';
import { countColours } from '../node/support/page.js';
import { MANUAL, paste, readMarkdown, save, start, stop } from './pasted.js';

before(start);
after(stop);

const imports = {
  'camera-viewport': '/dist/index.js',
  ...Object.fromEntries(
    ['core', 'levels', 'helpers', 'three'].map((name) => [
      `camera-viewport/${name}`,
      `/dist/${name}.js`,
    ]),
  ),
  ...Object.fromEntries(
    ['modes', 'elements'].flatMap((folder) =>
      readdirSync(`dist/entries/${folder}`)
        .filter((file) => file.endsWith('.js'))
        .map((file) => [
          `camera-viewport/${folder}/${file.slice(0, -3)}`,
          `/dist/entries/${folder}/${file}`,
        ]),
    ),
  ),
  '@lit/reactive-element': '/node_modules/@lit/reactive-element/reactive-element.js',
  three: '/node_modules/three/build/three.module.js',
  'three/addons/': '/node_modules/three/examples/jsm/',
};

const CAVE = {
  orientation: 'orthogonal',
  width: 99,
  height: 99,
  tilewidth: 16,
  tileheight: 16,
  layers: [],
};

/** A snippet is part of a page, and docs/start.md names the variables that it may use. */
function pageAround(snippet, mode = 'orbit') {
  const checked = snippet.replace(/^(.*); \/\/ → (.*)$/gm, 'results.push([$1, $2]);');
  return `<!doctype html><meta charset="utf-8">
    <script type="importmap">${JSON.stringify({ imports })}</script>
    <script src="dist/camera-viewport.min.js"></script>
    <camera-viewport mode="${mode}"><camera-layer></camera-layer></camera-viewport>
    <script>
      const viewport = document.querySelector('camera-viewport');
      const layer = document.querySelector('camera-layer');
      const player = { x: 0, y: 0 };
      var results = [];
      addEventListener('error', () => (window.finished = true), true);
    </script>
    <script type="module">${checked}\nwindow.finished = true</script>`;
}

async function runSnippet(test, code, mode) {
  save('levels/cave.tmj', JSON.stringify(CAVE));
  const { page, errors, viewport } = await paste(test, pageAround(code, mode));
  await eventually(async () => {
    const message = `The snippet has not run to its end. Its errors: ${JSON.stringify(errors)}`;
    assert.ok(await page.evaluate('window.finished'), message);
  });
  await viewport.evaluate((element) => element.renderFrame(1 / 60));
  await viewport.click();
  const results = await page.evaluate('results');
  assert.equal(results.length, code.split('// →').length - 1);
  for (const [actual, expected] of results) assert.deepEqual(actual, expected);
}

async function runExample(test, code) {
  // A page that declares no encoding would show other characters wrongly.
  assert.doesNotMatch(code, /[^\n -~]/);
  const { page, viewport } = await paste(test, code);
  const undefinedTags = await page.$$eval(':not(:defined)', (all) => all.map((it) => it.localName));
  assert.deepEqual(undefinedTags, []);
  await viewport.evaluate((element) => element.renderFrame(1 / 60));
  if (/\.draw =|<camera-(grid|three-layer)/.test(code)) {
    assertAbove(await countColours(page), 1, 'The number of colours');
  }
  // A lightbox's viewport is in a closed dialog.
  if (await viewport.isVisible()) await viewport.click();
}

const EXAMPLE = /(?:<!-- mode: (\w+) -->\s*)?```(html|js)\n(.*?)```/gs;
/** The package tests have these libraries and a bundler, and run their recipes. */
const OTHER_RENDERER = /from '(pixi\.js|@babylonjs|regl|three\/webgpu)/;

for (const path of MANUAL) {
  const text = readMarkdown(path);
  for (const [index, [, mode, language, code]] of [...text.matchAll(EXAMPLE)].entries()) {
    if (OTHER_RENDERER.test(code)) continue;
    const run = language === 'html' ? runExample : runSnippet;
    it(`example ${index + 1} of ${path} runs`, (test) => run(test, code, mode));
  }

  it(`the links of ${path} lead somewhere`, () => {
    const prose = text.replace(/```.*?```/gs, '');
    for (const [, target] of prose.matchAll(/(?:\]\(|<img src=")(?!https?:)([^)"]+)/g)) {
      const [file, anchor] = target.split('#');
      const linked = file ? join(dirname(path), file) : path;
      assert.ok(existsSync(linked), target);
      if (!anchor) continue;
      const headings = readMarkdown(linked).match(/(?<=^#+ ).*/gm);
      assert.ok(headings.map((title) => slug(title)).includes(anchor), target);
    }
  });
}

it('the README shows the single-file example', () => {
  const example = readMarkdown('demo/example.html').replace('../dist/', 'dist/');
  assert.ok(readMarkdown('README.md').includes(example));
});
