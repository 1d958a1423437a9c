const PREAMBLE = '#version 300 es\nprecision highp float;\nprecision highp int;\n';

function uniformSetter(gl, location, type) {
  switch (type) {
    case gl.FLOAT:
      return (value) => gl.uniform1f(location, value);
    case gl.FLOAT_VEC2:
      return (value) => gl.uniform2fv(location, value);
    case gl.FLOAT_VEC3:
      return (value) => gl.uniform3fv(location, value);
    case gl.FLOAT_VEC4:
      return (value) => gl.uniform4fv(location, value);
    case gl.FLOAT_MAT4:
      return (value) => gl.uniformMatrix4fv(location, false, value);
    default:
      return (value) => gl.uniform1i(location, value);
  }
}

/**
 * Links two GLSL ES 3.00 shaders, given without their `#version` and precision lines.
 * `use({ name: value })` binds the program and sets uniforms.
 */
export function createProgram(gl, vertexSource, fragmentSource) {
  const program = gl.createProgram();
  const shaders = [
    [gl.VERTEX_SHADER, vertexSource],
    [gl.FRAGMENT_SHADER, fragmentSource],
  ].map(([type, source]) => {
    const shader = gl.createShader(type);
    gl.shaderSource(shader, PREAMBLE + source);
    gl.compileShader(shader);
    gl.attachShader(program, shader);
    return shader;
  });
  gl.linkProgram(program);
  if (!gl.getProgramParameter(program, gl.LINK_STATUS) && !gl.isContextLost()) {
    const logs = shaders.map((shader) => gl.getShaderInfoLog(shader));
    throw new Error([...logs, gl.getProgramInfoLog(program)].join('\n'));
  }
  for (const shader of shaders) gl.deleteShader(shader);

  const setters = {};
  for (let index = 0; index < gl.getProgramParameter(program, gl.ACTIVE_UNIFORMS); index++) {
    const { name, type } = gl.getActiveUniform(program, index);
    setters[name.replace('[0]', '')] = uniformSetter(
      gl,
      gl.getUniformLocation(program, name),
      type,
    );
  }
  return {
    use(uniforms = {}) {
      gl.useProgram(program);
      for (const name in uniforms) setters[name]?.(uniforms[name]);
    },
    dispose: () => gl.deleteProgram(program),
  };
}

/**
 * Uploads interleaved vertices. `sizes` gives the floats of the attribute at each
 * `layout(location = n)`: `[3, 3]` for a position and a normal. `draw()` binds and draws.
 */
export function createMesh(gl, vertices, sizes, indices) {
  const vertexArray = gl.createVertexArray();
  const buffers = [];
  const upload = (target, data) => {
    buffers.push(gl.createBuffer());
    gl.bindBuffer(target, buffers.at(-1));
    gl.bufferData(target, data, gl.STATIC_DRAW);
  };
  gl.bindVertexArray(vertexArray);
  upload(gl.ARRAY_BUFFER, new Float32Array(vertices));
  if (indices) upload(gl.ELEMENT_ARRAY_BUFFER, new Uint32Array(indices));

  const stride = sizes.reduce((sum, size) => sum + size);
  let offset = 0;
  sizes.forEach((size, location) => {
    gl.enableVertexAttribArray(location);
    gl.vertexAttribPointer(location, size, gl.FLOAT, false, stride * 4, offset * 4);
    offset += size;
  });
  gl.bindVertexArray(null);

  return {
    draw(mode = gl.TRIANGLES) {
      gl.bindVertexArray(vertexArray);
      if (indices) gl.drawElements(mode, indices.length, gl.UNSIGNED_INT, 0);
      else gl.drawArrays(mode, 0, vertices.length / stride);
    },
    dispose() {
      gl.deleteVertexArray(vertexArray);
      for (const buffer of buffers) gl.deleteBuffer(buffer);
    },
  };
}

/** One triangle that covers the view; its attribute 0 is the clip position. */
export function createScreen(gl) {
  return createMesh(gl, [-1, -1, 3, -1, -1, 3], [2]);
}

/** Blends what is drawn next, whose colour must be premultiplied. */
export function enableBlending(gl) {
  gl.enable(gl.BLEND);
  gl.blendFunc(gl.ONE, gl.ONE_MINUS_SRC_ALPHA);
}

/** The clean-up function for a layer's `setup` to return. */
export function disposer(...resources) {
  return () => resources.forEach((resource) => resource.dispose());
}
