// Every kind of bad value, to every option in the tables and to every method.
import { expect } from '@open-wc/testing';
import fc from 'fast-check';
import {
  Camera2D,
  ChaseCamera,
  FlyCamera,
  FollowCamera,
  LookCamera,
  OrbitCamera,
} from '../../src/core.ts';
import { camera2dOptions } from '../../src/options/camera-2d.ts';
import { camera3dOptions } from '../../src/options/camera-3d.ts';
import { chaseOptions } from '../../src/options/chase.ts';
import { layerOptions, markerOptions, rigNameOptions } from '../../src/options/children.ts';
import { followOptions } from '../../src/options/follow.ts';
import { lookOptions } from '../../src/options/look.ts';
import { orbitOptions } from '../../src/options/orbit.ts';
import { rigOptions } from '../../src/options/rig.ts';
import { viewportOptions } from '../../src/options/viewport.ts';
import { zoneOptions } from '../../src/options/zones.ts';
import { started } from '../support/cameras.js';
import { mountStill, record, takeLogs } from '../support/viewport.js';

const attributeOf = (name) => name.replace(/[A-Z]/g, '-$&').toLowerCase();
const throwing = new Proxy(
  {},
  {
    get: () => expect.fail('read'),
    has: () => expect.fail('read'),
    ownKeys: () => expect.fail('read'),
  },
);

const UNKNOWN_FIELD = { nonsense: 1 };

/** No option takes these. Each comes with what its message shows. */
const NEVER_GOOD = [
  [NaN, 'NaN'],
  [2e15, '2000000000000000'],
  ['1'.repeat(1001), '"111'],
  [[1, 2, 3, 4, 5, 6, 7], '[1,2,3,4,5,6,7]'],
  [[NaN, NaN], '[NaN,NaN]'],
  [[1, 2, -Infinity], '[1,2,-Infinity]'],
  [UNKNOWN_FIELD, 'an object'],
  [throwing, 'an object'],
  [Symbol('odd'), 'Symbol(odd)'],
  [7n, '7'],
  [() => {}, 'a function'],
  [
    {
      *[Symbol.iterator]() {
        for (;;) yield 1;
      },
    },
    '[1,1,',
  ],
];
const BAD_TEXT = ['nonsense', 'NaN', '2e15', '1 2 3 4 5 6 7', '1,,2', '0x10', '1..2', '<b>', '%s'];
const FREE_TEXT = ['union', 'name', 'activeCamera', 'layersFrom', 'link'];

/** From the contract's ranges. */
const OUT_OF_RANGE = {
  zoom: [0, -1, Infinity],
  stretch: [0, -1, Infinity],
  maxZoom: [0, -Infinity, 1e-13],
  minZoom: [-1, Infinity, 1e7],
  near: [0, Infinity],
  far: [0, 0.01],
  aspect: [0],
  fov: [0, 180],
  radius: [-1],
  minRadius: [-1],
  maxRadius: [0.01],
  orthoSize: [0, '1 0'],
  lag: [0.5],
  panicLag: [0],
  focusArea: ['-1%', '1 -1'],
  maxSpeed: [-1],
  safeMargin: [-1],
  groupMargin: [-1],
  blendTime: [-1],
  exitMargin: [-1],
  lookAheadTime: [-1],
  smoothing: [1, -0.1],
  inertia: [1],
  gamepadDeadzone: [1],
  samples: [-1, 1.5],
  resolution: ['0 9', '9.5 9', '99999 9'],
  blend: [-1],
  maxPixelRatio: [0],
  rect: ['0 0 0 1'],
  limits: ['0 0 0 1', '0 0 0 1 1 -1'],
  flySpeed: [-1],
  autoRotateDelay: [-1],
  sceneBounds: ['0 0 0 1 1 -1'],
  edgePan: [-1],
  pickRadius: [-1, 64.5],
  oneFinger: ['zoom'],
  twoFingers: ['pan rotate', 'none zoom', 'zoom spin'],
  collisionRadius: [-1],
  eyeHeight: [0],
  globeRadius: [0, -1],
  recenterDelay: [-1],
};

/** Good values other than the default, for options whose default doesn't suggest one. */
const GOOD = {
  smoothing: 0.5,
  minPitch: -5,
  maxPitch: 5,
  minYaw: -5,
  maxYaw: 5,
  maxRadius: 50,
  far: 50,
  aspect: 2,
  orthoSize: 2,
  limitsFit: 'center',
  overscroll: 'bounce',
  zoomAxes: 'x',
  panAxes: 'y',
  linkAxes: 'x',
  link: 'a',
  boxZoomDrag: 'alt+left',
  constrain: () => {},
  doubleTap: 'toggle',
  up: 'z',
  projection: 'orthographic',
  wheel: 'pan',
  edgePanWhen: 'hover',
  oneFinger: 'pan',
  twoFingers: 'zoom, rotate',
  zoomTo: 'cursor',
  orbitAround: 'surface',
  rotateDrag: 'alt+left',
  panDrag: 'alt+left',
  zoomDrag: 'alt+left',
  depth: 'reversed',
  frameloop: 'never',
  samples: 2,
  resolution: [9, 9],
  maxSpeed: [5, 5],
  lookAhead: 5,
  maxLookAhead: 5,
  safeMargin: 5,
  groupMargin: 5,
  lookAheadAxes: 'both',
  oneWay: 'up',
  union: 'a',
  name: 'a',
  activeCamera: '',
  layersFrom: '',
  rect: [0, 0, 5, 5],
  lock: 'x',
  at: [1, 2],
  zoom: 2,
  scale: 'world',
  home: { zoom: 2 },
  sceneBounds: [0, 0, 0, 1, 2, 3],
  collider: () => null,
  pickCollider: () => null,
  recenterDelay: 2,
  rotateStyle: 'trackball',
  panPlane: 'ground',
  subject: { x: 0, y: 0 },
  zones: [{ rect: [0, 0, 5, 5] }],
};

function goodValue(name, { initial }, mode) {
  if (name === 'mode') return mode;
  if (name === 'limits')
    return /orbit|fly|chase|look/.test(mode)
      ? [-99, -99, -99, 198, 198, 198]
      : [-999, -999, 1998, 1998];
  if (name === 'position' && /orbit|chase/.test(mode)) return [0, 0, 4];
  if (name === 'target' && mode === 'fly') return [0, 0, 0];
  if (name === 'target' && mode === 'look') return [0, 0, -10];
  if (name === 'stretch' && mode === 'follow') return 1;
  if (name in GOOD) return GOOD[name];
  if (typeof initial === 'boolean') return !initial;
  return Array.isArray(initial) ? initial.map(() => 3) : initial + 0.25;
}

function badValues(name) {
  const text = FREE_TEXT.includes(name) ? [] : BAD_TEXT;
  const shown = (value) => [value, typeof value === 'string' ? `"${value}"` : `${value}`];
  const never = NEVER_GOOD.filter(
    ([value]) => !/collider|constrain/i.test(name) || typeof value !== 'function',
  );
  return [...never, ...[...text, ...(OUT_OF_RANGE[name] ?? [])].map(shown)];
}

/** Where an object belongs, the message names the field that doesn't. */
const shownIn = (name, value, shown) =>
  value === UNKNOWN_FIELD && /(home|pose|options)$/.test(name) ? '"nonsense"' : shown;

function expectMessage(message, name, shown) {
  // A clash with another option shows the number as it was read.
  expect(message.replaceAll('"', '')).to.contain(`${name}: ${shown.replaceAll('"', '')}`);
  expect(message).to.match(/ is not \w/);
  expect(message.length).to.be.below(500);
}

const MODES = {
  orbit: [OrbitCamera, orbitOptions],
  fly: [FlyCamera, camera3dOptions],
  '2d': [Camera2D, camera2dOptions],
  follow: [FollowCamera, followOptions],
  chase: [ChaseCamera, chaseOptions],
  look: [LookCamera, lookOptions],
};

describe('bad values in the core', () => {
  for (const [mode, [Camera, table]] of Object.entries(MODES)) {
    it(`throw, change nothing, and leave room for a good one (${mode})`, () => {
      for (const [name, row] of Object.entries(table)) {
        const camera = started(Camera);
        const before = [camera.get(name), [...camera.viewProjectionMatrix]];
        for (const [value, shown] of badValues(name)) {
          let error;
          try {
            camera.set({ [name]: value });
          } catch (thrown) {
            error = thrown;
          }
          expect(error?.name, `${name} = ${shown}`).to.match(/^(Type|Range)Error$/);
          expectMessage(error.message, name, shownIn(name, value, shown));
          expect([camera.get(name), [...camera.viewProjectionMatrix]]).to.eql(before);
        }
        camera.set({ [name]: goodValue(name, row, mode) });
        expect(camera.get(name), name).to.eql(goodValue(name, row, mode));
      }
      takeLogs();
    });
  }
});

describe('bad values on the elements', () => {
  const withoutInset = (table) =>
    Object.fromEntries(Object.entries(table).filter(([name]) => name !== 'inset'));
  const CASES = [
    ...Object.entries(MODES).flatMap(([mode, [, table]]) => [
      ['camera-viewport', mode, { ...table, ...rigOptions, ...viewportOptions }],
      ['camera-rig', mode, { ...withoutInset(table), ...rigOptions, ...rigNameOptions }],
    ]),
    ['camera-layer', '2d', layerOptions],
    ['camera-marker', '2d', markerOptions],
    ['camera-zone', 'follow', zoneOptions],
  ];

  for (const [tag, mode, table] of CASES) {
    it(`are reported, and the last good one stays (${tag}, ${mode})`, () => {
      for (const [name, row] of Object.entries(table)) {
        const element = Object.assign(document.createElement(tag), { mode });
        const errors = record(element, 'camera-error');
        const before = element[name];
        for (const [value, shown] of badValues(name)) {
          const asAttribute =
            typeof value !== 'object' &&
            typeof value !== 'symbol' &&
            typeof value !== 'bigint' &&
            typeof value !== 'function';
          const takesAttribute =
            asAttribute && !row.propertyOnly && (!FREE_TEXT.includes(name) || value.length);
          for (const spelling of takesAttribute
            ? [name, attributeOf(name)].entries()
            : [[0, name]]) {
            if (spelling[0]) element.setAttribute(spelling[1], value);
            else element[name] = value;
            expect(element[name], `${name} = ${shown}`).to.eql(before);
            expect(
              errors.map(({ option }) => option),
              `${name} = ${shown}`,
            ).to.eql([name]);
            const { message } = errors.pop();
            expectMessage(message, `<${tag}> ${spelling[1]}`, shownIn(name, value, shown));
            expect(message).to.contain(
              before === null ? ' The option stays unset.' : ' The value stays ',
            );
          }
        }
        const good = goodValue(name, row, mode);
        element[name] = good;
        expect([element[name], errors], name).to.eql([good, []]);
      }
      takeLogs();
    });
  }
});

describe('bad arguments', () => {
  for (const [mode, [Camera]] of Object.entries(MODES)) {
    const bounds = /orbit|fly|chase|look/.test(mode) ? [0, 0, 0, 1, 1, 1] : [0, 0, 1, 1];
    /** For each argument or field: a call that passes a value there, and the name in its message. */
    const calls = (it) => [
      [(bad) => it.jumpTo(bad), 'pose'],
      ...['position', 'zoom'].flatMap((part) =>
        ['jumpTo', 'flyTo', 'visit'].map((method) => [(bad) => it[method]({ [part]: bad }), part]),
      ),
      [(bad) => it.flyTo({ zoom: 2 }, bad), 'options'],
      [(bad) => it.flyTo({ zoom: 2 }, { duration: bad }), 'duration'],
      [(bad) => it.flyTo({ zoom: 2 }, { easing: bad }), 'easing'],
      [(bad) => it.flyTo({ zoom: 2 }, { arc: bad }), 'arc'],
      [(bad) => it.flyTo([{ zoom: 2 }, { zoom: bad }]), 'poses[1]: zoom'],
      [(bad) => it.poseAlong([{ zoom: 2 }], bad), 'share'],
      [(bad) => it.visit({ zoom: 2 }, { duration: bad }), 'duration'],
      [(bad) => it.visit({ zoom: 2 }, { hold: bad }), 'hold'],
      [(bad) => it.fit(bad), 'bounds'],
      ...['padding', 'duration'].map((name) => [(bad) => it.fit(bounds, { [name]: bad }), name]),
      ...['strength', 'duration', 'direction', 'frequency', 'ignoreLimits'].map((name) => [
        (bad) => it.shake({ [name]: bad }),
        name,
      ]),
      [(bad) => it.panBy(bad, 1), 'dx'],
      [(bad) => it.panBy(1, bad), 'dy'],
      [(bad) => it.zoomBy(bad), 'factor'],
      [(bad) => it.zoomBy(2, bad), 'at'],
      [(bad) => it.rotateBy(bad), 'yaw'],
      [(bad) => it.rotateBy(1, bad), 'pitch'],
      [(bad) => it.rotateBy(1, 1, bad), 'options'],
      ...['roll', 'about'].map((name) => [(bad) => it.rotateBy(1, 1, { [name]: bad }), name]),
      [(bad) => it.moveBy(bad), 'right'],
      [(bad) => it.moveBy(1, bad), 'up'],
      [(bad) => it.moveBy(1, 1, bad), 'forward'],
      [(bad) => it.restore(bad), 'state'],
      [(bad) => it.rayAt(bad, 1), 'x'],
      [(bad) => it.rayAt(1, bad), 'y'],
      ...(it.step
        ? [
            [(bad) => it.step(bad), 'dt'],
            [(bad) => it.resize(bad, 1), 'width'],
            [(bad) => it.resize(1, bad), 'height'],
            [(bad) => it.resize(1, 1, bad), 'pixelRatio'],
          ]
        : [
            [(bad) => it.renderFrame(bad), 'dt'],
            [(bad) => it.pickAt(1, bad), 'y'],
            [(bad) => it.pickAt({ clientX: bad, clientY: 1 }), 'clientX'],
          ]),
      [(bad) => it.project(bad), 'point'],
      [(bad) => (it.camera ?? it).isVisible(bad), 'bounds'],
    ];

    it(`throw at once, and do not even disturb a flight (${mode})`, async () => {
      const viewport = await mountStill(`mode="${mode}"`, '', 60, 60);
      for (const target of [started(Camera), viewport]) {
        const camera = target.camera ?? target;
        const flight = target.flyTo({ zoom: 3 });
        const before = [camera.pose, camera.goal];
        for (const [call, name] of calls(target)) {
          for (const [bad, shown] of [
            ...NEVER_GOOD,
            ['nonsense', '"nonsense"'],
            [Infinity, 'Infinity'],
          ]) {
            if (typeof bad === 'function' && /easing|hold/.test(name)) continue;
            // These two read a list's length before anything else, to stay free of allocation.
            if (bad === throwing && /point|bounds/.test(name)) continue;
            const message = `${name}: ${shownIn(name, bad, shown)}`;
            expect(() => call(bad), `${call} with ${shown}`).to.throw(message);
          }
        }
        expect([camera.pose, camera.goal]).to.eql(before);
        camera.step(1);
        expect(await flight).to.equal(true);
      }
    });
  }
});

describe('the attribute parser', () => {
  it('gives a value that reads back the same, or its own error, for any text', () => {
    const tokens = fc.constantFrom(
      ...'0 1 9 . , e E + - − % px deg rad [ ] ( ) none auto fit Infinity left shift+ true \0 __proto__'.split(
        ' ',
      ),
      ' ',
      '\n',
    );
    const text = fc.oneof(
      fc.string({ unit: tokens, maxLength: 9 }),
      fc.string({ unit: 'binary' }),
      fc.string({ unit: tokens, minLength: 200, maxLength: 400 }),
    );
    const element = document.createElement('camera-viewport');
    const errors = record(element, 'camera-error');
    const attribute = fc.constantFrom(...element.constructor.observedAttributes);
    const property = fc.property(attribute, text, (name, value) => {
      const key = name.replace(/-./g, (dash) => dash[1].toUpperCase());
      element.setAttribute(name, value);
      const read = element[key];
      for (const { message } of errors.splice(0))
        expect(message).to.match(/^<camera-viewport> [a-z-]+: .* is not /s);
      expect([read].flat().some(Number.isNaN)).to.equal(false);
      element[key] = read;
      expect([element[key], errors]).to.eql([read, []]);
    });
    fc.assert(property, { seed: 5, numRuns: 4000 });
    takeLogs();
  });
});
