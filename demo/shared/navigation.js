import { element } from './dom.js';

const ICON = new URL('./icon.svg', import.meta.url);

const DEMOS = {
  orbit: 'Orbit',
  fly: 'Fly',
  map: 'Map',
  platformer: 'Platformer',
  dungeon: 'Dungeon',
  courtyard: 'Courtyard',
  cad: 'CAD',
  depth: 'Depth',
  three: 'three.js',
  editor: 'Editor',
  chart: 'Chart',
  picture: 'Picture',
  product: 'Product',
  panorama: 'Panorama',
};

/** Adds the site's header and icon. `root` is the way from this page to the front page. */
export function mountNavigation(root) {
  const links = Object.entries(DEMOS).map(([folder, title]) =>
    element('a', { href: `${root}${folder}/` }, title),
  );
  const current = links.find((link) => location.pathname.startsWith(link.pathname));
  const manual = element('a', { href: `${root}manual/` }, 'Manual');
  const navigation = element('nav', { 'aria-label': 'Site' }, manual, ...links);
  const home = element('a', { class: 'brand', href: root }, '<camera-viewport>');
  document.head.append(element('link', { rel: 'icon', href: ICON }));
  document.body.prepend(element('header', { class: 'site-header' }, home, navigation));

  if (!current) return;
  current.setAttribute('aria-current', 'page');
  // On a phone the row scrolls, and this page's link may be past its end.
  navigation.scrollLeft = current.offsetLeft - navigation.clientWidth / 2;
}
