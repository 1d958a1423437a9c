// Runs `node --test` over a folder's *.spec.js. Neither Node 20 nor Windows' shell expands a glob.
import { spawnSync } from 'node:child_process';
import { existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';

const [folder, ...nodeFlags] = process.argv.slice(2);
const specs = (existsSync(folder) ? readdirSync(folder) : [])
  .filter((name) => name.endsWith('.spec.js'))
  .map((name) => join(folder, name));

if (specs.length === 0) {
  console.error(`There is no *.spec.js in ${folder}.`);
  process.exit(1);
}

// One file at a time: several of them start a browser or a build.
const flags = ['--test', '--test-concurrency=1', '--test-reporter=spec', ...nodeFlags];
process.exit(spawnSync(process.execPath, [...flags, ...specs], { stdio: 'inherit' }).status ?? 1);
