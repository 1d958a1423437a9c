import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { after, before, describe, it } from 'node:test';
import { gzipSync } from 'node:zlib';
import { launchChrome } from '../harness/chrome.js';
import { assertNear, colorAt, eventually, findViewport, open } from './support/pages.js';
import { RED, serve, WHITE } from './support/pages.js';
import { installApp, pack, run, scratchFolder } from './support/projects.js';

/** Text that only one part of the package holds, and that no minifier changes. */
const TRACES = { webgl: 'blitFramebuffer', markers: 'data-camera-level', litHtml: 'lit-html' };

describe('pages made from the small imports', () => {
  let project, server, browser;

  before(async () => {
    const scratch = scratchFolder();
    project = installApp('small', scratch, pack(scratch));
    run(project, ['npm', 'run', 'check']);
    assert.doesNotMatch(run(project, ['npm', 'run', 'build']), /warning/i);
    server = await serve(project);
    browser = await launchChrome();
  });

  after(async () => {
    await browser?.close();
    await server?.close();
  });

  const bundleOf = (bundler, name) => readFileSync(join(project, 'dist', bundler, `${name}.js`));

  /** Opens a page, and gives the means to look at its viewport and to drag it from the centre. */
  async function visit(bundler, name) {
    const { page, complaints } = await open(browser, `${server.url}${bundler}/${name}.html`);
    const { viewport, x, y } = await findViewport(page);
    return {
      page,
      complaints,
      pose: () => viewport.evaluate(({ pose }) => pose),
      shows: (dx, color) =>
        eventually(async () => assert.deepEqual(await colorAt(page, x + dx, y), color)),
      zoomBy: (factor) => viewport.evaluate((element, by) => element.zoomBy(by), factor),
      async drag(dx) {
        await viewport.evaluate((element) => (element.inertia = 0));
        await page.mouse.move(x, y);
        await page.mouse.down();
        await page.mouse.move(x + dx, y, { steps: 4 });
        await page.mouse.up();
      },
    };
  }

  it('have types without the root import', () => {
    const options = ['--ignoreConfig', '--noEmit', '--strict', '--module', 'nodenext'];
    run(project, ['npx', '--no', '--', 'tsc', ...options, 'src/picture.ts']);
  });

  for (const bundler of ['vite', 'esbuild', 'webpack']) {
    describe(`under ${bundler}`, () => {
      it('the picture viewer fits its picture, zooms and pans', async () => {
        const { page, complaints, pose, shows, zoomBy, drag } = await visit(bundler, 'picture');
        await shows(-50, RED);
        await shows(50, WHITE);
        assert.equal((await pose()).zoom, 2);
        await zoomBy(2);
        await eventually(async () => assert.equal((await pose()).zoom, 4));
        await drag(100);
        // 100 px at zoom 4 are 25 units from the picture's centre.
        await eventually(async () => assert.deepEqual((await pose()).position, [75, 50]));
        await shows(50, RED);
        assert.deepEqual(complaints, []);
        await page.close();
      });

      it('the orbit page draws, and turns', async () => {
        const { page, complaints, pose, shows, drag } = await visit(bundler, 'orbit');
        await shows(40, RED);
        await drag(100);
        // A drag of the view's width is a full turn, so the square is now seen edge-on.
        await eventually(async () => assertNear((await pose()).yaw, -90, 1e-6));
        await shows(40, WHITE);
        assert.deepEqual(complaints, []);
        await page.close();
      });

      it('neither holds what it does not import', () => {
        const partsOf = (name) =>
          Object.keys(TRACES).filter((part) => bundleOf(bundler, name).includes(TRACES[part]));
        assert.deepEqual([partsOf('picture'), partsOf('orbit')], [[], ['webgl']]);
      });
    });
  }

  it('weigh within a tenth of the same under each bundler', () => {
    for (const name of ['picture', 'orbit']) {
      const sizes = ['vite', 'esbuild', 'webpack'].map(
        (each) => gzipSync(bundleOf(each, name)).length,
      );
      assert.ok(Math.max(...sizes) <= 1.1 * Math.min(...sizes), `${name}: ${sizes} bytes`);
    }
  });
});
