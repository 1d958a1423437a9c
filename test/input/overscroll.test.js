import { expect } from '@open-wc/testing';
import { needs } from '../support/engine.js';
import { finger } from '../support/hand.js';
import { emulate, mouse, POINTERS } from '../support/input.js';
import { near } from '../support/near.js';
import { drag, mount, mountStill, record, run } from '../support/viewport.js';

const LAYER = '<camera-2d-layer></camera-2d-layer>';
/** An 800 × 600 view of a 2000 × 2000 world, in its top left corner. */
const CORNER = 'mode="2d" limits="0 0 2000 2000" position="400 300" max-zoom="2"';
const BOUNCE = `${CORNER} overscroll="bounce"`;

/** With the default smoothing. */
async function mountDamped(attributes) {
  const viewport = await mount(`${attributes} frameloop="never"`, LAYER);
  viewport.renderFrame();
  return viewport;
}

/** The pixels by which the picture has come away from the view's left edge. */
const gapOf = (viewport) => viewport.project([0, 0])[0];

function pinch(viewport, from, to, y = 300) {
  const first = finger(viewport);
  const second = finger(viewport, first.clock);
  first.down(400 - from, y);
  second.down(400 + from, y);
  const spreadTo = (half) => {
    first.move(400 - half, y);
    second.move(400 + half, y);
    viewport.renderFrame();
  };
  spreadTo(to);
  return { spreadTo, up: () => [first, second].forEach((each) => each.up()) };
}

/** Flings the picture to the right at 2 pixels a millisecond. */
function fling(viewport) {
  const hand = finger(viewport);
  hand.down(100, 300);
  for (let step = 1; step <= 5; step++) hand.move(100 + 20 * step, 300);
  hand.up(0);
}

describe('overscroll="bounce"', () => {
  for (const [name, pointer] of Object.entries(POINTERS)) {
    it(`lets a ${name} pull past a limit, ever less, and springs back`, async function () {
      needs(this, ...pointer.needs);
      const viewport = await mountStill(`${BOUNCE} inertia="0"`, LAYER);
      await pointer.down(20, 300);
      const gaps = [0];
      for (const x of [200, 380, 560, 740]) {
        await pointer.move(x, 300);
        viewport.renderFrame();
        gaps.push(gapOf(viewport));
      }
      const gains = gaps.slice(1).map((gap, at) => gap - gaps[at]);
      expect(gains).to.eql([...gains].sort((a, b) => b - a));
      expect(gains.at(-1)).to.be.above(0);
      expect(gaps.at(-1)).to.be.within(100, 0.3 * 800);
      expect(viewport.camera.goal.position).to.eql([400, 300]);

      await pointer.up();
      const rests = record(viewport, 'camera-rest');
      let last = gaps.at(-1);
      run(viewport, 0.6, () => {
        expect(gapOf(viewport)).to.be.within(0, last);
        last = gapOf(viewport);
      });
      expect([viewport.pose.position, rests.length]).to.eql([[400, 300], 1]);
    });
  }

  it('retraces a drag that turns back, so that the grabbed point returns to the finger', async () => {
    const viewport = await mountStill(BOUNCE, LAYER);
    const hand = finger(viewport);
    hand.down(300, 300);
    for (const x of [600, 400, 200]) hand.move(x, 300);
    viewport.renderFrame();
    near(viewport.project([300, 300]), [200, 300]);
  });

  for (const [name, to, [low, high]] of [
    ['in', 390, [2.2, 3]],
    ['out', 3, [0.4 / 1.5, 0.36]],
  ]) {
    it(`lets a pinch ${name} pass the zoom limit by less than 1.5, about the fingers`, async () => {
      const viewport = await mountStill(`${BOUNCE.replace('400 300', '1000 1000')}`, LAYER);
      const point = viewport.pickAt(400, 200).point;
      const { up } = pinch(viewport, 40, to, name === 'in' ? 200 : 300);
      expect(viewport.pose.zoom).to.be.within(low, high);
      if (name === 'in') near(viewport.project(point), [400, 200], 0.01);
      const limit = name === 'in' ? 2 : 0.4;
      near(viewport.zoom, limit);
      up();
      run(viewport, 0.6);
      near(viewport.pose.zoom, limit);
    });
  }

  it('retraces a pinch that turns back', async () => {
    const viewport = await mountStill(BOUNCE, LAYER);
    pinch(viewport, 40, 300).spreadTo(60);
    near([viewport.pose.zoom, ...viewport.project([400, 300])], [1.5, 400, 300]);
  });

  it('lets a new press catch the spring where it is, and go on from there', async () => {
    const viewport = await mountDamped(BOUNCE);
    const hand = finger(viewport);
    hand.down(100, 300);
    hand.move(500, 300);
    run(viewport, 0.5);
    hand.up();
    run(viewport, 0.15);
    const caught = gapOf(viewport);
    expect(caught).to.be.above(20);
    hand.down(300, 300);
    run(viewport, 1, () => near(gapOf(viewport), caught, 1e-6));
    hand.move(290, 300);
    run(viewport, 1);
    expect(caught - gapOf(viewport)).to.be.within(1, 10);
  });

  it('bounces a fling once, by less than 30%, but not under reduced motion', async function () {
    const viewport = await mountDamped(BOUNCE.replace('400 300', '700 300'));
    const gaps = [];
    fling(viewport);
    run(viewport, 1.5, () => gaps.push(gapOf(viewport)));
    const peak = gaps.indexOf(Math.max(...gaps));
    expect(gaps[peak]).to.be.within(15, 240);
    expect(gaps.slice(peak)).to.eql(gaps.slice(peak).sort((a, b) => b - a));
    expect(gaps.at(-1)).to.equal(0);

    needs(this, 'reduced-motion');
    await emulate({ reducedMotion: true });
    viewport.jumpTo({ position: [520, 300] });
    fling(viewport);
    run(viewport, 1, () => expect(gapOf(viewport)).to.be.at.most(0));
  });

  const GESTURES = {
    'a release past the limit'(viewport, wait) {
      const hand = finger(viewport);
      hand.down(100, 300);
      hand.move(700, 500);
      wait(1 / 6);
      hand.up();
    },
    'a fling into the limit': fling,
    'a pinch': (viewport, wait) => {
      const { up } = pinch(viewport, 40, 300, 100);
      wait(1 / 6);
      up();
    },
  };
  for (const [name, gesture] of Object.entries(GESTURES)) {
    for (const smoothing of ['', 'smoothing="0"']) {
      it(`moves the same from 30 to 240 Hz after ${name} ${smoothing}`, async () => {
        const paths = [];
        for (const rate of [240, 30, 60, 144]) {
          const viewport = await mountDamped(
            `${BOUNCE.replace('400 300', '711 300')} ${smoothing}`,
          );
          const wait = (seconds) => {
            for (let frame = 0; frame < Math.round(seconds * rate); frame++)
              viewport.renderFrame(1 / rate);
          };
          gesture(viewport, wait);
          paths.push([1, 2, 3, 4, 5].flatMap(() => (wait(1 / 6), viewport.project([0, 0]))));
          viewport.parentElement.remove();
        }
        for (const path of paths) near(path, paths[0], 1);
      });
    }
  }

  it('leaves the wheel, the keys and code at the limits', async () => {
    const viewport = await mountStill(`${BOUNCE} wheel="auto"`, LAYER);
    await mouse.wheel(400, 300, -120, 0);
    viewport.panBy(300, 300);
    viewport.zoomBy(9);
    run(viewport, 0.5, () => expect([gapOf(viewport) <= 0, viewport.pose.zoom]).to.eql([true, 2]));
  });

  it('ends with a jump, and when it is turned off', async () => {
    for (const end of [
      (viewport) => viewport.jumpTo({ zoom: 1 }),
      (viewport) => (viewport.overscroll = 'none'),
    ]) {
      const viewport = await mountStill(BOUNCE, LAYER);
      const hand = finger(viewport);
      hand.down(100, 300);
      hand.move(500, 300);
      viewport.renderFrame();
      hand.up();
      end(viewport);
      expect(gapOf(viewport)).to.equal(0);
    }
  });

  it('pulls along the screen in a turned view, with an inset', async () => {
    const viewport = await mountStill(`${BOUNCE} rotation="90" inset="0 300 0 0"`, LAYER);
    const hand = finger(viewport);
    const [, y] = viewport.project([0, 0]);
    hand.down(790, 300);
    hand.move(-5000, 300);
    viewport.renderFrame();
    // The world's y runs to the right here, and its end lies 2000 pixels on.
    const gap = 500 - viewport.project([0, 2000])[0];
    expect(gap).to.be.within(100, 0.3 * 500);
    near(viewport.project([0, 0])[1], y);
  });
});

describe('camera-overscroll', () => {
  for (const overscroll of ['none', 'bounce']) {
    it(`tells how far and how fast a drag went past the limits (${overscroll})`, async () => {
      const viewport = await mountStill(
        `${CORNER.replace('400 300', '440 900')} overscroll="${overscroll}"`,
        LAYER,
      );
      const events = record(viewport, 'camera-overscroll');
      fling(viewport);
      expect(events.map(({ pinched }) => pinched)).to.eql([false]);
      near(
        [...events[0].distance, ...events[0].velocity, events[0].zoom],
        [60, 0, 2000, 0, 1],
        1e-3,
      );
    });

    it(`tells the factor past a zoom limit, once (${overscroll})`, async () => {
      const viewport = await mountStill(`${CORNER} overscroll="${overscroll}"`, LAYER);
      const events = record(viewport, 'camera-overscroll');
      pinch(viewport, 50, 300).up();
      near(
        events.map(({ zoom }) => zoom),
        [3],
      );
      expect(events[0].pinched).to.equal(true);
    });
  }

  it('counts CSS pixels under resolution, by a real mouse, and shows nothing outside', async () => {
    const viewport = await mountStill('mode="2d" limits="0 0 400 300" resolution="400 300"', LAYER);
    const events = record(viewport, 'camera-overscroll');
    await drag([500, 300], [380, 350]);
    near(events[0].distance, [-120, 50]);
    run(viewport, 0.2, () => expect(viewport.pose.position).to.eql([200, 150]));
  });

  it('is silent inside the limits, after a turn back, and for a click', async () => {
    const viewport = await mountStill(CORNER, LAYER);
    const events = record(viewport, 'camera-overscroll');
    await drag([500, 300], [500, 300]);
    const hand = finger(viewport);
    hand.down(300, 300);
    for (const x of [400, 350]) hand.move(x, 300);
    hand.up();
    expect(events).to.eql([]);
  });

  it('fires for a pinch past min-radius in 3D', async () => {
    const viewport = await mountStill('radius="10" min-radius="5"', LAYER);
    const events = record(viewport, 'camera-overscroll');
    pinch(viewport, 50, 200).up();
    near(
      events.map(({ zoom }) => zoom),
      [2],
    );
  });
});

describe('data-dragging', () => {
  it('is set from the start of a drag until its end, and not for a press', async () => {
    const viewport = await mountStill('', LAYER);
    const seen = [];
    for (const act of [
      () => mouse.move(100, 100),
      () => mouse.down(),
      () => mouse.move(150, 100),
      () => mouse.up(),
    ]) {
      await act();
      seen.push(viewport.hasAttribute('data-dragging'));
    }
    expect(seen).to.eql([false, false, true, false]);
  });

  it('ends when the camera is taken from the drag', async () => {
    const viewport = await mountStill('', LAYER);
    pinch(viewport, 50, 100);
    expect(viewport.hasAttribute('data-dragging')).to.equal(true);
    viewport.noControls = true;
    viewport.renderFrame();
    expect(viewport.hasAttribute('data-dragging')).to.equal(false);
  });
});
