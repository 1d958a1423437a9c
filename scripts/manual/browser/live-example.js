import { element } from '../../../demo/shared/dom.js';

/** Resizes an example's frame without moving the text that is being read below it. */
function setHeight(frame, height) {
  const before = frame.getBoundingClientRect();
  frame.style.height = `${height}px`;
  // Some browsers have made up for the change by now, and then this scrolls by nothing.
  if (before.top < 0) scrollBy(0, frame.getBoundingClientRect().bottom - before.bottom);
}

function followContentHeight(frame, { document, ResizeObserver }) {
  const root = document.documentElement;
  // The example's own observer ends with its page, so an unloaded frame keeps its height.
  new ResizeObserver(() => {
    if (!document.fullscreenElement)
      setHeight(frame, Math.ceil(root.getBoundingClientRect().height));
  }).observe(root);
}

/** The wheel scrolls the manual until the reader clicks or tabs into the example. */
function shareWheel(example) {
  example.addEventListener(
    'wheel',
    (event) => {
      if (!example.document.hasFocus()) event.stopPropagation();
    },
    { capture: true },
  );
}

function load(frame, url) {
  const iframe = element('iframe', { src: url, title: frame.dataset.title });
  iframe.addEventListener('load', () => {
    // After a failed request the frame shows the browser's error page, which is closed to us.
    if (!iframe.contentDocument) return;
    followContentHeight(frame, iframe.contentWindow);
    shareWheel(iframe.contentWindow);
  });
  frame.append(iframe);
}

/** A browser has few WebGL contexts, so an example runs only while it is on or near the screen. */
export function runWhileNear(figure) {
  const frame = figure.querySelector('.frame');
  const update = (entries) => {
    const iframe = frame.querySelector('iframe');
    if (!entries.at(-1).isIntersecting) iframe?.remove();
    else if (!iframe) load(frame, figure.querySelector('.alone').href);
  };
  new IntersectionObserver(update, { rootMargin: '300px' }).observe(frame);
}
