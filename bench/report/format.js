import { median, quartiles } from '../support/statistics.js';

const TIME_UNITS = [
  [1e-3, 'ms'],
  [1e-6, 'µs'],
  [1e-9, 'ns'],
];

function formatNumber(number) {
  if (!Number.isFinite(number)) return 'none';
  if (number && Math.abs(number) < 1e-3) return number.toExponential(1);
  return (Math.abs(number) < 100 ? +number.toPrecision(3) : Math.round(number)).toLocaleString(
    'en',
    { maximumFractionDigits: 6 },
  );
}

/** The size and name of the unit that suits a figure. */
const scaleFor = (figure, unit) =>
  unit === 's' ? (TIME_UNITS.find(([size]) => figure >= size) ?? TIME_UNITS.at(-1)) : [1, unit];

export function formatFigure(figure, unit) {
  const [size, name] = scaleFor(figure, unit);
  return `${formatNumber(figure / size)} ${name}`.trim();
}

/** A figure, or the median of samples with their quartiles. */
export function formatValue(value, unit) {
  const figure = formatFigure(median(value), unit);
  if (!Array.isArray(value)) return figure;
  const [size] = scaleFor(median(value), unit);
  const spread = quartiles(value).map((quartile) => formatNumber(quartile / size));
  return `${figure} (${spread.join('–')})`;
}
