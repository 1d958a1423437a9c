import assert from 'node:assert/strict';
import { it } from 'node:test';
import { assertAbove, assertNear } from '../../harness/assertions.js';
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
import { textOf, untilElement, untilText } from '../../node/support/page.js';
import { placeIn, poseOf, untilPose } from '../../node/support/viewport.js';

describeDemo('orbit/', {
  partOfPose: 'yaw',

  onDesktop() {
    it('has controls that agree with the viewport after Back', async () => {
      await assertBackResetsControls(page).finally(findViewport);
    });

    it('selects what the ray of a click hits, and nothing in the sky', async () => {
      await clickAt([-1.5, 2.5, -2]);
      assert.match(await textOf(page, '.readout'), /Lighthouse/);
      await untilElement(page, '.pin', 'visible');
      await page.mouse.click(...(await placeIn(viewport, 0.95, 0.05)));
      assert.match(await textOf(page, '.readout'), /nothing/);
      await untilElement(page, '.pin', 'hidden');
    });

    it('switches the projection from the panel', async () => {
      await setControl('projection', 'orthographic');
      assert.equal(await viewport.evaluate(({ camera }) => camera.projectionMatrix[15]), 1);
    });

    it('gives an orthographic pick’s distance from the eye', async () => {
      await clickAt([-1.5, 2.5, -2]);
      const [, distance] = /Lighthouse, (.*) away/.exec(await textOf(page, '.readout'));
      const [x, y, z] = (await poseOf(viewport)).position;
      // The tower's wall is under one unit from its axis.
      assertNear(Number(distance), Math.hypot(x + 1.5, y - 2.5, z + 2), 1, 'The distance');
    });

    it('sets an attribute from a slider', async () => {
      await page.focus('input[name="fov"]');
      await page.keyboard.press('ArrowRight');
      assert.equal(await viewport.evaluate(({ fov }) => fov), 41);
      await untilText(page, '.markup', /fov="41"/);
    });

    it('shows in the markup where a drag and the wheel have taken the camera', async () => {
      const { yaw } = await poseOf(viewport);
      await dragAcross([0.25, 0.8], [0.5, 0.8]);
      await untilText(page, '.markup', new RegExp(`yaw="${yaw - 90}"`));
      await viewport.evaluate((element) => element.jumpTo({ radius: 36 }));
      await untilText(page, '.markup', / radius="36"/);
      // The driver's deltas are in device pixels. One notch divides the radius by 1.2.
      await page.mouse.wheel({ deltaY: -100 * (await page.evaluate('devicePixelRatio')) });
      await untilText(page, '.markup', / radius="30"/);
    });

    it('takes the arrow keys back from a control that was clicked, even on its label', async () => {
      await page.click('[data-attribute="inertia"] code');
      const { pitch } = await poseOf(viewport);
      await page.keyboard.down('ArrowUp');
      await untilPose(viewport, (pose) =>
        assertAbove(Math.abs(pose.pitch - pitch), 1, 'The change of pitch'),
      );
      await page.keyboard.up('ArrowUp');
    });

    it('selects the markup where there is no clipboard', async () => {
      await page.evaluate(() =>
        Object.defineProperty(navigator, 'clipboard', { configurable: true }),
      );
      await page.click('.copy');
      await untilText(page, '.copy', 'Selected');
      assert.match(
        await page.evaluate('String(getSelection())'),
        /^<camera-viewport.*<\/script>\s*$/s,
      );
      await page.evaluate('delete navigator.clipboard');
    });

    it('copies markup that gives the same view in an empty page', () =>
      assertMarkupStandsAlone(page));
  },
});
