import { serveOnLoopback } from '../../test/harness/loopback.js';

/** An isolated page's clock ticks in 5 µs, not 100. */
const ISOLATION = {
  'cross-origin-opener-policy': 'same-origin',
  'cross-origin-embedder-policy': 'require-corp',
};

/** Serves texts on loopback. `publish` adds one and returns its URL. */
export async function startServer() {
  const files = new Map();
  const server = await serveOnLoopback(({ url }, response) => {
    const type = url.endsWith('.js') ? 'text/javascript' : 'text/html';
    response.writeHead(files.has(url) ? 200 : 404, {
      ...ISOLATION,
      'content-type': `${type}; charset=utf-8`,
    });
    response.end(files.get(url));
  });
  return {
    publish(name, text) {
      files.set(`/${name}`, text);
      return `${server.origin}/${name}`;
    },
    close: server.close,
  };
}
