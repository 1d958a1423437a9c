export type ShaderSources = readonly [vertex: string, fragment: string];

/** A linked pair of shaders, which remembers where its uniforms are. */
export class Program {
  readonly #gl: WebGL2RenderingContext;
  readonly #program: WebGLProgram;
  readonly #locations = new Map<string, WebGLUniformLocation | null>();

  constructor(gl: WebGL2RenderingContext, [vertex, fragment]: ShaderSources) {
    this.#gl = gl;
    const program = (this.#program = gl.createProgram());
    this.#attach(gl.VERTEX_SHADER, vertex);
    this.#attach(gl.FRAGMENT_SHADER, fragment);
    gl.linkProgram(program);
    if (!gl.getProgramParameter(program, gl.LINK_STATUS) && !gl.isContextLost()) {
      throw new Error(`A shader did not link: ${gl.getProgramInfoLog(program)}`);
    }
  }

  use(): void {
    this.#gl.useProgram(this.#program);
  }

  uniform(name: string): WebGLUniformLocation | null {
    const locations = this.#locations;
    if (!locations.has(name)) locations.set(name, this.#gl.getUniformLocation(this.#program, name));
    return locations.get(name) ?? null;
  }

  dispose(): void {
    this.#gl.deleteProgram(this.#program);
  }

  #attach(type: GLenum, source: string): void {
    const gl = this.#gl;
    const shader = gl.createShader(type);
    // A lost context returns null.
    if (!shader) return;
    gl.shaderSource(shader, source);
    gl.compileShader(shader);
    gl.attachShader(this.#program, shader);
    gl.deleteShader(shader);
  }
}
