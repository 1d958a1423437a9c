// The state of WebGL 2 that stays from one draw to the next: ways to change it, and to read it.
import { useProgram } from './support.js';

const BUFFERS = ['ARRAY', 'COPY_READ', 'COPY_WRITE', 'PIXEL_PACK', 'PIXEL_UNPACK', 'UNIFORM'];
const TEXTURES = ['2D', '3D', '2D_ARRAY', 'CUBE_MAP'];
const PIXEL_STORE = {
  PACK_ALIGNMENT: 8,
  PACK_ROW_LENGTH: 9,
  PACK_SKIP_PIXELS: 2,
  PACK_SKIP_ROWS: 3,
  UNPACK_ALIGNMENT: 1,
  UNPACK_ROW_LENGTH: 7,
  UNPACK_IMAGE_HEIGHT: 6,
  UNPACK_SKIP_PIXELS: 1,
  UNPACK_SKIP_ROWS: 2,
  UNPACK_SKIP_IMAGES: 3,
  UNPACK_FLIP_Y_WEBGL: 1,
  UNPACK_PREMULTIPLY_ALPHA_WEBGL: 1,
  UNPACK_COLORSPACE_CONVERSION_WEBGL: 0,
};

const words = (text) => text.trim().split(/\s+/);
const PARAMETERS = [
  ...Object.keys(PIXEL_STORE),
  ...[...BUFFERS, 'ELEMENT_ARRAY', 'TRANSFORM_FEEDBACK'].map((name) => `${name}_BUFFER_BINDING`),
  ...words('FUNC REF FAIL PASS_DEPTH_FAIL PASS_DEPTH_PASS').flatMap((name) => [
    `STENCIL_${name}`,
    `STENCIL_BACK_${name}`,
  ]),
  ...words(`
    ACTIVE_TEXTURE BLEND_COLOR BLEND_DST_ALPHA BLEND_DST_RGB BLEND_EQUATION_ALPHA BLEND_EQUATION_RGB
    BLEND_SRC_ALPHA BLEND_SRC_RGB COLOR_CLEAR_VALUE CULL_FACE_MODE CURRENT_PROGRAM DITHER
    FRAGMENT_SHADER_DERIVATIVE_HINT FRONT_FACE GENERATE_MIPMAP_HINT POLYGON_OFFSET_FACTOR
    POLYGON_OFFSET_UNITS RENDERBUFFER_BINDING SAMPLE_COVERAGE_INVERT
    SAMPLE_COVERAGE_VALUE STENCIL_CLEAR_VALUE TRANSFORM_FEEDBACK_ACTIVE TRANSFORM_FEEDBACK_BINDING
    TRANSFORM_FEEDBACK_PAUSED VERTEX_ARRAY_BINDING`),
];

/** Objects are told apart by names, so that two contexts can be compared. */
const named = (object, name) => Object.assign(object, { name });
const show = (value) => value?.name ?? String(value);

function sizedBuffer(gl, target, name) {
  const buffer = named(gl.createBuffer(), name);
  gl.bindBuffer(target, buffer);
  gl.bufferData(target, 1024, gl.STATIC_DRAW);
  return buffer;
}

export function changesOfState() {
  return [
    ...Object.entries(PIXEL_STORE).map(
      ([name, value]) =>
        (gl) =>
          gl.pixelStorei(gl[name], value),
    ),
    ...[...BUFFERS, 'ELEMENT_ARRAY'].map(
      (name) => (gl) => sizedBuffer(gl, gl[`${name}_BUFFER`], name),
    ),
    ...[0, 3].flatMap((unit) => [
      ...TEXTURES.map((name) => (gl) => {
        gl.activeTexture(gl.TEXTURE0 + unit);
        gl.bindTexture(gl[`TEXTURE_${name}`], named(gl.createTexture(), `${name} ${unit}`));
      }),
      (gl) => gl.bindSampler(unit, named(gl.createSampler(), `sampler ${unit}`)),
    ]),
    (gl) => gl.activeTexture(gl.TEXTURE5),
    (gl) => gl.bindBufferBase(gl.UNIFORM_BUFFER, 0, named(gl.createBuffer(), 'block')),
    (gl) =>
      gl.bindBufferRange(gl.UNIFORM_BUFFER, 1, sizedBuffer(gl, gl.UNIFORM_BUFFER, 'part'), 256, 16),
    (gl) => gl.bindBufferBase(gl.TRANSFORM_FEEDBACK_BUFFER, 1, named(gl.createBuffer(), 'output')),
    (gl) =>
      gl.bindTransformFeedback(gl.TRANSFORM_FEEDBACK, named(gl.createTransformFeedback(), 'own')),
    (gl) => gl.bindRenderbuffer(gl.RENDERBUFFER, named(gl.createRenderbuffer(), 'renderbuffer')),
    (gl) => named(useProgram(gl), 'program'),
    (gl) => gl.blendColor(0.25, 0.5, 0.75, 1),
    (gl) => gl.blendEquation(gl.MAX),
    (gl) => gl.blendEquationSeparate(gl.MIN, gl.FUNC_SUBTRACT),
    (gl) => gl.blendFunc(gl.DST_COLOR, gl.SRC_ALPHA),
    (gl) => gl.blendFuncSeparate(gl.ZERO, gl.ONE, gl.DST_ALPHA, gl.SRC_COLOR),
    (gl) => gl.clearColor(1, 0.5, 0.25, 1),
    (gl) => gl.clearStencil(3),
    (gl) => gl.cullFace(gl.FRONT),
    (gl) => gl.frontFace(gl.CW),
    (gl) => gl.disable(gl.DITHER),
    (gl) => gl.sampleCoverage(0.5, true),
    (gl) => gl.hint(gl.GENERATE_MIPMAP_HINT, gl.NICEST),
    (gl) => gl.hint(gl.FRAGMENT_SHADER_DERIVATIVE_HINT, gl.FASTEST),
    (gl) => gl.polygonOffset(2, 3),
    (gl) => gl.scissor(1, 2, 3, 4),
    (gl) => gl.stencilFunc(gl.LESS, 0, 0xff),
    (gl) => gl.stencilFuncSeparate(gl.BACK, gl.EQUAL, 0, 0xff),
    (gl) => gl.stencilOp(gl.INCR, gl.DECR, gl.INVERT),
    (gl) => gl.stencilOpSeparate(gl.FRONT, gl.ZERO, gl.REPLACE, gl.INCR_WRAP),
    (gl) => gl.enableVertexAttribArray(3),
    (gl) => gl.vertexAttribDivisor(3, 2),
    (gl) => gl.vertexAttrib2f(2, 5, 6),
    (gl) => gl.vertexAttribI4i(2, 1, 2, 3, 4),
    (gl) => {
      const reused = new Float32Array([7, 8, 9]);
      gl.vertexAttrib3fv(3, reused);
      reused.fill(0);
    },
  ];
}

export function readState(gl) {
  const state = {};
  for (const name of PARAMETERS) state[name] = show(gl.getParameter(gl[name]));
  // A scissor box starts at the canvas's corner, with whatever size the canvas has then.
  const box = gl.getParameter(gl.SCISSOR_BOX);
  state.scissor = box[0] ? show(box) : 'initial';
  const active = gl.getParameter(gl.ACTIVE_TEXTURE);
  for (const unit of [0, 3]) {
    gl.activeTexture(gl.TEXTURE0 + unit);
    for (const name of [...TEXTURES.map((kind) => `TEXTURE_BINDING_${kind}`), 'SAMPLER_BINDING']) {
      state[`${name} ${unit}`] = show(gl.getParameter(gl[name]));
    }
  }
  gl.activeTexture(active);
  for (const index of [0, 1]) {
    for (const name of words(`UNIFORM_BUFFER_BINDING UNIFORM_BUFFER_START UNIFORM_BUFFER_SIZE
      TRANSFORM_FEEDBACK_BUFFER_BINDING`)) {
      state[`${name} ${index}`] = show(gl.getIndexedParameter(gl[name], index));
    }
    for (const name of words(`CURRENT_VERTEX_ATTRIB VERTEX_ATTRIB_ARRAY_ENABLED
      VERTEX_ATTRIB_ARRAY_DIVISOR`)) {
      state[`${name} ${index + 2}`] = show(gl.getVertexAttrib(index + 2, gl[name]));
    }
  }
  return state;
}
