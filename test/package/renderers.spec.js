import assert from 'node:assert/strict';
import { after, before, describe, it } from 'node:test';
import { launchChrome } from '../harness/chrome.js';
import { open, serve } from './support/pages.js';
import { installApp, pack, run, scratchFolder } from './support/projects.js';
import { writeRecipe } from './support/recipes.js';
import { DEEP, FLAT, showsAndPicksSquare } from './support/square.js';

const WEBGPU_RECIPE = { heading: "three's WebGPURenderer", page: 'webgpu', world: DEEP };
const RECIPES = [
  { heading: 'Pixi', page: 'pixi', world: FLAT },
  {
    heading: 'react-three-fiber',
    page: 'fiber',
    world: DEEP,
    harmless: /^THREE.Clock: .* deprecated/,
  },
  { heading: 'Babylon', page: 'babylon', world: DEEP },
  { heading: 'regl', page: 'regl', world: DEEP },
  { ...WEBGPU_RECIPE, harmless: /running under WebGL2|No available adapters/ },
];

const SOFTWARE_WEBGPU = [
  '--enable-unsafe-webgpu',
  '--use-webgpu-adapter=swiftshader',
  '--enable-features=Vulkan',
  '--use-vulkan=swiftshader',
  '--use-angle=swiftshader',
];

describe('the recipe for', () => {
  let server, browser;

  before(async () => {
    const scratch = scratchFolder();
    const project = installApp('renderers', scratch, pack(scratch));
    for (const recipe of RECIPES) writeRecipe(project, recipe);
    run(project, ['npm', 'run', 'build']);
    server = await serve(project);
    browser = await launchChrome();
  });

  after(async () => {
    await browser?.close();
    await server?.close();
  });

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
