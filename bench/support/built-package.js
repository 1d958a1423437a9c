import { cpSync, existsSync, mkdtempSync, rmSync, symlinkSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fromRoot } from './paths.js';

/** A copy of dist/, or of the folder that DIST_DIR names, which a later build can't disturb. */
export function copyBuiltPackage() {
  const source = process.env.DIST_DIR || fromRoot('dist');
  if (!existsSync(join(source, 'core.js'))) {
    throw new Error(`There is no built package in ${source}. Run "npm run build:package".`);
  }
  const folder = mkdtempSync(join(tmpdir(), 'camera-viewport-bench-'));
  cpSync(source, join(folder, 'dist'), { recursive: true });
  // A bundler reads `sideEffects` from the manifest, and finds the dependencies beside it.
  cpSync(fromRoot('package.json'), join(folder, 'package.json'));
  symlinkSync(fromRoot('node_modules'), join(folder, 'node_modules'), 'junction');
  return { dist: join(folder, 'dist'), remove: () => rmSync(folder, { recursive: true }) };
}
