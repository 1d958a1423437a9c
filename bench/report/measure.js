// A section returns measures: `{ name, unit, rows, target? }`. In every one, less is better.
// A row is `{ label, value, isPeer }`, and its value is a figure or one sample from each round.
// The first row is the one that the others are compared with.
import { median, ratio } from '../support/statistics.js';
import { formatFigure, formatValue } from './format.js';

const PEER_NAMES = {
  'orbit-controls': 'OrbitControls',
  'camera-controls': 'camera-controls',
  'pixi-viewport': 'pixi-viewport',
  'd3-zoom': 'd3-zoom',
  'css-2d-renderer': 'CSS2DRenderer',
  three: 'three.js',
  'pointer-lock-controls': 'PointerLockControls',
  panzoom: '@panzoom/panzoom',
  pannellum: 'Pannellum',
};

/** The row of a library, set up in the way that `variant` describes. */
export function row({ library, variant, label }, value) {
  const name = [PEER_NAMES[library] ?? library, variant].filter(Boolean).join(', ');
  return { label: label ?? name, value, isPeer: library in PEER_NAMES };
}

export const rowsOf = (entrants, values) => entrants.map((each, at) => row(each, values[at]));

/** The peer's row with the lowest figure, or `undefined` if none of the rows is a peer's. */
export const bestPeer = (rows) =>
  rows.filter(({ isPeer }) => isPeer).sort((a, b) => median(a.value) - median(b.value))[0];

export const beats = (row, other) => median(row.value) < median(other.value);

// A target judges a measure: it gives its own wording, the figure, and whether it holds.

const bound = (describe, holds) => (limit) => (measure) => {
  const figure = median(measure.rows[0].value);
  const text = describe(formatFigure(limit, measure.unit));
  return { text, figure: formatFigure(figure, measure.unit), holds: holds(figure, limit) };
};

export const atMost = bound(
  (limit) => `≤ ${limit}`,
  (figure, limit) => figure <= limit,
);

export const under = bound(
  (limit) => `< ${limit}`,
  (figure, limit) => figure < limit,
);

/** At most a share of the second row. */
export const shareOfPeer = (share) => (measure) => {
  const [ours, peer] = measure.rows;
  const shares = ratio(ours.value, peer.value);
  const text = `≤ ${share} × ${peer.label}`;
  return { text, figure: formatValue(shares, '×'), holds: median(shares) <= share };
};
