import 'camera-viewport/modes/follow';
import 'camera-viewport/elements/camera-2d-layer';
import 'camera-viewport/helpers';
import { readLevel } from 'camera-viewport/levels';
import { mountDemo } from '../shared/shell.js';
import { letOtherThumbPress, listenToStick } from '../shared/stick.js';
import { companionOrders } from './companion.js';
import { Game } from './game.js';
import { ARROWS, LETTERS, listenToKeys, listenToPointer } from './input.js';
import { Level } from './level.js';
import { createScene } from './scene.js';
import { Views } from './views.js';

const $ = (selector) => document.querySelector(selector);
const viewports = [$('#first'), $('#second')];
const [viewport] = viewports;

mountDemo(viewport, [
  { attribute: 'look-ahead-axes', options: ['x', 'y', 'both'], target: viewports },
  { attribute: 'look-ahead-time', min: 0, max: 1, step: 0.05, target: viewports },
  { attribute: 'lag', min: 1, max: 40, target: viewports },
  { attribute: 'group-margin', min: 0, max: 100 },
]);

const map = await (await fetch(new URL('level.tmj', import.meta.url))).json();
const game = new Game(new Level(map), {
  cast(wizard) {
    const direction = wizard.aim.map((part) => -part);
    views.shake(wizard, { strength: 5, duration: 0.18, direction });
  },
  hurt: (wizard) => views.shake(wizard, { strength: 12, duration: 0.3 }),
});
const views = new Views(viewports, readLevel(map), game);

const readKeys = listenToKeys();
const readPointer = listenToPointer(viewport);
const [walkStick, aimStick] = [$('#walk'), $('#aim')].map(listenToStick);
let isSecondPlayed = false;
letOtherThumbPress($('.panel'));

/** The way from the wizard to the pointer, and how far from the middle of the view that is. */
function pointerAim(wizard, place) {
  if (!place) return null;
  const { clientWidth: width, clientHeight: height } = viewport;
  const [x, y] = viewport.project([wizard.x, wizard.y]);
  // Measured on the screen: from the wizard, it would feed on the shift that it causes.
  const lean = [(2 * place[0]) / width - 1, (2 * place[1]) / height - 1];
  return { aim: [place[0] - x, place[1] - y], lean };
}

/** A player on keys aims where they last walked, and holds that while casting. */
function keyOrders(wizard, ...sets) {
  const { walk, casts } = readKeys(...sets);
  const aim = casts ? wizard.aim : null;
  return { walk, casts, aim, lean: aim };
}

function firstOrders(wizard) {
  const keys = keyOrders(wizard, LETTERS, ...(game.players.length > 1 ? [] : [ARROWS]));
  const pointer = readPointer();
  const aiming = aimStick.lean
    ? { aim: aimStick.lean, lean: aimStick.lean }
    : pointerAim(wizard, pointer.place);
  const casts = keys.casts || pointer.casts || !!aimStick.lean;
  return { ...keys, ...aiming, walk: walkStick.lean ?? keys.walk, casts };
}

function secondOrders(wizard) {
  const keys = keyOrders(wizard, ARROWS);
  isSecondPlayed ||= keys.casts || keys.walk.some(Boolean);
  return isSecondPlayed ? keys : companionOrders(game, views.layout === 'split');
}

function showNews() {
  const { length } = game.slimes;
  const count = length ? `${length} ${length > 1 ? 'slimes' : 'slime'} left` : 'All clear!';
  for (const { camera, nextElementSibling: readout } of viewports) {
    const text = [camera.zone?.name, count].filter(Boolean).join(' · ');
    // A screen reader would read the same text again.
    if (readout.textContent !== text) readout.textContent = text;
  }
}

Object.assign($('camera-2d-layer'), {
  draw: createScene(game),
  tick({ dt }) {
    const orders = game.players.map((wizard) =>
      (wizard.index ? secondOrders : firstOrders)(wizard),
    );
    game.advance(dt, orders);
    views.update(orders.map(({ lean }) => lean));
    showNews();
  },
});

$('#players').addEventListener('click', ({ target, currentTarget }) => {
  if (!target.value) return;
  for (const button of currentTarget.children) button.ariaPressed = button === target;
  game.setPlayerCount(target.value === 'one' ? 1 : 2);
  isSecondPlayed &&= target.value !== 'one';
  views.arrange(target.value);
});
$('#overlay').addEventListener('click', ({ currentTarget }) => {
  const shows = currentTarget.ariaPressed !== 'true';
  currentTarget.ariaPressed = shows;
  for (const overlay of document.querySelectorAll('camera-debug')) overlay.hidden = !shows;
});
$('#restart').addEventListener('click', () => {
  game.restart();
  views.restart();
});
