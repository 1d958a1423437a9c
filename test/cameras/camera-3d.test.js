import { expect } from '@open-wc/testing';
import { mat4 } from 'gl-matrix';
import { FlyCamera, OrbitCamera } from '../../src/core.ts';
import { advance, settle, started, transform } from '../support/cameras.js';
import { near } from '../support/near.js';

const TANGENT = Math.tan(Math.PI / 8);
const orbit = (options) => started(OrbitCamera, { smoothing: 0, ...options });
const fly = (options) => started(FlyCamera, { smoothing: 0, ...options });
const entries = (matrix) => [0, 5, 10, 14, 11, 15].map((at) => matrix[at]);
const cornersOf = ([x, y, z, width, height, depth]) =>
  [x, x + width].flatMap((a) =>
    [y, y + height].flatMap((b) => [z, z + depth].map((c) => [a, b, c])),
  );

describe('OrbitCamera', () => {
  it('puts the eye by radius, yaw and pitch, and looks at the target', () => {
    const camera = orbit({ target: '1 2 3', radius: 8, yaw: 30, pitch: 60 });
    const eye = [1 + 2, 2 + 4 * Math.sqrt(3), 3 + 2 * Math.sqrt(3)];
    near(camera.pose.position, eye);
    near(camera.viewMatrix, mat4.lookAt([], eye, [1, 2, 3], [0, 1, 0]));
  });

  it('derives from position whichever of radius, yaw and pitch are not given', () => {
    const { radius, yaw, pitch } = orbit({ position: '4 4 0', target: '1 1 0' }).pose;
    near([radius, yaw, pitch], [3 * Math.SQRT2, 90, 45]);
    near(orbit({ radius: 2, position: '5 0 0' }).pose.position, [2, 0, 0]);
  });

  it('keeps the yaw’s whole turns when given a position', () => {
    const camera = orbit({ yaw: 720 });
    camera.set({ position: '5 0 0' });
    near(camera.get('yaw'), 810);
  });

  it('is exact at the pole, with +x to the right', () => {
    const camera = orbit({ pitch: 200 });
    expect(camera.pose.position).to.eql([0, 10, 0]);
    near(camera.project([1, 0, 0]), [400 + 30 / TANGENT, 300], 1e-9);
  });

  it('survives radius 0, and zooms out again', () => {
    for (const [minRadius, smallest] of [
      [undefined, 0.05],
      ['none', 1e-9],
    ]) {
      const camera = orbit({ radius: 0, minRadius });
      expect(camera.pose.radius).to.equal(smallest);
      expect(camera.inverseViewProjectionMatrix.every(Number.isFinite)).to.equal(true);
      camera.zoomBy(0.5);
      expect(camera.goal.radius).to.equal(2 * smallest);
    }
  });

  it('clamps to radius, yaw, pitch and box limits', () => {
    const limits = { maxRadius: 5, minYaw: -10, maxPitch: 20, limits: '0 0 0 1 1 1' };
    const camera = orbit({ ...limits, yaw: -50, pitch: 50, target: '5 -5 0.5' });
    expect(camera.pose).to.deep.include({ radius: 5, yaw: -10, pitch: 20, target: [1, 0, 0.5] });
  });

  it('goes upside down only when allowed, or when the limits say so', () => {
    expect(orbit({ pitch: 170 }).pose.pitch).to.equal(90);
    expect(orbit({ pitch: 170, allowUpsideDown: true }).pose.pitch).to.equal(170);
    expect(orbit({ pitch: 170, maxPitch: 120 }).pose.pitch).to.equal(120);
    expect(orbit({ minPitch: 100 }).pose.pitch).to.equal(100);
  });

  it('looks along +y with z up', () => {
    const camera = orbit({ up: 'z' });
    expect(camera.pose.position).to.eql([0, -10, 0]);
    near(camera.project([1, 0, 1]), [400 + 30 / TANGENT, 300 - 30 / TANGENT]);
    camera.jumpTo({ position: '3 0 3' });
    near([camera.pose.yaw, camera.pose.pitch], [90, 45]);
  });

  for (const lens of [
    {},
    { projection: 'orthographic' },
    { projection: 'orthographic', orthoSize: 3 },
  ]) {
    it(`keeps the point under the cursor while a zoom eases ${JSON.stringify(lens)}`, () => {
      const camera = started(OrbitCamera, lens);
      const unit = (lens.orthoSize ?? 10 * TANGENT) / 300;
      camera.zoomBy(4, [700, 100]);
      settle(camera, () => near(camera.project([300 * unit, 200 * unit, 0]), [700, 100]));
      expect(camera.pose).to.include(
        lens.orthoSize ? { radius: 10, zoom: 4 } : { radius: 2.5, zoom: 1 },
      );
    });
  }

  it('leaves the target alone when zooming to the cursor at min-radius', () => {
    const camera = orbit({ radius: 0.05 });
    camera.zoomBy(2, [700, 100]);
    expect(camera.goal.target).to.eql([0, 0, 0]);
  });

  it('auto-rotates by time, and stops at a yaw limit', () => {
    const camera = started(OrbitCamera, { autoRotate: 30, maxYaw: 45 });
    advance(camera, 1);
    near(camera.pose.yaw, 30);
    settle(camera);
    expect(camera.pose.yaw).to.equal(45);
  });
});

describe('FlyCamera', () => {
  it('turns toward a target without moving, and reads it as radius ahead', () => {
    const camera = fly({ position: '0 0 0', target: '100 0 0' });
    expect(camera.pose).to.deep.include({ position: [0, 0, 0], target: [10, 0, 0], yaw: -90 });
  });

  it('looks down at a positive pitch', () => {
    near(fly({ pitch: 30 }).rayAt(400, 300).direction, [0, -0.5, -Math.sqrt(0.75)]);
  });

  it('confines the eye', () => {
    expect(fly({ limits: '-1 -1 -1 2 2 2' }).pose.position).to.eql([0, 0, 1]);
  });

  it('zooms by radius · ln factor along the ray', () => {
    const camera = fly();
    const { origin, direction } = camera.rayAt(700, 100);
    camera.zoomBy(Math.E, [700, 100]);
    near(
      camera.goal.position,
      origin.map((at, axis) => at + 10 * direction[axis]),
    );
  });
});

describe('projections', () => {
  const f = 2 / Math.tan(Math.PI / 6);

  it('are reversed-Z, infinite by default', () => {
    near(entries(orbit({ fov: 60, zoom: 2 }).projectionMatrix), [f * 0.75, f, 0, 0.01, -1, 0]);
  });

  it('can be finite, with an aspect of their own', () => {
    const camera = orbit({ fov: 60, zoom: 2, near: 1, far: 5, aspect: 2 });
    near(entries(camera.projectionMatrix), [f / 2, f, 0.25, 1.25, -1, 0]);
  });

  it('can be orthographic', () => {
    const camera = orbit({
      projection: 'orthographic',
      orthoSize: '4 8',
      zoom: 2,
      near: 1,
      far: 5,
    });
    near(entries(camera.projectionMatrix), [0.5, 0.25, 0.25, 1.25, 0, 1]);
  });

  it('keep the framing across a switch, and cut nothing off behind an orthographic eye', () => {
    const camera = orbit();
    const before = camera.project([1, 2, 0]);
    camera.set({ projection: 'orthographic' });
    near(camera.project([1, 2, 0]), before);
    near(transform(camera.viewProjectionMatrix, [0, 0, 1010])[2], 1);
    near(transform(camera.viewProjectionMatrix, [0, 0, -990])[2], 0);
  });

  for (const lens of [{}, { far: 50 }, { projection: 'orthographic' }, { up: 'z' }]) {
    it(`multiply and invert as gl-matrix does ${JSON.stringify(lens)}`, () => {
      const camera = orbit({ ...lens, near: 0.5, target: '1 2 3', yaw: 33, pitch: -21 });
      const product = mat4.multiply([], camera.projectionMatrix, camera.viewMatrix);
      near(camera.viewProjectionMatrix, product, 1e-12);
      near(camera.inverseViewProjectionMatrix, mat4.invert([], product), 1e-9);
    });
  }
});

describe('rays and bounds', () => {
  it('starts an orthographic ray on the near plane', () => {
    const ray = orbit({ projection: 'orthographic', radius: 5, near: 0.1 }).rayAt(400, 300);
    expect(ray).to.eql({ origin: [0, 0, 4.9], direction: [0, 0, -1] });
  });

  it('projects nothing behind a perspective camera', () => {
    expect(orbit().project([0, 0, 11])).to.equal(null);
  });

  it('writes into `out`', () => {
    const ray = { origin: [], direction: [] };
    const pixel = [];
    expect(orbit().rayAt(400, 300, ray)).to.equal(ray);
    expect(orbit().project([0, 0, 0], pixel)).to.equal(pixel);
    expect([ray.origin, pixel]).to.eql([
      [0, 0, 10],
      [400, 300],
    ]);
  });

  it('agrees with project to 1e-5 px at 1e7 from the origin', () => {
    const camera = orbit({ target: [1e7, 1e7, -1e7], yaw: 31, pitch: 17 });
    for (let x = 0; x <= 800; x += 37) {
      const { origin, direction } = camera.rayAt(x, x / 2);
      near(camera.project(origin.map((at, axis) => at + 10 * direction[axis])), [x, x / 2], 1e-5);
    }
  });

  it('culls boxes by all six planes', () => {
    const camera = orbit({ near: 1, far: 20 });
    const edge = 10 * TANGENT;
    const sees = (x, y, z) => camera.isVisible([x, y, z, 0, 0, 0]);
    for (const [scale, visible] of [
      [0.99, true],
      [1.01, false],
    ]) {
      for (const sign of [-scale, scale]) {
        expect([sees((sign * edge * 4) / 3, 0, 0), sees(0, sign * edge, 0)]).to.eql([
          visible,
          visible,
        ]);
      }
      expect([sees(0, 0, 9 * scale), sees(0, 0, -10 * scale)]).to.eql([visible, visible]);
    }
    expect(camera.isVisible([-99, -99, -99, 200, 200, 200])).to.equal(true);
  });

  for (const [name, make] of Object.entries({ orbit, fly })) {
    for (const lens of [
      {},
      { projection: 'orthographic' },
      { projection: 'orthographic', orthoSize: 9 },
    ]) {
      it(`fits a box tightly in ${name} ${JSON.stringify(lens)}`, () => {
        const camera = make({ ...lens, yaw: 25, pitch: 35 });
        const box = [10, 20, 30, 4, 2, 6];
        camera.fit(box, { padding: 20 });
        const pixels = cornersOf(box).map((corner) => camera.project(corner));
        near(Math.min(...pixels.flatMap(([x, y]) => [x, y, 800 - x, 600 - y])), 20);
        near(camera.pose.target, [12, 21, 33]);
        expect(camera.pose).to.include({ yaw: 25, pitch: 35 });
      });
    }
  }

  it('centres an empty box, and keeps the radius', () => {
    const camera = orbit();
    camera.fit([1, 2, 3, 0, 0, 0]);
    expect(camera.pose).to.deep.include({ target: [1, 2, 3], radius: 10 });
  });
});
