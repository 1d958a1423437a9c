import assert from 'node:assert/strict';
import { it } from 'node:test';
import { assertAbove, assertNear, eventually } from '../../harness/assertions.js';
import { describeDemo, page, swipeAcross, viewport } from '../../node/support/demo.js';
import { untilText } from '../../node/support/page.js';
import { placeOf, poseOf, untilPose } from '../../node/support/viewport.js';

const boxOf = async (selector) => (await page.$(selector)).boundingBox();

/** Waits until the camera's target shows in the middle between the header and two edges. */
function untilCentredBefore(right, bottom) {
  return eventually(async () => {
    const [x, y] = await placeOf(viewport, (await poseOf(viewport)).target);
    assertNear(x, right / 2, 1, 'The x of the target');
    assertNear(y, ((await boxOf('.site-header')).height + bottom) / 2, 1, 'The y of the target');
  });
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

    it('gives the camera back to the story, which the wheel scrolls', async () => {
      await page.keyboard.press('Escape');
      await page.mouse.move(700, 450);
      await page.mouse.wheel({ deltaY: page.viewport().height * 2 });
      await untilPose(viewport, ({ pitch }) => assertNear(pitch, 48, 0.1, 'The third pitch'));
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
