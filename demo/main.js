import 'camera-viewport';
import { showIsland } from './orbit/show-island.js';
import { createMarkup } from './shared/markup.js';
import { mountNavigation } from './shared/navigation.js';

const viewport = document.querySelector('camera-viewport');

mountNavigation('./');
showIsland(viewport);
document.querySelector('#source').append(createMarkup([viewport], './'));

// `cooperative` leaves the wheel to the page, but one finger too. Fingers do without it: the style
// sheet lets them scroll up and down, and sideways they turn the island.
for (const type of ['pointerover', 'wheel']) {
  const suitDevice = ({ pointerType }) => (viewport.cooperative = pointerType !== 'touch');
  viewport.addEventListener(type, suitDevice, { capture: true, passive: true });
}

// A finger tilts the island a little before the browser takes it for a scroll.
let pitchAtPress;
viewport.addEventListener('pick-down', () => (pitchAtPress = viewport.pitch));
viewport.addEventListener('pick-up', ({ detail: { originalEvent } }) => {
  if (originalEvent.type === 'pointercancel') viewport.pitch = pitchAtPress;
});
