import { mat4, quat, vec3 } from 'gl-matrix';
import { createMesh, createProgram, disposer } from '../shared/gl.js';
import { VERTEX_SIZES } from '../shared/model.js';
import { createShadowMap } from '../shared/shadow-map.js';
import { createSky } from '../shared/sky.js';
import { SPEED } from './hero.js';
import { buildBody, buildCourtyard, buildCrystal, buildLimb } from './models.js';
import { FRAGMENT, SKY, VERTEX } from './shaders.js';

const SUN = vec3.normalize([], [-0.45, 0.75, 0.55]);
/** An eye this near the hero's head would see little else, so the hero is left out. */
const TOO_NEAR = 0.8;
/** Where each limb hangs, which way it swings, and how far it is held out. */
const LIMBS = [
  [[-0.12, 0.55, 0], 1, 0],
  [[0.12, 0.55, 0], -1, 0],
  [[-0.2, 1.1, 0], -1, -22],
  [[0.2, 1.1, 0], 1, 22],
];

const placed = (at, turn) => mat4.fromRotationTranslation([], quat.fromEuler([], ...turn), at);

export function createScene(gl) {
  const meshes = [buildCourtyard, buildBody, buildLimb, buildCrystal].map((build) =>
    createMesh(gl, build().vertices, VERTEX_SIZES),
  );
  const [courtyard, body, limb, crystal] = meshes;
  const sky = createSky(gl, SKY);
  const program = createProgram(gl, VERTEX, FRAGMENT);
  const shadows = createShadowMap(gl, courtyard, SUN, 23);

  function drawMesh(mesh, placement, glow = 0) {
    program.use({ placement, glow });
    mesh.draw();
  }

  function drawHero({ x, y, z, yaw, stride, speed }) {
    const swing = (Math.sin(stride * 3) * speed) / SPEED;
    const placement = placed([x, y + 0.05 * Math.abs(swing), z], [-1.5 * speed, yaw, 0]);
    drawMesh(body, placement, 0.1);
    for (const [at, side, spread] of LIMBS) {
      drawMesh(limb, mat4.multiply([], placement, placed(at, [45 * swing * side, 0, spread])));
    }
  }

  return {
    draw(frame, { hero, crystals, seconds }) {
      const { viewProjectionMatrix: viewProjection, eye } = frame;
      const feet = [hero.x, hero.y, hero.z];
      sky.draw(frame);
      gl.enable(gl.CULL_FACE);
      program.use({ ...shadows.bind(), viewProjection, sun: SUN, feet });
      if (vec3.distance(eye, vec3.add([], feet, [0, 1.5, 0])) > TOO_NEAR) drawHero(hero);
      for (const [x, y, z] of crystals) {
        const at = [x, y + 1 + 0.1 * Math.sin(2 * seconds + x), z];
        drawMesh(crystal, placed(at, [0, 80 * seconds, 0]), 0.45);
      }
      drawMesh(courtyard, mat4.create());
    },
    dispose: disposer(sky, program, shadows, ...meshes),
  };
}
