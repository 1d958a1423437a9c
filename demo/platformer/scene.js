import { SCENERY } from './art/scenery.js';
import { SPRITES } from './art/sprites.js';
import { paintTerrain } from './art/terrain.js';
import { createBlitter } from './blitter.js';

function paintLayer(layer, paint) {
  let blitter;
  layer.setup = (gl) => (blitter = createBlitter(gl)).dispose;
  layer.draw = (frame) => {
    blitter.begin(frame);
    paint(blitter.blit, frame);
  };
}

/** Fills what the layer shows with a strip of scenery. Its `parallax` does the rest. */
export function drawScenery(layer, name) {
  const { image, top } = SCENERY[name]();
  paintLayer(layer, (blit, { visibleRect: [x, y, width, height] }) => {
    const depth = y + height - top;
    if (depth > 0) blit(image, [x, top, width, depth], [x, 0, width, depth]);
  });
}

const cycle = (images, phase) => images[Math.floor(phase) % images.length];

function playerSprite({ shown, vy }, time) {
  if (!shown.grounded) return SPRITES.leap[vy < 0 ? 0 : 1];
  return Math.abs(shown.vx) > 10 ? cycle(SPRITES.run, time * 10) : SPRITES.stand;
}

function slimeSprite({ dazed, grounded, rest }) {
  if (dazed) return SPRITES.slime.flat;
  if (!grounded) return SPRITES.slime.tall;
  return rest < 0.25 ? SPRITES.slime.low : SPRITES.slime.round;
}

export function drawWorld(layer, game) {
  const { world, player, slime, door } = game;
  const terrain = paintTerrain(world);
  paintLayer(layer, (blit) => {
    const { time } = game;
    const stand = (image, x, y, facing = 1) => {
      const { width, height } = image;
      blit(image, [x - (facing * width) / 2, y - height, facing * width, height]);
    };
    const standBody = (image, { shown, halfHeight }) =>
      stand(image, shown.x, shown.y + halfHeight, shown.facing);

    blit(terrain, [0, 0, world.width, world.height]);
    const raised = world.door.height - door.height;
    blit(
      SPRITES.door,
      [door.x, door.y, door.width, door.height],
      [0, raised, door.width, door.height],
    );
    for (const { x, y } of world.torches) stand(cycle(SPRITES.flame, time * 7 + x), x, y);
    for (const { x, y } of game.coins) stand(cycle(SPRITES.coin, time * 7 + x / 16), x, y);
    stand(SPRITES.spring[time - game.sprungAt < 0.15 ? 1 : 0], world.spring.x, world.spring.y);
    stand(SPRITES.lever[game.switched ? 1 : 0], world.lever.x, world.lever.y);
    standBody(slimeSprite(slime), slime);
    standBody(playerSprite(player, time), player);
  });
}
