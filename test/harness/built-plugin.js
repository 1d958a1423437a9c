import { readFileSync } from 'node:fs';

const script = (name) => readFileSync(`dist/${name}.min.js`, 'utf8');
const module = (name) => `export * from '/dist/${name}.js';`;

const BUILT = {
  '/src/index.ts': () => script('camera-viewport'),
  '/src/helpers.ts': () => script('helpers'),
  '/src/core.ts': () => module('core'),
  '/src/levels.ts': () => module('levels'),
};

/** Serves the built files in place of their entry points' sources. */
export function builtPlugin() {
  return {
    name: 'built',
    serve: ({ path }) => BUILT[path] && { body: BUILT[path](), type: 'js' },
  };
}
