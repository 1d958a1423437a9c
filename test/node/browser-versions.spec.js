// The versions in docs/support.md follow from MDN's data for the features that src/ uses. When the
// code takes up a feature that is newer than these, add it here.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { describe, it } from 'node:test';

const data = createRequire(import.meta.url)('@mdn/browser-compat-data');

/** The browsers of each column, by their names in the data. */
const COLUMNS = {
  'Chrome, Edge': ['chrome', 'edge'],
  Firefox: ['firefox'],
  Safari: ['safari'],
  'iOS Safari': ['safari_ios'],
  'Android Chrome': ['chrome_android'],
};

/** The newest of the features that the viewport, its markers and its HTML layers use unguarded. */
const BASE = [
  'api.CSSStyleSheet.CSSStyleSheet',
  'api.CSSStyleSheet.replaceSync',
  'api.Element.getAnimations',
  'api.IntersectionObserver',
  'api.PointerEvent',
  'api.reportError',
  'api.ResizeObserverEntry.borderBoxSize',
  'api.ShadowRoot.adoptedStyleSheets',
  'css.at-rules.media.resolution',
  'css.properties.aspect-ratio',
  'css.properties.contain',
  'css.properties.image-rendering.pixelated',
  'css.properties.inset',
  'css.properties.overflow.clip',
  'css.properties.touch-action.pinch-zoom',
  'css.selectors.focus-visible',
  'css.selectors.is',
  'css.selectors.where',
  'javascript.builtins.Array.at',
  'javascript.builtins.Error.cause',
  'javascript.builtins.Object.hasOwn',
  'javascript.builtins.String.replaceAll',
  'javascript.classes.private_class_methods',
  'javascript.classes.static.initialization_blocks',
  'javascript.regular_expressions.lookbehind_assertion',
];

/** The features behind each row of a table, by the row's first cell. */
const REQUIRED = {
  'The viewport, HTML and external layers, markers': BASE,
  'WebGL and three.js layers': [...BASE, 'api.HTMLCanvasElement.getContext.webgl2_context'],
  '`<camera-2d-layer>`': [...BASE, 'api.CanvasRenderingContext2D.reset'],
  Widgets: [
    ...BASE,
    'css.properties.rotate',
    'css.properties.scale',
    'css.properties.translate',
    'css.types.color.color-mix',
  ],
};
REQUIRED['All of these'] = Object.values(REQUIRED).flat();

const OPTIONAL = {
  '`EXT_clip_control`': ['api.EXT_clip_control'],
  'Pointer lock': ['api.Element.requestPointerLock', 'api.ShadowRoot.pointerLockElement'],
  'Full screen': ['api.Element.requestFullscreen', 'css.selectors.fullscreen'],
  '`scrollbar-width`': ['css.properties.scrollbar-width'],
  '`:has()`': ['css.selectors.has'],
  '`checkVisibility()`': ['api.Element.checkVisibility'],
  'Import maps': ['html.elements.script.type.importmap'],
};

/** The version since which a browser has had a feature under its standard name, or `null`. */
function firstSupport(feature, browser) {
  const entry = feature.split('.').reduce((parent, name) => parent?.[name], data);
  assert.ok(entry, `browser-compat-data has no feature ${feature}.`);
  // The statement about the browser's latest versions comes first.
  const [latest] = [entry.__compat.support[browser]].flat();
  const { version_added: version, version_removed, prefix, alternative_name, flags } = latest;
  const isUsable = /^\d/.test(version) && !(version_removed || prefix || alternative_name || flags);
  return isUsable ? { version, isPartial: !!latest.partial_implementation } : null;
}

function cellFor(features, browsers) {
  const all = features.flatMap((feature) => browsers.map((name) => firstSupport(feature, name)));
  if (all.includes(null)) return 'No';
  const versions = all.map(({ version }) => version);
  const lowest = versions.sort(new Intl.Collator('en', { numeric: true }).compare).at(-1);
  return all.some(({ isPartial }) => isPartial) ? `${lowest}, in part` : lowest;
}

const manual = readFileSync('docs/support.md', 'utf8');

/** The rows of the first table after a heading, each as an object keyed by the column's name. */
function tableUnder(heading) {
  const [table] = manual.slice(manual.indexOf(`# ${heading}`)).match(/(^\|.*\r?\n)+/m);
  const [heads, , ...rows] = table
    .trim()
    .split('\n')
    .map((line) => line.split('|').map((cell) => cell.trim()));
  return rows.map((cells) => ({
    name: cells[1],
    ...Object.fromEntries(Object.keys(COLUMNS).map((head) => [head, cells[heads.indexOf(head)]])),
  }));
}

const expectedTable = (rows) =>
  Object.entries(rows).map(([name, features]) => ({
    name,
    ...Object.fromEntries(
      Object.entries(COLUMNS).map(([head, browsers]) => [head, cellFor(features, browsers)]),
    ),
  }));

describe('docs/support.md agrees with browser-compat-data', () => {
  it('on the lowest version of each browser', () => {
    assert.deepEqual(tableUnder('Lowest browser versions'), expectedTable(REQUIRED));
  });

  it('on the optional features', () => {
    assert.deepEqual(tableUnder('Optional features'), expectedTable(OPTIONAL));
  });
});
