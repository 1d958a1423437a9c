import { expect } from '@open-wc/testing';
import { afterTest, frames, mount, mountStill, until } from '../support/viewport.js';

/** Counts the calls of a method until the test ends. */
function countCalls(owner, name) {
  const original = owner[name];
  const counter = { calls: 0 };
  owner[name] = function (...values) {
    counter.calls++;
    return original.apply(this, values);
  };
  afterTest(() => (owner[name] = original));
  return counter;
}

const mountSmall = (attributes = '') => mount(attributes, undefined, 80, 60);

describe("a window's viewports", () => {
  it('all step before any draws', async () => {
    const viewports = [await mountSmall(), await mountSmall(), await mountSmall()];
    const calls = [];
    for (const { firstElementChild: layer } of viewports) {
      layer.tick = () => void calls.push('tick');
      layer.draw = () => void calls.push('draw');
    }
    await frames(3);
    calls.length = 0;
    await frames();
    expect(calls).to.eql(['tick', 'tick', 'tick', 'draw', 'draw', 'draw']);
  });

  it('share one request for each frame', async () => {
    for (let count = 0; count < 3; count++) await mountSmall('frameloop="always"');
    const requests = countCalls(window, 'requestAnimationFrame');
    await frames(5);
    expect(requests.calls).to.equal(5);
  });

  for (const [which, leaderAt] of Object.entries({ earlier: 0, later: 1 })) {
    it(`draw in the same frame a pose that the ${which} one's tick gives`, async () => {
      const viewports = [await mountSmall('frameloop="always"'), await mountSmall()];
      const [leader, follower] = [viewports[leaderAt], viewports[1 - leaderAt]];
      let yaw = 0;
      const lags = [];
      leader.firstElementChild.tick = () => follower.jumpTo({ yaw: ++yaw });
      follower.firstElementChild.draw = ({ camera }) => void lags.push(yaw - camera.pose.yaw);
      await until(() => yaw >= 5);
      expect(lags.slice(-4)).to.eql([0, 0, 0, 0]);
    });
  }
});

describe('under limits="content", a loop of writes and project()', () => {
  it('measures the content once, in the next frame', async () => {
    const nodes = '<div style="width:10px;height:10px"></div>'.repeat(50);
    const layer = `<camera-html-layer>${nodes}</camera-html-layer>`;
    const viewport = await mountStill('mode="2d" limits="content"', layer);
    const first = viewport.querySelector('div');
    const measurements = countCalls(first, 'getBoundingClientRect');
    for (const node of viewport.querySelectorAll('div')) {
      node.style.width = '20px';
      viewport.project([0, 0]);
    }
    viewport.renderFrame();
    expect(measurements.calls).to.equal(1);
    expect(viewport.limits).to.eql([0, 0, 20, 500]);
  });
});
