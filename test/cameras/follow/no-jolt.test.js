import { expect } from '@open-wc/testing';
import fc from 'fast-check';
import { advance, settle } from '../../support/cameras.js';
import { near } from '../../support/near.js';
import { follow, largestJolt, peakSpeed, play } from '../../support/platformer.js';

const whole = (min, max) => fc.integer({ min, max });
const place = fc.tuple(whole(-2500, 2500), whole(-2500, 2500));
const pace = fc.tuple(whole(-3, 3), whole(-1, 1)).map((speeds) => speeds.map((v) => 100 * v));
const timed = whole(30, 120).map((hundredths) => hundredths / 100);
const ALL = [-1e5, -1e5, 2e5, 2e5];

/** What may happen to a camera: each takes the camera and the runners that it may follow. */
const EVENTS = {
  subject: fc.tuple(place, pace, fc.boolean()).map(([[x, y], speeds, reports]) => ({
    runner: { x, y, speeds, ...(reports && { vx: speeds[0], vy: speeds[1] }) },
  })),
  zone: fc
    .record({
      lock: fc.constantFrom('x', 'y', 'both'),
      at: place,
      blendTime: fc.option(timed),
      name: whole(0, 1e6).map(String),
    })
    .map((zone) => ({ zones: [{ rect: ALL, ...zone }] })),
  visit: fc
    .tuple(place, timed, fc.constantFrom(0, 0.3, 1))
    .map(([visit, duration, hold]) => ({ visit, timing: { duration, hold } })),
  noZone: fc.constant({ zones: [] }),
};

/** Plays events some frames apart, and gives the path from just before the last to well after. */
function pathAround(events, speeds, options) {
  let runner = { x: 0, y: 0, speeds };
  const camera = follow(runner, options);
  const path = [];
  const run = (frames) => {
    for (let frame = 0; frame < frames; frame++) {
      runner.x += runner.speeds[0] / 60;
      runner.y += runner.speeds[1] / 60;
      camera.step(1 / 60);
      path.push(camera.pose.position);
    }
  };
  run(120);
  for (const [event, frames] of events) {
    run(frames);
    if (event.runner) camera.set({ subject: (runner = { ...event.runner }) });
    else if (event.visit) camera.visit({ position: event.visit }, event.timing);
    else camera.set(event);
  }
  run(300);
  return path.slice(118);
}

describe('following never jolts', () => {
  it('over any subjects, zones and visits: by at most a quarter of the peak speed a frame', () => {
    const events = fc.array(fc.tuple(fc.oneof(...Object.values(EVENTS)), whole(18, 90)), {
      minLength: 1,
      maxLength: 3,
    });
    const options = fc.record({
      lag: fc.tuple(whole(8, 40), whole(8, 40)),
      lookAheadAxes: fc.constantFrom('x', 'both'),
    });
    const isSmooth = (played, speeds, chosen) => {
      const path = pathAround(played, speeds, chosen);
      expect(largestJolt(path)).to.be.at.most(peakSpeed(path) / 4 + 1e-6);
    };
    fc.assert(fc.property(events, pace, options, isSmooth), { seed: 15, numRuns: 200 });
  });

  it('when the shortest visit that counts replaces another', () => {
    const isSmooth = (first, duration, frames, second) => {
      const visits = [
        [{ visit: first, timing: { duration, hold: 0.3 } }, 0],
        [{ visit: second, timing: { duration: 0.3, hold: 0.3 } }, frames],
      ];
      const path = pathAround(visits, [0, 0], {});
      expect(largestJolt(path)).to.be.at.most(peakSpeed(path) / 4 + 1e-6);
    };
    const property = fc.property(place, timed, whole(18, 70), place, isSmooth);
    fc.assert(property, { seed: 15, numRuns: 600 });
  });

  it('on leaving a lock zone that is wider than the view', () => {
    const zones = [{ rect: [-1000, -500, 2000, 1000], lock: 'both' }];
    const { path } = play((time) => ({ x: 300 * time, y: 0 }), 6, { options: { zones } });
    expect(largestJolt(path)).to.be.below(peakSpeed(path) / 4);
  });
});

describe('following never jumps', () => {
  const CHANGES = {
    'a wider safe margin': { safeMargin: '45%' },
    'no lag': { lag: 1 },
    'no focus area, with no lag': { lag: 1, focusArea: 0, lookAhead: '30%' },
    'other panic lines': { panicLines: '50%', panicLag: 1 },
    'another subject, with no lag': { lag: 1, subject: { x: 900, y: 0 } },
    'no subject': { subject: null },
    'a zone': { zones: [{ rect: ALL, lock: 'both', zoom: 3 }] },
    "another zoom for the subject's zone": { zones: [{ rect: ALL, zoom: 0.5 }] },
    'an offset': { subjectOffset: [-300, 0] },
    'an inset': { inset: '30% 30%' },
    'a size': (camera) => camera.resize(300, 200),
  };

  for (const [name, change] of Object.entries(CHANGES)) {
    it(`at ${name}`, () => {
      const subject = { x: 0, y: 0 };
      const zones = [{ rect: ALL, zoom: 1.2 }];
      const camera = follow(subject, { smoothing: 0, zones });
      const path = [];
      const run = (frames) => {
        for (let frame = 0; frame < frames; frame++) {
          Object.assign(subject, { x: subject.x + 6, y: subject.y + 6 });
          camera.step(1 / 60);
          path.push(camera.pose.position);
        }
      };
      run(12);
      if (change instanceof Function) change(camera);
      else camera.set(change);
      near(camera.pose.position, path.at(-1));
      run(1);
      // At most, it goes along with the subject at once.
      expect(largestJolt(path.slice(-3)) / 60).to.be.below(9);
      expect(camera.pose.zoom).to.be.closeTo(1.2, 0.02);
      settle(camera);
    });
  }

  for (const move of ['flyTo', 'visit']) {
    it(`when the first subject arrives during ${move}, which goes on to its end`, async () => {
      const camera = follow(null);
      const finished = camera[move]({ position: [600, 0] }, { duration: 1 });
      const path = [];
      advance(camera, 40 / 60, () => path.push(camera.pose.position));
      camera.set({ subject: { x: 100, y: 0 } });
      settle(camera, () => path.push(camera.pose.position));
      expect(peakSpeed(path)).to.be.below(1.5 * 600 + 1);
      expect(await finished).to.equal(true);
      expect(camera.pose.position[0]).to.be.closeTo(100, 40 + 1e-6);
    });
  }

  it('but keeps up with a subject that is a new object in every frame', () => {
    const camera = follow({ x: 0, y: 0 }, { focusArea: 0, lag: 1 });
    let x = 0;
    advance(camera, 1, () => camera.set({ subject: { x: (x += 5), y: 0 } }));
    expect(camera.pose.position[0]).to.be.closeTo(x - 5, 1e-6);
  });
});
