import { join } from 'node:path';
import { build, normalizePath } from 'vite';
import { fromBench } from './paths.js';

/** No such file exists. Its place decides where the peers are looked for. */
const ENTRY = normalizePath(fromBench('entry.js'));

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
      alias: [
        { find: /^camera-viewport$/, replacement: join(dist, 'index.js') },
        { find: /^camera-viewport\/core$/, replacement: join(dist, 'core.js') },
        { find: /^camera-viewport\/three$/, replacement: join(dist, 'three.js') },
      ],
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
