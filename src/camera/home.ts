import { written } from './route.js';
import type { Context } from './stages.js';
import { cloneState, type ReadonlyState, type State } from './state.js';

type Parts = Record<string, unknown>;

/** Where a camera starts, and so where `reset()` leads: with a known scene, to its framing. */
export class Home {
  /** Whether the request still follows the framing of the scene, as nothing has moved it. */
  isFollowed = true;

  /** The request at the first step. */
  first: State | null = null;
  /** The parts of a pose that the page had set by then, which the framing leaves alone. */
  placed: Parts = {};

  constructor(readonly context: Context) {}

  /** With the parts of a pose that the option `home` gives. */
  stateWith(pose: object): State {
    const { context } = this;
    const first = cloneState(this.first ?? context.request);
    context.space.frameScene?.(first, this.placed, context);
    return written(first, pose, context);
  }

  noteStep(): void {
    this.first ??= cloneState(this.context.request);
  }

  /** Hears which parts of a pose have been written or unset, and whether that moves the goal. */
  noteChange(parts: string[], moves: boolean): void {
    const { started } = this.context;
    const given: Parts = this.context.given;
    for (const part of parts) {
      if (!started || given[part] === undefined) this.placed[part] = given[part];
      else if (moves) this.isFollowed = false;
    }
  }

  /** Gives a request the framing, while it follows that. A part just unset takes it in any case. */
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
