import { element } from './dom.js';

/** Attributes that say nothing about the camera. */
const UNSHOWN = /^(id|class|style|tabindex|role|aria-.*|data-.*)$/;

/** A longer run of like children is cut short. */
const MOST_ALIKE = 3;

const token = (kind, text) => element('span', { class: kind }, text);

function attributeTokens({ name, value }) {
  const parts = value ? [name, '=', token('string', `"${value}"`)] : [name];
  return [' ', element('span', { class: 'attribute' }, ...parts)];
}

function line(depth, ...tokens) {
  const made = element('span', { class: 'line' }, ...tokens, '\n');
  made.style.setProperty('--depth', depth);
  return made;
}

function linesOf(node, depth) {
  const tag = node.localName;
  const attributes = [...node.attributes].filter(({ name }) => !UNSHOWN.test(name));
  const open = [token('tag', `<${tag}`), ...attributes.flatMap(attributeTokens)];
  // The bracket joins the last piece, so that it never wraps to a line of its own.
  open.at(-1).append(token('tag', '>'));
  const close = token('tag', `</${tag}>`);
  const children = [...node.children].filter((child) => child.localName.startsWith('camera-'));
  if (children.length === 0) return [line(depth, ...open, node.children.length ? '…' : '', close)];

  const inner = children.flatMap((child, index) => {
    const alike = children.slice(0, index).filter((each) => each.localName === child.localName);
    if (alike.length < MOST_ALIKE) return linesOf(child, depth + 1);
    return alike.length === MOST_ALIKE ? [line(depth + 1, '…')] : [];
  });
  return [line(depth, ...open), ...inner, line(depth, close)];
}

/** A code block that shows the elements as they are now. */
export function createMarkup(elements) {
  const code = element('code');
  const refresh = () => code.replaceChildren(...elements.flatMap((each) => linesOf(each, 0)));
  // Markers get a new style in every frame, which must not cost a new listing.
  const observer = new MutationObserver((records) => {
    const shows = ({ attributeName, target }) =>
      target.localName.startsWith('camera-') && !UNSHOWN.test(attributeName ?? '');
    if (records.some(shows)) refresh();
  });
  for (const each of elements) {
    observer.observe(each, { attributes: true, childList: true, subtree: true });
  }
  refresh();
  return element('pre', { class: 'markup' }, code);
}
