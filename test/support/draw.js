// Flat-coloured shapes, and the pixels that come of them.

export const RED = [255, 0, 0, 255];
export const GREEN = [0, 255, 0, 255];
export const BLUE = [0, 0, 255, 255];
export const CLEAR = [0, 0, 0, 0];

const VERTEX = `#version 300 es
uniform mat4 matrix;
uniform vec4 rect;
uniform float z;
void main() {
  gl_Position = matrix * vec4(rect.xy + rect.zw * vec2(gl_VertexID & 1, gl_VertexID >> 1), z, 1);
}`;

const FRAGMENT = `#version 300 es
precision highp float;
uniform vec4 color;
out vec4 result;
void main() { result = color; }`;

/** `captured` names the outputs for transform feedback. */
export function linkProgram(gl, vertexSource, fragmentSource, captured = []) {
  const program = gl.createProgram();
  [vertexSource, fragmentSource].forEach((source, index) => {
    const shader = gl.createShader(index ? gl.FRAGMENT_SHADER : gl.VERTEX_SHADER);
    gl.shaderSource(shader, source);
    gl.compileShader(shader);
    gl.attachShader(program, shader);
    gl.deleteShader(shader);
  });
  gl.transformFeedbackVaryings(program, captured, gl.SEPARATE_ATTRIBS);
  gl.linkProgram(program);
  return program;
}

/**
 * Makes a layer draw rectangles that face +z: `{ rect, z, color, model }`. They may be given as a
 * function of the frame. Returns counts of the layer's calls.
 */
export function drawRects(layer, rects) {
  const calls = { setup: 0, cleanUp: 0, draw: 0 };
  let program;
  layer.setup = (gl) => {
    calls.setup++;
    const made = (program = linkProgram(gl, VERTEX, FRAGMENT));
    return () => {
      calls.cleanUp++;
      gl.deleteProgram(made);
    };
  };
  layer.draw = (frame) => {
    calls.draw++;
    const { gl } = frame;
    const uniform = (name) => gl.getUniformLocation(program, name);
    gl.useProgram(program);
    for (const shape of typeof rects === 'function' ? rects(frame) : rects) {
      const { rect, z = 0, color = RED, model } = shape;
      const matrix = model ? frame.modelViewProjection(model) : frame.viewProjectionMatrix;
      gl.uniformMatrix4fv(uniform('matrix'), false, matrix);
      gl.uniform4fv(uniform('rect'), rect);
      gl.uniform1f(uniform('z'), z);
      gl.uniform4f(uniform('color'), ...color.map((part) => part / 255));
      gl.drawArrays(gl.TRIANGLE_STRIP, 0, 4);
    }
  };
  return calls;
}

/** The canvas's pixels as they are. A WebGL canvas keeps them only until the browser paints. */
export function readCanvas(canvas) {
  const { width, height } = canvas;
  const context = Object.assign(document.createElement('canvas'), { width, height }).getContext(
    '2d',
    { willReadFrequently: true },
  );
  context.drawImage(canvas, 0, 0);
  const { data } = context.getImageData(0, 0, width, height);
  const at = (x, y) => {
    const start = (Math.floor(y) * width + Math.floor(x)) * 4;
    return [...data.subarray(start, start + 4)];
  };
  const count = (color) => {
    const wanted = new Uint32Array(new Uint8Array(color).buffer)[0];
    return new Uint32Array(data.buffer).reduce((sum, pixel) => sum + (pixel === wanted), 0);
  };
  return { width, height, data, at, count };
}

/** Runs a frame of no length, and reads it back. */
export function picture(viewport) {
  viewport.renderFrame();
  return readCanvas(viewport.canvas);
}

/** Makes contexts deny that they have an extension, until the returned function is called. */
export function hideExtension(name) {
  const { prototype } = WebGL2RenderingContext;
  const { getExtension } = prototype;
  prototype.getExtension = function (asked) {
    const extension = getExtension.call(this, asked);
    if (asked !== name) return extension;
    // A shared context may have used it in an earlier test.
    extension?.clipControlEXT?.(extension.LOWER_LEFT_EXT, extension.NEGATIVE_ONE_TO_ONE_EXT);
    return null;
  };
  return () => (prototype.getExtension = getExtension);
}
