// An orbit that rides over terrain.
import { expect } from '@open-wc/testing';
import { intersectPlane, OrbitCamera } from '../../src/core.ts';
import { advance, settle, started } from '../support/cameras.js';
import { keyboard, mouse } from '../support/input.js';
import { near } from '../support/near.js';
import { colliderOfBoxes } from '../support/solids.js';
import { drag, mount, mountStill, run } from '../support/viewport.js';

/** A hillside that rises by 1 in 4 along x. */
function hillside() {
  const collider = ({ origin: [x, y], direction: [dx, dy] }, most) => {
    collider.rays++;
    const distance = (x / 4 - y) / (dy - dx / 4);
    return distance >= 0 && distance <= most ? distance : null;
  };
  collider.rays = 0;
  return collider;
}

const TERRAIN =
  'pan-plane="surface" pan-drag="left" rotate-drag="right" zoom-to="cursor" pitch="50" radius="100"';
const expectOnGround = ([x, y]) => near(y, x / 4, 1e-6);

function pointAt(viewport, pixel) {
  const ray = viewport.rayAt(...pixel);
  const distance = hillside()(ray, Infinity);
  return ray.origin.map((part, axis) => part + ray.direction[axis] * distance);
}

describe('pan-plane="surface"', () => {
  for (const more of ['', 'roll="30" yaw="70" inset="0 0 100 0"', 'projection="orthographic"']) {
    it(`holds the picked point in a drag and a zoom, with ${more || 'defaults'}`, async () => {
      const viewport = await mount(`${TERRAIN} ${more} frameloop="never"`);
      const collider = (viewport.collider = hillside());
      viewport.renderFrame();
      const height = viewport.pose.position[1];
      const point = pointAt(viewport, [650, 200]);
      const frame = () => {
        expect(collider.rays).to.be.at.most(16);
        collider.rays = 0;
        if (!more.includes('orthographic')) near(viewport.pose.position[1], height, 1e-9);
      };
      await mouse.move(650, 200);
      await mouse.down();
      for (const pixel of [
        [500, 250],
        [300, 300],
        [150, 420],
      ]) {
        await mouse.move(...pixel);
        run(viewport, 0.05, frame);
      }
      await mouse.up();
      run(viewport, 1, frame);
      near(viewport.project(point), [150, 420], 0.01);
      expectOnGround(viewport.pose.target);

      await mouse.wheel(150, 420, 0, -100);
      run(viewport, 1.5, () => near(viewport.project(point), [150, 420], 0.1));
      expectOnGround(viewport.pose.target);
      collider.rays = 0;
      run(viewport, 0.5);
      expect(collider.rays, 'rays at rest').to.equal(0);
    });
  }

  it('pans with the arrows and WASD at one radius, and turns with Shift', async () => {
    const viewport = await mountStill(TERRAIN);
    viewport.collider = hillside();
    viewport.focus();
    for (const key of ['ArrowRight', 'KeyD']) {
      const [x] = viewport.target;
      await keyboard.down(key);
      run(viewport, 0.2, () => expectOnGround(viewport.pose.target));
      await keyboard.up(key);
      expect(viewport.target[0]).to.be.above(x + 10);
    }
    expect([viewport.yaw, viewport.radius]).to.eql([0, 100]);
    await keyboard.down('ShiftLeft');
    await keyboard.down('ArrowRight');
    run(viewport, 0.2);
    near(viewport.yaw, 18, 0.01);
    expect(viewport.getAttribute('aria-label')).to.contain('Arrow keys move it');
  });

  it('backs the eye away from ground that is nearer than min-radius', async () => {
    const viewport = await mountStill(`${TERRAIN} min-radius="100"`);
    viewport.collider = hillside();
    viewport.renderFrame();
    await drag([700, 300], [100, 300]);
    viewport.renderFrame();
    expect(viewport.target[0]).to.be.above(50);
    expectOnGround(viewport.pose.target);
    near(viewport.radius, 100);
  });

  it('shows a rig on the ground at once, however often it was moved while not in use', async () => {
    const viewport = await mountStill('', `<camera-rig name="map" ${TERRAIN}></camera-rig>`);
    const rig = Object.assign(viewport.firstElementChild, { collider: hillside() });
    viewport.activeCamera = 'map';
    viewport.renderFrame();
    viewport.activeCamera = null;
    for (let x = 10; x <= 80; x += 10) {
      rig.target = [x, 0, 0];
      viewport.renderFrame();
    }
    viewport.activeCamera = 'map';
    near(viewport.pose.target, [80, 20, 0]);
  });

  it('climbs a cliff gently, keeps its height where there is no ground, and finds ground that arrives', () => {
    const boxes = [
      [-50, -1, -50, 51, 1, 100],
      [1, 0, -50, 20, 10, 100],
    ];
    const camera = started(OrbitCamera, {
      panPlane: 'surface',
      collider: colliderOfBoxes(boxes),
      pitch: 60,
      radius: 100,
    });
    camera.panBy(-50, 0);
    let last = 0;
    settle(camera, () => {
      expect(camera.pose.target[1] - last).to.be.within(0, 1);
      last = camera.pose.target[1];
    });
    near(last, 10);
    camera.panBy(-400, 0);
    settle(camera);
    near(camera.pose.target[1], 10);
    camera.set({ collider: (ray) => intersectPlane(ray, [0, 3, 0], [0, 1, 0]) });
    settle(camera);
    near(camera.pose.target[1], 3);
  });

  it('puts a target from code on the ground, with few rays for any number of calls', () => {
    const collider = hillside();
    const camera = started(OrbitCamera, { panPlane: 'surface', collider, pitch: 50 });
    camera.jumpTo({ target: [40, 0, 0] });
    near(camera.pose.target, [40, 10, 0]);
    camera.flyTo({ target: [-80, 0, 5] }, { duration: 0.2 });
    advance(camera, 0.2);
    near(camera.pose.target, [-80, -20, 5]);
    collider.rays = 0;
    for (let call = 0; call < 100; call++) camera.panBy(-1, 0);
    settle(camera, () => {
      expect(collider.rays).to.be.at.most(16);
      collider.rays = 0;
    });
    expectOnGround(camera.pose.target);
  });
});
