import { expect } from '@open-wc/testing';
import { advance, LIMITS, overhang, settle } from '../../support/cameras.js';
import { near } from '../../support/near.js';
import { follow, largestJolt, peakSpeed, play, spreadOverRates } from '../../support/platformer.js';

const pair = (apart) => [-0.5, 0.5].map((share) => ({ x: share * apart, y: 0 }));

/** The least share of the screen that lies between any member and an edge. */
function leastMargin(camera, members) {
  const shares = members.flatMap(({ x, y }) =>
    camera.project([x, y]).map((at, axis) => at / [800, 600][axis]),
  );
  return Math.min(...shares.map((share) => Math.min(share, 1 - share)));
}

describe('several subjects', () => {
  it('are framed from the first frame, by the middle of their box', () => {
    const members = [
      { x: 0, y: 0 },
      { x: 100, y: 960 },
      { x: 300, y: 10 },
    ];
    const camera = follow(members);
    near([...camera.pose.position, camera.pose.zoom], [150, 480, (600 * 0.8) / 960]);
    expect([camera.step(1 / 60), camera.get('subject')]).to.eql([false, members]);
  });

  it('keep the camera at its own zoom while they fit, and take a margin in units', () => {
    expect(follow(pair(100), { zoom: 2 }).pose.zoom).to.equal(2);
    near(follow(pair(1400), { groupMargin: 100 }).pose.zoom, 800 / 1600);
  });

  it('zoom out within min-zoom and the limits', () => {
    near(follow(pair(6400), { minZoom: 0.5 }).pose.zoom, 0.5);
    near(follow(pair(6400), { limits: LIMITS }).pose.zoom, 0.6);
  });

  it('keep the first on the safe margin once min-zoom keeps some out', () => {
    const members = pair(6400);
    const camera = follow(members, { minZoom: 0.5 });
    members.push({ x: 5200, y: 0 });
    settle(camera);
    // The view is 1,600 wide, and its safe margin 80.
    near(camera.pose.position, [-3200 + 800 - 80, 0]);
  });

  it('stay inside the group margin as one runs off, and rest on it', () => {
    const script = (time) => [
      { x: 0, y: 0 },
      { x: 300 * Math.min(time, 5), y: 0 },
    ];
    const each = (camera, members) => expect(leastMargin(camera, members)).to.be.above(0.095);
    const { camera } = play(script, 6, { each });
    settle(camera);
    near([camera.pose.position[0], camera.pose.zoom], [750, 640 / 1500]);
  });

  it('stay inside the safe margin at any speed', () => {
    for (const speed of [500, 5000, 1e5]) {
      const script = (time) =>
        [1, 2, 3].map((at) => ({ x: speed * Math.sin(at * time), y: (speed / at) * time }));
      const each = (camera, members) => expect(leastMargin(camera, members)).to.be.above(0.04999);
      play(script, 3, { each });
    }
  });

  it('zoom in again calmly, back to the zoom that was asked for meanwhile', () => {
    const members = pair(2560);
    const camera = follow(members, { zoom: 1.5 });
    camera.zoomBy(2);
    camera.panBy(5, 5);
    camera.set({ zoom: camera.get('zoom') });
    expect(camera.save().goal.zoom).to.equal(3);
    members.forEach((member) => (member.x = 0));
    advance(camera, 0.5);
    expect(camera.pose.zoom).to.be.within(0.26, 0.6);
    settle(camera);
    expect(camera.pose.zoom).to.equal(3);
  });

  it("zoom out from a zone's zoom, and stay inside its room", () => {
    const room = [0, 0, 2000, 1500];
    const script = (time) => [
      { x: 100, y: 100 },
      { x: 100 + 300 * Math.min(time, 8 - time), y: 100 },
    ];
    const each = (camera) => expect(overhang(camera, room)).to.be.below(1e-6);
    const options = { zones: [{ rect: room, confine: true, zoom: 2 }] };
    const { camera } = play(script, 8, { each, options });
    settle(camera);
    expect(camera.pose.zoom).to.equal(2);
  });

  it('keep to the limits and to max-speed while the zoom pushes against them', () => {
    const script = (time) => [
      { x: 50, y: 500 },
      { x: 100 + 900 * Math.min(time, 1.2), y: 500 },
    ];
    const each = (camera) => expect(overhang(camera, LIMITS)).to.be.below(1e-9);
    const { path } = play(script, 4, { each, options: { limits: LIMITS, maxSpeed: 100 } });
    expect(peakSpeed(path)).to.be.within(90, 100 + 1e-6);
  });

  it('ease when one joins or leaves', () => {
    const members = [{ x: 0, y: 0 }];
    const camera = follow(members);
    for (const change of [() => members.push({ x: 3200, y: 0 }), () => members.shift()]) {
      const poses = [camera.pose, camera.pose];
      change();
      settle(camera, () => poses.push(camera.pose));
      for (const read of [(pose) => pose.position, (pose) => [1 / pose.zoom, 0]]) {
        expect(largestJolt(poses.map(read))).to.be.below(peakSpeed(poses.map(read)) / 4);
      }
      expect(leastMargin(camera, members)).to.be.above(0.0999);
    }
    expect(camera.pose.zoom).to.equal(1);
  });

  it('are the same group in a new array, in any order', () => {
    const script = (time) => pair(200 * time).map(({ x }) => ({ x: x + 300 * time, y: 0 }));
    let turn = 0;
    const each = (camera, members) =>
      camera.set({ subject: turn++ % 2 ? [...members] : members.toReversed() });
    near(play(script, 5, { each }).path.at(-1), play(script, 5).path.at(-1));
  });

  it('are followed as a lone subject is while there is one', () => {
    const script = (time) => ({ x: 300 * time, y: 0, vx: 300, facing: -1 });
    near(play((time) => [script(time)], 2).path.at(-1), play(script, 2).path.at(-1));
  });

  it('are one subject if the array has x and y', () => {
    expect(follow(Object.assign([1, 2], { x: 7, y: 8 })).pose.position).to.eql([7, 8]);
  });

  it('hold still while there are none, and ease to the first to join', () => {
    const members = [];
    const camera = follow(members, { position: '5 5' });
    advance(camera, 0.1, () => expect(camera.pose.position).to.eql([5, 5]));
    members.push(...pair(1280).map(({ x }) => ({ x: x + 3000, y: 5 })));
    camera.step(1 / 60);
    near(camera.pose.position, [5, 5], 1);
    settle(camera);
    members.length = 0;
    advance(camera, 1);
    near([...camera.pose.position, camera.pose.zoom], [3000, 5, 0.5]);
  });

  it('pass over a member with NaN', () => {
    const members = [...pair(1280), { x: NaN, y: 9000 }, { x: 9000, y: 0, vx: NaN }];
    const camera = follow(members);
    advance(camera, 0.2, () => near([...camera.pose.position, camera.pose.zoom], [0, 0, 0.5]));
  });

  it('number at most 1,000, and a refusal changes nothing', () => {
    const members = Array.from({ length: 1000 }, (_, x) => ({ x, y: 0 }));
    const camera = follow(members);
    const { pose } = camera;
    const more = [...members, { x: 0, y: 9000 }];
    expect(() => camera.set({ subject: more })).to.throw(RangeError, /^subject.*1000.*has 1001/);
    expect(() => camera.set({ subject: [members[0], 5] })).to.throw(TypeError, /Member 1 lacks/);
    expect(camera.get('subject')).to.equal(members);
    members.push(more.at(-1));
    expect(() => camera.step(1 / 60)).to.throw(
      RangeError,
      /1001 members, and may have at most 1000/,
    );
    expect(camera.pose).to.eql(pose);
  });

  it('give the same path at any frame rate, also when one leaves', () => {
    const script = (time) => [
      { x: 500 * Math.sin(time), y: 100 * Math.sin(2 * time) },
      { x: -600 * Math.sin(0.7 * time), y: 300 * Math.sin(0.9 * time) },
      time < 3.0001 ? { x: 400 * time, y: 0 } : null,
    ];
    expect(spreadOverRates(script, 6)).to.be.below(1);
  });
});
