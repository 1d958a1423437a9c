import { expect } from '@open-wc/testing';
import { needs } from '../support/engine.js';
import { emulate, mouse, touch } from '../support/input.js';
import { near } from '../support/near.js';
import { mountStill, record, run, until } from '../support/viewport.js';

async function fingers(...ways) {
  for (const [id, [from]] of ways.entries()) await touch.start(id + 1, ...from);
  for (const [id, [, to]] of ways.entries()) if (to) await touch.move(id + 1, ...to);
}

describe('touch', () => {
  beforeEach(function () {
    needs(this, 'touch');
  });

  it('rotates with one finger in 3D, and pans and pinches with two', async () => {
    const viewport = await mountStill();
    await fingers([
      [300, 300],
      [400, 300],
    ]);
    await touch.start(2, 500, 300);
    await touch.move(2, 600, 300);
    near([viewport.yaw, viewport.radius], [-45, 5]);
    viewport.renderFrame();
    expect(viewport.project([0, 0, 0])[0]).to.be.above(440);
  });

  it('keeps the world under both fingers in 2D, twisting only where rotation is bound', async () => {
    const viewport = await mountStill('mode="2d" rotate-drag="right"');
    await fingers(
      [
        [300, 300],
        [200, 100],
      ],
      [
        [400, 300],
        [200, 400],
      ],
    );
    viewport.renderFrame();
    near([...viewport.project([-100, 0]), ...viewport.project([0, 0])], [200, 100, 200, 400]);
    near([viewport.zoom, viewport.rotation], [3, -90]);
    viewport.rotateDrag = null;
    await touch.move(2, 400, 400);
    near(viewport.rotation, -90);
  });

  it('leaves the position alone in a pinch at max-zoom', async () => {
    const viewport = await mountStill('mode="2d" max-zoom="1"');
    await fingers(
      [
        [680, 100],
        [620, 100],
      ],
      [
        [720, 100],
        [780, 100],
      ],
    );
    near([viewport.zoom, ...viewport.position], [1, 0, 0]);
  });

  it('carries on with the remaining finger, with no jump', async () => {
    const viewport = await mountStill('mode="2d"');
    await fingers([[100, 100]], [[500, 500]]);
    await touch.end(1);
    await touch.move(2, 520, 500);
    near(viewport.position, [-20, 0]);
  });

  it('taps within 8 px, but not with two fingers', async () => {
    const viewport = await mountStill();
    const picks = record(viewport, 'pick');
    await fingers([
      [100, 100],
      [107, 100],
    ]);
    await touch.end(1);
    await fingers([[100, 100]], [[200, 100]]);
    await touch.end(1);
    await touch.end(2);
    expect([picks.length, viewport.yaw]).to.eql([1, 0]);
  });

  it('takes a drag back from the page when a second finger lands', async () => {
    const viewport = await mountStill('mode="2d"');
    const ups = record(viewport, 'pick-up');
    viewport.addEventListener('pick-down', (event) => event.preventDefault());
    await fingers([
      [100, 100],
      [200, 100],
    ]);
    expect(viewport.position).to.eql([0, 0]);
    await touch.start(2, 300, 100);
    await touch.move(2, 400, 100);
    await touch.end(1);
    near(viewport.zoom, 2);
    expect(ups.map(({ canceled }) => canceled)).to.eql([true]);
  });

  it('ignores a finger while the mouse is held', async () => {
    const viewport = await mountStill('mode="2d"');
    await mouse.move(100, 100);
    await mouse.down();
    await fingers([
      [500, 500],
      [600, 600],
    ]);
    await touch.end(1);
    await mouse.move(130, 100);
    near([viewport.zoom, ...viewport.position], [1, -30, 0]);
  });

  it('ends cleanly when the browser cancels it', async function () {
    needs(this, 'touch-cancel');
    const viewport = await mountStill('mode="2d"');
    const ups = record(viewport, 'pick-up');
    await fingers([
      [100, 100],
      [200, 100],
    ]);
    await touch.cancel();
    run(viewport, 0.5);
    expect([viewport.position, ups.map(({ canceled, screen }) => [canceled, ...screen])]).to.eql([
      [-100, 0],
      [[true, 200, 100]],
    ]);
  });

  it('is off where its drag or wheel is none', async () => {
    const viewport = await mountStill('rotate-drag="none" wheel="none"');
    await fingers(
      [[300, 300]],
      [
        [500, 300],
        [600, 300],
      ],
    );
    expect([viewport.yaw, viewport.radius, viewport.target[0] < 0]).to.eql([0, 10, true]);
  });

  it('scrolls the page with one finger under cooperative, and moves the camera with two', async function () {
    needs(this, 'touch-scroll');
    const viewport = await mountStill('mode="2d" cooperative');
    viewport.parentElement.append(
      Object.assign(document.createElement('div'), { style: 'height:3000px' }),
    );
    await fingers(
      [
        [300, 400],
        [300, 300],
      ],
      [
        [400, 400],
        [400, 300],
      ],
    );
    await touch.end(1);
    await touch.end(2);
    near([scrollY, ...viewport.position], [0, 0, 100], 30);
    const { position } = viewport;
    await fingers([
      [300, 400],
      [300, 300],
    ]);
    await touch.move(1, 300, 200);
    await until(() => scrollY > 0);
    await touch.end(1);
    expect(viewport.position).to.eql(position);
  });
});

describe('one-finger and two-fingers', () => {
  beforeEach(function () {
    needs(this, 'touch');
  });

  const UNIT = (10 * Math.tan(Math.PI / 8)) / 300;
  const SWIPE = [
    [300, 300],
    [400, 300],
  ];
  /** Spreads to twice the distance, turns a quarter clockwise, and ends 100 px to the right. */
  const ALL_AT_ONCE = [
    [
      [350, 300],
      [500, 200],
    ],
    [
      [450, 300],
      [500, 400],
    ],
  ];

  for (const [attributes, part, expected] of [
    ['one-finger="pan" pan-drag="none"', 'target', [-100 * UNIT, 0, 0]],
    ['one-finger="rotate" rotate-drag="none"', 'yaw', -45],
    ['mode="2d" one-finger="rotate"', 'rotation', -45],
    ['one-finger="none"', 'yaw', 0],
    ['one-finger="rotate" cooperative', 'yaw', 0],
    ['one-finger="rotate" no-controls', 'yaw', 0],
  ]) {
    it(`moves by one finger as ${attributes} says`, async () => {
      const viewport = await mountStill(attributes, '');
      await fingers(SWIPE);
      near(viewport[part], expected);
    });
  }

  for (const [attributes, expected] of [
    ['two-fingers="zoom" wheel="none"', { radius: 5, yaw: 0, target: [0, 0, 0] }],
    ['two-fingers="Rotate,  ZOOM"', { radius: 5, yaw: -45, pitch: 0, target: [0, 0, 0] }],
    ['two-fingers="pan" pan-drag="none"', { radius: 10, target: [-100 * UNIT, 0, 0] }],
    ['two-fingers="twist" rotate-drag="none"', { radius: 10, yaw: 90 }],
    ['two-fingers="twist" mode="fly"', { yaw: 90, position: [0, 0, 10] }],
    ['two-fingers="twist" mode="2d"', { zoom: 1, rotation: -90 }],
    ['two-fingers="zoom" mode="follow"', { zoom: 2, rotation: 0 }],
    ['two-fingers="twist zoom" mode="chase"', { radius: 5, yaw: 90, target: [0, 0, 0] }],
    ['rotate-style="trackball"', { radius: 5, roll: -90, yaw: 0, pitch: 0 }],
    [
      'rotate-style="trackball" mode="fly" two-fingers="twist"',
      { roll: -90, position: [0, 0, 10] },
    ],
    ['rotate-style="trackball" rotate-drag="none"', { radius: 5, roll: 0 }],
    ['two-fingers="none" one-finger="none"', { radius: 10, target: [0, 0, 0] }],
    ['two-fingers="zoom pan" no-controls', { radius: 10, target: [0, 0, 0] }],
  ]) {
    it(`moves by two as ${attributes} says`, async () => {
      const viewport = await mountStill(attributes, '');
      // Keeps the browser from taking the fingers that do nothing.
      viewport.style.touchAction = 'none';
      await fingers(...ALL_AT_ONCE);
      for (const [part, value] of Object.entries(expected)) near(viewport[part], value, 1e-6, part);
    });
  }

  for (const attributes of [
    'pitch="90" two-fingers="pan twist zoom"',
    'pitch="90" two-fingers="pan twist zoom" pan-plane="ground"',
    'pitch="30" rotate-style="trackball"',
  ]) {
    it(`keeps the world under both fingers through a twist (${attributes})`, async () => {
      const viewport = await mountStill(`${attributes} zoom-to="cursor"`, '');
      const held = [-50, 50].map((x) => [x * UNIT, 0, 0]);
      await fingers(...ALL_AT_ONCE);
      viewport.renderFrame();
      near(
        held.flatMap((point) => viewport.project(point)),
        [500, 200, 500, 400],
        1e-3,
      );
    });
  }
});

// No driver can time a fling, or cancel one finger of two, so these events are made here.
describe('made-up pointers', () => {
  function send(viewport, type, pointerId, clientX, timeStamp = 0) {
    const init = { bubbles: true, pointerId, pointerType: 'touch', clientX, clientY: 300 };
    const event = new PointerEvent(`pointer${type}`, init);
    viewport.canvas.dispatchEvent(Object.defineProperty(event, 'timeStamp', { value: timeStamp }));
  }

  /** Drags right by 100 px at 1,000 px/s. */
  function fling(viewport, pause = 0) {
    send(viewport, 'down', 7, 100);
    for (let time = 10; time <= 100; time += 10) send(viewport, 'move', 7, 100 + time, time);
    send(viewport, 'up', 7, 200, 100 + pause);
  }

  it('coast as far as the inertia says, at any frame rate, and then rest', async () => {
    for (const hertz of [30, 240]) {
      const viewport = await mountStill('mode="2d"', undefined, 300, 20);
      const rests = record(viewport, 'camera-rest');
      fling(viewport);
      for (let frame = 0; frame < 1.5 * hertz; frame++) viewport.renderFrame(1 / hertz);
      near(viewport.position[0], -100 - 1000 / (7 * Math.LN2), 0.7);
      expect(rests).to.have.length(1);
    }
  });

  it('coast into a limit with no bounce', async () => {
    const viewport = await mountStill(
      'mode="2d" limits="0 0 2000 1000" position="600 500" pan-smoothing="0.02"',
    );
    const path = [600];
    fling(viewport);
    run(viewport, 1, () => path.push(viewport.pose.position[0]));
    expect([path.every((x, at) => !at || x <= path[at - 1]), path.at(-1)]).to.eql([true, 400]);
  });

  it('do not coast after a pause, or once something else moves the camera', async () => {
    const viewport = await mountStill('mode="2d"');
    fling(viewport, 200);
    run(viewport, 0.2);
    expect(viewport.position).to.eql([-100, 0]);
    fling(viewport);
    viewport.position = [5, 5];
    run(viewport, 0.2);
    expect(viewport.position).to.eql([5, 5]);
  });

  it('do not coast under prefers-reduced-motion', async function () {
    needs(this, 'reduced-motion');
    await emulate({ reducedMotion: true });
    const viewport = await mountStill('mode="2d"');
    fling(viewport);
    run(viewport, 0.2);
    expect(viewport.position).to.eql([-100, 0]);
  });

  it('cause no jump when one of two is cancelled', async () => {
    const viewport = await mountStill('mode="2d"');
    send(viewport, 'down', 7, 100);
    send(viewport, 'down', 8, 500);
    send(viewport, 'cancel', 7, 0);
    send(viewport, 'move', 8, 520);
    near([viewport.zoom, ...viewport.position], [1, -20, 0]);
  });
});
