import { element } from './dom.js';

const COPIED_MS = 2000;

/** A button that copies the text of `code`. `refresh` may bring that text up to date first. */
export function createCopyButton(code, refresh) {
  const button = element(
    'button',
    { type: 'button', class: 'copy', 'aria-live': 'polite' },
    'Copy',
  );
  let timer;
  button.addEventListener('click', async () => {
    refresh?.();
    try {
      await navigator.clipboard.writeText(code.textContent);
      button.textContent = 'Copied';
    } catch {
      // A page served over plain HTTP has no clipboard.
      getSelection().selectAllChildren(code);
      button.textContent = 'Selected';
    }
    clearTimeout(timer);
    timer = setTimeout(() => (button.textContent = 'Copy'), COPIED_MS);
  });
  return button;
}
