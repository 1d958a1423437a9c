// The camera for panoramas.
import { expect } from '@open-wc/testing';
import { LookCamera, OrbitCamera } from '../../src/core.ts';
import { casesOf, dice } from '../support/any-options.js';
import { advance, settle, started } from '../support/cameras.js';
import { near } from '../support/near.js';
import { drag, mountStill, run } from '../support/viewport.js';

const RADIANS = Math.PI / 180;
const tan = (degrees) => Math.tan(degrees * RADIANS);

/** The yaw and the pitch at which the direction under a pixel would be at the centre. */
function anglesAt(camera, pixel) {
  const [x, y, z] = camera.rayAt(...pixel).direction;
  const [height, toward] = camera.get('up') === 'z' ? [z, -y] : [y, z];
  return [Math.atan2(-x, -toward) / RADIANS, -Math.asin(height) / RADIANS];
}

const fieldOfView = (camera) => anglesAt(camera, [400, 600])[1] - anglesAt(camera, [400, 0])[1];

describe('a look camera', () => {
  it('keeps its eye at the origin, or where it was placed, through every move', () => {
    for (const position of [undefined, [1, 2, 3]]) {
      const camera = started(LookCamera, { position, sceneBounds: [50, 0, 0, 9, 9, 9] });
      const check = () => near(camera.pose.position, position ?? [0, 0, 0], 0);
      for (const move of [
        () => camera.panBy(50, 20),
        () => camera.zoomBy(2, [10, 10]),
        () => camera.rotateBy(30, 5, { about: [9, 9, 9] }),
        () => camera.moveBy(1, 1, 1),
        () => camera.shake(),
        () => camera.fit([5, 5, 5, 1, 1, 1], { duration: 0.1 }),
        () => camera.reveal([-9, 0, 0, 1, 1, 1]),
        () => camera.flyTo({ yaw: 170 }, { arc: true }),
        () => camera.reset(),
      ]) {
        move();
        settle(camera, check);
      }
    }
  });

  it('zooms about a pixel, between 1° and 120° unless the limits say otherwise', () => {
    const camera = started(LookCamera, { pitch: 20, yaw: 10 });
    const point = camera.rayAt(100, 150).direction;
    camera.zoomBy(1.2, [100, 150]);
    settle(camera, () => near(camera.project(point), [100, 150], 0.5));
    near(camera.project(point), [100, 150]);
    camera.jumpTo({ pitch: 0, zoom: 1e6 });
    near(fieldOfView(camera), 1);
    camera.jumpTo({ zoom: 1e-6 });
    near(fieldOfView(camera), 120);
    camera.set({ minZoom: 1 });
    near(fieldOfView(camera), 45);
  });

  it('shakes the picture by turning', () => {
    const camera = started(LookCamera, { roll: 30 });
    camera.shake({ strength: 10, direction: [0, 1], frequency: 1, duration: 1e6 });
    camera.step(0.25);
    near(camera.project([0, 0, -1e6]), [400, 310], 0.01);
  });

  it('fits and reveals by turning and zooming', () => {
    const camera = started(LookCamera);
    camera.fit({ center: [-20, 0, 0], radius: 2 });
    near([camera.pose.yaw, camera.pose.pitch], [90, 0]);
    near(fieldOfView(camera), (2 * Math.asin(0.1)) / RADIANS);
    camera.reveal([[30, 0, 1]], { padding: 50 });
    const [x, y] = camera.project([30, 0, 1]);
    expect(x).to.be.within(50, 750);
    near(y, 300);
  });

  it('reveals a point far to the side without a tilt', () => {
    const camera = started(LookCamera);
    const point = [10 * Math.sin(80 * RADIANS), -1.5, -10 * Math.cos(80 * RADIANS)];
    camera.reveal([point]);
    near([camera.pose.pitch, camera.project(point)[0]], [0, 800]);
  });

  it('reaches both poles, and holds the edges of the picture to limits', () => {
    for (const pitch of [-90, 90])
      expect(started(LookCamera, { pitch: 2 * pitch }).pose.pitch).to.equal(pitch);
    const camera = started(LookCamera, {
      minPitch: -40,
      maxPitch: 30,
      pitch: 80,
      maxYaw: 60,
      yaw: 90,
    });
    near(anglesAt(camera, [400, 600])[1], 30);
    near(anglesAt(camera, [0, 600])[0], 60);
    camera.jumpTo({ zoom: 0.01 });
    near([camera.pose.pitch, camera.pose.zoom], [-5, tan(22.5) / tan(35)]);
  });

  it('shows nothing beyond its limits in any frame', () => {
    const edge = [0, 0.25, 0.5, 0.75, 1].flatMap((at) => [
      [at, 0],
      [at, 1],
      [0, at],
      [1, at],
    ]);
    for (let seed = 0; seed < casesOf(40); seed++) {
      const { between, chance, oneOf } = dice(seed);
      const [minYaw, minPitch] = [between(-170, -10), between(-85, 40)];
      const limits = {
        minYaw,
        maxYaw: between(10, 170),
        minPitch,
        maxPitch: between(minPitch + 10, 89),
      };
      let size = [between(200, 900), between(200, 900)];
      const options = {
        ...limits,
        up: oneOf(['y', 'z']),
        roll: chance(0.3) ? between(-90, 90) : 0,
      };
      const camera = started(LookCamera, options, ...size);
      const check = () => {
        const angles = edge.map(([x, y]) => anglesAt(camera, [x * size[0], y * size[1]]));
        const past = angles.flatMap(([yaw, pitch]) => [
          minYaw - yaw,
          yaw - limits.maxYaw,
          minPitch - pitch,
          pitch - limits.maxPitch,
        ]);
        expect(Math.max(...past), `seed ${seed}`).to.be.below(1e-6);
      };
      for (let move = 0; move < 5; move++) {
        oneOf([
          () => camera.zoomBy(2 ** between(-3, 2), [between(0, 200), between(0, 200)]),
          () => camera.panBy(between(-900, 900), between(-900, 900)),
          () =>
            camera.flyTo({ yaw: between(-180, 180), pitch: between(-90, 90) }, { duration: 0.1 }),
          () => camera.shake({ strength: 50 }),
          () => camera.resize(...(size = [between(200, 900), between(200, 900)])),
        ])();
        advance(camera, 0.15, check);
      }
      settle(camera);
    }
  });

  it('auto-rotates until the edge of the picture meets a limit, and rests', () => {
    const camera = started(LookCamera, { autoRotate: 90, maxYaw: 60 });
    settle(camera);
    near(anglesAt(camera, [0, 300])[0], 60);
  });

  it('saves a state that an orbit camera opens with the same picture', () => {
    const state = started(LookCamera, { position: [1, 2, 3], yaw: 90, zoom: 2 }).save();
    expect(state).to.include({ version: 3, mode: 'look' });
    const orbit = started(OrbitCamera);
    orbit.restore(state);
    near([...orbit.pose.position, ...orbit.pose.target, orbit.pose.zoom], [1, 2, 3, -9, 2, 3, 2]);
  });
});

describe('mode="look"', () => {
  it('keeps the grabbed direction under the mouse', async () => {
    const viewport = await mountStill('mode="look" inertia="0" pitch="30" roll="10"');
    const { direction } = viewport.rayAt(150, 400);
    await drag([150, 400], [600, 200]);
    run(viewport, 0.1);
    near(viewport.project(direction), [600, 200]);
    near([...viewport.pose.position, viewport.pose.roll], [0, 0, 0, 10]);
  });

  it('keeps the picture in a switch from orbit and back, and is always in perspective', async () => {
    const viewport = await mountStill('yaw="40" pitch="20" radius="5"');
    const before = viewport.project([1, 1, 1]);
    for (const mode of ['look', 'fly', 'look', 'orbit']) {
      viewport.mode = mode;
      run(viewport, 0.1);
      near(viewport.project([1, 1, 1]), before);
    }
    Object.assign(viewport, { mode: 'look', projection: 'orthographic' });
    run(viewport, 0.1);
    near(viewport.project([1, 1, 1]), before);
  });
});
