import { expect } from '@open-wc/testing';
import fc from 'fast-check';
import { overhang, settle } from '../../support/cameras.js';
import { play } from '../../support/platformer.js';

const WORLD = [-2000, -1500, 4000, 3000];
const whole = (min, max) => fc.integer({ min, max });
const some = (fields) => fc.record(fields, { requiredKeys: [] });
const share = (min, max) => whole(min, max).map((percent) => `${percent}%`);

const zone = fc
  .tuple(
    fc.tuple(whole(-20, 10), whole(-15, 8), whole(2, 20), whole(2, 15)),
    some({
      confine: fc.constant(true),
      union: fc.constant('hall'),
      lock: fc.constantFrom('x', 'y', 'both'),
      zoom: fc.constantFrom(0.5, 2),
      blendTime: fc.constantFrom(0, 0.4, 2),
      exitMargin: whole(0, 200),
      priority: whole(0, 1),
    }),
  )
  .map(([cells, fields]) => ({ rect: cells.map((count) => count * 100), ...fields }));

const options = some({
  zones: fc.array(zone, { maxLength: 6 }),
  lookAheadAxes: fc.constantFrom('y', 'both'),
  subjectOffset: fc.tuple(whole(-900, 900), whole(-900, 900)),
  oneWay: fc.constantFrom('right', 'left', 'up', 'down'),
  groupMargin: fc.oneof(whole(0, 400), share(0, 60)),
  safeMargin: share(0, 60),
  lag: fc.constantFrom(1, 5, 40),
  inset: fc.constant('0 25% 10% 0'),
  rotation: fc.constantFrom(30, 90),
});

/** One to three runners, each on a figure of its own. All but the first come and go. */
const script = fc
  .array(fc.tuple(whole(0, 1900), whole(0, 1400), whole(3, 20)), { minLength: 1, maxLength: 3 })
  .map((figures) => (time) => {
    const members = figures.map(([across, down, pace], index) => {
      const turn = (time * pace) / 10;
      const isAway = index > 0 && Math.sin(time * index * 2) < -0.5;
      const place = { x: across * Math.sin(turn), y: down * Math.sin(0.7 * turn + index) };
      return isAway ? null : { ...place, grounded: time % 1 < 0.6 };
    });
    return figures.length > 1 ? members : members[0];
  });

describe('under any mix of follow options', () => {
  it('the limits and max-speed hold in every frame, and the camera comes to rest', () => {
    const holds = (runners, chosen, maxSpeed) => {
      let last = null;
      const each = (camera) => {
        const { position } = camera.pose;
        if (!chosen.inset) expect(overhang(camera, WORLD)).to.be.below(1e-6);
        for (const axis of [0, 1]) {
          const speed = Math.abs(position[axis] - (last ?? position)[axis]) * 60;
          expect(speed).to.be.at.most(maxSpeed + 1e-6);
        }
        last = position;
      };
      const { camera } = play(runners, 3, {
        each,
        options: { ...chosen, maxSpeed, limits: WORLD },
      });
      settle(camera, () => each(camera));
    };
    const maxSpeed = fc.constantFrom(300, 2000, Infinity);
    fc.assert(fc.property(script, options, maxSpeed, holds), { seed: 15, numRuns: 70 });
  });
});
