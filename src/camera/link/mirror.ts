import type { Context, Transition } from '../stages.js';
import type { State } from '../state.js';
import { Timed } from '../timed.js';
import { type Part, type SharedView, takePart } from './shared-view.js';

/**
 * Keeps a linked camera level with its moving leaders. As a transition it also pauses the
 * camera's own drivers.
 */
export class Mirror extends Timed implements Transition {
  readonly ownsGoal = true;
  views: [Part, SharedView][] = [];

  constructor(readonly context: Context) {
    super(Infinity);
  }

  get isDamping(): boolean {
    return !this.views.some(([, view]) => view.isFlying);
  }

  apply(state: State): void {
    for (const [part, view] of this.views) takePart(state, part, view, 'eased', this.context);
  }

  skip(): void {
    this.end(true);
  }

  // The leaders' poses are its whole path, so it has no time or states of its own.
  advance(): void {}
  join(): void {}
  unwind(): void {}
}
