import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { bundle } from './bundle.js';

const gzipped = (code) => gzipSync(code, { level: 9 }).length;

/** The gzipped bytes of an app that uses these exports, given as `{ module: 'A, B' }`. */
export async function bundledSize(dist, imports) {
  const lines = Object.entries(imports).map(([module, names]) => {
    const locals = names.replace('default as ', '');
    return `import { ${names} } from '${module}'; window.use(${locals});`;
  });
  return gzipped(await bundle(lines.join('\n'), dist, { minify: true }));
}

export const scriptSize = (dist) => gzipped(readFileSync(join(dist, 'camera-viewport.min.js')));

export const cameraSize = (dist, name) => bundledSize(dist, { 'camera-viewport/core': name });
