import assert from 'node:assert/strict';
import { beforeEach, describe, it } from 'node:test';
import { SERIES } from '../../../demo/chart/weather.js';
import { assertAbove, assertNear, eventually } from '../../harness/assertions.js';
import { describeDemo, page, viewport } from '../../node/support/demo.js';
import { assertMarkupStandsAlone } from '../../node/support/markup.js';
import { drag, swipe, swipeTwo, untilText } from '../../node/support/page.js';

const START = Date.UTC(2025, 0, 1);
const DAY = 86_400_000;
/** The pixels that the axes take at the left and at the bottom. */
const [LEFT, BOTTOM] = [36, 26];
/** The lowest and the highest value of each chart. */
const VALUES = { temperature: [-15, 38], wind: [0, 78] };

/** The page's coordinates of a place half way up a plot, given as a share of its width. */
async function placeOn(id, share) {
  const { x, y, width, height } = await (await page.$(`#${id}`)).boundingBox();
  const left = id === 'overview' ? 0 : LEFT;
  return [x + left + (width - left) * share, y + height / 2];
}

const dragOn = async (id, from, to) => drag(page, await placeOn(id, from), await placeOn(id, to));
const swipeOn = async (id, from, to) => swipe(page, await placeOn(id, from), await placeOn(id, to));

/** Waits until both charts show these days of the year, and all of their own values. */
function untilDays(from, to) {
  return eventually(async () => {
    for (const [id, [lowest, highest]] of Object.entries(VALUES)) {
      const [first, last] = await page.$eval(
        `#${id}`,
        (chart, left, bottom) => {
          const { width, height } = chart.getBoundingClientRect();
          return [chart.pickAt(left, height - bottom).point, chart.pickAt(width, 0).point];
        },
        LEFT,
        BOTTOM,
      );
      assertNear((first[0] - START) / DAY, from, 0.05, `The first day of ${id}`);
      assertNear((last[0] - START) / DAY, to, 0.05, `The last day of ${id}`);
      assertNear(first[1], lowest, 0.1, `The bottom of ${id}`);
      assertNear(last[1], highest, 0.1, `The top of ${id}`);
    }
  });
}

async function showDays(from, to) {
  const rect = [START + from * DAY, -15, (to - from) * DAY, 53];
  await viewport.evaluate((chart, bounds) => chart.fit(bounds), rect);
  await untilDays(from, to);
}

/** Waits until both charts give their reading for an hour of a day of the year. */
async function untilReading(day, hour, label) {
  for (const [id, { hours, unit }] of Object.entries(SERIES)) {
    const value = hours[24 * day + hour].value.toFixed(1);
    await untilText(page, `#${id} + output`, `${label} · ${value} ${unit}`);
  }
}

async function withShift(action) {
  await page.keyboard.down('Shift');
  await action();
  await page.keyboard.up('Shift');
}

describeDemo('chart/', {
  onDesktop() {
    it('starts with the whole year', async () => {
      await untilDays(0, 365);
      await untilText(page, '#period', /^1 Jan\s–\s31 Dec 2025$/);
    });

    it('draws each line at the height of its values', async () => {
      await showDays(100, 104);
      for (const [id, { hours, colour }] of Object.entries(SERIES)) {
        const [lowest, highest] = VALUES[id];
        const share = (highest - hours[24 * 102].value) / (highest - lowest);
        const drawn = await page.$eval(
          `#${id}`,
          async (chart, left, bottom, down) => {
            const { width, height } = chart.getBoundingClientRect();
            const context = new OffscreenCanvas(width, height).getContext('2d');
            context.drawImage(await createImageBitmap(await chart.toBlob()), 0, 0, width, height);
            const { data } = context.getImageData(
              (left + width) / 2,
              down * (height - bottom) - 2,
              1,
              5,
            );
            return Math.max(...data.filter((_, index) => index % 4 === 1));
          },
          LEFT,
          BOTTOM,
          share,
        );
        assertAbove(drawn, parseInt(colour.slice(3, 5), 16) / 2, `The green of ${id}`);
      }
    });

    describe('from day 100 to day 140', () => {
      beforeEach(() => showDays(100, 140));

      it('pans both charts with a drag on the second, and only sideways', async () => {
        const [x, y] = await placeOn('wind', 0.25);
        await drag(page, await placeOn('wind', 0.75), [x, y - 30]);
        await untilDays(120, 160);
      });

      it('zooms about the pointer with the wheel', async () => {
        await page.mouse.move(...(await placeOn('temperature', 0.25)));
        // The browser divides the step by the screen's scale, and 100 px zoom by 1.2.
        await page.mouse.wheel({ deltaY: -100 * page.viewport().deviceScaleFactor });
        await untilDays(110 - 10 / 1.2, 110 + 30 / 1.2);
      });

      it('zooms to a box, and keeps the reading under the pointer', async () => {
        await withShift(() => dragOn('wind', 0.25, 0.5));
        await untilDays(110, 120);
        await untilReading(115, 0, '26 Apr 00:00');
      });

      it('drops the reading when the pointer leaves', async () => {
        await page.mouse.move(...(await placeOn('temperature', 0.25)));
        await untilReading(110, 0, '21 Apr 00:00');
        await page.mouse.move(0, 0);
        await untilText(page, '#wind + output', '');
      });

      it('shows a week about the same day, and the year again', async () => {
        await page.click('button::-p-text(Week)');
        await untilDays(116.5, 123.5);
        await page.click('button::-p-text(Year)');
        await untilDays(0, 365);
      });

      it('drags the window by where it was gripped, as far as the end of the year', async () => {
        await dragOn('overview', 0.3, 0.5);
        await untilDays(173, 213);
        await dragOn('overview', 0.5, 1.2);
        await untilDays(325, 365);
      });

      it('centres the window on a click beside it', async () => {
        await page.mouse.click(...(await placeOn('overview', 0.75)));
        await untilDays(253.75, 293.75);
      });

      it('moves the reading by keys, pans to keep it, and zooms about it', async () => {
        await page.focus('#wind');
        await page.keyboard.press('Enter');
        await untilReading(120, 0, '1 May 00:00');
        await withShift(async () => {
          for (let count = 0; count < 6; count++) await page.keyboard.press('ArrowRight');
        });
        await untilReading(144, 0, '25 May 00:00');
        await untilDays(104, 144);
        await page.keyboard.press('+');
        await untilDays(144 - 40 / 1.5, 144);
      });

      it('moves the window by keys, and says where it is', async () => {
        await page.focus('#overview');
        await page.keyboard.press('ArrowRight');
        await untilDays(110, 150);
        await page.keyboard.press('-');
        await untilDays(100, 160);
        await page.keyboard.press('End');
        await untilDays(305, 365);
        await eventually(async () => {
          const { value, valuetext } = await page.$eval('#overview', (overview) => ({
            value: overview.ariaValueNow,
            valuetext: overview.ariaValueText,
          }));
          assert.equal(value, '100');
          assert.match(valuetext, /^2 Nov\s–\s31 Dec 2025$/);
        });
      });

      it('copies markup that gives the same view in an empty page', () =>
        assertMarkupStandsAlone(page));
    });
  },

  onPhone() {
    describe('from day 100 to day 140', () => {
      beforeEach(async () => {
        await page.evaluate('scrollTo(0, 0)');
        await showDays(100, 140);
      });

      it('gives a reading for a tap, and keeps it', async () => {
        await page.touchscreen.tap(...(await placeOn('wind', 0.25)));
        await untilReading(110, 0, '21 Apr 00:00');
      });

      it('pans with a sideways swipe', async () => {
        await swipeOn('temperature', 0.75, 0.25);
        await untilDays(120, 160);
      });

      it('zooms with a pinch', async () => {
        const places = await Promise.all(
          [0.375, 0.25, 0.625, 0.75].map((at) => placeOn('wind', at)),
        );
        await swipeTwo(page, places.slice(0, 2), places.slice(2));
        await untilDays(110, 130);
      });

      it('drags the window', async () => {
        await swipeOn('overview', 0.375, 0.625);
        await untilDays(191.25, 231.25);
      });

      for (const id of ['wind', 'overview']) {
        it(`scrolls the page with a swipe up from the ${id}, and keeps its dates`, async () => {
          const [x, y] = await placeOn(id, 0.75);
          await swipe(page, [x, y], [x + 8, y - 150]);
          await eventually(async () =>
            assertAbove(await page.evaluate('scrollY'), 50, 'The scroll'),
          );
          await untilDays(100, 140);
        });
      }
    });
  },
});
