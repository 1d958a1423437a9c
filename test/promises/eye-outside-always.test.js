// With a collider, the eye and the near plane stay outside solids, whatever else is going on.
import { expect } from '@open-wc/testing';
import { FlyCamera, OrbitCamera } from '../../src/core.ts';
import { chaseOptions } from '../../src/options/chase.ts';
import { orbitOptions } from '../../src/options/orbit.ts';
import { casesOf, dice, optionsFrom, setWhatFits } from '../support/any-options.js';
import { advance, started } from '../support/cameras.js';
import { anyRoom, nearCorners, passesThrough, solidCollider } from '../support/solids.js';
import { mountStill, takeLogs } from '../support/viewport.js';

const MODES = ['orbit', 'chase', 'fly', 'look'];
// The test sets these itself. Blended rigs share an `up`, and the room has a roof over any map.
const OWN = ['subject', 'collider', 'position', 'target', 'limits', 'home', 'up', 'panPlane'];
const anyOptions = optionsFrom(chaseOptions, [...OWN, 'sceneBounds']);

async function play(seed) {
  const random = dice(seed);
  const { between, chance, oneOf } = random;
  const boxes = anyRoom(random);
  const isInside = (point) => boxes.some((box) => passesThrough(box, point));
  const solids = solidCollider(boxes);
  let rays = 0;
  const collider = (...ray) => (rays++, solids(...ray));
  const player = started(FlyCamera, { collider: solids, position: [0, 0, 0] });
  const subject = { x: 0, y: 0, z: 0 };

  function freePoint() {
    const point = [0, 0, 0].map(() => between(-7, 7));
    return isInside(point) ? freePoint() : point;
  }
  const anchorOf = (mode) => (/fly|look/.test(mode) ? 'position' : 'target');

  viewport.resolution = null;
  viewport.replaceChildren();
  const rigs = ['a', 'b'].map((name) => {
    const rig = viewport.appendChild(document.createElement('camera-rig'));
    const mode = oneOf(MODES);
    return Object.assign(rig, anyOptions(random, 0.15), {
      name,
      mode,
      collider,
      subject,
      [anchorOf(mode)]: freePoint(),
    });
  });
  Object.assign(viewport, { activeCamera: 'a', blend: 0 }).renderFrame();
  viewport.blend = oneOf([0, 0.2, 0.6]);
  const active = () => rigs.find(({ name }) => name === viewport.activeCamera);
  // A fly camera that code places goes where it is told, so only the others are sent anywhere.
  const elsewhere = () =>
    anchorOf(viewport.camera.mode) === 'position' ? { yaw: 90 } : { target: freePoint() };

  const EVENTS = {
    nothing() {},
    blend: () => (viewport.activeCamera = viewport.activeCamera === 'a' ? 'b' : 'a'),
    mode: () => (active().mode = oneOf(MODES)),
    flight: () => viewport.flyTo(elsewhere(), { duration: 0.3 }),
    visit: () => viewport.visit(elsewhere(), { duration: 0.2, hold: 0.1 }),
    ease: () => Object.assign(active(), elsewhere()),
    shake: () => viewport.shake({ strength: 10, duration: 0.4 }),
    resize: () => (viewport.resolution = oneOf(['30 60', '80 60'])),
  };

  const story = [];
  for (let leg = 0; leg < 6; leg++) {
    story.push(`${viewport.camera.mode} ${oneOf(Object.keys(EVENTS))}`);
    EVENTS[story.at(-1).split(' ')[1]]();
    const move = [0, 0, 0].map(() => between(-0.3, 0.3));
    const turn = chance(0.5) && [between(-8, 8), between(-3, 3)];
    for (let step = 0; step < 20; step++) {
      player.moveBy(...move);
      player.step(1 / 60);
      const rise = active().targetOffset[1];
      [subject.x, subject.y, subject.z] = player.pose.position;
      subject.y -= rise;
      rays = 0;
      if (turn) {
        viewport.rotateBy(...turn);
        viewport.moveBy(...move);
      }
      viewport.renderFrame(1 / 60);
      const { camera, pose } = viewport;
      const isPerspective = active().projection === 'perspective' && !isBlendingLens(camera);
      const points = [pose.position, ...(isPerspective ? nearCorners(camera) : [])];
      const at = points.findIndex(isInside);
      const where = `Seed ${seed}, step ${step} of ${story.join(', ')}`;
      if (at >= 0) expect.fail(`${where}: ${at ? 'the near plane' : 'the eye'} is inside.`);
      expect(rays, where).to.be.at.most(16);
    }
  }
}

/** On its way from a parallel view, whose near plane is as large as the picture. */
const isBlendingLens = (camera) =>
  camera
    .rayAt(0, 0)
    .origin.some((part, axis) => Math.abs(part - camera.pose.position[axis]) > 1e-6);

let viewport;

it('under any options, moves, blends and modes, the eye and the near plane stay outside', async () => {
  viewport = await mountStill('', '', 80, 60);
  for (let seed = 0; seed < casesOf(60); seed++) await play(seed);
  // Some of the options clash, and some get hints.
  takeLogs();
});

it('under any options and moves, the eye stays above terrain and above a globe', () => {
  const anyOrbit = optionsFrom(orbitOptions, [...OWN, 'sceneBounds', 'globeRadius']);
  for (let seed = 0; seed < casesOf(60); seed++) {
    const random = dice(seed);
    const { between, oneOf } = random;
    const hills = Array.from({ length: 12 }, () => [
      between(-30, 20),
      -1,
      between(-30, 20),
      10,
      between(1, 15),
      10,
    ]);
    const boxes = [[-1e9, -1e3, -1e9, 2e9, 1e3, 2e9], ...hills];
    const solids = solidCollider(boxes);
    let rays = 0;
    const collider = (...ray) => (rays++, solids(...ray));
    const isGlobe = seed % 2;
    const camera = started(
      OrbitCamera,
      isGlobe ? { globeRadius: 50 } : { panPlane: 'surface', collider },
    );
    setWhatFits(camera, anyOrbit(random, 0.15));
    for (let leg = 0; leg < 6; leg++) {
      const pose = {
        target: [between(-25, 25), 0, between(-25, 25)],
        pitch: between(5, 80),
        radius: between(1, 70),
      };
      rays = 0;
      oneOf([
        () => camera.flyTo(pose, { duration: 0.2, arc: true }),
        () => camera.visit(pose, { duration: 0.1, hold: 0 }),
        () => camera.panBy(between(-400, 400), between(-400, 400)),
        () => camera.zoomBy(2 ** between(-2, 6), [between(0, 800), between(0, 600)]),
        () => camera.rotateBy(between(-90, 90), between(-40, 40)),
        () => camera.shake({ strength: 30 }),
      ])();
      advance(camera, 0.25, () => {
        const { position, radius } = camera.pose;
        const isInside = isGlobe ? radius <= 50 : boxes.some((box) => passesThrough(box, position));
        expect(isInside, `Seed ${seed}, leg ${leg}`).to.equal(false);
        expect(rays, `Seed ${seed}, leg ${leg}`).to.be.at.most(16);
        rays = 0;
      });
    }
  }
  takeLogs();
});
