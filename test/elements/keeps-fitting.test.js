import { expect } from '@open-wc/testing';
import { keyboard, mouse } from '../support/input.js';
import { near } from '../support/near.js';
import { drag, frames, mountStill, run, takeLogs } from '../support/viewport.js';

const LAYER = '<camera-2d-layer></camera-2d-layer>';

async function resize(viewport, element, width, height) {
  Object.assign(element.style, { width: `${width}px`, height: `${height}px` });
  await frames(3);
  viewport.renderFrame();
}

describe('zoom="fit"', () => {
  /** A picture of 800 × 600, which fits at zoom 0.5. */
  const mountPicture = () =>
    mountStill(
      'mode="2d" limits="content" limits-fit="contain" zoom="fit"',
      '<camera-html-layer><div style="width:800px;height:600px"></div></camera-html-layer>',
      400,
      300,
    );

  for (const [input, push] of Object.entries({
    'a drag': () => drag([100, 100], [160, 140]),
    'an arrow key': async (viewport) => {
      viewport.focus();
      await keyboard.down('ArrowRight');
      run(viewport, 0.1);
      await keyboard.up('ArrowRight');
    },
  })) {
    it(`follows a resize after ${input} that the limits stop`, async () => {
      const viewport = await mountPicture();
      await push(viewport);
      run(viewport, 0.1);
      await resize(viewport, viewport.parentElement, 200, 150);
      near([viewport.pose.zoom, ...viewport.pose.position], [0.25, 400, 300]);
    });
  }

  it('follows another picture after a drag that the limits stop', async () => {
    const viewport = await mountPicture();
    await drag([100, 100], [160, 140]);
    await resize(viewport, viewport.querySelector('div'), 4000, 1000);
    near([viewport.pose.zoom, ...viewport.pose.position], [0.1, 2000, 500]);
  });

  it('follows a resize after a drag along the axis that has room', async () => {
    const attributes = 'mode="2d" limits="0 0 4000 600" zoom="fit" position="2000 300" inertia="0"';
    const viewport = await mountStill(attributes, LAYER, 400, 300);
    await drag([100, 100], [160, 100]);
    await resize(viewport, viewport.parentElement, 200, 150);
    near([viewport.pose.zoom, ...viewport.pose.position], [0.25, 1880, 300]);
  });

  it('ends once the wheel has changed the zoom', async () => {
    const viewport = await mountPicture();
    await mouse.wheel(200, 150, 0, -100);
    await resize(viewport, viewport.parentElement, 200, 150);
    near(viewport.pose.zoom, 0.6);
  });
});

describe('fit', () => {
  it('shows a year of milliseconds', async () => {
    const [start, year] = [1704067200000, 31622400000];
    const viewport = await mountStill('mode="2d"', LAYER, 400, 300);
    const arrival = viewport.fit([start, 0, year, 500]);
    viewport.renderFrame();
    near(
      [viewport.project([start, 250]), viewport.project([start + year, 250])].flat(),
      [0, 150, 400, 150],
      0.01,
    );
    expect([await arrival, viewport.minZoom]).to.eql([true, 1e-12]);
  });

  it('names min-radius, rounded, where scene-bounds keeps it from a small part', async () => {
    const viewport = await mountStill('scene-bounds="0 0 0 1000 1000 1000"', LAYER, 80, 60);
    viewport.fit([0, 0, 0, 0.1, 0.1, 0.1]);
    viewport.renderFrame();
    await frames();
    const hint = takeLogs().join('\n');
    expect(hint).to.include('min-radius');
    expect(hint).not.to.match(/\bset scene-bounds/i);
    // A hundredth of half the diagonal is 8.660254…
    expect(hint).to.match(/\b8\.(7|66|6603)\b/);
  });
});
