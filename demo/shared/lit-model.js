import { vec3 } from 'gl-matrix';
import { createMesh, createProgram, disposer } from './gl.js';
import { VERTEX_SIZES } from './model.js';
import { createShadowMap, SUNLIGHT } from './shadow-map.js';

const VERTEX = `
layout(location = 0) in vec3 position;
layout(location = 1) in vec3 normal;
layout(location = 2) in vec3 colour;
layout(location = 3) in float part;
uniform mat4 viewProjection;
uniform float selected;
centroid out vec3 point, facing;
flat out vec4 paint;
void main() {
  point = position;
  facing = normal;
  paint = vec4(colour * colour, part == selected);
  gl_Position = viewProjection * vec4(position, 1);
}`;

const FRAGMENT = `
${SUNLIGHT}
uniform vec3 eye, up, sun, sunColour, skyColour, groundColour;
uniform vec4 haze;
uniform float gloss;
centroid in vec3 point, facing;
flat in vec4 paint;
out vec4 pixel;
void main() {
  vec3 normal = normalize(facing);
  vec3 toEye = eye - point;
  float direct = max(dot(normal, sun), 0.0) * sunlight(point, normal);
  vec3 light = mix(groundColour, skyColour, dot(normal, up) * 0.5 + 0.5) + sunColour * direct;
  float shine = pow(max(dot(normal, normalize(sun + normalize(toEye))), 0.0), 24.0);
  vec3 colour = paint.rgb * light + gloss * shine * direct;
  colour = mix(colour, vec3(1, 0.42, 0.04) * (0.4 + 0.6 * light), 0.8 * paint.a);
  pixel = vec4(mix(haze.rgb, sqrt(colour), exp(-length(toEye) * haze.a)), 1);
}`;

const DAYLIGHT = {
  up: [0, 1, 0],
  sunColour: [0.86, 0.72, 0.5],
  skyColour: [0.36, 0.42, 0.6],
  groundColour: [0.3, 0.22, 0.3],
  gloss: 0,
  /** A colour, and its density for each unit of distance. */
  haze: [0, 0, 0, 0],
};

/** Draws a `Model` in sunlight, with shadows out to `reach` and one part picked out. */
export function createLitModel(gl, model, { sun, reach, ...overrides }) {
  const light = { ...DAYLIGHT, ...overrides, sun: vec3.normalize([], sun) };
  const mesh = createMesh(gl, model.vertices, VERTEX_SIZES);
  const program = createProgram(gl, VERTEX, FRAGMENT);
  const shadows = createShadowMap(gl, mesh, light.sun, reach);
  return {
    draw({ viewProjectionMatrix: viewProjection, eye }, selectedPart) {
      const selected = selectedPart?.index ?? -1;
      gl.enable(gl.CULL_FACE);
      program.use({ ...light, ...shadows.bind(), viewProjection, eye, selected });
      mesh.draw();
    },
    dispose: disposer(mesh, program, shadows),
  };
}
