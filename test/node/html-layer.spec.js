/* global contender */
import assert from 'node:assert/strict';
import { after, afterEach, before, describe, it } from 'node:test';
import { runFrames } from '../../bench/support/frame-costs.js';
import { openLab } from '../../bench/support/lab.js';
import { metricsDuring } from '../../bench/support/metrics.js';

const FRAMES = 10;

describe('layouts while an HTML layer of 2,000 nodes moves', () => {
  let lab;
  before(async () => (lab = await openLab()));
  afterEach(() => lab.closePages());
  after(() => lab?.close());

  /** Also says whether the nodes moved, since ones that stay put would prove nothing. */
  async function watchFrames(options, arrange = () => {}) {
    const page = await lab.open('camera-viewport');
    const place = () =>
      page.$eval('camera-html-layer > :last-child', (node) => node.getBoundingClientRect().x);
    const mount = async (options) => (await contender.mountNodes(options)).keepMoving();
    await page.evaluate(mount, { count: 2000, ...options });
    await page.evaluate(arrange);
    await runFrames(page, FRAMES);
    const start = await place();
    const { LayoutCount } = await metricsDuring(page, () => runFrames(page, FRAMES));
    return { layouts: LayoutCount, moved: (await place()) !== start };
  }

  for (const options of [{}, { limits: 'content', withOtherLayers: true }]) {
    it(`are none with ${JSON.stringify(options)}`, async () => {
      assert.deepEqual(await watchFrames(options), { layouts: 0, moved: true });
    });
  }

  it('are seen when a page moves a node by `left`', async () => {
    const { layouts } = await watchFrames({}, () => {
      const { style } = document.querySelector('camera-html-layer > *');
      let left = 0;
      document.addEventListener('camera-change', () => (style.left = `${++left}px`));
    });
    assert.ok(layouts >= FRAMES - 1, `${layouts} layouts in ${FRAMES} frames`);
  });
});
