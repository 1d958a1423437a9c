import assert from 'node:assert/strict';
import { it } from 'node:test';
import { heightAt } from '../../../demo/fly/terrain.js';
import { assertAbove, assertBelow, eventually } from '../../harness/assertions.js';
import { describeDemo, page, setControl, viewport } from '../support/demo.js';
import { assertMarkupStandsAlone } from '../support/markup.js';
import { poseOf, untilAtRest, untilPose } from '../support/viewport.js';

describeDemo('fly/', {
  partOfPose: 'yaw',

  onDesktop() {
    const untilFurtherThan = (z) =>
      untilPose(viewport, ({ position }) => assertBelow(position[2], z - 20, 'The z of the eye'));

    async function flyByKey() {
      const { position } = await poseOf(viewport);
      await page.keyboard.down('KeyW');
      await untilFurtherThan(position[2]);
      await page.keyboard.up('KeyW');
      await untilAtRest(viewport);
    }

    it('flies forward by W on arrival', flyByKey);

    it('cruises from its button', async () => {
      const { position } = await poseOf(viewport);
      await page.click('#cruise');
      await untilFurtherThan(position[2]);
      await page.click('#cruise');
      await untilAtRest(viewport);
    });

    it('flies forward by W after a button was clicked', flyByKey);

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
      await page.evaluate(() => document.exitPointerLock());
      await eventually(async () =>
        assert.equal(await page.evaluate('!!document.pointerLockElement'), false),
      );
    });

    it('copies markup that gives the same view in an empty page', () =>
      assertMarkupStandsAlone(page));
  },
});
