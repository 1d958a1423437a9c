// The built entry points, bundled as for a server at the edge. Needs `npm run build`.
import assert from 'node:assert/strict';
import { readdirSync } from 'node:fs';
import { describe, it } from 'node:test';
import { fileURLToPath } from 'node:url';
import { runInNewContext } from 'node:vm';
import { build } from 'esbuild';

const ROOT = new URL('../../', import.meta.url);

const entriesIn = (folder) =>
  readdirSync(new URL(`dist/entries/${folder}`, ROOT))
    .filter((name) => name.endsWith('.js'))
    .map((name) => `/${folder}/${name.slice(0, -'.js'.length)}`);

const SUBPATHS = [
  '',
  ...entriesIn('modes'),
  ...entriesIn('elements'),
  '/helpers',
  '/widgets',
  '/three',
];

/** Part of what such a server has. It picks the browser's builds of packages, but has no DOM. */
const GLOBALS = {
  AbortController,
  console,
  CustomEvent,
  Event,
  EventTarget,
  performance,
  queueMicrotask,
  setTimeout,
  URL,
};

describe('bundled with the conditions workerd, worker and browser', () => {
  for (const subpath of SUBPATHS) {
    const specifier = `camera-viewport${subpath}`;

    it(`${specifier} runs without a DOM, and has its exports`, async () => {
      const { outputFiles } = await build({
        stdin: { contents: `export * from '${specifier}';`, resolveDir: fileURLToPath(ROOT) },
        bundle: true,
        write: false,
        platform: 'neutral',
        conditions: ['workerd', 'worker', 'browser'],
        format: 'iife',
        globalName: 'bundled',
      });
      const scope = { ...GLOBALS };
      runInNewContext(outputFiles[0].text, scope);
      assert.deepEqual(Object.keys(scope.bundled).sort(), Object.keys(await import(specifier)));
    });
  }
});
