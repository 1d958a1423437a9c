import type { GL } from './gl.js';

export type Call = [method: keyof GL, ...values: unknown[]];

/** A method that sets state of the context itself, and not of a texture, program or the like. */
export interface Setter {
  /** How many leading arguments select the state to set, as the target does in `bindBuffer`. */
  selectors: number;
  /** Returns the call that resets the selected state to its value in a new context. */
  undo(selection: unknown[]): Call;
}

const ALL_BITS = 0xffffffff;

const ATTRIBUTE_SETTERS = [
  'vertexAttrib1f',
  'vertexAttrib2f',
  'vertexAttrib3f',
  'vertexAttrib4f',
  'vertexAttrib1fv',
  'vertexAttrib2fv',
  'vertexAttrib3fv',
  'vertexAttrib4fv',
  'vertexAttribI4i',
  'vertexAttribI4iv',
  'vertexAttribI4ui',
  'vertexAttribI4uiv',
] as const;

function initialPixelStore(gl: GL, name: unknown): number {
  if (name === gl.PACK_ALIGNMENT || name === gl.UNPACK_ALIGNMENT) return 4;
  return name === gl.UNPACK_COLORSPACE_CONVERSION_WEBGL ? gl.BROWSER_DEFAULT_WEBGL : 0;
}

/**
 * Returns WebGL 2's state setters, except `activeTexture`, which is recorded separately because it
 * selects the unit for `bindTexture`.
 */
export function stateSetters(gl: GL): Map<keyof GL, Setter> {
  const setters = new Map<keyof GL, Setter>();
  const add = (method: keyof GL, selectors: number, undo: Setter['undo']): void => {
    setters.set(method, { selectors, undo });
  };
  const addWithInitial = (method: keyof GL, selectors: number, ...initial: unknown[]): void =>
    add(method, selectors, (selection) => [method, ...selection, ...initial]);

  addWithInitial('bindBuffer', 1, null);
  addWithInitial('bindBufferBase', 2, null);
  addWithInitial('bindFramebuffer', 1, null);
  addWithInitial('bindRenderbuffer', 1, null);
  addWithInitial('bindSampler', 1, null);
  addWithInitial('bindTexture', 1, null);
  addWithInitial('bindTransformFeedback', 1, null);
  addWithInitial('bindVertexArray', 0, null);
  addWithInitial('blendColor', 0, 0, 0, 0, 0);
  addWithInitial('blendEquation', 0, gl.FUNC_ADD);
  addWithInitial('blendEquationSeparate', 0, gl.FUNC_ADD, gl.FUNC_ADD);
  addWithInitial('blendFunc', 0, gl.ONE, gl.ZERO);
  addWithInitial('blendFuncSeparate', 0, gl.ONE, gl.ZERO, gl.ONE, gl.ZERO);
  addWithInitial('clearColor', 0, 0, 0, 0, 0);
  addWithInitial('clearDepth', 0, 1);
  addWithInitial('clearStencil', 0, 0);
  addWithInitial('colorMask', 0, true, true, true, true);
  addWithInitial('cullFace', 0, gl.BACK);
  addWithInitial('depthFunc', 0, gl.LESS);
  addWithInitial('depthMask', 0, true);
  addWithInitial('depthRange', 0, 0, 1);
  addWithInitial('frontFace', 0, gl.CCW);
  addWithInitial('hint', 1, gl.DONT_CARE);
  addWithInitial('lineWidth', 0, 1);
  addWithInitial('polygonOffset', 0, 0, 0);
  addWithInitial('sampleCoverage', 0, 1, false);
  addWithInitial('stencilFunc', 0, gl.ALWAYS, 0, ALL_BITS);
  addWithInitial('stencilFuncSeparate', 1, gl.ALWAYS, 0, ALL_BITS);
  addWithInitial('stencilMask', 0, ALL_BITS);
  addWithInitial('stencilMaskSeparate', 1, ALL_BITS);
  addWithInitial('stencilOp', 0, gl.KEEP, gl.KEEP, gl.KEEP);
  addWithInitial('stencilOpSeparate', 1, gl.KEEP, gl.KEEP, gl.KEEP);
  addWithInitial('useProgram', 0, null);

  add('bindBufferRange', 2, (selection) => ['bindBufferBase', ...selection, null]);
  add('pixelStorei', 1, ([name]) => ['pixelStorei', name, initialPixelStore(gl, name)]);
  for (const method of ['enable', 'disable'] as const) {
    add(method, 1, ([feature]) => [feature === gl.DITHER ? 'enable' : 'disable', feature]);
  }
  for (const method of ['scissor', 'viewport'] as const) {
    add(method, 0, () => [method, 0, 0, gl.canvas.width, gl.canvas.height]);
  }
  for (const method of ATTRIBUTE_SETTERS) {
    add(method, 1, ([index]) => ['vertexAttrib4f', index, 0, 0, 0, 1]);
  }
  return setters;
}
