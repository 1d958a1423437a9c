import { createCopyButton } from './copy-button.js';
import { element } from './dom.js';
import { describeSnippet, UNSHOWN } from './snippet.js';

/** A moving camera changes the listing in every frame, which is faster than anyone reads. */
const REFRESH_MS = 150;

const ENTITIES = { '&': '&amp;', '<': '&lt;', '"': '&quot;' };
const escape = (text) => text.replace(/[&<"]/g, (character) => ENTITIES[character]);

const token = (kind, text) => element('span', { class: kind }, text);

function attributeTokens([name, value]) {
  const parts = value ? [name, '=', token('string', `"${escape(value)}"`)] : [name];
  return [' ', element('span', { class: 'attribute' }, ...parts)];
}

function line(depth, ...tokens) {
  const made = element('span', { class: 'line' }, '  '.repeat(depth), ...tokens, '\n');
  made.style.setProperty('--depth', depth);
  return made;
}

function linesOf({ name, attributes, children, text }, depth = 0) {
  const open = [token('tag', `<${name}`), ...Object.entries(attributes).flatMap(attributeTokens)];
  // The bracket joins the last piece, so that it never wraps to a line of its own.
  open.at(-1).append(token('tag', '>'));
  const close = token('tag', `</${name}>`);
  if (name === 'img') return [line(depth, ...open)];
  if (children.length === 0) return [line(depth, ...open, escape(text), close)];
  const inner = children.flatMap((child) => linesOf(child, depth + 1));
  return [line(depth, ...open), ...inner, line(depth, close)];
}

/** A code block that follows the viewports, and can be copied. `root` is the way to the front page. */
export function createMarkup(viewports, root) {
  const code = element('code');
  const refresh = () =>
    code.replaceChildren(...describeSnippet(viewports, root).flatMap((tag) => linesOf(tag)));

  let timer = null;
  function refreshSoon() {
    timer ??= setTimeout(() => {
      timer = null;
      // A new listing would take away what the visitor is selecting.
      const selection = getSelection();
      if (!selection.isCollapsed && code.contains(selection.anchorNode)) refreshSoon();
      else refresh();
    }, REFRESH_MS);
  }

  // Markers get a new style in every frame, which must not cost a new listing.
  const observer = new MutationObserver((records) => {
    if (records.some(({ attributeName }) => !UNSHOWN.test(attributeName ?? ''))) refreshSoon();
  });
  for (const viewport of viewports) {
    observer.observe(viewport, { attributes: true, childList: true, subtree: true });
    if (viewport.mode !== 'follow') viewport.addEventListener('camera-change', refreshSoon);
  }
  refresh();

  const scene = viewports[0].querySelector('img') ? 'the picture' : 'a grid';
  const note = element('p', {}, `Pasted into an empty page, it shows this camera over ${scene}.`);
  return element(
    'div',
    { class: 'listing' },
    note,
    createCopyButton(code, refresh),
    element('pre', { class: 'markup' }, code),
  );
}
