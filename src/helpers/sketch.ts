import type { Box, Rect, Vec2 } from '../index.js';
import { toClip, visiblePart } from './clip.js';

export interface Pen {
  color: string;
  width?: number;
  dashed?: boolean;
}

const FONT = 'ui-monospace, Menlo, Consolas, "DejaVu Sans Mono", monospace';
/** The dark colour behind lines and text, which makes them readable on any picture. */
const SHADE = '#10131ad0';
const PADDING = 3;

/** Lines in the world and labels on the screen, drawn on a 2D canvas in CSS pixels. */
export class Sketch {
  readonly lineHeight: number;
  readonly #labels: { text: string; color: string; box: Rect }[] = [];

  constructor(
    readonly context: CanvasRenderingContext2D,
    readonly matrix: Float64Array,
    readonly width: number,
    readonly height: number,
  ) {
    const size = width < 480 ? 10 : 12;
    this.lineHeight = size + 4;
    context.font = `${size}px ${FONT}`;
    context.textBaseline = 'middle';
  }

  /** Returns the screen position of a point in a 2D world. */
  project(point: readonly number[]): Vec2 {
    return this.#toScreen(toClip(this.matrix, point));
  }

  /** Draws lines between pairs of world points, and returns the screen ends of what shows. */
  lines(pairs: (readonly number[])[][], { color, width = 1.5, dashed }: Pen): Vec2[] {
    const { context, matrix } = this;
    const ends = pairs.flatMap(([from, to]) => {
      const step = to.map((part, axis) => part - from[axis]);
      const part = visiblePart(toClip(matrix, from), toClip(matrix, step, 0));
      return part?.map((end) => this.#toScreen(end)) ?? [];
    });
    if (!ends.length) return ends;
    context.beginPath();
    ends.forEach(([x, y], index) => (index % 2 ? context.lineTo(x, y) : context.moveTo(x, y)));
    context.setLineDash(dashed ? [6, 4] : []);
    context.lineCap = dashed ? 'butt' : 'square';
    Object.assign(context, { strokeStyle: SHADE, lineWidth: width + 1.5 }).stroke();
    Object.assign(context, { strokeStyle: color, lineWidth: width }).stroke();
    return ends;
  }

  /** Draws the edges of a rect or a box, and names it at the highest corner that shows. */
  outline(bounds: Rect | Box, pen: Pen, name?: string): void {
    const axes = bounds.length > 4 ? [0, 1, 2] : [0, 1];
    const corner = (bits: number): number[] =>
      axes.map((axis) => bounds[axis] + ((bits >> axis) & 1) * bounds[axis + axes.length]);
    const edges = [];
    for (let bits = 0; bits < 1 << axes.length; bits++) {
      for (const axis of axes) {
        if (!(bits & (1 << axis))) edges.push([corner(bits), corner(bits | (1 << axis))]);
      }
    }
    const [first] = this.lines(edges, pen).sort((a, b) => a[1] - b[1] || a[0] - b[0]);
    if (first && name) this.label(name, [first[0] + 2, first[1] + 2], pen.color);
  }

  /** Marks a point of a 2D world. */
  dot(point: readonly number[], color: string): void {
    const { context } = this;
    context.beginPath();
    context.setLineDash([]);
    context.arc(...this.project(point), 2.5, 0, 2 * Math.PI);
    Object.assign(context, { strokeStyle: SHADE, lineWidth: 2 }).stroke();
    Object.assign(context, { fillStyle: color }).fill();
  }

  /**
   * Queues a label for `finish` to draw. Its top left corner, or with `leftward` its top right,
   * goes as near `position` as the screen's edges and earlier labels allow. A label that doesn't
   * fit is dropped.
   */
  label(text: string, position: Vec2, color: string, leftward = false): void {
    const height = this.lineHeight;
    const width = Math.min(this.context.measureText(text).width + 2 * PADDING, this.width);
    const left = leftward ? position[0] - width : position[0];
    const x = Math.round(Math.max(Math.min(left, this.width - width), 0));
    const top = Math.round(Math.max(Math.min(position[1], this.height - height), 0));
    const isFree = (y: number): boolean =>
      this.#labels.every(
        ({ box }) => Math.abs(box[1] - y) >= height || box[0] >= x + width || box[0] + box[2] <= x,
      );
    const inward = top < this.height / 2 ? height : -height;
    const y = [0, 1, 2, 3].map((rows) => top + rows * inward).find(isFree);
    if (y !== undefined) this.#labels.push({ text, color, box: [x, y, width, height] });
  }

  /** Draws the labels, above all lines. */
  finish(): void {
    const { context } = this;
    for (const { text, color, box } of this.#labels) {
      Object.assign(context, { fillStyle: SHADE }).fillRect(...box);
      context.fillStyle = color;
      context.fillText(text, box[0] + PADDING, box[1] + box[3] / 2 + 0.5);
    }
  }

  #toScreen([x, y]: readonly number[]): Vec2 {
    return [((1 + x) * this.width) / 2, ((1 - y) * this.height) / 2];
  }
}
