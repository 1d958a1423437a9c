import { expect } from '@open-wc/testing';
import { CLEAR, drawRects, GREEN, picture, RED } from '../support/draw.js';
import { needs } from '../support/engine.js';
import { emulate } from '../support/input.js';
import { near } from '../support/near.js';
import { click, drag, mountStill, record, run } from '../support/viewport.js';

/** A chequerboard of 16-unit tiles over what the layer shows. */
function tiles({ visibleRect: [left, top, width, height] }) {
  const shapes = [];
  for (let x = Math.floor(left / 16); x * 16 < left + width; x++) {
    for (let y = Math.floor(top / 16); y * 16 < top + height; y++) {
      shapes.push({ rect: [x * 16, y * 16, 16, 16], color: (x + y) & 1 ? RED : GREEN });
    }
  }
  return shapes;
}

/** How many pixels are neither colour: a seam or a blurred edge. */
function mixedPixels(viewport) {
  const { width, height, count } = picture(viewport);
  return width * height - count(RED) - count(GREEN);
}

describe('pixel-snap on the element', () => {
  const options = 'mode="2d" zoom="3" limits="0 0 2000 1000" position="1000.123 500.456"';

  it('leaves no seams at 801×601, in a parallax layer too', async () => {
    const viewport = await mountStill(options, undefined, 801, 601);
    drawRects(viewport.firstElementChild, tiles);
    expect(mixedPixels(viewport)).to.be.above(1000);
    viewport.pixelSnap = true;
    expect(mixedPixels(viewport)).to.equal(0);
    viewport.firstElementChild.parallax = 0.37;
    expect(mixedPixels(viewport)).to.equal(0);
  });

  it('uses the whole pixel ratio, a fractional one too', async function () {
    needs(this, 'pixel-ratio');
    await emulate({ pixelRatio: 2.25 });
    const viewport = await mountStill(`${options} pixel-snap`, undefined, 201, 151);
    drawRects(viewport.firstElementChild, tiles);
    expect([mixedPixels(viewport), viewport.canvas.width]).to.eql([0, 452]);
    viewport.maxPixelRatio = 1;
    expect(picture(viewport).width).to.equal(201);
  });

  it('keeps a walking subject on the same pixels', async () => {
    const viewport = await mountStill(
      'mode="follow" zoom="4" pixel-snap samples="0"',
      undefined,
      320,
      40,
    );
    const subject = (viewport.subject = { x: 0, y: 0 });
    viewport.firstElementChild.tick = ({ dt }) => (subject.x += 18 * dt);
    drawRects(viewport.firstElementChild, () => [{ rect: [subject.x, -2, 4, 4] }]);
    run(viewport, 7);
    const rows = new Set();
    run(viewport, 0.5, () => {
      const { at } = picture(viewport);
      rows.add(Array.from({ length: 320 }, (_, x) => at(x, 20)[3]).indexOf(255));
    });
    expect(rows.size).to.equal(1);
    expect([...rows][0]).to.be.within(100, 160);
  });
});

describe('parallax', () => {
  it('sees the camera at origin + (position − origin) · parallax, under zoom and rotation', async () => {
    const layer = '<camera-layer parallax="0.5 0.25" parallax-origin="100 0"></camera-layer>';
    const viewport = await mountStill('mode="2d" position="900 800" zoom="2" rotation="90"', layer);
    drawRects(viewport.firstElementChild, [{ rect: [495, 245, 10, 10] }]);
    const { at, count } = picture(viewport);
    expect([at(500, 300), count(RED)]).to.eql([RED, 400]);
  });

  for (const zoom of [0.6, 2, 3]) {
    it(`has a visibleRect that covers the screen exactly at zoom ${zoom}`, async () => {
      const layer = '<camera-layer parallax="0.5"></camera-layer>';
      const viewport = await mountStill(`mode="2d" limits="0 0 2000 1000" zoom="${zoom}"`, layer);
      let inset = 0;
      drawRects(viewport.firstElementChild, ({ visibleRect: [x, y, width, height], isVisible }) => {
        inset =
          [isVisible([x - 2, y, 1, 1]), isVisible([x, y, 1, 1])].join() === 'false,true'
            ? inset
            : NaN;
        return [{ rect: [x + inset, y + inset, width - 2 * inset, height - 2 * inset] }];
      });
      expect(picture(viewport).count(RED)).to.equal(800 * 600);
      inset = 1 / zoom;
      expect(picture(viewport).count(CLEAR)).to.equal(800 * 600 - 798 * 598);
    });
  }
});

describe('resolution', () => {
  const mountSmall = (children) =>
    mountStill('mode="2d" resolution="320 180" inertia="0"', children);

  it('centres a fixed buffer at the largest whole scale, unsmoothed', async () => {
    const viewport = await mountSmall();
    const { canvas } = viewport;
    const { x, y, width, height } = canvas.getBoundingClientRect();
    expect([canvas.width, canvas.height, x, y, width, height]).to.eql([
      320, 180, 80, 120, 640, 360,
    ]);
    expect(getComputedStyle(canvas).imageRendering).to.equal('pixelated');
    expect(viewport.camera.visibleRect).to.eql([-160, -90, 320, 180]);
    viewport.resolution = 'none';
    expect([picture(viewport).width, canvas.getBoundingClientRect().width]).to.eql([800, 800]);
  });

  it('keeps screen coordinates in CSS pixels', async () => {
    const viewport = await mountSmall(
      '<camera-marker position="10 10" anchor="0 0">m</camera-marker>',
    );
    const picks = record(viewport, 'pick');
    const { x, y } = viewport.firstElementChild.getBoundingClientRect();
    expect([x, y, ...viewport.project([10, 10])]).to.eql([420, 320, 340, 200]);
    await click(100, 160);
    near([...picks[0].screen, ...picks[0].point], [20, 40, -150, -70]);
    near(viewport.rayAt(20, 40).origin, [-150, -70, 1000]);
    await drag([100, 160], [140, 160]);
    viewport.panBy(0, 20);
    near(viewport.position, [-20, -10]);
    viewport.fit([0, 0, 10, 10], { padding: 80 });
    near(viewport.zoom, 10);
  });
});
