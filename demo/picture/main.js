// Pan, pinch, double tap and bounce come from the attributes in index.html. This script adds the
// way from picture to picture, and the hotspots' cards.
import 'camera-viewport/modes/2d';
import 'camera-viewport/elements/camera-html-layer';
import 'camera-viewport/elements/camera-marker';
import 'camera-viewport/widgets';
import { mountDemo } from '../shared/shell.js';

const viewport = document.querySelector('camera-viewport');
const layer = viewport.querySelector('camera-html-layer');
const pictures = [...layer.children];
const markers = [...viewport.querySelectorAll('camera-marker')];
const [previous, status, next] = viewport.querySelector('.pager').children;
const reducedMotion = matchMedia('(prefers-reduced-motion: reduce)');

// The gallery

let current = 0;

function showCurrent() {
  for (const picture of pictures) picture.hidden = picture !== pictures[current];
  for (const marker of markers) marker.hidden = current !== 0;
  // The limits follow the picture by themselves. The jump fits it, and ends the swipe's bounce.
  viewport.jumpTo({ zoom: 'fit' });
  status.textContent = `${current + 1} of ${pictures.length} · ${pictures[current].dataset.name}`;
  previous.ariaDisabled = current === 0;
  next.ariaDisabled = current === pictures.length - 1;
}

/** Slides the picture and its hotspots between two places, given in widths of the viewport. */
async function slide(from, to, timing) {
  if (reducedMotion.matches) return;
  const frames = { translate: [from, to].map((place) => `${place * viewport.clientWidth}px`) };
  await Promise.all([layer, ...markers].map((part) => part.animate(frames, timing).finished));
}

/** Goes to the next picture for a step of 1, and to the previous one for -1. */
async function turn(step) {
  if (!pictures[current + step]) return;
  current += step;
  await slide(0, -step, { duration: 110 });
  showCurrent();
  await slide(step, 0, { duration: 240, easing: 'cubic-bezier(0.2, 0.8, 0.3, 1)' });
}

previous.addEventListener('click', () => turn(-1));
next.addEventListener('click', () => turn(1));

viewport.addEventListener('camera-overscroll', ({ detail: { distance, velocity, pinched } }) => {
  const [x, y] = distance;
  if (pinched || Math.abs(x) < Math.max(Math.abs(y), 24)) return;
  // Where the finger would be a moment later, so that a quick swipe may be a short one.
  const reach = x + velocity[0] * 0.2;
  if (reach * Math.sign(x) > 100) turn(-Math.sign(x));
});

// The hotspots

for (const marker of markers) {
  const card = marker.querySelector('details');
  // A press opens the card by itself, so only the keyboard's focus has to.
  card.addEventListener(
    'focusin',
    ({ target }) => (card.open ||= target.matches(':focus-visible')),
  );
  card.addEventListener('focusout', () => (card.open = false));
  viewport.addEventListener('keydown', ({ key }) => {
    if (key === 'Escape') card.open = false;
  });
  card.addEventListener('toggle', () => {
    // The padding at the bottom keeps the card clear of the buttons.
    if (card.open) viewport.reveal(marker, { padding: [16, 16, 64], duration: 0.25 });
  });
}

mountDemo(viewport, [
  { attribute: 'double-tap', options: ['none', 'zoom', 'toggle', 'focus'] },
  { attribute: 'overscroll', options: ['none', 'bounce'] },
  { attribute: 'limits-fit', options: ['cover', 'contain', 'scale-down'] },
  { attribute: 'max-zoom', min: 1, max: 16 },
  { attribute: 'wheel', options: ['zoom', 'pan', 'auto'] },
  { attribute: 'pass-through', target: markers },
]);
