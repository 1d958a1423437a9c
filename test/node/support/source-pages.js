import { fileURLToPath } from 'node:url';
import { build } from 'esbuild';
import { serveOnLoopback } from '../../harness/loopback.js';

const HEAD = `<!doctype html><html lang="en"><meta charset="utf-8"><title>Test</title>
  <style>body { margin: 0 }</style><script src="/elements.js"></script>`;

/** Serves pages that have the elements and the widgets, bundled from src/. */
export async function serveSourcePages() {
  const { outputFiles } = await build({
    stdin: {
      contents: `import './index.ts'; import './widgets.ts';`,
      resolveDir: fileURLToPath(new URL('../../../src', import.meta.url)),
    },
    bundle: true,
    target: 'es2022',
    write: false,
  });
  const files = new Map([['/elements.js', outputFiles[0].text]]);
  const { origin, close } = await serveOnLoopback(({ url }, response) => {
    response.setHeader('content-type', url.endsWith('.js') ? 'text/javascript' : 'text/html');
    response.end(files.get(url));
  });
  return {
    /** The address of a new page with this markup. */
    urlOf(markup) {
      const path = `/${files.size}.html`;
      files.set(path, HEAD + markup);
      return origin + path;
    },
    close,
  };
}
