import assert from 'node:assert/strict';
import { it } from 'node:test';
import { assertNear, eventually } from '../../harness/assertions.js';
import { describeDemo, page, viewport } from '../../node/support/demo.js';
import { drag, middleOf, swipeTwo } from '../../node/support/page.js';
import { placeIn, poseOf, untilPose } from '../../node/support/viewport.js';

const openSpots = () => page.$$eval('[open] summary', (all) => all.map((each) => each.innerText));

describeDemo('picture/', {
  isOnlyHTML: true,

  onDesktop() {
    it('shows the whole picture, as wide as the viewport', async () => {
      const { x, width } = await viewport.boundingBox();
      await eventually(async () => {
        const picture = await (await page.$('img')).boundingBox();
        assertNear(picture.x, x, 0.5, 'The left edge');
        assertNear(picture.width, width, 0.5, 'The width');
      });
    });

    it('opens one hotspot at a time', async () => {
      for (const name of ['Kitchen', 'Pool']) {
        await page.click(`summary ::-p-text(${name})`);
        assert.deepEqual(await openSpots(), [name]);
      }
    });

    it('pans with a drag from a hotspot, and doesn’t open it', async () => {
      await viewport.evaluate((element) => element.jumpTo({ position: [420, 385], zoom: 2 }));
      await untilPose(viewport, ({ zoom }) => assert.equal(zoom, 2));
      const [x, y] = await placeIn(viewport, 0.5, 0.5);
      await drag(page, [x, y], [x + 80, y]);
      await untilPose(viewport, ({ position }) => assertNear(position[0], 380, 0.5, 'The x'));
      assert.deepEqual(await openSpots(), ['Pool']);
    });

    it('brings a hotspot into view by Tab', async () => {
      await page.focus('summary');
      await page.keyboard.press('Tab');
      const { width } = await viewport.boundingBox();
      await eventually(async () => assert.ok((await middleOf(page, ':focus'))[0] < width));
    });
  },

  onPhone() {
    it('zooms with a pinch', async () => {
      const { zoom } = await poseOf(viewport);
      const [x, y] = await placeIn(viewport, 0.5, 0.5);
      await swipeTwo(
        page,
        [
          [x - 50, y],
          [x - 100, y],
        ],
        [
          [x + 50, y],
          [x + 100, y],
        ],
      );
      await untilPose(viewport, (pose) => assertNear(pose.zoom / zoom, 2, 0.05, 'The gain'));
    });
  },
});
