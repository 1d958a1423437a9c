import { lagRate } from '../../../math/easing.js';
import { clamp, exact, RADIANS } from '../../../math/scalar.js';
import type { followOptions } from '../../../options/follow.js';
import { type Length, measure } from '../../../options/length.js';
import type { Values } from '../../../options/table.js';
import type { FollowAxis } from './axis.js';
import type { LookAhead } from './look-ahead.js';
import type { Motion } from '../../transitions/ease.js';
import { YAW } from '../../state.js';

/** The lengths that the options give, as numbers; the first of each pair is for x or the top. */
const FOCUS = 0;
const SPEED = 2;
const PANIC = 4;
const MARGIN = 6;
const LOOK = 8;
const MAX_LOOK = 9;
const COUNT = 10;

/** Which lengths are shares of the height; the others are shares of the width. */
const VERTICAL = (2 << FOCUS) | (2 << SPEED) | (3 << PANIC) | (2 << MARGIN);

/** Turns the follow options and the visible size into each axis's distances. */
export class FollowLayout {
  /** World units to a pixel; the tracker fills it in. */
  span = 0.5;
  /** How far the focus area lies behind the centre, and its size. */
  shift = 0;
  readonly sizes = new Float64Array(COUNT);
  /** Rises from 0 to 1 after a sudden change, so that panic starts softly too. */
  panicGain = 1;

  readonly #fixed = new Float64Array(COUNT);
  readonly #shares = new Float64Array(COUNT);
  #lookAheadTime = 0.5;
  #panicRate = 0.5;
  #width = 0.5;
  #height = 0.5;

  constructor(
    readonly x: FollowAxis,
    readonly y: FollowAxis,
    readonly look: LookAhead,
  ) {}

  configure(options: Values<typeof followOptions>): void {
    const { focusArea, maxSpeed, panicLines, safeMargin, lookAhead, maxLookAhead } = options;
    const lengths: Length[] = [...focusArea, ...maxSpeed, ...panicLines];
    [...lengths, safeMargin, safeMargin, lookAhead, maxLookAhead].forEach((length, index) => {
      ({ fixed: this.#fixed[index], share: this.#shares[index] } = measure(length));
    });
    this.x.rate = lagRate(options.lag[0]);
    this.y.rate = lagRate(options.lag[1]);
    this.#panicRate = lagRate(options.panicLag);
    this.#lookAheadTime = options.lookAheadTime;
  }

  /** Notes, in pixels, an upright rectangle that shows whole at the present rotation. */
  measure({ view, eased }: Motion): void {
    const cos = Math.abs(exact(Math.cos(eased[YAW] * RADIANS)));
    const sin = Math.abs(exact(Math.sin(eased[YAW] * RADIANS)));
    const width = view.width * cos + view.height * sin;
    const height = view.width * sin + view.height * cos;
    const fit = Math.min(
      view.width / (width * cos + height * sin),
      view.height / (width * sin + height * cos),
    );
    this.#width = width * fit;
    this.#height = height * fit;
  }

  update(grounded: boolean): void {
    const { x, y, look, sizes } = this;
    const width = (look.visibleWidth = this.#width * this.span);
    const height = this.#height * this.span;
    for (let index = 0; index < COUNT; index++) {
      const visible = VERTICAL & (1 << index) ? height : width;
      sizes[index] = this.#fixed[index] + this.#shares[index] * visible;
    }

    // Each box lies within the next, or they would pull against each other and never rest:
    // the focus area, the panic lines, the safe margin.
    const halfFocus = sizes[FOCUS] / 2;
    const trail = Math.abs(look.vx) / x.rate;
    const cap = sizes[MAX_LOOK] + halfFocus + trail;
    this.shift = clamp(look.facing * sizes[LOOK] + look.vx * this.#lookAheadTime, -cap, cap);
    x.safe = Math.max(width / 2 - sizes[MARGIN], 0);
    x.behind = clamp(this.shift - halfFocus, -x.safe - trail, x.safe + trail);
    x.ahead = clamp(this.shift + halfFocus, -x.safe - trail, x.safe + trail);
    x.maxSpeed = sizes[SPEED];

    // Lines that would cross meet in between.
    const between = Math.max(height - sizes[PANIC] - sizes[PANIC + 1], 0);
    const centre = (sizes[PANIC + 1] - sizes[PANIC]) / 2;
    const reach = grounded ? sizes[FOCUS + 1] / 2 : Infinity;
    y.safe = Math.max(height / 2 - sizes[MARGIN + 1], 0);
    y.panicBehind = clamp(centre - between / 2, -y.safe, y.safe);
    y.panicAhead = clamp(centre + between / 2, -y.safe, y.safe);
    y.panicRate = this.#panicRate * this.panicGain;
    y.behind = clamp(-reach, y.panicBehind, y.panicAhead);
    y.ahead = clamp(reach, y.panicBehind, y.panicAhead);
    y.maxSpeed = sizes[SPEED + 1];
  }
}
