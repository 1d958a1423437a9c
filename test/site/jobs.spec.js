// Uses each job's example as a visitor would. One spec, so that the suites in jobs/ share a browser.
import { readdirSync } from 'node:fs';
import { after, before } from 'node:test';
import { start, stop } from './pasted.js';

before(start);
after(stop);

for (const name of readdirSync(new URL('jobs', import.meta.url))) await import(`./jobs/${name}`);
