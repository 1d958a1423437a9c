import { expect } from '@open-wc/testing';
import fc from 'fast-check';
import { ChaseCamera, FlyCamera, intersectPlane, OrbitCamera } from '../../src/core.ts';
import { advance, settle, started } from '../support/cameras.js';
import { keyboard } from '../support/input.js';
import { near } from '../support/near.js';
import { colliderOfBoxes, passesThrough } from '../support/solids.js';
import { frames, mount, mountStill, record, run, takeLogs, until } from '../support/viewport.js';

/** A wall across the z axis, one unit thick. */
const wallAt = (z) => [-50, -50, z, 100, 100, 1];
const distance = (a, b) => Math.hypot(...a.map((part, axis) => part - b[axis]));

for (const Camera of [OrbitCamera, ChaseCamera]) {
  describe(`a wall behind the target of ${Camera.name}`, () => {
    it('pulls the eye in within the frame, and leaves the goal alone', () => {
      const camera = started(Camera);
      camera.set({ collider: colliderOfBoxes([wallAt(4)]), collisionRadius: 0.5 });
      camera.step(1 / 60);
      near(camera.pose.position, [0, 0, 3.5]);
      expect([camera.goal.radius, camera.save().goal.radius]).to.eql([10, 10]);
    });

    it('lets it ease back once the way is clear, alike at any frame rate', () => {
      const radii = [30, 240].map((hertz) => {
        const camera = started(Camera, { collider: colliderOfBoxes([wallAt(4)]) });
        camera.jumpTo({ yaw: 180 });
        advance(camera, 0.2, null, hertz);
        const { radius } = camera.pose;
        settle(camera);
        expect(camera.pose).to.eql(camera.goal);
        return radius;
      });
      expect(radii[0]).to.be.within(5, 9);
      near(radii[0], radii[1]);
    });

    it('lets it set off without a jolt, each time', () => {
      const camera = started(Camera, { collider: colliderOfBoxes([wallAt(4)]) });
      for (let round = 0; round < 2; round++) {
        camera.jumpTo({ yaw: 0 });
        camera.step(1 / 60);
        camera.jumpTo({ yaw: 180 });
        camera.step(1 / 60);
        expect(camera.pose.radius).to.be.within(3.801, 3.9);
        advance(camera, 0.5);
      }
    });

    it('lets it set off without a jolt from the end of an earlier stretch', () => {
      const camera = started(Camera, { collider: colliderOfBoxes([wallAt(2)]) });
      camera.set({ collider: colliderOfBoxes([wallAt(4)]) });
      advance(camera, 1.2);
      camera.jumpTo({ yaw: 180 });
      camera.step(1 / 60);
      expect(camera.pose.radius).to.be.within(3.7, 3.9);
    });

    it('keeps the size of an orthographic picture', () => {
      const options = { projection: 'orthographic' };
      const free = started(Camera, options);
      const held = started(Camera, { ...options, collider: colliderOfBoxes([wallAt(4)]) });
      near(held.pose.position, [0, 0, 3.8]);
      near(held.project([1, 2, 0]), free.project([1, 2, 0]));
    });

    it('is found from a target that lies on the floor', () => {
      const collider = colliderOfBoxes([[-50, -1, -50, 100, 1, 100], wallAt(4)]);
      const camera = started(Camera, { collider, pitch: 60 });
      near(camera.pose.radius, 8 - 0.2);
    });
  });
}

describe('a collider', () => {
  for (const attributes of ['', 'mode="chase"', 'mode="fly" eye-height="2"']) {
    it(`is not asked at rest, until requestFrame() (${attributes})`, async () => {
      const viewport = await mountStill(attributes, '', 80, 60);
      const boxes = [];
      const collider = (viewport.collider = colliderOfBoxes(boxes));
      viewport.subject = { x: 0, y: 0 };
      run(viewport, 2);
      const [before, { rays }] = [viewport.pose.position, collider];
      boxes.push([-50, -50, 4, 100, 50.5, 50]);
      run(viewport, 1);
      expect([collider.rays, viewport.pose.position]).to.eql([rays, before]);
      viewport.requestFrame();
      run(viewport, 2);
      near(viewport.pose.position, viewport.eyeHeight ? [0, 2.5, 10] : [0, 0, 3.8]);
    });
  }

  it('keeps the loop going until the eye is back, and then lets it rest', async () => {
    const viewport = await mount('radius="4.5"', '', 80, 60);
    const boxes = [wallAt(4)];
    viewport.collider = colliderOfBoxes(boxes);
    await until(() => viewport.pose.radius < 4);
    await frames(2);
    const rests = record(viewport, 'camera-rest');
    boxes.pop();
    viewport.requestFrame();
    await until(() => rests.length);
    expect(rests[0].pose.radius).to.equal(4.5);
  });

  it('leaves the eye where it shows when the mode becomes fly', async () => {
    const viewport = await mountStill('', '', 80, 60);
    viewport.collider = colliderOfBoxes([wallAt(4)]);
    viewport.renderFrame();
    viewport.mode = 'fly';
    run(viewport, 1, () => near(viewport.pose.position, [0, 0, 3.8]));
  });

  it('stops the target of an orbit camera that is moved into it', () => {
    const camera = started(OrbitCamera, { collider: colliderOfBoxes([wallAt(-4)]) });
    camera.moveBy(0, 0, 100);
    near(camera.goal.target, [0, 0, -2.8]);
  });

  const FAULTS = [
    [() => expect.fail('broken'), /collider threw: broken/],
    [() => NaN, /collider returned NaN, not a distance from 0 or null/],
    [() => -1, /collider returned -1,/],
    [() => ({ distance: 1 }), /collider returned an object/],
  ];
  for (const mode of ['orbit', 'chase', 'fly']) {
    it(`that throws or answers nonsense is reported once, and counts as empty (${mode})`, async () => {
      for (const [collider, message] of FAULTS) {
        const viewport = await mountStill(`mode="${mode}"`, '', 80, 60);
        const errors = record(viewport, 'camera-error');
        viewport.collider = collider;
        run(viewport, 0.05, () => viewport.moveBy(1, 0, 0));
        viewport.renderFrame();
        near(viewport.pose.position, [3, 0, 10]);
        expect(errors).to.have.length(1);
        expect(errors[0].message).to.match(message);
        expect(takeLogs()).to.have.length(1);
      }
    });
  }

  it('that throws leaves a core camera stepping, with one warning', () => {
    const camera = started(OrbitCamera, { collider: FAULTS[0][0], autoRotate: 10 });
    advance(camera, 1);
    near(camera.pose.yaw, 10);
    expect(takeLogs()).to.have.length(1);
  });

  for (const Camera of [OrbitCamera, FlyCamera]) {
    it(`lets ${Camera.name} out of a wall that it starts in, with one hint, and not back in`, () => {
      const wall = [-1, -50, -50, 2, 100, 100];
      const surface = colliderOfBoxes([wall]);
      const collider = (ray, most) => (passesThrough(wall, ray.origin) ? 0 : surface(ray, most));
      const camera = started(Camera, { collider, smoothing: 0 });
      advance(camera, 0.1, () => camera.moveBy(0.5, 0, 0));
      near(camera.goal.position, [3, 0, 10]);
      advance(camera, 0.5, () => camera.moveBy(-0.5, 0, 0));
      near(camera.goal.position, [1.2, 0, 10]);
      expect(takeLogs().join()).to.match(/^collider: the camera is inside a solid[^:]*$/);
    });
  }
});

describe('a fly camera at a wall', () => {
  const flying = (collider, options) =>
    started(FlyCamera, { collider, position: [0, 0, 0], ...options });

  it('stops short of it at any speed, however thin it is', () => {
    for (const way of [3, 1e3, 1e9]) {
      const camera = flying(colliderOfBoxes([[-5, -5, -2, 10, 10, 0]]));
      camera.moveBy(0, 0, way);
      settle(camera, () => expect(camera.pose.position[2]).to.be.at.least(-1.8 - 1e-6));
      near(camera.pose.position, [0, 0, -1.8]);
    }
  });

  it('slides along it, whatever its slant', () => {
    const normal = [2 / 7, 3 / 7, 6 / 7];
    const camera = flying((ray) => intersectPlane(ray, [0, 0, -7 / 6], normal));
    camera.moveBy(0, 0, 7);
    settle(camera);
    // The move would end 5 behind the plane, and is taken to 0.2 in front of it.
    near(
      camera.pose.position,
      [0, 0, -7].map((part, axis) => part + 5.2 * normal[axis]),
    );
  });

  it('slides along the crease of two', () => {
    const camera = flying(colliderOfBoxes([wallAt(-3), [1, -50, -50, 1, 100, 100]]));
    camera.moveBy(5, 3, 5);
    settle(camera);
    near(camera.pose.position, [0.8, 3, -1.8]);
  });

  it('goes where code tells it', async () => {
    const camera = flying(colliderOfBoxes([wallAt(-3)]));
    camera.set({ position: [0, 0, -9] });
    settle(camera);
    near(camera.pose.position, [0, 0, -9]);
    camera.flyTo({ position: [0, 0, 9] });
    settle(camera);
    near(camera.pose.position, [0, 0, 9]);
  });

  it('loses none of many moves in one frame, and asks at most 16 rays in each', () => {
    const collider = colliderOfBoxes([wallAt(-3)]);
    const camera = flying(collider);
    for (let move = 0; move < 100; move++) camera.moveBy(0.1, 0, 0.1);
    settle(camera, () => {
      expect(collider.rays).to.be.at.most(16);
      collider.rays = 0;
    });
    near(camera.pose.position, [10, 0, -1.8]);
  });

  it('is stopped when keys move it', async () => {
    const viewport = await mountStill('mode="fly" fly-speed="500"', '', 80, 60);
    viewport.collider = colliderOfBoxes([wallAt(-1)]);
    viewport.focus();
    await keyboard.down('KeyW');
    run(viewport, 0.5);
    near(viewport.pose.position, [0, 0, 0.2]);
  });
});

describe('a walker', () => {
  const walker = (boxes, options) =>
    started(FlyCamera, {
      collider: boxes && colliderOfBoxes(boxes),
      eyeHeight: 1.8,
      position: [0, 0, 0],
      ...options,
    });
  /** Walks ahead at 3 units a second, and comes to rest. */
  function walk(camera, seconds, each, hertz = 60) {
    const onward = () => (camera.moveBy(0, 0, 3 / hertz), each?.());
    advance(camera, seconds, onward, hertz);
    settle(camera, each);
    return camera.pose.position;
  }
  const blockOf = (height, base = 0) => [-5, base, -20, 10, height, 18];

  it('keeps level at full speed while looking down, and neither rises nor sinks', async () => {
    for (const [up, end] of [
      ['y', [0, 2, -10]],
      ['z', [0, 10, 2]],
    ]) {
      const attributes = `mode="fly" eye-height="2" position="0 0 0" pitch="80" up="${up}"`;
      const viewport = await mountStill(attributes, '', 80, 60);
      viewport.focus();
      await keyboard.down('KeyW');
      await keyboard.down('KeyE');
      run(viewport, 1);
      near(viewport.pose.position, end);
      await keyboard.up('KeyW');
      await keyboard.up('KeyE');
    }
  });

  it('keeps its height through a pan and a zoom', () => {
    const camera = walker(null, { pitch: 45 });
    camera.panBy(0, 100);
    camera.zoomBy(2);
    settle(camera, () => near(camera.pose.position[1], 1.8));
    expect(camera.pose.position[2]).to.be.below(-1);
  });

  it('eases up a step of a third of its height', () => {
    const camera = walker([blockOf(0.6)]);
    let last = 1.8;
    const smoothly = () => {
      expect(camera.pose.position[1] - last).to.be.within(-1e-9, 0.15);
      last = camera.pose.position[1];
    };
    near(walk(camera, 2, smoothly), [0, 2.4, -6]);
  });

  for (const [name, box, z] of [
    ['a higher step', blockOf(0.61), -1.8],
    ['a beam at the height of its eye', blockOf(0.2, 1.7), -1.8],
    ['a table top', blockOf(0.05, 0.9), -2],
  ]) {
    it(`is stopped by ${name}`, () => {
      const end = walk(walker([box]), 2);
      near(end, [0, 1.8, z], 0.06);
      expect(end[2]).to.be.at.least(z - 1e-6);
    });
  }

  it('slides along a low wall', () => {
    const camera = walker([blockOf(1)], { yaw: -45 });
    near(walk(camera, 2), [6 * Math.SQRT1_2, 1.8, -1.8], 1e-3);
  });

  it('climbs stairs at any frame rate', () => {
    const stairs = [...Array(10).keys()].map((at) => [-5, 0, -40, 10, 0.2 * at, 39 - 0.3 * at]);
    for (const hertz of [10, 60, 240]) near(walk(walker(stairs), 3, null, hertz), [0, 3.6, -9]);
  });

  it('falls from a ledge, faster and faster', () => {
    const camera = walker([[-5, 0, -1, 10, 5, 9]], { position: [0, 9, 0] });
    near(camera.pose.position, [0, 6.8, 0]);
    const drops = [];
    near(
      walk(camera, 0.5, () => drops.push(6.8 - camera.pose.position[1])),
      [0, 1.8, -1.5],
    );
    const falling = drops.filter((drop) => drop > 0);
    near(falling[39] / falling[19], 4);
  });

  it('starts inside a large scene, and stays on the ground through a resize', () => {
    const camera = started(FlyCamera, { eyeHeight: 2, sceneBounds: [0, 0, 0, 900, 80, 900] });
    near(camera.pose.position, [450, 2, 460]);
    camera.resize(300, 600);
    settle(camera, () => near(camera.pose.position, [450, 2, 460]));
  });

  it('goes to the floor that code puts it on', () => {
    const camera = walker([[-5, 3, -5, 10, 0.2, 10]]);
    near(camera.pose.position, [0, 1.8, 0]);
    camera.set({ position: [1, 4, 0] });
    settle(camera);
    near(camera.pose.position, [1, 5, 0]);
    expect(camera.pose).to.eql(camera.goal);
  });
});

describe('random moves among random boxes', () => {
  const between = (min, max) =>
    fc.integer({ min: 0, max: 9973 }).map((at) => min + ((max - min) * at) / 9973);
  const scale = (least, most) => between(Math.log(least), Math.log(most)).map(Math.exp);
  const START = [0.01, 1.7, 0.02];
  /** Six slabs around the start, so that no move leaves the boxes behind. */
  const ROOM = [0, 1, 2].flatMap((axis) =>
    [-9, 8].map((side) => [-9, -9, -9, 18, 18, 18].with(axis, side).with(axis + 3, 1)),
  );
  const size = fc.oneof(between(3, 12), scale(0.01, 12));
  const box = fc
    .tuple(between(-9, 5), between(-4, 4), between(-9, 5), size, size, size)
    .filter((each) => !passesThrough(each, START, [START[0], 0, START[2]]));
  const unit = between(-1, 1);
  const stretch = fc.record({
    way: fc.tuple(unit, unit, unit),
    speed: fc.oneof(between(1, 20), scale(0.5, 2000)),
    turn: fc.tuple(between(-300, 300), between(-100, 100)),
    zoom: between(-1, 1),
    frames: fc.integer({ min: 1, max: 30 }),
  });
  const scenes = fc.record({
    furniture: fc.array(box, { minLength: 20, maxLength: 50, size: 'max' }),
    stretches: fc.array(stretch, { minLength: 5, maxLength: 12 }),
    hertz: between(10, 240),
    smoothing: fc.constantFrom(0, null, 0.5),
  });

  /** `check` gets the pose before and after each frame. */
  function holdsFor(Camera, options, check) {
    let held = 0;
    const property = fc.property(scenes, ({ furniture, stretches, hertz, smoothing }) => {
      const boxes = [...furniture, ...ROOM];
      const collider = colliderOfBoxes(boxes);
      const subject = { x: START[0], y: START[1], z: START[2] };
      const own = Camera === ChaseCamera && { subject };
      const camera = started(Camera, { collider, smoothing, ...options, ...own });
      // A chase's subject gets around as a game's would, without going into anything.
      const player = started(FlyCamera, { collider: colliderOfBoxes(boxes), position: START });
      const isClear = (from, to) => !boxes.some((each) => passesThrough(each, from, to));
      for (const { way, speed, turn, zoom, frames } of stretches) {
        for (let frame = 0; frame < frames; frame++) {
          const before = camera.pose;
          collider.rays = 0;
          camera.rotateBy(turn[0] / hertz, turn[1] / hertz);
          camera.zoomBy(2 ** (zoom / hertz));
          for (const each of [camera, player]) {
            each.moveBy(...way.map((part) => (part * speed) / hertz));
          }
          player.step(1 / hertz);
          [subject.x, subject.y, subject.z] = player.pose.position;
          camera.step(1 / hertz);
          expect(collider.rays).to.be.at.most(16);
          check(isClear, before, camera.pose, player.pose.position);
          held += collider.rays > 5 || camera.pose.radius < camera.goal.radius / 2;
        }
      }
    });
    fc.assert(property, { seed: 14, numRuns: 60 });
    expect(held, 'frames at a wall').to.be.above(300);
  }

  it('never take a flying eye into or through one', () => {
    holdsFor(FlyCamera, { position: START }, (isClear, before, after) =>
      expect(isClear(before.position, after.position)).to.equal(true),
    );
  });

  it('never take a walking eye into or through one', () => {
    holdsFor(FlyCamera, { position: START, eyeHeight: 1.7 }, (isClear, before, { position }) => {
      // In each frame it goes level, and then up or down.
      const corner = [position[0], before.position[1], position[2]];
      expect(isClear(before.position, corner) && isClear(corner, position)).to.equal(true);
    });
  });

  it("never let one hide an orbit's target", () => {
    holdsFor(OrbitCamera, { target: START }, (isClear, before, { position, target }) =>
      expect(isClear(position, target) && isClear(before.target, target)).to.equal(true),
    );
  });

  it("never let one part a chase's eye, target and subject", () => {
    holdsFor(ChaseCamera, { targetOffset: [0.5, 0, 0] }, (isClear, _, pose, subject) =>
      expect(isClear(pose.position, pose.target) && isClear(pose.target, subject)).to.equal(true),
    );
  });

  it('leave a camera that is pressed into a corner still', () => {
    const corners = fc.record({
      halfAngle: between(10, 80),
      yaw: between(-8, 8),
      speed: scale(2, 2000),
      hertz: between(10, 240),
      eyeHeight: fc.constantFrom(null, 1.7),
    });
    const property = fc.property(corners, ({ halfAngle, yaw, speed, hertz, eyeHeight }) => {
      const [sin, cos] = [Math.sin, Math.cos].map((of) => of((halfAngle * Math.PI) / 180));
      const collider = (ray) =>
        Math.min(
          intersectPlane(ray, [0, 0, -3], [cos, 0, sin]) ?? Infinity,
          intersectPlane(ray, [0, 0, -3], [-cos, 0, sin]) ?? Infinity,
        );
      const camera = started(FlyCamera, { collider, eyeHeight, yaw, position: [0, 0, 0] });
      const press = () => camera.moveBy(0, 0, speed / hertz);
      advance(camera, 5, press, hertz);
      const { position } = camera.pose;
      expect(position[2]).to.be.within(-3, -1.5);
      const stays = () => (press(), near(distance(camera.pose.position, position), 0, 1e-6));
      advance(camera, 0.5, stays, hertz);
    });
    fc.assert(property, { seed: 14, numRuns: 60 });
  });
});
