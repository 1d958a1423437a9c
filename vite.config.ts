import { readdirSync, readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { defineConfig, type Plugin, type UserConfig } from 'vite';
import { manual } from './scripts/manual/plugin.js';

const fromRoot = (path: string): string => fileURLToPath(new URL(path, import.meta.url));

/** The classic scripts, by `--mode`. */
const SCRIPTS: Record<string, { entry: string; name: string }> = {
  'camera-viewport': { entry: 'src/index.ts', name: 'CameraViewport' },
  'camera-viewport-2d': { entry: 'src/entries/script-2d.ts', name: 'CameraViewport' },
  helpers: { entry: 'src/helpers.ts', name: 'CameraViewportHelpers' },
  widgets: { entry: 'src/widgets.ts', name: 'CameraViewportWidgets' },
};

/** gl-matrix makes some functions in calls that it doesn't mark as pure, so they would all stay. */
const shakeGlMatrix: Plugin = {
  name: 'shake-gl-matrix',
  transform: {
    filter: { id: /gl-matrix/ },
    handler: (code) => ({
      code: code.replace(/^export var \w+ = (?=function \(\) \{)/gm, '$&/* @__PURE__ */ '),
      map: null,
    }),
  },
};

/** No bundler looks inside a `css` template, so its comments and indents would reach every page. */
const trimStyles: Plugin = {
  name: 'trim-styles',
  transform: {
    filter: { code: 'css`' },
    handler: (code) => ({
      // The line breaks stay, so that the source maps remain true.
      code: code.replace(/css`[^`]*`/g, (styles) =>
        styles.replace(/\/\*.*?\*\/|^ +/gms, (text) => text.replace(/[^\n]/g, '')),
      ),
      map: null,
    }),
  },
};

function script(mode: string): UserConfig {
  return {
    plugins: [shakeGlMatrix, trimStyles],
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

const entryPoints = (): string[] =>
  ['src', 'src/entries/modes', 'src/entries/elements'].flatMap((folder) =>
    readdirSync(fromRoot(folder))
      .filter((name) => name.endsWith('.ts'))
      .map((name) => `${folder}/${name}`),
  );

/**
 * The ES modules, a file for each source. They hold the functions of gl-matrix that we call, because
 * esbuild can't tree-shake that library's namespaces. Their types come from `tsc`.
 */
function modules(): UserConfig {
  const licence = readFileSync(fromRoot('node_modules/gl-matrix/LICENSE.md'));
  const keepLicence: Plugin = {
    name: 'keep-licence',
    generateBundle() {
      this.emitFile({ type: 'asset', fileName: 'gl-matrix/LICENSE.md', source: licence });
    },
  };
  return {
    plugins: [shakeGlMatrix, trimStyles, keepLicence],
    logLevel: 'warn',
    build: {
      target: 'es2022',
      emptyOutDir: false,
      sourcemap: true,
      minify: false,
      lib: {
        entry: entryPoints(),
        formats: ['es'],
      },
      rolldownOptions: {
        // An inlined constant leaves a bare import behind, of which esbuild warns.
        optimization: { inlineConst: false },
        external: [/^@?lit\b/, /^three\b/],
        checks: { pluginTimings: false },
        output: {
          preserveModules: true,
          preserveModulesRoot: 'src',
          // npm leaves any folder named node_modules out of a package.
          entryFileNames: ({ name }) => `${name.replace(/^.*gl-matrix\/esm/, 'gl-matrix')}.js`,
        },
      },
    },
  };
}

/**
 * The same for a server at the edge. It asks each package for its browser build but has no DOM, and
 * Lit's browser build can't be loaded there. So these modules hold Lit's build for servers.
 */
function workerModules(): UserConfig {
  return {
    plugins: [shakeGlMatrix, trimStyles],
    logLevel: 'warn',
    resolve: { conditions: ['node'] },
    build: {
      target: 'es2022',
      outDir: 'dist/worker',
      minify: false,
      lib: {
        entry: Object.fromEntries(
          entryPoints().map((path) => [path.slice('src/'.length, -'.ts'.length), path]),
        ),
        formats: ['es'],
      },
      rolldownOptions: { external: [/^three\b/], checks: { pluginTimings: false } },
    },
  };
}

/**
 * Puts the built classic scripts at `dist/` of the server and the site, where the single-file
 * example and the demos' copied markup look for them.
 */
function classicScripts(): Plugin {
  const paths = (): string[] =>
    readdirSync(fromRoot('dist'))
      .filter((name) => /\.min\.js(\.map)?$/.test(name))
      .map((name) => `dist/${name}`);
  return {
    name: 'classic-scripts',
    configureServer({ middlewares }) {
      middlewares.use('/dist', (request, response, next) => {
        const path = `dist${request.url}`;
        if (!paths().includes(path)) return next();
        response.setHeader('content-type', 'text/javascript').end(readFileSync(fromRoot(path)));
      });
    },
    generateBundle() {
      for (const fileName of paths()) {
        this.emitFile({ type: 'asset', fileName, source: readFileSync(fromRoot(fileName)) });
      }
      // The site may be at any base path, and has nothing above it.
      const example = readFileSync(fromRoot('demo/example.html'), 'utf8');
      const source = example.replaceAll('../dist/', 'dist/');
      this.emitFile({ type: 'asset', fileName: 'example.html', source });
    },
  };
}

/** The demos import the package by its name, as a user's page does. */
function demos(): UserConfig {
  const pages = readdirSync(fromRoot('demo'), { recursive: true, encoding: 'utf8' });
  return {
    root: 'demo',
    base: './',
    plugins: [classicScripts(), manual()],
    resolve: {
      alias: [
        { find: /^camera-viewport$/, replacement: fromRoot('src/index.ts') },
        { find: /^camera-viewport\/(\w+)$/, replacement: `${fromRoot('src')}/$1.ts` },
        {
          find: /^camera-viewport\/(\w+\/[\w-]+)$/,
          replacement: `${fromRoot('src/entries')}/$1.ts`,
        },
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
        // The libraries that the examples bundle keep their licence notices.
        output: { comments: { legal: true } },
      },
    },
  };
}

export default defineConfig(({ mode }) => {
  if (mode in SCRIPTS) return script(mode);
  if (mode === 'modules') return modules();
  return mode === 'worker' ? workerModules() : demos();
});
