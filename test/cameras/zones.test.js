import { expect } from '@open-wc/testing';
import { FollowCamera } from '../../src/core.ts';
import { advance, LIMITS, settle, started } from '../support/cameras.js';
import { near } from '../support/near.js';
import { largestJolt, PLAIN, play } from '../support/platformer.js';

const rect = [0, 0, 2000, 1000];

function inZones(zones, x = 100, y = 50, options = {}) {
  const subject = { x, y };
  const camera = started(FollowCamera, { ...PLAIN, subject, zones, ...options });
  const moveTo = (...place) => {
    [subject.x, subject.y] = place;
    settle(camera);
    return camera.pose;
  };
  return { camera, moveTo };
}

describe('zones', () => {
  it('lock one axis or both, at the centre or at a given place, from the first frame', () => {
    const position = (zone) => inZones([{ rect, ...zone }]).camera.pose.position;
    expect(position({ lock: 'x' })).to.eql([1000, 50]);
    expect(position({ lock: 'Y' })).to.eql([100, 500]);
    expect(position({ lock: 'both', at: '7 8' })).to.eql([7, 8]);
  });

  it("leave their zoom out of a saved state, which holds the camera's own", () => {
    const zones = [{ rect, zoom: 3 }];
    const saved = inZones(zones, 100, 50, { zoom: 1.5 }).camera.save();
    expect(saved.goal).to.eql({ position: [100, 50], zoom: 1.5, rotation: 0, stretch: 1 });
    const { camera, moveTo } = inZones(zones);
    camera.restore(saved);
    expect([camera.pose.zoom, moveTo(100, 50).zoom, moveTo(-100, 50).zoom]).to.eql([3, 3, 1.5]);
  });

  it('hold a lock against the panic lines and the safe margin', () => {
    const { moveTo } = inZones([{ rect, lock: 'both' }], 1000, 500);
    expect(moveTo(1990, 995).position).to.eql([1000, 500]);
  });

  it('confine the view to a room, centred where the room is smaller', () => {
    expect(inZones([{ rect: [0, 0, 2000, 400], confine: true }]).camera.pose.position).to.eql([
      400, 200,
    ]);
  });

  it('yield to the limits', () => {
    const { camera } = inZones([{ rect, lock: 'both', at: [0, 0], zoom: 0.1 }], 9, 9, {
      limits: LIMITS,
    });
    near([...camera.pose.position, camera.pose.zoom], [400 / 0.6, 500, 0.6]);
  });

  it('set the zoom, and end on leaving whatever was done inside', () => {
    const { camera, moveTo } = inZones([{ rect, zoom: 2, lock: 'y' }], -100, 50, { zoom: 1.5 });
    expect(moveTo(100, 50)).to.eql({ position: [100, 500], zoom: 2, rotation: 0, stretch: 1 });
    camera.zoomBy(3);
    camera.panBy(1, 1);
    camera.set({ zoom: camera.get('zoom') });
    expect(moveTo(-100, 50)).to.eql({ position: [-100, 50], zoom: 1.5, rotation: 0, stretch: 1 });
    expect(camera.zone).to.equal(null);
  });

  it('go by priority, then the one already active, then the last listed', () => {
    const { camera, moveTo } = inZones([
      { name: 'high', rect: [900, 0, 50, 100], priority: 1 },
      { name: 'first', rect: [0, 0, 1000, 100] },
      { name: 'last', rect: [500, 0, 1000, 100] },
    ]);
    const names = [100, 600, 920, 980, 600, 100].map((x) => moveTo(x, 50) && camera.zone.name);
    expect(names).to.eql(['first', 'first', 'high', 'last', 'last', 'first']);
  });

  it('set off for the next room in the frame of entering, with no cut or jolt', () => {
    const zones = [0, 800].map((x) => ({ rect: [x, 0, 800, 600], confine: true }));
    const script = (time) => ({ x: 700 + 120 * time + 0.5, y: 300 });
    const each = (camera, { x }) => expect(camera.pose.position[0] > 400).to.equal(x > 800);
    const { path } = play(script, 6, { each, options: { zones } });
    near(path.at(-1), [1200, 300], 0.1);
    // Setting off at once would be a jolt of 800 / 32 · 60 = 1,500.
    expect(largestJolt(path)).to.be.below(260);
  });

  it('ease their zoom even with smoothing off', () => {
    const zooms = [];
    const options = { smoothing: 0, zones: [{ rect: [10, -9, 9999, 18], zoom: 2 }] };
    play((time) => ({ x: 60 * time, y: 0 }), 8, {
      options,
      each: ({ pose }) => zooms.push(pose.zoom),
    });
    expect(Math.max(...zooms.slice(1).map((zoom, at) => zoom - zooms[at]))).to.be.within(0, 0.03);
    near(zooms.at(-1), 2, 1e-4);
  });

  it('keep the active zone when an equal list is assigned, and ease out when it is removed', () => {
    const { camera } = inZones([{ rect, lock: 'x' }]);
    const { zone } = camera;
    camera.set({ zones: [{ rect, lock: 'x' }] });
    camera.step(1 / 60);
    expect(camera.zone).to.equal(zone);
    camera.set({ zones: [] });
    camera.step(1 / 60);
    expect(camera.pose.position[0]).to.be.within(990, 999.99);
  });

  it('ease back to their zoom after a jump to another', () => {
    const { camera } = inZones([{ rect, zoom: 2 }]);
    camera.fit([0, 0, 1600, 1200]);
    camera.step(1 / 60);
    expect(camera.pose.zoom).to.be.within(0.5, 0.51);
    settle(camera);
    expect(camera.pose.zoom).to.equal(2);
  });

  it('are ignored by a visit and a flight', () => {
    for (const move of ['visit', 'flyTo']) {
      const { camera } = inZones([{ rect, lock: 'both', zoom: 2 }]);
      camera[move]({ position: '-500 0', zoom: 3 });
      advance(camera, 0.6);
      expect(camera.pose, move).to.eql({ position: [-500, 0], zoom: 3, rotation: 0, stretch: 1 });
      settle(camera);
      expect(camera.pose, move).to.eql({ position: [1000, 500], zoom: 2, rotation: 0, stretch: 1 });
    }
  });

  it('number at most 10,000, and a bad one is named', () => {
    const many = (count) =>
      Array.from({ length: count }, (_, x) => ({ rect: [x, 0, 1, 99], name: `${x}` }));
    const { camera } = inZones(many(10_000), 777.5);
    expect(camera.zone.name).to.equal('777');
    expect(() => camera.set({ zones: many(10_001) })).to.throw(RangeError, /at most 10000/);
    expect(() => camera.set({ zones: [{ rect }, { rect, lock: 'z' }] })).to.throw(
      /zones\[1\].*lock: "z"/,
    );
    expect(() => camera.set({ zones: [{ rect, lokc: 'x' }] })).to.throw(/"lokc"/);
  });
});
