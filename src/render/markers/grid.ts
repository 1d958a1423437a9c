import type { Size } from '../../math/types.js';

/** Boxes that touch the same square of this many pixels count as overlapping. */
const CELL = 16;

/** A number for each square of the viewport. */
export class Grid {
  readonly #columns: number;
  readonly #rows: number;
  readonly #values: Int32Array;

  constructor({ width, height }: Size) {
    this.#columns = Math.ceil(width / CELL);
    this.#rows = Math.ceil(height / CELL);
    this.#values = new Int32Array(this.#columns * this.#rows);
  }

  cellsUnder(left: number, top: number, { width, height }: Size): number[] {
    const cells = [];
    const lastColumn = Math.min(Math.floor((left + width) / CELL), this.#columns - 1);
    const lastRow = Math.min(Math.floor((top + height) / CELL), this.#rows - 1);
    for (let row = Math.max(Math.floor(top / CELL), 0); row <= lastRow; row++) {
      for (let column = Math.max(Math.floor(left / CELL), 0); column <= lastColumn; column++) {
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
