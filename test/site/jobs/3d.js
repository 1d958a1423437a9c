import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { assertAbove, assertBelow, assertNear, eventually } from '../../harness/assertions.js';
import {
  drag,
  middleOf,
  PHONE,
  swipe,
  swipeTwo,
  textOf,
  untilText,
} from '../../node/support/page.js';
import {
  colourIn,
  placeIn,
  placeOf,
  poseOf,
  untilAtRest,
  untilPose,
} from '../../node/support/viewport.js';
import { openExample } from '../pasted.js';

const RADIANS = Math.PI / 180;

/** The world point that is drawn at a place of the page. */
const pointAt = (viewport, [clientX, clientY]) =>
  viewport.evaluate((element, place) => element.pickAt(place).point, { clientX, clientY });

/** Waits until a world point shows at a place of the page. */
const untilShownAt = (viewport, point, [x, y]) =>
  eventually(async () => {
    const [across, down] = await placeOf(viewport, point);
    assertBelow(Math.hypot(across - x, down - y), 2, 'The distance from the pointer');
  });

describe('panoramas.md', () => {
  it('flies to the lighthouse in the picture, and turns with a drag', async (test) => {
    const { page, viewport } = await openExample(test, 'panoramas.md', 'A panorama viewer');
    await page.click('button');
    await untilPose(viewport, ({ zoom }) => assertNear(zoom, 3));
    await untilAtRest(viewport);
    assert.deepEqual(await colourIn(viewport, 0.5, 0.5), [255, 255, 255, 255]);

    await drag(page, await placeIn(viewport, 0.2, 0.2), await placeIn(viewport, 0.8, 0.2));
    await untilPose(viewport, ({ yaw }) => assertAbove(yaw, 0, 'The yaw'));
  });
});

describe('maps.md', () => {
  it('keeps the grabbed ground of the tilted map under a finger', async (test) => {
    const { page, viewport } = await openExample(test, 'maps.md', 'A tilted map', PHONE);
    const to = await placeIn(viewport, 0.7, 0.7);
    await swipe(page, await placeOf(viewport, [0, 0, 0]), to);
    await untilShownAt(viewport, [0, 0, 0], to);
    const { target, pitch } = await poseOf(viewport);
    assertNear(target[1], 0);
    assertNear(pitch, 45);
  });

  it('keeps the grabbed hillside under the mouse, and the target on the ground', async (test) => {
    const { page, viewport } = await openExample(test, 'maps.md', 'Terrain');
    const from = await placeIn(viewport, 0.65, 0.4);
    const to = await placeIn(viewport, 0.5, 0.6);
    const grabbed = await pointAt(viewport, from);
    assertAbove(grabbed[1], 3, 'The height of the hillside');
    await drag(page, from, to);
    await untilShownAt(viewport, grabbed, to);
    await untilPose(viewport, ({ target: [x, y, z] }) => {
      // The mesh's flat triangles only come near the curved surface.
      assertNear(y, 10 * Math.sin(x / 14) * Math.cos(z / 18) + 3 * Math.sin((x + z) / 7), 0.5);
    });
  });

  it('flies to a place on the globe, and reads the latitude and longitude', async (test) => {
    const { page, viewport } = await openExample(test, 'maps.md', 'A globe');
    await page.click('button');
    await untilPose(viewport, ({ radius }) => assertNear(radius, 12000, 1));
    await untilAtRest(viewport);
    assert.deepEqual(
      await colourIn(viewport, 0.5, 0.5),
      [0x88, 0xbb, 0x66, 255],
      'Nairobi is on land.',
    );

    const [north, east] = [10 * RADIANS, 20 * RADIANS];
    const { sin, cos } = Math;
    const way = [cos(north) * sin(east), sin(north), cos(north) * cos(east)];
    await page.mouse.click(
      ...(await placeOf(
        viewport,
        way.map((part) => part * 6371),
      )),
    );
    await untilText(page, 'output', /^Latitude/);
    const [latitude, longitude] = (await textOf(page, 'output')).match(/-?[\d.]+/g).map(Number);
    assertNear(latitude, 10, 0.3, 'The latitude');
    assertNear(longitude, 20, 0.3, 'The longitude');
  });
});

describe('games-3d.md', () => {
  /** The yard's walls begin this far from its centre. */
  const WALL = 9.5;

  it('walks the hero by keys and by touch, with the camera inside the walls', async (test) => {
    const { page, viewport } = await openExample(test, 'games-3d.md', 'A third-person game', PHONE);
    const heroZ = () => viewport.evaluate(({ subject }) => subject.z);
    await page.evaluate(() => (document.body.style.height = '3000px'));
    await viewport.focus();
    await page.keyboard.down('ArrowDown');
    await eventually(async () => assertNear(await heroZ(), WALL - 0.5));
    await page.keyboard.up('ArrowDown');
    await untilPose(viewport, ({ target, position }) => {
      assertNear(target[2], WALL - 0.5);
      assertBelow(position[2], WALL, "The camera's z");
    });
    assert.equal(await page.evaluate(() => scrollY), 0);

    const finger = await page.touchscreen.touchStart(...(await middleOf(page, '#walk')));
    await eventually(async () => assertBelow(await heroZ(), 7, "The hero's z"));
    await finger.end();
  });

  it('walks up the stairs in first person by touch, and by keys into the wall', async (test) => {
    const { page, viewport } = await openExample(test, 'games-3d.md', 'A first-person game', PHONE);
    const finger = await page.touchscreen.touchStart(...(await middleOf(page, '#walk')));
    await untilPose(viewport, ({ position }) => assertBelow(position[2], 6, "The camera's z"));
    await finger.end();

    await viewport.focus();
    await page.keyboard.down('Shift');
    await page.keyboard.down('KeyW');
    await untilPose(viewport, ({ position }) => {
      assertNear(position[1], 4 * 0.3 + 1.7);
      assertNear(position[2], 0.4 - WALL);
    });
  });

  it('flies forward with a pinch, and sinks no lower than the limits', async (test) => {
    const { page, viewport } = await openExample(test, 'games-3d.md', 'A flying camera', PHONE);
    const at = (across) => placeIn(viewport, across, 0.2);
    await swipeTwo(page, [await at(0.4), await at(0.2)], [await at(0.6), await at(0.8)]);
    await untilPose(viewport, ({ position }) => assertBelow(position[2], 9, "The camera's z"));

    await viewport.focus();
    await page.keyboard.down('KeyQ');
    await untilPose(viewport, ({ position }) => assertNear(position[1], 1));
  });
});
