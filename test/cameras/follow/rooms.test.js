import { expect } from '@open-wc/testing';
import { advance, settle } from '../../support/cameras.js';
import { near } from '../../support/near.js';
import { follow, peakSpeed, PLAIN, play, spreadOverRates, walk } from '../../support/platformer.js';

const rooms = (fields) =>
  [0, 800].map((x, at) => ({ name: `${at}`, rect: [x, 0, 800, 600], confine: true, ...fields }));

describe('blend-time', () => {
  /** Crosses into the second room after 1 s. */
  const crossing = walk(100, [700, 300], [1500, 300]);

  it('slides to the next room in exactly that time', () => {
    const { path } = play(crossing, 2, { options: { zones: rooms({ blendTime: 0.5 }) } });
    const xAt = (time) => path[Math.round(time * 60) - 1][0];
    near([xAt(1), xAt(1.25), xAt(1.5), xAt(2)], [400, 800, 1200, 1200], 0.01);
    expect(xAt(1.5 - 1 / 60)).to.be.below(1199);
  });

  it('is a cut at 0', () => {
    const each = (camera, { x }) => near(camera.pose.position[0], x > 800 ? 1200 : 400);
    play(crossing, 2, { each, options: { zones: rooms({ blendTime: 0 }) } });
  });

  it('times the zoom too, and the way out to no zone', () => {
    const subject = { x: 0, y: 0 };
    const zone = { rect: [-50, -50, 100, 100], lock: 'both', at: [300, 200], zoom: 2 };
    const camera = follow(subject, PLAIN);
    for (const [zones, pose] of [
      [[{ ...zone, blendTime: '400ms' }], [300, 200, 2]],
      [[], [0, 0, 1]],
    ]) {
      camera.set({ zones });
      advance(camera, 0.4 - 1 / 60);
      expect(Math.abs(camera.pose.zoom - pose[2])).to.be.above(1e-3);
      expect(camera.step(1 / 60)).to.equal(false);
      near([...camera.pose.position, camera.pose.zoom], pose);
    }
  });

  it('is that of the zone entered', () => {
    const [first, second] = rooms();
    const options = { zones: [{ ...first, blendTime: 0 }, second] };
    expect(play(crossing, 1.1, { options }).camera.pose.position[0]).to.be.within(400, 420);
  });

  it('leaves an axis alone that the zone leaves alone', () => {
    const zones = [{ rect: [900, -100, 9000, 200], lock: 'y', at: [0, 80], blendTime: 0.4 }];
    const script = (time) => ({ x: 300 * time, y: 0 });
    const [x, y] = play(script, 3.5, { options: { zones } }).path.at(-1);
    near([x, y], [play(script, 3.5).path.at(-1)[0], 80], 0.01);
  });

  it('yields to max-speed, even at 0', () => {
    for (const blendTime of [0, 0.3]) {
      const options = { maxSpeed: 500, zones: rooms({ blendTime }) };
      const { camera, path } = play(crossing, 4, { options });
      near(peakSpeed(path), 500);
      settle(camera);
      near(camera.pose.position, [1200, 300]);
    }
  });

  it('gives the same path at any frame rate, also when the subject turns back', () => {
    const script = (time) => ({ x: 710 + 100 * Math.sin(time), y: 300 });
    const options = { zones: rooms({ blendTime: 1.2 }) };
    expect(spreadOverRates(script, 4, { options })).to.be.below(1);
  });
});

describe('exit-margin', () => {
  const namesAlong = (zones, ...places) => {
    const subject = { x: 700, y: 300 };
    const camera = follow(subject, { zones });
    return places.map((x) => {
      subject.x = x;
      camera.step(1 / 60);
      return camera.zone?.name;
    });
  };

  it('keeps a zone until the subject is that far outside, but lets none in early', () => {
    const names = namesAlong(rooms({ exitMargin: 20 }), 795, 819, 821, 781, 779, -19, -21, -1);
    expect(names).to.eql(['0', '0', '1', '1', '0', '0', undefined, undefined]);
  });

  it('gives way to a higher priority', () => {
    const [first, second] = rooms({ exitMargin: 20 });
    expect(namesAlong([first, { ...second, priority: 1 }], 801, 781)).to.eql(['1', '1']);
  });

  it('is refused below 0, as blend-time is, and nothing changes', () => {
    const camera = follow({ x: 0, y: 0 }, { zones: rooms() });
    for (const field of ['exitMargin', 'blendTime']) {
      const message = new RegExp(`zones\\[0\\].*${field}: -1 is not .*from 0`);
      expect(() => camera.set({ zones: rooms({ [field]: -1 }) })).to.throw(RangeError, message);
    }
    expect(camera.get('zones')).to.eql(rooms());
  });
});

describe('a zone that is edited', () => {
  const rect = [-500, -500, 1000, 1000];

  it('stays the same zone as it moves or its fields change, and the camera goes with it', () => {
    for (const name of ['lift', undefined]) {
      const camera = follow({ x: 0, y: 0 }, { zones: [{ name, rect, lock: 'x' }] });
      const { zone } = camera;
      for (let frame = 1; frame <= 60; frame++) {
        const moved = { name, rect: [frame - 500, -500, 1000, 1000], zoom: 1 + frame / 60 };
        camera.set({ zones: [{ rect: [9000, 0, 1, 1] }, { ...moved, lock: 'both' }] });
        camera.step(1 / 60);
        expect(camera.zone).to.equal(zone);
      }
      settle(camera);
      expect(camera.pose).to.eql({ position: [60, 0], zoom: 2, rotation: 0, stretch: 1 });
      expect([zone.rect[0], zone.lock]).to.eql([-440, 'both']);
    }
  });

  it('is another zone under another name, and so is a namesake that was there before', () => {
    const below = { rect: [-900, -900, 1800, 1800], lock: 'y' };
    for (const zones of [[below], [below, { rect, name: 'other' }]]) {
      const camera = follow({ x: 0, y: 0 }, { zones: [below, { rect }] });
      const { zone } = camera;
      camera.set({ zones });
      camera.step(1 / 60);
      expect(camera.zone).not.to.equal(zone);
      expect(camera.zone).to.eql(zones.at(-1));
    }
  });
});

describe('rest after a zone with a zoom', () => {
  it('comes within a second and a half of the last half pixel of movement', () => {
    const subject = { x: 0, y: 0 };
    const camera = follow(subject, { zones: [{ rect: [100, -500, 1000, 1000], zoom: 2 }] });
    subject.x = 150;
    const edgesOf = ({ visibleRect: [x, , width] }) => [2 * x, 2 * (x + width)];
    const seen = [];
    settle(camera, () => seen.push(edgesOf(camera)));
    const isOff = (edge, side) => Math.abs(edge - seen.at(-1)[side]) > 0.5;
    expect((seen.length - seen.findLastIndex((edges) => edges.some(isOff))) / 60).to.be.below(1.5);
    advance(camera, 1, () => expect(edgesOf(camera)).to.eql(seen.at(-1)));
  });
});
