/** A canvas painted by `paint(fill)`, where `fill(color, x, y, width, height)` draws a block. */
export function picture(width, height, paint) {
  const canvas = Object.assign(document.createElement('canvas'), { width, height });
  // Many small blocks are quicker on the CPU.
  const context = canvas.getContext('2d', { willReadFrequently: true });
  paint((color, x, y, across = 1, down = 1) => {
    context.fillStyle = color;
    context.fillRect(Math.round(x), Math.round(y), Math.round(across), Math.round(down));
  });
  return canvas;
}

/** Rows of a palette's letters, with spaces between the rows and dots for nothing. */
export function spriteIn(palette, text) {
  const rows = text.trim().split(/\s+/);
  return picture(rows[0].length, rows.length, (fill) => {
    rows.forEach((row, y) => [...row].forEach((key, x) => key !== '.' && fill(palette[key], x, y)));
  });
}

/** An ellipse with hard edges. */
export function blob(fill, color, x, y, radiusX, radiusY = radiusX) {
  for (let row = -radiusY; row < radiusY; row++) {
    const half = Math.round(radiusX * Math.sqrt(1 - ((row + 0.5) / radiusY) ** 2));
    fill(color, x - half, y + row, 2 * half, 1);
  }
}

/** A number from 0 to below 1 that is always the same for the same whole numbers. */
export function noise(x, y = 0) {
  const mixed = Math.imul(x, 374761393) + Math.imul(y, 668265263);
  const stirred = Math.imul(mixed ^ (mixed >>> 13), 1274126177);
  return ((stirred ^ (stirred >>> 16)) >>> 0) / 2 ** 32;
}
