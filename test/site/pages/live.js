import assert from 'node:assert/strict';
import { it } from 'node:test';
import { assertAbove, assertNear, eventually } from '../../harness/assertions.js';
import { swipe, untilElement } from '../../node/support/page.js';
import { describePages, NARROW, open, page } from '../../node/support/tabs.js';
import { placeIn, poseOf, untilPose } from '../../node/support/viewport.js';

const scroll = () => page.evaluate('scrollY');
const boxOf = (selector) => page.$eval(selector, (it) => it.getBoundingClientRect().toJSON());
const scrollTo = (selector) => page.$eval(selector, (it) => it.scrollIntoView({ block: 'center' }));

/** Scrolls to the first example in `scope`, and gives its viewport once it has loaded. */
async function showExample(scope = '') {
  await scrollTo(`${scope} .live`);
  await page.waitForFunction(
    (frame) => {
      const inner = frame.querySelector('iframe')?.contentDocument;
      return inner?.readyState === 'complete' && inner.querySelector('camera-viewport');
    },
    {},
    await page.$(`${scope} .frame`),
  );
  const frame = await (await page.$(`${scope} .live iframe`)).contentFrame();
  return frame.$('camera-viewport');
}

const untilFrameFits = (viewport) =>
  eventually(async () => {
    const [frame, content] = await viewport.evaluate(() => [
      innerHeight,
      document.body.offsetHeight,
    ]);
    assertNear(frame, content, 1, "The frame's height");
  });

describePages('a live example', () => {
  it('is above its code, and keeps its height when it stops off the screen', async () => {
    await open('manual/3d.html');
    await untilFrameFits(await showExample());
    const [live, code] = [await boxOf('.live'), await boxOf('.example .code')];
    assert.equal(live.width, code.width);
    assertAbove(code.top, live.bottom, "The code's top");

    await scrollTo('.neighbours');
    await eventually(async () => assert.equal(await (await page.$('.live')).$('iframe'), null));
    assert.equal((await boxOf('.live')).height, live.height);
  });

  for (const anchoring of ['auto', 'none']) {
    it(`grows without moving the text below it, with overflow-anchor: ${anchoring}`, async () => {
      await open('manual/3d.html');
      await page.addStyleTag({ content: `* { overflow-anchor: ${anchoring} }` });
      const viewport = await showExample();
      await untilFrameFits(viewport);
      await page.$eval('#source-1', (code) => code.scrollIntoView());
      const [frame, code] = [await boxOf('.frame'), await boxOf('#source-1')];
      await viewport.evaluate(
        (element) => (element.style.height = `${element.offsetHeight + 90}px`),
      );
      await eventually(async () => assert.equal((await boxOf('.frame')).height, frame.height + 90));
      assertNear((await boxOf('#source-1')).top, code.top, 1, "The code's top");
    });
  }

  it('has room for a dialog', async () => {
    await open('manual/pictures.html');
    const viewport = await showExample('#a-picture-lightbox ~ .example');
    await (await viewport.frame.$('button')).click();
    await eventually(async () =>
      assertAbove((await viewport.boundingBox()).height, 250, 'The height'),
    );
  });

  it('leaves the wheel to the page until it is clicked', async () => {
    await open('manual/');
    const viewport = await showExample();
    const radius = () => viewport.evaluate((element) => element.radius);
    const [startRadius, startScroll] = [await radius(), await scroll()];
    await viewport.hover();
    await page.mouse.wheel({ deltaY: 40 });
    await eventually(async () => assertAbove(await scroll(), startScroll, 'The scroll'));
    assert.equal(await radius(), startRadius);

    await viewport.click();
    await eventually(async () => {
      await page.mouse.wheel({ deltaY: 40 });
      assertAbove(await radius(), startRadius, 'The radius');
    });
  });
});

describePages('a live example on a phone', () => {
  const swipeUp = async (viewport) =>
    swipe(page, await placeIn(viewport, 0.2, 0.8), await placeIn(viewport, 0.2, 0.3));

  async function assertSwipeScrolls(viewport) {
    await untilElement(page, '.cover', 'visible');
    const [pitch, start] = [await viewport.evaluate((it) => it.pitch), await scroll()];
    await swipeUp(viewport);
    await eventually(async () => assertAbove(await scroll(), start + 40, 'The scroll'));
    assert.equal(await viewport.evaluate((it) => it.pitch), pitch);
  }

  it('leaves a swipe to the page, except between a tap and Done', async () => {
    await open('manual/', { screen: NARROW });
    const viewport = await showExample();
    await assertSwipeScrolls(viewport);

    await page.tap('::-p-text(Tap to use)');
    await untilElement(page, '.cover', 'hidden');
    const [{ pitch }, start] = [await poseOf(viewport), await scroll()];
    await swipeUp(viewport);
    await untilPose(viewport, (pose) => assertAbove(pitch - pose.pitch, 10, 'The tilt'));
    assert.equal(await scroll(), start);

    await page.tap('.done');
    await assertSwipeScrolls(viewport);
  });

  it('gives swipes back to the page after a touch outside it', async () => {
    await open('manual/', { screen: NARROW });
    const viewport = await showExample();
    await page.tap('.cover');
    await untilElement(page, '.cover', 'hidden');
    await page.touchscreen.tap(100, (await boxOf('#source-1')).top + 60);
    await assertSwipeScrolls(viewport);
  });

  it('gives a game the keys after a tap, and they leave the page still', async () => {
    await open('manual/games.html', { screen: NARROW });
    const viewport = await showExample('#a-top-down-game ~ .example');
    await page.tap('#a-top-down-game ~ .example .cover');
    const [{ position }, start] = [await poseOf(viewport), await scroll()];
    await page.keyboard.down('ArrowDown');
    await untilPose(viewport, (pose) => assertAbove(pose.position[1], position[1] + 5, 'The y'));
    await page.keyboard.up('ArrowDown');
    assert.equal(await scroll(), start);
  });
});
