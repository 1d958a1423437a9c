import assert from 'node:assert/strict';
import { after, before, describe, it } from 'node:test';
import { launchChrome } from '../harness/chrome.js';
import { dragsHandleOrCamera } from './support/gizmo.js';
import { OWN_APP, replacesOrbitControls } from './support/own-app.js';
import { open, serve } from './support/pages.js';
import { installApp, pack, run, scratchFolder } from './support/projects.js';
import { writePage, writeRecipe } from './support/recipes.js';
import { DEEP, FLAT, showsAndPicksSquare } from './support/square.js';

const OLD_CLOCK = /^THREE.Clock: .* deprecated/;

const WEBGPU_RECIPE = { heading: "three's WebGPURenderer", page: 'webgpu', world: DEEP };
const RECIPES = [
  { heading: 'Pixi', page: 'pixi', world: FLAT },
  {
    heading: 'react-three-fiber',
    page: 'fiber',
    world: DEEP,
    harmless: OLD_CLOCK,
  },
  { heading: 'Babylon', page: 'babylon', world: DEEP },
  { heading: 'regl', page: 'regl', world: DEEP },
  { ...WEBGPU_RECIPE, harmless: /running under WebGL2|No available adapters/ },
];

const GIZMO_RECIPES = Object.entries({ TransformControls: 0.52, PivotControls: 0.88 }).map(
  ([gizmo, arrow]) => ({
    heading: "Keeping fiber's loop",
    page: gizmo,
    arrow,
    edit: (code) => code.replaceAll('TransformControls', gizmo),
  }),
);

const SOFTWARE_WEBGPU = [
  '--enable-unsafe-webgpu',
  '--use-webgpu-adapter=swiftshader',
  '--enable-features=Vulkan',
  '--use-vulkan=swiftshader',
  '--use-angle=swiftshader',
];

let server, browser;

before(async () => {
  const scratch = scratchFolder();
  const project = installApp('renderers', scratch, pack(scratch));
  for (const recipe of [...RECIPES, ...GIZMO_RECIPES]) writeRecipe(project, recipe);
  writePage(project, 'own-app', OWN_APP);
  run(project, ['npm', 'run', 'build']);
  server = await serve(project);
  browser = await launchChrome();
});

after(async () => {
  await browser?.close();
  await server?.close();
});

describe('the recipe for', () => {
  for (const { heading, page, world, harmless } of RECIPES) {
    describe(heading, () => {
      showsAndPicksSquare(world, () => [browser, `${server.url}${page}.html`], harmless);
    });
  }

  describe(`${WEBGPU_RECIPE.heading}, on WebGPU`, () => {
    let withWebGPU;
    before(async () => (withWebGPU = await launchChrome(SOFTWARE_WEBGPU)));
    after(() => withWebGPU?.close());
    const locate = () => [withWebGPU, `${server.url}${WEBGPU_RECIPE.page}.html`];

    showsAndPicksSquare(DEEP, locate);

    it('has not fallen back to WebGL', async () => {
      const { page } = await open(...locate());
      await page.waitForFunction("document.querySelector('camera-external-layer').draw");
      assert.ok(
        await page.$eval('canvas', (canvas) => !!canvas.getContext('webgpu')?.getConfiguration()),
      );
      await page.close();
    });
  });
});

describe('ViewportControls', () => {
  for (const [renders, when] of [
    ['loop', 'in its own loop'],
    ['change', 'only on change'],
  ]) {
    describe(`in an app with an EffectComposer that renders ${when}`, () => {
      replacesOrbitControls((controls) => [
        browser,
        `${server.url}own-app.html?controls=${controls}&renders=${renders}`,
      ]);
    });
  }

  for (const { page, arrow } of GIZMO_RECIPES) {
    describe(`in react-three-fiber's loop, with drei's ${page}`, () => {
      dragsHandleOrCamera(arrow, () => [browser, `${server.url}${page}.html`], OLD_CLOCK);
    });
  }
});
