import assert from 'node:assert/strict';
import { it } from 'node:test';
import { findViolations } from '../../node/support/axe.js';
import { horizontalOverflow } from '../../node/support/page.js';
import {
  describePages,
  open,
  page,
  prefer,
  SMALLEST,
  SOURCES,
  WIDE,
} from '../../node/support/tabs.js';

async function assertSound() {
  assert.equal(await horizontalOverflow(page), 0);
  assert.deepEqual(await findViolations(page), []);
}

describePages('each page fits and passes axe, wide in light and narrow in dark', () => {
  for (const path of ['index.html', ...Object.keys(SOURCES)]) {
    it(path, async (test) => {
      await open(path, { scheme: 'light' });
      await assertSound();
      // A resize is quicker than a second load in the phone's tab.
      test.after(() => page.setViewport(WIDE));
      await page.setViewport({ ...WIDE, width: SMALLEST.width });
      await prefer('dark');
      await assertSound();
    });
  }
});
