const OWN_ENTRIES = ['layer', '2d-layer', 'html-layer', 'external-layer', 'marker', 'rig', 'zone'];

/** For each of the package's child tags, the entry point that defines it. */
export const ENTRY_OF: Record<string, string | undefined> = {
  ...Object.fromEntries(OWN_ENTRIES.map((name) => [`camera-${name}`, `elements/camera-${name}`])),
  'camera-three-layer': 'three',
  'camera-grid': 'helpers',
  'camera-debug': 'helpers',
  'camera-axes': 'widgets',
  'camera-buttons': 'widgets',
  'camera-scrollbars': 'widgets',
};

/** A CSS selector for the package's elements that have not been imported yet. */
export const UNIMPORTED = `:is(${Object.keys(ENTRY_OF)}):not(:defined)`;
