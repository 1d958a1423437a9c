// The panorama that each library is given to turn in.

export const DEGREES_A_SECOND = 12;

/** The yaws of ten hotspots on the horizon. */
export const HOTSPOT_YAWS = Array.from({ length: 10 }, (_, index) => 36 * index - 180);

/** An equirectangular picture of coloured stripes. */
export function paintPanorama() {
  const picture = new OffscreenCanvas(2048, 1024);
  const context = picture.getContext('2d');
  for (let x = 0; x < picture.width; x += 64) {
    context.fillStyle = `hsl(${x} 70% 50%)`;
    context.fillRect(x, 0, 64, picture.height);
  }
  return picture;
}
