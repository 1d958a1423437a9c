// Checks the built site as a whole, and its manual. One spec, so that the suites in pages/ share a
// browser. demos.spec.js drives the demos.
import { readdirSync } from 'node:fs';
import { after, before } from 'node:test';
import { start, stop } from '../node/support/tabs.js';

before(start);
after(stop);

for (const name of readdirSync(new URL('pages', import.meta.url))) await import(`./pages/${name}`);
