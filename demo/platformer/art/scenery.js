import { blob, noise, picture } from '../../shared/pixels.js';

const WIDTH = 512;

/** Sines with whole numbers of waves across the strip, so that it repeats without a seam. */
const wave = (x, count, shift = 0) => Math.sin((x / WIDTH) * count * 2 * Math.PI + shift);
const zigzag = (x, count, shift) => Math.asin(wave(x, count, shift)) / (Math.PI / 2);

/** A strip whose top is at `top` in the world. What is painted past one end shows at the other. */
function strip(top, height, paint) {
  const image = picture(WIDTH, height, (fill) =>
    paint((color, x, ...rest) => {
      for (const shift of [-WIDTH, 0, WIDTH]) fill(color, x + shift, ...rest);
    }),
  );
  return { image, top };
}

function cloud(fill, x, y, size) {
  [-1, 1, 0].forEach((side) => blob(fill, '#f0bfc6', x + side * size, y + 2, size, 4));
  blob(fill, '#ffe4da', x - size / 2, y - 1, size, 4);
  blob(fill, '#ffe4da', x + size / 3, y - 3, size * 0.7, 6);
}

const mountains = () =>
  strip(90, 200, (fill) => {
    for (let index = 0; index < 6; index++) {
      cloud(fill, index * 86 + noise(index) * 30, 14 + noise(index, 1) * 56, 10 + (index % 3) * 5);
    }
    const peak = (x) => 112 - 22 * zigzag(x, 3, 1) - 10 * zigzag(x, 7, 2) - 3 * zigzag(x, 19, 0);
    for (let x = 0; x < WIDTH; x++) {
      const top = Math.round(peak(x));
      fill('#9a7bb0', x, top, 1, 200);
      const snow = 100 + 3 * zigzag(x, 40, 0) - top;
      if (snow > 0) fill('#fff0ec', x, top, 1, snow);
      fill('#ad86b2', x, 140 + 5 * wave(x, 4), 1, 200);
    }
  });

function pine(fill, color, x, foot, height) {
  for (let row = 0; row < height; row++) {
    const half = Math.round(row * 0.2 + (row % 7) * 0.45);
    fill(color, x - half, foot - height + row, 2 * half + 1, 1);
  }
}

const hills = () =>
  strip(190, 100, (fill) => {
    const crest = (x) => Math.round(44 + 9 * wave(x, 2) + 5 * wave(x, 5, 1));
    for (let x = 0; x < WIDTH; x++) {
      fill('#6d64a0', x, crest(x), 1, 100);
      if (noise(x, 2) < 0.09) pine(fill, '#6d64a0', x, crest(x) + 3, 10 + (x % 9));
    }
  });

const forest = () =>
  strip(200, 110, (fill) => {
    for (const [color, foot] of [
      ['#4c5588', 72],
      ['#3a4872', 92],
    ]) {
      for (let x = 0; x < WIDTH; x += 16) {
        const height = 26 + Math.floor(noise(x, foot) * 30);
        pine(fill, color, x + Math.floor(noise(foot, x) * 12), foot, height);
      }
      fill(color, 0, foot - 2, WIDTH, 110);
    }
  });

export const SCENERY = { mountains, hills, forest };
