import { expect } from '@open-wc/testing';
import { Camera2D } from '../../src/core.ts';
import { advance, LIMITS, overhang, settle, started, transform } from '../support/cameras.js';
import { near } from '../support/near.js';

const limited = (options, ...size) =>
  started(Camera2D, { limits: LIMITS, smoothing: 0, ...options }, ...size);

describe('Camera2D', () => {
  it('has x right, y down, and a world unit to a pixel', () => {
    const camera = started(Camera2D);
    near(camera.project([10, 20]), [410, 320]);
    near(transform(camera.viewProjectionMatrix, [400, 300, 1000]), [1, -1, 1]);
    near(transform(camera.viewProjectionMatrix, [-400, -300, -1000]), [-1, 1, 0]);
    expect(camera.rayAt(0, 0)).to.eql({ origin: [-400, -300, 1000], direction: [0, 0, -1] });
  });

  it('points the world’s +y to the right at rotation 90', () => {
    expect(started(Camera2D, { rotation: 90 }).project([0, 100])).to.eql([500, 300]);
  });

  it('moves the world with panBy, at any zoom and rotation', () => {
    const camera = started(Camera2D, { zoom: 3, rotation: 37 });
    const grabbed = camera.rayAt(100, 200).origin;
    camera.panBy(50, -20);
    settle(camera);
    near(camera.project(grabbed), [150, 180]);
  });

  it('keeps the point under the cursor in every frame of a zoom, while turning too', () => {
    const camera = started(Camera2D);
    camera.rotateBy(40);
    camera.step(1 / 60);
    for (const at of [
      [700, 100],
      [50, 500],
    ]) {
      const point = camera.rayAt(...at).origin;
      camera.zoomBy(3, at);
      advance(camera, 0.05, () => near(camera.project(point), at));
    }
    settle(camera);
    expect(camera.pose).to.include({ zoom: 9, rotation: 40 });
  });

  it('tells what is visible, exactly under rotation', () => {
    const camera = started(Camera2D, { rotation: 45 }, 200, 200);
    const reach = 100 * Math.SQRT2;
    near(camera.visibleRect, [-reach, -reach, 2 * reach, 2 * reach]);
    expect(camera.isVisible([69, 69, 5, 5])).to.equal(true);
    expect(camera.isVisible([72, 72, 50, 50])).to.equal(false);
    expect(camera.isVisible([142, -500, 5, 1000])).to.equal(false);
    expect(camera.isVisible([-999, -999, 2000, 2000])).to.equal(true);
  });

  it('fits a rect, keeping the rotation', () => {
    const camera = limited({ rotation: 90 });
    camera.fit([700, 350, 600, 300]);
    expect(camera.pose).to.eql({ position: [1000, 500], zoom: 1, rotation: 90, stretch: 1 });
    camera.fit([700, 350, 600, 300], { padding: 150 });
    expect(camera.pose.zoom).to.equal(0.8);
  });

  it('applies a fit that was asked for before it had a size', () => {
    const camera = new Camera2D();
    camera.fit([0, 0, 100, 50]);
    camera.resize(300, 300);
    expect(camera.pose).to.eql({ position: [50, 25], zoom: 3, rotation: 0, stretch: 1 });
  });
});

describe('what is asked before there is a size', () => {
  const whole = { zoom: 'fit', limits: LIMITS };
  for (const [options, ask, position, zoom] of [
    [whole, (camera) => camera.panBy(1, 0), [1000, 500], 0.2],
    [whole, (camera) => camera.zoomBy(2), [1000, 500], 0.4],
    [{}, (camera) => camera.zoomBy(2, [0, 0]), [-100, -50], 2],
    [{}, (camera) => [camera.fit([0, 0, 100, 100]), camera.zoomBy(0.9)], [50, 50], 1.8],
    [{}, (camera) => [camera.fit([0, 0, 100, 100]), camera.set({ zoom: 7 })], [50, 50], 7],
    [{}, (camera) => [...Array(500)].forEach(() => camera.panBy(1, 0)), [-500, 0], 1],
  ]) {
    it(`applies at the real one: ${ask}`, () => {
      const camera = new Camera2D(options);
      ask(camera);
      camera.resize(400, 200);
      near([...camera.pose.position, camera.pose.zoom], [...position, zoom]);
    });
  }
});

describe('2D limits', () => {
  it('stops at each corner', () => {
    const camera = limited({ zoom: 2 });
    camera.panBy(1e5, 1e5);
    expect(camera.goal.position).to.eql([200, 150]);
    camera.panBy(-1e5, -1e5);
    expect(camera.goal.position).to.eql([1800, 850]);
  });

  it('reads limits like a viewBox', () => {
    expect(limited({ limits: '500 300 2000 1000' }).pose.position).to.eql([900, 600]);
  });

  it('keeps a turned view inside', () => {
    near(limited({ rotation: 30 }).pose.position, [496.41, 459.808], 1e-3);
    near(limited({ rotation: 45 }).pose.position, [494.975, 494.975], 1e-3);
    expect(limited({ rotation: 90 }).pose.position).to.eql([300, 400]);
  });

  it('raises the smallest zoom as the view turns', () => {
    const zooms = [0, 30, 45, 90].map((rotation) => limited({ rotation, zoom: 0.1 }).pose.zoom);
    near(zooms, [0.6, 0.91962, 0.98995, 0.8], 1e-5);
  });

  it('fills the view with small limits, over max-zoom, and is still', () => {
    const camera = limited({ limits: '0 0 400 200', maxZoom: 2 });
    expect([camera.pose.zoom, camera.pose.position[1]]).to.eql([3, 100]);
    expect(camera.step(1 / 60)).to.equal(false);
  });

  it('restores the view after a resize and back, with no easing', () => {
    const camera = limited({ zoom: 0.6, smoothing: 0.5 });
    camera.resize(1600, 600);
    expect(camera.pose.zoom).to.equal(0.8);
    camera.resize(800, 600);
    expect(camera.pose.zoom).to.equal(0.6);
  });

  it('moves nothing when zooming about a point at a zoom limit', () => {
    const camera = limited({ position: '1000 500', zoom: 4, maxZoom: 4 });
    camera.zoomBy(2, [700, 100]);
    expect(camera.step(1 / 60)).to.equal(false);
    expect(camera.pose.position).to.eql([1000, 500]);
  });

  it('leaves a fractional position alone', () => {
    expect(limited({ position: '1000.25 500', pixelSnap: true }).pose.position[0]).to.equal(
      1000.25,
    );
  });

  it('confines the pose as soon as the limits change', () => {
    const camera = limited({ position: '1500 500', smoothing: 0.9 });
    camera.set({ limits: '0 0 900 700' });
    expect(overhang(camera, [0, 0, 900, 700])).to.be.below(1e-9);
  });

  it('follows the size with zoom="fit"', () => {
    const camera = limited({ zoom: 'fit' });
    expect(camera.get('zoom')).to.equal(0.6);
    camera.resize(400, 300);
    expect(camera.get('zoom')).to.equal(0.3);
  });

  it('with contain, zooms out until all shows, centred where there is room', () => {
    const camera = limited({ limitsFit: 'contain', zoom: 0.01 });
    expect(camera.pose).to.eql({ position: [1000, 500], zoom: 0.4, rotation: 0, stretch: 1 });
    camera.jumpTo({ zoom: 0.5 });
    expect(camera.pose.position).to.eql([800, 500]);
    camera.jumpTo({ zoom: 0.01, rotation: 90 });
    expect(camera.pose.zoom).to.equal(0.3);
  });

  it('with center, confines only the centre', () => {
    const camera = limited({ limitsFit: 'center', zoom: 0.01, position: '-50 5000' });
    expect(camera.pose).to.eql({ position: [0, 1000], zoom: 0.01, rotation: 0, stretch: 1 });
  });
});

describe('pixel-snap', () => {
  const isWhole = (value) => Math.abs(value - Math.round(value)) < 1e-6;

  it('draws at whole buffer pixels in a viewport of odd size', () => {
    for (const pixelRatio of [1, 2]) {
      const options = { zoom: 3, pixelSnap: true, position: '1000.123 500.456' };
      const camera = limited(options, 801, 601, pixelRatio);
      const pixel = camera.project([1000, 500]);
      expect(pixel.map((part) => isWhole(part * pixelRatio))).to.eql([true, true]);
      near(pixel, [400.5 - 0.369, 300.5 - 1.368], 0.5 / pixelRatio);
    }
  });

  it('rounds inward at a limit', () => {
    const limits = [0.4, 0.4, 2000.2, 1000.2];
    for (const position of ['0 0', '9999 9999']) {
      const camera = limited({ limits, position, pixelSnap: true });
      expect(overhang(camera, limits)).to.be.within(-1, 0);
      expect(camera.project([0, 0]).every(isWhole)).to.equal(true);
    }
  });

  it('snaps one axis when the limits leave the other no room', () => {
    const limits = [0, 0.3, 2000, 600];
    const camera = limited({ limits, position: '1000.3 0', pixelSnap: true });
    near(camera.project([1000, 0.3]), [400, 0]);
  });
});
