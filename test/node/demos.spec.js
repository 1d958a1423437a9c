// One spec for these pages, so that they share a browser. Each has its suite in demos/.
import { after, before } from 'node:test';
import { start, stop } from './support/demo.js';

before(start);
after(stop);

for (const name of ['front', 'orbit', 'fly', 'map', 'cad', 'depth', 'no-webgl']) {
  await import(`./demos/${name}.js`);
}
