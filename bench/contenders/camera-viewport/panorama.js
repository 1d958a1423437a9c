import { linkProgram } from '../../../test/support/draw.js';
import { DEGREES_A_SECOND, HOTSPOT_YAWS, paintPanorama } from '../panorama.js';
import { RADIANS } from '../scene.js';
import { mountViewport } from './create.js';

/** This shows as much as the 100° across that Pannellum starts with. */
const FOV = 83.6;

const VERTEX = `#version 300 es
uniform mat4 view, projection;
out vec3 ray;
void main() {
  vec2 corner = vec2(gl_VertexID & 1, gl_VertexID >> 1) * 4.0 - 1.0;
  ray = vec3(corner / vec2(projection[0][0], projection[1][1]), -1.0) * mat3(view);
  gl_Position = vec4(corner, 0.5, 1.0);
}`;

const FRAGMENT = `#version 300 es
precision highp float;
uniform sampler2D picture;
in vec3 ray;
out vec4 color;
void main() {
  vec2 angles = vec2(atan(ray.x, -ray.z), atan(-ray.y, length(ray.xz)));
  color = texture(picture, degrees(angles) / vec2(360.0, 180.0) + 0.5);
}`;

/** Draws as the manual's panorama viewer does. */
function drawPanorama(layer) {
  let program, texture;
  layer.setup = (gl) => {
    program = linkProgram(gl, VERTEX, FRAGMENT);
    texture = gl.createTexture();
    gl.bindTexture(gl.TEXTURE_2D, texture);
    gl.texImage2D(gl.TEXTURE_2D, 0, gl.RGBA, gl.RGBA, gl.UNSIGNED_BYTE, paintPanorama());
    gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_MIN_FILTER, gl.LINEAR);
  };
  layer.draw = ({ gl, viewMatrix, projectionMatrix }) => {
    gl.useProgram(program);
    gl.bindTexture(gl.TEXTURE_2D, texture);
    gl.uniformMatrix4fv(gl.getUniformLocation(program, 'view'), false, viewMatrix);
    gl.uniformMatrix4fv(gl.getUniformLocation(program, 'projection'), false, projectionMatrix);
    gl.drawArrays(gl.TRIANGLES, 0, 3);
  };
}

const hotspotAt = (yaw) =>
  Object.assign(document.createElement('camera-marker'), {
    position: [Math.sin(yaw * RADIANS), 0, -Math.cos(yaw * RADIANS)],
    textContent: 'i',
  });

export async function mountPanorama() {
  const options = { mode: 'look', fov: FOV, autoRotate: DEGREES_A_SECOND };
  const { viewport, layer } = await mountViewport(options);
  drawPanorama(layer);
  viewport.append(...HOTSPOT_YAWS.map(hotspotAt));
}
