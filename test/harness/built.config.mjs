// A short run against dist/: enough to show that each built file loads and is whole.
import { readFileSync } from 'node:fs';
import base from '../../web-test-runner.config.mjs';

const script = (name) => readFileSync(`dist/${name}.min.js`, 'utf8');
const module = (name) => `export * from '/dist/${name}.js';`;

const BUILT = {
  '/src/index.ts': () => script('camera-viewport'),
  '/src/helpers.ts': () => script('helpers'),
  '/src/widgets.ts': () => script('widgets'),
  '/src/core.ts': () => module('core'),
  '/src/levels.ts': () => module('levels'),
};

/** Serves the built files in place of their entry points' sources. */
const built = {
  name: 'built',
  serve: ({ path }) => BUILT[path] && { body: BUILT[path](), type: 'js' },
};

export default {
  ...base,
  files: [
    'test/elements/{children,options,strict-page,subclasses}.test.js',
    'test/helpers/{debug,loading}.test.js',
    'test/widgets/elements.test.js',
    'test/cameras/moves.test.js',
    'test/levels/tiled.test.js',
  ],
  plugins: [built, ...base.plugins],
};
