// A scale for each axis, and y up.
import { expect } from '@open-wc/testing';
import { Camera2D, FollowCamera } from '../../src/core.ts';
import { casesOf, dice } from '../support/any-options.js';
import { advance, overhang, settle, started, transform } from '../support/cameras.js';
import { near } from '../support/near.js';

const YEAR = [1704067200000, 0, 31622400000, 500];
const chart = (options, ...size) =>
  started(
    Camera2D,
    { limits: YEAR, limitsFit: 'fill', zoom: 'fit', yUp: true, ...options },
    ...size,
  );
const scalesOf = ({ zoom, stretch }) => [zoom, zoom * stretch];

/** Compares a camera's visible rect, to a billionth of each side. */
function expectRange(camera, [x, y, width, height]) {
  const [left, top, across, down] = camera.visibleRect;
  near([(left - x) / width, (top - y) / height, across / width, down / height], [0, 0, 1, 1], 1e-9);
}

describe('stretch and y-up', () => {
  it('scale y before the rotation, in every way of asking', () => {
    for (let seed = 0; seed < casesOf(100); seed++) {
      const { between, chance } = dice(seed);
      const [zoom, stretch] = [2 ** between(-3, 3), 2 ** between(-8, 8)];
      const [rotation, yUp] = [between(-400, 400), chance(0.5)];
      const position = [between(-99, 99), between(-99, 99)];
      const camera = started(Camera2D, {
        zoom,
        stretch,
        rotation,
        yUp,
        position,
        inset: '0 200 0 0',
      });
      const pixel = [between(0, 800), between(0, 600)];
      const [dx, dy] = [pixel[0] - 300, pixel[1] - 300];
      const [cos, sin] = [Math.cos, Math.sin].map((of) => of((rotation * Math.PI) / 180));
      const point = [
        position[0] + (dx * cos - dy * sin) / zoom,
        position[1] + ((yUp ? -1 : 1) * (dx * sin + dy * cos)) / (zoom * stretch),
      ];
      const clip = [pixel[0] / 400 - 1, 1 - pixel[1] / 300, 0.5];
      near(camera.project(point), pixel);
      near(camera.rayAt(...pixel).origin.slice(0, 2), point);
      near(transform(camera.viewProjectionMatrix, [...point, 0]), clip);
      near(transform(camera.inverseViewProjectionMatrix, clip), [...point, 0]);
      expect(camera.isVisible([...point, 0, 0])).to.equal(true);
      expect(camera.isVisible([...camera.rayAt(pixel[0], -1).origin.slice(0, 2), 0, 0])).to.equal(
        false,
      );
    }
  });

  it('leave pans, shakes and moveBy their directions on screen', () => {
    const camera = started(Camera2D, { stretch: 50, yUp: true, rotation: 30, smoothing: 0 });
    camera.shake({ strength: 10, direction: [0, 1], frequency: 1, duration: 1e6 });
    camera.step(0.25);
    near(camera.project([0, 0]), [400, 310]);
    camera.shake({ strength: 0 });
    camera.panBy(30, 40);
    settle(camera);
    near(camera.project([0, 0]), [430, 340]);
    camera.jumpTo({ position: [0, 0] });
    camera.moveBy(0, 2);
    settle(camera);
    near(Math.hypot(...camera.pose.position), 2);
    near(camera.project([0, 0])[0], 400);
    expect(camera.project([0, 0])[1]).to.be.above(300);
  });

  it('eases and flies in the logarithm of the stretch', () => {
    const camera = started(Camera2D);
    camera.flyTo({ stretch: 100 }, { duration: 1, easing: (time) => time });
    camera.step(0.5);
    near(camera.pose.stretch, 10, 1e-3);
    camera.jumpTo({ stretch: 1 });
    camera.set({ stretch: 100, smoothing: 0.5 });
    camera.step(1 / 7);
    near(camera.pose.stretch, 10);
  });

  it('keeps the stretch in a fit, and under min-zoom and max-zoom, which bind both scales', () => {
    const camera = started(Camera2D, { stretch: 4, minZoom: 0.5, maxZoom: 8 });
    camera.fit([0, 0, 100, 150]);
    expect(camera.pose).to.eql({ position: [50, 75], zoom: 1, rotation: 0, stretch: 4 });
    camera.zoomBy(100);
    near(scalesOf(camera.goal), [2, 8]);
    camera.zoomBy(1e-3);
    near(scalesOf(camera.goal), [0.5, 2]);
  });

  it('refuses a stretch of 0, and is 1 in follow', () => {
    const camera = started(Camera2D, { stretch: 3 });
    expect(() => camera.set({ stretch: 0 })).to.throw(
      RangeError,
      'stretch: 0 is not a number above 0',
    );
    expect(camera.goal.stretch).to.equal(3);
    expect(started(FollowCamera, { stretch: 3 }).pose.stretch).to.equal(1);
  });

  it('show the mirror image of a game, with panic lines and one-way as on screen', () => {
    const picturesOf = (sign) => {
      const subject = { x: 0, y: 0, grounded: false };
      const camera = started(FollowCamera, { subject, yUp: sign < 0, oneWay: 'up' });
      return Array.from({ length: 240 }, (_, step) => {
        subject.y = sign * -500 * Math.sin(step / 50);
        camera.step(1 / 60);
        return camera.project([0, subject.y])[1];
      });
    };
    const down = picturesOf(1);
    expect(Math.max(...down)).to.be.above(600);
    near(picturesOf(-1), down);
  });
});

describe('zoom-axes and pan-axes', () => {
  for (const [zoomAxes, axis] of [
    ['x', 0],
    ['y', 1],
  ]) {
    it(`zoom ${zoomAxes} alone in every frame, about the point, up to max-zoom`, () => {
      const camera = started(Camera2D, { zoomAxes, maxZoom: 20 });
      camera.zoomBy(100, [100, 500]);
      settle(camera, () => {
        near(scalesOf(camera.pose)[1 - axis], 1, 1e-12);
        near(camera.project([-300, 200]), [100, 500]);
      });
      near(scalesOf(camera.pose)[axis], 20);
    });
  }

  it('keep the scale of y through a long flight along x', () => {
    const camera = started(Camera2D, { zoomAxes: 'x' });
    camera.flyTo({ position: [1e5, 0] });
    let least = 1;
    settle(camera, () => {
      near(scalesOf(camera.pose)[1], 1, 1e-9);
      least = Math.min(least, camera.pose.zoom);
    });
    expect(least).to.be.below(0.1);
  });

  it('pan along one world axis only, at any rotation', () => {
    const camera = started(Camera2D, { panAxes: 'x' });
    camera.panBy(30, 40);
    near(camera.goal.position, [-30, 0]);
    camera.jumpTo({ position: [0, 0], rotation: 90 });
    camera.panBy(30, 40);
    near(camera.goal.position, [40, 0]);
  });
});

describe('limits-fit="fill"', () => {
  it('shows all of the limits under zoom="fit", at any size and with new limits', () => {
    const camera = chart();
    expectRange(camera, YEAR);
    near(camera.project([YEAR[0], 0]), [0, 600]);
    camera.resize(300, 200);
    expectRange(camera, YEAR);
    camera.set({ limits: [0, -1, 10, 2] });
    settle(camera);
    expectRange(camera, [0, -1, 10, 2]);
  });

  it('fits and reveals each axis by itself, and shows all of one that is left out', () => {
    const week = [YEAR[0] + 1e10, 100, 604800000, 50];
    const [both, time] = [chart(), chart({ zoomAxes: 'x' })];
    for (const camera of [both, time]) camera.fit(week);
    expectRange(both, week);
    expectRange(time, [week[0], 0, week[2], 500]);
    both.reveal([week[0], 100, 2 * week[2], 10]);
    expectRange(both, [week[0], 100, 2 * week[2], 50]);
  });

  it('zooms each axis out until it is filled', () => {
    const camera = chart({ smoothing: 0 });
    camera.fit([YEAR[0], 0, YEAR[2] / 100, 250]);
    camera.zoomBy(1 / 10);
    camera.step(1);
    expectRange(camera, [YEAR[0], 0, YEAR[2] / 10, 500]);
  });

  it('keeps the visible range in a resize, and exactly so in a resize and back', () => {
    const range = [YEAR[0] + 1e10, 100, 1e9, 70];
    const camera = chart();
    camera.fit(range);
    const { pose } = camera;
    for (const size of [
      [333, 777],
      [1001, 99],
      [800, 600],
    ]) {
      camera.resize(...size);
      expectRange(camera, range);
    }
    expect(camera.pose).to.eql(pose);
  });

  it('keeps the stretch that shows when only the zoom is set, and the other way round', () => {
    const camera = chart();
    const { zoom, stretch } = camera.goal;
    camera.set({ stretch: 2 * stretch });
    near([camera.goal.zoom / zoom, camera.goal.stretch / stretch], [1, 2]);
    camera.jumpTo({ zoom: 'fit', stretch: 1 });
    camera.set({ zoom: 3 * zoom });
    near([camera.goal.zoom / zoom, camera.goal.stretch / stretch], [3, 1]);
  });

  it('shows nothing outside the limits in any frame', () => {
    const limits = [0, 0, 5000, 2];
    for (let seed = 0; seed < casesOf(30); seed++) {
      const { between, chance, oneOf } = dice(seed);
      const zoomAxes = oneOf(['x', 'y', 'both']);
      const camera = chart({ limits, zoomAxes, yUp: chance(0.5), rotation: oneOf([0, 90, 25]) });
      for (let move = 0; move < 6; move++) {
        oneOf([
          () => camera.zoomBy(2 ** between(-4, 6), [between(0, 800), between(0, 600)]),
          () => camera.panBy(between(-900, 900), between(-900, 900)),
          () => camera.fit([between(0, 5000), between(0, 2), 30, 0.1], { duration: 0.2 }),
          () => camera.shake({ strength: 50 }),
          () => camera.resize(between(100, 900), between(100, 900)),
        ])();
        advance(camera, 0.15, () =>
          expect(overhang(camera, limits), `seed ${seed}`).to.be.below(1e-6),
        );
      }
      settle(camera);
    }
  });

  it('is refused without limits, which then cannot be taken away', () => {
    expect(() => new Camera2D({ limitsFit: 'fill' })).to.throw('limitsFit: "fill" needs limits');
    const camera = chart();
    for (const limits of [null, 'none']) {
      expect(() => camera.set({ limits })).to.throw(/^limits: .*limits-fit="fill"/);
    }
    expectRange(camera, YEAR);
    camera.set({ limits: null, limitsFit: null });
    expect(camera.get('limits')).to.equal(null);
  });
});
