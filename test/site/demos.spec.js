// One spec for all pages, so that they share a browser. Each has its suite in demos/.
import { after, before } from 'node:test';
import { start, stop } from '../node/support/demo.js';

before(start);
after(stop);

const SUITES = [
  'front',
  'orbit',
  'fly',
  'map',
  'platformer',
  'dungeon',
  'courtyard',
  'cad',
  'depth',
  'three',
  'editor',
  'chart',
  'picture',
  'product',
  'panorama',
  'example',
  'imports',
  'no-webgl',
  'back-cache',
];

for (const name of SUITES) {
  await import(`./demos/${name}.js`);
}
