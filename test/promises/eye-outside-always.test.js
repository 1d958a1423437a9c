// With a collider, the eye and the near plane stay outside solids, whatever else is going on.
import { expect } from '@open-wc/testing';
import { FlyCamera } from '../../src/core.ts';
import { chaseOptions } from '../../src/options/chase.ts';
import { casesOf, dice, optionsFrom } from '../support/any-options.js';
import { started } from '../support/cameras.js';
import { anyRoom, nearCorners, passesThrough, solidCollider } from '../support/solids.js';
import { mountStill, takeLogs } from '../support/viewport.js';

const MODES = ['orbit', 'chase', 'fly'];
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
  const anchorOf = (mode) => (mode === 'fly' ? 'position' : 'target');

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
  const elsewhere = () => (viewport.camera.mode === 'fly' ? { yaw: 90 } : { target: freePoint() });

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
