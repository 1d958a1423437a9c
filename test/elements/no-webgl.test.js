// This has a page to itself, because in WebKit a shared context outlives the test that made it.
import { expect } from '@open-wc/testing';
import { afterTest, mount, record, takeLogs } from '../support/viewport.js';

describe('without WebGL2', () => {
  it('shows the fallback and fires camera-error once', async () => {
    const { getContext } = HTMLCanvasElement.prototype;
    HTMLCanvasElement.prototype.getContext = () => null;
    afterTest(() => (HTMLCanvasElement.prototype.getContext = getContext));
    const errors = record(document, 'camera-error');
    const viewport = await mount('', '<p slot="fallback">Sorry</p>');
    viewport.renderFrame();
    expect(errors).to.eql([{ message: '<camera-viewport> WebGL2 is not available.' }]);
    expect([takeLogs().length, viewport.firstElementChild.offsetWidth]).to.eql([1, 800]);
    HTMLCanvasElement.prototype.getContext = getContext;
    const working = await mount('', '<p slot="fallback">Sorry</p>');
    expect(working.firstElementChild.offsetWidth).to.equal(0);
  });
});
