import { createMesh, createProgram, disposer } from '../shared/gl.js';

const VERTEX = `
layout(location = 0) in vec2 corner;
uniform mat4 viewProjection;
uniform vec3 from, to;
uniform vec2 size;
uniform float width;
void main() {
  vec4 start = viewProjection * vec4(from, 1), end = viewProjection * vec4(to, 1);
  vec2 along = normalize((end.xy * start.w - start.xy * end.w) * size);
  gl_Position = mix(start, end, corner.x);
  gl_Position.xy += vec2(-along.y, along.x) * corner.y * width / size * gl_Position.w;
}`;

const FRAGMENT = `
out vec4 pixel;
void main() { pixel = vec4(1, 0.7, 0.33, 1); }`;

/** A line between two points, over everything else. */
export function createRuler(gl) {
  const strip = createMesh(gl, [0, -1, 1, -1, 0, 1, 1, 1], [2]);
  const program = createProgram(gl, VERTEX, FRAGMENT);
  return {
    draw({ viewProjectionMatrix: viewProjection, width, height, pixelRatio }, [from, to]) {
      gl.disable(gl.DEPTH_TEST);
      program.use({ viewProjection, from, to, size: [width, height], width: 2.5 * pixelRatio });
      strip.draw(gl.TRIANGLE_STRIP);
    },
    dispose: disposer(strip, program),
  };
}
