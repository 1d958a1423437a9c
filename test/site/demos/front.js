import assert from 'node:assert/strict';
import { it } from 'node:test';
import { assertAbove, eventually } from '../../harness/assertions.js';
import {
  describeDemo,
  dragAcross,
  page,
  site,
  swipeAcross,
  viewport,
} from '../../node/support/demo.js';
import { drag, swipeTwo } from '../../node/support/page.js';
import { placeIn, poseOf, untilPose } from '../../node/support/viewport.js';

const untilScrolled = () =>
  eventually(async () => assertAbove(await page.evaluate('scrollY'), 50, 'The scroll'));

describeDemo('', {
  onDesktop() {
    it('tilts with a drag', async () => {
      const { pitch } = await poseOf(viewport);
      await dragAcross([0.9, 0.6], [0.9, 0.75]);
      await untilPose(viewport, (pose) => assertAbove(pose.pitch, pitch + 10, 'The pitch'));
    });

    it('links to each demo below the base path', async () => {
      const links = await page.$$eval('.cards a', (anchors) => anchors.map(({ href }) => href));
      const folders = [
        'orbit',
        'fly',
        'map',
        'platformer',
        'dungeon',
        'courtyard',
        'cad',
        'depth',
        'three',
        'editor',
        'chart',
        'picture',
        'product',
        'panorama',
      ];
      assert.deepEqual(
        links,
        folders.map((folder) => site.url(`${folder}/`)),
      );
    });

    it('tilts with a drag that starts on its label', async () => {
      const { pitch } = await poseOf(viewport);
      const { x, y } = await (await page.$('.pin')).clickablePoint();
      await drag(page, [x, y], [x, y + 60]);
      await untilPose(viewport, (pose) => assertAbove(pose.pitch, pitch + 10, 'The pitch'));
    });

    it('leaves the wheel to the page', async () => {
      await page.mouse.wheel({ deltaY: 100 });
      await untilScrolled();
      assert.equal(await viewport.evaluate(({ radius }) => radius), 19);
    });
  },

  onPhone() {
    it('turns under two fingers', async () => {
      const { yaw } = await poseOf(viewport);
      const [x, y] = await placeIn(viewport, 0.3, 0.5);
      await swipeTwo(
        page,
        [
          [x, y],
          [x + 100, y],
        ],
        [
          [x, y + 80],
          [x + 100, y + 80],
        ],
      );
      await untilPose(viewport, (pose) => assertAbove(yaw - pose.yaw, 45, 'The turn'));
    });

    it('scrolls under a finger that goes up, and keeps its tilt', async () => {
      await swipeAcross([0.5, 0.8], [0.5, 0.2]);
      await untilScrolled();
      assert.equal(await viewport.evaluate(({ pitch }) => pitch), 20);
    });
  },
});
