import { contains, TILE } from '../level.js';
import { blob, noise, picture } from '../../shared/pixels.js';

function eachTile(rects, paint) {
  for (const { x: left, y: top, width, height } of rects) {
    for (let y = top; y < top + height; y += TILE) {
      for (let x = left; x < left + width; x += TILE) paint(x, y);
    }
  }
}

function bricks(fill, x, y, [mortar, light, ...faces]) {
  fill(mortar, x, y, TILE, TILE);
  for (const [left, top, width] of [
    [0, 0, 15],
    [0, 8, 7],
    [8, 8, 8],
  ]) {
    // A brick of the lower row lies across two tiles, and must be one colour in both.
    const shade = noise(x + (left ? TILE : 0), y + top);
    fill(faces[Math.floor(shade * faces.length)], x + left, y + top, width, 7);
    fill(light, x + left, y + top, width, 1);
  }
}

function earth(fill, x, y, isOpen) {
  fill('#5a3b47', x, y, TILE, TILE);
  for (let speck = 0; speck < 4; speck++) {
    const [across, down] = [noise(x + speck, y), noise(x, y + speck + 5)];
    fill(speck % 2 ? '#4a303f' : '#704a4e', x + across * 13, y + down * 14, 2 + (speck % 2), 2);
  }
  if (isOpen(x - 1, y)) fill('#86594f', x, y, 2, TILE);
  if (isOpen(x + TILE, y)) fill('#3a2638', x + TILE - 2, y, 2, TILE);
  if (!isOpen(x, y - 1)) return;
  for (let at = x; at < x + TILE; at++) {
    const depth = 4 + Math.floor(noise(at >> 1, y) * 4);
    fill('#3a2638', at, y, 1, depth + 2);
    fill('#3f9b5c', at, y, 1, depth);
    fill('#8fdc6a', at, y, 1, 2);
    const chance = noise(at, y + 1);
    if (chance < 0.16) fill('#6cc262', at, y - 2 - (at % 2), 1, 3);
    if (chance < 0.025) fill(at % 3 ? '#ffe9a8' : '#ff8fa3', at - 1, y - 5, 3, 2);
  }
}

function tree(fill, { x, y }) {
  fill('#43293a', x - 3, y - 36, 6, 36);
  fill('#6b4444', x - 3, y - 36, 2, 36);
  ['#24604f', '#35865a', '#5cb565'].forEach((color, light) => {
    for (const [across, up, radius] of [
      [-13, 40, 12],
      [13, 41, 12],
      [0, 52, 15],
    ]) {
      blob(fill, color, x + across - light * 2, y - up - light * 2, radius - light * 3);
    }
  });
}

function torch(fill, { x, y }) {
  for (const radius of [34, 24, 14]) blob(fill, '#ff9a4a12', x, y - 4, radius);
  fill('#8a5a24', x - 1, y, 2, 8);
  fill('#c98f34', x - 3, y - 1, 6, 2);
}

function ledge(fill, x, y) {
  fill('#43293a', x, y, TILE, 6);
  fill('#b9793f', x, y, TILE - 1, 4);
  fill('#e6ab62', x, y, TILE - 1, 1);
}

/** Everything that never moves, as one picture the size of the level. */
export function paintTerrain(world) {
  const solids = [...world.earth, ...world.walls];
  const isOpen = (x, y) => x >= 0 && x < world.width && !solids.some((s) => contains(s, x, y));
  return picture(world.width, world.height, (fill) => {
    eachTile(world.rooms, (x, y) =>
      bricks(fill, x, y, ['#15131f', '#221f33', '#1c1a2b', '#1f1c30']),
    );
    for (const each of world.torches) torch(fill, each);
    for (const each of world.trees) tree(fill, each);
    eachTile(world.earth, (x, y) => earth(fill, x, y, isOpen));
    eachTile(world.walls, (x, y) => {
      bricks(fill, x, y, ['#322f4d', '#6f6c96', '#55527a', '#5c5983', '#4d4a70']);
      if (isOpen(x, y - 1)) fill('#a5a1c9', x, y, TILE, 2);
    });
    eachTile(world.ledges, (x, y) => ledge(fill, x, y));
  });
}
