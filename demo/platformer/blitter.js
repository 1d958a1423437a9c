import { createMesh, createProgram, enableBlending } from '../shared/gl.js';

const VERTEX = `
layout(location = 0) in vec2 corner;
uniform mat4 matrix;
uniform vec4 place, source;
out vec2 texel;
void main() {
  texel = source.xy + corner * source.zw;
  gl_Position = matrix * vec4(place.xy + corner * place.zw, 0, 1);
}`;

const FRAGMENT = `
uniform sampler2D image;
in vec2 texel;
out vec4 color;
void main() {
  ivec2 size = textureSize(image, 0);
  color = texture(image, (floor(texel) + .5) / vec2(size));
  color.rgb *= color.a;
}`;

/** Draws canvases as unsmoothed pictures in the world. Each is uploaded on its first use. */
export function createBlitter(gl) {
  const program = createProgram(gl, VERTEX, FRAGMENT);
  const quad = createMesh(gl, [0, 0, 1, 0, 0, 1, 1, 1], [2]);
  const textures = new Map();

  function bind(image) {
    if (textures.has(image)) return gl.bindTexture(gl.TEXTURE_2D, textures.get(image));
    textures.set(image, gl.createTexture());
    gl.bindTexture(gl.TEXTURE_2D, textures.get(image));
    gl.texImage2D(gl.TEXTURE_2D, 0, gl.RGBA, gl.RGBA, gl.UNSIGNED_BYTE, image);
    gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_MIN_FILTER, gl.NEAREST);
    gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_MAG_FILTER, gl.NEAREST);
    gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_WRAP_T, gl.CLAMP_TO_EDGE);
  }

  return {
    begin(frame) {
      enableBlending(gl);
      program.use({ matrix: frame.viewProjectionMatrix });
    },
    /** `source` may reach past the image, which repeats sideways and continues its last row. */
    blit(image, place, source = [0, 0, image.width, image.height]) {
      bind(image);
      program.use({ place, source });
      quad.draw(gl.TRIANGLE_STRIP);
    },
    dispose() {
      program.dispose();
      quad.dispose();
      for (const texture of textures.values()) gl.deleteTexture(texture);
    },
  };
}
