import { expect } from '@open-wc/testing';
import { near } from '../support/near.js';
import { frames, mount, mountStill, until } from '../support/viewport.js';

const LAYER = '<camera-2d-layer></camera-2d-layer>';

describe('renderFrame on a view of a source that runs its own loop', () => {
  it('adds time to the view’s own layers, and none to the source’s', async () => {
    const source = await mount('id="source" mode="2d"', LAYER, 80, 60);
    const view = await mountStill('layers-from="source" mode="2d"', LAYER, 80, 60);
    const elapsed = { source: 0, view: 0 };
    source.firstElementChild.tick = ({ dt }) => (elapsed.source += dt);
    view.firstElementChild.tick = ({ dt }) => (elapsed.view += dt);
    await until(() => elapsed.source > 0);
    const start = elapsed.source;

    for (let frame = 0; frame < 6; frame++) {
      await frames();
      const before = elapsed.source;
      view.renderFrame(0.05);
      expect(elapsed.source - before, 'seconds added to the source').to.equal(0);
    }
    near(elapsed.view, 0.3);
    expect(elapsed.source).to.be.above(start);
  });
});
