import { text } from 'node:stream/consumers';

/**
 * Server middleware for a script that is slow to arrive. A GET of `/late-script/NAME` is answered
 * only once the test has sent the script's text there with a POST.
 */
export function lateScripts() {
  const scripts = new Map();
  return async (context, next) => {
    if (!context.path.startsWith('/late-script/')) return next();
    if (!scripts.has(context.path)) {
      let resolve;
      const promise = new Promise((settle) => (resolve = settle));
      scripts.set(context.path, { promise, resolve });
    }
    const script = scripts.get(context.path);
    if (context.method === 'POST') script.resolve(await text(context.req));
    context.type = 'js';
    context.body = await script.promise;
  };
}
