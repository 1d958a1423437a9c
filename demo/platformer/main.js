import 'camera-viewport/modes/follow';
import 'camera-viewport/elements/camera-layer';
import 'camera-viewport/helpers';
import { readLevel } from 'camera-viewport/levels';
import { mountDemo } from '../shared/shell.js';
import { Game } from './game.js';
import { listenForInput } from './input.js';
import { readWorld } from './level.js';
import { drawScenery, drawWorld } from './scene.js';
import { createSliders } from './tuning.js';

/** The level is laid out for a view of at least this many art pixels. */
const SMALLEST_VIEW = [288, 200];

const NEWS = {
  'Safe drop': 'A y lock shows that this drop is safe.',
  Shaft: 'An x lock keeps the shaft in the middle.',
  'Boss room': 'Both axes are locked. Jump on the slime three times.',
};

const OUTRUN = 'The player has outrun max-speed, which wins over safe-margin. Wait, or raise it.';

const $ = (selector) => document.querySelector(selector);
const viewport = $('camera-viewport');
let news = '';
const say = (text) => (news = text);

mountDemo(viewport, [{ attribute: 'pixel-snap' }]);
$('.controls').prepend(...createSliders(viewport));

// The largest zoom at which an art pixel is a whole number of the screen's pixels.
new ResizeObserver(([{ contentRect }]) => {
  const fit = Math.min(contentRect.width / SMALLEST_VIEW[0], contentRect.height / SMALLEST_VIEW[1]);
  viewport.setAttribute('zoom', (Math.floor(fit * devicePixelRatio) || 1) / devicePixelRatio);
  viewport.jumpTo();
}).observe(viewport);

const map = await (await fetch(new URL('level.tmj', import.meta.url))).json();
const { limits, zones } = readLevel(map);
const world = readWorld(map);
const input = listenForInput($('.pad'));

const game = new Game(world, {
  async switched() {
    say('The camera visits the door that the switch opens.');
    const { x, y } = world.door;
    await viewport.visit({ position: [x, y] }, { duration: 1.2, hold: () => game.openDoor() });
    // A visit that is cut short may never have got as far as its hold.
    game.openDoor();
    game.paused = false;
  },
  stomped(beaten) {
    viewport.shake({ strength: beaten ? 16 : 8 });
    if (beaten) say('You beat the slime!');
  },
  counted: (found, total) => ($('#coins').textContent = `Coins ${found}/${total}`),
});

viewport.setAttribute('limits', limits.join(' '));
Object.assign(viewport, { zones, subject: game.player.shown });
viewport.addEventListener('zone-change', ({ detail }) => say(NEWS[detail.zone?.name] ?? ''));

for (const name of ['mountains', 'hills', 'forest']) drawScenery($(`#${name}`), name);
drawWorld($('#world'), game);

/** During the visit the player is off screen for another reason. */
function hasOutrunCamera() {
  const { x, y } = game.player.shown;
  const isCapped = viewport.maxSpeed.some((speed) => speed !== Infinity);
  return isCapped && !game.paused && !viewport.camera.isVisible([x, y, 1, 1]);
}

$('#world').tick = ({ dt }) => {
  game.advance(dt, input);
  const text = hasOutrunCamera() ? OUTRUN : news;
  // A screen reader would read the same text again.
  if ($('#news').textContent !== text) $('#news').textContent = text;
};

$('#overlay').addEventListener('click', ({ currentTarget }) => {
  currentTarget.ariaPressed = !$('camera-debug').toggleAttribute('hidden');
  viewport.focus({ preventScroll: true });
});
$('#restart').addEventListener('click', () => {
  game.restart();
  viewport.jumpToSubject();
  viewport.focus();
  say('');
});
