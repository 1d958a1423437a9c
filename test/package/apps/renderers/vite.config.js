import { readdirSync } from 'node:fs';

// The test writes a page here for each recipe of the manual.
const input = readdirSync('.').filter((name) => name.endsWith('.html'));

export default {
  build: { minify: false, reportCompressedSize: false, rolldownOptions: { input } },
};
