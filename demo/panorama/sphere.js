import { createProgram, createScreen, disposer } from '../shared/gl.js';

const VERTEX = `
layout(location = 0) in vec2 corner;
uniform mat4 view, projection;
out vec3 direction;
void main() {
  direction = vec3(corner / vec2(projection[0][0], projection[1][1]), -1) * mat3(view);
  gl_Position = vec4(corner, 0.5, 1);
}`;

const FRAGMENT = `
uniform sampler2D picture;
uniform vec2 topLeft, bottomRight;
in vec3 direction;
out vec4 pixel;
void main() {
  float yaw = atan(-direction.x, -direction.z);
  float pitch = atan(-direction.y, length(direction.xz));
  vec2 share = (degrees(vec2(yaw, pitch)) - topLeft) / (bottomRight - topLeft);
  // Nothing is drawn beyond the picture, so a missing limit shows as a gap.
  if (any(greaterThan(abs(share - 0.5), vec2(0.501)))) discard;
  pixel = texture(picture, share);
}`;

function createTexture(gl) {
  const texture = gl.createTexture();
  gl.bindTexture(gl.TEXTURE_2D, texture);
  // Mipmaps would draw a line where the yaw jumps from 180° to -180°.
  gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_MIN_FILTER, gl.LINEAR);
  gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_WRAP_S, gl.CLAMP_TO_EDGE);
  gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_WRAP_T, gl.CLAMP_TO_EDGE);
  return { dispose: () => gl.deleteTexture(texture) };
}

/** Makes a layer wrap an equirectangular picture around the camera. A photograph works too. */
export function createSphere(layer) {
  let screen, program, picture, extent, uploaded;

  layer.setup = (gl) => {
    screen = createScreen(gl);
    program = createProgram(gl, VERTEX, FRAGMENT);
    // A restored context has lost the picture.
    uploaded = undefined;
    return disposer(screen, program, createTexture(gl));
  };

  layer.draw = ({ gl, viewMatrix, projectionMatrix }) => {
    if (uploaded !== picture) {
      // The texture is still bound, because this is the viewport's only layer.
      gl.texImage2D(gl.TEXTURE_2D, 0, gl.RGBA, gl.RGBA, gl.UNSIGNED_BYTE, picture);
      uploaded = picture;
    }
    program.use({
      view: viewMatrix,
      projection: projectionMatrix,
      topLeft: [extent.maxYaw, extent.minPitch],
      bottomRight: [extent.minYaw, extent.maxPitch],
    });
    screen.draw();
  };

  return {
    show(newPicture, newExtent) {
      picture = newPicture;
      extent = newExtent;
    },
  };
}
