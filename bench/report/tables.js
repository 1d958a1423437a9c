import { median, ratio } from '../support/statistics.js';
import { formatValue } from './format.js';
import { beats, bestPeer } from './measure.js';

export function markdownTable(heads, rows) {
  if (!rows.length) return 'None.';
  return [heads, heads.map(() => '---'), ...rows]
    .map((cells) => `| ${cells.join(' | ')} |`)
    .join('\n');
}

function formatRatio(first, other) {
  const value = ratio(first.value, other.value);
  // Beyond a thousandfold, and beside a zero, the figures say it better.
  const isTelling = Math.abs(Math.log10(median(value))) < 3;
  return other !== first && isTelling ? formatValue(value, '×') : '';
}

export function sectionTable(measures) {
  const lines = measures.flatMap(({ name, unit, rows }) =>
    rows.map((row, index) => [
      index ? '' : name,
      row.label,
      formatValue(row.value, unit),
      formatRatio(rows[0], row),
    ]),
  );
  return markdownTable(['Measure', 'Of', 'Figure', 'First row ÷ this'], lines);
}

export function targetsTable(measures) {
  const lines = measures
    .filter(({ target }) => target)
    .map((measure) => {
      const { text, figure, holds } = measure.target(measure);
      return [measure.name, figure, text, holds ? 'yes' : '**no**'];
    });
  return markdownTable(['Measure', 'Figure', 'Target', 'Holds'], lines);
}

export function peerWinsTable(measures) {
  const lines = measures.flatMap(({ name, unit, rows: [ours, ...others] }) => {
    const peer = bestPeer(others);
    if (!peer || !beats(peer, ours)) return [];
    return [[name, formatValue(ours.value, unit), peer.label, formatValue(peer.value, unit)]];
  });
  return markdownTable(['Measure', 'camera-viewport', 'Best peer', "Peer's figure"], lines);
}
