import { type AnyCamera, is3D } from '../../modes/index.js';
import { copyState, createState, sameNumbers } from '../../camera/state.js';
import type { Zone } from '../../math/types.js';
import { copyOut } from '../../options/store.js';
import { emit } from '../base/events.js';

/** Fires the events that end a frame. */
export class Announcer {
  readonly #last = createState();
  /** The up axis turns the whole state, so it is part of the pose. Null until the first frame. */
  #wasZUp: boolean | null = null;
  /** What moved the camera since the last rest, if anything did. */
  #restless: string | null = null;
  #zone: Zone | null = null;

  constructor(readonly element: Element) {}

  /** The first pose has none before it to differ from. */
  note(camera: AnyCamera): void {
    if (this.#wasZUp === null) this.#takePose(camera);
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

    if (this.#takePose(camera)) {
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

  /** Keeps the pose on screen, and says whether it differs from the one kept before. */
  #takePose(camera: AnyCamera): boolean {
    const { shown } = camera.pipeline;
    const isZUp = is3D(camera) && camera.store.values.up === 'z';
    const differs = isZUp !== this.#wasZUp || !sameNumbers(this.#last, shown);
    copyState(this.#last, shown);
    this.#wasZUp = isZUp;
    return differs;
  }
}
