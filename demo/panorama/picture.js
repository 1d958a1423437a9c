export const WHOLE_SPHERE = { minYaw: -180, maxYaw: 180, minPitch: -90, maxPitch: 90 };

/** A wider picture would be sharper, but slower to paint and to upload. */
const WIDTH = 4096;

/**
 * Makes an equirectangular canvas. `paint(context)` draws on it in the camera's own angles: x is
 * the yaw, which grows to the left, and y is the pitch, which grows downwards from the horizon.
 */
export function paintPicture(paint, { minYaw, maxYaw, minPitch, maxPitch }) {
  const scale = WIDTH / (maxYaw - minYaw);
  const canvas = document.createElement('canvas');
  canvas.width = WIDTH;
  canvas.height = Math.round(scale * (maxPitch - minPitch));
  // Many small shapes are quicker on the CPU.
  const context = canvas.getContext('2d', { willReadFrequently: true });
  context.scale(-scale, scale);
  context.translate(-maxYaw, -minPitch);
  paint(context);
  return canvas;
}
