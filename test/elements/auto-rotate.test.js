import { expect } from '@open-wc/testing';
import { mouse } from '../support/input.js';
import { near } from '../support/near.js';
import { drag, frames, mount, mountStill, record, run, until } from '../support/viewport.js';

const turning = (attributes = '') => mountStill(`auto-rotate="30" ${attributes}`, '', 200, 150);

/** The degrees that a viewport turns by in so many seconds. */
function turned(viewport, seconds) {
  const { yaw } = viewport.pose;
  run(viewport, seconds);
  return viewport.pose.yaw - yaw;
}

async function nudge(viewport) {
  await drag([50, 50], [80, 50]);
  viewport.renderFrame(0);
}

describe('auto-rotation', () => {
  for (const [name, stop] of Object.entries({
    'it is set to 0': (viewport) => (viewport.autoRotate = 0),
    'it reaches a limit': (viewport) => (viewport.maxYaw = 20),
    'the mode has none': (viewport) => (viewport.mode = 'fly'),
  })) {
    it(`comes to rest once when ${name}`, async () => {
      const viewport = await turning();
      const rests = record(viewport, 'camera-rest');
      run(viewport, 0.2, () => viewport.renderFrame(0));
      expect(rests).to.eql([]);
      stop(viewport);
      run(viewport, 1);
      expect(rests.map(({ pose }) => pose)).to.eql([viewport.pose]);
    });
  }

  it('sets off at full speed right after input, by default', async () => {
    const viewport = await turning();
    await nudge(viewport);
    near(turned(viewport, 0.1), 3);
  });

  it('waits out a delay from the end of a drag or a wheel, and then gathers speed', async () => {
    const viewport = await turning('auto-rotate-delay="1"');
    near(turned(viewport, 0.1), 3);
    await mouse.move(50, 50);
    await mouse.down();
    await mouse.move(80, 50);
    run(viewport, 2);
    await mouse.up();
    near(turned(viewport, 0.9), 0);
    await mouse.wheel(80, 50, 0, 100);
    near(turned(viewport, 1), 0);
    expect(turned(viewport, 0.4)).to.be.within(0.01, 1);
    run(viewport, 2);
    near(turned(viewport, 1), 30);
  });

  it('takes no move from code for input', async () => {
    const viewport = await turning('auto-rotate-delay="1"');
    viewport.zoomBy(2);
    near(turned(viewport, 0.1), 3);
  });

  it('never sets off again with `none`, until it is given a new speed', async () => {
    const viewport = await turning('auto-rotate-delay="none"');
    await nudge(viewport);
    near(turned(viewport, 3), 0);
    viewport.autoRotate = 60;
    near(turned(viewport, 0.1), 6);
  });

  it('sets off after the delay with nothing else to keep the loop going', async () => {
    const attributes = 'auto-rotate="30" auto-rotate-delay="0.2" smoothing="0"';
    const viewport = await mount(attributes, '', 200, 150);
    await drag([50, 50], [80, 50]);
    await frames(2);
    const { yaw } = viewport.pose;
    await until(() => viewport.pose.yaw > yaw + 0.1);
  });
});
