import { type Host, standalone } from '../camera/host.js';
import { CONTROLLER } from '../camera/keys.js';
import type { CameraController } from '../camera/camera-controller.js';
import { savedGoal, savedState } from '../camera/saved-state.js';
import { SkipPacer } from '../camera/skip-pacer.js';
import type { Rect, Sides, Zone } from '../math/types.js';
import type { InputValues } from '../options/input.js';
import { parse } from '../options/kind.js';
import type { Length } from '../options/length.js';
import { rigOptions } from '../options/rig.js';
import { type Changed, only, type Refusal, Store } from '../options/store.js';
import type { Table } from '../options/table.js';
import { toWord } from '../options/text.js';
import { areSiblings, FAMILIES, type Mode, MODE_NAMES } from '../options/words.js';
import type { Bindings } from './bindings.js';
import { type AnyCamera, MODES } from './index.js';

const optionsOfModes = [...MODE_NAMES].reverse().map((mode) => MODES[mode].options);

/** Every option that a viewport or a rig takes for its camera. `inset` is the viewport's alone. */
export const cameraSetOptions = only(
  Object.assign({ ...rigOptions }, ...optionsOfModes),
  (name) => name !== 'inset',
) as Table;

/** These mean different things in each family of modes, so each keeps its own. */
const BY_FAMILY = ['position', 'limits', 'home'];

const ignore = (): void => {};

/** The host of a camera that nobody looks through. */
const idleHost = (): Host => ({
  ...standalone,
  willStep: () => false,
  settleSkipped: new SkipPacer().settle,
  report: ignore,
  reportFault: ignore,
  hint: ignore,
});

/**
 * What a viewport or a rig holds: a mode, its input options, and a camera for each mode that has
 * been needed. Options that the mode doesn't use wait in the camera of one that does.
 */
export class CameraSet {
  readonly #store = new Store(rigOptions);
  readonly #cameras = new Map<Mode, AnyCamera>();
  /** The mode in use, and the last one of the other family. */
  #mode: Mode = this.#store.values.mode;
  #otherMode: Mode = MODE_NAMES.find((mode) => !areSiblings(mode, this.#mode))!;
  readonly #idle = idleHost();
  #host = this.#idle;
  #size: Parameters<CameraController['resize']> | null = null;
  #childZones: Zone[] = [];
  /** The box that `limits="content"` stands for, and whether the 2D modes have that. */
  #content: Rect | null = null;
  #limitsAreContent = false;
  #inset: Sides<Length> = [0, 0, 0, 0];

  /** With the mode's defaults. Replaced on each change. */
  input: InputValues = this.#store.values;

  get camera(): AnyCamera {
    return this.#cameraOf(this.#mode);
  }

  get controller(): CameraController {
    return this.camera[CONTROLLER];
  }

  get bindings(): Bindings {
    return MODES[this.#mode].bindings;
  }

  /** Hands the camera to a viewport, or with `null` takes it back. */
  attach(host: Host | null): void {
    this.#host = host ?? this.#idle;
    this.#cameras.get(this.#mode)?.[CONTROLLER].attach(this.#host);
  }

  isAttachedTo(host: Host): boolean {
    return this.#host === host;
  }

  resize(width: number, height: number, pixelRatio: number): void {
    const last = this.#size;
    if (last?.[0] === width && last[1] === height && last[2] === pixelRatio) return;
    this.#size = [width, height, pixelRatio];
    for (const camera of this.#cameras.values()) camera[CONTROLLER].resize(...this.#size);
  }

  setInset(inset: Sides<Length>): void {
    const before = this.#inset;
    this.#inset = inset;
    if (inset === before || inset.every((side, at) => side === before[at])) return;
    for (const camera of this.#cameras.values()) camera.set({ inset });
  }

  /** Under `limits="content"`, asks for the box that it stands for. */
  followContent(measure: () => Rect | null): void {
    if (!this.#limitsAreContent) return;
    const limits = measure();
    if (`${limits}` === `${this.#content}`) return;
    const wasEmpty = !this.#content;
    this.#content = limits;
    const controller = this.#cameraOf(this.#isPlanar ? this.#mode : this.#otherMode)[CONTROLLER];
    controller.change({ limits }, ignore);
    // There was nothing to see, and so nothing to ease from.
    if (wasEmpty && !controller.context.transition) controller.jumpTo({});
  }

  setChildZones(zones: Zone[]): void {
    this.#childZones = zones;
    for (const camera of this.#cameras.values()) camera[CONTROLLER].setChildZones(zones);
  }

  read(name: string): unknown {
    const holder = this.#holders().find((mode) => name in MODES[mode].options);
    return holder ? this.#cameraOf(holder)[CONTROLLER].get(name) : this.input[name as 'keys'];
  }

  change(asked: Changed, onRefusal: Refusal): void {
    this.#changeOwn(
      only(asked, (name) => name in rigOptions),
      onRefusal,
    );
    const setsRect = this.#isPlanar && 'limits' in asked;
    const toContent = setsRect && toWord(asked.limits) === 'content';
    const changes = toContent ? { ...asked, limits: this.#content } : asked;
    // The first camera that has an option judges it. The rest take what they can of what passed.
    const judged = new Set<string>();
    const refused = new Set<string>();
    for (const mode of this.#holders()) {
      const own = only(changes, (name) => this.#holds(mode, name) && !refused.has(name));
      const names = Object.keys(own);
      if (!names.length) continue;
      this.#cameraOf(mode)[CONTROLLER].change(own, (error, name) => {
        if (judged.has(name)) return;
        refused.add(name);
        onRefusal(error, name);
      });
      for (const name of names) judged.add(name);
    }
    if (setsRect && !refused.has('limits')) this.#limitsAreContent = toContent;
  }

  /** Checks all of a saved state before it switches the mode. */
  restore(state: unknown): void {
    const { mode } = parse('state', savedState, state);
    const goal = savedGoal(state, mode, this.#cameraOf(mode)[CONTROLLER].space.poseOptions);
    this.change({ mode }, ignore);
    this.controller.jumpTo(goal);
  }

  get #isPlanar(): boolean {
    return FAMILIES[this.#mode] === 'planar';
  }

  #cameraOf(mode: Mode): AnyCamera {
    let camera = this.#cameras.get(mode);
    if (camera) return camera;
    this.#cameras.set(mode, (camera = new MODES[mode].Camera()));
    const controller = camera[CONTROLLER];
    camera.set({ inset: this.#inset });
    if (this.#size) controller.resize(...this.#size);
    controller.setChildZones(this.#childZones);
    controller.attach(mode === this.#mode ? this.#host : this.#idle);
    return camera;
  }

  #holders(): Mode[] {
    return [...new Set([this.#mode, this.#otherMode, ...MODE_NAMES])];
  }

  /** The last mode of each family holds its options. A sibling holds only what that one lacks. */
  #holds(mode: Mode, name: string): boolean {
    if (!(name in MODES[mode].options)) return false;
    if (mode === this.#mode) return true;
    const last = areSiblings(mode, this.#mode) ? this.#mode : this.#otherMode;
    return mode === last ? !BY_FAMILY.includes(name) : !(name in MODES[last].options);
  }

  #changeOwn(changes: Changed, onRefusal: Refusal): void {
    const store = this.#store;
    const before = store.values;
    store.change(changes, onRefusal);
    // A new `input` makes the viewport set its input up again.
    if (store.values === before) return;
    const { mode } = store.values;
    const { defaults } = MODES[mode].bindings;
    const unset = only(defaults, (name) => store.given[name as 'keys'] === undefined);
    this.input = { ...store.values, ...unset };
    if (mode !== this.#mode) this.#switchTo(mode);
    this.#host.wake();
  }

  #switchTo(mode: Mode): void {
    const previous = this.#cameras.get(this.#mode)?.[CONTROLLER];
    const next: CameraController = this.#cameraOf(mode)[CONTROLLER];
    const keepsPicture = areSiblings(mode, this.#mode);
    const sibling = keepsPicture ? this.#mode : this.#otherMode;
    if (sibling !== mode) next.takeOver(this.#cameraOf(sibling)[CONTROLLER]);
    if (!keepsPicture) this.#otherMode = this.#mode;
    this.#mode = mode;
    next.resume(keepsPicture ? 'kept' : 'new');
    next.attach(this.#host);
    if (previous && keepsPicture) next.moves.finishBlendOf(previous.moves);
    previous?.stopTimed();
    previous?.attach(this.#idle);
  }
}
