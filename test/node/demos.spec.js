import assert from 'node:assert/strict';
import { after, afterEach, before, describe, it } from 'node:test';
import { heightAt } from '../../demo/fly/terrain.js';
import { assertAbove, assertBelow, assertNear, eventually } from '../harness/assertions.js';
import { findViolations } from './support/axe.js';
import {
  countColours,
  drag,
  horizontalOverflow,
  launchChrome,
  openPage,
  PHONE,
  textOf,
  untilElement,
  untilText,
} from './support/page.js';
import { serveSite } from './support/site.js';
import { placeIn, placeOf, poseOf, untilPose } from './support/viewport.js';

let browser, site;
// Of the page that is open.
let page, errors, viewport;

before(async () => {
  site = await serveSite();
  browser = await launchChrome();
});
after(() => Promise.all([browser?.close(), site?.close()]));

async function open(path, screen) {
  ({ page, errors } = await openPage(browser, site.url(path), screen));
  viewport = await page.$('camera-viewport');
}

const clickAt = async (point) => page.mouse.click(...(await placeOf(viewport, point)));
const dragAcross = async (from, to, button) =>
  drag(page, await placeIn(viewport, ...from), await placeIn(viewport, ...to), button);

/** Clicks a switch or a choice in the panel, and waits for the markup to show it. */
async function setControl(attribute, value) {
  await page.click(`[data-attribute="${attribute}"] input${value ? `[value="${value}"]` : ''}`);
  await untilText(page, '.markup', new RegExp(value ? `${attribute}="${value}"` : attribute));
}

/** The checks that every page gets, around its own. `partOfPose` is what a drag changes. */
function describePage(path, partOfPose, ownTests) {
  describe(path || 'the front page', () => {
    afterEach(() => assert.deepEqual(errors.splice(0), []));

    describe('on a desktop', () => {
      before(() => open(path));
      after(() => page.close());
      it('draws', async () => assert.ok((await countColours(page)) > 100));
      it('passes axe', async () => assert.deepEqual(await findViolations(page), []));
      ownTests();
    });

    describe('on a phone', () => {
      before(() => open(path, PHONE));
      after(() => page.close());
      it('fits the width', async () => assert.equal(await horizontalOverflow(page), 0));
      it('passes axe', async () => assert.deepEqual(await findViolations(page), []));
      if (!partOfPose) return;
      it('follows a finger', async () => {
        const before = (await poseOf(viewport))[partOfPose];
        const finger = await page.touchscreen.touchStart(...(await placeIn(viewport, 0.3, 0.85)));
        await finger.move(...(await placeIn(viewport, 0.7, 0.85)));
        await finger.end();
        await untilPose(viewport, (pose) => {
          assert.notDeepEqual(pose[partOfPose], before, `The ${partOfPose} is still ${before}.`);
        });
      });
    });
  });
}

describePage('', null, () => {
  it('tilts with a drag', async () => {
    const { pitch } = await poseOf(viewport);
    await dragAcross([0.9, 0.6], [0.9, 0.75]);
    await untilPose(viewport, (pose) => assertAbove(pose.pitch, pitch + 10, 'The pitch'));
  });

  it('links to each demo below the base path', async () => {
    const links = await page.$$eval('.cards a', (anchors) => anchors.map(({ href }) => href));
    const folders = ['orbit', 'fly', 'map', 'platformer', 'cad', 'depth', 'three'];
    assert.deepEqual(
      links,
      folders.map((folder) => site.url(`${folder}/`)),
    );
  });
});

describePage('orbit/', 'yaw', () => {
  it('selects what the ray of a click hits, and nothing in the sky', async () => {
    await clickAt([-1.5, 2.5, -2]);
    assert.match(await textOf(page, '.readout'), /Lighthouse/);
    await untilElement(page, '.pin', 'visible');
    await page.mouse.click(...(await placeIn(viewport, 0.95, 0.05)));
    assert.match(await textOf(page, '.readout'), /nothing/);
    await untilElement(page, '.pin', 'hidden');
  });

  it('switches the projection from the panel', async () => {
    await setControl('projection', 'orthographic');
    assert.equal(await viewport.evaluate(({ camera }) => camera.projectionMatrix[15]), 1);
  });

  it('sets an attribute from a slider', async () => {
    await page.focus('input[name="fov"]');
    await page.keyboard.press('ArrowRight');
    assert.equal(await viewport.evaluate(({ fov }) => fov), 41);
    assert.match(await textOf(page, '.markup'), /fov="41"/);
  });
});

describePage('fly/', 'yaw', () => {
  const untilFurtherThan = (z) =>
    untilPose(viewport, ({ position }) => assertBelow(position[2], z - 20, 'The z of the eye'));

  it('cruises from its button', async () => {
    const { position } = await poseOf(viewport);
    await page.click('#cruise');
    await untilFurtherThan(position[2]);
    await page.click('#cruise');
  });

  it('flies forward while W is held', async () => {
    const position = await viewport.evaluate((element) => element.position);
    await viewport.focus();
    await page.keyboard.down('KeyW');
    await untilFurtherThan(position[2]);
    await page.keyboard.up('KeyW');
  });

  it('lifts the camera out of a mountain', async () => {
    await viewport.evaluate((element) => element.jumpTo({ position: [1500, 10, 0] }));
    await untilPose(viewport, ({ position }) =>
      assertAbove(position[1], heightAt(1500, 0), 'The altitude'),
    );
  });

  it('captures the mouse once the panel allows it', async () => {
    await setControl('pointer-lock');
    await viewport.click();
    await eventually(async () => {
      const captor = await page.evaluate(() => document.pointerLockElement?.localName);
      assert.equal(captor, 'camera-viewport');
    });
  });
});

describePage('map/', 'position', () => {
  it('sounds the sea where it is clicked', async () => {
    await clickAt([1100, 1300]);
    assert.match(await textOf(page, '#sounding'), /^\s*\d+ m deep/);
  });

  it('stops a drag at the limits, wherever the panel puts them', async () => {
    await dragAcross([0.1, 0.9], [0.9, 0.9]);
    await eventually(async () => {
      const [left] = await viewport.evaluate(({ camera }) => camera.visibleRect);
      assertNear(left, 0, 0.01, 'The left edge');
    });
    await setControl('limits-fit', 'center');
    await dragAcross([0.1, 0.9], [0.9, 0.9]);
    await untilPose(viewport, (pose) => assert.equal(pose.position[0], 0));
  });

  it('flies to a town', async () => {
    await viewport.evaluate((element) => element.jumpTo({ position: [800, 1200] }));
    await page.click('button::-p-text(Gull Point)');
    await untilPose(viewport, (pose) => assert.equal(pose.zoom, 2.5));
    assert.deepEqual((await poseOf(viewport)).position, [700, 1280]);
  });

  it('turns, and faces north again', async () => {
    await page.click('#turn');
    await untilPose(viewport, (pose) => assert.equal(pose.rotation, 30));
    await page.click('#north');
    await untilPose(viewport, (pose) => assert.equal(pose.rotation, 0));
  });
});

describePage('cad/', 'yaw', () => {
  it('measures between two points of the base plate', async () => {
    await page.click('#measure');
    await clickAt([-60, -50, 5]);
    await clickAt([60, -50, 5]);
    await page.click('#measure');
    const length = parseFloat(await textOf(page, '#length'));
    assert.ok(Math.abs(length - 120) < 2, `${length} mm`);
  });

  it('hides the ends of the measurement behind the model, until the panel says not to', async () => {
    await untilElement(page, '.end', 'visible');
    await dragAcross([0.2, 0.9], [0.7, 0.9]);
    await untilElement(page, '.end', 'hidden');
    await page.click('[data-attribute="occlude"] input');
    await untilElement(page, '.end', 'visible');
  });

  it('blends to the top view', async () => {
    await page.click('[data-rig="top"]');
    await untilPose(viewport, (pose) => assert.equal(pose.pitch, 90));
    assert.match(await textOf(page, '.markup'), /active-camera="top"/);
  });

  it('fits the selected part', async () => {
    await clickAt([42, 0, 87]);
    assert.match(await textOf(page, '.readout'), /^Pinion:/);
    await page.click('#fit');
    await untilPose(viewport, ({ target, radius }) => {
      assertNear(target[0], 42, 0.01, 'The x of the target');
      assertBelow(radius, 150, 'The radius');
    });
  });
});

describePage('depth/', 'yaw', () => {
  /** The share of the pixels in which the two viewports clearly differ. */
  const difference = () =>
    page.$$eval('camera-viewport', async (viewports) => {
      const [left, right] = await Promise.all(
        viewports.map(async (each) => {
          const context = new OffscreenCanvas(100, 100).getContext('2d');
          context.drawImage(await createImageBitmap(await each.toBlob()), 0, 0, 100, 100);
          return context.getImageData(0, 0, 100, 100).data.filter((_, index) => index % 4 === 0);
        }),
      );
      return left.filter((red, index) => Math.abs(red - right[index]) > 40).length / left.length;
    });
  const untilInStep = () =>
    eventually(async () => {
      const yaws = await page.$$eval('camera-viewport', (viewports) =>
        viewports.flatMap(({ yaw, pose }) => [yaw, pose.yaw]),
      );
      assert.deepEqual(yaws, Array(4).fill(yaws[0]));
    });

  it('shows a difference that raising near takes away', async (test) => {
    const isExact = await viewport.evaluate(({ gl }) => {
      const info = gl.getExtension('WEBGL_debug_renderer_info');
      const isFloatAnyway = /SwiftShader/.test(gl.getParameter(info.UNMASKED_RENDERER_WEBGL));
      return !!gl.getExtension('EXT_clip_control') && !isFloatAnyway;
    });
    if (!isExact) return test.skip('needs EXT_clip_control and a true 24-bit depth buffer');
    assert.ok(await page.$('#no-clip-control[hidden]'));
    assert.ok((await difference()) > 0.1);
    await setControl('near', '10');
    assert.ok((await difference()) < 0.03);
  });

  it('keeps the cameras in step, whichever is moved', async () => {
    await dragAcross([0.2, 0.5], [0.45, 0.5]);
    await untilInStep();
    assert.equal(Math.round((await poseOf(viewport)).yaw), -90);
    await dragAcross([1.7, 0.5], [1.2, 0.5]);
    await untilInStep();
    assert.equal(Math.round((await poseOf(viewport)).yaw), 90);
    await page.keyboard.press('Home');
    await untilInStep();
    assert.equal((await poseOf(viewport)).yaw, 0);
  });

  it('says so where EXT_clip_control is missing', async () => {
    await page.evaluateOnNewDocument(() => {
      const { getExtension } = WebGL2RenderingContext.prototype;
      WebGL2RenderingContext.prototype.getExtension = function (name) {
        return name === 'EXT_clip_control' ? null : getExtension.call(this, name);
      };
    });
    await page.reload();
    await untilElement(page, '#no-clip-control', 'visible');
    assert.ok((await countColours(page)) > 100);
  });
});
