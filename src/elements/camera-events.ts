import type { Source } from '../camera/host.js';
import { CONTROLLER } from '../camera/keys.js';
import type { Context } from '../camera/stages.js';
import { copyState, createState, sameState } from '../camera/state.js';
import type { Zone } from '../math/types.js';
import { sameNumbers } from '../math/vectors.js';
import type { AnyCamera } from '../modes/any-camera.js';
import { copyOut } from '../options/store.js';
import { emit } from './base/events.js';

/** Fires `zone-change`, `camera-change` and `camera-rest` at the end of a frame. */
export class CameraEvents {
  readonly #last = createState();
  /**
   * The up axis and the effect of `inset` in the last frame; null before the first. They change the
   * whole picture, so a change in them counts as a change of pose.
   */
  #lastFraming: number[] | null = null;
  /** What has moved the camera since the last `camera-rest`; null if nothing has. */
  #movedBy: Source | null = null;
  #zone: Zone | null = null;

  /** `willReport` is called before each `camera-change`. */
  constructor(
    readonly element: Element,
    readonly willReport: () => void,
  ) {}

  /** Records the first frame's pose as the baseline, so that it fires no `camera-change`. */
  note(camera: AnyCamera): void {
    if (!this.#lastFraming) this.#takePose(camera[CONTROLLER].context);
  }

  announce(camera: AnyCamera): void {
    const { element } = this;
    const { source, context } = camera[CONTROLLER];
    const { redirections } = context;
    const detail = (cause: Source): object => ({
      pose: camera.pose,
      goal: camera.goal,
      source: cause,
    });

    const previous = this.#zone;
    const zone = (this.#zone = 'zone' in camera ? camera.zone : null);
    if (zone !== previous) emit(element, 'zone-change', copyOut({ zone, previous }));

    if (this.#takePose(context)) {
      // Auto-rotation doesn't replace another source, so that a drag or a flight still gets its
      // `camera-rest` while auto-rotation continues.
      if (source !== 'auto' || !this.#movedBy) this.#movedBy = source;
      this.willReport();
      emit(element, 'camera-change', detail(source));
    }

    const cause = this.#movedBy;
    const keepsTurning = cause === 'auto' && context.isSteering;
    // `redirections` has changed if a listener has just started another move.
    const moving = context.busy || keepsTurning || context.redirections !== redirections;
    if (!cause || moving || context.host.isHeld()) return;
    this.#movedBy = null;
    emit(element, 'camera-rest', detail(cause));
  }

  /** Records the pose on screen, and returns whether it differs from the one recorded before. */
  #takePose({ shown, view }: Context): boolean {
    const { free, width, height } = view.screen;
    const freeShares = [free.width / width, free.height / height];
    const framing = [view.vertical, view.shiftX, view.shiftY, ...freeShares];
    const differs = !sameNumbers(framing, this.#lastFraming ?? []) || !sameState(this.#last, shown);
    copyState(this.#last, shown);
    this.#lastFraming = framing;
    return differs;
  }
}
