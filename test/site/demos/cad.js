import assert from 'node:assert/strict';
import { it } from 'node:test';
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
import { countColours, swipe, textOf, untilElement, untilText } from '../../node/support/page.js';
import { placeIn, placeOf, untilAtRest, untilPose } from '../../node/support/viewport.js';

const countMarkers = () => page.$$eval('camera-marker:not([hidden])', ({ length }) => length);

describeDemo('cad/', {
  partOfPose: 'yaw',

  onDesktop() {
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

    it('clears a measurement by Escape, and by its button', async () => {
      await viewport.evaluate((element) => element.jumpTo({ yaw: 32 }));
      await page.click('#measure');
      for (const clear of [() => page.keyboard.press('Escape'), () => page.click('#clear')]) {
        await clickAt([-60, -50, 5]);
        await clickAt([60, -50, 5]);
        assert.equal(await countMarkers(), 3);
        await clear();
        assert.equal(await countMarkers(), 0);
      }
    });

    it('drops a single point when the tool is left', async () => {
      await clickAt([-60, -50, 5]);
      assert.equal(await countMarkers(), 1);
      await page.click('#measure');
      assert.equal(await countMarkers(), 0);
    });

    it('goes to the top view', async () => {
      await page.click('[data-rig="top"]');
      await untilPose(viewport, (pose) => assert.equal(pose.pitch, 90));
      await untilText(page, '.markup', /active-camera="top"/);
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

    it('draws and picks in each of four views', async () => {
      await page.click('#four-views');
      const pinion = [42, 0, 80];
      for (const name of ['Top', 'Front', 'Right']) {
        const selector = `[aria-label="${name} view"]`;
        const view = await page.$(selector);
        await untilAtRest(view);
        assertAbove(await countColours(page, selector), 50, `The colours of the ${name} view`);
        await page.mouse.click(...(await placeIn(view, 0.98, 0.05)));
        await untilText(page, '.readout', 'Pick a part.');
        await page.mouse.click(...(await placeOf(view, pinion)));
        await untilText(page, '.readout', /^Pinion:/);
      }
      await page.click('#four-views');
    });

    it('looks from the side that is pressed on the axes', async () => {
      await page.click('[data-rig="perspective"]');
      await page.click('camera-axes >>> [part~="plus-x"]');
      await untilPose(viewport, ({ position, target, radius }) => {
        assertNear(position[0] - target[0], radius, 0.01, 'The way along x');
      });
    });

    it('tumbles as a trackball, which rolls the view', async () => {
      await setControl('rotate-style', 'trackball');
      await dragAcross([0.1, 0.6], [0.1, 0.75]);
      await dragAcross([0.1, 0.8], [0.3, 0.8]);
      await untilPose(viewport, ({ roll }) => assertAbove(Math.abs(roll), 10, 'The roll'));
    });

    it('copies markup that gives the same view in an empty page', () =>
      assertMarkupStandsAlone(page));
  },

  onPhone() {
    for (const view of ['top', 'front']) {
      it(`pans the ${view} view with one finger, and still selects by a tap`, async () => {
        const pinion = [42, 0, 80];
        await page.tap(`[data-rig="${view}"]`);
        await untilPose(viewport, ({ pitch }) => assert.equal(pitch, view === 'top' ? 90 : 0));
        await page.touchscreen.tap(...(await placeIn(viewport, 0.9, 0.8)));
        await untilText(page, '.readout', 'Pick a part.');
        await page.touchscreen.tap(...(await placeOf(viewport, pinion)));
        await untilText(page, '.readout', /^Pinion:/);

        const [x, y] = await placeOf(viewport, pinion);
        await swipe(page, [x, y], [x - 40, y - 60]);
        await eventually(async () => {
          const [across, down] = await placeOf(viewport, pinion);
          assertNear(across, x - 40, 1, 'The pinion’s x');
          assertNear(down, y - 60, 1, 'The pinion’s y');
        });
        assert.equal(await page.evaluate('scrollY'), 0);
      });
    }
  },
});
