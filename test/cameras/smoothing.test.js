import { expect } from '@open-wc/testing';
import { Camera2D, FlyCamera, OrbitCamera } from '../../src/core.ts';
import { settle, started, steps } from '../support/cameras.js';
import { near } from '../support/near.js';

const left = (smoothing, seconds) => (smoothing ** 7) ** seconds;

describe('smoothing', () => {
  it('eases each action at its own rate', () => {
    const camera = started(OrbitCamera, { zoomSmoothing: 0.3 });
    camera.set({ yaw: 100, target: '100 0 0', radius: 110, zoom: 2 });
    camera.step(0.1);
    const { yaw, target, radius, zoom } = camera.pose;
    near([yaw, target[0]], [100 - 100 * left(0.1, 0.1), 100 - 100 * left(0.02, 0.1)]);
    near([radius, 1 / zoom], [110 - 100 * left(0.3, 0.1), 0.5 + 0.5 * left(0.3, 0.1)]);
  });

  it('eases a fly camera’s look by mouse-smoothing', () => {
    const camera = started(FlyCamera);
    camera.rotateBy(100);
    camera.step(0.1);
    near(camera.pose.yaw, 100 - 100 * left(0.05, 0.1));
  });

  it('takes `smoothing` as the default of the others', () => {
    const camera = new OrbitCamera({ smoothing: 0.4, panSmoothing: 'none' });
    expect([camera.get('rotateSmoothing'), camera.get('panSmoothing')]).to.eql([0.4, 0]);
  });

  it('gives the same pose at any frame rate', () => {
    for (const rate of [30, 60, 144, 240, 'uneven']) {
      const camera = started(OrbitCamera);
      camera.rotateBy(90);
      for (const dt of steps(0.25, rate)) camera.step(dt);
      near(camera.pose.yaw, 90 - 90 * left(0.1, 0.25), 1e-9);
    }
  });

  it('eases nothing before the first step, and shows nothing before the next', () => {
    const camera = new Camera2D();
    camera.set({ zoom: 2 });
    expect(camera.pose.zoom).to.equal(2);
    camera.step(0);
    camera.set({ zoom: 4, smoothing: 0 });
    expect([camera.pose.zoom, camera.get('zoom')]).to.eql([2, 4]);
    expect(camera.step(0)).to.equal(false);
    expect(camera.pose.zoom).to.equal(4);
  });

  it('reaches the goal in a step of 60 s', () => {
    const camera = started(OrbitCamera);
    camera.set({ yaw: 90, radius: 3 });
    expect(camera.step(60)).to.equal(false);
    expect(camera.pose).to.eql(camera.goal);
  });

  it('snaps once under 0.05 px remain, and no sooner', () => {
    const camera = started(Camera2D, { zoom: 10 });
    camera.set({ position: '100 0' });
    const gaps = [];
    settle(camera, () => gaps.push((100 - camera.pose.position[0]) * 10));
    expect(gaps.pop()).to.equal(0);
    expect(gaps.pop()).to.be.within(0.05, 0.05 / left(0.02, 1 / 60));
  });

  it('comes to rest at huge coordinates', () => {
    const camera = started(Camera2D, { position: [1e15, 0], zoom: 1e6, smoothing: 0.9 });
    camera.set({ position: [1e15 - 1000, 0] });
    settle(camera);
    expect(camera.pose.position).to.eql([1e15 - 1000, 0]);
  });
});
