import { expect } from '@open-wc/testing';
import fc from 'fast-check';
import { ChaseCamera } from '../../src/core.ts';
import { advance, settle, started, steps } from '../support/cameras.js';
import { needs } from '../support/engine.js';
import { keyboard, mouse, touch } from '../support/input.js';
import { near } from '../support/near.js';
import { colliderOfBoxes } from '../support/solids.js';
import { afterTest, click, drag, mountStill, record, run } from '../support/viewport.js';
import { takeLogs, until } from '../support/viewport.js';

function chasing(options = {}, subject = { x: 0, y: 0, z: 0 }) {
  return { subject, camera: started(ChaseCamera, { subject, ...options }) };
}

const placeOf = ({ x, y, z }) => [x, y, z];

describe('a chase camera', () => {
  it('starts at its subject, whose missing z is 0', () => {
    near(new ChaseCamera({ subject: { x: 1, y: 2 } }).pose.position, [1, 2, 10]);
  });

  it('offsets the target to the right, up and level ahead, and turns that at once', () => {
    for (const [up, target] of [
      ['y', [-3, 2, -1]],
      ['z', [-3, 1, 2]],
    ]) {
      const { camera } = chasing({ up, targetOffset: '1 2 3', pitch: 40, smoothing: 0 });
      camera.rotateBy(90);
      camera.step(1 / 60);
      near(camera.pose.target, target);
    }
  });

  it('closes an eighth of a level gap and a sixteenth of a vertical one in a frame', () => {
    const { camera, subject } = chasing();
    Object.assign(subject, { x: 1, y: 1, z: 1 });
    camera.step(1 / 60);
    const before = camera.pose.target;
    camera.step(1 / 60);
    near(
      camera.pose.target.map((part, axis) => (part - before[axis]) / (1 - before[axis])),
      [1 / 8, 1 / 16, 1 / 8],
    );
    settle(camera);
    expect(camera.pose.target).to.eql([1, 1, 1]);
  });

  it('takes the same path at any frame rate', () => {
    const ends = [240, 30, 60, 'uneven'].map((rate) => {
      const { camera, subject } = chasing({ targetOffset: '0.5 1.6 0', recenterDelay: 0.25 });
      let time = 0;
      for (const dt of steps(2, rate)) {
        time += dt;
        Object.assign(subject, { x: 4 * Math.sin(time), y: Math.sin(2 * time), z: -4 * time });
        camera.step(dt);
      }
      return camera.project([3, 0, -9]);
    });
    for (const end of ends) near(end, ends[0], 1);
  });

  it('never lets the subject out of the free part of the view', () => {
    const any = (most) => fc.integer({ min: -most, max: most });
    const options = fc.record({
      yaw: any(180),
      pitch: any(89),
      radius: fc.integer({ min: 3, max: 20 }),
      lag: fc.integer({ min: 1, max: 500 }),
      projection: fc.constantFrom('perspective', 'orthographic'),
      targetOffset: fc.constantFrom('0 0 0', '0.3 0.4 0'),
    });
    const leaps = fc.array(fc.tuple(any(30), any(30), any(30)), { minLength: 5 });
    const property = fc.property(options, leaps, (given, ways) => {
      const { camera, subject } = chasing({ ...given, inset: '0 300 0 0' });
      for (const [x, y, z] of ways) {
        Object.assign(subject, { x: subject.x + x, y: subject.y + y, z: subject.z + z });
        camera.step(1 / 60);
        const [across, down] = camera.project(placeOf(subject));
        expect(across).to.be.within(0, 500);
        expect(down).to.be.within(0, 600);
      }
    });
    fc.assert(property, { seed: 14 });
  });

  it('eases to a new subject, and cuts to it on jumpToSubject()', () => {
    const { camera } = chasing();
    camera.set({ subject: { x: 80, y: 0 } });
    camera.step(1 / 60);
    near(camera.pose.target, [10, 0, 0]);
    camera.jumpToSubject();
    expect(camera.pose.target).to.eql([80, 0, 0]);
  });

  it('keeps up with its subject through a flight that names no target', async () => {
    const [flown, plain] = [chasing(), chasing()];
    const flight = flown.camera.flyTo({ radius: 8, yaw: 90 });
    advance(flown.camera, 1, () => {
      plain.camera.step(1 / 60);
      near(flown.camera.pose.target, plain.camera.pose.target);
      flown.subject.x = plain.subject.x += 0.1;
    });
    expect([await flight, flown.camera.pose.yaw]).to.eql([true, 90]);
  });

  it('flies to another target, and eases back from there', async () => {
    const { camera } = chasing();
    const flight = camera.flyTo({ target: [80, 0, 0] }, { duration: 0.5 });
    advance(camera, 0.5);
    expect([await flight, camera.pose.target]).to.eql([true, [80, 0, 0]]);
    camera.step(1 / 60);
    near(camera.pose.target, [70, 0, 0]);
  });

  it('keeps a target over the shoulder out of a wall', () => {
    const collider = colliderOfBoxes([[0.4, -50, -50, 5, 100, 100]]);
    const { camera } = chasing({ targetOffset: '1 1.6 0', collider });
    near(camera.pose.position, [0.2, 1.6, 10]);
    near(camera.goal.target, [1, 1.6, 0]);
  });

  it('keeps a running subject near the middle while a wall holds the eye close', () => {
    const collider = colliderOfBoxes([[-500, -50, 1.2, 1000, 100, 1]]);
    const { camera, subject } = chasing({ collider });
    for (let frame = 0; frame < 60; frame++) {
      subject.x += 0.1;
      camera.step(1 / 60);
    }
    const [middle] = camera.project(camera.pose.target);
    expect(camera.project(placeOf(subject))[0] / middle).to.be.within(1.05, 1.4);
  });

  it('stays with its subject in a large scene, through a resize and new bounds', () => {
    const { camera } = chasing({ sceneBounds: [100, 0, 0, 500, 50, 500] }, { x: 1, y: 2, z: 3 });
    const stays = () => near(camera.pose.position, [1, 2, 13]);
    camera.resize(300, 600);
    stays();
    settle(camera, stays);
    camera.set({ sceneBounds: [-900, 0, 0, 500, 50, 500] });
    settle(camera, stays);
  });

  it('comes to rest at its limits', () => {
    const { camera, subject } = chasing({ limits: '-1 -1 -1 2 2 2' });
    subject.x = 50;
    settle(camera);
    near(camera.pose.target, [1, 0, 0]);
  });

  it('restores version 2, and saves it as the newest', () => {
    const text =
      '{"version":2,"mode":"chase","goal":{"position":[5,2,3],"target":[1,2,3],"radius":4,"yaw":90,"pitch":0,"roll":0,"zoom":2}}';
    const camera = started(ChaseCamera);
    camera.restore(JSON.parse(text));
    expect(camera.save()).to.eql({ ...JSON.parse(text), version: 3 });
  });
});

describe('recenter-delay', () => {
  it('swings the short way behind a moving subject, once input has rested', () => {
    for (const up of ['y', 'z']) {
      const { camera, subject } = chasing({ up, recenterDelay: 1, smoothing: 0 });
      const walkRight = () => (subject.x += 0.05);
      advance(camera, 3);
      camera.rotateBy(120);
      advance(camera, 0.99, walkRight);
      near(camera.pose.yaw, 120);
      advance(camera, 6, walkRight);
      near(camera.pose.yaw, 270, 0.01);
    }
  });

  it('is off by default, and ignores a jump on the spot', () => {
    for (const [options, axis] of [
      [{}, 'x'],
      [{ recenterDelay: 0 }, 'y'],
    ]) {
      const { camera, subject } = chasing({ ...options, yaw: 30 });
      advance(camera, 1, () => (subject[axis] += 0.05));
      expect(camera.pose.yaw).to.equal(30);
    }
  });
});

describe('mode="chase"', () => {
  async function mountChase(attributes = '') {
    const viewport = await mountStill(`mode="chase" ${attributes}`, '');
    viewport.subject = { x: 1, y: 2, z: 3 };
    viewport.renderFrame();
    return viewport;
  }

  it('shares subject and lag with follow, in any order', async () => {
    const subject = { x: 1, y: 2, z: 3 };
    for (const first of ['orbit', 'fly', '2d', 'follow', 'chase']) {
      const viewport = await mountStill(`lag="2 3" target-offset="0 1 0" mode="${first}"`, '');
      viewport.subject = subject;
      viewport.renderFrame();
      for (const [mode, part, expected] of [
        ['chase', 'target', [1, 3, 3]],
        ['follow', 'position', [1, 2]],
      ]) {
        viewport.mode = mode;
        viewport.jumpToSubject();
        expect([viewport.subject, viewport.lag], first).to.eql([subject, [2, 3]]);
        near(viewport.pose[part], expected, 1e-6, first);
      }
    }
  });

  it("follows the centre of a follow camera's group, and holds for an empty one", async () => {
    const viewport = await mountStill('mode="chase"', '');
    const group = [
      { x: 0, y: 0 },
      { x: 1, y: 8, z: 2 },
      { x: 6, y: 2 },
    ];
    viewport.subject = group;
    viewport.renderFrame();
    near(viewport.pose.target, [3, 4, 1]);
    group.length = 0;
    run(viewport, 0.1, () => near(viewport.pose.target, [3, 4, 1]));
  });

  it('has a default lag of its own', async () => {
    const viewport = await mountChase();
    expect(viewport.lag).to.eql([8, 16]);
    viewport.mode = 'follow';
    expect(viewport.lag).to.eql([32, 16]);
  });

  it('eases from what an orbit camera showed', async () => {
    const viewport = await mountStill('target="80 0 0"', '');
    viewport.subject = { x: 0, y: 0 };
    viewport.renderFrame();
    viewport.mode = 'chase';
    near(viewport.pose.target, [80, 0, 0]);
    viewport.renderFrame(1 / 60);
    near(viewport.pose.target, [70, 0, 0]);
  });

  it('reports a subject with NaN once, holds, and goes on when it is mended', async () => {
    const viewport = await mountChase();
    const errors = record(viewport, 'camera-error');
    viewport.subject.z = NaN;
    viewport.rotateBy(90);
    run(viewport, 0.1);
    near(viewport.pose.position, [11, 2, 3]);
    viewport.subject.z = 4;
    run(viewport, 3);
    near(viewport.pose.target, [1, 2, 4]);
    expect(errors).to.have.length(1);
    expect(takeLogs()[0]).to.contain('subject: [1,2,NaN] is not a valid position');
  });

  it('turns by a drag and zooms by the wheel, and neither pans nor hears keys', async () => {
    const viewport = await mountChase('zoom-to="cursor"');
    await drag([300, 300], [400, 300]);
    await drag([300, 300], [400, 400], 'right');
    await mouse.wheel(100, 100, 0, -100);
    viewport.focus();
    await keyboard.down('ArrowLeft');
    run(viewport, 0.2, () => near([viewport.pose.yaw, ...viewport.pose.target], [-45, 1, 2, 3]));
    expect(viewport.pose.radius).to.be.below(9.5);
  });

  it('turns by one finger and zooms by two', async function () {
    needs(this, 'touch');
    const viewport = await mountChase();
    await touch.start(1, 300, 300);
    await touch.move(1, 400, 300);
    await touch.start(2, 500, 300);
    await touch.move(2, 600, 300);
    viewport.renderFrame(1 / 60);
    const { yaw, radius, target } = viewport.pose;
    near([yaw, radius, ...target], [-45, 5, 1, 2, 3]);
  });

  it("turns by a gamepad's right stick, and leaves the left one to the game", async () => {
    // No driver has a gamepad.
    const pad = { connected: true, mapping: 'standard', axes: [1, 0, 1, 0], buttons: [] };
    navigator.getGamepads = () => [pad];
    afterTest(() => delete navigator.getGamepads);
    const viewport = await mountChase('gamepad recenter-delay="0"');
    run(viewport, 0.5);
    near([viewport.pose.yaw, ...viewport.pose.target], [45, 1, 2, 3]);
    pad.axes[2] = 0;
    run(viewport, 5, () => (viewport.subject.z -= 0.1));
    near(viewport.pose.yaw, 0, 0.01);
  });

  it('looks around with a captured mouse', async function () {
    needs(this, 'pointer-lock');
    const viewport = await mountChase('pointer-lock');
    await click(400, 300);
    await until(() => document.pointerLockElement === viewport);
    await mouse.move(410, 300);
    await mouse.move(420, 300);
    expect(viewport.yaw).to.be.below(0);
    viewport.pointerLock = false;
    await until(() => !document.pointerLockElement);
  });
});
