// What every app draws: a red square that faces +z. The spec copies this file into each app's src.
import type { Frame } from 'camera-viewport';

const VERTEX = `#version 300 es
uniform mat4 matrix;
void main() {
  gl_Position = matrix * vec4(4 * (gl_VertexID & 1) - 2, 4 * (gl_VertexID >> 1) - 1, 0, 1);
}`;

const FRAGMENT = `#version 300 es
out lowp vec4 color;
void main() { color = vec4(1, 0, 0, 1); }`;

const calls = { setup: 0, cleanUp: 0, draw: 0 };
Object.assign(globalThis, { sceneCalls: calls });

let program: WebGLProgram;

export function setup(gl: WebGL2RenderingContext): () => void {
  calls.setup++;
  const made = (program = gl.createProgram());
  for (const [type, source] of [
    [gl.VERTEX_SHADER, VERTEX],
    [gl.FRAGMENT_SHADER, FRAGMENT],
  ] as const) {
    const shader = gl.createShader(type)!;
    gl.shaderSource(shader, source);
    gl.compileShader(shader);
    gl.attachShader(made, shader);
    gl.deleteShader(shader);
  }
  gl.linkProgram(made);
  return () => {
    calls.cleanUp++;
    gl.deleteProgram(made);
  };
}

export function draw({ gl, viewProjectionMatrix }: Frame): void {
  calls.draw++;
  gl.useProgram(program);
  gl.uniformMatrix4fv(gl.getUniformLocation(program, 'matrix'), false, viewProjectionMatrix);
  gl.drawArrays(gl.TRIANGLE_STRIP, 0, 4);
}
