import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { assertAbove, assertBelow, assertNear, eventually } from '../../harness/assertions.js';
import { PHONE } from '../../node/support/page.js';
import { placeIn, poseOf } from '../../node/support/viewport.js';
import { openExample } from '../pasted.js';

/** Opens a game in a page that can scroll. The input is real, and the test runs the frames. */
async function openGame(test, file, heading, screen) {
  const { page, viewport } = await openExample(test, file, heading, screen);
  await page.evaluate(() => {
    document.body.style.height = '3000px';
    for (const each of document.querySelectorAll('camera-viewport')) each.frameloop = 'never';
  });
  await viewport.focus();

  /** Runs the game, and returns its state in each frame. `x` and `y` are the subject's. */
  const run = (seconds) =>
    viewport.evaluate((element, length) => {
      const viewports = document.querySelectorAll('camera-viewport');
      return Array.from({ length }, () => {
        for (const each of viewports) each.renderFrame(1 / 30);
        const { subject, pose } = element;
        return { x: subject.x, y: subject.y, camera: pose.position, zoom: pose.zoom };
      });
    }, seconds * 30);

  async function hold(keys, seconds) {
    for (const key of keys) await page.keyboard.down(key);
    const frames = await run(seconds);
    for (const key of keys) await page.keyboard.up(key);
    assert.equal(await page.evaluate('scrollY'), 0);
    return frames;
  }

  await run(0.1);
  return { page, viewport, run, hold };
}

const last = async (frames) => (await frames).at(-1);

/** Slides a finger up to a place, holds it there until `check` passes, and lifts it. */
async function touchUntil({ page, viewport, run }, place, check) {
  const [x, y] = await placeIn(viewport, ...place);
  const finger = await page.touchscreen.touchStart(x, y + 40);
  await finger.move(x, y);
  await eventually(async () => check(await last(run(0.1))));
  await finger.end();
  assert.equal(await page.evaluate('scrollY'), 0);
}

describe('games.md', () => {
  const open = (test, heading, screen) => openGame(test, 'games.md', heading, screen);

  it('the side-scroller ignores a jump and looks ahead of a run', async (test) => {
    const { run, hold } = await open(test, 'A side-scroller');
    const jump = [...(await hold(['ArrowUp'], 0.1)), ...(await run(1))];
    assertBelow(Math.min(...jump.map(({ y }) => y)), -70, 'The top of the jump');
    // The limits end at 100, and the view is 320 high.
    for (const { camera } of jump) assertNear(camera[1], 100 - 160);
    const { x, camera } = await last(hold(['ArrowRight'], 4));
    assertNear(x, 100 + 4 * 220);
    assertAbove(camera[0], x + 20, "The camera's x");
  });

  it('the side-scroller runs and jumps under a finger', async (test) => {
    const game = await open(test, 'A side-scroller', PHONE);
    await touchUntil(game, [0.9, 0.2], ({ x, y, camera }) => {
      assertAbove(x, 400, "The player's x");
      assertBelow(y, -30, "The player's y");
      assertAbove(camera[0], 300, "The camera's x");
    });
  });

  it('the top-down game looks ahead on both axes', async (test) => {
    const { hold } = await open(test, 'A top-down game');
    const { x, y, camera } = await last(hold(['ArrowLeft', 'ArrowDown'], 3));
    assertNear(y, 750 + 3 * 220 * Math.SQRT1_2);
    assertBelow(camera[0], x - 20, "The camera's x");
    assertAbove(camera[1], y + 20, "The camera's y");
  });

  it('the climber shows more in the direction of the climb', async (test) => {
    const { hold } = await open(test, 'A climber');
    const up = await last(hold(['ArrowUp'], 4));
    assertBelow(up.camera[1], -4 * 160 - 20, "The camera's y");
    const down = await last(hold(['ArrowDown'], 3));
    assertAbove(down.camera[1], -160 + 20, "The camera's y");
  });

  it('the twin-stick shooter leans toward the aim', async (test) => {
    const { hold } = await open(test, 'A twin-stick shooter');
    await hold(['KeyD'], 1);
    const { camera } = await last(hold(['ArrowUp'], 3));
    assertNear(camera[0], 1000 + 160, 1);
    assertNear(camera[1], 750 - 80, 1);
  });

  it('the rooms show one at a time', async (test) => {
    const { viewport, run, hold } = await open(test, 'Room by room');
    const half = (await viewport.boundingBox()).width / 2;
    assertNear((await last(run(0.1))).camera[0], 800 - half, 1);
    await hold(['ArrowRight'], 0.6);
    assertNear((await last(run(2))).camera[0], 800 + half, 1);
  });

  it('the runner never scrolls back, and jumps over a crate', async (test) => {
    const { run, hold } = await open(test, 'An endless runner');
    const frames = await hold(['Space'], 4);
    const goesBack = (read) => frames.slice(1).some((now, i) => read(now) < read(frames[i]) - 1e-6);
    assert.ok(goesBack(({ x }) => x));
    assert.ok(!goesBack(({ camera }) => camera[0]));
    await eventually(async () => {
      await hold(['Space'], 0.1);
      assertAbove((await last(run(0.7))).x, 420, "The player's x");
    });
  });

  it('the co-op game zooms out to show both players', async (test) => {
    const { viewport, run, hold } = await open(test, 'Co-op on one screen');
    await hold(['KeyA', 'ArrowRight'], 2);
    const { camera, zoom } = await last(run(4));
    const { width } = await viewport.boundingBox();
    assertNear(camera[0], 1000, 1);
    assertNear(zoom, (0.7 * width) / (80 + 2 * 2 * 220));
  });

  it('each half of the split screen follows its own player', async (test) => {
    const { page, viewport, hold } = await open(test, 'Split screen');
    const second = await page.$('[layers-from]');
    await hold(['KeyA', 'ArrowDown'], 2);
    const [one, two] = [(await poseOf(viewport)).position, (await poseOf(second)).position];
    assertNear(one[0], 980 - 440, 150);
    assertNear(one[1], 750);
    assertNear(two[0], 1020, 50);
    assertNear(two[1], 750 + 440, 150);
  });

  it('the pixel art scrolls by whole pixels', async (test) => {
    const { viewport, hold } = await open(test, 'Pixel art');
    assertAbove((await last(hold(['ArrowRight'], 1.5))).camera[0], 250, "The camera's x");
    const { size, shift } = await viewport.evaluate((element) => {
      let drawn;
      element.querySelector('#world').draw = ({ width, height, context }) => {
        drawn = { size: [width, height], shift: context.getTransform().e };
      };
      element.renderFrame(1 / 30);
      return drawn;
    });
    assert.deepEqual(size, [144, 96]);
    assertNear(shift, Math.round(shift), 1e-4);
  });
});

describe('following.md', () => {
  const open = (test, heading) => openGame(test, 'following.md', heading);

  it('a jump past the panic line lifts the camera', async (test) => {
    const { hold } = await open(test, 'Seeing what the camera does');
    assertBelow((await last(hold(['ArrowUp'], 0.6))).camera[1], -30, "The camera's y");
  });

  it('the zones show the drop, and lock on the boss', async (test) => {
    const { run, hold } = await open(test, 'Zones');
    await hold(['ArrowRight'], 1);
    assertNear((await last(run(3))).camera[1], 100, 1);
    await hold(['ArrowRight'], 2);
    const { camera, zoom } = await last(run(5));
    assertNear(camera[0], 800, 1);
    assertNear(zoom, 1.25);
  });
});

describe('levels.md', () => {
  it("the map's zone locks the camera on its centre", async (test) => {
    const { run, hold } = await openGame(test, 'levels.md', 'Loading a level');
    await hold(['ArrowRight'], 1);
    const { camera } = await last(run(5));
    assertNear(camera[0], 640 + 120, 1);
    assertNear(camera[1], 80 + 120, 1);
  });
});
