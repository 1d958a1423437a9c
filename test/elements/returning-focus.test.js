import { expect } from '@open-wc/testing';
import { near } from '../support/near.js';
import { afterTest, click, frames, mountStill, run } from '../support/viewport.js';

const FIELD = '<input style="position:absolute;left:-50px;top:-10px;width:100px;height:20px">';

/**
 * No driver can leave the test's own tab, so this tells the page what a browser does: the field
 * loses and regains the focus along with the window, and is the active element throughout.
 */
async function leaveAndReturn(field) {
  const tell = (target, type, bubbles = false) =>
    target.dispatchEvent(new FocusEvent(type, { bubbles, composed: true }));
  afterTest(() => delete document.hasFocus);
  document.hasFocus = () => false;
  tell(field, 'blur');
  tell(field, 'focusout', true);
  tell(window, 'blur');
  await frames(2);
  delete document.hasFocus;
  tell(window, 'focus');
  tell(field, 'focus');
  tell(field, 'focusin', true);
  await frames(2);
}

describe('a return from another tab', () => {
  for (const holder of ['camera-html-layer', 'camera-marker']) {
    it(`does not pan back to a focused field in a <${holder}>`, async () => {
      const viewport = await mountStill('mode="2d"', `<${holder}>${FIELD}</${holder}>`, 400, 300);
      const field = viewport.querySelector('input');
      await click(200, 150);
      await frames(2);
      viewport.panBy(-1000, 0);
      viewport.renderFrame();
      expect(document.activeElement === field).to.equal(true);
      await leaveAndReturn(field);
      run(viewport, 1);
      near(viewport.pose.position, [1000, 0]);
    });
  }
});
