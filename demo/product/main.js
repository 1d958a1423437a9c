import 'camera-viewport/modes/orbit';
import 'camera-viewport/elements/camera-marker';
import 'camera-viewport/three';
import { Box3 } from 'three';
import { createMarkup } from '../shared/markup.js';
import { mountNavigation } from '../shared/navigation.js';
import { Studio } from '../three/studio.js';
import { createDirector } from './director.js';
import { poseToFrame } from './framing.js';
import { buildModel, setFinish } from './model.js';
import { savePicture } from './save-picture.js';
import { trackScroll } from './scroll.js';
import { poseInStory, posesOfStory } from './story.js';
import { VIEWS } from './views.js';

const AUTO_ROTATE = 10;

const main = document.querySelector('main');
const viewport = document.querySelector('#product');
const layer = viewport.querySelector('camera-three-layer');
const story = document.querySelector('.story');
const sheet = document.querySelector('.sheet');
const viewButtons = sheet.querySelectorAll('[data-view]');
const saved = sheet.querySelector('#saved');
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

const progress = trackScroll(story, () => {
  if (shownView) return;
  arrange();
  director.ease();
});

function wantedPose() {
  if (shownView) return poseToFrame(viewport, parts[shownView] ?? whole, VIEWS[shownView]);
  return poseInStory(viewport, storyPoses(), progress());
}

const director = createDirector(viewport, wantedPose, arrange);

/** Sets all that depends on the panel, the scroll and the tour, except the pose. */
function arrange() {
  const isWhole = shownView ? shownView === 'whole' : scrollY < 20 && !director.isTouring;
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

function show(name, button) {
  const isOpening = !shownView;
  shownView = name;
  arrange();
  director.fly();
  sheet.querySelector('#about').textContent = VIEWS[name].about;
  for (const each of viewButtons) each.setAttribute('aria-pressed', each.dataset.view === name);
  if (!isOpening) return;
  opener = button;
  sheet.focus({ preventScroll: true });
}

function close() {
  shownView = null;
  arrange();
  director.fly();
  (opener.closest('.story') ? opener : viewport).focus({ preventScroll: true });
}

function goHome() {
  if (shownView) return show('whole');
  scrollTo(0, 0);
  director.fly();
}

for (const button of document.querySelectorAll('[data-view]')) {
  button.addEventListener('click', () => show(button.dataset.view, button));
}
document.querySelector('#close').addEventListener('click', close);

addEventListener('keydown', ({ key }) => {
  if (key !== 'Escape') return;
  if (shownView) close();
  else if (director.isTouring) director.fly();
});

// The viewport's own Home would move the camera alone, so the page takes the key before it.
addEventListener(
  'keydown',
  (event) => {
    if (event.key !== 'Home' || event.altKey || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    goHome();
  },
  { capture: true },
);

document.querySelector('#tour').addEventListener('click', () => {
  director.tour(storyPoses().slice(1));
  arrange();
});

addEventListener('resize', () => {
  arrange();
  director.reframe();
});

sheet.querySelector('.finishes').addEventListener('change', ({ target }) => {
  setFinish(target.value);
  viewport.requestFrame();
  saved.textContent = '';
});

document.querySelector('#save').addEventListener('click', async () => {
  saved.textContent = '';
  saved.textContent = await savePicture(viewport, room()).catch(({ message }) => message);
});

// Auto-rotation doesn't count as a move, or the message would go before anyone had read it.
viewport.addEventListener('camera-change', ({ detail }) => {
  if (detail.source !== 'auto') saved.textContent = '';
});

arrange();
const markup = sheet.querySelector('details');
markup.open = !portrait.matches;
markup.append(createMarkup([viewport], '../'));
