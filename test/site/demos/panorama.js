import assert from 'node:assert/strict';
import { it } from 'node:test';
import { assertNear, eventually } from '../../harness/assertions.js';
import { describeDemo, dragAcross, page, swipeAcross, viewport } from '../../node/support/demo.js';
import { assertMarkupStandsAlone } from '../../node/support/markup.js';
import { untilText } from '../../node/support/page.js';
import { placeIn, untilPose } from '../../node/support/viewport.js';

const FOV = 65;
const tan = (degrees) => Math.tan((degrees * Math.PI) / 180);
const atan = (ratio) => (Math.atan(ratio) * 180) / Math.PI;

/** The viewport's box, and how many pixels the picture is from the eye at zoom 1. */
async function measure() {
  const box = await viewport.boundingBox();
  return { ...box, focal: box.height / 2 / tan(FOV / 2) };
}

/** Where the page shows a point, given from the eye, while the camera looks along -z at zoom 1. */
async function placeAhead([right, up, back]) {
  const { x, y, width, height, focal } = await measure();
  return [x + width / 2 + (focal * right) / -back, y + height / 2 - (focal * up) / -back];
}

const untilAt = (place) => untilText(page, '.readout', new RegExp(place));
const untilNear = (part, expected, tolerance = 0.3) =>
  untilPose(viewport, (pose) => assertNear(pose[part], expected, tolerance, `The ${part}`));

const shownHotspots = () =>
  page.$$eval('camera-marker:not([hidden]) button', (all) => all.map(({ value }) => value));

/** The demo draws nothing beyond a picture's edges, so those pixels are transparent. */
const countGaps = () =>
  viewport.evaluate(async (element) => {
    const picture = await createImageBitmap(await element.toBlob());
    const context = new OffscreenCanvas(picture.width, picture.height).getContext('2d');
    context.drawImage(picture, 0, 0);
    const { data } = context.getImageData(0, 0, picture.width, picture.height);
    return data.filter((value, index) => index % 4 === 3 && value < 128).length;
  });

describeDemo('panorama/', {
  onDesktop() {
    it('keeps the grabbed direction under the mouse', async () => {
      const { width, focal } = await measure();
      await dragAcross([0.5, 0.5], [0.9, 0.5]);
      await untilNear('yaw', atan((0.4 * width) / focal));
      await page.keyboard.press('Home');
      await untilNear('yaw', 0);
    });

    it('follows a clicked hotspot, and holds the edges of the partial picture', async () => {
      await page.mouse.click(...(await placeAhead([3, 3, -10])));
      await untilAt('lookout');
      assert.deepEqual(await shownHotspots(), ['lake', 'stones']);

      const { width, focal } = await measure();
      await dragAcross([0.05, 0.5], [0.95, 0.5]);
      await untilNear('yaw', 90 - atan(width / 2 / focal));
      assert.equal(await countGaps(), 0);

      await page.keyboard.press('Home');
      await dragAcross([0.5, 0.1], [0.5, 0.6]);
      await untilNear('pitch', -40 + FOV / 2);
      assert.equal(await countGaps(), 0);
    });

    it('zooms out only until the partial picture’s height fills the view', async () => {
      await page.mouse.move(...(await placeIn(viewport, 0.5, 0.5)));
      for (let notch = 0; notch < 4; notch++) await page.mouse.wheel({ deltaY: 100 });
      await untilNear('zoom', tan(FOV / 2) / tan(40), 0.005);
      assert.equal(await countGaps(), 0);
    });

    it('turns to a hotspot with Tab, follows it with Enter, and keeps the keys', async () => {
      await page.keyboard.press('Home');
      await untilNear('zoom', 1, 0.005);
      const hotspot = await page.$('[data-from="lookout"] [value="stones"]');
      assert.ok(!(await hotspot.isIntersectingViewport()));
      await page.keyboard.press('Tab');
      await page.keyboard.press('Tab');
      await eventually(async () => {
        assert.ok(await hotspot.isIntersectingViewport({ threshold: 0.99 }));
      });
      await page.keyboard.press('Enter');
      await untilAt('stones');
      assert.deepEqual(await shownHotspots(), ['lookout', 'lake']);
      assert.ok(await viewport.evaluate((element) => element === document.activeElement));
    });

    it('turns past the former limits in a whole sphere', async () => {
      const { width, focal } = await measure();
      await dragAcross([0.1, 0.5], [0.9, 0.5]);
      await dragAcross([0.1, 0.5], [0.9, 0.5]);
      await untilNear('yaw', 4 * atan((0.4 * width) / focal), 0.6);
      assert.equal(await countGaps(), 0);
    });

    it('copies markup that gives the same view in an empty page', () =>
      assertMarkupStandsAlone(page));
  },

  onPhone() {
    it('follows a tapped hotspot', async () => {
      await page.touchscreen.tap(...(await placeAhead([-3, 0.2, -10])));
      await untilAt('stones');
    });

    it('turns under a finger that starts on a hotspot, and stays in the place', async () => {
      const { width, focal } = await measure();
      await swipeAcross([0.5, 0.5], [0.9, 0.5]);
      await untilNear('yaw', atan((0.4 * width) / focal));
      await untilAt('stones');
    });
  },
});
