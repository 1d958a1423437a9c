import { existsSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { extname, join, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { serveOnLoopback } from '../../harness/loopback.js';

/** Not the root, so that an absolute URL in a demo fails here as it would on a project page. */
const BASE_PATH = '/some/project/';

const TYPES = {
  '.css': 'text/css',
  '.html': 'text/html; charset=utf-8',
  '.js': 'text/javascript',
  '.json': 'application/json',
  '.svg': 'image/svg+xml',
};

/** Serves the built demos on loopback: site/, or the folder that SITE_DIR names. */
export async function serveSite(basePath = BASE_PATH) {
  const folder = resolve(
    process.env.SITE_DIR || fileURLToPath(new URL('../../../site', import.meta.url)),
  );
  if (!existsSync(folder)) throw new Error(`There is no ${folder}. Run "npm run build:site".`);

  const server = await serveOnLoopback(async (request, response) => {
    // Parsing resolves any "..", so the path stays inside the folder.
    const { pathname } = new URL(request.url, 'http://localhost');
    const path = pathname.slice(basePath.length - 1).replace(/\/$/, '/index.html');
    const body =
      pathname.startsWith(basePath) && (await readFile(join(folder, path)).catch(() => null));
    if (body) response.setHeader('content-type', TYPES[extname(path)] ?? 'text/plain');
    // Browsers ask the root for an icon on their own, which is no fault of a page.
    else response.statusCode = pathname === '/favicon.ico' ? 204 : 404;
    response.end(body || '');
  });

  return {
    url: (path = '') => `${server.origin}${basePath}${path}`,
    close: server.close,
  };
}
