import { expect } from '@open-wc/testing';
import { Box3, Sphere, Vector3 } from 'three';
import { ChaseCamera, FlyCamera, OrbitCamera } from '../../src/core.ts';
import { settle, started } from '../support/cameras.js';
import { BLUE, drawRects, GREEN, picture, RED } from '../support/draw.js';
import { lackOf } from '../support/engine.js';
import { near } from '../support/near.js';
import { mountStill, run } from '../support/viewport.js';

/** A box with its centre at 2 4 6 and r = 3, times a scale. */
const boxAt = (scale) => [1, 2, 4, 2, 4, 4].map((part) => part * scale);
const SCALED = ['minRadius', 'near', 'flySpeed', 'collisionRadius'];
const HALF_FOV = Math.PI / 8;
const radiusFor = (r, share = 1) => r / Math.sin(Math.atan(Math.tan(HALF_FOV) * share));

describe('scene-bounds', () => {
  it('gives the defaults of lengths and speeds, and leaves alone what the page sets', () => {
    const camera = started(OrbitCamera, { sceneBounds: boxAt(1000), eyeHeight: 2 });
    const read = () => SCALED.map((name) => camera.get(name));
    near(read(), [30, 3, 3000, 30]);
    camera.set({ near: 1, sceneBounds: boxAt(1e-3), maxRadius: 0.02 });
    near(read(), [3e-5, 1, 3e-3, 3e-5], 1e-12);
    camera.set({ near: null, maxRadius: null, sceneBounds: 'none' });
    expect(read()).to.eql([0.05, 0.01, 10, 0.2]);
  });

  it('makes none of them larger for a walker or a chase', () => {
    for (const [Camera, options] of [[FlyCamera, { eyeHeight: 2 }], [ChaseCamera]]) {
      const read = (scale) => {
        const camera = new Camera({ ...options, sceneBounds: boxAt(scale) });
        return SCALED.map((name) => camera.get(name));
      };
      expect(read(1000)).to.eql([0.05, 0.01, 10, 0.2]);
      near(read(1), [0.03, 0.003, 3, 0.03]);
    }
  });

  it('takes what fit takes, and an empty box or a point for none', () => {
    const read = (sceneBounds) => new OrbitCamera({ sceneBounds }).get('sceneBounds');
    expect(read(new Box3(new Vector3(1, 2, 4), new Vector3(3, 6, 8)))).to.eql(boxAt(1));
    expect(read([[1, 6, 4], { x: 3, y: 2, z: 8 }])).to.eql(boxAt(1));
    expect(read(new Sphere(new Vector3(1, 2, 3), 4))).to.eql({ center: [1, 2, 3], radius: 4 });
    const empties = [new Box3(), new Sphere(), '1 2 3 0 0 0', { center: [1, 2, 3], radius: 0 }];
    expect(empties.map(read)).to.eql([null, null, null, null]);
  });

  for (const Camera of [OrbitCamera, FlyCamera]) {
    const framed = (options) => started(Camera, { sceneBounds: boxAt(1), yaw: 30, ...options });
    const expectFraming = ({ goal }, target, radius) =>
      near([...goal.target, goal.radius], [...target, radius]);

    it(`frames the scene in the free part, as the size and its value change (${Camera.name})`, () => {
      const camera = framed();
      expectFraming(camera, [2, 4, 6], radiusFor(3));
      camera.resize(300, 600);
      expectFraming(camera, [2, 4, 6], radiusFor(3, 0.5));
      expect(camera.pose).to.eql(camera.goal);
      camera.set({ inset: '0 150 0 0', sceneBounds: boxAt(2) });
      expectFraming(camera, [4, 8, 12], radiusFor(6, 0.25));
      camera.set({ projection: 'orthographic' });
      expectFraming(camera, [4, 8, 12], 6 / Math.tan(HALF_FOV) / 0.25);
    });

    it(`stops following once the camera is moved, and reset goes to it (${Camera.name})`, () => {
      for (const move of [
        (camera) => camera.panBy(5, 5),
        (camera) => camera.set({ radius: 3 }),
        (camera) => camera.set({ position: [9, 9, 9] }),
        (camera) => camera.jumpTo({ yaw: 5 }),
        (camera) => camera.flyTo({ yaw: 5 }),
        (camera) => camera.fit(boxAt(3)),
      ]) {
        const camera = framed();
        move(camera);
        settle(camera);
        const { goal } = camera;
        camera.resize(300, 600);
        camera.set({ sceneBounds: boxAt(2) });
        expect(camera.goal).to.eql(goal);
        camera.reset();
        expectFraming(camera, [4, 8, 12], radiusFor(6, 0.5));
        expect(camera.goal.yaw).to.equal(30);
      }
    });

    it(`yields to a set target, radius or position (${Camera.name})`, () => {
      expectFraming(framed({ target: [1, 1, 1] }), [1, 1, 1], radiusFor(3));
      near(framed({ position: [0, 0, 5], yaw: 0 }).goal.position, [0, 0, 5]);
      const camera = framed({ radius: 2 });
      expectFraming(camera, [2, 4, 6], 2);
      camera.set({ radius: null });
      expectFraming(camera, [2, 4, 6], radiusFor(3));
    });
  }

  it('goes on framing through auto-rotation and switches of mode, in any order of markup', async () => {
    const attributes = 'max-radius="0.04" auto-rotate="30" scene-bounds="0 0 0 .002 .004 .004"';
    const viewport = await mountStill(attributes, '', 80, 60);
    for (const mode of ['orbit', 'fly', '2d', 'orbit']) {
      viewport.mode = mode;
      run(viewport, 0.1);
    }
    viewport.sceneBounds = boxAt(0.002);
    near([...viewport.target, viewport.radius], [0.004, 0.008, 0.012, radiusFor(0.006)], 1e-12);
  });
});

for (const projection of ['perspective', 'orthographic']) {
  describe(`a scene of any size in ${projection}`, () => {
    const SIZES = [1e-6, 1e-3, 1e4, 1e7];

    /** Squares at the front, the middle and the back of a sphere of radius r about the origin. */
    async function scene(r) {
      const viewport = await mountStill(
        `projection="${projection}" samples="0"`,
        undefined,
        120,
        90,
      );
      viewport.sceneBounds = { center: [0, 0, 0], radius: r };
      const square = (rect, z, color) => ({ rect: rect.map((part) => part * r), z: z * r, color });
      drawRects(viewport.firstElementChild, [
        square([0.1, 0.1, 0.2, 0.2], 0.9, BLUE),
        square([0.0005, -0.3, 0.5, 0.6], 0, GREEN),
        square([-0.1, -0.1, 0.2, 0.2], -0.98, RED),
      ]);
      return viewport;
    }

    /** The pictures from its framing down to `min-radius`. */
    function zoomIn(viewport) {
      return [1, 4, 1000].map((factor) => {
        viewport.zoomBy(factor);
        return picture(viewport);
      });
    }

    it('gives the same pictures, with nothing cut down to min-radius', async () => {
      const expected = zoomIn(await scene(1));
      for (const color of [RED, GREEN, BLUE]) expect(expected[0].count(color)).to.be.above(15);
      const closest = expected.at(-1);
      expect([closest.at(50, 45), closest.at(110, 45)]).to.eql([RED, GREEN]);
      for (const r of SIZES) {
        const viewport = await scene(r);
        zoomIn(viewport).forEach(({ data }, at) => {
          const differing = data.filter((value, index) => value !== expected[at].data[index]);
          expect(differing.length, `r = ${r}, picture ${at}`).to.equal(0);
        });
        near(viewport.radius / r, 0.01, 1e-12);
      }
    });

    it('is picked to 1e-4 of its radius, or to one step of an ordinary depth buffer', async () => {
      // A step of 24 bits is distance² / near / 2²⁴ long, and near is a thousandth of the radius.
      const stepAtBack = (radiusFor(1) + 1) ** 2 / 1e-3 / 2 ** 24;
      const coarse = projection === 'perspective' && lackOf('clip-control');
      for (const r of SIZES) {
        const viewport = await scene(r);
        viewport.renderFrame();
        for (const point of [
          [0.2, 0.2, 0.9],
          [0.4, -0.2, 0],
          [-0.05, 0, -0.98],
        ]) {
          const picked = viewport.pickAt(...viewport.project(point.map((part) => part * r))).point;
          near(
            picked.map((part) => part / r),
            point,
            coarse ? stepAtBack : 1e-4,
            `r = ${r}`,
          );
        }
      }
    });
  });
}

it('an orthographic depth range holds the scene from wherever the eye is', () => {
  for (const pose of [{ radius: 300 }, { target: [9e5, 0, 9e5], yaw: 225 }, { radius: 1e9 }]) {
    const sceneBounds = { center: [0, 0, 0], radius: 2e4 };
    const camera = started(OrbitCamera, { sceneBounds, projection: 'orthographic', ...pose });
    const { 2: x, 6: y, 10: z, 14: centre } = camera.viewProjectionMatrix;
    const reach = 2e4 * Math.hypot(x, y, z);
    for (const depth of [centre - reach, centre + reach]) expect(depth).to.be.within(0, 1);
  }
});
