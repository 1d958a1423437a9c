// The viewer is all in index.html. This script only adds the site's header and the panel.
import 'camera-viewport/modes/2d';
import 'camera-viewport/elements/camera-html-layer';
import 'camera-viewport/elements/camera-marker';
import 'camera-viewport/widgets';
import { mountDemo } from '../shared/shell.js';

const viewport = document.querySelector('camera-viewport');

mountDemo(viewport, [
  { attribute: 'limits-fit', options: ['cover', 'contain', 'scale-down'] },
  { attribute: 'max-zoom', min: 1, max: 16 },
  { attribute: 'wheel', options: ['zoom', 'pan', 'auto'] },
  { attribute: 'pass-through', target: [...viewport.querySelectorAll('camera-marker')] },
]);
