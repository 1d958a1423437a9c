import { launchChrome } from '../../test/harness/chrome.js';
import { copyBuiltPackage } from './built-package.js';
import { bundle } from './bundle.js';
import { startServer } from './server.js';

// The probes come first, because a library may keep its own reference to requestAnimationFrame.
const pageScript = (contender) => `
  import * as probes from './probes/index.js';
  import * as contender from './contenders/${contender}.js';
  Object.assign(window, { probes, contender });`;

/** The built package, and a browser that opens pages with one library each. */
export async function openLab() {
  const { dist, remove } = copyBuiltPackage();
  const server = await startServer();
  const browsers = new Map();
  const urls = new Map();
  const contexts = [];
  const errors = [];

  function browserWith(flags = []) {
    const key = flags.join();
    if (!browsers.has(key)) browsers.set(key, launchChrome(flags));
    return browsers.get(key);
  }

  async function publish(contender) {
    const code = await bundle(pageScript(contender), dist, { minify: false });
    const script = server.publish(`${contender}.js`, code);
    const html = `<!doctype html><body style="margin:0"><script type="module" src="${script}"></script>`;
    return server.publish(`${contender}.html`, html);
  }

  /**
   * Opens a page with the globals `probes` and `contender`. Its own browser context gives it a
   * window that stays visible, and a heap and compiled code that no other library has touched.
   */
  async function open(contender, flags) {
    if (!urls.has(contender)) urls.set(contender, await publish(contender));
    const context = await (await browserWith(flags)).createBrowserContext();
    contexts.push(context);
    const page = await context.newPage();
    page.on('pageerror', (error) => errors.push(error));
    await page.goto(urls.get(contender));
    return page;
  }

  /** Also fails if any of them threw, since its figures would then be of broken work. */
  async function closePages() {
    await Promise.all(contexts.splice(0).map((context) => context.close()));
    if (errors.length) throw errors.splice(0)[0];
  }

  return {
    dist,
    browserVersion: async () => (await browserWith()).version(),
    open,
    closePages,
    /** Evaluates a function in a fresh page. */
    async evaluate(contender, script, ...values) {
      const result = await (await open(contender)).evaluate(script, ...values);
      await closePages();
      return result;
    },
    async close() {
      await server.close();
      remove();
      for (const browser of browsers.values()) await (await browser).close();
    },
  };
}
