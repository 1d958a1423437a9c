import assert from 'node:assert/strict';
import { after, afterEach, before, describe, it } from 'node:test';
import { assertAbove, assertNear, eventually } from '../../harness/assertions.js';
import { findViolations } from '../../node/support/axe.js';
import { assertBackResetsControls } from '../../node/support/back.js';
import { browser, site } from '../../node/support/demo.js';
import {
  countColours,
  horizontalOverflow,
  openPage,
  PHONE,
  textOf,
  untilElement,
  untilText,
} from '../../node/support/page.js';

/** At this size the zoom is 1, so the view is 360 by 280 art pixels. */
const SMALL = { width: 360, height: 280 };

// From demo/platformer/level.tmj.
const DROP_LOCK = 224;
const DROP_FLOOR = 288;
const SHAFT_CENTRE = 1216 + 96 / 2;
const BOSS_CENTRE = [1552 + 256 / 2, 528 + 144 / 2];
const DOOR = [1160, 240];

const distance = (a, b) => Math.hypot(a[0] - b[0], a[1] - b[1]);

function assertLeaps(start, leaping) {
  assertAbove(leaping.x - start.x, 10, 'The way run');
  assertAbove(start.y - leaping.y, 30, 'The height jumped');
}

/** Runs in the page. Plays by the keys at 60 Hz, and returns what each frame showed. */
async function playLevel(viewport) {
  const player = viewport.subject;
  const frames = [];
  const layers = [...viewport.querySelectorAll('camera-layer')].map((each) => [each, each.draw]);
  const news = () => document.querySelector('#news').textContent;
  const key = (code, down) =>
    viewport.dispatchEvent(new KeyboardEvent(down ? 'keydown' : 'keyup', { code, bubbles: true }));

  /** Holds a direction until `done`, and jumps whenever `jumps` says so. */
  async function go(direction, done, jumps = () => false) {
    key('ArrowLeft', direction < 0);
    key('ArrowRight', direction > 0);
    for (let count = 0, pressed = false; !done(count / 60) && frames.length < 6000; count++) {
      pressed = player.grounded ? !pressed && jumps() : pressed;
      key('Space', pressed);
      // Drawing every frame in software would take most of the test's time.
      for (const [layer, draw] of layers) layer.draw = frames.length % 30 ? null : draw;
      viewport.renderFrame(1 / 60);
      // The visit goes on through promises.
      for (let turn = 0; turn < 5; turn++) await null;
      const { pose, goal, zone, visibleRect } = viewport.camera;
      const { x, y, vx, grounded } = player;
      const camera = { camera: pose.position, goal: goal.position, view: visibleRect };
      const notes = { time: frames.length / 60, zone: zone?.name ?? null, news: news() };
      frames.push({ player: [x, y], vx, grounded, ...camera, ...notes });
    }
  }
  const before =
    (...steps) =>
    () =>
      steps.some((x) => player.x > x - 36 && player.x < x);

  await go(1, () => player.x > 270);
  await go(-1, () => player.x < 200);
  await go(1, () => player.x > 290);
  await go(0, (time) => time > 0.4);
  await go(1, () => player.x > 1240, before(352, 432, 896));
  await go(0, () => player.grounded && player.y > 600);
  await go(0, (time) => time > 0.5);
  await go(1, () => player.x > 1660);
  await go(
    0,
    () => /beat/.test(news()),
    () => true,
  );
  await go(0, (time) => time > 2);
  return frames;
}

describe('the platformer demo', () => {
  /** Opens the game with its loop stopped, so that the test decides how much time passes. */
  async function openGame(screen) {
    const { page, errors } = await openPage(browser, site.url('platformer/'), screen);
    await eventually(async () => {
      const hasPlayer = await page.$eval('camera-viewport', ({ subject }) => !!subject);
      assert.ok(
        hasPlayer,
        `The camera has no subject. The page’s errors: ${JSON.stringify(errors)}`,
      );
    });
    await page.$eval('camera-viewport', (viewport) => (viewport.frameloop = 'never'));
    const run = (frames, seconds = 1 / 60) =>
      page.$eval(
        'camera-viewport',
        (viewport, count, dt) => {
          while (count--) viewport.renderFrame(dt);
          return { ...viewport.subject };
        },
        frames,
        seconds,
      );
    return { page, errors, run };
  }

  describe('played from start to end', () => {
    let page, errors, frames;
    const inZone = (name) => frames.filter(({ zone }) => zone === name);
    before(async () => {
      ({ page, errors } = await openGame(SMALL));
      frames = await page.$eval('camera-viewport', playLevel);
    });
    after(() => page?.close());

    it('can be won, with no errors', () => {
      assert.match(frames.at(-1).news, /beat the slime/);
      assert.deepEqual(errors, []);
    });

    it('passes through the three zones in order', () => {
      const names = new Set(frames.map(({ zone }) => zone));
      assert.deepEqual([...names], [null, 'Safe drop', 'Shaft', 'Boss room']);
    });

    it('shows the floor of the drop before the player leaves the cliff', () => {
      const { camera, view } = inZone('Safe drop').find(({ grounded }) => !grounded);
      assertNear(camera[1], DROP_LOCK, 8);
      assert.ok(view[1] + view[3] > DROP_FLOOR);
      for (const { goal } of inZone('Safe drop')) assert.equal(goal[1], DROP_LOCK);
    });

    it('locks x in the shaft, and both axes in the boss room', () => {
      for (const { goal } of inZone('Shaft')) assert.equal(goal[0], SHAFT_CENTRE);
      assertNear(inZone('Shaft').at(-1).camera[0], SHAFT_CENTRE, 4);
      for (const { goal } of inZone('Boss room')) assert.deepEqual(goal, BOSS_CENTRE);
      assertNear(distance(frames.at(-1).camera, BOSS_CENTRE), 0, 1);
    });

    it('visits the door from the switch, holds while it opens, and comes back', () => {
      const held = frames.filter(({ camera }) => distance(camera, DOOR) < 0.01);
      assertNear(held.length, 60, 5);
      assert.ok(held.every(({ player, view }) => player[0] < view[0]));
      const { player, camera } = frames.find(
        (frame) => frame.time > held.at(-1).time && frame.player[0] > held[0].player[0],
      );
      assert.ok(Math.abs(camera[0] - player[0]) < 0.2 * SMALL.width);
    });

    it('keeps the player on screen, except during the visit', () => {
      const lost = frames.filter(
        ({ player: [x, y], view: [left, top, width, height] }) =>
          x < left || x > left + width || y < top || y > top + height,
      );
      assert.ok(lost.every(({ news, vx }) => /visits/.test(news) && vx === 0));
      assert.equal(new Set(lost.map(({ player }) => `${player}`)).size, 1);
    });

    it('starts again with the camera on the player', async () => {
      await page.$eval('#restart', (button) => button.click());
      const [x, left] = await page.$eval('camera-viewport', (viewport) => [
        viewport.subject.x,
        viewport.camera.visibleRect[0],
      ]);
      assert.deepEqual([x, left], [64, 0]);
    });
  });

  it('plays by keyboard, and has a panel that works and is accessible', async () => {
    const { page, errors, run } = await openGame({
      width: 860,
      height: 520,
      deviceScaleFactor: 0.5,
    });
    const start = await run(1);
    await page.keyboard.down('ArrowRight');
    await page.keyboard.down('Space');
    const leaping = await run(15);
    assertLeaps(start, leaping);
    assert.ok((await countColours(page)) > 20);

    await page.click('#overlay');
    await run(1);
    assert.ok(await page.$eval('camera-debug', (debug) => debug.shadowRoot.firstChild.offsetWidth));

    await page.focus('input[name="focus-area"]');
    await page.keyboard.press('End');
    await page.focus('input[name="max-speed"]');
    await page.keyboard.press('Home');
    const options = await page.$eval('camera-viewport', ({ focusArea, maxSpeed }) => [
      focusArea,
      maxSpeed.map(String),
    ]);
    assert.deepEqual(options.flat(), ['80%', '20%', '40', 'Infinity']);
    await untilText(page, '.markup', /focus-area="80% 20%"/);

    assert.deepEqual(await findViolations(page), []);
    assert.deepEqual(errors, []);
    await page.close();
  });

  describe('tuned with the mouse', () => {
    let page, errors, run;
    before(async () => ({ page, errors, run } = await openGame({ ...SMALL, height: 400 })));
    afterEach(() => assert.deepEqual(errors, []));
    after(() => page?.close());

    it('leaves the arrow keys to the player', async () => {
      await page.click('input[name="max-speed"]', { offset: { x: 2, y: 12 } });
      await page.$eval('camera-viewport', (viewport) => viewport.scrollIntoView());
      const start = await run(1);
      await page.keyboard.down('ArrowRight');
      assertAbove((await run(3, 0.1)).x - start.x, 10, 'The way run');
      await page.keyboard.up('ArrowRight');
      assert.equal(await page.$eval('camera-viewport', ({ maxSpeed }) => maxSpeed[0]), 40);
    });

    it('says why the player has left the screen, until the camera has caught up', async () => {
      assert.equal(await textOf(page, '#news'), '');
      await page.$eval('camera-viewport', (viewport) => viewport.jumpTo({ position: [320, 200] }));
      await run(2);
      assert.match(await textOf(page, '#news'), /outrun max-speed/);
      await run(20, 0.1);
      assert.equal(await textOf(page, '#news'), '');
    });

    it('has sliders that agree with the viewport after Back', async () => {
      await page.reload();
      await assertBackResetsControls(page);
    });
  });

  it('plays with two thumbs on a phone', async () => {
    const { page, errors, run } = await openGame({ ...PHONE, deviceScaleFactor: 0.5 });
    const press = async (action) => {
      const { x, y, width, height } = await (await page.$(`[data-action=${action}]`)).boundingBox();
      const touch = await page.touchscreen.touchStart(x + width / 2, y + height / 2);
      await untilElement(page, `[data-action=${action}].held`, 'visible');
      return touch;
    };
    const start = await run(1);
    const thumbs = [await press('right'), await press('jump')];
    const leaping = await run(15);
    assertLeaps(start, leaping);
    for (const thumb of thumbs) await thumb.end();
    await untilElement(page, '.held', 'absent');
    assert.equal((await run(15)).vx, 0);

    assert.equal(await horizontalOverflow(page), 0);
    assert.deepEqual(await findViolations(page), []);
    assert.deepEqual(errors, []);
    await page.close();
  });
});
