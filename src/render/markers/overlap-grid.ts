import type { Size } from '../../math/types.js';
import type { Extent } from './extent.js';

/** Boxes that touch the same square of this many pixels count as overlapping. */
const CELL = 16;

/** A coarse grid over the viewport with one number per cell, for finding markers that overlap. */
export class OverlapGrid {
  readonly #columns: number;
  readonly #rows: number;
  readonly #values: Int32Array;

  constructor({ width, height }: Size) {
    this.#columns = Math.ceil(width / CELL);
    this.#rows = Math.ceil(height / CELL);
    this.#values = new Int32Array(this.#columns * this.#rows);
  }

  /** Returns the indices of the cells touched by a marker whose box has its top left at x and y. */
  cellsUnder(x: number, y: number, { left, top, right, bottom }: Extent): number[] {
    const cells = [];
    const firstColumn = Math.max(Math.floor((x + left) / CELL), 0);
    const firstRow = Math.max(Math.floor((y + top) / CELL), 0);
    const lastColumn = Math.min(Math.floor((x + right) / CELL), this.#columns - 1);
    const lastRow = Math.min(Math.floor((y + bottom) / CELL), this.#rows - 1);
    for (let row = firstRow; row <= lastRow; row++) {
      for (let column = firstColumn; column <= lastColumn; column++) {
        cells.push(row * this.#columns + column);
      }
    }
    return cells;
  }

  fill(value: number): void {
    this.#values.fill(value);
  }

  set(cells: number[], value: number): void {
    for (const cell of cells) this.#values[cell] = value;
  }

  highestIn(cells: number[]): number {
    let highest = -Infinity;
    for (const cell of cells) highest = Math.max(highest, this.#values[cell]);
    return highest;
  }

  lowestIn(cells: number[]): number {
    let lowest = Infinity;
    for (const cell of cells) lowest = Math.min(lowest, this.#values[cell]);
    return lowest;
  }
}
