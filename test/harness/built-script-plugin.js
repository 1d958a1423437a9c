import { readFileSync } from 'node:fs';

const SCRIPTS = {
  '/src/index.ts': 'dist/camera-viewport.min.js',
  '/src/helpers.ts': 'dist/helpers.min.js',
};

/** Serves the built classic scripts in place of their entry points' sources. */
export function builtScriptPlugin() {
  return {
    name: 'built-script',
    serve: ({ path }) => SCRIPTS[path] && { body: readFileSync(SCRIPTS[path], 'utf8'), type: 'js' },
  };
}
