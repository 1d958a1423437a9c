import { DEMOS } from './demos.js';
import { element } from './dom.js';
import { closeOnLinks } from './popover.js';

const ICON = new URL('./icon.svg', import.meta.url);

function createDemoMenu(root) {
  const links = Object.entries(DEMOS).map(([folder, title]) =>
    element('a', { href: `${root}${folder}/` }, title),
  );
  const current = links.find((link) => location.pathname.startsWith(link.pathname));
  current?.setAttribute('aria-current', 'page');
  const items = links.map((link) => element('li', {}, link));
  const menu = element('ul', { id: 'demo-menu', popover: '' }, ...items);
  closeOnLinks(menu);
  return menu;
}

/** Adds the site's header and icon. `root` is the way from this page to the front page. */
export function mountNavigation(root) {
  const home = element('a', { class: 'brand', href: root }, '<camera-viewport>');
  const navigation = element(
    'nav',
    { 'aria-label': 'Site' },
    element('a', { href: `${root}manual/` }, 'Manual'),
    element('button', { popovertarget: 'demo-menu' }, 'Demos'),
    createDemoMenu(root),
  );
  document.head.append(element('link', { rel: 'icon', href: ICON }));
  document.body.prepend(element('header', { class: 'site-header' }, home, navigation));
}
