import { execSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { fromBench, fromRoot } from './paths.js';

const readManifest = (...folder) => JSON.parse(readFileSync(fromBench(...folder, 'package.json')));

/** npm's output goes to stderr, so that stdout is Markdown alone. */
const npm = (command, cwd) => execSync(`npm ${command}`, { cwd, stdio: ['ignore', 2, 2] });

/** The peers' exact versions, by package name. */
export const peerVersions = () => readManifest().dependencies;

export function installPeers() {
  const isInstalled = ([name, version]) =>
    existsSync(fromBench('node_modules', name)) &&
    readManifest('node_modules', name).version === version;
  if (!Object.entries(peerVersions()).every(isInstalled)) {
    npm('ci --no-audit --no-fund', fromBench());
  }
}

export const buildPackage = () => npm('run build:package', fromRoot());
