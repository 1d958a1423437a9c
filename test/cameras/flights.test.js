import { expect } from '@open-wc/testing';
import fc from 'fast-check';
import { Camera2D, FlyCamera, FollowCamera, OrbitCamera } from '../../src/core.ts';
import { advance, LIMITS, outcome, overhang, settle, started, steps } from '../support/cameras.js';
import { keyboard, mouse } from '../support/input.js';
import { near } from '../support/near.js';
import { mountStill, run } from '../support/viewport.js';

const linear = (time) => time;
const EVENLY = { duration: 1, easing: linear };
const between = (min, max) => fc.integer({ min: min * 100, max: max * 100 }).map((n) => n / 100);

/** The pose at the start, and after each of so many steps through one second. */
function film(camera, count = 120) {
  const poses = [camera.pose];
  advance(camera, 1, () => poses.push(camera.pose), count);
  return poses;
}

/** What passes from each flat pose to the next, in van Wijk and Nuij's measure with ρ = √2. */
function strides(poses) {
  return poses.slice(1).map(({ position, zoom }, at) => {
    const before = poses[at];
    const pan = (axis) =>
      ((position[axis] - before.position[axis]) * Math.sqrt(zoom * before.zoom)) / 800;
    return [pan(0), pan(1), Math.log(zoom / before.zoom) / 2];
  });
}

function expectEven(poses, tolerance) {
  const speeds = strides(poses).map((stride) => Math.hypot(...stride));
  const mean = speeds.reduce((sum, speed) => sum + speed) / speeds.length;
  for (const speed of speeds) near(speed, mean, tolerance * mean + 1e-9);
}

function secondsOf(camera, ...parameters) {
  camera.flyTo(...parameters);
  let seconds = 0.001;
  while (camera.step(0.001)) seconds += 0.001;
  return seconds;
}

describe('a flight', () => {
  for (const [Camera, part, from] of [
    [Camera2D, 'zoom', 1],
    [OrbitCamera, 'radius', 10],
    [FlyCamera, 'zoom', 1],
  ]) {
    it(`changes the ${part} of ${Camera.name} evenly in its logarithm`, () => {
      const camera = started(Camera);
      camera.flyTo({ [part]: 1000 * from }, EVENLY);
      film(camera, 6).forEach((pose, at) => near(pose[part] / from, 10 ** (at / 2), 1e-6));
    });
  }

  it('keeps the position linear in the width of the view, with no pull-back', () => {
    for (const [x, arc] of [[790], [9000, false]]) {
      const camera = started(Camera2D);
      camera.flyTo({ position: [x, 0], zoom: 50 }, { duration: 1, arc });
      for (const { position, zoom } of film(camera)) near(position[0], (x * (1 - 1 / zoom)) / 0.98);
    }
  });

  it('takes van Wijk and Nuij’s path from a way of two views on', () => {
    for (const [way, zoom] of [
      [1600, 1],
      [20_000, 4],
      [1e7, 0.01],
    ]) {
      const camera = started(Camera2D);
      camera.flyTo({ position: [way, 0], zoom }, EVENLY);
      // Equation 9 of the paper.
      const [w0, w1] = [800, 800 / zoom];
      const r = (w, sign) => -Math.asinh((w1 ** 2 - w0 ** 2 + sign * 4 * way ** 2) / (4 * w * way));
      const [r0, r1] = [r(w0, 1), r(w1, -1)];
      film(camera, 20).forEach((pose, at) => {
        const now = r0 + ((r1 - r0) * at) / 20;
        const u = (w0 / 2) * (Math.cosh(r0) * Math.tanh(now) - Math.sinh(r0));
        near((pose.position[0] - u) * pose.zoom, 0, 5);
        near(800 / pose.zoom / ((w0 * Math.cosh(r0)) / Math.cosh(now)), 1, 0.01);
      });
    }
  });

  it('pulls back more and more from a way of one view to one of two', () => {
    const widest = [800, 810, 1200, 1590, 1600].map((x) => {
      const camera = started(Camera2D);
      camera.flyTo({ position: [x, 0] }, EVENLY);
      return 1 / film(camera, 2)[1].zoom;
    });
    near(widest, [1, 1, 1.34, Math.sqrt(5), Math.sqrt(5)], 0.04);
  });

  for (const Camera of [OrbitCamera, FlyCamera]) {
    it(`pulls back in ${Camera.name} only when told to`, () => {
      const depths = [undefined, true].map((arc) => {
        const camera = started(Camera);
        camera.flyTo({ target: [100, 0, 0], position: [100, 0, 10] }, { ...EVENLY, arc });
        return film(camera, 2)[1].position[2];
      });
      const width = (20 * Math.tan(Math.PI / 8) * 4) / 3;
      near(depths, [10, 10 * Math.hypot(1, 100 / width)], 0.01);
    });
  }

  const flatPose = fc.record({
    position: fc.tuple(between(0, 40_000), between(0, 3000)),
    zoom: between(-2, 5).map(Math.exp),
  });
  const limited = fc.constantFrom({}, { minZoom: 0.5 }, { limits: [0, 0, 40_000, 3000] });

  it('is even on the path as the limits leave it', () => {
    const property = fc.property(
      flatPose,
      flatPose,
      limited,
      fc.boolean(),
      (from, to, limits, arc) => {
        const camera = started(Camera2D, { ...from, ...limits });
        camera.flyTo(to, { ...EVENLY, arc });
        expectEven(film(camera, 240), 0.3);
      },
    );
    fc.assert(property, { seed: 1, numRuns: 150 });
  });

  it('takes 0.6 s for a view with `auto`, more by the logarithm, and none for no way', async () => {
    const [one, ...far] = [1, 1e3, 1e5, 1e7].map((views) =>
      secondsOf(started(Camera2D), { position: [800 * views, 0] }, { duration: 'auto' }),
    );
    near(one, 0.6, 0.002);
    near(far[2] - far[1], far[1] - far[0], 0.05);
    expect(far[1] - far[0]).to.be.above(1);
    expect(await outcome(started(Camera2D).flyTo({}, { duration: 'auto' }))).to.equal(true);
  });

  it('with a path and a shake, stays inside the limits, and is the same from 30 to 240 Hz', () => {
    const pose = fc.record({
      position: fc.tuple(between(-500, 2500), between(-500, 1500)),
      zoom: between(0.3, 6),
      rotation: between(-200, 200),
    });
    const property = fc.property(
      pose,
      fc.array(pose, { minLength: 1, maxLength: 4 }),
      (first, list) => {
        const [slow, ...others] = [30, 240, 'uneven'].map((rate) => {
          const camera = started(Camera2D, { limits: LIMITS });
          const moves = [
            () => camera.set(first),
            () => camera.flyTo(list[0], { duration: 0.5 }),
            () => camera.flyTo(list, { duration: 0.7 }),
            () => camera.shake({ strength: 30 }),
            () => camera.visit(first),
          ];
          return moves.flatMap((move) => {
            move();
            for (const dt of steps(0.2, rate)) {
              camera.step(dt);
              expect(overhang(camera, LIMITS)).to.be.below(1e-6);
            }
            return camera.project([1000, 500]);
          });
        });
        for (const other of others) near(other, slow, 1);
      },
    );
    fc.assert(property, { seed: 2, numRuns: 60 });
  });
});

describe('a flight through a list', () => {
  const TOUR = [
    { position: [600, 0] },
    { position: [600, 500], zoom: 3 },
    { position: [4000, 900] },
    { position: [4100, 2000], zoom: 0.5 },
  ];

  for (const arc of [true, false]) {
    it(`passes each pose, evenly and with no corner (arc ${arc})`, async () => {
      const camera = started(Camera2D);
      const flight = camera.flyTo(TOUR, { ...EVENLY, arc });
      const poses = film(camera, 10_000);
      expectEven(poses, 0.05);
      TOUR.forEach(({ position: [x, y] }, index) => {
        const miss = ({ position, zoom }) =>
          Math.hypot(position[0] - x, position[1] - y) * zoom +
          400 * Math.abs(Math.log(zoom / [1, 3, 3, 0.5][index]));
        expect(Math.min(...poses.map(miss))).to.be.below(5);
      });
      const all = strides(poses);
      const turns = all.slice(1).map((stride, at) => {
        const change = Math.hypot(...stride.map((part, axis) => part - all[at][axis]));
        return change / Math.hypot(...stride);
      });
      expect(Math.max(...turns)).to.be.below(0.1);
      expect(await flight).to.equal(true);
    });
  }

  it('slows to a stop at a reversal', () => {
    const camera = started(Camera2D);
    camera.flyTo([{ position: [600, 0] }, { position: [0, 0] }], EVENLY);
    const poses = film(camera);
    const speeds = strides(poses).map(([across]) => Math.abs(across));
    near(poses[60].position, [600, 0], 0.01);
    expect(speeds[60]).to.be.below(speeds[20] / 5);
  });

  it('turns the short way from pose to pose, and passes over poses that repeat', () => {
    const camera = started(OrbitCamera);
    camera.flyTo(
      [0, 120, 120, -120, 0, 0].map((yaw) => ({ yaw })),
      EVENLY,
    );
    near(
      film(camera, 6).map(({ yaw }) => yaw),
      [0, 60, 120, 180, 240, 300, 360],
      1e-3,
    );
  });

  it('takes a time that suits the way', () => {
    near(secondsOf(started(Camera2D), [{ position: [40, 0] }, { position: [800, 0] }]), 0.6, 0.002);
  });

  it('takes 10,000 poses, and refuses more, none or a bad one', () => {
    const camera = started(Camera2D);
    const poses = Array.from({ length: 10_001 }, (_, at) => ({ position: [at, 0] }));
    for (const [list, message] of [
      [poses, /^poses: .* is not a list of 1 to 10000 poses/],
      [[], /^poses: \[\] is not a list of 1 to/],
      [[{}, { position: [NaN, 0] }], /^poses\[1\]: position: \[NaN,0\] is not 2 numbers/],
    ]) {
      expect(() => camera.flyTo(list)).to.throw(message);
      expect(() => camera.poseAlong(list, 0)).to.throw(message);
    }
    expect(camera.step(1)).to.equal(false);
    camera.flyTo(poses.slice(1), EVENLY);
    near(
      film(camera, 4).map(({ position }) => position[0]),
      [0, 2500, 5000, 7500, 10_000],
      0.01,
    );
  });
});

describe('poseAlong', () => {
  it('gives the poses of a flight through the same list, and moves nothing', () => {
    const poses = [
      started(OrbitCamera).pose,
      { target: [3, 1, 0], yaw: 80 },
      { radius: 2, pitch: 40 },
    ];
    const [flying, still] = [started(OrbitCamera), started(OrbitCamera)];
    flying.flyTo(poses, EVENLY);
    film(flying, 10).forEach((pose, at) => {
      near(Object.values(still.poseAlong(poses, at / 10)).flat(), Object.values(pose).flat());
    });
    expect([still.step(1), still.pose.yaw]).to.eql([false, 0]);
  });

  it('takes what the first pose lacks from the first that has it, or else from the goal', () => {
    const camera = started(Camera2D, { rotation: 30 });
    const poses = [{ position: [5, 6] }, { zoom: 2 }, { position: [50, 6], zoom: 4 }];
    expect(camera.poseAlong(poses, -1)).to.eql({
      position: [5, 6],
      zoom: 2,
      rotation: 30,
      stretch: 1,
    });
    near(Object.values(camera.poseAlong(poses, 2)).flat(), [50, 6, 4, 30, 1], 1e-12);
    expect(camera.poseAlong([{ zoom: 3 }], 0.5).zoom).to.equal(3);
  });

  it('is a method of the element too, whose result jumpTo takes', async () => {
    const viewport = await mountStill('', '', 80, 60);
    viewport.jumpTo(viewport.poseAlong([{ position: [0, 0, 4] }, { yaw: 90 }], 0.5));
    near(viewport.pose.position, [Math.sqrt(8), 0, Math.sqrt(8)]);
  });
});

describe('a timed move sets off with the velocity', () => {
  const MOVES = {
    flyTo: (camera) => camera.flyTo({ position: [-300, 400] }),
    fit: (camera) => camera.fit([-300, 400, 900, 900], { duration: 0.6 }),
    visit: (camera) => camera.visit({ position: [-300, 400] }),
  };

  /** Units a second along x in the step before a move begins, and in the step after. */
  function speedsAround(camera, step, move, dt) {
    const speed = () => {
      const [x] = camera.pose.position;
      step(dt);
      return (camera.pose.position[0] - x) / dt;
    };
    const before = speed();
    move(camera);
    return [before, speed()];
  }

  for (const [name, move] of Object.entries(MOVES)) {
    for (const [cause, start] of Object.entries({
      'a flight': (camera) => camera.flyTo({ position: [600, 0] }, { duration: 1 }),
      'a visit': (camera) => camera.visit({ position: [600, 0] }),
      easing: (camera) => camera.set({ position: [2000, 0], smoothing: 0.5 }),
      following: (camera, subject) => camera.set({ subject }),
    })) {
      it(`of ${cause} (${name})`, () => {
        const camera = started(FollowCamera, { focusArea: 0 });
        const subject = { x: 0, y: 0 };
        const step = (dt) => {
          subject.x += 900 * dt;
          camera.step(dt);
        };
        start(camera, subject);
        for (const dt of steps(0.4, 60)) step(dt);
        const [before, after] = speedsAround(camera, step, move, 0.001);
        expect(before).to.be.above(500);
        near(after, before, before * 0.02);
      });
    }
  }

  it('of held keys, and of a fling', async () => {
    const viewport = await mountStill('mode="2d" inertia="0.9"', '', 300, 200);
    async function expectCarried(letGo) {
      const speed = () => {
        const [x] = viewport.pose.position;
        viewport.renderFrame(0.001);
        return (viewport.pose.position[0] - x) / 0.001;
      };
      run(viewport, 0.2);
      const before = speed();
      await letGo?.();
      MOVES.flyTo(viewport);
      expect(before).to.be.above(20);
      near(speed(), before, 0.02 * before + 8);
      run(viewport, 0.7);
    }
    viewport.focus();
    await keyboard.down('ArrowRight');
    await expectCarried(() => keyboard.up('ArrowRight'));

    // The driver is too slow to be sure of a fling, so the events get their times from here.
    let time = 0;
    const stamp = (event) => Object.defineProperty(event, 'timeStamp', { value: (time += 16) });
    for (const type of ['pointerdown', 'pointermove', 'pointerup']) {
      viewport.parentElement.addEventListener(type, stamp, true);
    }
    await mouse.move(250, 100);
    await mouse.down();
    for (const x of [220, 190, 160]) await mouse.move(x, 100);
    await mouse.up();
    await expectCarried();
  });

  it('of nothing after a cut, after a move with no smoothing, or with an easing of its own', () => {
    for (const [start, options] of [
      [(camera) => camera.jumpTo({ position: [900, 0] })],
      [(camera) => [camera.set({ position: [900, 0], smoothing: 0 }), camera.step(1 / 60)]],
      [() => {}, { easing: (time) => time ** 3 }],
    ]) {
      const camera = started(Camera2D);
      camera.flyTo({ position: [600, 0] });
      advance(camera, 0.3);
      start(camera);
      const [x] = camera.pose.position;
      camera.flyTo({ position: [x, 300] }, options);
      settle(camera, () => near(camera.pose.position[0], x));
    }
  });

  it('but does not overshoot when it is sent to the same place again, once or in every frame', () => {
    for (const isAgain of [(frame) => frame === 18, (frame) => frame === 27, () => true]) {
      const camera = started(Camera2D);
      for (let frame = 0; frame < 240; frame++) {
        if (!frame || isAgain(frame)) camera.flyTo({ position: [600, 0] });
        camera.step(1 / 60);
        expect(camera.pose.position[0]).to.be.below(603);
      }
      near(camera.pose.position[0], 600, 0.1);
    }
  });

  it('and a visit that replaces another changes it by under a quarter of the peak in a frame', () => {
    const place = fc.tuple(between(-900, 900), between(-900, 900));
    const property = fc.property(
      place,
      place,
      between(0.4, 1),
      between(0.3, 2),
      (a, b, duration, when) => {
        const camera = started(Camera2D);
        const places = [camera.pose.position, camera.pose.position];
        const note = () => places.push(camera.pose.position);
        camera.visit({ position: a }, { duration, hold: 0.1 });
        advance(camera, when * duration, note);
        camera.visit({ position: b }, { duration, hold: 0.1 });
        settle(camera, note);
        const changes = (list) =>
          list.slice(1).map(([x, y], at) => [x - list[at][0], y - list[at][1]]);
        const most = (list) => Math.max(...list.map((each) => Math.hypot(...each)));
        expect(most(changes(changes(places)))).to.be.at.most(most(changes(places)) / 4 + 1e-9);
      },
    );
    fc.assert(property, { seed: 3, numRuns: 300 });
  });
});
