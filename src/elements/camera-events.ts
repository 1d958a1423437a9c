import type { Source } from '../camera/host.js';
import { CONTROLLER } from '../camera/keys.js';
import type { Context } from '../camera/stages.js';
import { copyState, createState, sameState } from '../camera/state.js';
import type { Zone } from '../math/types.js';
import { sameNumbers } from '../math/vectors.js';
import type { AnyCamera } from '../modes/any-camera.js';
import { copyOut } from '../options/store.js';
import { emit } from './base/events.js';

/** Fires the events that end a frame. */
export class CameraEvents {
  readonly #last = createState();
  /** The up axis and `inset` frame the whole picture, so they count as pose. Null until a frame. */
  #lastFraming: number[] | null = null;
  /** What moved the camera since the last rest, if anything did. */
  #restless: Source | null = null;
  #zone: Zone | null = null;

  constructor(readonly element: Element) {}

  /** The first pose has none before it to differ from. */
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
      // Any other movement comes to its own rest while auto-rotation goes on.
      if (source !== 'auto' || !this.#restless) this.#restless = source;
      emit(element, 'camera-change', detail(source));
    }

    const cause = this.#restless;
    const turnsOn = cause === 'auto' && context.isSteering;
    // A listener may have sent the camera off again.
    const moving = context.busy || turnsOn || context.redirections !== redirections;
    if (!cause || moving || context.host.isHeld()) return;
    this.#restless = null;
    emit(element, 'camera-rest', detail(cause));
  }

  /** Keeps the pose on screen, and says whether it differs from the one kept before. */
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
