import 'camera-viewport/modes/chase';
import 'camera-viewport/modes/fly';
import 'camera-viewport/elements/camera-layer';
import 'camera-viewport/elements/camera-rig';
import { mountDemo } from '../shared/shell.js';
import { letOtherThumbPress, listenToStick } from '../shared/stick.js';
import { Hero, SPEED } from './hero.js';
import { listenToPlayer } from './input.js';
import { collider, CRYSTALS, START } from './level.js';
import { createScene } from './scene.js';

/** Degrees a second, of yaw and of pitch. */
const LOOK_SPEED = [120, 60];
/** The hero moves in steps no longer than this, so that a slow frame takes it through no wall. */
const LONGEST_STEP = 1 / 50;
const REACH = 1;

const viewport = document.querySelector('camera-viewport');
const eyes = viewport.querySelector('camera-rig');
const layer = viewport.querySelector('camera-layer');
const firstPerson = document.querySelector('#first-person');
const readout = document.querySelector('.readout');
const stick = listenToStick(document.querySelector('.stick'));
const readPlayer = listenToPlayer(viewport, changeView);

const startView = { yaw: viewport.yaw, pitch: viewport.pitch, radius: viewport.radius };
const hero = new Hero();
const game = { hero, crystals: CRYSTALS, seconds: 0 };
let scene;

viewport.subject = hero;
viewport.collider = eyes.collider = collider;

/** Hands the hero's place, and the way that the player looks, to the other camera. */
function changeView() {
  const { yaw } = viewport.pose;
  if (viewport.activeCamera) viewport.yaw = yaw;
  else Object.assign(eyes, { position: [hero.x, hero.y + eyes.eyeHeight, hero.z], yaw, pitch: 0 });
  viewport.activeCamera = viewport.activeCamera ? null : 'eyes';
  firstPerson.setAttribute('aria-pressed', !!viewport.activeCamera);
}

/** The game walks the hero, and the camera follows. */
function playThirdPerson({ walk, look }, lean, dt) {
  const steps = Math.ceil(dt / LONGEST_STEP);
  for (let step = 0; step < steps; step++) hero.walk(lean ?? walk, viewport.pose.yaw, dt / steps);
  if (look.some(Boolean))
    viewport.rotateBy(...look.map((way, axis) => way * LOOK_SPEED[axis] * dt));
}

/** The camera walks, by its own keys and gamepad, and the hero follows. */
function playFirstPerson(lean, dt) {
  if (lean) viewport.moveBy(lean[0] * SPEED * dt, 0, lean[1] * SPEED * dt);
  const [x, y, z] = eyes.position;
  hero.place({ x, y: y - eyes.eyeHeight, z }, eyes.yaw);
}

function showScore() {
  const found = CRYSTALS.length - game.crystals.length;
  readout.textContent = game.crystals.length
    ? `${found} of ${CRYSTALS.length} crystals`
    : `All found in ${Math.round(game.seconds)} s!`;
}

function collect() {
  const left = game.crystals.filter(
    ([x, y, z]) => Math.hypot(x - hero.x, y - hero.y, z - hero.z) > REACH,
  );
  if (left.length === game.crystals.length) return;
  game.crystals = left;
  showScore();
}

function restart() {
  if (viewport.activeCamera) changeView();
  hero.place(START, 0);
  Object.assign(game, { crystals: CRYSTALS, seconds: 0 });
  viewport.jumpTo(startView);
  viewport.jumpToSubject();
  showScore();
}

layer.setup = (gl) => {
  scene = createScene(gl);
  return scene.dispose;
};
layer.tick = ({ dt }) => {
  const input = readPlayer();
  const lean = stick.lean && [stick.lean[0], -stick.lean[1]];
  if (viewport.activeCamera) playFirstPerson(lean, dt);
  else playThirdPerson(input, lean, dt);
  game.seconds += dt;
  collect();
};
layer.draw = (frame) => scene.draw(frame, game);

firstPerson.addEventListener('click', changeView);
document.querySelector('#restart').addEventListener('click', restart);
letOtherThumbPress(document.querySelector('.toolbar'));
showScore();

mountDemo(viewport, [
  { attribute: 'pointer-lock', target: [viewport, eyes] },
  { attribute: 'target-offset', options: ['0 1.5 0', '0.6 1.5 0'] },
  { attribute: 'lag', options: ['1', '4 12', '8 16'] },
  { attribute: 'recenter-delay', options: ['none', '0.5', '2'] },
  { attribute: 'collision-radius', min: 0.05, max: 0.35, step: 0.05, initial: 0.2 },
  { attribute: 'fov', min: 40, max: 100 },
]);
