import { join } from 'node:path';
import esbuild from 'esbuild';
import { build, normalizePath } from 'vite';
import { fromBench } from './paths.js';

/** No such file exists. Its place decides where the peers are looked for. */
const ENTRY = normalizePath(fromBench('entry.js'));

/** Where the package's entry points are in `dist`. The first that starts a specifier applies. */
const aliases = (dist) => ({
  'camera-viewport/modes': join(dist, 'entries/modes'),
  'camera-viewport/elements': join(dist, 'entries/elements'),
  'camera-viewport': dist,
});

/** Bundles source text into one module, as Vite builds an app. The package comes from `dist`. */
export async function bundle(source, dist, { minify }) {
  const { output } = await build({
    configFile: false,
    root: fromBench(),
    logLevel: 'error',
    plugins: [
      {
        name: 'entry-from-text',
        resolveId: (id) => (id === ENTRY ? id : null),
        load: (id) => (id === ENTRY ? source : null),
      },
    ],
    resolve: {
      alias: aliases(dist),
      // The package would otherwise find a copy of its own.
      dedupe: ['three'],
    },
    build: {
      write: false,
      target: 'es2022',
      minify,
      modulePreload: false,
      rolldownOptions: { input: ENTRY, output: { codeSplitting: false } },
    },
  });
  return output[0].code;
}

/** The same source text, bundled and minified by esbuild. */
export async function bundleWithEsbuild(source, dist) {
  const { outputFiles } = await esbuild.build({
    stdin: { contents: source, resolveDir: fromBench() },
    alias: aliases(dist),
    bundle: true,
    minify: true,
    format: 'esm',
    target: 'es2022',
    write: false,
  });
  return outputFiles[0].text;
}
