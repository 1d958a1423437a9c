import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { assertAbove, assertBelow, assertNear, eventually } from '../../harness/assertions.js';
import {
  drag,
  middleOf,
  swipe,
  swipeTwo,
  untilElement,
  untilText,
} from '../../node/support/page.js';
import { placeIn, placeOf, poseOf, untilAtRest, untilPose } from '../../node/support/viewport.js';
import { openExample } from '../pasted.js';

const TOUCH = { width: 400, height: 480, hasTouch: true };
const DAY = 86_400_000;

const untilZoom = (viewport, expected) =>
  untilPose(viewport, ({ zoom }) => assertNear(zoom / expected, 1, 0.005, 'The share of the zoom'));

/** The colour that a Canvas 2D viewport draws at a world point, as `[r, g, b, a]`. */
const colourAt = (viewport, point) =>
  viewport.evaluate(async (element, at) => {
    const picture = await createImageBitmap(await element.toBlob());
    const context = new OffscreenCanvas(picture.width, picture.height).getContext('2d');
    context.drawImage(picture, 0, 0);
    return [...context.getImageData(...element.project(at).map(Math.floor), 1, 1).data];
  }, point);

describe('pictures.md', () => {
  it('the lightbox opens, zooms, changes its picture and closes', async (test) => {
    const { page, viewport } = await openExample(test, 'pictures.md', 'A picture lightbox', TOUCH);
    const fitted = TOUCH.width / 1600;
    const untilFitted = async (name) => {
      await untilElement(page, `img[alt="${name}"]`, 'visible');
      await untilZoom(viewport, fitted);
    };
    await page.tap('[aria-label="Noon"]');
    await untilFitted('Noon');
    await swipe(page, [300, 260], [100, 260]);
    await untilFitted('Dusk');

    await swipeTwo(
      page,
      [
        [150, 260],
        [100, 260],
      ],
      [
        [250, 260],
        [300, 260],
      ],
    );
    await untilZoom(viewport, 2 * fitted);
    await page.click('#previous');
    await untilFitted('Noon');

    await page.keyboard.press('Escape');
    await untilElement(page, 'dialog', 'hidden');
    await page.click('[aria-label="Night"]');
    await untilFitted('Night');
    await page.click('#close');
    await untilElement(page, 'dialog', 'hidden');
  });

  it('the reader fits its width, scrolls by the wheel and follows a link', async (test) => {
    const { page, viewport } = await openExample(test, 'pictures.md', 'A document reader');
    const view = await viewport.boundingBox();
    const zoom = view.width / (420 + 2 * 40 + 2 * 24);
    await untilZoom(viewport, zoom);
    await page.mouse.move(...(await placeIn(viewport, 0.5, 0.5)));
    await page.mouse.wheel({ deltaY: 60 });
    const expected = (view.height / 2 + 60) / zoom;
    await untilPose(viewport, ({ position }) => assertNear(position[1], expected, 0.1, 'The y'));

    await page.click('[href="#notes"]');
    await eventually(async () => {
      const [, y] = await middleOf(page, 'textarea');
      assertNear(y, view.y + view.height / 2, view.height / 2, 'The y of the notes');
    });
    await untilZoom(viewport, zoom);
  });
});

describe('charts.md', () => {
  it('the chart zooms to a box, and reads the price under the pointer', async (test) => {
    const { page, viewport } = await openExample(test, 'charts.md', 'A time series chart');
    const { width } = await viewport.boundingBox();
    await untilZoom(viewport, width / (365 * DAY));
    await page.keyboard.down('Shift');
    await drag(page, await placeIn(viewport, 0.25, 0.4), await placeIn(viewport, 0.5, 0.6));
    await page.keyboard.up('Shift');
    await untilZoom(viewport, (4 * width) / (365 * DAY));
    await untilAtRest(viewport);

    // The middle of the year's second quarter is day 0.375 × 365, which rounds to 137.
    const price = 250 + 120 * Math.sin(137 / 40) + 30 * Math.sin(137 / 3);
    await page.mouse.move(...(await placeIn(viewport, 0.5, 0.5)));
    await untilText(page, 'output', `May 17: $${price.toFixed(2)}`);
    const gold = [255, 215, 0, 255];
    assert.deepEqual(await colourAt(viewport, [Date.UTC(2024, 4, 17), price]), gold);
  });

  it("d3's ticks lie where the camera shows their values", async (test) => {
    const screen = { width: 900, height: 600 };
    const { page, viewport } = await openExample(test, 'charts.md', 'Axes with d3', screen);
    await page.waitForSelector('#dates .tick');
    const from = Date.UTC(2024, 2, 1);
    const { box, ticks } = await viewport.evaluate(
      (element, week) => {
        element.fit(week);
        element.renderFrame();
        const ticksOf = (id) =>
          Array.from(element.querySelectorAll(`#${id} .tick`), (tick) => {
            const { e, f } = tick.transform.baseVal[0].matrix;
            return { value: +tick.__data__, place: e + f };
          });
        return {
          box: element.getBoundingClientRect().toJSON(),
          ticks: ['dates', 'dollars'].map(ticksOf),
        };
      },
      [from, 0, 7 * DAY, 500],
    );
    const expected = [
      (time) => (box.width * (time - from)) / (7 * DAY),
      (dollars) => box.height * (1 - dollars / 500),
    ];
    ticks.forEach((onAxis, axis) => {
      assertAbove(onAxis.length, 3, 'The number of ticks');
      for (const { value, place } of onAxis) {
        // d3-axis adds half a pixel, for sharp lines.
        assertBelow(Math.abs(place - expected[axis](value)), 0.51, `The error at ${value}`);
      }
    });
  });
});

describe('boards.md', () => {
  const openEditor = (test) =>
    openExample(test, 'boards.md', 'A node editor with a minimap', TOUCH);

  it('a dragged node takes its wire along, and pans the board at an edge', async (test) => {
    const { page, viewport } = await openEditor(test);
    const [x, y] = await middleOf(page, '.node');
    await swipe(page, [x, y], [x + 20, y + 30]);
    await eventually(async () => assert.deepEqual(await middleOf(page, '.node'), [x + 20, y + 30]));
    assert.deepEqual((await poseOf(viewport)).position, [0, 0]);
    // The wire runs from (-20, -70) to (40, -20), and is symmetric about its middle.
    assertAbove((await colourAt(viewport, [10, -45]))[3], 128, "The wire's opacity");

    await page.mouse.move(x + 20, y + 30);
    await page.mouse.down();
    const edge = await placeIn(viewport, 0.5, 0.92);
    await page.mouse.move(...edge, { steps: 3 });
    await untilPose(viewport, ({ position }) => assertAbove(position[1], 60, 'The y'));
    await page.mouse.up();
  });

  it('a drag in the minimap moves the view and its outline', async (test) => {
    const { page, viewport } = await openEditor(test);
    const minimap = await page.$('#minimap');
    await untilZoom(minimap, 120 / 1800);
    await swipe(page, await placeOf(minimap, [0, 0]), await placeOf(minimap, [-450, 300]));
    await untilPose(viewport, ({ position }) => {
      assertNear(position[0], -450, 1, 'The x');
      assertNear(position[1], 300, 1, 'The y');
    });
    // The outline covers this pixel wholly only once the board has arrived.
    await eventually(async () =>
      assert.deepEqual(await colourAt(minimap, [-450, 300 - 360 / 2]), [255, 215, 0, 255]),
    );
  });
});

describe('2d.md', () => {
  it('the zoom and the panning stop at their limits', async (test) => {
    const { page, viewport } = await openExample(test, '2d.md', 'Limit the zoom and the panning');
    await page.mouse.move(...(await placeIn(viewport, 0.5, 0.5)));
    for (const [deltaY, zoom] of [
      [-200, 4],
      [200, 0.5],
    ]) {
      for (let step = 0; step < 8; step++) await page.mouse.wheel({ deltaY });
      await untilZoom(viewport, zoom);
    }
    await untilAtRest(viewport);
    await drag(page, await placeIn(viewport, 0.1, 0.1), await placeIn(viewport, 0.9, 0.9));
    const { width, height } = await viewport.boundingBox();
    await untilPose(viewport, ({ position }) => {
      assertNear(position[0], width / 2 / 0.5, 0.1, 'The x');
      assertNear(position[1], height / 2 / 0.5, 0.1, 'The y');
    });
  });
});
