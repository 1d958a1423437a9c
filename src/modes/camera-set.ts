import { type AnyCamera, is3D } from './index.js';
import { Camera2D } from './2d.js';
import { catchUp, skipMoves, stopMoves } from '../camera/endings.js';
import { FlyCamera } from './fly.js';
import { FollowCamera } from './follow.js';
import { handOver } from '../camera/hand-over.js';
import { type Host, standalone } from '../camera/host.js';
import { OrbitCamera } from './orbit.js';
import { savedGoal, savedState } from '../camera/saved-state.js';
import { camera3dOptions } from '../options/camera-3d.js';
import { followOptions } from '../options/follow.js';
import { type InputValues, modeDefaults } from '../options/input.js';
import { parse } from '../options/kind.js';
import { rigOptions } from '../options/rig.js';
import { type Refusal, Store } from '../options/store.js';
import type { Table } from '../options/table.js';

/** Every option that a rig takes. */
export const allRigOptions: Table = { ...rigOptions, ...followOptions, ...camera3dOptions };

/** These mean different things in 2D and 3D, so each keeps its own. */
const BY_MODE = ['position', 'limits', 'home'];

const ignore = (): void => {};

/** The host of a camera that nobody looks through. */
const idle: Host = { ...standalone, moveBegan: skipMoves, report: ignore, hint: ignore };

type Changes = Record<string, unknown>;

export function only(changes: Changes, keep: (name: string) => boolean): Changes {
  return Object.fromEntries(Object.entries(changes).filter(([name]) => keep(name)));
}

/** A mode, the camera for it and its input options. What other modes need waits in their cameras. */
export class Rig {
  readonly cameras = {
    orbit: new OrbitCamera(),
    fly: new FlyCamera(),
    '2d': new Camera2D(),
    follow: new FollowCamera(),
  };
  camera: AnyCamera = this.cameras.orbit;
  readonly #store = new Store(rigOptions);
  input: InputValues = this.#store.values;
  /** The last camera of the other kind: 2D while `camera` is 3D, and the reverse. */
  #other: AnyCamera = this.cameras['2d'];
  #host = idle;

  constructor() {
    for (const camera of Object.values(this.cameras)) camera.pipeline.host = idle;
  }

  /** Hands the camera to a viewport, or with `null` takes it back. */
  attach(host: Host | null): void {
    this.camera.pipeline.host = this.#host = host ?? idle;
  }

  resize(width: number, height: number, pixelRatio: number): void {
    const { sized, pipeline } = this.camera;
    const { view } = pipeline;
    const same = view.width === width && view.height === height && view.pixelRatio === pixelRatio;
    if (sized && same) return;
    for (const camera of Object.values(this.cameras)) camera.resize(width, height, pixelRatio);
  }

  read(name: string): unknown {
    const camera = this.#holders().find(({ store }) => name in store.table);
    return camera ? (camera.get as (name: string) => unknown)(name) : this.input[name as 'keys'];
  }

  apply(changes: Changes, onRefusal: Refusal): void {
    const store = this.#store;
    const ofRig = only(changes, (name) => name in rigOptions);
    // A new `input` makes the viewport set its input up again.
    if (Object.keys(ofRig).length) {
      store.change(ofRig, onRefusal);
      const { mode } = store.values;
      const unset = only(modeDefaults[mode], (name) => store.given[name as 'keys'] === undefined);
      this.input = { ...store.values, ...unset };
      this.#switchTo(this.cameras[mode]);
    }

    // The first camera that has an option judges it. The rest take what they can of what passed.
    const judged = new Set<string>();
    const refused = new Set<string>();
    for (const camera of this.#holders()) {
      const isShared = (name: string): boolean =>
        camera === this.camera || !(BY_MODE.includes(name) || refused.has(name));
      const own = only(changes, (name) => name in camera.store.table && isShared(name));
      const names = Object.keys(own);
      if (!names.length) continue;
      camera.change(own, (error, name) => {
        if (judged.has(name)) return;
        refused.add(name);
        onRefusal(error, name);
      });
      for (const name of names) judged.add(name);
    }
  }

  /** Checks all of a saved state before it switches the mode. */
  restore(state: unknown): void {
    const { mode } = parse('state', savedState, state);
    const goal = savedGoal(state, mode, this.cameras[mode].poseOptions);
    this.apply({ mode }, ignore);
    this.camera.jumpTo(goal);
  }

  /** The cameras that hold options now. A sibling gets them when the mode switches to it. */
  #holders(): AnyCamera[] {
    return [...new Set([this.camera, this.#other, this.cameras.follow])];
  }

  #switchTo(next: AnyCamera): void {
    const previous = this.camera;
    if (next === previous) return;
    stopMoves(previous.pipeline);
    previous.pipeline.host = idle;
    const sameKind = is3D(next) === is3D(previous);
    const sibling = sameKind ? previous : this.#other;
    if (sibling !== next) handOver(sibling, next);
    if (!sameKind) {
      this.#other = previous;
      catchUp(next.pipeline);
    }
    if (next.mode === 'follow') next.resume(sameKind ? 'ease' : 'find');
    this.camera = next;
    next.pipeline.host = this.#host;
  }
}
