// A page of its own, in which nothing of the package is defined until the test imports it.
import { fixture, html, oneEvent } from '@open-wc/testing';

/** Opens markup in an 800 × 600 frame. `errors` gathers the messages of its `camera-error` events. */
export async function blankPage(markup) {
  const page = `<!doctype html><script>window.load = (url) => import(url);</script>
    <style>body { margin: 0 } camera-viewport { width: 400px; height: 300px }</style>${markup}`;
  const frame = await fixture(html`<iframe width="800" height="600"></iframe>`);
  const loaded = oneEvent(frame, 'load');
  frame.srcdoc = page;
  await loaded;
  const { contentWindow: window, contentDocument: document } = frame;
  const errors = [];
  document.addEventListener('camera-error', ({ detail }) => errors.push(detail.message));
  window.console.error = () => {};
  const thrown = [];
  window.addEventListener('error', ({ message }) => thrown.push(message));

  return {
    window,
    document,
    errors,
    thrown,
    viewport: document.querySelector('camera-viewport'),
    /** Imports entry points in turn, named as after `camera-viewport/`. */
    async load(...entries) {
      for (const entry of entries) {
        await window.load(
          `${location.origin}/src/${entry.includes('/') ? 'entries/' : ''}${entry}.ts`,
        );
      }
    },
    async frames(count = 4) {
      for (let done = 0; done < count; done++) await new Promise(window.requestAnimationFrame);
    },
  };
}
