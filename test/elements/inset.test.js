import { expect } from '@open-wc/testing';
import fc from 'fast-check';
import { Camera2D, FollowCamera, OrbitCamera } from '../../src/core.ts';
import '../../src/helpers.ts';
import { fillRect, middleOf, pixelsOf } from '../layers/support.js';
import { advance, settle, started, transform } from '../support/cameras.js';
import { drawRects, picture, RED } from '../support/draw.js';
import { keyboard } from '../support/input.js';
import { near } from '../support/near.js';
import { mount, mountStill, record, run } from '../support/viewport.js';

const TANGENT = Math.tan(Math.PI / 8);

describe('inset in the core', () => {
  for (const [inset, centre] of [
    ['0 200 0 0', [300, 300]],
    ['10% 0 0 25%', [500, 330]],
    ['100 0 0', [400, 350]],
    ['40 80', [400, 300]],
    // Shrunk alike until 80 px of the width are free.
    [
      [0, 600, 0, 1200],
      [520, 300],
    ],
  ]) {
    it(`shows the centre in the middle of what ${inset} leaves free, at the same scale`, () => {
      for (const projection of ['perspective', 'orthographic']) {
        const camera = started(OrbitCamera, { inset, projection });
        near(camera.project([1, 0, 0]), [centre[0] + 30 / TANGENT, centre[1]]);
        near(camera.rayAt(...centre).direction, [0, 0, -1]);
      }
      const flat = started(Camera2D, { inset, zoom: 2 });
      near(flat.project([5, 0]), [centre[0] + 10, centre[1]]);
      near(flat.visibleRect, [-centre[0] / 2, -centre[1] / 2, 400, 300]);
    });
  }

  it('keeps limits, zoom="fit" and fit to the free part', () => {
    const inset = '0 400 0 0';
    const camera = started(Camera2D, {
      inset,
      limits: '0 0 2000 1000',
      limitsFit: 'contain',
      zoom: 'fit',
    });
    expect(camera.pose.zoom).to.equal(0.2);
    camera.jumpTo({ zoom: 1, position: [9999, 500] });
    near(camera.project([2000, 500]), [400, 300]);
    camera.fit([500, 400, 100, 50], { padding: 50 });
    near([camera.project([500, 425]), camera.project([600, 425])].flat(), [50, 300, 350, 300]);

    const orbit = started(OrbitCamera, { inset });
    orbit.fit([-4, -1, 0, 8, 2, 0]);
    near([orbit.project([-4, 0, 0])[0], orbit.project([4, 0, 0])[0]], [0, 400]);
  });

  it('zooms about the middle of the free part, or about a given pixel', () => {
    const camera = started(Camera2D, { inset: '0 0 0 400', smoothing: 0 });
    camera.zoomBy(2);
    near(camera.goal.position, [0, 0]);
    camera.step(0.1);
    camera.zoomBy(2, [200, 300]);
    camera.step(0.1);
    near(camera.project([-200, 0]), [200, 300]);
  });

  it('keeps a subject clear of the panel', () => {
    const subject = { x: 0, y: 0 };
    const camera = started(FollowCamera, {
      subject,
      inset: '0 400 0 0',
      lag: 1000,
      lookAhead: 0,
      lookAheadTime: 0,
    });
    advance(camera, 1, () => (subject.x += 50));
    near(camera.project([subject.x - 50, 0])[0], 400 * 0.95);
  });

  it('eases with pan-smoothing at any frame rate, through jumps to a pose and flights', () => {
    for (const hertz of [30, 240]) {
      const camera = started(OrbitCamera, { panSmoothing: 0.5 });
      camera.set({ inset: '0 400 0 0' });
      near(camera.project([0, 0, 0]), [400, 300]);
      camera.flyTo({ pitch: 20 });
      advance(camera, 0.5, () => camera.jumpTo({ yaw: 5 }), hertz);
      near(camera.project([0, 0, 0]), [200 + 200 * 0.5 ** 3.5, 300]);
      settle(camera);
      near(camera.project([0, 0, 0]), [200, 300]);
    }
  });
});

describe('inset on the element', () => {
  const side = fc.nat(40);
  const SET_UPS = [
    'mode="2d" zoom="8"',
    'mode="follow" zoom="8"',
    '',
    'mode="fly"',
    'mode="chase"',
    'projection="orthographic"',
  ];
  for (const setUp of SET_UPS) {
    it(`leaves pixels, rays, picks, markers and the grid in agreement (${setUp})`, async () => {
      const children = `<camera-layer></camera-layer><camera-2d-layer></camera-2d-layer>
        <camera-marker position="1 1 0"><div style="width:2px;height:2px"></div></camera-marker><camera-grid></camera-grid>`;
      const viewport = await mountStill(setUp, children, 160, 120);
      const [layer, flat, marker] = viewport.children;
      const isFlat = 'rotation' in viewport.pose;
      drawRects(layer, [{ rect: [0.7, 0.7, 0.6, 0.6] }]);
      if (isFlat) fillRect(flat, [0.7, 0.7, 0.6, 0.6]);
      const scale = isFlat ? 8 : 6 / TANGENT;

      const property = fc.property(
        fc.tuple(side, side, side, side),
        ([top, right, bottom, left]) => {
          viewport.inset = [top, right, bottom, left];
          const centre = [80 + (left - right) / 2, 60 + (top - bottom) / 2];
          const pixel = [centre[0] + scale, centre[1] + (isFlat ? scale : -scale)];
          const { at } = picture(viewport);
          const { camera } = viewport;
          near(viewport.project([1, 1, 0]), pixel);
          near(transform(camera.viewProjectionMatrix, [1, 1, 0]).slice(0, 2), [
            pixel[0] / 80 - 1,
            1 - pixel[1] / 60,
          ]);
          near(
            transform(
              camera.inverseViewProjectionMatrix,
              transform(camera.viewProjectionMatrix, [1, 2, 3]),
            ),
            [1, 2, 3],
            1e-6,
          );
          near(viewport.pickAt(...pixel).point.slice(0, 2), [1, 1], 0.01);
          near(middleOf(marker), pixel, 0.51);
          // The grid's own lines may lie over the square.
          expect(at(...pixel)[0] - at(...pixel)[1]).to.be.above(60);
          if (isFlat) expect(pixelsOf(flat).at(...pixel)).to.eql(RED);
          const onXAxis = at(centre[0] - 20, centre[1]);
          expect(onXAxis[0] - onXAxis[1], 'the red axis').to.be.above(60);

          const isVisibleAt = (x) => {
            const world = (x - centre[0]) / scale;
            return camera.isVisible(isFlat ? [world, 0, 0, 0] : [world, 0, 0, 0, 0, 0]);
          };
          expect([-1, 1, 159, 161].map(isVisibleAt)).to.eql([false, true, true, false]);
        },
      );
      fc.assert(property, { seed: 13, numRuns: 10 });
    });
  }

  it('holds for every rig and mode, and Enter picks its centre', async () => {
    const rig = '<camera-rig name="map" mode="2d" position="7 8"></camera-rig>';
    const viewport = await mountStill('inset="0 25% 0 0"', rig);
    viewport.mode = 'fly';
    near(viewport.project([0, 0, 0]), [300, 300]);
    viewport.activeCamera = 'map';
    const picks = record(viewport, 'pick');
    viewport.focus();
    await keyboard.press('Enter');
    near([...picks[0].screen, ...picks[0].point], [300, 300, 7, 8]);
  });

  it('counts in CSS pixels from the edges of the element under resolution', async () => {
    // The picture runs from 80 to 720, so a panel of 240 px leaves 240 to 720.
    const viewport = await mountStill('mode="2d" resolution="320 180" inset="50 0 0 240"');
    near(viewport.project([0, 0]), [480 - 80, 180]);
  });

  it('keeps whole pixels under pixel-snap', async () => {
    const viewport = await mountStill('mode="2d" pixel-snap inset="3 0 0 7"', undefined, 80, 60);
    drawRects(viewport.firstElementChild, [{ rect: [0, 0, 10, 10] }]);
    expect(picture(viewport).count(RED)).to.equal(100);
  });

  it('fires camera-change while it eases, and then camera-rest', async () => {
    const viewport = await mount('frameloop="never"', undefined, 80, 60);
    const [changes, rests] = ['camera-change', 'camera-rest'].map((type) => record(viewport, type));
    viewport.renderFrame();
    viewport.inset = '0 40 0 0';
    run(viewport, 1);
    expect([changes.length > 5, rests.length]).to.eql([true, 1]);
  });
});
