import 'camera-viewport/modes/orbit';
import 'camera-viewport/elements/camera-marker';
import 'camera-viewport/three';
import { Box3, MathUtils, Sphere } from 'three';
import { wrapAngle } from '../shared/angle.js';
import { createMarkup } from '../shared/markup.js';
import { mountNavigation } from '../shared/navigation.js';
import { Studio } from '../three/studio.js';
import { buildModel, setFinish } from './model.js';
import { savePicture } from './save-picture.js';
import { poseInStory, posesOfStory } from './story.js';
import { VIEWS } from './views.js';

const AUTO_ROTATE = 10;

const main = document.querySelector('main');
const viewport = document.querySelector('#product');
const layer = viewport.querySelector('camera-three-layer');
const story = document.querySelector('.story');
const sheet = document.querySelector('.sheet');
const viewButtons = sheet.querySelectorAll('[data-view]');
const portrait = matchMedia('(orientation: portrait)');

const studio = new Studio();
const { whole, parts } = buildModel();
setFinish('tan');
studio.show(whole, new Box3().setFromObject(whole));
layer.scene = studio.scene;
layer.configure = studio.configure;
mountNavigation('../');

/** The name of the view in the open panel; null while the story has the camera. */
let shownView = null;
let opener = null;

/** The pixels that the page covers at the top, right, bottom and left. */
function coveredEdges() {
  const top = document.querySelector('.site-header').offsetHeight;
  if (portrait.matches) return [top, 0, viewport.clientHeight - sheet.offsetTop, 0];
  return shownView ? [top, sheet.offsetWidth, 0, 0] : [top, 0, 0, story.offsetWidth];
}

/** The smaller side of what is left free, as a share of the viewport's height. */
function room() {
  const [top, right, bottom, left] = coveredEdges();
  const { clientWidth: width, clientHeight: height } = viewport;
  return Math.min(width - left - right, height - top - bottom) / height;
}

const storyPoses = () => posesOfStory(viewport, room());

function storyPose() {
  const progress = scrollY / (story.offsetHeight - story.firstElementChild.offsetHeight);
  return poseInStory(viewport, storyPoses(), MathUtils.clamp(progress, 0, 1));
}

/** Sets all that depends on the panel and the scroll, except the pose. */
function arrange() {
  const isWhole = shownView ? shownView === 'whole' : scrollY < 20;
  sheet.inert = !shownView;
  story.inert = !!shownView;
  main.classList.toggle('exploring', !!shownView);
  main.classList.toggle('close-up', !isWhole);
  viewport.setAttribute('inset', coveredEdges().join(' '));
  viewport.setAttribute('auto-rotate', isWhole ? AUTO_ROTATE : 0);
  // While there is a story to scroll, the wheel and one finger are the page's.
  viewport.setAttribute('wheel', shownView ? 'zoom' : 'none');
  viewport.setAttribute('one-finger', shownView ? 'rotate' : 'none');
}

/** Seen from close by, half a turn needs more time than a step forward. */
const secondsToTurn = ({ yaw }) => 1 + Math.abs(wrapAngle(yaw - viewport.pose.yaw)) / 180;

function frameView(duration) {
  const { yaw, pitch, margin } = VIEWS[shownView];
  const box = new Box3().setFromObject(parts[shownView] ?? whole).expandByScalar(margin);
  // The whole model turns, and only a sphere fits from every side.
  const bounds = shownView === 'whole' ? box.getBoundingSphere(new Sphere()) : box;
  viewport.fit(bounds, { yaw, pitch, duration });
}

function show(name, button) {
  const isOpening = !shownView;
  shownView = name;
  arrange();
  frameView(secondsToTurn(VIEWS[name]));
  sheet.querySelector('#about').textContent = VIEWS[name].about;
  for (const each of viewButtons) each.setAttribute('aria-pressed', each.dataset.view === name);
  if (!isOpening) return;
  opener = button;
  sheet.focus({ preventScroll: true });
}

function close() {
  if (!shownView) return;
  shownView = null;
  arrange();
  const pose = storyPose();
  viewport.flyTo(pose, { duration: secondsToTurn(pose) });
  (opener.closest('.story') ? opener : viewport).focus({ preventScroll: true });
}

for (const button of document.querySelectorAll('[data-view]')) {
  button.addEventListener('click', () => show(button.dataset.view, button));
}
document.querySelector('#close').addEventListener('click', close);
addEventListener('keydown', ({ key }) => key === 'Escape' && close());

document.querySelector('#tour').addEventListener('click', async () => {
  main.classList.add('close-up');
  await viewport.flyTo(storyPoses().slice(1), { duration: 12 });
  arrange();
});

// Setting the goal, where `jumpTo` would cut, smooths a wheel's steps and the way back from a drag.
addEventListener('scroll', () => {
  if (shownView) return;
  arrange();
  viewport.camera.set(storyPose());
});

addEventListener('resize', () => {
  arrange();
  if (shownView) frameView(0);
  else viewport.camera.set(storyPose());
});

sheet.querySelector('.finishes').addEventListener('change', ({ target }) => {
  setFinish(target.value);
  viewport.requestFrame();
});

document.querySelector('#save').addEventListener('click', async () => {
  const status = document.querySelector('#saved');
  status.textContent = await savePicture(viewport, room()).catch(({ message }) => message);
});

arrange();
viewport.jumpTo(storyPose());
viewport.home = viewport.camera.goal;
const markup = sheet.querySelector('details');
markup.open = !portrait.matches;
markup.append(createMarkup([viewport], '../'));
