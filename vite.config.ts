import { readdirSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { defineConfig, type UserConfig } from 'vite';

const fromRoot = (path: string): string => fileURLToPath(new URL(path, import.meta.url));

/** The classic scripts, by `--mode`. The ES modules come from `tsc`, a file for each source. */
const SCRIPTS: Record<string, { entry: string; name: string }> = {
  'camera-viewport': { entry: 'src/index.ts', name: 'CameraViewport' },
  helpers: { entry: 'src/helpers.ts', name: 'CameraViewportHelpers' },
};

function script(mode: string): UserConfig {
  return {
    // The rest of `lit` is lit-html, which throws at load unless a page's `trusted-types` lists it.
    resolve: { alias: { lit: '@lit/reactive-element' } },
    build: {
      target: 'es2022',
      emptyOutDir: false,
      sourcemap: true,
      lib: { ...SCRIPTS[mode], formats: ['iife'], fileName: () => `${mode}.min.js` },
      rolldownOptions: {
        checks: { pluginTimings: false },
        output: { minify: true, generatedCode: { symbols: false } },
      },
    },
  };
}

/** The demos import the package by its name, as a user's page does. */
function demos(): UserConfig {
  const pages = readdirSync(fromRoot('demo'), { recursive: true, encoding: 'utf8' });
  return {
    root: 'demo',
    base: './',
    resolve: {
      alias: [
        { find: /^camera-viewport$/, replacement: fromRoot('src/index.ts') },
        { find: /^camera-viewport\/(\w+)$/, replacement: `${fromRoot('src')}/$1.ts` },
      ],
    },
    build: {
      outDir: fromRoot('site'),
      emptyOutDir: true,
      chunkSizeWarningLimit: 1000,
      rolldownOptions: {
        input: pages
          .filter((page) => page.endsWith('index.html'))
          .map((page) => fromRoot(`demo/${page}`)),
      },
    },
  };
}

export default defineConfig(({ mode }) => (mode in SCRIPTS ? script(mode) : demos()));
