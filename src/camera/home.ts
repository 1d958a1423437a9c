import { withPose } from './route.js';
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
  tracksScene = true;

  /** The request at the first step. */
  first: State | null = null;
  /** The parts of a pose that the page set before the first step. Fitting the scene keeps them. */
  initialParts: Parts = {};

  constructor(readonly context: Context) {}

  /** Returns the home state, overwritten with `pose`, the parts that the option `home` gives. */
  stateWith(pose: object): State {
    const { context } = this;
    const first = cloneState(this.first ?? context.request);
    context.space.frameScene?.(first, this.initialParts, context);
    return withPose(first, pose, context);
  }

  noteStep(): void {
    this.first ??= cloneState(this.context.request);
  }

  /** Takes a pose that the page has set into the home, if it is still setting the camera up. */
  notePose(pose: object): void {
    if (this.first && this.#isSettingUp) this.first = withPose(this.first, pose, this.context);
  }

  /** A frame may run before the page's scripts have, which must make no difference. */
  get #isSettingUp(): boolean {
    return this.context.host.isLoading() && !this.context.inputs;
  }

  /** Records which parts of a pose were set or unset. `moves` says whether that moves the goal. */
  noteChange(parts: string[], moves: boolean): void {
    const given: Parts = this.context.given;
    for (const part of parts) {
      if (!this.context.started || this.#isSettingUp || given[part] === undefined)
        this.initialParts[part] = given[part];
      else if (moves) this.tracksScene = false;
    }
  }

  /**
   * Fits a request to the scene while `tracksScene` is true. A part in `changed` that has just been
   * unset gets its fitted value in any case.
   */
  fitToScene(request: State, changed: string[] = []): State {
    const { context } = this;
    const { space } = context;
    const unset = changed.filter((part) => (context.given as Parts)[part] === undefined);
    if (this.tracksScene) space.frameScene?.(request, this.initialParts, context);
    else if (unset.length) {
      const kept: Parts = { ...space.read(request, context) };
      for (const part of ['position', ...unset]) delete kept[part];
      space.frameScene?.(request, kept, context);
    }
    return request;
  }

  copyFrom(other: Home, convert: (state: ReadonlyState) => State): void {
    this.tracksScene = other.tracksScene;
    this.first = other.first && convert(other.first);
    this.initialParts = { ...other.initialParts };
  }
}
