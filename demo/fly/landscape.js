import { createMesh, createProgram, disposer } from '../shared/gl.js';
import { VERTEX_SIZES } from '../shared/model.js';
import { createSky } from '../shared/sky.js';
import { buildProps } from './props.js';
import { LAND, PROPS, SKY, WATER } from './shaders.js';
import { buildTerrain } from './terrain.js';

const ENDLESS_PLANE = [
  [0, 0, 0, 1],
  [1, 0, 0, 0],
  [0, 0, -1, 0],
  [-1, 0, 0, 0],
  [0, 0, 1, 0],
].flat();

export function createLandscape(gl) {
  const terrain = buildTerrain();
  const sky = createSky(gl, SKY);
  const passes = [
    [PROPS, createMesh(gl, buildProps().vertices, VERTEX_SIZES)],
    [LAND, createMesh(gl, terrain.vertices, [4], terrain.indices)],
    [WATER, createMesh(gl, ENDLESS_PLANE, [4], [0, 1, 2, 0, 2, 3, 0, 3, 4, 0, 4, 1])],
  ].map(([shaders, mesh]) => [createProgram(gl, ...shaders), mesh]);

  return {
    draw(frame) {
      sky.draw(frame);
      gl.enable(gl.CULL_FACE);
      for (const [program, mesh] of passes) {
        program.use({ viewProjection: frame.viewProjectionMatrix, eye: frame.eye });
        mesh.draw();
      }
    },
    dispose: disposer(sky, ...passes.flat()),
  };
}
