import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { bundle, bundleWithEsbuild } from './bundle.js';

const gzipped = (code) => gzipSync(code, { level: 9 }).length;

/** An app that uses these exports, given as `{ module: 'A, B' }`. With `''`, it only imports. */
function appWith(imports) {
  const lines = Object.entries(imports).map(([module, names]) => {
    if (!names) return `import '${module}';`;
    const locals = names.replace('default as ', '');
    return `import { ${names} } from '${module}'; window.use(${locals});`;
  });
  return lines.join('\n');
}

export const viteSize = async (dist, imports) =>
  gzipped(await bundle(appWith(imports), dist, { minify: true }));

export const esbuildSize = async (dist, imports) =>
  gzipped(await bundleWithEsbuild(appWith(imports), dist));

/** The gzipped bytes that a job of budgets.js loads: its classic script, or its imports. */
export const jobSize = async (dist, { script, imports }) =>
  script ? gzipped(readFileSync(join(dist, script))) : viteSize(dist, imports);
