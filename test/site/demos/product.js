import assert from 'node:assert/strict';
import { it } from 'node:test';
import { assertAbove, assertBelow, assertNear, eventually } from '../../harness/assertions.js';
import {
  describeDemo,
  dragAcross,
  page,
  preferMotion,
  swipeAcross,
  viewport,
} from '../../node/support/demo.js';
import { textOf, untilText } from '../../node/support/page.js';
import { placeOf, poseOf, untilAtRest, untilPose } from '../../node/support/viewport.js';

const boxOf = async (selector) => (await page.$(selector)).boundingBox();

/** Waits until the camera's target shows in the middle between the header and two edges. */
function untilCentredBefore(right, bottom) {
  return eventually(async () => {
    const [x, y] = await placeOf(viewport, (await poseOf(viewport)).target);
    assertNear(x, right / 2, 1, 'The x of the target');
    assertNear(y, ((await boxOf('.site-header')).height + bottom) / 2, 1, 'The y of the target');
  });
}

const untilTarget = (expected) =>
  untilPose(viewport, ({ target }) => {
    expected.forEach((part, axis) =>
      assertNear(target[axis], part, 0.01, `Part ${axis} of the target`),
    );
  });

/** Drags over the model, and gives the pose that this leads to. */
async function turn() {
  const { yaw } = await poseOf(viewport);
  await dragAcross([0.45, 0.85], [0.53, 0.85]);
  await untilPose(viewport, (pose) => assertAbove(yaw - pose.yaw, 20, 'The turn'));
  await untilAtRest(viewport);
  return poseOf(viewport);
}

/** Changes the window's height, and waits until the page has answered. */
async function growWindow(pixels) {
  await page.setViewport({ ...page.viewport(), height: page.viewport().height + pixels });
  for (let frame = 0; frame < 3; frame++) {
    await page.evaluate(() => new Promise(requestAnimationFrame));
  }
  await untilAtRest(viewport);
}

async function assertResizeKeepsAngle() {
  const before = await turn();
  await growWindow(160);
  const taller = await poseOf(viewport);
  await growWindow(-160);
  const after = await poseOf(viewport);
  for (const { yaw, pitch } of [taller, after]) {
    assertNear(yaw, before.yaw, 0.01, 'The yaw');
    assertNear(pitch, before.pitch, 0.01, 'The pitch');
  }
  // The field of view is vertical, so a taller window has to stand back to fit the same width.
  assertAbove(taller.radius, before.radius, 'The radius in a taller window');
  assertNear(after.radius, before.radius, 0.01, 'The radius');
}

async function save() {
  await page.click('#save');
  await untilText(page, '#saved', /^Saved/);
}

describeDemo('product/', {
  onDesktop() {
    it('flies to a hotspot, and centres it beside the panel', async () => {
      await page.click('.hotspot[data-view="lens"]');
      await untilText(page, '#about', /35 mm/);
      await untilPose(viewport, ({ target }) => assertNear(target[0], 0.5, 0.01, 'The lens’s x'));
      await untilCentredBefore((await boxOf('.sheet')).x, page.viewport().height);
    });

    it('saves a 4K picture', async () => {
      // Drawing 8 million pixels in software takes seconds, and the download needs no model.
      await page.$eval('camera-three-layer', (layer) => (layer.hidden = true));
      const size = await page.evaluate(async () => {
        const { promise, resolve } = Promise.withResolvers();
        HTMLAnchorElement.prototype.click = function () {
          resolve(this.href);
        };
        document.querySelector('#save').click();
        const { width, height } = await createImageBitmap(
          await (await fetch(await promise)).blob(),
        );
        return [width, height];
      });
      assert.deepEqual(size, [3840, 2160]);
    });

    it('stops saying “Saved” once the view or the finish changes', async () => {
      await untilText(page, '#saved', /^Saved/);
      await turn();
      assert.equal(await textOf(page, '#saved'), '');
      await save();
      await page.click('[value="moss"]');
      assert.equal(await textOf(page, '#saved'), '');
    });

    it('shows the whole model, and says so, when Home is pressed on a part', async () => {
      await viewport.focus();
      await page.keyboard.press('Home');
      assert.equal(await textOf(page, '.views [aria-pressed="true"]'), 'All');
      assert.match(await textOf(page, '#about'), /^Milled from brass/);
      await untilPose(viewport, ({ target }) => assertNear(target[0], 0, 0.01, 'The middle’s x'));
    });

    it('keeps the visitor’s angle and zoom through a resize, beside the panel', async () => {
      const { radius } = await poseOf(viewport);
      await page.keyboard.press('+');
      await untilPose(viewport, (pose) => assertBelow(pose.radius, radius, 'The radius'));
      await assertResizeKeepsAngle();
    });

    it('gives the camera back to the story, which the wheel scrolls', async () => {
      await page.keyboard.press('Escape');
      await page.mouse.move(700, 450);
      await page.mouse.wheel({ deltaY: page.viewport().height * 2 });
      await untilPose(viewport, ({ pitch }) => assertNear(pitch, 48, 0.1, 'The third pitch'));
    });

    it('keeps the visitor’s angle and section through a resize, in the story', async () => {
      await assertResizeKeepsAngle();
      await growWindow(-100);
      assertNear(await page.evaluate('scrollY / innerHeight'), 2, 0.01, 'The sections scrolled');
      await growWindow(100);
    });

    it('takes the story back to its start with the camera, by Home', async () => {
      await page.keyboard.press('Home');
      await eventually(async () => assert.equal(await page.evaluate('scrollY'), 0));
      await untilPose(viewport, ({ pitch }) => assertNear(pitch, 14, 0.1, 'The first pitch'));
    });

    for (const [name, interrupt] of [
      ['a drag', () => dragAcross([0.6, 0.85], [0.65, 0.85])],
      ['Escape', () => page.keyboard.press('Escape')],
    ]) {
      it(`returns to the story when ${name} ends the tour`, async () => {
        await preferMotion('no-preference');
        await page.click('#tour');
        await untilPose(viewport, ({ target }) => assertBelow(target[0], -0.1, 'The tour’s x'));
        await interrupt();
        await eventually(async () => assert.equal(await page.$('.close-up'), null));
        await untilTarget([0, 3.8, 1]);
        // A tour that had gone on would end at the same target, but at a pitch of 22.
        assertNear((await poseOf(viewport)).pitch, 14, 0.5, 'The pitch');
      });
    }

    it('still reaches a part when a drag interrupts the flight to it', async () => {
      await page.click('.story [data-view]');
      // The panel is still sliding in, so a key is surer than a click.
      await page.focus('.views [data-view="screen"]');
      await page.keyboard.press('Enter');
      await dragAcross([0.1, 0.85], [0.15, 0.85]);
      await untilPose(viewport, ({ target }) =>
        assertNear(target[1], 3.05, 0.01, 'The screen’s y'),
      );
    });
  },

  onPhone() {
    it('centres the model above the sheet, where one finger turns it', async () => {
      await page.tap('.story [data-view]');
      await untilCentredBefore(page.viewport().width, (await boxOf('.sheet')).y);
      const { yaw } = await poseOf(viewport);
      await swipeAcross([0.3, 0.55], [0.7, 0.55]);
      await untilPose(viewport, (pose) => assertAbove(yaw - pose.yaw, 45, 'The turn'));
    });

    it('scrolls under one finger once the sheet is closed', async () => {
      await page.tap('#close');
      await swipeAcross([0.5, 0.55], [0.5, 0.2]);
      await eventually(async () => assertAbove(await page.evaluate('scrollY'), 50, 'The scroll'));
    });
  },
});
