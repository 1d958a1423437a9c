// Bundles each compiled page with each bundler, into dist/BUNDLER/.
import { cpSync } from 'node:fs';
import { resolve } from 'node:path';
import { promisify } from 'node:util';
import esbuild from 'esbuild';
import * as vite from 'vite';
import webpack from 'webpack';

const BUNDLERS = {
  vite: (input, outDir, entryFileNames) =>
    vite.build({
      logLevel: 'warn',
      build: { outDir, emptyOutDir: false, rolldownOptions: { input, output: { entryFileNames } } },
    }),
  esbuild: (entry, outdir) =>
    esbuild.build({ entryPoints: [entry], outdir, bundle: true, minify: true, format: 'esm' }),
  async webpack(entry, path, filename) {
    const stats = await promisify(webpack)({
      mode: 'production',
      entry,
      output: { path, filename },
    });
    if (stats.hasErrors() || stats.hasWarnings()) throw new Error(stats.toString());
  },
};

for (const [name, bundle] of Object.entries(BUNDLERS)) {
  const folder = resolve('dist', name);
  cpSync('pages', folder, { recursive: true });
  for (const file of ['picture.js', 'orbit.js'])
    await bundle(resolve('compiled', file), folder, file);
}
