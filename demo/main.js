import 'camera-viewport/modes/orbit';
import 'camera-viewport/elements/camera-layer';
import 'camera-viewport/elements/camera-marker';
import { showIsland } from './orbit/show-island.js';
import { createMarkup } from './shared/markup.js';
import { mountNavigation } from './shared/navigation.js';

const viewport = document.querySelector('camera-viewport');

mountNavigation('./');
showIsland(viewport);
document.querySelector('#source').append(createMarkup([viewport], './'));
