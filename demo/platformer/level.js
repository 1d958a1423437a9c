export const TILE = 16;

/** The game's own part of the Tiled map: every layer but "Camera", which `readLevel` reads. */
export function readWorld(map) {
  const objects = (name) => map.layers.find((layer) => layer.name === name).objects;
  const things = (name) => objects('Things').filter((thing) => thing.name === name);
  return {
    width: map.width * TILE,
    height: map.height * TILE,
    earth: objects('Earth'),
    walls: objects('Walls'),
    rooms: objects('Rooms'),
    ledges: objects('Ledges'),
    coins: things('coin'),
    trees: things('tree'),
    torches: things('torch'),
    start: things('start')[0],
    spring: things('spring')[0],
    lever: things('switch')[0],
    door: things('door')[0],
    boss: things('boss')[0],
  };
}

export function contains({ x, y, width, height }, pointX, pointY) {
  return pointX >= x && pointX < x + width && pointY >= y && pointY < y + height;
}
