// With a collider, the eye and the near plane stay outside solids.
import { expect } from '@open-wc/testing';
import { ChaseCamera, FlyCamera, intersectSphere, OrbitCamera } from '../../src/core.ts';
import { advance, settle, started } from '../support/cameras.js';
import { near } from '../support/near.js';
import { colliderOfBoxes, nearCorners, solidCollider } from '../support/solids.js';
import { mountStill, run } from '../support/viewport.js';

const distance = (a, b) => Math.hypot(...a.map((part, axis) => part - b[axis]));
const SUBJECT = { x: 0, y: 0, z: 0 };

describe('a map camera', () => {
  const MAP = { panPlane: 'ground', pitch: 40, radius: 40 };
  const HILL = [0, -50, -150];

  for (const [kind, collider] of Object.entries({
    'from both sides': (ray) => intersectSphere(ray, HILL, 100),
    'from outside': (ray) =>
      distance(ray.origin, HILL) < 100 ? null : intersectSphere(ray, HILL, 100),
    'as a solid': (ray) => (distance(ray.origin, HILL) < 100 ? 0 : intersectSphere(ray, HILL, 100)),
  })) {
    it(`rises over a hill that is found ${kind}, and comes down behind it`, () => {
      const camera = started(OrbitCamera, { ...MAP, collider });
      let highest = 0;
      advance(camera, 6, () => {
        const { position, target } = camera.pose;
        expect(distance(position, HILL)).to.be.above(100);
        near(distance(position, target), 40);
        expect(camera.goal.target[1]).to.equal(0);
        highest = Math.max(highest, position[1]);
        camera.panBy(0, 12);
      });
      near(highest, 50.2, 0.05);
      settle(camera);
      expect(camera.pose).to.eql(camera.goal);
    });
  }

  it('passes under a bridge', () => {
    const collider = colliderOfBoxes([[-99, 30, -99, 198, 2, 198]]);
    expect(started(OrbitCamera, { ...MAP, collider }).pose.target).to.eql([0, 0, 0]);
  });
});

describe('the near plane', () => {
  const collider = colliderOfBoxes([[0.3, -50, -50, 5, 100, 100]]);

  it('stays out of a wall that the eye passes close beside', () => {
    const camera = started(ChaseCamera, { subject: SUBJECT, yaw: 1.7, collider }, 800, 450);
    near(camera.projectionMatrix[14], 0.01);
    for (const [x] of nearCorners(camera)) expect(x).to.be.below(0.3);
  });

  it('comes closer in a gap that is too narrow for it', () => {
    const walls = [-5.3, 0.3].map((x) => [x, -50, -50, 5, 100, 100]);
    const camera = started(OrbitCamera, { near: 1, collider: colliderOfBoxes(walls) });
    for (const [x] of nearCorners(camera)) expect(Math.abs(x)).to.be.below(0.3);
  });
});

describe('an orthographic orbit shows its target', () => {
  for (const [where, z] of Object.entries({ 'in front of': 4, behind: 30 })) {
    it(`past a wall ${where} the eye`, () => {
      const collider = colliderOfBoxes([[-50, -50, z, 100, 100, 1]]);
      const camera = started(OrbitCamera, { projection: 'orthographic', collider });
      near(camera.rayAt(400, 300).origin, [0, 0, z - 0.2]);
    });
  }
});

describe('a switch of mode keeps the picture', () => {
  for (const mode of ['orbit', 'chase']) {
    it(`from fly to ${mode}, in front of a wall`, async () => {
      const viewport = await mountStill('mode="fly"', '', 80, 60);
      viewport.collider = colliderOfBoxes([[-50, -50, 4, 100, 100, 1]]);
      viewport.renderFrame();
      viewport.mode = mode;
      run(viewport, 0.5, () => near(viewport.pose.position, [0, 0, 10]));
    });
  }

  for (const mode of ['orbit', 'fly']) {
    it(`from chase to ${mode}, where a wall holds the offset in`, async () => {
      const viewport = await mountStill('mode="chase" target-offset="1 0 0"', '', 80, 60);
      viewport.collider = colliderOfBoxes([[0.4, -50, -50, 5, 100, 100]]);
      viewport.subject = SUBJECT;
      viewport.renderFrame();
      viewport.mode = mode;
      run(viewport, 0.5, () => near(viewport.pose.position, [0.2, 0, 10]));
    });
  }
});

describe('a chase whose offset a wall holds in starts without a jump', () => {
  for (const [name, move] of Object.entries({
    flyTo: (camera) => camera.flyTo({ target: [-3, 1.6, -6] }, { duration: 1 }),
    visit: (camera) => camera.visit({ target: [-3, 1.6, -6] }, { duration: 1, hold: 0.2 }),
    fit: (camera) => camera.fit([-4, 0, -7, 2, 2, 2], { duration: 1 }),
  })) {
    it(`on ${name}, and comes back`, () => {
      const collider = colliderOfBoxes([[0.3, -50, -50, 5, 100, 100]]);
      const options = { subject: SUBJECT, targetOffset: [0.5, 1.6, 0], radius: 4, collider };
      const camera = started(ChaseCamera, options);
      const first = camera.pose.position;
      move(camera);
      near(camera.pose.position, first);
      camera.step(1 / 60);
      near(camera.pose.position, first, 0.01);
      let last = first;
      advance(camera, 6, () => {
        const { position } = camera.pose;
        expect(position[0]).to.be.below(0.3);
        expect(distance(position, last)).to.be.below(1);
        last = position;
      });
      near(camera.pose.target, [0.1, 1.6, 0], 1e-3);
    });
  }
});

describe('an orbit whose target is inside a solid', () => {
  const MODEL = [-1, -1, -1, 2, 2, 2];

  it('still stops at a wall', () => {
    const collider = solidCollider([MODEL, [-50, -50, 4, 100, 100, 50]]);
    near(started(OrbitCamera, { collider }).pose.position, [0, 0, 3.8]);
  });

  it('zooms in no further than that solid', () => {
    const camera = started(OrbitCamera, { collider: solidCollider([MODEL]) });
    camera.zoomBy(100);
    settle(camera, () => expect(camera.pose.position[2]).to.be.above(1));
    near(camera.pose.position, [0, 0, 1.2]);
  });
});

it('a walker that steps off a floor below height 0 does not rise', () => {
  const collider = colliderOfBoxes([[-1, -11, -1, 2, 1, 2]]);
  const camera = started(FlyCamera, { eyeHeight: 1.7, position: [0, -8.3, 0], collider });
  advance(camera, 1, () => {
    camera.moveBy(0.1, 0, 0);
    expect(camera.pose.position[1]).to.be.at.most(-8.3 + 1e-9);
  });
  expect(camera.pose.position[0]).to.be.above(4);
});
