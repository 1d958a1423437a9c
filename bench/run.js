// npm run bench -- [section...] [--write]
import { parseArgs } from 'node:util';
import { isOfAJob, jobSizesTable, jobSpeedsTable } from './report/jobs.js';
import { rewritePages } from './report/page.js';
import { peerWinsTable, sectionTable, targetsTable } from './report/tables.js';
import { SECTIONS } from './sections/index.js';
import { describeEnvironment } from './support/environment.js';
import { openLab } from './support/lab.js';
import { buildPackage, installPeers } from './support/prepare.js';

function refuse(message) {
  console.error(message);
  process.exit(1);
}

const { values, positionals } = parseArgs({
  options: { write: { type: 'boolean' } },
  allowPositionals: true,
});
const known = Object.keys(SECTIONS);
const unknown = positionals.find((name) => !known.includes(name));
if (unknown) refuse(`There is no section "${unknown}". The sections are ${known.join(', ')}.`);
if (values.write && positionals.length) refuse('--write takes its figures from one whole run.');

installPeers();
if (!process.env.DIST_DIR) buildPackage();

const blocks = {};
function show(name, markdown) {
  blocks[name] = markdown;
  console.log(`\n## ${name}\n\n${markdown}`);
}

const lab = await openLab();
try {
  show('environment', await describeEnvironment(lab));
  const measures = [];
  for (const name of positionals.length ? positionals : known) {
    const start = performance.now();
    const found = await SECTIONS[name](lab);
    await lab.closePages();
    measures.push(...found);
    show(name, sectionTable(found));
    console.error(`\n${name} took ${Math.round((performance.now() - start) / 1000)} s.`);
  }
  show('targets', targetsTable(measures));
  if (!positionals.length) {
    show('job-sizes', jobSizesTable(measures));
    show('job-speeds', jobSpeedsTable(measures));
    show('peer-wins', peerWinsTable(measures.filter((measure) => !isOfAJob(measure))));
  }
} finally {
  await lab.close();
}
if (values.write) await rewritePages(blocks);
