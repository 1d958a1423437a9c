import { paintGround } from './art/ground.js';
import { FLAMES, glowOf, HURT_SLIME, PROPS, ROBES, SLIMES, WIZARDS } from './art/sprites.js';

const FIRELIGHT = glowOf('#ff9a3c');
const SPELL_LIGHTS = ROBES.map(({ glow }) => glowOf(glow));
/** Bolts fly at the height of a hand. */
const HAND = 5;

/** Draws a picture with the middle of its lower edge at a point. */
function stand(context, picture, x, y, mirrored = false) {
  context.save();
  context.translate(x, y);
  context.scale(mirrored ? -1 : 1, 1);
  context.drawImage(picture, -picture.width / 2, -picture.height);
  context.restore();
}

function disc(context, color, x, y, radiusX, radiusY = radiusX) {
  context.fillStyle = color;
  context.beginPath();
  context.ellipse(x, y, radiusX, radiusY, 0, 0, 2 * Math.PI);
  context.fill();
}

function drawWizard(context, { index, x, y, vx, vy, aim, stride, hurtAt }, time) {
  const step = vx || vy ? 1 + (Math.floor(stride / 12) % 2) : 0;
  context.globalAlpha = time < hurtAt + 0.4 && Math.floor(time * 20) % 2 ? 0.35 : 1;
  stand(context, WIZARDS[index][step], x, y + 5 - (step === 1), aim[0] < 0);
  context.globalAlpha = 1;
  const orb = [x + aim[0] * 12, y - HAND + aim[1] * 12];
  disc(context, ROBES[index].glow, ...orb, 2.2);
  disc(context, '#fff', ...orb, 1.1);
}

function drawSlime(context, { x, y, lives, hurtAt }, time) {
  const squats = Math.sin(time * 7 + lives) < 0;
  stand(context, time < hurtAt + 0.08 ? HURT_SLIME : SLIMES[+squats], x, y + 5);
}

/** Gives the `draw` of the game's layer. It may run for two views in a frame. */
export function createScene(game) {
  const { level } = game;
  const ground = paintGround(level);
  const props = level.named(...Object.keys(PROPS));
  const fires = level
    .named('torch', 'brazier')
    .map(({ name, x, y }) => ({ x, y: name === 'torch' ? y + 1 : y - 3 }));

  return ({ context, visibleRect: [left, top, width, height] }) => {
    const { time, players, slimes, bolts, sparks } = game;
    const shows = ({ x, y }) =>
      x > left - 80 && x < left + width + 80 && y > top - 80 && y < top + height + 80;
    const flicker = (x) => Math.sin(time * 9 + x) * Math.sin(time * 5.3 + 2 * x);
    context.imageSmoothingEnabled = false;
    context.drawImage(ground, 0, 0);

    const standing = [...props, ...slimes, ...players].filter(shows).sort((a, b) => a.y - b.y);
    for (const { x, y, name } of standing)
      disc(context, '#0b0a1466', x, y + (name ? 6 : 4), name ? 10 : 7, 3);
    for (const each of standing) {
      if (each.name) stand(context, PROPS[each.name], each.x, each.y + 8);
      else (players.includes(each) ? drawWizard : drawSlime)(context, each, time);
    }
    for (const { x, y } of fires.filter(shows)) {
      stand(context, FLAMES[Math.floor(time * 8 + x) % FLAMES.length], x, y);
    }
    for (const { x, y, color } of sparks) {
      context.fillStyle = color;
      context.fillRect(x - 1, y - HAND, 2, 2);
    }
    for (const { x, y } of bolts) disc(context, '#fff', x, y - HAND, 2);

    context.imageSmoothingEnabled = true;
    context.globalCompositeOperation = 'lighter';
    const shine = (light, x, y, radius, strength) => {
      context.globalAlpha = strength;
      context.drawImage(light, x - radius, y - radius, 2 * radius, 2 * radius);
    };
    for (const { x, y } of fires.filter(shows)) shine(FIRELIGHT, x, y, 70, 0.4 + 0.05 * flicker(x));
    for (const { index, x, y } of players) shine(SPELL_LIGHTS[index], x, y - HAND, 56, 0.13);
    for (const { wizard, x, y } of bolts) shine(SPELL_LIGHTS[wizard.index], x, y - HAND, 14, 1);
  };
}
