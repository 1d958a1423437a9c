import { createMesh, createProgram, disposer } from '../shared/gl.js';
import { elevationAt, HEIGHT, WIDTH } from './land.js';

/** World units between two samples of the elevation. */
const CELL = 6;

const VERTEX = `
layout(location = 0) in vec2 corner;
uniform mat4 viewProjection;
out vec2 place;
void main() {
  place = corner;
  gl_Position = viewProjection * vec4(corner, 0, 1);
}`;

const FRAGMENT = `
uniform highp sampler2D elevations;
uniform vec2 size;
uniform float pixelSize;
in vec2 place;
out vec4 pixel;

const vec3 INK = vec3(0.16, 0.27, 0.34);
const vec3 PAPER = vec3(0.97, 0.94, 0.86);

// The slope and the elevation, from a quadratic spline, which stays smooth at any zoom.
vec3 relief() {
  vec2 cell = place / ${CELL}.0;
  vec2 t = fract(cell);
  mat3 around;
  for (int x = 0; x < 3; x++) {
    for (int y = 0; y < 3; y++) around[x][y] = texelFetch(elevations, ivec2(cell) + ivec2(x, y), 0).r;
  }
  vec2 before = 0.5 * (1.0 - t) * (1.0 - t), after = 0.5 * t * t, middle = 1.0 - before - after;
  vec3 column = around * vec3(before.x, middle.x, after.x);
  vec3 change = around * vec3(t.x - 1.0, 1.0 - 2.0 * t.x, t.x);
  vec3 down = vec3(before.y, middle.y, after.y);
  vec2 slope = vec2(dot(change, down), dot(column, vec3(t.y - 1.0, 1.0 - 2.0 * t.y, t.y)));
  return vec3(slope / ${CELL}.0, dot(column, down));
}

float stroke(float away, float width) {
  return clamp(width * 0.5 + 0.5 - abs(away) / pixelSize, 0.0, 1.0);
}

float fromMultiple(float value, float interval) {
  return (fract(value / interval + 0.5) - 0.5) * interval;
}

vec3 land(float height, vec2 slope) {
  vec3 colour = mix(vec3(0.96, 0.92, 0.74), vec3(0.72, 0.84, 0.6), smoothstep(0.01, 0.05, height));
  colour = mix(colour, vec3(0.5, 0.7, 0.5), smoothstep(0.08, 0.3, height));
  colour = mix(colour, vec3(0.86, 0.76, 0.56), smoothstep(0.3, 0.55, height));
  colour = mix(colour, vec3(0.99, 0.97, 0.93), smoothstep(0.58, 0.8, height));
  return colour * (1.0 + clamp((slope.x + slope.y) * 15.0, -0.3, 0.1) * vec3(1, 0.9, 0.6));
}

// Up close, the lowlands get a tree in most cells of a small grid.
vec3 wooded(vec3 colour, float height) {
  vec2 cell = floor(place / 11.0);
  vec3 chance = fract(sin(dot(cell, vec2(12.9, 78.2))) * vec3(437.5, 285.3, 191.7));
  vec2 from = place - (cell + 0.3 + 0.4 * chance.xy) * 11.0;
  float outside = max(abs(from.x) * 0.9 - from.y * 0.4 - 1.1, from.y - 2.0);
  float grows = step(0.35, chance.z) * smoothstep(0.08, 0.1, height) * smoothstep(0.32, 0.3, height);
  float shows = smoothstep(1.5, 0.7, pixelSize) * clamp(0.5 - outside / pixelSize, 0.0, 1.0);
  return mix(colour, vec3(0.2, 0.45, 0.33), 0.7 * grows * shows);
}

void main() {
  vec3 here = relief();
  float height = here.z, steepness = max(length(here.xy), 1e-5);
  float terrace = ceil(height / 0.06) * 0.06;
  vec3 sea = mix(vec3(0.76, 0.91, 0.9), vec3(0.42, 0.69, 0.79), min(-terrace * 3.6, 1.0));
  vec3 colour = height > 0.0 ? wooded(land(terrace - 0.04, here.xy), height) : sea;

  float contour = stroke(fromMultiple(height, 0.06) / steepness, 1.0);
  colour = mix(colour, height > 0.0 ? vec3(0.45, 0.35, 0.2) : PAPER, contour * 0.28);
  colour = mix(colour, INK, stroke(height / steepness, 1.6) * 0.85);
  float grid = min(abs(fromMultiple(place.x, 200.0)), abs(fromMultiple(place.y, 200.0)));
  colour = mix(colour, INK, stroke(grid, 1.0) * 0.16);

  // The chequered border marks the limits.
  vec2 inside = min(place, size - place);
  float edge = min(inside.x, inside.y);
  float chequer = step(0.5, fract((inside.x < inside.y ? place.y : place.x) / 200.0));
  if (edge < 26.0) colour = edge > 16.0 ? mix(PAPER, INK, chequer) : PAPER;
  pixel = vec4(mix(colour, INK, stroke(abs(edge - 21.0) - 5.0, 1.2)), 1);
}`;

function createElevations(gl) {
  const [columns, rows] = [WIDTH / CELL + 3, HEIGHT / CELL + 3];
  const samples = Float32Array.from({ length: columns * rows }, (_, index) =>
    elevationAt(((index % columns) - 0.5) * CELL, (Math.floor(index / columns) - 0.5) * CELL),
  );
  const texture = gl.createTexture();
  gl.bindTexture(gl.TEXTURE_2D, texture);
  gl.texImage2D(gl.TEXTURE_2D, 0, gl.R32F, columns, rows, 0, gl.RED, gl.FLOAT, samples);
  gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_MIN_FILTER, gl.NEAREST);
  gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_MAG_FILTER, gl.NEAREST);
  return { texture, dispose: () => gl.deleteTexture(texture) };
}

/** A sea chart whose lines keep their width on screen. */
export function createChart(gl) {
  const elevations = createElevations(gl);
  const program = createProgram(gl, VERTEX, FRAGMENT);
  const sheet = createMesh(gl, [0, 0, WIDTH, 0, 0, HEIGHT, WIDTH, HEIGHT], [2]);
  return {
    draw({ viewProjectionMatrix: viewProjection, camera }) {
      gl.activeTexture(gl.TEXTURE0);
      gl.bindTexture(gl.TEXTURE_2D, elevations.texture);
      program.use({ viewProjection, size: [WIDTH, HEIGHT], pixelSize: 1 / camera.pose.zoom });
      sheet.draw(gl.TRIANGLE_STRIP);
    },
    dispose: disposer(elevations, program, sheet),
  };
}
