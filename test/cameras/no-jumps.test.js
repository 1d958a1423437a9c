// No sequence of calls makes the picture jump unless one of them is a cut.
import { expect } from '@open-wc/testing';
import fc from 'fast-check';
import { Camera2D, ChaseCamera, FlyCamera, FollowCamera, OrbitCamera } from '../../src/core.ts';
import { advance, outcome, settle, started } from '../support/cameras.js';
import { near } from '../support/near.js';
import { mountStill, run, takeLogs } from '../support/viewport.js';

const DT = 1 / 240;
const SHAKE = 3;

const between = (min, max) => fc.integer({ min: min * 10, max: max * 10 }).map((n) => n / 10);
const some = (fields) => fc.record(fields, { requiredKeys: [] });
const call = (name, ...parameters) => fc.tuple(fc.constant(name), ...parameters);
const orUnset = (values) => fc.option(values, { freq: 3 });

const FLAT = {
  pose: some({
    position: fc.tuple(between(-4000, 4000), between(-2000, 2000)),
    zoom: between(0.3, 8),
    rotation: between(-800, 800),
  }),
  bounds: fc.tuple(between(-900, 900), between(-900, 900), between(90, 900), between(90, 900)),
  limits: some({
    limits: orUnset(
      fc.tuple(between(-3000, -900), between(-3000, -900), between(2e3, 9e3), between(2e3, 9e3)),
    ),
    limitsFit: fc.constantFrom('cover', 'contain', 'center'),
    minZoom: orUnset(between(0.2, 1)),
    maxZoom: orUnset(between(1, 4)),
  }),
};

const DEEP = {
  pose: some({
    target: fc.tuple(between(-9, 9), between(-9, 9), between(-9, 9)),
    radius: between(4, 40),
    yaw: between(-800, 800),
    pitch: between(-80, 80),
  }),
  bounds: fc.tuple(...[1, 2, 3].map(() => between(-5, 5)), ...[1, 2, 3].map(() => between(2, 6))),
  limits: fc.oneof(
    some({ maxRadius: orUnset(between(12, 40)), maxPitch: orUnset(between(20, 80)) }),
    fc.constantFrom({ minYaw: -100, maxYaw: 100 }, { minYaw: null, maxYaw: null }),
    fc.constantFrom({ limits: [-12, -12, -12, 24, 24, 24] }, { limits: null }),
  ),
};

function callsIn({ pose, bounds, limits }) {
  const duration = between(0.2, 0.8);
  const style = fc.record(
    { duration, arc: fc.boolean(), easing: fc.constant((time) => time) },
    { requiredKeys: [] },
  );
  return [
    call('flyTo', pose, style),
    call('flyTo', fc.array(pose, { minLength: 2, maxLength: 4 }), fc.record({ duration })),
    call('fit', bounds, fc.record({ duration })),
    call('visit', pose, fc.record({ duration, hold: between(0, 0.3) })),
    call('shake', fc.constant({ strength: SHAKE })),
    call('panBy', between(-300, 300), between(-300, 300)),
    call('zoomBy', between(0.5, 2), fc.tuple(between(0, 80), between(0, 60))),
    call('rotateBy', between(-400, 400), between(-30, 30)),
    call('reset'),
    call('set', pose),
    call(
      'set',
      some({ panSmoothing: between(0.1, 0.5), inset: between(0, 25).map((n) => `0 ${n}% 0 0`) }),
    ),
    { arbitrary: call('limit', limits), weight: 3 },
  ];
}

const scripts = (calls) =>
  fc.array(fc.tuple(fc.oneof(...calls), fc.integer({ min: 3, max: 160 })), {
    minLength: 2,
    maxLength: 9,
  });

/** World points that show near three corners, about as deep as the target. */
function landmarks(camera, [width, height]) {
  const { target } = camera.pose;
  return [
    [0.2, 0.2],
    [0.8, 0.2],
    [0.5, 0.8],
  ].map(([x, y]) => {
    const pixel = [x * width, y * height];
    const { origin, direction } = camera.rayAt(...pixel);
    const along = (sum, part, axis) => sum + (part - origin[axis]) * direction[axis];
    const depth = target?.reduce(along, 0) ?? 0;
    return { pixel, point: origin.map((part, axis) => part + depth * direction[axis]) };
  });
}

/** The pixels that the picture moves through an action, up to a view: perspective inflates more. */
function movement(cameraOf, size, action) {
  const marks = landmarks(cameraOf(), size);
  action();
  const moved = ({ pixel, point }) => {
    const [x, y] = cameraOf().project(point) ?? [Infinity, 0];
    return Math.hypot(x - pixel[0], y - pixel[1]);
  };
  return Math.min(Math.max(...marks.map(moved)), size[1]);
}

/** Plays a script. `perform` makes a call, and is true if that was a cut. */
function expectNoJump(script, { cameraOf, size, step, perform }) {
  const moves = [];
  let shake = 0;
  for (const [[name, ...parameters], steps] of [...script, [['none'], 300]]) {
    let isCut = false;
    if (name === 'shake') shake = 2 * SHAKE;
    const moved = movement(cameraOf, size, () => {
      if (name !== 'none') isCut = perform(name, parameters);
      step(0);
    });
    if (!isCut) expect(moved, `at the call of ${name}`).to.be.at.most(shake + 0.1);
    for (let count = 0; count < steps; count++)
      moves.push(movement(cameraOf, size, () => step(DT)));
  }
  const spike = moves.findIndex(
    (moved, at) => moved > 2 * Math.max(moves[at - 1] ?? 0, moves[at + 1] ?? Infinity) + 2 + shake,
  );
  expect(spike, `a jump among ${moves.slice(spike - 2, spike + 3)}`).to.equal(-1);
}

const LIMITS = [
  'limits',
  'limitsFit',
  'minZoom',
  'maxZoom',
  'maxRadius',
  'maxPitch',
  'minYaw',
  'maxYaw',
];

/** Whether the limits of a camera shut out a pose that it showed. */
function shutsOut(camera, pose, size) {
  const flat = 'rotation' in pose;
  const names = LIMITS.filter((name) => !(flat ? /Radius|Pitch|Yaw/ : /Fit|Zoom/).test(name));
  const limits = Object.fromEntries(names.map((name) => [name, camera.get(name)]));
  const turns = flat ? 0 : 360 * Math.round(camera.pose.yaw / 360 - pose.yaw / 360);
  const asked = flat ? pose : { ...pose, yaw: pose.yaw + turns };
  const other = started(camera.constructor, limits, ...size);
  other.jumpTo(asked);
  const [wanted, got] = [asked, other.pose].map((each) => Object.values(each).flat());
  return wanted.some((part, at) => Math.abs(part - got[at]) > 1e-9);
}

describe('no sequence of calls makes the picture jump', () => {
  for (const [Camera, world, options] of [
    [Camera2D, FLAT],
    [FollowCamera, FLAT],
    [OrbitCamera, DEEP],
    [FlyCamera, DEEP],
    [OrbitCamera, DEEP, { rotateStyle: 'trackball', sceneBounds: '0 0 0 5 5 5' }],
    [ChaseCamera, DEEP, { subject: { x: 1, y: 0, z: 2 } }],
  ]) {
    it(`in ${Camera.name} ${Object.keys(options ?? {})}`, () => {
      const size = [800, 600];
      const property = fc.property(scripts(callsIn(world)), (script) => {
        const camera = started(Camera, options);
        const perform = (name, parameters) => {
          const { pose } = camera;
          camera[name === 'limit' ? 'set' : name](...parameters);
          return name === 'limit' && shutsOut(camera, pose, size);
        };
        expectNoJump(script, {
          cameraOf: () => camera,
          size,
          step: (dt) => camera.step(dt),
          perform,
        });
      });
      fc.assert(property, { seed: 11, numRuns: 150, includeErrorInReport: true });
      // A trackball hints that limits on angles don't bind it.
      if (options?.rotateStyle) takeLogs();
    });
  }

  for (const [modes, world, rigs] of [
    [
      ['2d', 'follow'],
      FLAT,
      [
        'mode="2d" position="500 200" zoom="2" rotation="700"',
        'mode="follow" limits="0 0 900 900"',
      ],
    ],
    [
      ['orbit', 'fly', 'chase'],
      DEEP,
      ['yaw="1100" projection="orthographic" aspect="2"', 'mode="fly" position="3 4 9" fov="70"'],
    ],
  ]) {
    it(`through switches of rig, and between ${modes.join(', ')}`, async function () {
      this.timeout(60_000);
      const size = [160, 120];
      const children = rigs.map((rig, at) => `<camera-rig name="${at}" ${rig}></camera-rig>`);
      const switches = [
        { arbitrary: call('look', fc.constantFrom(null, '0', '1')), weight: 6 },
        { arbitrary: call('mode', fc.constantFrom(...modes)), weight: 3 },
      ];
      const calls = [...callsIn(world).slice(0, -1), ...switches];
      const property = fc.asyncProperty(scripts(calls), async (script) => {
        const viewport = await mountStill(
          `mode="${modes[0]}" blend="0.5"`,
          children.join(''),
          ...size,
        );
        viewport.smoothing = null;
        const perform = (name, [first, ...rest]) => {
          const holder = viewport.children[viewport.activeCamera] ?? viewport;
          if (name === 'look') viewport.activeCamera = first;
          else if (name === 'mode') holder.mode = first;
          else if (name !== 'set') viewport[name](first, ...rest);
          else Object.assign('inset' in first ? viewport : holder, first);
          viewport.renderFrame(0);
        };
        const { camera } = viewport;
        expect(camera.mode).to.equal(modes[0]);
        const step = (dt) => viewport.camera.step(dt);
        try {
          expectNoJump(script, { cameraOf: () => viewport.camera, size, step, perform });
        } finally {
          viewport.parentElement.remove();
        }
      });
      await fc.assert(property, { seed: 12, numRuns: 25, includeErrorInReport: true });
    });
  }
});

describe('a change on the way', () => {
  /** The x of the pose in each of 90 frames, with a change after `frames` of them. */
  function track(camera, frames, change) {
    const places = [];
    advance(camera, frames / 60, () => places.push(camera.pose.position[0]));
    const before = camera.pose.position;
    change();
    near(camera.pose.position, before, 1e-6);
    advance(camera, (90 - frames) / 60, () => places.push(camera.pose.position[0]));
    return places;
  }
  const boxed = () => started(Camera2D, { limits: '0 0 2000 1000', position: '400 300' });

  it('of wider limits lets a flight go on from where it is, and arrive on time', async () => {
    const camera = boxed();
    const flight = camera.flyTo({ position: [6000, 300] }, { duration: 1 });
    const x = track(camera, 40, () => camera.set({ limits: [0, 0, 8000, 1000] }));
    expect(x[40] - x[39]).to.be.within(20, 100);
    expect([x[59], await flight]).to.eql([6000, true]);
  });

  it('in the last frame gives the flight 0.3 s more', () => {
    const camera = boxed();
    camera.flyTo({ position: [6000, 300] }, { duration: 1 });
    const x = track(camera, 59, () => camera.set({ limits: null }));
    expect(x.indexOf(6000)).to.equal(59 + 17);
  });

  it('of limits that move in every frame does not keep a flight from ending', async () => {
    const camera = boxed();
    const flight = camera.flyTo({ position: [1e6, 300] }, { duration: 0.5 });
    let width = 2000;
    advance(camera, 1.6, () => camera.set({ limits: [0, 0, (width += 40), 1000] }));
    expect(await outcome(flight)).to.equal(true);
  });

  for (const [name, move, frames, end] of [
    ['a flight', (camera) => camera.flyTo({ position: [6000, 300] }, { duration: 1 }), 40, 1800],
    ['easing', (camera) => camera.set({ position: [6000, 300] }), 2, 1800],
    ['a visit', (camera) => camera.visit({ position: [900, 300] }, { hold: 0 }), 60, 400],
  ]) {
    it(`of the size lets ${name} go on from where it is`, () => {
      const camera = boxed();
      move(camera);
      near(track(camera, frames, () => camera.resize(400, 600)).at(-1), end);
    });
  }

  it('of an option that has no bearing on it leaves a flight exactly as it was', () => {
    const [left, changed] = [{}, { maxZoom: 50, smoothing: 0.3 }].map((options) => {
      const camera = boxed();
      camera.flyTo({ position: [1500, 700] }, { duration: 1 });
      return track(camera, 30, () => camera.set(options));
    });
    expect(changed).to.eql(left);
  });
});

describe('new limits on an angle', () => {
  for (const [name, turn, limits, expected] of [
    ['yaw', [370], { minYaw: -45, maxYaw: 45 }, 10],
    ['yaw', [370], { maxYaw: 45 }, 10],
    ['yaw', [-700], { minYaw: 0, maxYaw: 90 }, 20],
    ['yaw', [90], { maxYaw: 45 }, 45],
    ['yaw', [290], { minYaw: -45, maxYaw: 45 }, -45],
    ['pitch', [0, 340], { allowUpsideDown: false }, -20],
  ]) {
    it(`take a turn of ${turn} to ${name} ${expected} under ${JSON.stringify(limits)}`, () => {
      const camera = started(OrbitCamera, { allowUpsideDown: true });
      camera.rotateBy(...turn);
      settle(camera);
      camera.set(limits);
      settle(camera, () => near(camera.pose[name], expected));
    });
  }

  it('still clamp a yaw that is written, with them or after them', () => {
    const camera = started(OrbitCamera);
    camera.set({ yaw: 370, minYaw: -45, maxYaw: 45 });
    expect(camera.goal.yaw).to.equal(45);
    camera.set({ maxYaw: 50 });
    expect(camera.goal.yaw).to.equal(50);
  });
});

describe('a blend', () => {
  it('turns the short way when the camera is reset in it', async () => {
    const viewport = await mountStill('blend="1"', '<camera-rig name="b"></camera-rig>', 80, 60);
    viewport.activeCamera = 'b';
    run(viewport, 1.1);
    viewport.jumpTo({ yaw: 1100 });
    viewport.activeCamera = null;
    run(viewport, 1.1);
    viewport.activeCamera = 'b';
    run(viewport, 0.1);
    viewport.reset();
    let [last, turned] = [viewport.pose.yaw, 0];
    run(viewport, 2, () => {
      turned += Math.abs(viewport.pose.yaw - last);
      last = viewport.pose.yaw;
    });
    expect(turned).to.be.below(5);
    expect([last, takeLogs()]).to.eql([0, []]);
  });
});
