import { median, ratio } from '../support/statistics.js';
import { formatValue } from './format.js';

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

/** The targets that matter most, and every one that is missed. */
export const headlineTable = (measures) =>
  targetsTable(measures.filter((each) => each.isHeadline || each.target?.(each).holds === false));

export function peerWinsTable(measures) {
  const lines = measures.flatMap(({ name, unit, rows: [ours, ...others] }) =>
    others
      .filter(({ isPeer, value }) => isPeer && median(ratio(ours.value, value)) > 1)
      .map(({ label, value }) => [
        name,
        label,
        formatValue(value, unit),
        formatValue(ours.value, unit),
      ]),
  );
  return markdownTable(['Measure', 'Peer', 'Its figure', 'camera-viewport'], lines);
}
