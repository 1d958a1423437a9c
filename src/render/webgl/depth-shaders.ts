import type { ShaderSources } from './program.js';

/** The number of guesses checked in one draw. WebGL 2 guarantees 224 fragment uniform vectors. */
export const BATCH = 200;

/** One triangle that covers the viewport. */
const VERTEX = `#version 300 es
const vec2 CORNERS[3] = vec2[](vec2(-1, -1), vec2(3, -1), vec2(-1, 3));

void main() {
  gl_Position = vec4(CORNERS[gl_VertexID], 0, 1);
}`;

const FRAGMENT_START = `#version 300 es
precision highp float;
precision highp int;

uniform highp sampler2D depths;
out vec4 color;`;

/** WebGL can't read depth back, so this writes each float's four bytes as a colour. */
export const ENCODE_BLOCK: ShaderSources = [
  VERTEX,
  `${FRAGMENT_START}
uniform ivec2 corner;

void main() {
  uint bits = floatBitsToUint(texelFetch(depths, corner + ivec2(gl_FragCoord.xy), 0).r);
  uvec4 bytes = (uvec4(bits) >> uvec4(0, 8, 16, 24)) & 255u;
  color = vec4(bytes) / 255.0;
}`,
];

/** Draws a pixel only for each wrong guess, so that an occlusion query can tell if any is wrong. */
export const MARK_WRONG_GUESSES: ShaderSources = [
  VERTEX,
  `${FRAGMENT_START}
uniform vec4 guesses[${BATCH}]; // A pixel, a depth, and 1 if something is thought to be nearer.

void main() {
  vec4 guess = guesses[int(gl_FragCoord.x)];
  bool isCovered = texelFetch(depths, ivec2(guess.xy), 0).r > guess.z;
  if (isCovered == bool(guess.w)) discard;
  color = vec4(1);
}`,
];
