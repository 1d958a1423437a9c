import { createProgram, createScreen, disposer } from './gl.js';

const VERTEX = `
layout(location = 0) in vec2 corner;
uniform mat4 view, projection;
out vec3 direction;
void main() {
  direction = vec3(corner / vec2(projection[0][0], projection[1][1]), -1) * mat3(view);
  gl_Position = vec4(corner, 0.5, 1);
}`;

/** Fills the view, before all else, from GLSL that defines `vec3 sky(vec3 direction)`. */
export function createSky(gl, source) {
  const screen = createScreen(gl);
  const program = createProgram(
    gl,
    VERTEX,
    `${source}
    in vec3 direction;
    out vec4 pixel;
    void main() { pixel = vec4(sky(normalize(direction)), 1); }`,
  );
  return {
    draw({ viewMatrix, projectionMatrix }) {
      // It writes no depth, so a pick of the sky has no point.
      gl.disable(gl.DEPTH_TEST);
      program.use({ view: viewMatrix, projection: projectionMatrix });
      screen.draw();
      gl.enable(gl.DEPTH_TEST);
    },
    dispose: disposer(screen, program),
  };
}
