// Packs the working tree and installs it into projects outside the checkout.
import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import {
  cpSync,
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const ROOT = fileURLToPath(new URL('../../..', import.meta.url));
export const APPS = join(ROOT, 'test/package/apps');

/** Left in dist/ before packing, as the output of a deleted source would be. */
export const STALE_FILE = 'dist/left-over.js';

const QUIETLY = ['--no-audit', '--no-fund', '--prefer-offline'];

/** A folder that goes when the process ends. */
export function scratchFolder() {
  const folder = mkdtempSync(join(tmpdir(), 'camera-viewport-'));
  process.on('exit', () => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

/** Runs a command, and gives its exit status and all that it printed. */
export function attempt(cwd, [command, ...args], env = {}) {
  // `npm run` puts the checkout's tools on the path, where they would stand in for missing ones.
  const PATH = process.env.PATH.replaceAll(join(ROOT, 'node_modules', '.bin'), '');
  const { status, stdout, stderr, error } = spawnSync(command, args, {
    cwd,
    // Vite's server sets NODE_ENV to production here, with which npm would skip the apps' tools.
    env: { ...process.env, PATH, NO_COLOR: '1', NODE_ENV: undefined, ...env },
    encoding: 'utf8',
    maxBuffer: Infinity,
    shell: process.platform === 'win32',
  });
  if (error) throw error;
  return { status, output: stdout + stderr };
}

export function run(cwd, command, env) {
  const { status, output } = attempt(cwd, command, env);
  assert.equal(status, 0, `${command.join(' ')} failed:\n${output}`);
  return output;
}

/** Copies what a commit of the working tree would hold, so that no build touches the checkout. */
export function copyWorkingTree(folder) {
  const files = run(ROOT, ['git', 'ls-files', '-z', '--cached', '--others', '--exclude-standard']);
  for (const file of files.split('\0')) {
    if (file && existsSync(join(ROOT, file))) cpSync(join(ROOT, file), join(folder, file));
  }
  return folder;
}

/** Runs `npm pack`, which builds first, and gives the tarball's path. */
export function pack(scratch) {
  const source = copyWorkingTree(join(scratch, 'source'));
  symlinkSync(join(ROOT, 'node_modules'), join(source, 'node_modules'), 'junction');
  mkdirSync(join(source, 'dist'));
  writeFileSync(join(source, STALE_FILE), '');
  run(source, ['npm', 'pack']);
  return join(
    source,
    readdirSync(source).find((name) => name.endsWith('.tgz')),
  );
}

export function install(project, specifier) {
  run(project, ['npm', 'install', ...QUIETLY, specifier]);
}

/** Copies one of the apps, and installs the package beside the versions that its lock file names. */
export function installApp(name, scratch, tarball) {
  const project = join(scratch, name);
  cpSync(join(APPS, name), project, { recursive: true });
  cpSync(join(APPS, 'scene.ts'), join(project, 'src/scene.ts'));
  install(project, tarball);
  return project;
}
