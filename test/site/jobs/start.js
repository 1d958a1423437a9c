import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { assertNear, eventually } from '../../harness/assertions.js';
import { drag, middleOf } from '../../node/support/page.js';
import { colourIn, placeIn, untilPose } from '../../node/support/viewport.js';
import { htmlExamplesIn, openExample, paste, readMarkdown } from '../pasted.js';

describe('README.md', () => {
  it('has a "Drag me" that follows a drag', async (test) => {
    const examples = htmlExamplesIn(readMarkdown('README.md'));
    const { page } = await paste(
      test,
      examples.find((code) => code.includes('Drag me')),
    );
    await page.$eval('camera-viewport', (viewport) => {
      viewport.inertia = 0;
      viewport.renderFrame();
    });
    const [x, y] = await middleOf(page, 'h1');
    await drag(page, [x, y], [x + 120, y + 30]);
    await eventually(async () => {
      const [nowX, nowY] = await middleOf(page, 'h1');
      assertNear(nowX, x + 120, 1, 'The heading’s x');
      assertNear(nowY, y + 30, 1, 'The heading’s y');
    });
  });
});

describe('start.md', () => {
  it('has a first page that turns under a drag', async (test) => {
    const { page, viewport } = await openExample(test, 'start.md', 'Your first page');
    await drag(page, await placeIn(viewport, 0.5, 0.5), await placeIn(viewport, 0.25, 0.5));
    // The whole width is a full turn.
    await untilPose(viewport, ({ yaw }) => assertNear(yaw, 30 + 90, 0.5, 'The yaw'));
  });

  it('draws a dot where the reader clicks', async (test) => {
    const { page, viewport } = await openExample(test, 'start.md', 'Draw your own scene');
    assert.deepEqual(await colourIn(viewport, 0.25, 0.25), [0, 0, 0, 0]);
    await page.mouse.click(...(await placeIn(viewport, 0.25, 0.25)));
    await eventually(async () =>
      assert.deepEqual(await colourIn(viewport, 0.25, 0.25), [255, 215, 0, 255]),
    );
  });
});
