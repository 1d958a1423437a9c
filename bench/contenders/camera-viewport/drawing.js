import { drawRects, picture } from '../../../test/support/draw.js';
import { DEPTH, PIXEL_X, PIXEL_Y } from '../scene.js';
import { mountViewport } from './create.js';

const wall = (distance, color) => ({
  rect: [-distance, -distance, 2 * distance, 2 * distance],
  z: -distance,
  color,
});

const STILL = { mode: 'fly', position: [0, 0, 0], frameloop: 'never' };

export async function wallDrawer(options) {
  const size = { width: DEPTH.pixels, height: DEPTH.pixels };
  const { viewport, layer } = await mountViewport({ ...STILL, near: DEPTH.near, ...options }, size);
  let rects = [];
  drawRects(layer, () => rects);
  return (walls) => {
    rects = walls.map(({ distance, color }) => wall(distance, color));
    return picture(viewport).data;
  };
}

async function mountWall(options) {
  const { viewport, layer } = await mountViewport({ ...STILL, ...options });
  drawRects(layer, [wall(10)]);
  return viewport;
}

/** Reading a pixel waits until the renderer has finished the frame. */
function finishFrame(viewport) {
  viewport.renderFrame();
  const { gl } = viewport;
  const pixel = new Uint8Array(4);
  gl.bindFramebuffer(gl.FRAMEBUFFER, null);
  gl.readPixels(0, 0, 1, 1, gl.RGBA, gl.UNSIGNED_BYTE, pixel);
  return pixel[0] === 255;
}

export async function finishedFrame(options) {
  const viewport = await mountWall(options);
  return { call: () => finishFrame(viewport) };
}

export async function surfacePick(options) {
  const viewport = await mountWall(options);
  finishFrame(viewport);
  return { call: (index) => viewport.pickAt(PIXEL_X[index], PIXEL_Y[index]).point };
}
