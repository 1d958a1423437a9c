// The page's own rule for the goal.
import { expect } from '@open-wc/testing';
import { Camera2D, ChaseCamera, FlyCamera, FollowCamera, OrbitCamera } from '../../src/core.ts';
import { advance, outcome, settle, started } from '../support/cameras.js';
import { mouse } from '../support/input.js';
import { near } from '../support/near.js';
import { mountStill, record, run, takeLogs } from '../support/viewport.js';

const inCircle = ({ position }) => {
  const share = 100 / Math.hypot(...position);
  if (share < 1) return { position: position.map((part) => part * share) };
};
const snapped = (value, step) => Math.round(value / step) * step + 0;
const onGrid = ({ position }) => ({ position: position.map((part) => snapped(part, 100)) });

describe('constrain', () => {
  it('gets the goal and the size, before the limits, with a number for a named zoom', () => {
    const calls = [];
    const constrain = (goal, size) => (
      calls.push([goal, size]),
      { position: [goal.position[0] / 2, 0] }
    );
    const camera = started(Camera2D, {
      limits: [-100, -100, 400, 200],
      limitsFit: 'center',
      zoom: 'fit',
    });
    camera.set({ constrain, position: [500, 0] });
    expect(calls[0]).to.eql([
      { position: [500, 0], zoom: 2, rotation: 0, stretch: 1 },
      { width: 800, height: 600 },
    ]);
    expect(camera.goal.position).to.eql([250, 0]);
    camera.set({ position: [5000, 0] });
    expect(camera.goal.position).to.eql([300, 0]);
  });

  it('is eased to, and a flight lands on it', async () => {
    const camera = started(Camera2D, { position: [300, 400] });
    camera.set({ constrain: inCircle });
    expect(camera.pose.position).to.eql([300, 400]);
    settle(camera);
    near(camera.pose.position, [60, 80]);
    const flight = camera.flyTo({ position: [-500, 0] });
    settle(camera, () => expect(Math.hypot(...camera.pose.position)).to.be.at.most(100 + 1e-9));
    near(camera.pose.position, [-100, 0]);
    expect(await outcome(flight)).to.equal(true);
  });

  it('lets small steps past a snap, until the camera rests', () => {
    const camera = started(Camera2D, { constrain: onGrid });
    for (let step = 0; step < 4; step++) camera.panBy(-10, 0);
    expect(camera.goal.position).to.eql([0, 0]);
    camera.panBy(-20, 0);
    expect(camera.goal.position).to.eql([100, 0]);
    settle(camera);
    camera.panBy(30, 0);
    expect(camera.goal.position).to.eql([100, 0]);
    settle(camera);
    camera.set({ constrain: null });
    expect(camera.goal.position).to.eql([100, 0]);
  });

  it('keeps the point under a zoom that snaps', () => {
    const constrain = ({ zoom }) => ({ zoom: 2 ** Math.round(Math.log2(zoom)) });
    const camera = started(Camera2D, { constrain });
    const zooms = [1, 2, 3].map(() => (camera.zoomBy(1.2, [0, 0]), camera.goal.zoom));
    expect(zooms).to.eql([1, 2, 2]);
    settle(camera, () => near(camera.project([-400, -300]), [0, 0]));
  });

  it('may return the whole pose with one part changed, or the goal that it has changed', () => {
    const orbit = started(OrbitCamera, {
      radius: 20,
      constrain: (goal) => ({ ...goal, pitch: goal.radius }),
    });
    near([orbit.pose.pitch, orbit.pose.radius], [20, 20]);
    orbit.set({ constrain: (goal) => ({ ...goal, position: [3, 0, 0] }) });
    near(orbit.goal.position, [3, 0, 0]);
    const fly = started(FlyCamera, { constrain: (goal) => ((goal.position[1] = 2), goal) });
    near([...fly.pose.position, fly.pose.pitch], [0, 2, 10, 0]);
  });

  it('lets auto-rotation past a snap, with no jump', () => {
    const constrain = ({ yaw }) => ({ yaw: snapped(yaw, 45) });
    const camera = started(OrbitCamera, { autoRotate: 30, constrain });
    let last = 0;
    advance(camera, 3, () => {
      // The default smoothing closes 24% of the way in a frame.
      expect(camera.pose.yaw - last).to.be.within(0, 45 * 0.24);
      last = camera.pose.yaw;
    });
    near([camera.goal.yaw, camera.pose.yaw], [90, 90], 0.01);
  });

  it('wins over a followed subject, smoothly, and lets the camera rest and follow again', () => {
    const subject = { x: 0, y: 0 };
    const camera = started(FollowCamera, { subject, constrain: inCircle, lookAhead: 0 });
    let last = 0;
    const walk = (step) => () => {
      const [x] = camera.pose.position;
      expect(Math.abs(x)).to.be.at.most(100 + 1e-9);
      expect(Math.abs(x - last)).to.be.below(10);
      last = x;
      subject.x += step;
    };
    advance(camera, 3, walk(5));
    settle(camera, walk(0));
    near(camera.pose.position, [100, 0]);
    advance(camera, 6, walk(-5));
    settle(camera, walk(0));
    near(camera.pose.position, [-100, 0]);
  });

  it('moves a follow camera from screen to screen, and holds its zoom', () => {
    const subject = { x: 0, y: 0 };
    const constrain = ({ position: [x] }) => ({ position: [snapped(x, 400), 0], zoom: 2 });
    const camera = started(FollowCamera, { subject, constrain });
    advance(camera, 2, () => (subject.x += 3));
    settle(camera);
    expect(camera.pose).to.eql({ position: [400, 0], zoom: 2, rotation: 0, stretch: 1 });
  });

  it('holds the target of a chase', () => {
    const subject = { x: 0, y: 0, z: 0 };
    const constrain = ({ target: [x, y, z] }) => ({ target: [Math.min(x, 5), y, z] });
    const camera = started(ChaseCamera, { subject, constrain });
    advance(camera, 3, () => {
      subject.x += 0.1;
      expect(camera.pose.target[0]).to.be.at.most(5 + 1e-9);
    });
    settle(camera);
    near(camera.pose.target[0], 5);
  });

  it('lets a slow drag past a snap', async () => {
    const viewport = await mountStill('mode="2d" inertia="0"');
    viewport.constrain = onGrid;
    await mouse.move(400, 300);
    await mouse.down('left');
    for (const x of [380, 360, 340]) {
      await mouse.move(x, 300);
      run(viewport, 0.2);
    }
    expect(viewport.pose.position).to.eql([100, 0]);
  });

  for (const [constrain, cause] of [
    [() => expect.fail('no luck'), /constrain threw: no luck/],
    [() => ({ zoom: NaN }), /constrain: zoom: NaN is not a number above 0/],
    [() => ({ yaw: 3 }), /constrain: "yaw" is not a part of a pose/],
    [() => [1, 2], /constrain: \[1,2\] is not an object with position/],
    [async () => ({ zoom: 3 }), /constrain returned a promise/],
  ]) {
    it(`reports ${cause} once, and leaves the goal unadjusted`, async () => {
      const viewport = await mountStill('mode="2d"');
      const errors = record(viewport, 'camera-error');
      viewport.constrain = constrain;
      for (const zoom of [2, 4]) {
        viewport.zoom = zoom;
        run(viewport, 0.05);
      }
      expect(viewport.pose.zoom).to.equal(4);
      expect(errors).to.have.length(1);
      expect(errors[0].message).to.match(cause);
      takeLogs();
    });
  }
});
