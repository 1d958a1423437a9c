import { aTimeout, expect } from '@open-wc/testing';
import { blankPage } from '../support/blank-page.js';
import { drawRects, picture, RED } from '../support/draw.js';
import { near } from '../support/near.js';

const MODES = ['2d', 'follow', 'orbit', 'fly', 'chase', 'look'];
const TAGS = ['layer', '2d-layer', 'html-layer', 'external-layer', 'marker', 'rig', 'zone'].map(
  (name) => `camera-${name}`,
);

/** Long enough for anything missing to have been reported. */
const pastPatience = () => aTimeout(1400);

const viewportWith = (attributes, children = '') =>
  `<camera-viewport ${attributes}>${children}</camera-viewport>`;

function orders(items) {
  if (items.length < 2) return [items];
  return items.flatMap((item) =>
    orders(items.filter((other) => other !== item)).map((rest) => [item, ...rest]),
  );
}

function boxOf(element) {
  const { x, y, width, height } = element.getBoundingClientRect();
  return [x, y, width, height];
}

describe('a small import', () => {
  for (const mode of MODES) {
    it(`of mode ${mode} brings the viewport with that mode, and nothing else`, async () => {
      const { window, viewport, load } = await blankPage(viewportWith(`mode="${mode}"`));
      await load(`modes/${mode}`);
      expect(viewport.camera.mode).to.equal(mode);
      expect(viewport.gl).to.equal(null);
      expect(TAGS.filter((tag) => window.customElements.get(tag))).to.eql([]);
      for (const other of MODES.filter((each) => each !== mode)) {
        viewport.mode = other;
        expect(() => viewport.pose).to.throw(`import 'camera-viewport/modes/${other}'`);
      }
    });
  }

  for (const tag of TAGS) {
    it(`of <${tag}> brings no other child tag, and no mode`, async () => {
      const { window, viewport, load } = await blankPage(viewportWith(''));
      await load(`elements/${tag}`);
      expect(TAGS.filter((each) => window.customElements.get(each))).to.eql([tag]);
      expect(() => viewport.camera).to.throw("import 'camera-viewport/modes/orbit'");
    });
  }

  it('of the helpers or the widgets brings no mode', async () => {
    const page = await blankPage(
      viewportWith('', '<camera-grid></camera-grid><camera-buttons></camera-buttons>'),
    );
    await page.load('helpers', 'widgets', 'elements/camera-marker');
    await page.frames();
    expect(() => page.viewport.camera).to.throw("import 'camera-viewport/modes/orbit'");
    expect(page.thrown).to.eql([]);
  });
});

describe('imports that arrive one by one', () => {
  const content = `<camera-html-layer><div style="width:100px;height:50px"></div></camera-html-layer>
    <camera-marker position="100 50" anchor="0 0" style="width:10px;height:10px"></camera-marker>`;

  for (const entries of orders([
    'modes/2d',
    'elements/camera-html-layer',
    'elements/camera-marker',
  ])) {
    it(`fit the content and place a marker, in the order ${entries.join(', ')}`, async () => {
      const attributes = 'mode="2d" limits="content" limits-fit="contain" zoom="fit"';
      const page = await blankPage(viewportWith(attributes, content));
      for (const entry of entries) {
        await page.load(entry);
        await page.frames();
      }
      // 100 × 50 fits 400 × 300 at zoom 4, which leaves 50 px above and below.
      near(boxOf(page.document.querySelector('div')), [0, 50, 400, 200], 0.01);
      near(boxOf(page.document.querySelector('camera-marker')), [400, 250, 10, 10], 0.01);
      expect(page.thrown).to.eql([]);
    });
  }

  for (const entries of orders(['modes/orbit', 'elements/camera-layer', 'elements/camera-rig'])) {
    it(`draw through a rig, in the order ${entries.join(', ')}`, async () => {
      const children = '<camera-layer></camera-layer><camera-rig name="far" target="50 0 0">';
      const page = await blankPage(viewportWith('active-camera="far"', children));
      drawRects(page.viewport.firstElementChild, [{ rect: [49, -1, 2, 2], color: RED }]);
      for (const entry of entries) {
        await page.load(entry);
        await page.frames();
      }
      expect(page.viewport.pose.target).to.eql([50, 0, 0]);
      expect(picture(page.viewport).at(200, 150)).to.eql(RED);
      expect(page.thrown).to.eql([]);
    });
  }
});

describe('a viewport whose mode has not arrived', () => {
  it('stores its properties, and starts with them', async () => {
    const page = await blankPage(viewportWith('mode="fly" fov="30"'));
    const { viewport } = page;
    await page.load('modes/2d');
    Object.assign(viewport, { position: [1, 2, 3], yaw: 40, flySpeed: 7 });
    expect([viewport.fov, viewport.yaw, viewport.flySpeed]).to.eql([30, 40, 7]);
    await page.load('modes/fly');
    await page.frames();
    near(viewport.pose.position, [1, 2, 3]);
    expect([viewport.fov, viewport.pose.yaw, viewport.flySpeed]).to.eql([30, 40, 7]);
  });

  it('reads the pose that its last mode had, until that is written', async () => {
    const { viewport, load } = await blankPage(viewportWith('yaw="10"'));
    await load('modes/orbit');
    viewport.jumpTo({ yaw: 50, radius: 7 });
    viewport.mode = 'chase';
    viewport.yaw += 5;
    expect([viewport.yaw, viewport.radius]).to.eql([55, 7]);
    await load('modes/chase');
    expect([viewport.yaw, viewport.radius]).to.eql([55, 7]);
  });

  it('names the import from `camera`, `pose` and every method', async () => {
    const { viewport, load } = await blankPage(viewportWith('mode="chase"'));
    await load('modes/2d');
    const calls = {
      jumpTo: [{}],
      flyTo: [{}],
      poseAlong: [[{}], 0],
      fit: [[0, 0, 0, 1, 1, 1]],
      visit: [{}],
      shake: [],
      panBy: [1, 1],
      zoomBy: [2],
      rotateBy: [1],
      moveBy: [1],
      reset: [],
      jumpToSubject: [],
      save: [],
      restore: [{}],
      rayAt: [0, 0],
      project: [[0, 0, 0]],
      pickAt: [0, 0],
      requestFrame: [],
      renderFrame: [],
      toBlob: [],
    };
    const message = "import 'camera-viewport/modes/chase'";
    for (const [name, values] of Object.entries(calls)) {
      expect(() => viewport[name](...values), name).to.throw(message);
    }
    expect(() => viewport.camera).to.throw(message);
    expect(() => viewport.pose).to.throw(message);
  });

  it('goes back to its last mode as it left that', async () => {
    const { viewport, load, frames } = await blankPage(viewportWith('mode="2d" zoom="3"'));
    await load('modes/2d');
    await frames();
    const flight = viewport.flyTo({ position: [0, 0] }, { duration: 60 });
    viewport.mode = 'orbit';
    expect(await flight).to.equal(false);
    viewport.mode = '2d';
    expect(viewport.pose.zoom).to.equal(3);
  });
});

describe('a forgotten import', () => {
  it('is reported once for each mode and tag, after a second', async () => {
    const children = `<camera-marker></camera-marker><camera-marker></camera-marker>
      <camera-grid></camera-grid><div><camera-buttons></camera-buttons></div>`;
    const page = await blankPage(viewportWith('mode="follow"', children));
    const start = performance.now();
    const times = [];
    page.viewport.addEventListener('camera-error', () => times.push(performance.now() - start));
    await page.load('modes/2d');
    await pastPatience();
    page.viewport.append(page.document.createElement('camera-marker'));
    await pastPatience();
    const imports = page.errors.map((message) => /'camera-viewport\/(.*)'/.exec(message)[1]);
    expect(imports).to.have.members([
      'modes/follow',
      'elements/camera-marker',
      'helpers',
      'widgets',
    ]);
    // A browser may round its clock.
    expect(Math.min(...times)).to.be.at.least(990);
  });

  it('is counted from the insertion of a tag that comes later', async () => {
    const page = await blankPage(viewportWith(''));
    await page.load('index');
    await aTimeout(700);
    const start = performance.now();
    page.viewport.append(page.document.createElement('camera-grid'));
    await new Promise((resolve) => page.viewport.addEventListener('camera-error', resolve));
    expect(performance.now() - start).to.be.at.least(990);
    expect(page.errors).to.eql([
      "<camera-viewport> <camera-grid> has not been imported. Add import 'camera-viewport/helpers', or load helpers.min.js.",
    ]);
  });

  it("is found in a rig's mode and among its zones", async () => {
    const rig = '<camera-rig mode="follow"><camera-zone></camera-zone></camera-rig>';
    const page = await blankPage(viewportWith('mode="2d"', rig));
    await page.load('modes/2d', 'elements/camera-rig');
    await pastPatience();
    expect(page.errors.join()).to.contain('modes/follow').and.contain('elements/camera-zone');
  });

  it('is found for a plain child that draws in WebGL', async () => {
    const page = await blankPage(viewportWith('', '<div></div>'));
    page.viewport.firstElementChild.draw = () => {};
    await page.load('modes/orbit');
    await pastPatience();
    expect(page.errors.join()).to.contain("import 'camera-viewport/elements/camera-layer'");
  });

  it('is not reported for a mode that is no longer asked for, or that only a rig replaces', async () => {
    const rig = '<camera-rig name="flat" mode="2d"></camera-rig>';
    const page = await blankPage(
      viewportWith('mode="2d"') + viewportWith('active-camera="flat"', rig),
    );
    await page.load('elements/camera-rig', 'modes/2d');
    page.errors.length = 0;
    page.viewport.mode = 'fly';
    await Promise.resolve();
    page.viewport.mode = '2d';
    await pastPatience();
    expect(page.errors).to.eql([]);
  });
});
