import { written } from './route.js';
import type { Context } from './stages.js';
import { cloneState, type ReadonlyState, type State } from './state.js';

type Parts = Record<string, unknown>;

/**
 * Tracks the pose that a camera starts at, which is where `reset()` returns to. With
 * `scene-bounds`, that pose is fitted to the scene.
 */
export class Home {
  /**
   * Whether the request is still kept fitted to the scene. False once the camera has been moved.
   */
  isFollowed = true;

  /** The request at the first step. */
  first: State | null = null;
  /** The parts of a pose that the page set before the first step. Fitting the scene keeps them. */
  placed: Parts = {};

  constructor(readonly context: Context) {}

  /** Returns the home state, overwritten with `pose`, the parts that the option `home` gives. */
  stateWith(pose: object): State {
    const { context } = this;
    const first = cloneState(this.first ?? context.request);
    context.space.frameScene?.(first, this.placed, context);
    return written(first, pose, context);
  }

  noteStep(): void {
    this.first ??= cloneState(this.context.request);
  }

  /** Records which parts of a pose were set or unset. `moves` says whether that moves the goal. */
  noteChange(parts: string[], moves: boolean): void {
    const { started } = this.context;
    const given: Parts = this.context.given;
    for (const part of parts) {
      if (!started || given[part] === undefined) this.placed[part] = given[part];
      else if (moves) this.isFollowed = false;
    }
  }

  /**
   * Fits a request to the scene while `isFollowed` is true. A part in `changed` that has just been
   * unset gets its fitted value in any case.
   */
  frame(request: State, changed: string[] = []): State {
    const { context } = this;
    const { space } = context;
    const unset = changed.filter((part) => (context.given as Parts)[part] === undefined);
    if (this.isFollowed) space.frameScene?.(request, this.placed, context);
    else if (unset.length) {
      const kept: Parts = { ...space.read(request, context) };
      for (const part of ['position', ...unset]) delete kept[part];
      space.frameScene?.(request, kept, context);
    }
    return request;
  }

  carryOnFrom(other: Home, convert: (state: ReadonlyState) => State): void {
    this.isFollowed = other.isFollowed;
    this.first = other.first && convert(other.first);
    this.placed = { ...other.placed };
  }
}
