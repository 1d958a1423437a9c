import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { assertNear, eventually } from '../../harness/assertions.js';
import { countColours, drag, middleOf, PHONE, swipe } from '../../node/support/page.js';
import { placeIn, placeOf, poseOf, untilAtRest, untilPose } from '../../node/support/viewport.js';
import { openExample } from '../pasted.js';

const shifted = ([x, y], across, down) => [x + across, y + down];

/** Waits until the middle of an element is within a pixel of `[x, y]` of the page. */
function untilMiddle(page, selector, [x, y]) {
  return eventually(async () => {
    const middle = await middleOf(page, selector);
    assertNear(middle[0], x, 1, `The x of ${selector}`);
    assertNear(middle[1], y, 1, `The y of ${selector}`);
  });
}

/** Drags with the mouse and keeps its button down, so that the camera does not coast. */
async function dragAndHold(page, viewport, from, to) {
  await page.mouse.move(...from);
  await page.mouse.down();
  await page.mouse.move(...to, { steps: 3 });
  await untilAtRest(viewport);
}

describe('drawing.md', () => {
  it('draws the WebGL triangle where a click finds it', async (test) => {
    const { page, viewport } = await openExample(test, 'drawing.md', 'WebGL');
    await viewport.evaluate((element) => {
      element.addEventListener('pick', ({ detail }) => (window.picked = detail.point));
    });
    await page.mouse.click(...(await placeOf(viewport, [0.5, -0.5, 0])));
    await eventually(async () => {
      const point = await page.evaluate('window.picked');
      assert.ok(point, 'The click has hit nothing.');
      [0.5, -0.5, 0].forEach((expected, axis) => assertNear(point[axis], expected, 0.03));
    });
  });
});

describe('markers.md', () => {
  it('puts the tip of the pin on the clicked ground', async (test) => {
    const { page, viewport } = await openExample(test, 'markers.md', 'Pinning HTML to a point');
    const place = await placeOf(viewport, [2, 0, 2]);
    await page.mouse.click(...place);
    const { height } = await (await page.$('#pin')).boundingBox();
    await untilMiddle(page, '#pin', shifted(place.map(Math.round), 0, -height / 2));
  });

  it('hides the labels that are behind the box', async (test) => {
    const { page, viewport } = await openExample(test, 'markers.md', 'Hide markers behind objects');
    const untilShown = (expected) =>
      eventually(async () => {
        const shown = await page.$$eval('camera-marker', (markers) =>
          markers
            .filter((marker) => marker.checkVisibility({ visibilityProperty: true }))
            .map((marker) => marker.textContent),
        );
        assert.deepEqual(shown, expected);
      });
    await untilShown(['Front', 'Right']);

    // A drag over the viewport's width is a whole turn, so this is half of one.
    await drag(page, await placeIn(viewport, 0.2, 0.5), await placeIn(viewport, 0.7, 0.5));
    await untilShown(['Back', 'Left']);
  });
});

describe('views.md', () => {
  it('shows one scene through two cameras', async (test) => {
    const { page, viewport } = await openExample(test, 'views.md', 'Several views of one scene');
    const from = await placeIn(viewport, 0.5, 0.5);
    await dragAndHold(page, viewport, from, shifted(from, 60, 0));
    await untilPose(viewport, ({ position }) => assertNear(position[0], -60, 0.5));
    assert.deepEqual((await poseOf(await page.$('[layers-from]'))).position, [0, 0]);
    const colours = await countColours(page, '[layers-from]');
    assert.ok(colours > 25, `The overview has ${colours} colours for its 25 squares.`);
  });

  it('moves a linked view with the one that is dragged', async (test) => {
    const { page } = await openExample(test, 'views.md', 'Linked views');
    const [left, right] = await page.$$('camera-viewport');
    const from = await placeIn(right, 0.5, 0.5);
    await dragAndHold(page, right, from, shifted(from, 40, 30));
    await untilPose(left, ({ position }) => {
      assertNear(position[0], -40, 0.5);
      assertNear(position[1], -30, 0.5);
    });
  });

  it('switches to the top camera and back', async (test) => {
    const { page, viewport } = await openExample(test, 'views.md', 'Switching between cameras');
    await page.click('button');
    await untilPose(viewport, ({ pitch }) => assertNear(pitch, 90));
    await page.click('button');
    await untilPose(viewport, ({ pitch }) => assertNear(pitch, 25));
  });

  it('centres the view in the part that the panel leaves free', async (test) => {
    const { page, viewport } = await openExample(test, 'views.md', 'Beside your own panels');
    await untilMiddle(page, 'camera-marker', await placeIn(viewport, 0.3, 0.5));
    await page.click('button');
    await untilMiddle(page, 'camera-marker', await placeIn(viewport, 0.5, 0.5));
  });
});

describe('imports.md', () => {
  const CARD = 'camera-html-layer div';

  it('moves "Drag me" with the mouse', async (test) => {
    const { page, viewport } = await openExample(test, 'imports.md', 'Without a bundler');
    const from = await placeIn(viewport, 0.5, 0.5);
    await untilMiddle(page, CARD, from);
    await dragAndHold(page, viewport, from, shifted(from, 80, 40));
    await untilMiddle(page, CARD, shifted(from, 80, 40));
  });

  it('moves "Drag me" with a finger', async (test) => {
    const { page, viewport } = await openExample(test, 'imports.md', 'Without a bundler', PHONE);
    const from = await placeIn(viewport, 0.5, 0.5);
    await untilMiddle(page, CARD, from);
    await swipe(page, from, shifted(from, 80, 40));
    await untilMiddle(page, CARD, shifted(from, 80, 40));
  });
});
