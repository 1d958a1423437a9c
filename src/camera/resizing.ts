import { turnedBounds } from '../math/rectangles.js';
import type { Size } from '../math/types.js';
import { requestHeldToTop } from './scrolling.js';
import { isNamedZoom } from './spaces/named-zoom.js';
import { fills } from './spaces/scales.js';
import type { Context } from './stages.js';
import { cloneState, createState, sameScale, type State } from './state.js';

/** Works out the request for a new size. Under `limits-fit="fill"` it keeps the visible range. */
export class Resizing {
  /** The request that the last resize made. */
  #request = createState();
  /** The request that keeps a document at its top, if it is there. */
  #held: State | null = null;
  /**
   * The goal and the size before the present run of resizes. Each resize starts from these, so that
   * a resize and back gives exactly the same view.
   */
  #start: { goal: State; bounds: Size } | null = null;

  constructor(readonly context: Context) {}

  /** Called while the screen still has its old size. */
  before(): void {
    const { context } = this;
    const { request, goal, screen, options } = context;
    const keepsRange = screen.isReal && fills(options) && !isNamedZoom(request.zoom);
    const goesOn = this.#start?.goal.yaw === goal.yaw && sameScale(request, this.#request);
    if (!keepsRange) this.#start = null;
    else if (!goesOn) this.#start = { goal: cloneState(goal), bounds: this.#bounds };
    this.#held = screen.isReal ? requestHeldToTop(context) : null;
  }

  after(): State {
    const request = (this.#request = this.#held ?? cloneState(this.context.request));
    if (!this.#start) return request;
    const { goal, bounds } = this.#start;
    const [across, down] = [this.#bounds.width / bounds.width, this.#bounds.height / bounds.height];
    request.zoom = goal.zoom * across;
    request.stretch = goal.stretch * (down / across);
    return request;
  }

  get #bounds(): Size {
    return turnedBounds(this.context.screen.free, this.context.goal.yaw);
  }
}
