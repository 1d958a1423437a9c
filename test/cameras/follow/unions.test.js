import { expect } from '@open-wc/testing';
import fc from 'fast-check';
import { largestRectangles } from '../../../src/math/largest-rectangles.ts';
import { settle } from '../../support/cameras.js';
import { near } from '../../support/near.js';
import { follow, peakSpeed, PLAIN, play, spreadOverRates, walk } from '../../support/platformer.js';

const union = (rects, fields) =>
  rects.map((rect) => ({ rect, confine: true, union: 'hall', ...fields }));

/** The area of the view that lies outside rects that don't overlap. */
function areaOutside({ visibleRect: view }, rects) {
  const shared = (rect, axis) =>
    Math.min(view[axis] + view[axis + 2], rect[axis] + rect[axis + 2]) -
    Math.max(view[axis], rect[axis]);
  const inside = rects.map((rect) => Math.max(shared(rect, 0), 0) * Math.max(shared(rect, 1), 0));
  return inside.reduce((left, area) => left - area, view[2] * view[3]);
}

const inSight = (camera, { x, y }) =>
  near(camera.project([x, y]), [400, 300], 400) ?? near(camera.project([x, y])[1], 300, 300);

/** An L whose arms just hold the view, with its inner corner at 1200, 600, and a roomier one. */
const TIGHT = [
  [0, 0, 2000, 600],
  [1200, 600, 800, 1400],
];
const ROOMY = [
  [0, -400, 1200, 1000],
  [1200, -400, 1300, 2400],
];
const ROUTES = {
  'down the middle': [
    [300, 300],
    [1600, 300],
    [1600, 1800],
  ],
  'round the inner corner': [
    [300, 590],
    [1210, 590],
    [1210, 1800],
  ],
  'round the outer corner': [
    [300, 20],
    [1980, 20],
    [1980, 1800],
  ],
  'across the corner': [
    [930, 200],
    [1650, 1160],
    [1290, 680],
    [1290, 380],
    [500, 380],
  ],
};

describe('a union of zones', () => {
  for (const [name, route] of Object.entries(ROUTES)) {
    it(`keeps the view inside an L and the subject in sight, with no jump, ${name}`, () => {
      for (const rects of [TIGHT, ROOMY]) {
        for (const points of [route, route.toReversed()]) {
          for (const speed of [300, 900]) {
            const each = (camera, subject) => {
              expect(areaOutside(camera, rects)).to.be.below(0.01);
              inSight(camera, subject);
            };
            const options = { zones: union(rects), lookAheadAxes: 'both' };
            const { camera, path } = play(walk(speed, ...points), 3600 / speed, { each, options });
            expect(peakSpeed(path)).to.be.below(3.5 * speed);
            settle(camera);
          }
        }
      }
    });

    it(`gives the same path at any frame rate, ${name}`, () => {
      const options = { zones: union(TIGHT) };
      expect(spreadOverRates(walk(300, ...route), 11, { options })).to.be.below(1);
    });
  }

  it('is one room, however it is cut up, with no blend between its parts', () => {
    const tiles = Array.from({ length: 240 }, (_, at) => [
      (at % 30) * 100.1,
      Math.floor(at / 30) * 100.1,
      100.1,
      100.1,
    ]);
    const script = walk(400, [50, 50], [2900, 750]);
    const [whole, cut] = [[[0, 0, 3003, 800.8]], tiles].map(
      (rects) => play(script, 8, { options: { zones: union(rects, { blendTime: 0 }) } }).path,
    );
    near(cut.flat(), whole.flat(), 1e-3);
  });

  it('takes only confining zones of the same name', () => {
    const xWith = (other) => {
      const zones = [...union([[0, 0, 800, 600]]), ...union([[800, 0, 800, 600]], other)];
      return follow({ x: 700, y: 300 }, { ...PLAIN, zones }).pose.position[0];
    };
    expect([{}, { union: 'cave' }, { confine: false }].map(xWith)).to.eql([700, 400, 400]);
  });

  it('centres the view on an axis where it does not fit', () => {
    const zones = union([
      [0, 0, 3000, 200],
      [2700, 200, 300, 2800],
    ]);
    const script = walk(300, [1000, 50], [2750, 50], [2750, 1500]);
    const { camera, path } = play(script, 11, { each: inSight, options: { ...PLAIN, zones } });
    near(path[0][1], 100);
    expect(peakSpeed(path)).to.be.below(1000);
    settle(camera);
    near(camera.pose.position, [2850, 1500]);
  });

  it('eases between parts that do not connect', () => {
    const zones = union([
      [0, 0, 800, 600],
      [800, 600, 800, 600],
    ]);
    const { camera, path } = play(walk(250, [400, 300], [1200, 900]), 5, { options: { zones } });
    expect(peakSpeed(path)).to.be.below(2500);
    settle(camera);
    near(camera.pose.position, [1200, 900]);
  });

  it('stays inside under max-speed, and gets round late', () => {
    const each = (camera) => expect(areaOutside(camera, TIGHT)).to.be.below(0.01);
    const options = { zones: union(TIGHT), maxSpeed: 150 };
    const script = walk(600, ...ROUTES['round the inner corner']);
    const { camera, path } = play(script, 12, { each, options });
    near(peakSpeed(path), 150);
    settle(camera);
    near(camera.pose.position, [1600, 1700]);
  });

  it('holds the view and shows the subject on any walk through any plan of cells', () => {
    const STEPS = [
      [1, 0],
      [0, 1],
      [-1, 0],
      [0, -1],
    ];
    const share = fc.integer({ min: 3, max: 97 }).map((percent) => percent / 100);
    const moves = fc.array(fc.tuple(fc.constantFrom(...STEPS), share, share), {
      minLength: 3,
      maxLength: 9,
    });
    const cell = fc.tuple(fc.integer({ min: 800, max: 1200 }), fc.integer({ min: 600, max: 900 }));
    const holds = (walked, [width, height]) => {
      let [column, row] = [0, 0];
      const cells = new Map([['0,0', [0, 0, width, height]]]);
      const points = [[width / 2, height / 2]];
      for (const [[right, down], across, along] of walked) {
        [column, row] = [column + right, row + down];
        cells.set(`${column},${row}`, [column * width, row * height, width, height]);
        points.push([(column + across) * width, (row + along) * height]);
      }
      const rects = [...cells.values()];
      const each = (camera, subject) => {
        expect(areaOutside(camera, rects)).to.be.below(0.01);
        inSight(camera, subject);
      };
      const options = { zones: union(rects), lookAheadAxes: 'both' };
      const { camera, path } = play(walk(600, ...points), 1.7 * walked.length, { each, options });
      expect(peakSpeed(path)).to.be.below(4 * 600);
      settle(camera);
    };
    fc.assert(fc.property(moves, cell, holds), { seed: 15, numRuns: 40 });
  });
});

describe('largestRectangles', () => {
  it('finds just those that a search of every rectangle finds', () => {
    const SIDE = 6;
    const spans = [...Array(SIDE).keys()].flatMap((from) =>
      [...Array(SIDE - from).keys()].map((length) => [from, from + length + 1]),
    );
    const all = spans.flatMap(([left, right]) =>
      spans.map(([top, low]) => [left, top, right, low]),
    );
    const holds = (a, b) => a[0] <= b[0] && a[1] <= b[1] && a[2] >= b[2] && a[3] >= b[3];
    const cells = all.filter(([left, top, right, bottom]) => right - left + bottom - top === 2);
    const agrees = (parts) => {
      const gaps = cells.filter((cell) => !parts.some((part) => holds(part, cell)));
      const inside = all.filter((one) => !gaps.some((gap) => holds(one, gap)));
      const largest = inside.filter((one) => !inside.some((any) => any !== one && holds(any, one)));
      expect(largestRectangles(parts)).to.have.deep.members(largest);
    };
    const parts = fc.array(fc.constantFrom(...all), { maxLength: 7 });
    fc.assert(fc.property(parts, agrees), { seed: 15, numRuns: 200 });
  });
});
