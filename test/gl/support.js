// Viewports that share a context, and layers that lean on the state that their setup has set.
import { expect } from '@open-wc/testing';
import { linkProgram } from '../support/draw.js';
import { place } from '../support/viewport.js';

export const SIDE = 80;

/** A small viewport whose frames the test runs. It takes a context once it draws. */
export function small(attributes = '', layers = 1) {
  const children = '<camera-layer></camera-layer>'.repeat(layers);
  const markup = `<camera-viewport style="height:100%" frameloop="never" ${attributes}>${children}</camera-viewport>`;
  return place(markup, SIDE, SIDE).firstElementChild;
}

/** The last two of ten viewports. */
export function sharers(attributes = '', layers = 1) {
  const viewports = Array.from({ length: 10 }, () => small(attributes, layers));
  const contexts = viewports.map(({ gl }) => gl);
  expect(contexts[8] === contexts[9], 'one context').to.equal(true);
  return viewports.slice(8);
}

const VERTEX = `#version 300 es
layout(location = 0) in vec2 corner;
layout(location = 1) in vec4 tint;
out vec4 color;
out vec2 place;
void main() {
  color = tint;
  place = corner * 0.5 + 0.5;
  gl_Position = vec4(corner, 0.5, 1);
}`;

/** Links and uses a program that paints `result`, an expression of `color`, `place` and `image`. */
export function useProgram(gl, result = 'color', captured = []) {
  const fragment = `#version 300 es
    precision highp float;
    uniform sampler2D image;
    in vec4 color;
    in vec2 place;
    out vec4 result;
    void main() { result = ${result}; }`;
  const program = linkProgram(gl, VERTEX, fragment, captured);
  gl.useProgram(program);
  return program;
}

export const LEFT = [0, -3, 0, 3, -3, 0];
export const RIGHT = [0, -3, 3, 0, 0, 3];

/** Points an attribute of the bound vertex array at the values for three vertices. */
export function pointAttribute(gl, index, values) {
  gl.bindBuffer(gl.ARRAY_BUFFER, gl.createBuffer());
  gl.bufferData(gl.ARRAY_BUFFER, new Float32Array(values), gl.STATIC_DRAW);
  gl.vertexAttribPointer(index, values.length / 3, gl.FLOAT, false, 0, 0);
  gl.enableVertexAttribArray(index);
}

export const drawTriangle = ({ gl }) => gl.drawArrays(gl.TRIANGLES, 0, 3);

/** Makes a layer cover half of the picture, with state that only its setup sets. */
export function paintHalf(layer, corners, color, setUpMore) {
  layer.setup = (gl) => {
    useProgram(gl);
    pointAttribute(gl, 0, corners);
    gl.vertexAttrib4f(1, ...color.map((part) => part / 255));
    return setUpMore?.(gl);
  };
  layer.draw = drawTriangle;
}

/** Starts transform feedback into a buffer, with the program in use, and leaves it running. */
export function startFeedback(gl) {
  useProgram(gl, 'color', ['place']);
  const output = gl.createBuffer();
  gl.bindBufferBase(gl.TRANSFORM_FEEDBACK_BUFFER, 0, output);
  gl.bufferData(gl.TRANSFORM_FEEDBACK_BUFFER, 1024, gl.STREAM_READ);
  gl.beginTransformFeedback(gl.TRIANGLES);
  return output;
}
