import { mat4 } from 'gl-matrix';
import { createProgram } from './gl.js';

const SIZE = 1536;

const VERTEX = `
layout(location = 0) in vec3 position;
uniform mat4 toSun;
out float depth;
void main() {
  vec4 clip = toSun * vec4(position, 1);
  depth = clip.z * 0.5 + 0.5;
  gl_Position = vec4(clip.xy, 0.5, 1);
}`;

// Writing the depth here makes the map the same with and without clip control.
const FRAGMENT = `
in float depth;
void main() { gl_FragDepth = depth; }`;

/** GLSL for the share of the sun that reaches a point. */
export const SUNLIGHT = `
uniform mat4 toSun;
uniform highp sampler2DShadow shadowMap;
uniform float shadowReach;
float sunlight(vec3 point, vec3 normal) {
  float texel = 1.0 / ${SIZE}.0;
  vec3 at = (toSun * vec4(point + normal * shadowReach * texel * 5.0, 1)).xyz * 0.5 + 0.5;
  if (any(greaterThan(abs(at - 0.5), vec3(0.5)))) return 1.0;
  vec3 step = vec3(0.9, 0.4, 0) * texel;
  vec3 across = vec3(-step.y, step.x, 0);
  return 0.25 * (texture(shadowMap, at + step) + texture(shadowMap, at - step) +
    texture(shadowMap, at + across) + texture(shadowMap, at - across));
}`;

/** Draws, once, what the sun sees of a still mesh within `reach` of the origin. */
export function createShadowMap(gl, mesh, sun, reach) {
  const toSun = mat4.ortho([], -reach, reach, -reach, reach, -2 * reach, 2 * reach);
  mat4.multiply(
    toSun,
    toSun,
    mat4.lookAt(
      [],
      [0, 0, 0],
      sun.map((part) => -part),
      [0, 1, 0],
    ),
  );

  const texture = gl.createTexture();
  gl.bindTexture(gl.TEXTURE_2D, texture);
  gl.texStorage2D(gl.TEXTURE_2D, 1, gl.DEPTH_COMPONENT24, SIZE, SIZE);
  gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_MIN_FILTER, gl.LINEAR);
  gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_COMPARE_MODE, gl.COMPARE_REF_TO_TEXTURE);

  const framebuffer = gl.createFramebuffer();
  const program = createProgram(gl, VERTEX, FRAGMENT);
  gl.bindFramebuffer(gl.FRAMEBUFFER, framebuffer);
  gl.framebufferTexture2D(gl.FRAMEBUFFER, gl.DEPTH_ATTACHMENT, gl.TEXTURE_2D, texture, 0);
  gl.viewport(0, 0, SIZE, SIZE);
  gl.enable(gl.DEPTH_TEST);
  gl.depthFunc(gl.LESS);
  gl.clearBufferfv(gl.DEPTH, 0, [1]);
  program.use({ toSun });
  mesh.draw();
  program.dispose();
  gl.deleteFramebuffer(framebuffer);

  return {
    /** Binds the map, and returns the uniforms that `SUNLIGHT` needs. */
    bind() {
      gl.activeTexture(gl.TEXTURE0);
      gl.bindTexture(gl.TEXTURE_2D, texture);
      return { toSun, shadowMap: 0, shadowReach: reach };
    },
    dispose: () => gl.deleteTexture(texture),
  };
}
