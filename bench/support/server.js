import { createServer } from 'node:http';

/** An isolated page's clock ticks in 5 µs, not 100. */
const ISOLATION = {
  'cross-origin-opener-policy': 'same-origin',
  'cross-origin-embedder-policy': 'require-corp',
};

/** Serves texts on loopback. `publish` adds one and returns its URL. */
export async function startServer() {
  const files = new Map();
  const server = createServer(({ url }, response) => {
    const type = url.endsWith('.js') ? 'text/javascript' : 'text/html';
    response.writeHead(files.has(url) ? 200 : 404, {
      ...ISOLATION,
      'content-type': `${type}; charset=utf-8`,
    });
    response.end(files.get(url));
  });
  await new Promise((listening) => server.listen(0, '127.0.0.1', listening));
  return {
    publish(name, text) {
      files.set(`/${name}`, text);
      return `http://127.0.0.1:${server.address().port}/${name}`;
    },
    close() {
      server.closeAllConnections();
      server.close();
    },
  };
}
