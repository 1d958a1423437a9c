import { expect } from '@open-wc/testing';
import { ChaseCamera, FlyCamera } from '../../src/core.ts';
import { advance, settle, started } from '../support/cameras.js';
import { near } from '../support/near.js';

describe('a walker in scene-bounds', () => {
  for (const change of [{ flySpeed: 7 }, { flyBoost: 2 }, { near: 0.1 }]) {
    it(`stays where it stands after ${JSON.stringify(change)}`, () => {
      const sceneBounds = [-500, 0, -500, 1000, 100, 1000];
      const camera = started(FlyCamera, { eyeHeight: 1.7, sceneBounds });
      settle(camera);
      const { position } = camera.pose;
      near(position[1], 1.7);
      camera.set(change);
      advance(camera, 1, () => near(camera.pose.position, position));
    });
  }
});

describe('a chase that recentres, with its target held by limits', () => {
  for (const [x, z] of [
    [-4.6, -11.2],
    [4.6, -11.2],
  ]) {
    it(`comes to rest once the subject stops at ${x}, 0, ${z}`, () => {
      const subject = { x: 0, y: 0, z: 0 };
      const camera = started(ChaseCamera, {
        subject,
        recenterDelay: 0,
        targetOffset: [0, 1, 2],
        limits: [-6, -1, -6, 12, 6, 12],
      });
      for (let step = 1; step <= 120; step++) {
        Object.assign(subject, { x: (x * step) / 120, z: (z * step) / 120 });
        camera.step(1 / 60);
      }
      advance(camera, 10);
      const { yaw } = camera.pose;
      advance(camera, 1, () => near(camera.pose.yaw, yaw));
      expect(camera.step(1 / 60)).to.equal(false);
    });
  }
});
