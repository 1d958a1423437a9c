// The subject stays in view: the chase camera.
import { expect } from '@open-wc/testing';
import { ChaseCamera, FlyCamera } from '../../src/core.ts';
import { chaseOptions } from '../../src/options/chase.ts';
import { casesOf, dice, optionsFrom, setWhatFits } from '../support/any-options.js';
import { advance, settle, started } from '../support/cameras.js';
import { near } from '../support/near.js';
import { anyRoom, colliderOfBoxes, solidCollider } from '../support/solids.js';
import { takeLogs } from '../support/viewport.js';

function shows(camera, point, [width, height] = [800, 600]) {
  const [x, y] = camera.project(point) ?? [];
  return x >= -1e-6 && x <= width + 1e-6 && y >= -1e-6 && y <= height + 1e-6;
}

describe('a chase camera with a wall close behind its subject', () => {
  const WALL = [-50, -50, 0.35, 100, 100, 1];
  const chasing = (subject, options, boxes = [WALL]) =>
    started(ChaseCamera, {
      subject,
      targetOffset: [0.5, 1.6, 0],
      radius: 4,
      collider: colliderOfBoxes(boxes),
      ...options,
    });

  it('looks down on the body from climb-radius, and keeps the pitch of its goal', () => {
    const camera = chasing({ x: 0, y: 0, z: 0 });
    near(camera.pose.radius, 1.5);
    // The ray meets the wall at 1.5 plus the collision radius.
    near(camera.pose.pitch, (Math.acos(0.35 / 1.7) * 180) / Math.PI);
    expect(camera.goal.pitch).to.equal(0);
    for (const height of [0, 0.8, 1.6]) expect(shows(camera, [0, height, 0])).to.equal(true);
  });

  it('rises and sinks smoothly as the subject backs up and walks off', () => {
    const subject = { x: 0, y: 0, z: -4 };
    const camera = chasing(subject);
    const pitches = [0];
    for (const speed of [2, 0, -2, 0]) {
      advance(camera, 2, () => {
        pitches.push(camera.pose.pitch);
        expect(shows(camera, [0, 1.6, subject.z])).to.equal(true);
        subject.z += speed / 60;
      });
    }
    const changes = pitches.slice(1).map((pitch, at) => Math.abs(pitch - pitches[at]));
    expect(Math.max(...pitches)).to.be.above(75);
    expect(Math.max(...changes)).to.be.below(3);
    expect(pitches.at(-1)).to.equal(0);
  });

  it('rises in time for a subject that runs at the wall', () => {
    const subject = { x: 0, y: 0, z: -6 };
    const camera = chasing(subject);
    advance(camera, 3, () => {
      expect(camera.pose.radius).to.be.above(1);
      subject.z = Math.min(subject.z + 6 / 60, 0);
    });
  });

  it('climbs no further than for its own radius, and not at all with climb-radius 0', () => {
    near(chasing({ x: 0, y: 0, z: 0 }, { radius: 1 }).pose.radius, 1);
    const { pitch, radius } = chasing({ x: 0, y: 0, z: 0 }, { climbRadius: 0 }).pose;
    near([pitch, radius], [0, 0.15]);
  });

  it('does not take a floor for a wall', () => {
    const floor = [-50, -1, -50, 100, 2, 100];
    expect(chasing({ x: 0, y: 0, z: 0 }, { pitch: -60 }, [floor]).pose.pitch).to.equal(-60);
  });
});

describe('a chase camera that swings behind its subject', () => {
  for (const [recenterSpeed, degrees] of [
    [null, 30],
    [20, 10],
  ]) {
    for (const hertz of [30, 240]) {
      it(`turns by ${degrees}° in half a second at ${hertz} Hz`, () => {
        const subject = { x: 0, y: 0, z: 0 };
        const camera = started(ChaseCamera, { subject, recenterDelay: 0, recenterSpeed });
        subject.x += 3 / hertz;
        advance(camera, 0.5, () => (subject.x += 3 / hertz), hertz);
        near(camera.goal.yaw, -degrees);
      });
    }
  }

  it('comes to rest when the subject stops outside the limits', () => {
    const subject = { x: 0, y: 0, z: 0 };
    const limits = [-6, -1, -6, 12, 6, 12];
    const options = { subject, recenterDelay: 0, targetOffset: [0, 1, 2], limits };
    const camera = started(ChaseCamera, options);
    advance(camera, 2, () => {
      subject.x -= 4.6 / 120;
      subject.z -= 11.2 / 120;
    });
    camera.step(1 / 60);
    const { yaw } = camera.goal;
    settle(camera, () => expect(camera.goal.yaw).to.equal(yaw));
  });
});

it("under any options and among any walls, a chase camera shows its subject's head", () => {
  const anyOptions = optionsFrom(chaseOptions, ['subject', 'collider', 'limits', 'position']);
  let checks = 0;

  function play(seed) {
    const random = dice(seed);
    const { between, chance, oneOf } = random;
    const boxes = anyRoom(random);
    const size = oneOf([
      [800, 600],
      [390, 780],
    ]);
    const subject = { x: 0, y: 0, z: 0 };
    const options = { ...anyOptions(random), subject };
    const [camera, unhindered] = [0, 1].map(() => new ChaseCamera());
    for (const each of [camera, unhindered]) {
      setWhatFits(each, options);
      each.resize(...size);
    }
    camera.set({ collider: solidCollider(boxes) });
    // The head gets around as a game's would, without going into anything.
    const rise = [0, 0, 0].with(camera.get('up') === 'z' ? 2 : 1, camera.get('targetOffset')[1]);
    const head = started(FlyCamera, { collider: solidCollider(boxes), position: [0, 0, 0] });

    for (let leg = 0; leg < 6; leg++) {
      const move = [0, 0, 0].map(() => between(-0.3, 0.3));
      const turn = chance(0.5) ? [between(-6, 6), between(-2, 2)] : [0, 0];
      for (let step = 0; step < 25; step++) {
        head.moveBy(...move);
        head.step(1 / 60);
        const { position } = head.pose;
        [subject.x, subject.y, subject.z] = position.map((part, axis) => part - rise[axis]);
        camera.rotateBy(...turn);
        camera.step(1 / 60);
        // A page may itself choose an offset that is out of view.
        const { yaw, pitch, roll } = camera.pose;
        unhindered.jumpTo({ yaw, pitch, roll });
        unhindered.jumpToSubject();
        unhindered.step(0);
        if (!shows(unhindered, position, size)) continue;
        checks++;
        if (!shows(camera, position, size)) expect.fail(`Seed ${seed}, leg ${leg}, step ${step}.`);
      }
    }
  }

  for (let seed = 0; seed < casesOf(60); seed++) play(seed);
  // Some of the options get hints.
  takeLogs();
  expect(checks).to.be.above(6000);
});
