import { expect } from '@open-wc/testing';
import { Camera2D, OrbitCamera } from '../../src/core.ts';
import { advance, outcome, started } from '../support/cameras.js';
import { near } from '../support/near.js';

/** How far from the centre the origin shows, after each step of 1 / 240 s. */
function swings(camera, seconds, each) {
  const seen = [];
  const note = () => {
    const [x, y] = camera.project([0, 0, 0]);
    seen.push([x - 400, y - 300]);
    each?.();
  };
  advance(camera, seconds, note, 240);
  return seen;
}

const widest = (list) => Math.max(...list.map((swing) => Math.hypot(...swing)));

for (const [Camera, turned] of [
  [Camera2D, { rotation: 30, zoom: 2 }],
  [OrbitCamera, { yaw: 30, pitch: 20 }],
]) {
  describe(`shakes of ${Camera.name}`, () => {
    it('are as hard as the strongest that is still running', async () => {
      const camera = started(Camera, turned);
      const big = camera.shake({ strength: 40, duration: 1 });
      advance(camera, 0.1);
      const small = camera.shake({ strength: 5, duration: 2 });
      expect(await big).to.equal(false);
      expect(widest(swings(camera, 0.2))).to.be.within(37, 40);
      advance(camera, 0.7);
      expect(widest(swings(camera, 0.2))).to.be.within(3.5, 4);
      advance(camera, 0.9);
      expect([await small, camera.step(0)]).to.eql([true, false]);
    });

    it('go on steadily when one is called in every frame', () => {
      const camera = started(Camera, turned);
      const shake = () => camera.shake({ strength: 10 });
      shake();
      for (let part = 0; part < 5; part++) near(widest(swings(camera, 0.2, shake)), 10, 0.1);
    });

    it('all end at a strength or a duration of 0', async () => {
      for (const options of [{ strength: 0 }, { duration: 0 }]) {
        const camera = started(Camera, turned);
        const first = camera.shake({ strength: 40, duration: 5 });
        advance(camera, 0.1);
        const second = camera.shake(options);
        near(widest(swings(camera, 0.4)), 0);
        expect([await first, await outcome(second), camera.step(0)]).to.eql([false, true, false]);
      }
    });

    it('swing along a direction on screen, at a frequency', () => {
      const camera = started(Camera, turned);
      camera.shake({ strength: 10, duration: 1, direction: [3, -4], frequency: 2 });
      swings(camera, 0.9).forEach((swing, at) => {
        const time = (at + 1) / 240;
        const share = (1 - time ** 2) * Math.sin(4 * Math.PI * time);
        near(swing, [6 * share, -8 * share]);
      });
      expect(() => camera.shake({ direction: [0, 0] })).to.throw(
        /direction: \[0,0\] .* not both 0/,
      );
    });
  });
}
