import assert from 'node:assert/strict';
import { it } from 'node:test';
import { assertAbove, assertBelow, assertNear } from '../../harness/assertions.js';
import { describeDemo, dragAcross, page, preferMotion, viewport } from '../../node/support/demo.js';
import { middleOf, textOf } from '../../node/support/page.js';
import { poseOf } from '../../node/support/viewport.js';

// From demo/courtyard/.
const GARDEN_SIDE_OF_WALL = -6.8;
const FOOT_OF_STAIRS = { x: 10.5, y: 0, z: 6.5 };
const TERRACE_HEIGHT = 2.5;
const EYE_HEIGHT = 1.5;
const SOUTH_WALL = 12;
const HERO_HIDES_WITHIN = 0.8;
const DOORWAY_HALF_WIDTH = 1.2;

/** Plays on at 60 Hz without drawing, and gives where the hero ends up, and the eye's way. */
const play = (seconds) =>
  viewport.evaluate((element, seconds) => {
    element.frameloop = 'never';
    element.querySelector('camera-layer').draw = null;
    let nearest = Infinity;
    const eyes = Array.from({ length: Math.ceil(seconds * 60) }, () => {
      element.renderFrame(1 / 60);
      const [x, y, z] = element.pose.position;
      const { subject, targetOffset } = element;
      const distance = Math.hypot(x - subject.x, y - subject.y - targetOffset[1], z - subject.z);
      nearest = Math.min(nearest, distance);
      return [x, y, z];
    });
    const { x, y, z } = element.subject;
    return { hero: [x, y, z], eye: element.pose.position, eyes, nearest };
  }, seconds);

async function hold(key, seconds) {
  await page.keyboard.down(key);
  const end = await play(seconds);
  await page.keyboard.up(key);
  return end;
}

async function startAgain() {
  await page.click('#restart');
  await play(1);
}

describeDemo('courtyard/', {
  onDesktop() {
    it('takes a crystal, and brings the camera through the doorway', async () => {
      await hold('w', 3.2);
      assert.equal(await textOf(page, '.readout'), '1 of 6 crystals');
      const { eye } = await hold('d', 1);
      assertBelow(eye[2], GARDEN_SIDE_OF_WALL, 'The z of the eye');
    });

    it('climbs the stairs in first person, and falls from the terrace in third', async () => {
      await viewport.evaluate(({ subject }, place) => subject.place(place, 0), FOOT_OF_STAIRS);
      await page.keyboard.press('v');
      assertNear((await hold('w', 2.2)).eye[1], TERRACE_HEIGHT + EYE_HEIGHT, 0.02);
      await page.click('#first-person');
      assertNear((await play(0.1)).hero[1], TERRACE_HEIGHT, 0.02);
      assertNear((await hold('a', 2)).hero[1], 0, 0.01);
    });

    it('keeps the hero in sight along a wall', async () => {
      await startAgain();
      for (const { hero, nearest } of [await hold('s', 3), await hold('a', 2)]) {
        assertAbove(hero[2], SOUTH_WALL - 0.5, "The hero's z");
        assertAbove(nearest, HERO_HIDES_WITHIN, "The eye's distance from the hero's head");
      }
    });

    it('keeps the eye outside solids through a blend from looking up at a wall', async () => {
      await preferMotion('no-preference');
      for (const turn of [0, 1.5]) {
        await startAgain();
        await hold('s', 3);
        await hold('ArrowLeft', turn);
        await page.keyboard.press('v');
        const there = await play(1);
        await dragAcross([0.5, 0.9], [0.5, 0.1]);
        await play(1);
        assertBelow((await poseOf(viewport)).pitch, -30, 'The pitch');
        await page.keyboard.press('v');
        const eyes = [...there.eyes, ...(await play(1)).eyes];
        assertAbove(new Set(eyes.map(String)).size, 20, 'The number of places on the way');
        for (const [, y, z] of eyes) {
          assertBelow(z, SOUTH_WALL, 'The z of the eye');
          assertAbove(y, 0, 'The y of the eye');
        }
      }
    });

    it('counts door frames and cornices as solid', async () => {
      const distances = await viewport.evaluate(({ collider }) => [
        collider({ origin: [0, 1.5, -6.4], direction: [1, 0, 0] }),
        collider({ origin: [0, 4.6, 0], direction: [0, 0, 1] }),
      ]);
      assertNear(distances[0], DOORWAY_HALF_WIDTH - 0.04);
      assertNear(distances[1], SOUTH_WALL - 0.12);
    });
  },

  onPhone() {
    it('walks by its stick in both views, while the other thumb switches', async () => {
      const start = await play(0);
      const [x, y] = await middleOf(page, '.stick');
      const thumb = await page.touchscreen.touchStart(x, y - 40);
      const third = await play(1);
      await page.tap('#first-person');
      assert.equal(await viewport.evaluate(({ activeCamera }) => activeCamera), 'eyes');
      const first = await play(1);
      await thumb.end();
      assertAbove(start.hero[2] - third.hero[2], 3.5, 'The way in third person');
      assertAbove(third.hero[2] - first.eye[2], 3.5, 'The way in first person');
    });
  },
});
