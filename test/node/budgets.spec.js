/* global contender */
import assert from 'node:assert/strict';
import { after, afterEach, before, describe, it } from 'node:test';
import { ALLOCATING, GARBAGE_ALARMS, SIZE_JOBS } from '../../bench/budgets.js';
import { runFrames } from '../../bench/support/frame-costs.js';
import { openLab } from '../../bench/support/lab.js';
import { metricsDuring } from '../../bench/support/metrics.js';
import { jobSize } from '../../bench/support/sizes.js';
import { heapGrowth } from '../../bench/support/workloads.js';

describe('budgets of the built package', () => {
  let lab;
  before(async () => (lab = await openLab()));
  after(() => lab?.close());

  describe('gzipped size', () => {
    for (const job of Object.values(SIZE_JOBS)) {
      it(`${job.name} is at most ${job.most} bytes`, async () => {
        const bytes = await jobSize(lab.dist, job);
        assert.ok(bytes <= job.most, `It is ${bytes} bytes`);
      });
    }
  });

  describe('heap growth', () => {
    for (const { most, calls } of GARBAGE_ALARMS) {
      for (const call of calls) {
        it(`is at most ${most} bytes in ${call.label}`, async () => {
          const bytes = await heapGrowth(lab, call);
          assert.ok(bytes <= most, `It is ${bytes} bytes`);
        });
      }
    }

    it("sets off the queries' alarm in one that returns a new object", async () => {
      assert.ok((await heapGrowth(lab, ALLOCATING)) > GARBAGE_ALARMS.at(-1).most);
    });
  });

  describe('layouts while 500 markers move', () => {
    const FRAMES = 10;
    afterEach(() => lab.closePages());

    /** Also counts the markers that moved, since ones that stay put would prove nothing. */
    async function watchFrames(arrange = () => {}) {
      const page = await lab.open('camera-viewport');
      const places = () =>
        page.$$eval('camera-marker', (markers) =>
          markers.map((marker) => marker.getBoundingClientRect().x),
        );
      await page.evaluate(() => contender.mountMarkers({ count: 500 }));
      await page.evaluate(arrange);
      await runFrames(page, FRAMES);
      const start = await places();
      const { LayoutCount } = await metricsDuring(page, () => runFrames(page, FRAMES));
      const moved = (await places()).filter((x, index) => x !== start[index]).length;
      return { layouts: LayoutCount, moved };
    }

    it('are none', async () => {
      assert.deepEqual(await watchFrames(), { layouts: 0, moved: 500 });
    });

    it('are seen when a page moves one by `left`', async () => {
      const { layouts } = await watchFrames(() => {
        const { style } = document.querySelector('camera-marker');
        let left = 0;
        document.addEventListener('camera-change', () => (style.left = `${++left}px`));
      });
      assert.ok(layouts >= FRAMES - 1, `${layouts} layouts in ${FRAMES} frames`);
    });
  });
});
