/** Makes an element. Text among the children stays text. */
export function element(tag, attributes = {}, ...children) {
  const made = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, value);
  made.append(...children);
  return made;
}

/** Makes a form field that Back doesn't refill, since the viewport starts afresh. */
export const field = (attributes) => element('input', { autocomplete: 'off', ...attributes });
