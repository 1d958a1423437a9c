// The script of every page of the manual.
import { createCopyButton } from '../../../demo/shared/copy-button.js';
import { closeOnLinks } from '../../../demo/shared/popover.js';
import { runWhileNear } from './live-example.js';
import { mountSearch } from './search-dialog.js';
import { addTouchCover } from './touch-cover.js';

for (const listing of document.querySelectorAll('.code')) {
  listing.prepend(createCopyButton(listing.querySelector('code')));
}
document.querySelectorAll('.live').forEach(runWhileNear);
document.querySelectorAll('.live').forEach(addTouchCover);
document.querySelectorAll('[popover]').forEach(closeOnLinks);
mountSearch(document.querySelector('#search'), document.querySelector('.open-search'));

// The contents are taller than the screen, and this page may be far down them.
const contents = document.querySelector('#contents');
const current = contents.querySelector('[aria-current]');
const showCurrent = () => (contents.scrollTop = current.offsetTop - contents.clientHeight / 3);
contents.addEventListener('toggle', showCurrent);
showCurrent();
