import assert from 'node:assert/strict';
import { it } from 'node:test';
import { assertAbove, assertNear } from '../../harness/assertions.js';
import { describeDemo, page, viewport } from '../../node/support/demo.js';
import { middleOf, textOf } from '../../node/support/page.js';

// From demo/courtyard/.
const GARDEN_SIDE_OF_WALL = -6.8;
const FOOT_OF_STAIRS = { x: 10.5, y: 0, z: 6.5 };
const TERRACE_HEIGHT = 2.5;
const EYE_HEIGHT = 1.5;

/** Plays on at 60 Hz without drawing, and gives where the hero and the eye end up. */
const play = (seconds) =>
  viewport.evaluate((element, seconds) => {
    element.frameloop = 'never';
    element.querySelector('camera-layer').draw = null;
    for (let frame = 0; frame < seconds * 60; frame++) element.renderFrame(1 / 60);
    const { x, y, z } = element.subject;
    return { hero: [x, y, z], eye: element.pose.position };
  }, seconds);

async function hold(key, seconds) {
  await page.keyboard.down(key);
  const end = await play(seconds);
  await page.keyboard.up(key);
  return end;
}

describeDemo('courtyard/', {
  onDesktop() {
    it('takes a crystal, and brings the camera through the doorway', async () => {
      await hold('w', 3.2);
      assert.equal(await textOf(page, '.readout'), '1 of 6 crystals');
      const { eye } = await hold('d', 1);
      assertNear(eye[2], GARDEN_SIDE_OF_WALL - 0.2, 0.02);
    });

    it('climbs the stairs in first person, and falls from the terrace in third', async () => {
      await viewport.evaluate(({ subject }, place) => subject.place(place, 0), FOOT_OF_STAIRS);
      await page.keyboard.press('v');
      assertNear((await hold('w', 2.2)).eye[1], TERRACE_HEIGHT + EYE_HEIGHT, 0.02);
      await page.click('#first-person');
      assertNear((await play(0.1)).hero[1], TERRACE_HEIGHT, 0.02);
      assertNear((await hold('a', 2)).hero[1], 0, 0.01);
    });
  },

  onPhone() {
    it('walks by its stick in both views', async () => {
      const start = await play(0);
      const [x, y] = await middleOf(page, '.stick');
      const thumb = await page.touchscreen.touchStart(x, y - 40);
      const third = await play(1);
      await page.keyboard.press('v');
      const first = await play(1);
      await thumb.end();
      assertAbove(start.hero[2] - third.hero[2], 3.5, 'The way in third person');
      assertAbove(third.hero[2] - first.eye[2], 3.5, 'The way in first person');
    });
  },
});
