import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { assertAllNear, eventually } from '../../harness/assertions.js';
import { drag, middleOf, PHONE, swipe, untilElement, untilText } from '../../node/support/page.js';
import { placeOf, poseOf, untilPose } from '../../node/support/viewport.js';
import { openExample } from '../pasted.js';

describe('picking.md', () => {
  it('selects the clicked box and marks the point, until a click on the background', async (test) => {
    const { page, viewport } = await openExample(test, 'picking.md', 'Picking');
    const onBlueFront = [2.2, 0.3, 0.7];
    await page.mouse.click(...(await placeOf(viewport, onBlueFront)));
    await untilText(page, 'output', 'You selected the blue box.');
    await untilElement(page, 'camera-marker', 'visible');
    assertAllNear(
      await page.$eval('camera-marker', (marker) => marker.position),
      onBlueFront,
      0.05,
    );

    await page.mouse.click(...(await placeOf(viewport, [0, 2.5, 0])));
    await untilText(page, 'output', 'Nothing is selected.');
    await untilElement(page, 'camera-marker', 'hidden');
  });

  for (const [device, move, screen] of [
    ['mouse', drag],
    ['finger', swipe, PHONE],
  ]) {
    it(`drags a disc with a ${device}, and pans from the background`, async (test) => {
      const { page, viewport } = await openExample(test, 'picking.md', 'Dragging things', screen);
      const dragInWorld = async (from, to) =>
        move(page, await placeOf(viewport, from), await placeOf(viewport, to));
      const untilGoldDiscMoved = () =>
        eventually(async () => {
          assertAllNear(await page.evaluate('[discs[1].x, discs[1].y]'), [30, 70], 1);
        });

      await dragInWorld([10, 10], [40, 80]);
      await untilGoldDiscMoved();
      assert.deepEqual((await poseOf(viewport)).position, [0, 0]);

      await dragInWorld([0, -80], [-60, -80]);
      // Inertia may carry the view further than the drag.
      await untilPose(viewport, ({ position: [x] }) => assert.ok(x > 59, `x is ${x}.`));
      await untilGoldDiscMoved();
    });
  }
});

describe('moves.md', () => {
  it('flies to the place of a button, and says so on arrival', async (test) => {
    const { page, viewport } = await openExample(test, 'moves.md', 'Timed moves');
    await page.click('button[value=volcano]');
    await untilText(page, 'output', 'You are at the volcano.');
    const { position, zoom } = await poseOf(viewport);
    assertAllNear([...position, zoom], [1200, 300, 3]);
  });

  it('moves along the tour with the slider', async (test) => {
    const { page, viewport } = await openExample(test, 'moves.md', 'Flights and paths');
    const untilAt = (expected, tolerance) =>
      untilPose(viewport, ({ target, radius, yaw }) => {
        assertAllNear([...target, radius, yaw], expected, tolerance);
      });
    await untilAt([-6, 0, 0, 8, -40]);

    // The tour is symmetric, so its middle is the second pose.
    await page.mouse.click(...(await middleOf(page, 'input')));
    await untilAt([0, 0, -4, 14, 0], 1);

    await page.keyboard.press('End');
    await untilAt([6, 0, 0, 8, 40]);
  });
});
