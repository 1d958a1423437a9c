// A zoom to the cursor over a surface, from a radius that has nearly run out.
import { expect } from '@open-wc/testing';
import { drawRects } from '../support/draw.js';
import { needs } from '../support/engine.js';
import { mouse, touch } from '../support/input.js';
import { near } from '../support/near.js';
import { drag, mount, run } from '../support/viewport.js';

/** A wall at z = -20, and another behind it. */
async function mountWall(attributes) {
  const all = `zoom-to="cursor" frameloop="never" samples="0" ${attributes}`;
  const viewport = await mount(all, undefined, 200, 150);
  const rect = [-99, -99, 198, 198];
  drawRects(viewport.firstElementChild, [
    { rect, z: -20 },
    { rect, z: -30 },
  ]);
  viewport.renderFrame();
  return viewport;
}

const gapOf = (viewport) => viewport.pose.position[2] + 20;

/** Wheels in by some 60 notches, with frames between, and checks that the point stays. */
async function wheelIn(viewport) {
  const { point } = viewport.pickAt(150, 50);
  for (let turn = 0; turn < 20; turn++) {
    await mouse.wheel(150, 50, 0, -300);
    viewport.renderFrame(0.05);
    if (gapOf(viewport) > 1) near(viewport.project(point), [150, 50], 1);
  }
  viewport.renderFrame(5);
}

describe('a zoom to the cursor over a wall', () => {
  for (const [attributes, least, most] of [
    ['radius="0.05"', 0.01, 0.06],
    ['radius="10"', 0.01, 0.06],
    ['radius="0.05" near="0.5"', 0.5, 1],
    ['radius="30" target="0 0 -49"', 0.01, 0.06],
    ['radius="0.05" min-radius="0.05"', 20.04, 20.06],
  ]) {
    it(`ends from ${least} to ${most} before it (${attributes})`, async () => {
      const viewport = await mountWall(attributes);
      await wheelIn(viewport);
      expect(gapOf(viewport)).to.be.within(least, most);
    });
  }

  it('closes on it by a drag', async () => {
    const viewport = await mountWall('radius="0.05" zoom-drag="right" pan-drag="none"');
    await drag([150, 130], [150, 10], 'right');
    run(viewport, 1);
    near(gapOf(viewport), 20.05 / 1.2 ** 4, 0.01);
  });

  it('closes on it by a pinch', async function () {
    needs(this, 'touch');
    const viewport = await mountWall('radius="0.05"');
    await touch.start(1, 50, 70);
    await touch.start(2, 100, 70);
    await touch.move(2, 150, 70);
    run(viewport, 1);
    near(gapOf(viewport), 20.05 / 2, 0.01);
  });

  it('leaves an orthographic picture still, which no nearness would enlarge', async () => {
    const viewport = await mountWall('radius="0.05" projection="orthographic"');
    const { pose } = viewport;
    await wheelIn(viewport);
    expect(viewport.pose).to.eql(pose);
  });
});
