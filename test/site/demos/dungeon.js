import assert from 'node:assert/strict';
import { after, afterEach, before, beforeEach, describe, it } from 'node:test';
import { assertAbove, assertBelow, assertNear } from '../../harness/assertions.js';
import { findViolations } from '../../node/support/axe.js';
import { browser, site } from '../../node/support/demo.js';
import { countColours, horizontalOverflow, openPage, PHONE } from '../../node/support/page.js';
import { textOf, untilText } from '../../node/support/page.js';

// From demo/dungeon/level.tmj.
const START = [192, 176];
const DOORWAY = 384;
const INNER_CORNER = [768, 320];
const BLEND_FRAMES = 0.45 * 60;
const GATEHOUSE = [384, 320];
/** By how many art pixels `pixel-snap` may shift the view on these coarse screens. */
const SNAP = 1;
const WIZARD_SPEED = 105;
/** Once round in straight lines: the hall and its bend, the cistern, the vault and home. */
const TOUR = [
  [640, 176],
  [960, 176],
  [960, 496],
  [680, 496],
  [680, 424],
  [496, 424],
  [496, 496],
  [320, 496],
  [320, 392],
  [192, 392],
  START,
];
const KEYS = [
  ['a', 'd', 'w', 's'],
  ['ArrowLeft', 'ArrowRight', 'ArrowUp', 'ArrowDown'],
];

/** Runs in the page. Plays on at 60 Hz, and returns what each frame showed. */
function playOn(viewport, seconds) {
  const layer = viewport.querySelector('camera-2d-layer');
  const { draw } = layer;
  // Drawing every frame in software would take most of the test's time.
  layer.draw = null;
  const frames = Array.from({ length: Math.round(seconds * 60) }, () => {
    viewport.renderFrame(1 / 60);
    const { pose, zone, visibleRect } = viewport.camera;
    const players = [viewport.subject].flat().map(({ x, y }) => [x, y]);
    return { players, camera: pose.position, zoom: pose.zoom, zone: zone?.name, view: visibleRect };
  });
  layer.draw = draw;
  return frames;
}

describe('dungeon/', () => {
  let page, errors;
  const play = (seconds) => page.$eval('#first', playOn, seconds);

  async function hold(keys, seconds) {
    for (const key of keys) await page.keyboard.down(key);
    const frames = await play(seconds);
    for (const key of keys) await page.keyboard.up(key);
    return frames;
  }

  /** Steers a player by its keys until it is at a place, and returns the frames. */
  async function walkTo(player, [x, y]) {
    const frames = await play(1 / 60);
    // Slimes push it off its line.
    for (let tries = 0; tries < 30; tries++) {
      const [atX, atY] = frames.at(-1).players[player];
      const gaps = [atX - x, x - atX, atY - y, y - atY];
      if (Math.max(...gaps) < 14) return frames;
      // The shorter way first, which brings it back to its line.
      for (const gap of gaps.filter((gap) => gap > 5).sort((a, b) => a - b)) {
        frames.push(...(await hold([KEYS[player][gaps.indexOf(gap)]], gap / WIZARD_SPEED)));
      }
    }
    assert.fail(`Player ${player + 1} is stuck at ${frames.at(-1).players[player]}.`);
  }

  /** Without shakes, which may take a player out of view. */
  async function shareView() {
    await page.click('[value=shared]');
    await page.$eval('#first', (viewport) => void (viewport.shake = () => {}));
  }

  function assertAllShow(frames) {
    for (const {
      players,
      view: [left, top, width, height],
    } of frames) {
      for (const [x, y] of players) {
        assertNear(x, left + width / 2, width / 2 + SNAP, "A player's x");
        assertNear(y, top + height / 2, height / 2 + SNAP, "A player's y");
      }
    }
  }

  function describeOn(name, screen, tests) {
    describe(name, () => {
      before(async () => {
        const small = { ...screen, deviceScaleFactor: 0.5 };
        ({ page, errors } = await openPage(browser, site.url('dungeon/'), small));
        await untilText(page, '#news', /Gatehouse/);
        await page.$$eval('camera-viewport', (all) =>
          all.forEach((one) => (one.frameloop = 'never')),
        );
      });
      beforeEach(() => page.$eval('#restart', (button) => button.click()));
      afterEach(() => assert.deepEqual(errors.splice(0), []));
      afterEach(() => page.$eval('#first', (viewport) => delete viewport.shake));
      after(() => page.close());
      it('passes axe', async () => assert.deepEqual(await findViolations(page), []));
      tests();
    });
  }

  describeOn('on a desktop', { width: 1000, height: 640 }, () => {
    it('draws', async () => assertAbove(await countColours(page), 100, 'The colours'));

    it('slides to the hall in its blend time, and keeps inside it round the corner', async () => {
      const frames = [...(await hold(['d'], 6.3)), ...(await hold(['s'], 3))];
      const entry = frames.findIndex(({ zone }) => zone === 'Long hall');
      assertBelow(
        frames[entry + BLEND_FRAMES / 3].view[0],
        DOORWAY - 50,
        'The left edge, early on',
      );
      for (const { view } of frames.slice(entry + BLEND_FRAMES)) {
        assertAbove(view[0], DOORWAY - 12, 'The left edge');
        const past = Math.min(INNER_CORNER[0] - view[0], view[1] + view[3] - INNER_CORNER[1]);
        assertBelow(past, 12, 'What a shake may show past the corner');
      }
      assertAbove(frames.at(-1).players[0][1], INNER_CORNER[1] + 60, 'The way south');
    });

    it('leans to where the mouse aims, and recoils from a cast', async () => {
      const box = await (await page.$('#first')).boundingBox();
      await page.mouse.move(box.x + 20, box.y + box.height / 2);
      const [x] = (await play(2)).at(-1).camera;
      assertAbove(START[0] - x, 25, 'The lean to the left');
      await page.mouse.down();
      const recoil = (await play(0.15)).map(({ camera }) => Math.abs(camera[0] - x));
      await page.mouse.up();
      assertAbove(Math.max(...recoil), 0.5, 'The recoil');
    });

    it('casts at a click, or a tap of Space, that falls between two frames', async () => {
      for (const tap of [() => page.click('#first'), () => page.keyboard.press('Space')]) {
        const lastCast = () => page.$eval('#first', ({ subject }) => subject.castAt);
        const before = await lastCast();
        await tap();
        await play(0.5);
        assertAbove(await lastCast(), before, 'The time of the last cast');
      }
    });

    it('zooms out for two players who walk apart, and stops them before one is lost', async () => {
      await shareView();
      const frames = await hold(['d', 'ArrowLeft'], 9);
      assertAbove(frames[0].zoom, 1.5 * frames.at(-1).zoom, 'The first zoom');
      assertAllShow(frames);
    });

    it('keeps both players in view through the whole dungeon, one a room ahead', async () => {
      await shareView();
      await hold(['ArrowLeft'], 0.1);
      const frames = [];
      for (const place of TOUR) {
        for (const player of [0, 1]) frames.push(...(await walkTo(player, place)));
      }
      assertAllShow(frames);
      const rooms = new Set(frames.map(({ zone }) => zone));
      assert.deepEqual([...rooms], ['Gatehouse', 'Long hall', 'Cistern', 'Vault']);
    });

    it('names the room of each player over their own view, and shows no other room', async () => {
      await page.click('[value=split]');
      const [left, top, width, height] = (await hold(['ArrowRight'], 3.5)).at(-1).view;
      assertBelow(
        Math.max(-left, -top, left + width - GATEHOUSE[0], top + height - GATEHOUSE[1]),
        12,
        'What a shake may show past the room',
      );
      await page.$eval('#second', (second) => second.renderFrame(1 / 60));
      await play(1 / 60);
      const texts = await page.$$eval('.view', (views) => views.map(({ innerText }) => innerText));
      assert.deepEqual(
        texts.map((text) => text.split(' · ')[0]),
        ['Gatehouse', 'Long hall'],
      );
    });

    it('gives each player a view, where the second hunts until it is played', async () => {
      await page.click('[value=one]');
      await page.click('[value=split]');
      await play(12);
      assertBelow(
        parseInt((await textOf(page, '#news')).match(/\d+/)),
        13,
        'The slimes left of 15',
      );
      const seesItsOwn = await page.$eval('#second', (second) => {
        second.jumpToSubject();
        const { subject } = second;
        const isOwn = subject !== document.querySelector('#first').subject;
        return isOwn && second.camera.isVisible([subject.x, subject.y, 1, 1]);
      });
      assert.ok(seesItsOwn);
      assertAbove(await countColours(page, '#second'), 100, 'The colours');
    });
  });

  describeOn('on a phone', PHONE, () => {
    it('fits the width', async () => assert.equal(await horizontalOverflow(page), 0));

    it('walks under one thumb, and aims under the other', async () => {
      const thumbs = [];
      for (const [stick, right, down] of [
        ['#walk', 40, 0],
        ['#aim', 0, -40],
      ]) {
        const { x, y } = await (await page.$(stick)).clickablePoint();
        thumbs.push(await page.touchscreen.touchStart(x + right, y + down));
      }
      const { players } = (await play(0.6)).at(-1);
      const offset = await page.$eval('#first', ({ subjectOffset }) => subjectOffset);
      for (const thumb of thumbs) await thumb.end();
      assertAbove(players[0][0] - START[0], 40, 'The way walked');
      assertAbove(-offset[1], 30, 'The lean upward');
    });
  });
});
