// Describes a demo's viewports as they are now, as markup that stands on its own in any page.

import { wrapAngle } from './angle.js';

/** Attributes that say nothing about the camera. */
export const UNSHOWN = /^(id|class|style|tabindex|role|aria-.*|data-.*)$/;

/** The attributes that give each mode's view. A follow camera takes its view from its subject. */
const VIEW_ATTRIBUTES = {
  orbit: ['target', 'radius', 'yaw', 'pitch'],
  fly: ['position', 'radius', 'yaw', 'pitch'],
  '2d': ['position', 'zoom', 'rotation'],
  follow: [],
  chase: ['radius', 'yaw', 'pitch'],
  look: ['position', 'yaw', 'pitch', 'zoom'],
};

/** The children to list. No classic script defines the three.js layer. */
const SHOWN_CHILD = /^(camera-(?!three-layer)|img$)/;

/** The tags that camera-viewport-2d.min.js lacks. */
const BEYOND_2D = ['camera-layer', 'camera-external-layer', 'camera-rig', 'camera-zone'];
const HELPERS = ['camera-grid', 'camera-debug'];
const WIDGETS = ['camera-axes', 'camera-buttons'];

const tagOf = (name, attributes = {}) => ({ name, attributes, children: [], text: '' });

/** Rounds to four digits of `size`, which is finer than a pixel in a view of that size. */
function round(value, size) {
  const decimals = Math.max(0, 3 - Math.floor(Math.log10(size)));
  return Number(value.toFixed(decimals));
}

/** The view of a viewport or a rig, whose properties read where its camera is heading. */
function viewOf(holder) {
  const size = holder.mode === '2d' ? 500 / holder.zoom : holder.radius;
  const textOf = (name) => {
    const value = holder[name];
    if (name === 'zoom') return round(value, value);
    if (['yaw', 'pitch', 'roll', 'rotation'].includes(name)) return round(wrapAngle(value), 180);
    return [value]
      .flat()
      .map((part) => round(part, size))
      .join(' ');
  };
  const names = VIEW_ATTRIBUTES[holder.mode].concat(holder.roll ? 'roll' : []);
  return Object.fromEntries(names.map((name) => [name, `${textOf(name)}`]));
}

function describe(node) {
  const written = [...node.attributes].filter(({ name }) => !UNSHOWN.test(name));
  const tag = tagOf(
    node.localName,
    Object.fromEntries(written.map(({ name, value }) => [name, value])),
  );
  const hasOwnView = node.matches('camera-rig, camera-viewport:not([active-camera])');
  if (hasOwnView) Object.assign(tag.attributes, viewOf(node));
  if (node.matches('camera-marker')) {
    tag.text = (node.querySelector('summary') ?? node).textContent.trim();
  }
  if (node.matches('img')) tag.attributes.src = node.src;
  tag.children = [...node.children]
    .filter((child) => SHOWN_CHILD.test(child.localName) && !child.hidden)
    .map(describe);
  return tag;
}

const showsSomething = ({ name, children }) =>
  name === 'camera-grid' || name === 'img' || children.some(showsSomething);

/** A demo's script draws its scene, so the markup alone would show nothing without a grid. */
function withGrid(viewport) {
  if (!showsSomething(viewport)) viewport.children.push(tagOf('camera-grid'));
  return viewport;
}

const namesIn = ({ name, children }) => [name, ...children.flatMap(namesIn)];

/** The smallest classic scripts that define the viewports' modes and tags. */
function scriptsFor(viewports) {
  const names = viewports.flatMap(namesIn);
  const uses = (tags) => tags.some((tag) => names.includes(tag));
  const is2D = viewports.every(({ attributes }) => attributes.mode === '2d') && !uses(BEYOND_2D);
  return [
    is2D ? 'camera-viewport-2d.min.js' : 'camera-viewport.min.js',
    ...(uses(HELPERS) ? ['helpers.min.js'] : []),
    ...(uses(WIDGETS) ? ['widgets.min.js'] : []),
  ];
}

/** A list of `{ name, attributes, children, text }`. `root` is the way to the front page. */
export function describeSnippet(viewports, root) {
  const urlOf = (script) => new URL(`${root}dist/${script}`, location.href).href;
  const tags = viewports.map(describe).map(withGrid);
  return [...tags, ...scriptsFor(tags).map((script) => tagOf('script', { src: urlOf(script) }))];
}
