import { aTimeout, expect, fixture, html, oneEvent } from '@open-wc/testing';
import { countContexts } from '../layers/support.js';
import { drawRects, picture, RED } from '../support/draw.js';
import { near } from '../support/near.js';
import { frames, mount, record, takeLogs } from '../support/viewport.js';

describe('an empty 2D viewport', () => {
  const mountEmpty = (mode = '2d') => mount(`mode="${mode}"`, '', 80, 60);

  for (const [mode, layer] of [
    ['2d', 'camera-html-layer'],
    ['follow', 'camera-2d-layer'],
  ]) {
    it(`neither asks for WebGL nor misses it, before or after a <${layer}> comes (${mode})`, async () => {
      const asked = countContexts({ refuse: true });
      const errors = record(document, 'camera-error');
      const viewport = await mountEmpty(mode);
      viewport.append(document.createElement(layer));
      await frames(4);
      expect([asked.count, errors.length, takeLogs()]).to.eql([0, 0, []]);
    });
  }

  it('takes a context when gl is read', async () => {
    expect((await mountEmpty()).gl).to.be.instanceOf(WebGL2RenderingContext);
  });

  it('takes a context when a WebGL layer comes', async () => {
    const viewport = await mountEmpty();
    const layer = viewport.appendChild(document.createElement('camera-layer'));
    drawRects(layer, [{ rect: [-5, -5, 10, 10] }]);
    expect(picture(viewport).count(RED)).to.equal(100);
  });
});

describe('home, in a page that draws a frame before its script has come', () => {
  /** A page that has drawn a frame and still waits for its script. `finish` sends the script. */
  async function stillLoading(attributes) {
    const url = `${location.origin}/late-script/${crypto.randomUUID()}`;
    const frame = await fixture(html`<iframe width="800" height="600"></iframe>`);
    const parsed = oneEvent(frame, 'parsed');
    frame.srcdoc = `<!doctype html><body style="margin:0">
      <camera-viewport ${attributes} frameloop="never" smoothing="0" style="width:400px;height:300px">
        <camera-2d-layer></camera-2d-layer></camera-viewport>
      <script async src="${url}"></script>
      <script>
        const viewport = document.querySelector('camera-viewport');
        import('${location.origin}/src/index.ts').then(() => {
          frameElement.dispatchEvent(new Event('parsed'));
        });
      </script>`;
    await parsed;
    const viewport = frame.contentDocument.querySelector('camera-viewport');
    let hasDrawn = false;
    viewport.firstElementChild.draw = () => (hasDrawn = true);
    viewport.renderFrame();
    await aTimeout(0);
    expect([hasDrawn, frame.contentDocument.readyState]).to.eql([true, 'interactive']);

    const finish = async (script) => {
      const loaded = oneEvent(frame.contentWindow, 'load');
      await fetch(url, { method: 'POST', body: script });
      await loaded;
      viewport.renderFrame();
    };
    const home = () => {
      viewport.jumpTo({ zoom: 7 });
      viewport.reset();
      viewport.renderFrame(1);
      return viewport.pose;
    };
    return { viewport, finish, home };
  }

  it('has the limits and the zoom that the script sets', async () => {
    const { finish, home } = await stillLoading('mode="2d"');
    await finish(`viewport.limits = [0, 0, 1600, 1200]; viewport.zoom = 'fit';`);
    const { zoom, position } = home();
    near([zoom, ...position], [0.25, 800, 600]);
  });

  it('has the angle and the radius that the script sets', async () => {
    const { finish, home } = await stillLoading('');
    await finish('viewport.yaw = 30; viewport.radius = 4;');
    const { yaw, radius, zoom } = home();
    near([yaw, radius, zoom], [30, 4, 1]);
  });

  it('has nothing that is set once the page has loaded', async () => {
    const { viewport, finish, home } = await stillLoading('mode="2d"');
    await finish('');
    viewport.zoom = 3;
    viewport.renderFrame();
    near(home().zoom, 1);
  });

  it('stays as it was if the user moved first', async () => {
    const { viewport, finish, home } = await stillLoading('mode="2d"');
    // Real input waits for animation frames.
    const init = { bubbles: true, cancelable: true, clientX: 100, clientY: 100, deltaY: -100 };
    viewport.canvas.dispatchEvent(new WheelEvent('wheel', init));
    near(viewport.zoom, 1.2);
    await finish('viewport.zoom = 3;');
    const { zoom, position } = home();
    near([zoom, ...position], [1, 0, 0]);
  });
});
