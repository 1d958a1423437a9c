import { noise, picture } from '../../shared/pixels.js';
import { TILE } from '../level.js';

/** For each floor: the joints, the lit edge of a slab, and the slabs' own shades. */
const FLOORS = {
  stone: ['#272840', '#50547a', '#414466', '#3c3f5f', '#45496c'],
  brick: ['#2c2133', '#5f4a5c', '#4f3c50', '#49374a', '#544156'],
  moss: ['#1c2f36', '#44696a', '#355558', '#314e53', '#395c5b'],
  marble: ['#2a2444', '#7168a0', '#574e84', '#3f3866', '#5b5289'],
};
const BRICKS = ['#6a6488', '#5f597c', '#746e93'];
const ROCK = '#141222';

const oneOf = (items, x, y) => items[Math.floor(noise(x, y) * items.length)];

function paintFloor(fill, name, column, row) {
  const [joint, edge, ...shades] = FLOORS[name];
  const [x, y] = [column * TILE, row * TILE];
  const isCut = name !== 'marble' && noise(column, row + 99) < (name === 'brick' ? 0.7 : 0.25);
  const height = isCut ? TILE / 2 : TILE;
  fill(joint, x, y, TILE, TILE);
  for (let top = y; top < y + TILE; top += height) {
    const shade = name === 'marble' ? shades[(column + row) % 2] : oneOf(shades, x, top);
    fill(shade, x, top, TILE - 1, height - 1);
    fill(`${edge}99`, x, top, TILE - 1, 1);
  }
  for (let speck = 0; speck < 4; speck++) {
    const [across, down] = [noise(x + speck, y), noise(y, x + speck)].map((share) => share * 13);
    const isMoss = name === 'moss' && noise(column >> 1, row >> 1) < 0.5;
    fill(isMoss ? '#4f8f5a' : `${joint}66`, x + across, y + down, 2, isMoss ? 2 : 1);
  }
}

function paintWater(fill, level, column, row) {
  const [x, y] = [column * TILE, row * TILE];
  const isShore = (right, down) => level.groundOf(column + right, row + down) !== 'water';
  fill('#17527a', x, y, TILE, TILE);
  fill('#2f7fa8', x + noise(x, y) * 10, y + 8 + noise(y, x) * 6, 5, 1);
  if (isShore(0, -1)) {
    fill('#10283c', x, y, TILE, 6);
    fill('#5fb4d0', x, y + 6, TILE, 1);
    fill('#7c9a9a', x, y, TILE, 2);
  }
  if (isShore(0, 1)) fill('#7c9a9a', x, y + TILE - 2, TILE, 2);
  if (isShore(-1, 0)) fill('#7c9a9a', x, y, 2, TILE);
  if (isShore(1, 0)) fill('#7c9a9a', x + TILE - 2, y, 2, TILE);
}

/** A wall shows its face for two tiles above a floor, and is otherwise seen from the top. */
function paintWall(fill, level, column, row) {
  const [x, y] = [column * TILE, row * TILE];
  const isFace = (at, line) =>
    !level.groundOf(at, line) && (level.groundOf(at, line + 1) || level.groundOf(at, line + 2));
  if (isFace(column, row)) {
    fill('#35304e', x, y, TILE, TILE);
    for (let course = 0; course < 4; course++) {
      for (let left = course % 2 ? -4 : 0; left < TILE; left += 8) {
        const from = Math.max(left, 0);
        const color = oneOf(BRICKS, x + left, y + course);
        fill(color, x + from, y + course * 4, Math.min(left + 7, TILE) - from, 3);
      }
    }
    if (!level.groundOf(column, row + 1)) fill('#14122255', x, y, TILE, 8);
    return;
  }
  fill(ROCK, x, y, TILE, TILE);
  fill('#1e1b31', x + noise(x, y) * 11, y + noise(y, x) * 13, 4, 2);
  const isOpen = (right, down) =>
    level.groundOf(column + right, row + down) || isFace(column + right, row + down);
  const rim = (...box) => fill('#8b86ad', ...box);
  if (isOpen(0, -1)) rim(x, y, TILE, 3);
  if (isOpen(0, 1)) rim(x, y + TILE - 3, TILE, 3);
  if (isOpen(-1, 0)) rim(x, y, 3, TILE);
  if (isOpen(1, 0)) rim(x + TILE - 3, y, 3, TILE);
  for (const right of [-1, 1]) {
    for (const down of [-1, 1]) {
      if (isOpen(right, down)) rim(x + (right + 1) * 6.5, y + (down + 1) * 6.5, 3, 3);
    }
  }
}

function paintCarpets(fill, carpets) {
  // Layer by layer, so that carpets which meet become one. Each reaches a little under the next.
  for (const [inset, color] of Object.entries({ 0: '#4a1428', 2: '#d09a3c', 4: '#8a2238' })) {
    for (const { x, y, width, height } of carpets) {
      const joins = carpets.some((other) => other.y + other.height === y) ? 2 * inset : 0;
      fill(color, x + +inset, y + +inset - joins, width - 2 * inset, height - 2 * inset + joins);
    }
  }
  for (const { x, y, width, height } of carpets) {
    for (let along = 24; along < Math.max(width, height) - 12; along += 24) {
      const [midX, midY] = width > height ? [x + along, y + 24] : [x + 24, y + along];
      for (let line = -5; line <= 5; line++) {
        const half = 6 - Math.abs(line);
        fill('#b0423c', midX - half, midY + line, 2 * half, 1);
      }
      fill('#d09a3c', midX - 1, midY - 1, 2, 3);
    }
  }
}

function paintBanner(fill, { x, y }) {
  fill('#171226', x - 8, y - 12, 16, 2);
  for (let strip = -6; strip < 6; strip++) {
    fill(strip < 3 ? '#a82a44' : '#7c1e36', x + strip, y - 10, 1, 16 + Math.abs(strip + 0.5));
  }
  fill('#ffd24a', x - 1, y - 6, 2, 8);
  fill('#ffd24a', x - 3, y - 4, 6, 2);
}

/** All that lies flat or hangs on a wall, as one picture of the whole level. */
export function paintGround(level) {
  return picture(level.columns * TILE, level.rows * TILE, (fill) => {
    for (let row = 0; row < level.rows; row++) {
      for (let column = 0; column < level.columns; column++) {
        const ground = level.groundOf(column, row);
        if (!ground) paintWall(fill, level, column, row);
        else if (ground === 'water') paintWater(fill, level, column, row);
        else paintFloor(fill, ground, column, row);
        if (!ground || level.groundOf(column, row - 1)) continue;
        for (const depth of [3, 7]) fill('#0b0a1444', column * TILE, row * TILE, TILE, depth);
      }
    }
    paintCarpets(fill, level.carpets);
    for (const banner of level.named('banner')) paintBanner(fill, banner);
    for (const { x, y } of level.named('torch')) {
      fill('#171226', x - 2, y, 4, 9);
      fill('#a56a3e', x - 1, y, 2, 8);
      fill('#171226', x - 3, y + 2, 6, 2);
    }
  });
}
