import { element } from '../../../demo/shared/dom.js';
import { excerptOf } from './search-excerpt.js';
import { createSearch } from './search.js';

const MOST_PAGES = 8;

/** The bundled script lies in `manual/`, beside search.json and the pages. */
const inManual = (path) => new URL(path, import.meta.url);

let loading;

/** Resolves to the search function, or to nothing after a failure, which the next call tries again. */
function loadSearch() {
  return (loading ??= fetch(inManual('search.json'))
    .then((response) => response.json())
    .then(createSearch)
    .catch(() => (loading = undefined)));
}

function resultFor({ path, title, sections }) {
  const opening = sections.find(({ anchor }) => !anchor);
  const link = (href, ...children) => element('a', { href: inManual(href) }, ...children);
  return element(
    'li',
    {},
    link(path, title, opening ? excerptOf(opening) : ''),
    ...sections
      .filter((section) => section !== opening)
      .map((section) => link(`${path}#${section.anchor}`, section.heading, excerptOf(section))),
  );
}

function summaryOf(query, pages) {
  if (!query) return '';
  if (pages.length === 0) return `No page matches “${query}”.`;
  if (pages.length > MOST_PAGES) return `The best ${MOST_PAGES} pages for “${query}”`;
  return `${pages.length} ${pages.length === 1 ? 'page' : 'pages'} for “${query}”`;
}

export function mountSearch(dialog, opener) {
  const input = dialog.querySelector('input');
  const status = dialog.querySelector('[role="status"]');
  const results = dialog.querySelector('ol');

  function open() {
    dialog.showModal();
    input.select();
    loadSearch();
  }

  async function showResults() {
    status.textContent = 'Searching…';
    const search = await loadSearch();
    const query = input.value.trim();
    const pages = search?.(query) ?? [];
    status.textContent = search ? summaryOf(query, pages) : 'The search index didn’t load.';
    results.replaceChildren(...pages.slice(0, MOST_PAGES).map(resultFor));
    results.scrollTop = 0;
  }

  opener.addEventListener('click', open);
  addEventListener('keydown', (event) => {
    const isShortcut = event.key === (event.ctrlKey || event.metaKey ? 'k' : '/');
    if (!isShortcut || dialog.open) return;
    event.preventDefault();
    open();
  });
  input.addEventListener('input', showResults);
  // A link to a heading of this page loads no new page, so the dialog has to close by itself.
  dialog.addEventListener('click', ({ target }) => {
    if (target.closest('a, button')) dialog.close();
  });
  dialog.addEventListener('keydown', (event) => {
    const stops = [input, ...results.querySelectorAll('a')];
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (step) stops[stops.indexOf(event.target) + step]?.focus();
    else if (event.key === 'Enter' && event.target === input) stops[1]?.click();
    // Escape would otherwise only empty the search field.
    else if (event.key === 'Escape') dialog.close();
    else return;
    event.preventDefault();
  });
}
