// Collisions are the last stage, so no blend or shake can take the eye into a solid.
import { expect } from '@open-wc/testing';
import { near } from '../support/near.js';
import { colliderOfBoxes } from '../support/solids.js';
import { mountStill, run } from '../support/viewport.js';

/** It fills all that lies beyond z = 0.5. */
const WALL = [-50, -50, 0.5, 100, 100, 50];

async function besideWall(attributes, children = '') {
  const viewport = await mountStill(`target="0 1.6 0" radius="4" ${attributes}`, children, 80, 60);
  for (const each of [viewport, ...viewport.children]) each.collider = colliderOfBoxes([WALL]);
  run(viewport, 1);
  return viewport;
}

function furthestZ(viewport, seconds) {
  const places = [];
  run(viewport, seconds, () => places.push(viewport.pose.position[2]));
  return Math.max(...places);
}

describe('the eye stays in front of a wall', () => {
  it('in a blend between an orbit and a fly camera, both ways', async () => {
    const rig = '<camera-rig name="eyes" mode="fly" position="0 1.6 0" pitch="-50"></camera-rig>';
    const viewport = await besideWall('pitch="10" blend="0.5"', rig);
    const start = viewport.pose.position;
    viewport.activeCamera = 'eyes';
    expect(furthestZ(viewport, 1)).to.be.below(0.5);
    near(viewport.pose.position, [0, 1.6, 0]);
    viewport.activeCamera = null;
    expect(furthestZ(viewport, 3)).to.be.below(0.5);
    near(viewport.pose.position, start, 1e-3);
  });

  it('in a shake that runs along it, whatever min-radius asks', async () => {
    const viewport = await besideWall('yaw="80" min-radius="4"');
    viewport.shake({ strength: 30, duration: 1 });
    expect(furthestZ(viewport, 1)).to.be.below(0.5);
  });
});
