import { expect } from '@open-wc/testing';
import { drawRects, readCanvas, RED } from '../support/draw.js';
import { drag, frames, place, takeLogs, until } from '../support/viewport.js';

const POLICY = [
  "default-src 'none'",
  // Firefox takes 'self' in a srcdoc to mean no origin at all.
  `script-src ${location.origin}`,
  "require-trusted-types-for 'script'",
  'trusted-types lit-html camera-viewport-levels',
].join('; ');

const NAME = '<img src=x onerror=alert(1)>';

const LEVEL = `<map orientation="orthogonal" width="100" height="50" tilewidth="16" tileheight="16">
  <objectgroup name="camera"><object id="1" name="${NAME.replace('<', '&lt;')}" x="0" y="0" width="400" height="300"/></objectgroup>
</map>`;

const PAGE = `<!doctype html>
<meta http-equiv="Content-Security-Policy" content="${POLICY}">
<script type="module" src="/test/support/strict-page.js"></script>
<camera-viewport mode="follow" resolution="320 180" cooperative pan-drag="left" wheel="zoom">
  <camera-layer></camera-layer><camera-grid></camera-grid><camera-debug></camera-debug>
  <camera-marker position="9 9">pin</camera-marker>
</camera-viewport>`;

describe('under a strict Content Security Policy and Trusted Types', () => {
  it('everything works, with no violation, and names stay text', async () => {
    const frame = place(
      '<iframe width="700" height="420" style="border:0"></iframe>',
    ).firstElementChild;
    frame.srcdoc = PAGE;
    await until(() => frame.contentWindow.readLevel);
    const { document, readLevel, violations } = frame.contentWindow;
    const viewport = document.querySelector('camera-viewport');
    const errors = [];
    viewport.addEventListener('camera-error', ({ detail }) => errors.push(detail.option));
    frame.contentWindow.console.error = () => {};

    Object.assign(viewport, readLevel(LEVEL), { subject: { x: 200, y: 150 }, activeCamera: NAME });
    viewport.lastElementChild.before(viewport.firstElementChild);
    drawRects(viewport.querySelector('camera-layer'), [{ rect: [0, 0, 400, 300] }]);
    await frames(3);
    await drag([300, 200], [310, 200]);
    viewport.canvas.dispatchEvent(new WheelEvent('wheel', { bubbles: true, deltaY: 1 }));
    for (const depth of ['standard', 'reversed']) {
      viewport.depth = depth;
      viewport.renderFrame();
      expect(readCanvas(viewport.canvas).at(100, 120)).to.eql(RED);
      expect(viewport.canvas.offsetWidth).to.equal(640);
    }
    await frames(3);
    expect([viewport.camera.zone.name, errors]).to.eql([NAME, ['activeCamera']]);
    const roots = [
      document,
      ...[...document.querySelectorAll('*')].flatMap((each) => each.shadowRoot ?? []),
    ];
    expect(roots.filter((root) => root.querySelector('img'))).to.eql([]);
    expect([...violations]).to.eql([]);

    // The policy is in force: this page may not do what the element didn't.
    expect(() => (document.body.innerHTML = NAME)).to.throw();
    document.body.setAttribute('style', 'color:red');
    await until(() => violations.length === 2);
    takeLogs();
  });
});

describe('a second copy of the script', () => {
  it('loads with no exception, and leaves the first in charge', async () => {
    const first = customElements.get('camera-viewport');
    await import('../../src/index.ts?again');
    expect(customElements.get('camera-viewport')).to.equal(first);
  });
});
