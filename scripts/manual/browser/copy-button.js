import { element } from '../../../demo/shared/dom.js';

export function addCopyButton(listing) {
  const code = listing.querySelector('code');
  const button = element('button', { 'aria-live': 'polite' }, 'Copy');
  button.addEventListener('click', async () => {
    try {
      await navigator.clipboard.writeText(code.textContent);
      button.textContent = 'Copied';
    } catch {
      // A page served over plain HTTP has no clipboard, and leaves the copying to the reader.
      getSelection().selectAllChildren(code);
      button.textContent = 'Selected';
    }
    setTimeout(() => (button.textContent = 'Copy'), 2000);
  });
  listing.prepend(button);
}
