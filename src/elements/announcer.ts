import type { AnyCamera } from '../cameras/any-camera.js';
import { createState, sameNumbers } from '../cameras/state.js';
import type { Zone } from '../math/types.js';
import { copyOut } from '../options/store.js';
import { emit } from './events.js';

/** Fires the events that end a frame. */
export class Announcer {
  readonly #last = createState();
  #hasLast = false;
  /** What moved the camera since the last rest, if anything did. */
  #restless: string | null = null;
  #zone: Zone | null = null;

  constructor(readonly element: Element) {}

  /** The first pose has none before it to differ from. */
  note({ pipeline }: AnyCamera): void {
    if (!this.#hasLast) this.#last.set(pipeline.shown);
    this.#hasLast = true;
  }

  announce(camera: AnyCamera): void {
    const { element } = this;
    const { pipeline } = camera;
    const { source, redirections } = pipeline;
    const detail = (cause: string): object => ({
      pose: camera.pose,
      goal: camera.goal,
      source: cause,
    });

    const previous = this.#zone;
    const zone = (this.#zone = camera.mode === 'follow' ? camera.zone : null);
    if (zone !== previous) emit(element, 'zone-change', copyOut('', { zone, previous }));

    if (!sameNumbers(this.#last, pipeline.shown)) {
      this.#last.set(pipeline.shown);
      if (source !== 'auto') this.#restless = source;
      emit(element, 'camera-change', detail(source));
    }

    // A listener may have sent the camera off again.
    const moving = pipeline.busy || pipeline.redirections !== redirections;
    const cause = this.#restless;
    if (!cause || moving || pipeline.host.isHeld()) return;
    this.#restless = null;
    emit(element, 'camera-rest', detail(cause));
  }
}
