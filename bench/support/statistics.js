function quantile(values, share) {
  const sorted = values.toSorted((a, b) => a - b);
  const place = (sorted.length - 1) * share;
  const below = sorted[Math.floor(place)];
  const above = sorted[Math.ceil(place)];
  return below === above ? below : below + (above - below) * (place % 1);
}

/** The median of samples; a single figure is its own. */
export const median = (samples) => quantile([samples].flat(), 0.5);

export const quartiles = (samples) => [quantile(samples, 0.25), quantile(samples, 0.75)];

/** Divides round by round, so that a slow spell of the machine cancels out. */
export const ratio = (top, bottom) =>
  Array.isArray(top) ? top.map((sample, round) => sample / bottom[round]) : top / bottom;

export const range = (values) => Math.max(...values) - Math.min(...values);
