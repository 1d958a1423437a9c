// Nothing moves unless it was asked to.
import { expect } from '@open-wc/testing';
import { inputOptions } from '../../src/options/input.ts';
import { MODE_OPTIONS } from '../../src/options/modes.ts';
import { casesOf, dice, optionsFrom } from '../support/any-options.js';
import { anyRoom, solidCollider } from '../support/solids.js';
import { frames, place, run, takeLogs } from '../support/viewport.js';

const SIZES = [
  [160, 120],
  [80, 150],
  [200, 60],
];
const BATCH = 12;
const PLANAR = ['2d', 'follow'];
const SPATIAL = ['orbit', 'fly', 'chase', 'look'];
// The test sets these itself, but for `auto-rotate`, which asks for movement.
const OWN = ['subject', 'zones', 'collider', 'limits', 'sceneBounds', 'inset', 'maxSpeed'];
const SPEEDS = /smoothing$|speed$|lag$|delay$|boost$/i;

const byMode = (make) =>
  Object.fromEntries(Object.entries(MODE_OPTIONS).map(([mode, table]) => [mode, make(table)]));
const anyOptions = byMode((table) =>
  optionsFrom({ ...table, ...inputOptions }, [...OWN, 'autoRotate']),
);
const anyInputOrSpeeds = byMode((table) =>
  optionsFrom(
    { ...table, ...inputOptions },
    Object.keys(table).filter((name) => !SPEEDS.test(name)),
  ),
);

function anyZones({ between, chance, oneOf }) {
  return Array.from({ length: oneOf([0, 2, 6]) }, () => ({
    rect: [between(-300, 100), between(-250, 100), between(60, 400), between(60, 300)],
    ...(chance(0.6) && { confine: true, ...(chance(0.5) && { union: 'hall' }) }),
    ...(chance(0.2) && { lock: oneOf(['x', 'y', 'both']) }),
    ...(chance(0.3) && { zoom: between(0.5, 3) }),
    ...(chance(0.3) && { exitMargin: between(0, 30) }),
    ...(chance(0.3) && { blendTime: oneOf([0, 0.4]) }),
  }));
}

/** A viewport and a rig with drawn options, which have come to rest after a drawn past. */
async function atRest(seed, mode) {
  const random = dice(seed);
  const { between, chance, oneOf } = random;
  const isPlanar = PLANAR.includes(mode);
  const anyPoint = () =>
    isPlanar ? [between(-250, 250), between(-200, 200)] : [0, 0, 0].map(() => between(-7, 7));
  const members = Array.from({ length: oneOf([1, 1, 3]) }, () => ({ x: 0, y: 0, z: 0 }));
  const collider = !isPlanar && chance(0.5) ? solidCollider(anyRoom(random)) : null;

  let size = oneOf(SIZES);
  const box = place(
    `<camera-viewport frameloop="never" style="height:100%">
      <camera-2d-layer></camera-2d-layer><camera-rig name="rig"></camera-rig>
    </camera-viewport>`,
    ...size,
  );
  async function resize([width, height]) {
    Object.assign(box.style, { width: `${width}px`, height: `${height}px` });
    // The browser reports a size at the end of a frame.
    await frames(2);
  }
  const viewport = box.firstElementChild;
  const rig = viewport.lastElementChild;
  // The story ends on `owner`, and may begin on `other`.
  const [owner, other] = chance(0.3) ? [rig, viewport] : [viewport, rig];
  const activate = (element) => (viewport.activeCamera = element === rig ? 'rig' : null);
  for (const element of [owner, other]) {
    const its = element === owner ? mode : oneOf(isPlanar ? PLANAR : SPATIAL);
    Object.assign(
      element,
      { mode: its, subject: members.length > 1 ? members : members[0] },
      isPlanar
        ? {
            limits: chance(0.5) ? [-300, -200, 600, 400] : null,
            zones: anyZones(random),
            yUp: chance(0.5),
            limitsFit: its === '2d' && chance(0.4) ? 'fill' : null,
            // A drawn top speed could be so low that the way takes hours.
            maxSpeed: oneOf([null, 80]),
          }
        : {
            collider,
            limits: chance(0.4) ? [-6, -1, -6, 12, 6, 12] : null,
            sceneBounds: oneOf([
              null,
              null,
              [-2, -1, -2, 4, 2, 4],
              [-500, 0, -500, 1000, 100, 1000],
            ]),
          },
      its === 'fly' && chance(0.4) && { eyeHeight: 1.7 },
      its === 'chase' && chance(0.4) && { recenterDelay: 0, targetOffset: [0, 1, 2] },
      anyOptions[its](random, 0.15),
    );
  }
  Object.assign(viewport, { inset: chance(0.3) ? [10, 20, 0, 5] : 0, blend: oneOf([0, 0.3]) });
  activate(chance(0.3) ? other : owner);

  let isMoving = false;
  viewport.addEventListener('camera-change', () => (isMoving = true));
  viewport.addEventListener('camera-rest', () => (isMoving = false));
  await null;
  viewport.renderFrame();

  const anyPose = () =>
    isPlanar
      ? { position: anyPoint(), zoom: between(0.5, 3), stretch: oneOf([1, between(0.2, 5)]) }
      : {
          [/fly|look/.test(viewport.camera.mode) ? 'position' : 'target']: anyPoint(),
          yaw: between(-180, 180),
        };
  const EVENTS = {
    nothing() {},
    flight: () => viewport.flyTo(anyPose(), { duration: 0.3 }),
    visit: () => viewport.visit(anyPose(), { duration: 0.2, hold: 0.1 }),
    shake: () => viewport.shake({ strength: 10, duration: 0.3 }),
    resize: () => resize((size = oneOf(SIZES))),
    turn: () => viewport.rotateBy(between(-90, 90), between(-40, 40)),
    pan: () => viewport.panBy(between(-90, 90), between(-90, 90)),
    zoom: () => viewport.zoomBy(2 ** between(-2, 2)),
  };
  const story = [`Seed ${seed}`, mode];
  for (let leg = 0; leg < 3; leg++) {
    if (leg === 2) activate(owner);
    story.push(oneOf(Object.keys(EVENTS)));
    const outcome = EVENTS[story.at(-1)]();
    if (story.at(-1) === 'resize') await outcome;
    const goals = members.map(anyPoint);
    run(viewport, 0.1, () => {
      members.forEach((member, at) => {
        goals[at].forEach(
          (part, axis) => (member['xyz'[axis]] += (part - member['xyz'[axis]]) / 5),
        );
      });
    });
  }

  const fail = (what) => expect.fail(`${story.join(', ')}: ${what}.`);
  /** The pose, and where the picture has a point, which also shows a shake or a blend. */
  const picture = () => [
    ...Object.values(viewport.pose).flat(),
    ...(viewport.project([1, 2, 3]) ?? []),
  ];

  function settle() {
    // No timed move takes longer than the first second.
    for (let frame = 0; frame < 10 || isMoving; frame++) {
      if (frame > 1200) fail('no rest in two minutes');
      viewport.renderFrame(0.1);
    }
  }

  settle();
  let rest = picture();

  function dropSubject() {
    owner.subject = null;
    settle();
    rest = picture();
  }

  function expectStill(when, frames = 2) {
    for (let frame = 0; frame < frames; frame++) {
      viewport.renderFrame(frame % 2 ? 0.1 : 1 / 60);
      const now = picture();
      if (now.some((part, at) => part !== rest[at]))
        fail(`${when}, it went from ${rest} to ${now}`);
    }
  }

  return { random, viewport, owner, size, resize, settle, expectStill, dropSubject };
}

const CHECKS = {
  'comes to rest, and stays exactly there'({ expectStill }) {
    expectStill('at rest', 30);
  },

  'stays when an option is written with the value that it has'({ random, owner, expectStill }) {
    for (const name of ['mode', ...Object.keys(MODE_OPTIONS[owner.mode])]) {
      if (!(name in owner) || !random.chance(0.5)) continue;
      const value = owner[name];
      owner[name] = value;
      expectStill(`after ${name} was written`, 1);
    }
    expectStill('after the writes', 4);
  },

  'stays when an option of input or of speed changes'({ random, owner, expectStill }) {
    for (const [name, value] of Object.entries(anyInputOrSpeeds[owner.mode](random, 0.4))) {
      owner[name] = value;
      expectStill(`after ${name} became ${value}`, 1);
    }
    expectStill('after the changes', 4);
  },

  async 'is where it was after a resize and back'({
    random,
    viewport,
    size,
    resize,
    settle,
    expectStill,
    dropSubject,
  }) {
    // A smaller focus area pushes a follow camera, as a step of its subject would.
    if (viewport.camera.mode === 'follow') dropSubject();
    await resize(random.oneOf(SIZES.filter((each) => each !== size)));
    run(viewport, random.oneOf([1, 10]) / 60);
    await resize(size);
    settle();
    expectStill('after a resize and back');
  },
};

for (const mode of Object.keys(MODE_OPTIONS)) {
  describe(`under any options and after any moves, the ${mode} camera`, () => {
    Object.entries(CHECKS).forEach(([title, check], index, { length }) => {
      it(title, async () => {
        const play = async (count) => check(await atRest(count * length + index, mode));
        // A batch shares its waits for the browser's frames.
        for (let first = 0; first < casesOf(BATCH); first += BATCH) {
          const results = await Promise.allSettled(
            Array.from({ length: BATCH }, (_, at) => play(first + at)),
          );
          for (const viewport of document.querySelectorAll('camera-viewport'))
            viewport.parentNode.remove();
          for (const { reason } of results) if (reason) throw reason;
          // Some of the options clash, and some get hints.
          takeLogs();
        }
      });
    });
  });
}
