// Chrome on Android keeps 8 WebGL contexts, which a flag imitates.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { after, before, test } from 'node:test';
import { serveOnLoopback } from '../harness/loopback.js';
import { launchChrome, openPage } from './support/page.js';

const PAGE = '<!doctype html><link rel="icon" href="data:,"><script src="/script.js"></script>';

let server;
let browser;

before(async () => {
  const script = readFileSync('dist/camera-viewport.min.js');
  server = await serveOnLoopback(({ url }, response) => {
    const isScript = url === '/script.js';
    response.setHeader('content-type', isScript ? 'text/javascript' : 'text/html');
    response.end(isScript ? script : PAGE);
  });
  browser = await launchChrome(['--max-active-webgl-contexts=8']);
});

after(async () => {
  await browser?.close();
  await server?.close();
});

/** Runs in the page. Viewport `n` takes its turn of `kinds`, and is cleared to a red of `n`. */
function drawTen(ownContexts, kinds) {
  const contexts = Array.from({ length: ownContexts }, () =>
    document.createElement('canvas').getContext('webgl2'),
  );
  const viewports = Array.from({ length: 10 }, (_, n) => {
    const viewport = document.createElement('camera-viewport');
    const layer = viewport.appendChild(document.createElement('camera-layer'));
    viewport.style.cssText = 'width:80px;height:50px';
    layer.draw = ({ gl }) => {
      gl.clearColor(n / 255, 0, 0, 1);
      gl.clear(gl.COLOR_BUFFER_BIT);
    };
    document.body.append(Object.assign(viewport, kinds[n % kinds.length]));
    viewport.renderFrame();
    return viewport;
  });
  const pixels = viewports.map((viewport) => {
    const reader = new OffscreenCanvas(1, 1).getContext('2d');
    viewport.renderFrame();
    reader.drawImage(viewport.canvas, 0, 0);
    return [...reader.getImageData(0, 0, 1, 1).data];
  });
  return { lost: contexts.filter((gl) => gl.isContextLost()).length, pixels };
}

async function run(ownContexts, kinds) {
  const { page, errors } = await openPage(browser, server.origin);
  const result = await page.evaluate(drawTen, ownContexts, kinds);
  await page.close();
  assert.deepEqual(errors, []);
  return result;
}

const ALL_WELL = { lost: 0, pixels: Array.from({ length: 10 }, (_, n) => [n, 0, 0, 255]) };

test('ten viewports leave room for three contexts of the page', async () => {
  assert.deepEqual(await run(3, [{}]), ALL_WELL);
});

test('ten viewports of three kinds leave room for one', async () => {
  const kinds = [{}, { depth: 'standard' }, { depth: 'standard', stencil: true }];
  assert.deepEqual(await run(1, kinds), ALL_WELL);
});

test('the limit is in force: a ninth context evicts the first', async () => {
  assert.equal((await run(4, [{}])).lost, 1);
});
