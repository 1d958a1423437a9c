// Adds the manual to the demos, at `manual/` of the site and of the development server.
import { extname } from 'node:path';
import { normalizePath } from 'vite';
import { fromRoot } from '../root.js';

const TYPES = {
  '.css': 'text/css',
  '.html': 'text/html',
  '.js': 'text/javascript',
  '.json': 'application/json',
  '.svg': 'image/svg+xml',
  '.txt': 'text/plain',
};

/** Building the package loads this file too, and has no use for the generator. */
const buildManual = async () => (await import('./build.js')).buildManual();

/** The examples are pages below Vite's root like the demos, though on no disk. */
const idOf = (sitePath) => normalizePath(fromRoot('demo', sitePath));

function buildPlugin() {
  let files;
  let examples;
  return {
    name: 'build-manual',
    apply: 'build',
    enforce: 'pre',
    async config() {
      const manual = await buildManual();
      files = manual.files;
      examples = new Map([...manual.examples].map(([path, page]) => [idOf(path), page]));
      return { build: { rolldownOptions: { input: [...examples.keys()] } } };
    },
    resolveId: (id) => (examples.has(id) ? id : null),
    load: (id) => examples.get(id),
    generateBundle() {
      for (const [fileName, source] of files) this.emitFile({ type: 'asset', fileName, source });
    },
  };
}

function servePlugin() {
  /** Made at the first request for it, and again after an edit. */
  let manual;

  async function answer(server, request, response, next) {
    const { pathname, searchParams } = new URL(request.url, 'http://localhost');
    // Vite serves an example's inline module itself.
    if (!pathname.startsWith('/manual/') || searchParams.has('html-proxy')) return next();
    const path = pathname.slice(1).replace(/\/$/, '/index.html');
    const { files, examples } = await (manual ??= buildManual());
    const body = examples.has(path)
      ? await server.transformIndexHtml(pathname, examples.get(path))
      : files.get(path);
    if (extname(path) in TYPES) response.setHeader('content-type', TYPES[extname(path)]);
    response.writeHead(body ? 200 : 404).end(body);
  }

  return {
    name: 'serve-manual',
    configureServer(server) {
      const watched = ['README.md', 'CONTRIBUTING.md', 'docs', 'scripts/manual'];
      server.watcher.add(watched.map((path) => fromRoot(path)));
      server.watcher.on('all', () => (manual = undefined));
      server.middlewares.use((request, response, next) => {
        answer(server, request, response, next).catch(next);
      });
    },
  };
}

export const manual = () => [buildPlugin(), servePlugin()];
