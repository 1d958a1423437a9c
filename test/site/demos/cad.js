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
import {
  countColours,
  middleOf,
  swipe,
  textOf,
  untilElement,
  untilText,
} from '../../node/support/page.js';
import { placeIn, placeOf, poseOf, untilAtRest, untilPose } from '../../node/support/viewport.js';

const countMarkers = () =>
  page.$$eval('#main > camera-marker:not([hidden])', ({ length }) => length);

const SIDES = ['Top', 'Front', 'Right'];
const sideView = (name) => page.$(`[aria-label="${name} view"]`);
const pressAxis = (end) => page.click(`camera-axes >>> [part~="${end}"]`);

function untilLit(...names) {
  const textsOf = (buttons) => buttons.map(({ textContent }) => textContent);
  return eventually(async () =>
    assert.deepEqual(await page.$$eval('[data-rig][aria-pressed="true"]', textsOf), names),
  );
}

/** The pixels that a millimetre takes in a flat view, along an axis that runs across it. */
async function scaleOf(name) {
  const view = await sideView(name);
  const [start] = await placeOf(view, [0, 0, 0]);
  const [end] = await placeOf(view, name === 'Right' ? [0, 1, 0] : [1, 0, 0]);
  return end - start;
}

/** Waits until the flat views agree on a scale above `least`, and gives it. */
function untilOneScaleAbove(least) {
  return eventually(async () => {
    const [top, ...others] = await Promise.all(SIDES.map(scaleOf));
    assertAbove(top, least, 'The scale');
    for (const other of others) assertNear(other, top, 0.001, 'The scale of another view');
    return top;
  });
}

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

    it('lights a view’s button only while that view shows, and brings it back', async () => {
      await untilLit('Top');
      await pressAxis('plus-x');
      await untilLit();
      await pressAxis('minus-y');
      await untilLit('Front');
      await page.click('[data-rig="top"]');
      await untilPose(viewport, ({ yaw, pitch }) => assert.deepEqual([yaw, pitch], [0, 90]));
      await untilLit('Top');
    });

    it('brings back a view that was left turned', async () => {
      await pressAxis('plus-x');
      await page.click('[data-rig="perspective"]');
      await untilLit('Perspective');
      await page.click('[data-rig="top"]');
      await untilPose(viewport, ({ yaw, pitch }) => assert.deepEqual([yaw, pitch], [0, 90]));
    });

    it('resets a view by its lit button', async () => {
      await dragAcross([0.2, 0.7], [0.4, 0.7]);
      await untilPose(viewport, ({ target }) => assertBelow(target[0], -10, 'The x of the target'));
      await page.click('[data-rig="top"]');
      await untilPose(viewport, ({ target }) =>
        assertNear(target[0], 0, 0.01, 'The x of the target'),
      );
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
    });

    it('zooms the flat views together, and lets no key turn them', async () => {
      const before = await scaleOf('Front');
      const front = await sideView('Front');
      await front.focus();
      await page.keyboard.press('ArrowLeft');
      await page.keyboard.press('+');
      await untilOneScaleAbove(before * 1.1);
      await untilAtRest(front);
      assert.equal((await poseOf(front)).yaw, 0);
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

    it('fits the flat views at one scale', async () => {
      await page.tap('#four-views');
      const top = await sideView('Top');
      await page.touchscreen.tap(...(await placeIn(top, 0.95, 0.05)));
      await untilText(page, '.readout', 'Pick a part.');
      await page.tap('#fit');
      // The plate is 160 mm long, and is to fill most of the width.
      const { width } = await top.boundingBox();
      assertBelow(await untilOneScaleAbove((0.8 * width) / 160), width / 160, 'The scale');
    });

    it('shows a point that is measured in Front in every view', async () => {
      const shaftEnd = [42, -52, 60];
      await page.tap('#measure');
      await page.touchscreen.tap(...(await placeOf(await sideView('Front'), shaftEnd)));
      await untilText(page, '.readout', 'Pick the second point.');
      for (const selector of ['#main', ...SIDES.map((name) => `[aria-label="${name} view"]`)]) {
        await untilElement(page, `${selector} .end`, 'visible');
        const [x, y] = await placeOf(await page.$(selector), shaftEnd);
        await eventually(async () => {
          const [across, down] = await middleOf(page, `${selector} .end`);
          assertBelow(Math.hypot(across - x, down - y), 3, `The dot’s error in ${selector}`);
        });
      }
    });

    it('keeps the status below all four views', async () => {
      const status = await (await page.$('.readout')).boundingBox();
      for (const view of await page.$$('camera-viewport')) {
        const { y, height } = await view.boundingBox();
        assertBelow(y + height, status.y + 0.5, 'The bottom of a view');
      }
    });
  },
});
