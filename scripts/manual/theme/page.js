import { element } from './dom.js';

function addCopyButton(listing) {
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

/** A browser has few WebGL contexts, so an example runs only while it is on or near the screen. */
function runWhileNear(entries) {
  for (const { target, isIntersecting } of entries) {
    const { href } = target.parentElement.querySelector('figcaption a');
    const frame = element('iframe', { src: href, title: target.dataset.title });
    target.replaceChildren(...(isIntersecting ? [frame] : []));
  }
}

document.querySelectorAll('.code').forEach(addCopyButton);

const observer = new IntersectionObserver(runWhileNear, { rootMargin: '300px' });
for (const frame of document.querySelectorAll('.live .frame')) observer.observe(frame);

// On a phone the contents cover the page, and a link to a heading loads no new one.
const contents = document.querySelector('#contents');
contents.addEventListener('click', ({ target }) => {
  if (target.closest('a')) contents.togglePopover(false);
});
