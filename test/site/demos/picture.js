import assert from 'node:assert/strict';
import { after, before, beforeEach, describe, it } from 'node:test';
import { assertAbove, assertBelow, assertNear, eventually } from '../../harness/assertions.js';
import { describeDemo, page, preferMotion, viewport } from '../../node/support/demo.js';
import { drag, textOf, untilElement, untilText } from '../../node/support/page.js';
import { placeIn, poseOf, untilAtRest, untilPose } from '../../node/support/viewport.js';

const PICTURE = 'camera-html-layer > img:not([hidden])';
const STATUS = '.pager [role="status"]';
const SPOTS = ['Kitchen', 'Living room', 'Study', 'Bedroom', 'Pool'];
/** The height in pixels that the viewport's `inset` keeps for the pager. */
const INSET = 56;

const openSpots = () => page.$$eval('[open] summary', (all) => all.map((each) => each.innerText));
const untilOpen = (names) => eventually(async () => assert.deepEqual(await openSpots(), names));
const jumpTo = (pose) => viewport.evaluate((element, to) => element.jumpTo(to), pose);

const boxesOf = (selector) =>
  page.$$eval(selector, (all) =>
    all.map((each) => ({
      ...each.getBoundingClientRect().toJSON(),
      name: each.innerText || each.localName,
    })),
  );

function assertApart(a, b) {
  const isApart = a.right <= b.left || b.right <= a.left || a.bottom <= b.top || b.bottom <= a.top;
  assert.ok(isApart, `"${a.name}" overlaps "${b.name}".`);
}

/** Waits until the picture of that number fills the room below the pager, in its middle. */
async function untilFitted(number) {
  await untilText(page, STATUS, new RegExp(`^${number} of 4`));
  await eventually(async () => {
    const [view, picture, ...others] = await boxesOf(`camera-viewport, ${PICTURE}`);
    assert.deepEqual(others, []);
    const filled = Math.max(picture.width / view.width, picture.height / (view.height - INSET));
    assertNear(filled, 1, 0.002, 'The share that the picture fills');
    assertNear(picture.left - view.left, view.right - picture.right, 1, 'The gap at the left');
    assertNear(picture.top - view.top - INSET, view.bottom - picture.bottom, 1, 'The gap above');
  });
}

/** Waits until the open hotspot and its card are in view, and under no button. */
const untilCardShows = () =>
  eventually(async () => {
    const [view] = await boxesOf('camera-viewport');
    const parts = await boxesOf('[open] :is(summary, span, p)');
    assert.equal(parts.length, 3);
    for (const part of parts) {
      const isAcross = part.left >= view.left && part.right <= view.right;
      const isDown = part.top >= view.top && part.bottom <= view.bottom;
      assert.ok(isAcross && isDown, `"${part.name}" is cut off.`);
      for (const cover of await boxesOf('camera-buttons, .pager')) assertApart(part, cover);
    }
  });

async function tabThroughSpots() {
  await page.focus('#next');
  for (const name of SPOTS) {
    await page.keyboard.press('Tab');
    await untilOpen([name]);
    await untilAtRest(viewport);
    await untilCardShows();
  }
}

/** Counts the slides that start from now on. */
const countSlides = () =>
  page.$eval('camera-html-layer', (layer) => {
    window.slides = 0;
    layer.animate = (...parameters) => {
      window.slides++;
      return Element.prototype.animate.apply(layer, parameters);
    };
  });

/**
 * Real fingers whose events carry the times of a clock of their own. So a swipe is as quick, and
 * two taps are as close, on a slow machine as on a fast one.
 */
class Hand {
  #time = 0;

  constructor(session) {
    this.session = session;
  }

  /** Lets enough time pass that the next touch is no part of the last gesture. */
  rest() {
    this.#time = Math.max(this.#time + 1000, Date.now());
  }

  /** Presses a finger for each `[from, to]` of the page, and moves them for `ms` milliseconds. */
  async pull(ways, ms) {
    this.rest();
    for (const share of [0, 0.25, 0.5, 0.75, 1]) {
      const points = ways.map(([from, to]) => from.map((at, axis) => at + (to[axis] - at) * share));
      await this.#send(share ? 'touchMove' : 'touchStart', points, ms / 4);
    }
  }

  lift(afterMs) {
    return this.#send('touchEnd', [], afterMs);
  }

  async doubleTap(point) {
    this.rest();
    for (let tap = 0; tap < 2; tap++) {
      await this.#send('touchStart', [point], 80);
      await this.lift(40);
    }
  }

  #send(type, points, afterMs) {
    return this.session.send('Input.dispatchTouchEvent', {
      type,
      touchPoints: points.map(([x, y], id) => ({ x, y, id })),
      timestamp: (this.#time += afterMs) / 1000,
    });
  }
}

describeDemo('picture/', {
  isOnlyHTML: true,

  onDesktop() {
    it('shows the whole plan', () => untilFitted(1));

    it('steps through the pictures by its buttons, and stops at both ends', async () => {
      const disabled = () => page.$$eval('.pager button', (all) => all.map((b) => b.ariaDisabled));
      for (const number of [2, 3, 4, 4]) {
        await page.click('#next');
        await untilFitted(number);
        await untilElement(page, 'summary', 'hidden');
      }
      assert.deepEqual(await disabled(), ['false', 'true']);
      for (const number of [3, 2, 1, 1]) {
        await page.click('#previous');
        await untilFitted(number);
      }
      assert.deepEqual(await disabled(), ['true', 'false']);
      await untilElement(page, 'summary', 'visible');
    });

    it('opens one hotspot at a time', async () => {
      for (const name of ['Kitchen', 'Pool']) {
        await page.click(`summary ::-p-text(${name})`);
        await untilOpen([name]);
        await untilCardShows();
      }
    });

    it('pans with a drag from a hotspot, and doesn’t open it', async () => {
      await jumpTo({ position: [320, 385], zoom: 2 });
      await untilPose(viewport, ({ zoom }) => assert.equal(zoom, 2));
      const [x, middle] = await placeIn(viewport, 0.5, 0.5);
      const y = middle + INSET / 2;
      await drag(page, [x, y], [x + 80, y]);
      await untilPose(viewport, ({ position }) => assertNear(position[0], 280, 0.5, 'The x'));
      assert.ok(!(await openSpots()).includes('Kitchen'));
    });

    it('shows each card whole when Tab reaches it', tabThroughSpots);

    it('closes the card by Escape, keeps the focus, and opens it again by Enter', async () => {
      await untilOpen(['Pool']);
      await page.keyboard.press('Escape');
      await untilOpen([]);
      assert.equal(await textOf(page, ':focus'), 'Pool');
      await page.keyboard.press('Enter');
      await untilOpen(['Pool']);
    });
  },

  onPhone() {
    let hand;
    before(async () => (hand = new Hand(await page.createCDPSession())));
    after(() => hand.session.detach());

    /** A slow swipe rests before it lifts, and a quick one lifts in motion. */
    async function swipeBy(pixels, pace) {
      const [x, y] = await placeIn(viewport, 0.5, 0.25);
      const way = [-0.5, 0.5].map((share) => [x + pixels * share, y]);
      await hand.pull([way], pace === 'quick' ? 60 : 800);
      await hand.lift(pace === 'quick' ? 5 : 200);
    }

    /** Holds two fingers that have gone from one gap to another, and drifted sideways. */
    async function pinch(from, to, drift = 0) {
      const [x, y] = await placeIn(viewport, 0.5, 0.25);
      const wayOf = (side) => [
        [x + (side * from) / 2, y],
        [x + (side * to) / 2 + drift, y],
      ];
      await hand.pull([wayOf(-1), wayOf(1)], 400);
    }

    it('changes the picture with no slide under reduced motion', async () => {
      await countSlides();
      await swipeBy(-200, 'slow');
      await untilFitted(2);
      await swipeBy(200, 'slow');
      await untilFitted(1);
      assert.equal(await page.evaluate(() => window.slides), 0);
    });

    describe('with motion', () => {
      before(() => preferMotion('no-preference'));
      after(() => preferMotion('reduce'));
      beforeEach(() => jumpTo({ zoom: 'fit' }).then(countSlides));

      /** A turn starts its slide at the release, so none can be on its way after this. */
      async function assertStaysAt(number) {
        await untilFitted(number);
        assert.equal(await page.evaluate(() => window.slides), 0);
      }

      it('zooms in and out with a double tap', async () => {
        await untilFitted(1);
        const { zoom } = await poseOf(viewport);
        const place = await placeIn(viewport, 0.15, 0.7);
        await hand.doubleTap(place);
        await untilPose(viewport, (pose) => assertNear(pose.zoom / zoom, 2.5, 0.01, 'The gain'));
        await hand.doubleTap(place);
        await assertStaysAt(1);
      });

      it('zooms with a pinch', async () => {
        await untilFitted(1);
        const { zoom } = await poseOf(viewport);
        await pinch(100, 200);
        await hand.lift(200);
        await untilPose(viewport, (pose) => assertNear(pose.zoom / zoom, 2, 0.05, 'The gain'));
      });

      it('shrinks under a pinch past the fit, and springs back', async () => {
        await untilFitted(1);
        const [fitted] = await boxesOf(PICTURE);
        await pinch(240, 80);
        await eventually(async () => {
          const share = (await boxesOf(PICTURE))[0].width / fitted.width;
          assertBelow(share, 0.9, 'The share of its size');
          assertAbove(share, 1 / 1.5, 'The share of its size');
        });
        await hand.lift(200);
        await assertStaysAt(1);
      });

      it('keeps the picture when a pinch drifts sideways', async () => {
        for (const gap of [40, 90]) {
          await pinch(80, gap, -140);
          await hand.lift(200);
          await untilAtRest(viewport);
          await jumpTo({ zoom: 'fit' });
          await assertStaysAt(1);
        }
      });

      it('follows a short slow drag, and springs back', async () => {
        const [x, y] = await placeIn(viewport, 0.5, 0.25);
        await hand.pull([[0, -60].map((pixels) => [x + pixels, y])], 800);
        await eventually(async () => assertBelow((await boxesOf(PICTURE))[0].left, -20, 'The x'));
        await hand.lift(200);
        await assertStaysAt(1);
      });

      it('has no picture before the first', async () => {
        await swipeBy(200, 'quick');
        await assertStaysAt(1);
      });

      for (const [pixels, pace] of [
        [200, 'slow'],
        [60, 'quick'],
      ]) {
        it(`slides both ways with a ${pace} swipe of ${pixels} pixels`, async () => {
          await swipeBy(-pixels, pace);
          await untilFitted(2);
          await swipeBy(pixels, pace);
          await untilFitted(1);
          assertAbove(await page.evaluate(() => window.slides), 0, 'The count of slides');
        });
      }
    });

    describe('320 pixels wide', () => {
      let screen;
      before(async () => {
        screen = page.viewport();
        await page.setViewport({ ...screen, width: 320, height: 568 });
      });
      after(() => page.setViewport(screen));

      it('keeps the labels, the dots and the buttons apart', async () => {
        await untilFitted(1);
        const boxes = await boxesOf('summary, summary span, camera-buttons, .pager');
        assert.equal(boxes.length, 2 * SPOTS.length + 2);
        boxes.forEach((a, index) => boxes.slice(index + 1).forEach((b) => assertApart(a, b)));
      });

      it('shows each card whole on the fitted plan', tabThroughSpots);

      it('shows each card whole when zoomed in', async () => {
        await jumpTo({ position: [0, 0], zoom: 1.5 });
        await tabThroughSpots();
      });
    });
  },
});
