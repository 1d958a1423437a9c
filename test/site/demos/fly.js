import assert from 'node:assert/strict';
import { it } from 'node:test';
import { groundAt } from '../../../demo/fly/ground.js';
import { heightAt } from '../../../demo/fly/terrain.js';
import { assertAbove, assertBelow, assertNear, eventually } from '../../harness/assertions.js';
import {
  clickAt,
  describeDemo,
  dragAcross,
  page,
  setControl,
  swipeAcross,
  viewport,
} from '../../node/support/demo.js';
import { assertMarkupStandsAlone } from '../../node/support/markup.js';
import { swipeTwo } from '../../node/support/page.js';
import { placeIn, placeOf, poseOf, untilAtRest, untilPose } from '../../node/support/viewport.js';

/** A view of the map from over the fjord, with a mountain on its right. */
const BESIDE_MOUNTAIN = { target: [0, 0, 1500], radius: 3600, yaw: 0, pitch: 55 };
const HILLSIDE = [0.85, 0.4];

async function lookBesideMountain() {
  await viewport.evaluate((element, pose) => {
    element.jumpTo(pose);
    // Only a frame finds the ground, and draws what there is to pick.
    element.renderFrame();
  }, BESIDE_MOUNTAIN);
  await untilAtRest(viewport);
}

/** Asserts that a gesture takes the point drawn at `HILLSIDE` to a place in the viewport. */
async function assertHillsideGoesTo(place, gesture) {
  const point = await viewport.evaluate(
    (element, [clientX, clientY]) => element.pickAt({ clientX, clientY }).point,
    await placeIn(viewport, ...HILLSIDE),
  );
  assertAbove(point[1], 100, 'The height of the hillside');
  await gesture();
  await untilAtRest(viewport);
  const [shown, pointer] = [await placeOf(viewport, point), await placeIn(viewport, ...place)];
  for (const axis of [0, 1]) assertNear(shown[axis], pointer[axis], 1.5);
}

const untilTargetIsOnHill = () =>
  untilPose(viewport, ({ target: [x, y, z] }) => {
    assertAbove(y, 50, 'The height of the target');
    assertNear(y, groundAt(x, z), 0.5, 'The height of the target');
  });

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
      await untilPose(viewport, ({ pitch, target }) => {
        assertNear(pitch, 55, 0.01);
        assertNear(target[1], 0, 0.5);
      });
      const { target } = await poseOf(viewport);
      await dragAcross([0.5, 0.5], [0.6, 0.3]);
      await untilAtRest(viewport);
      const [grabbed, pointer] = [
        await placeOf(viewport, target),
        await placeIn(viewport, 0.6, 0.3),
      ];
      for (const axis of [0, 1]) assertNear(grabbed[axis], pointer[axis], 1.5);
      const [x, y, z] = (await poseOf(viewport)).target;
      assertNear(y, groundAt(x, z), 0.5, 'The height of the target');
    });

    it('keeps a grabbed hillside under the pointer, and the eye at its height', async () => {
      await lookBesideMountain();
      const { position } = await poseOf(viewport);
      await assertHillsideGoesTo([0.45, 0.6], () => dragAcross(HILLSIDE, [0.45, 0.6]));
      await untilTargetIsOnHill();
      assertNear((await poseOf(viewport)).position[1], position[1], 0.5, 'The altitude');
    });

    it('zooms toward the hillside under the pointer', async () => {
      await lookBesideMountain();
      await assertHillsideGoesTo(HILLSIDE, async () => {
        await page.mouse.move(...(await placeIn(viewport, ...HILLSIDE)));
        await page.mouse.wheel({ deltaY: -300 });
        await untilPose(viewport, ({ radius }) => assertBelow(radius, 3000, 'The radius'));
      });
      await untilTargetIsOnHill();
    });

    it('carries the target of its map uphill by a key, at the same radius', async () => {
      await lookBesideMountain();
      await page.keyboard.down('KeyD');
      await untilPose(viewport, ({ target }) =>
        assertAbove(target[0], 1000, 'The x of the target'),
      );
      await page.keyboard.up('KeyD');
      await untilAtRest(viewport);
      await untilTargetIsOnHill();
      assertNear((await poseOf(viewport)).radius, BESIDE_MOUNTAIN.radius, 0.5, 'The radius');
    });

    it('flies on from above a place that is clicked on the map', async () => {
      await lookBesideMountain();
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

  onPhone() {
    it('keeps a grabbed hillside under the finger on its map', async () => {
      await page.tap('#map');
      await untilPose(viewport, ({ pitch }) => assertNear(pitch, 55, 0.01));
      await lookBesideMountain();
      await assertHillsideGoesTo([0.3, 0.6], () => swipeAcross(HILLSIDE, [0.3, 0.6]));
      await untilTargetIsOnHill();
    });

    it('keeps the target of its map on the ground through a pinch', async () => {
      const { radius } = await poseOf(viewport);
      const way = (...ends) => Promise.all(ends.map((across) => placeIn(viewport, across, 0.5)));
      await swipeTwo(page, await way(0.5, 0.4), await way(0.7, 0.8));
      await untilAtRest(viewport);
      assertBelow((await poseOf(viewport)).radius, radius * 0.7, 'The radius');
      await untilTargetIsOnHill();
    });
  },
});
