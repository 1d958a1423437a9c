// HTML content under the browser's own controls: classic scroll bars, and the find bar.
import assert from 'node:assert/strict';
import { after, before, describe, it } from 'node:test';
import { assertAbove, assertNear, eventually } from '../harness/assertions.js';
import { ENGINES, lackOfDesktop, openDesktop } from '../harness/desktop.js';
import { DESKTOP, launchChrome, openPage, swipe } from './support/page.js';
import { serveSourcePages } from './support/source-pages.js';

const [LEFT_BUTTON, WHEEL_DOWN] = [1, 5];
const HOME = [200, 150];
const SPACER = '<div style="width:4000px;height:4000px"></div>';

/** A 400 × 300 viewport that shows its content from the corner on. */
const viewportWith = (content, attributes = '') => `
  <camera-viewport mode="2d" position="${HOME.join(' ')}" smoothing="0" inertia="0" ${attributes}
    style="width:400px;height:300px"><camera-html-layer>${content}</camera-html-layer>
  </camera-viewport>`;

let pages;
before(async () => (pages = await serveSourcePages()));
after(() => pages?.close());

/** A long page with a cooperative viewport in a frame. Without the focus, it is ready for finding. */
const framed = () => `<iframe src="${pages.urlOf(viewportWith(SPACER, 'cooperative'))}"
  width="400" height="300" style="border:0" scrolling="no"></iframe>${SPACER}`;

for (const engine of ENGINES) {
  describe(`${engine} on a desktop`, { skip: lackOfDesktop(engine) }, () => {
    let desktop;
    before(async () => (desktop = await openDesktop(engine)));
    after(() => desktop?.close());

    const frames = () =>
      desktop.evaluate(async () => {
        for (let frame = 0; frame < 4; frame++) await new Promise(requestAnimationFrame);
      });

    /** The state of the page, and of the viewport in it or in its frame. */
    const read = () =>
      desktop.evaluate(() => {
        const inner = document.querySelector('iframe')?.contentDocument ?? document;
        const viewport = inner.querySelector('camera-viewport');
        const trap = viewport?.firstElementChild.shadowRoot.querySelector('.trap');
        const box = inner.querySelector('#box');
        return {
          hasFocus: document.hasFocus(),
          page: [scrollX, scrollY],
          position: viewport?.pose.position,
          zoom: viewport?.pose.zoom,
          boxScroll: box && [box.scrollLeft, box.scrollTop].map(Math.abs),
          word: inner.querySelector('#word')?.getBoundingClientRect().toJSON(),
          trap: trap && {
            overflow: getComputedStyle(trap).overflowY,
            size: [trap.clientLeft, trap.clientWidth, trap.clientHeight],
          },
        };
      });
    const until = (check) => eventually(async () => check(await read()));

    async function hover(x, y) {
      await desktop.moveTo(x, y);
      await frames();
    }

    async function press(x, y) {
      await hover(x, y);
      await desktop.xdotool('mousedown', LEFT_BUTTON);
      await frames();
    }

    async function release() {
      await desktop.xdotool('mouseup', LEFT_BUTTON);
      await desktop.park();
      await frames();
    }

    /** Drags with the mouse, and holds on until `check` passes. */
    async function drag([x, y], [dx, dy], check) {
      await press(x, y);
      try {
        for (const share of [0.5, 1]) await hover(x + dx * share, y + dy * share);
        await until(check);
      } finally {
        await release();
      }
    }

    /** Clicks beside the viewport. */
    async function focusPage() {
      await press(700, 500);
      await release();
      await until(({ hasFocus }) => assert.ok(hasFocus, 'The page lacks the focus.'));
    }

    async function openFocused(markup) {
      await desktop.open(pages.urlOf(markup));
      await focusPage();
    }

    async function openFindBar() {
      await desktop.xdotool('key', 'ctrl+f');
      await until(({ hasFocus }) => assert.ok(!hasFocus, 'The page still has the focus.'));
      await frames();
    }

    async function closeFindBar() {
      await desktop.xdotool('key', 'Escape');
      // MiniBrowser doesn't give the focus back by itself.
      if (engine === 'webkit') return desktop.park();
      await until(({ hasFocus }) => assert.ok(hasFocus, 'The page lacks the focus.'));
    }

    describe('a box with classic scroll bars', () => {
      const CASES = {
        'with no styles': { css: '' },
        'from right to left': { css: '#box { direction: rtl }', isOnLeft: true },
        'with a 4 px border': { css: '#box { border: 4px solid }', border: 4 },
        'from right to left with a border': {
          css: '#box { direction: rtl; border: 4px solid }',
          isOnLeft: true,
          border: 4,
        },
        'with 24 px bars': {
          css: `#box::-webkit-scrollbar { width: 24px; height: 24px }
            #box::-webkit-scrollbar-thumb { background: grey }`,
          width: 24,
          skip: engine === 'firefox' && 'A page cannot widen the bars of Firefox.',
        },
      };
      for (const [name, { css, isOnLeft, border = 0, width, skip }] of Object.entries(CASES)) {
        it(`keeps a drag of a bar, and pans from beside it, ${name}`, { skip }, async () => {
          await openFocused(
            `<style>${css}</style>` +
              viewportWith(`<div id="box" style="position:absolute;left:50px;top:50px;width:300px;
                height:200px;box-sizing:border-box;overflow:auto">
                <div style="width:600px;height:400px;pointer-events:none"></div></div>`),
          );
          const inside = await desktop.evaluate(() => document.querySelector('#box').clientWidth);
          const bar = 300 - 2 * border - inside;
          assertAbove(bar, 5, 'The space that the bar takes');
          if (width) assert.equal(bar, width);

          // The pixel that lies `depth` inside the border, level with the thumb.
          const places = [
            (depth) => [isOnLeft ? 250 : 150, 249 - border - depth],
            (depth) => [isOnLeft ? 50 + border + depth : 349 - border - depth, 120],
          ];
          for (const [axis, placeAt] of places.entries()) {
            const way = axis ? [0, 20] : [isOnLeft ? -20 : 20, 0];
            for (const depth of [1, bar - 2]) {
              await drag(placeAt(depth), way, ({ boxScroll }) =>
                assertAbove(
                  boxScroll[axis],
                  30,
                  `The scroll on axis ${axis}, from ${depth} px in,`,
                ),
              );
              assert.deepEqual((await read()).position, HOME);
              await desktop.evaluate(() => document.querySelector('#box').scrollTo(0, 0));
            }
            // WebKit's offsets include the border, so there the bar seems wider by as much.
            await drag(placeAt(bar + 1 + (engine === 'webkit' ? border : 0)), way, ({ position }) =>
              assert.deepEqual(position, [HOME[0] - way[0], HOME[1] - way[1]]),
            );
            assert.deepEqual((await read()).boxScroll, [0, 0]);
            await desktop.evaluate(
              (position) => void document.querySelector('camera-viewport').jumpTo({ position }),
              HOME,
            );
          }
        });
      }
    });

    it("gives an HTML layer's own scroller no bars, also while selecting or finding", async () => {
      const text = `<div style="width:400px">${'Words to select. '.repeat(200)}</div>`;
      await openFocused(viewportWith(text, 'pan-drag="middle"') + SPACER);
      const bar = await desktop.evaluate(() => innerWidth - document.documentElement.clientWidth);
      assertAbove(bar, 5, "The space that the page's bar takes");
      const untilTrapIs = (overflow) =>
        until(({ trap }) => assert.deepEqual(trap, { overflow, size: [0, 400, 300] }));

      await untilTrapIs('hidden');
      await press(100, 100);
      await untilTrapIs('scroll').finally(release);
      await untilTrapIs('hidden');
      await openFindBar();
      await untilTrapIs('scroll').finally(closeFindBar);
      await focusPage();
      await untilTrapIs('hidden');
    });

    describe('find-in-page', () => {
      const CONTENT = `${SPACER}<span id="word" style="position:absolute;left:1500px;top:2500px">quokka</span>`;

      /** Finds the word. Gives how far the page has scrolled once the word is in the 400 × 300 box. */
      async function find(markup) {
        await openFocused(markup + SPACER);
        await openFindBar();
        try {
          await desktop.xdotool('key', 'ctrl+a', 'BackSpace');
          await desktop.xdotool('type', 'quokka');
          await until(({ word: { left, top, right, bottom }, page: [x, y] }) => {
            const isShown =
              left + x >= -1 && top + y >= -1 && right + x <= 401 && bottom + y <= 301;
            assert.ok(isShown, `The word is at ${[left, top]}, and the page at ${[x, y]}.`);
          });
        } finally {
          await closeFindBar();
        }
        await frames();
        return read();
      }

      async function turnWheel() {
        await hover(200, 200);
        await desktop.xdotool('click', WHEEL_DOWN);
      }

      it('shows the word, scrolls the page as for a box, and gives the wheel back', async () => {
        const box = await find(
          `<div style="position:relative;width:400px;height:300px;overflow:auto">${CONTENT}</div>`,
        );
        const found = await find(viewportWith(CONTENT));
        found.page.forEach((part, axis) =>
          assertNear(part, 0, box.page[axis], "The page's scroll"),
        );
        await turnWheel();
        await until(({ zoom }) => assertAbove(1, zoom, 'The zoom before the wheel'));
        assert.deepEqual((await read()).page, found.page);
      });

      it('gives the wheel back to the page under cooperative', async () => {
        const found = await find(viewportWith(CONTENT, 'cooperative'));
        await turnWheel();
        await until(({ page }) => assertAbove(page[1], found.page[1] + 20, "The page's scroll"));
        const { position, zoom } = await read();
        assert.deepEqual([position, zoom], [found.position, 1]);
      });
    });

    it('scrolls the page by the wheel over a cooperative frame that never had the focus', async () => {
      await openFocused(framed());
      await until(({ trap }) => assert.equal(trap.overflow, 'hidden'));
      await hover(200, 250);
      await desktop.xdotool('click', WHEEL_DOWN);
      await eventually(async () => {
        await frames();
        const { page } = await read();
        assertAbove(page[1], 20, "The page's scroll");
      });
      await frames();
      const { position, zoom } = await read();
      assert.deepEqual([position, zoom], [HOME, 1]);
    });
  });
}

// X has no fingers, and only Chromium's driver has one that scrolls.
describe('a finger over a cooperative frame that never had the focus', () => {
  let browser;
  before(async () => (browser = await launchChrome()));
  after(() => browser?.close());

  it('scrolls the page, and leaves the camera', async () => {
    const screen = { ...DESKTOP, hasTouch: true };
    const { page, errors } = await openPage(browser, pages.urlOf(framed()), screen);
    const [, frame] = page.frames();
    await frame.waitForSelector('camera-html-layer >>> .trap.set');
    await swipe(page, [200, 250], [200, 100]);
    await eventually(async () => {
      const position = await frame.$eval('camera-viewport', ({ pose }) => pose.position);
      assert.deepEqual(position, HOME);
      assertAbove(await page.evaluate(() => scrollY), 100, "The page's scroll");
    });
    assert.deepEqual(errors, []);
  });
});
