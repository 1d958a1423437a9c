import assert from 'node:assert/strict';
import { it } from 'node:test';
import { assertAbove, assertNear, eventually } from '../../harness/assertions.js';
import { assertBackResetsControls } from '../../node/support/back.js';
import {
  clickAt,
  describeDemo,
  dragAcross,
  findViewport,
  page,
  setControl,
  viewport,
} from '../../node/support/demo.js';
import { assertMarkupStandsAlone } from '../../node/support/markup.js';
import { drag, middleOf, textOf, untilElement, untilText } from '../../node/support/page.js';
import { poseOf, untilPose } from '../../node/support/viewport.js';

describeDemo('map/', {
  partOfPose: 'position',

  onDesktop() {
    it('has controls that agree with the viewport after Back', async () => {
      await assertBackResetsControls(page).finally(findViewport);
    });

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

    it('gives no reading for a click beside the chart', async () => {
      await setControl('limits-fit', 'contain');
      await viewport.evaluate((element) => element.jumpTo({ position: [1200, 900], zoom: 0.1 }));
      await clickAt([300, 1750]);
      await untilElement(page, '#sounding .pin', 'visible');
      await clickAt([1200, 1850]);
      await untilElement(page, '#sounding .pin', 'hidden');
    });

    it('goes to a town', async () => {
      await viewport.evaluate((element) => element.jumpTo({ position: [800, 1200], zoom: 1 }));
      await page.click('button::-p-text(Gull Point)');
      await untilPose(viewport, (pose) => assert.equal(pose.zoom, 2.5));
      assert.deepEqual((await poseOf(viewport)).position, [700, 1280]);
    });

    it('pans with a drag that starts on a town, and doesn’t go there', async () => {
      await viewport.evaluate((element) => element.jumpTo({ position: [700, 1280], zoom: 2 }));
      const [x, y] = await middleOf(page, 'button::-p-text(Gull Point)');
      await drag(page, [x, y], [x + 80, y + 40]);
      await untilPose(viewport, ({ position, zoom }) => {
        assertNear(position[0], 660, 0.5, 'The x');
        assertNear(position[1], 1260, 0.5, 'The y');
        assert.equal(zoom, 2);
      });
    });

    it('turns, and faces north again', async () => {
      await page.click('#turn');
      await untilPose(viewport, (pose) => assert.equal(pose.rotation, 30));
      await page.click('#north');
      await untilPose(viewport, (pose) => assert.equal(pose.rotation, 0));
    });

    it('shows a turn by dragging on the slider and in the markup', async () => {
      await viewport.evaluate((element) => element.jumpTo({ rotation: 360 }));
      await dragAcross([0.9, 0.2], [0.8, 0.3], 'right');
      const rotation = (await viewport.evaluate((element) => element.rotation)) - 360;
      assertAbove(Math.abs(rotation), 5, 'The turn');
      await eventually(async () => {
        const slider = await page.$eval('input[name="rotation"]', (input) => input.valueAsNumber);
        assertNear(slider, rotation, 0.5, 'The slider');
        const [, shown] = /rotation="(.*?)"/.exec(await textOf(page, '.markup'));
        assertNear(Number(shown), rotation, 0.05, 'The markup’s rotation');
      });
    });

    it('turns from where it is by the slider, without unwinding', async () => {
      await viewport.evaluate((element) => element.jumpTo({ rotation: 400 }));
      await untilText(page, '[data-attribute="rotation"] .value', '40');
      await page.focus('input[name="rotation"]');
      await page.keyboard.press('ArrowRight');
      assert.equal(await viewport.evaluate((element) => element.rotation), 401);
    });

    it('copies markup that gives the same view in an empty page', () =>
      assertMarkupStandsAlone(page));
  },
});
