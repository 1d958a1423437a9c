import assert from 'node:assert/strict';
import { it } from 'node:test';
import { heightAt } from '../../../demo/fly/terrain.js';
import { assertAbove, assertBelow, assertNear, eventually } from '../../harness/assertions.js';
import {
  clickAt,
  describeDemo,
  dragAcross,
  page,
  setControl,
  viewport,
} from '../../node/support/demo.js';
import { assertMarkupStandsAlone } from '../../node/support/markup.js';
import { placeIn, placeOf, poseOf, untilAtRest, untilPose } from '../../node/support/viewport.js';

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

    it('keeps the grabbed water under the pointer on its map', async () => {
      await page.click('#reset');
      await page.click('#map');
      await untilPose(viewport, ({ pitch }) => assertNear(pitch, 55, 0.01));
      const { target } = await poseOf(viewport);
      await dragAcross([0.5, 0.5], [0.6, 0.3]);
      await untilAtRest(viewport);
      const [grabbed, pointer] = [
        await placeOf(viewport, target),
        await placeIn(viewport, 0.6, 0.3),
      ];
      for (const axis of [0, 1]) assertNear(grabbed[axis], pointer[axis], 1.5);
      assertNear((await poseOf(viewport)).target[1], 0, 0.01);
    });

    it('flies on from above a place that is clicked on the map', async () => {
      await clickAt([0, 0, 0]);
      await page.click('#map');
      await untilPose(viewport, ({ position: [x, y, z] }) => {
        assertBelow(Math.hypot(x, z), 50, 'The distance from the place');
        assertNear(y, 150, 20);
      });
    });

    it('resets the zoom and the tilt of its map', async () => {
      await page.click('#map');
      await dragAcross([0.5, 0.4], [0.5, 0.6], 'right');
      await page.mouse.wheel({ deltaY: 300 });
      await untilPose(viewport, ({ pitch, radius }) => {
        assertAbove(pitch, 60, 'The pitch');
        assertAbove(radius, 3700, 'The radius');
      });
      await page.click('#reset');
      await page.click('#map');
      await untilPose(viewport, ({ pitch, radius }) => {
        assertNear(pitch, 55);
        assertNear(radius, 3600);
      });
      await page.click('#map');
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
