import type { Matrix4 } from 'three';
import type { Frame } from '../index.js';

type GL = WebGL2RenderingContext;

/** The ways to convert depth, as values of the uniform's `x`. A new program starts with 0. */
const ORDINARY = 0;
const NEGATED = 1;
const ZERO_TO_ONE = 2;
const ZERO_TO_ONE_BY_DISTANCE = 3;

/**
 * The name of a vec3 uniform. Its `x` selects how depth is converted. For
 * `ZERO_TO_ONE_BY_DISTANCE`, reversed z is `uniform.y * w + uniform.z`.
 */
const UNIFORM = 'cameraViewport_depth';

const VERTEX_START = `
uniform highp vec3 ${UNIFORM};
highp vec4 cameraViewport_projected = vec4(0);
#define main cameraViewport_main`;

// Ordinary z has already lost the precision that reversed depth is meant to keep, but w has not. So
// z is recomputed from w, unless the shader has set z to a value of its own.
const VERTEX_END = `
#undef main
void main() {
  cameraViewport_main();
  highp float z = gl_Position.z;
  highp float w = gl_Position.w;
  int encoding = int(${UNIFORM}.x);
  if (encoding == ${NEGATED}) gl_Position.z = -z;
  if (encoding >= ${ZERO_TO_ONE}) gl_Position.z = (w - z) / 2.0;
  if (encoding == ${ZERO_TO_ONE_BY_DISTANCE}) {
    highp float precisely = ${UNIFORM}.y * w + ${UNIFORM}.z;
    bool isAsProjected = vec2(z, w) == cameraViewport_projected.zw;
    bool differsByRounding = abs(gl_Position.z - precisely) <= 5e-7 * abs(w);
    if (isAsProjected || differsByRounding) gl_Position.z = precisely;
  }
}
`;

const FRAGMENT_START = `
uniform highp vec3 ${UNIFORM};
highp float cameraViewport_turn(highp float depth) {
  return int(${UNIFORM}.x) == ${ORDINARY} ? depth : 1.0 - depth;
}`;

const COMMENT = /\/\/.*|\/\*[^]*?\*\//g;
/** Matches up to the last `#version` or `#extension` line, which declarations must come after. */
const HEAD = /^[^]*^[ \t]*#[ \t]*(?:version|extension)\b.*/m;
/** Matches a plain `gl_Position = projectionMatrix * …`: outside brackets, it only multiplies. */
const PROJECTION =
  /\bgl_Position\s*=(?=\s*projectionMatrix\s*\*[\w\s*]+(?:\((?:[^();]|\([^();]*\))*\))?\s*;)/g;
const DEPTH_READ = /\bgl_FragCoord\.z\b/g;
const DEPTH_WRITE = /\b(gl_FragDepth(?:EXT)?\s*=)(?!=)([^;]+);/g;

function withStart(source: string, start: string): string {
  return HEAD.test(source) ? source.replace(HEAD, `$&${start}`) : `${start}\n${source}`;
}

function adaptVertex(source: string): string {
  const noted = source.replace(PROJECTION, '$& cameraViewport_projected =');
  return withStart(noted, VERTEX_START) + VERTEX_END;
}

function adaptFragment(source: string): string {
  const turned = source
    .replace(DEPTH_READ, 'cameraViewport_turn($&)')
    .replace(DEPTH_WRITE, '$1 cameraViewport_turn($2);');
  return withStart(turned, FRAGMENT_START);
}

/**
 * Patches three's shaders to output reversed depth. They still get the ordinary `projectionMatrix`,
 * because many, such as that of fat lines, read the near plane from it or set a depth themselves.
 */
export class ShaderDepth {
  readonly #gl: GL;
  readonly #vertexShaders = new WeakSet<WebGLShader>();
  readonly #locations = new WeakMap<WebGLProgram, WebGLUniformLocation | null>();
  #location: WebGLUniformLocation | null = null;
  #encoding = ORDINARY;
  #scale = 0;
  #shift = 0;

  /** Replaces methods of `borrowed`, the wrapper around `gl` that three is given. */
  constructor(gl: GL, borrowed: GL) {
    this.#gl = gl;
    const { createShader } = borrowed;
    borrowed.createShader = (type) => {
      const shader = createShader(type);
      if (shader && type === gl.VERTEX_SHADER) this.#vertexShaders.add(shader);
      return shader;
    };
    borrowed.shaderSource = (shader, source) => {
      const adapt = this.#vertexShaders.has(shader) ? adaptVertex : adaptFragment;
      gl.shaderSource(shader, adapt(source.replace(COMMENT, ' ')));
    };
    borrowed.useProgram = (program) => {
      gl.useProgram(program);
      this.#location = program && this.#locate(program);
      this.#upload();
    };
  }

  /**
   * Sets the uniform for a draw with this projection. `depth` is the convention of the bound
   * buffer, or undefined for ordinary depth.
   */
  set(projection: Matrix4, depth: Frame['depth'] | undefined): void {
    const { elements } = projection;
    // Whether z depends on w alone. It doesn't in an orthographic projection, or where the near
    // plane is oblique, as a mirror's is.
    const followsDistance = elements[11] === -1 && !elements[15] && !elements[2] && !elements[6];
    let encoding = depth?.reversed ? NEGATED : ORDINARY;
    if (depth?.zeroToOne) encoding = followsDistance ? ZERO_TO_ONE_BY_DISTANCE : ZERO_TO_ONE;
    const scale = (1 + elements[10]) / 2;
    const shift = -elements[14] / 2;
    if (encoding === this.#encoding && scale === this.#scale && shift === this.#shift) return;
    this.#encoding = encoding;
    this.#scale = scale;
    this.#shift = shift;
    this.#upload();
  }

  #locate(program: WebGLProgram): WebGLUniformLocation | null {
    const locations = this.#locations;
    if (!locations.has(program))
      locations.set(program, this.#gl.getUniformLocation(program, UNIFORM));
    return locations.get(program) ?? null;
  }

  #upload(): void {
    if (this.#location)
      this.#gl.uniform3f(this.#location, this.#encoding, this.#scale, this.#shift);
  }
}
