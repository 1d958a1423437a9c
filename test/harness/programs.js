import { accessSync, constants, statSync } from 'node:fs';
import { delimiter, join } from 'node:path';

export function isProgram(path) {
  try {
    accessSync(path, constants.X_OK);
    return statSync(path).isFile();
  } catch {
    return false;
  }
}

/** The first of these programs that is on PATH, if any. */
export function findOnPath(...names) {
  const folders = (process.env.PATH ?? '').split(delimiter).filter(Boolean);
  const suffix = process.platform === 'win32' ? '.exe' : '';
  return names
    .flatMap((name) => folders.map((folder) => join(folder, name + suffix)))
    .find(isProgram);
}

/** Like `findOnPath`, but says which Debian package to install where there is none. */
export function requireOnPath(debianPackage, ...names) {
  const path = findOnPath(...names);
  if (!path) throw new Error(`${names[0]} is not on PATH. Debian has it in ${debianPackage}.`);
  return path;
}
