import type { Edges } from './edges.js';

/**
 * A horizontal interval of the current row, and the y from which the shape has covered all of it.
 */
type Column = [left: number, right: number, top: number];

/** The most parts and columns that a sweep examines. Only a pathological shape reaches this. */
const MOST_WORK = 2_000_000;

/** Returns the intervals that the parts cover in one row, merging those that touch or overlap. */
function stretchesOf(parts: Edges[], top: number): Column[] {
  const stretches: Column[] = [];
  for (const [left, , right] of parts.sort((a, b) => a[0] - b[0])) {
    const last = stretches.at(-1);
    if (last && left <= last[1]) last[1] = Math.max(last[1], right);
    else stretches.push([left, right, top]);
  }
  return stretches;
}

/**
 * Returns the maximal rectangles inside the union of `parts`: those that can grow in no direction.
 * Any rectangle inside the union lies in one of them. For a shape too intricate to work out, it
 * returns `parts` itself.
 */
export function largestRectangles(parts: Edges[]): Edges[] {
  const waiting = [...parts].sort((a, b) => b[1] - a[1]);
  const rows = [...new Set(parts.flatMap((part) => [part[1], part[3]]))].sort((a, b) => a - b);
  const found: Edges[] = [];
  let inRow: Edges[] = [];
  let columns: Column[] = [];
  let work = 0;

  for (const y of rows) {
    while (waiting.at(-1)?.[1] === y) inRow.push(waiting.pop()!);
    inRow = inRow.filter((part) => part[3] > y);
    const stretches = stretchesOf(inRow, y);
    work += inRow.length + columns.length * stretches.length;
    if (work > MOST_WORK) return parts;

    // Columns come tallest first, so of two with the same sides the first is the one to keep.
    const next = new Map<string, Column>();
    const keep = (left: number, right: number, top: number): void => {
      const sides = `${left} ${right}`;
      if (left < right && !next.has(sides)) next.set(sides, [left, right, top]);
    };
    for (const [left, right, top] of columns) {
      const goesOn = stretches.some(([from, to]) => from <= left && to >= right);
      if (!goesOn) found.push([left, top, right, y]);
      for (const [from, to] of stretches) {
        if (from < right && to > left) keep(Math.max(left, from), Math.min(right, to), top);
      }
    }
    for (const stretch of stretches) keep(...stretch);
    columns = [...next.values()];
  }
  return found;
}
