import { LEVELS } from './grid-plane.js';

/** A cell of fewer CSS pixels than this is not drawn. */
export const SMALLEST_CELL = 3;

const HEADER = `#version 300 es
precision highp float;
uniform vec2 pixel;
uniform float ratio;
`;

// `depthMap` turns reversed depth into the frame's, and lifts it clear of the buffer's rounding.
const FRAGMENT_HEADER = `${HEADER}
uniform vec2 depthMap;
out vec4 result;
float cover(float pixels, float width) {
  return clamp(max(width * ratio, 1.) / 2. + .5 - abs(pixels), 0., 1.);
}
void put(vec3 color, float alpha, float depth) {
  gl_FragDepth = clamp(depthMap.x * depth + depthMap.y, 0., 1.);
  result = vec4(color, 1) * alpha;
}
`;

const CELLS_VERTEX = `${HEADER}
void main() { gl_Position = vec4(gl_VertexID & 1, gl_VertexID >> 1, 0, 1) * 2. - vec4(1, 1, 0, 1); }`;

// Three levels show at a pixel, and each grows stronger with its size on screen, so none pops in.
// They fade where the plane is seen at a grazing angle. Mid grey shows on light and dark pages.
// The depth is that of the pixel's nearest sample, so that the grid shows on a floor in its plane.
const CELLS_FRAGMENT = `${FRAGMENT_HEADER}
uniform mat3 rows;
uniform vec3 depthRow;
uniform vec2 phases[${LEVELS}];
void main() {
  vec3 screen = vec3(gl_FragCoord.xy * pixel - 1., 1);
  vec3 hit = screen * rows;
  float depth = dot(depthRow, screen);
  if (hit.z <= 0. || depth < 0. || depth > 1.) discard;
  vec2 place = hit.xy / hit.z;
  vec2 du = (rows[0].xy - place.x * rows[2].xy) * pixel / hit.z;
  vec2 dv = (rows[1].xy - place.y * rows[2].xy) * pixel / hit.z;
  vec2 perPixel = vec2(length(du), length(dv));
  float level = log2(max(perPixel.x, perPixel.y) * ratio * ${SMALLEST_CELL}.) / log2(10.);
  float first = clamp(ceil(level), 0., ${LEVELS - 3}.);
  float cell = pow(10., first);
  float alpha = 0.;
  for (int next = 0; next < 3; next++) {
    vec2 pixels = (fract(place / cell + phases[int(first) + next] + .5) - .5) * cell / perPixel;
    float grown = first + float(next) - level;
    float strength = .42 * smoothstep(0., 1., grown) + .28 * clamp(grown - 1., 0., 1.);
    alpha = max(alpha, strength * max(cover(pixels.x, 1.), cover(pixels.y, 1.)));
    cell *= 10.;
  }
  float facing = abs(du.x * dv.y - du.y * dv.x) / dot(perPixel, perPixel);
  alpha *= smoothstep(0., .1, facing);
  if (!(alpha > .002)) discard;
  put(vec3(.5, .52, .56), alpha, depth + dot(abs(depthRow.xy), pixel) * .6);
}`;

const AXIS_VERTEX = `${HEADER}
uniform vec3 ends[2];
out float side;
out float depth;
void main() {
  vec2 way = normalize((ends[1].xy - ends[0].xy) / pixel);
  vec3 end = ends[gl_VertexID >> 1];
  side = float((gl_VertexID & 1) * 2 - 1) * (ratio + 1.);
  depth = end.z;
  gl_Position = vec4(end.xy + vec2(-way.y, way.x) * side * pixel, 0, 1);
}`;

const AXIS_FRAGMENT = `${FRAGMENT_HEADER}
uniform vec3 color;
in float side;
in float depth;
void main() { put(color, .9 * cover(side, 1.5), depth); }`;

export const CELLS = [CELLS_VERTEX, CELLS_FRAGMENT] as const;
export const AXIS = [AXIS_VERTEX, AXIS_FRAGMENT] as const;
