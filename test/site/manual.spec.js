// Runs every html and js example of the manual against the built package. In a js example, a line
// `expression; // → json` is checked.
import assert from 'node:assert/strict';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { after, before, test } from 'node:test';
import { eventually } from '../harness/assertions.js';
import { serveOnLoopback } from '../harness/loopback.js';
import { countColours, launchChrome, openPage } from '../node/support/page.js';

const PAGES = ['README.md', 'CONTRIBUTING.md', ...readdirSync('docs').map((name) => `docs/${name}`)]
  .filter((path) => path.endsWith('.md'))
  .map((path) => ({ path, text: readFileSync(path, 'utf8').replaceAll('\r\n', '\n') }));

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
  'gl-matrix': '/node_modules/gl-matrix/esm/index.js',
  three: '/node_modules/three/build/three.module.js',
  'three/addons/': '/node_modules/three/examples/jsm/',
  ...Object.fromEntries(
    readdirSync('node_modules')
      .filter((name) => /^(d3-|internmap$)/.test(name))
      .map((name) => [name, import.meta.resolve(name).replace(/^.*(?=\/node_modules\/)/, '')]),
  ),
  'twgl.js': '/node_modules/twgl.js/dist/7.x/twgl-full.module.js',
};

const HEAD = `<!doctype html><meta charset="utf-8"><link rel="icon" href="data:,">
<script type="importmap">${JSON.stringify({ imports })}</script>
<script src="/dist/helpers.min.js"></script>`;
const SCRIPT = '<script src="/dist/camera-viewport.min.js"></script>';

const CAVE = {
  orientation: 'orthogonal',
  width: 99,
  height: 99,
  tilewidth: 16,
  tileheight: 16,
  layers: [],
};

function pageFor(language, code, mode = 'orbit') {
  const finish = 'window.finished = true';
  if (language === 'html') {
    const loadsItself = /import 'camera-viewport('|\/modes\/)|camera-viewport(-2d)?\.min\.js/.test(
      code,
    );
    return `${HEAD}${loadsItself ? '' : SCRIPT}${code}<script type="module">${finish}</script>`;
  }
  const checked = code.replace(/^(.*); \/\/ → (.*)$/gm, 'results.push([$1, $2]);');
  return `${HEAD}${SCRIPT}
    <camera-viewport mode="${mode}"><camera-layer></camera-layer></camera-viewport>
    <script>
      const viewport = document.querySelector('camera-viewport');
      const layer = document.querySelector('camera-layer');
      const button = document.createElement('button');
      const player = { x: 0, y: 0 };
      var results = [];
      addEventListener('error', () => (${finish}), true);
    </script>
    <script type="module">${checked}\n${finish}</script>`;
}

const served = new Map([['/examples/levels/cave.tmj', JSON.stringify(CAVE)]]);

function answer(request, response) {
  // An example may look for dist/ beside itself.
  const pathname = new URL(request.url, 'http://localhost').pathname.replace(
    '/examples/dist/',
    '/dist/',
  );
  const isFile = /^\/(dist|node_modules)\//.test(pathname) && existsSync(`.${pathname}`);
  const body = isFile ? readFileSync(`.${pathname}`) : served.get(pathname);
  response.writeHead(body ? 200 : 404, {
    'content-type': isFile ? 'text/javascript' : 'text/html',
  });
  response.end(body);
}

let server;
let browser;

before(async () => {
  server = await serveOnLoopback(answer);
  browser = await launchChrome();
});

after(async () => {
  await browser?.close();
  await server?.close();
});

const EXAMPLE = /(?:<!-- mode: (\w+) -->\s*)?```(html|js)\n(.*?)```/gs;
/** The package tests have these libraries, and run their recipes. */
const OTHER_RENDERER = /from '(pixi\.js|@babylonjs|regl|three\/webgpu)/;

for (const { path, text } of PAGES) {
  for (const [index, [, mode, language, code]] of [...text.matchAll(EXAMPLE)].entries()) {
    if (OTHER_RENDERER.test(code)) continue;
    test(`example ${index + 1} of ${path} runs`, async () => {
      const url = `/examples/${served.size}.html`;
      served.set(url, pageFor(language, code, mode));
      const { page, errors } = await openPage(browser, `${server.origin}${url}`);
      await eventually(async () => {
        const message = `The example has not run to its end. Its errors: ${JSON.stringify(errors)}`;
        assert.ok(await page.evaluate('window.finished'), message);
      });
      await page.$eval('camera-viewport', (viewport) => viewport.renderFrame(1 / 60));
      await page.mouse.click(500, 280);
      const draws = language === 'html' && /\.draw =|<camera-(grid|three-layer)/.test(code);
      const colours = draws && (await countColours(page));
      const results = await page.evaluate('window.results ?? []');
      await page.close();

      assert.deepEqual(errors, []);
      assert.equal(results.length, code.split('// →').length - 1);
      for (const [actual, expected] of results) assert.deepEqual(actual, expected);
      if (draws) assert.ok(colours > 1, 'It drew nothing.');
    });
  }

  test(`the links of ${path} lead somewhere`, () => {
    for (const [, target] of text.matchAll(/(?:\]\(|<img src=")(?!https?:)([^)"]+)/g)) {
      const [file, anchor] = target.split('#');
      const linked = file ? join(dirname(path), file) : path;
      assert.ok(existsSync(linked), target);
      if (!anchor) continue;
      const headings = readFileSync(linked, 'utf8').match(/(?<=^#+ ).*/gm);
      const slug = (title) =>
        title
          .toLowerCase()
          .replace(/[^\w -]/g, '')
          .replaceAll(' ', '-');
      assert.ok(headings.map(slug).includes(anchor), target);
    }
  });
}

test("the chart recipe's d3 ticks lie where the camera shows their values", async () => {
  const [[, , , code]] = readFileSync('docs/charts.md', 'utf8')
    .replaceAll('\r\n', '\n')
    .matchAll(EXAMPLE);
  served.set('/examples/chart.html', pageFor('html', code));
  const { page, errors } = await openPage(browser, `${server.origin}/examples/chart.html`);
  await page.addStyleTag({ content: 'camera-viewport { width: 800px; height: 500px }' });
  await page.waitForSelector('#dates .tick');
  const { box, ticks } = await page.$eval('camera-viewport', (viewport) => {
    viewport.fit([Date.UTC(2024, 2, 1), 0, 7 * 86_400_000, 500]);
    viewport.renderFrame();
    const ticksOf = (id) =>
      Array.from(viewport.querySelectorAll(`#${id} .tick`), (tick) => {
        const { e, f } = tick.transform.baseVal[0].matrix;
        return { value: +tick.__data__, place: e + f };
      });
    return {
      box: viewport.getBoundingClientRect().toJSON(),
      ticks: ['dates', 'dollars'].map(ticksOf),
    };
  });
  await page.close();
  assert.deepEqual(errors, []);
  const expected = [
    (time) => (box.width * (time - Date.UTC(2024, 2, 1))) / (7 * 86_400_000),
    (dollars) => box.height * (1 - dollars / 500),
  ];
  ticks.forEach((onAxis, axis) => {
    assert.ok(onAxis.length >= 4);
    // d3-axis adds half a pixel, for sharp lines.
    for (const { value, place } of onAxis)
      assert.ok(Math.abs(place - expected[axis](value)) < 0.51, `${value} at ${place}`);
  });
});

test('the README shows the single-file example as it is', () => {
  const example = readFileSync('demo/example.html', 'utf8').replaceAll('\r\n', '\n');
  assert.ok(PAGES[0].text.includes(example));
});
