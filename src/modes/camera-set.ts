import type { CameraController, OptionSource } from '../camera/camera-controller.js';
import { type Host, standalone } from '../camera/host.js';
import { CONTROLLER } from '../camera/keys.js';
import { savedGoal, savedState } from '../camera/saved-state.js';
import { SkipPacer } from '../camera/skip-pacer.js';
import type { Rect, Sides, Size, Zone } from '../math/types.js';
import { pose2dOptions } from '../options/camera-2d.js';
import { pose3dOptions } from '../options/camera-3d.js';
import type { InputValues } from '../options/input.js';
import { parse } from '../options/kind.js';
import type { Length } from '../options/length.js';
import { cameraSetOptions, MODE_OPTIONS } from '../options/modes.js';
import { rigOptions } from '../options/rig.js';
import { type Changed, check, only, readOption, type Refusal, sameData } from '../options/store.js';
import type { Table } from '../options/table.js';
import { toWord } from '../options/text.js';
import { areSiblings, FAMILIES, type Family, type Mode, MODE_NAMES } from '../options/words.js';
import type { AnyCamera } from './any-camera.js';
import { BY_FAMILY, CameraStore } from './camera-store.js';
import { Echoes } from './echoes.js';
import { missingMode, type Modes } from './registered.js';

export interface CameraSetHost extends Host {
  /** Called when the mode, or an option other than a part of the pose, may have changed. */
  settingsChanged(): void;
}

/** The viewport's size, pixel ratio and inset. The size is 0 until the viewport has had one. */
export interface CameraArea extends Size {
  pixelRatio: number;
  inset: Sides<Length>;
}

/** The box around the HTML content, and how often an `<img>` in it has changed its picture. */
export interface Content {
  rect: Rect | null;
  pictures: number;
}

const ignore = (): void => {};

/** HTML is not mirrored under `y-up`, so what lies below its origin has a negative y. */
const mirrored = ([x, y, width, height]: Rect): Rect => [x, 0 - (y + height), width, height];

/** Creates the host for cameras that are not in use. It runs no steps and reports nothing. */
const idleHost = (): CameraSetHost => ({
  ...standalone,
  willStep: () => false,
  settleSkipped: new SkipPacer().settle,
  report: ignore,
  reportFault: ignore,
  hint: ignore,
  settingsChanged: ignore,
});

/**
 * For each mode, the table that validates an element's options. It has the options of all modes,
 * and the mode's own definition wins where they differ.
 */
const CHECKS = Object.fromEntries(
  MODE_NAMES.map((mode) => [mode, { ...cameraSetOptions, ...MODE_OPTIONS[mode] }]),
);

const isOfPose = (name: string): boolean => name in pose2dOptions || name in pose3dOptions;

/** The cameras of a viewport or a rig: one for each mode used so far, over one store of options. */
export class CameraSet {
  mode: Mode = rigOptions.mode.initial;
  /** The input options, with the mode's defaults. It is replaced on each change. */
  input!: InputValues;
  /**
   * The camera that was last put in use. It lags behind `mode` until that mode has been imported.
   */
  inUse: AnyCamera | null = null;

  readonly #store = new CameraStore();
  readonly #echoes = new Echoes();
  readonly #cameras = new Map<Mode, AnyCamera>();

  /** For each family (2D or 3D), the mode last used, whose camera holds that family's pose. */
  readonly #lastOf: Record<Family, Mode> = { spatial: 'orbit', planar: '2d' };
  /** For each family, the options that were stored but not yet passed to the cameras. */
  readonly #untaken = { planar: new Set<string>(), spatial: new Set<string>() };

  readonly #idle = idleHost();
  #host = this.#idle;
  #area: CameraArea | null = null;
  #inset: Sides<Length> = [0, 0, 0, 0];
  #childZones: readonly Zone[] = [];
  /** The box that `limits="content"` stands for, and whether the 2D modes have that value. */
  #content: Rect | null = null;
  #pictures = 0;
  #limitsAreContent = false;

  constructor(readonly modes: Modes) {
    this.#updateInput();
  }

  /** The camera of the present mode, or null until that mode has been imported. */
  get current(): AnyCamera | null {
    if (this.inUse?.mode === this.mode) return this.inUse;
    return this.modes[this.mode] ? this.#switchCamera() : null;
  }

  /** Returns the camera of the present mode, or throws an error that names the missing import. */
  requireCamera(): AnyCamera {
    return this.current ?? this.#cameraOf(this.mode);
  }

  /** Attaches the camera in use to a viewport, or detaches it if `host` is null. */
  attach(host: CameraSetHost | null): void {
    this.#host = host ?? this.#idle;
    this.inUse?.[CONTROLLER].attach(this.#host);
  }

  isAttachedTo(host: Host): boolean {
    return this.#host === host;
  }

  /** Gives the cameras the viewport's inset, content and size. */
  fitTo(area: CameraArea, measureContent: () => Content): void {
    const { inset } = (this.#area = area);
    const isNewInset = !sameData(inset, this.#inset);
    this.#inset = inset;
    if (isNewInset) this.#write(this.mode, { inset }, ignore);
    this.followContent(measureContent);
    for (const camera of this.#cameras.values()) this.#resize(camera[CONTROLLER]);
  }

  /** If `limits` is `content`, measures the content's box and makes that box the limits. */
  followContent(measure: () => Content): void {
    if (!this.#limitsAreContent) return;
    const { rect, pictures } = measure();
    const limits =
      rect && this.#store.optionsOf(MODE_OPTIONS['2d'], 'planar').values.yUp
        ? mirrored(rect)
        : rect;
    const isNew = !this.#content || pictures !== this.#pictures;
    this.#pictures = pictures;
    if (sameData(limits, this.#content)) return;
    this.#content = limits;
    this.#write(this.#lastOf.planar, { limits: limits ?? 'content' }, ignore);
    const controller = this.#cameras.get(this.#lastOf.planar)?.[CONTROLLER];
    // There is nothing on screen to ease from, so jump to the goal.
    if (isNew && !controller?.context.transition) controller?.jumpTo({});
  }

  setChildZones(zones: readonly Zone[]): void {
    this.#childZones = zones;
    for (const camera of this.#cameras.values()) camera[CONTROLLER].setChildZones(zones);
  }

  read(name: string): unknown {
    if (name in rigOptions) return this.input[name as keyof InputValues];
    const mode = [this.mode, this.#otherMode, ...MODE_NAMES].find(
      (each) => name in MODE_OPTIONS[each],
    )!;
    const camera =
      mode === this.mode
        ? (this.current ?? this.#standIn(name))
        : isOfPose(name) && this.#otherCamera();
    if (camera) return camera[CONTROLLER].get(name);
    const table = MODE_OPTIONS[mode];
    return readOption(table, this.#store.optionsOf(table, FAMILIES[mode]).values, name);
  }

  /**
   * Applies the options that were written to an element. The mode is applied first, because it
   * decides how the other options are read.
   */
  change(requested: Changed, onRefusal: Refusal): void {
    this.#changeInput(
      only(requested, (name) => name in rigOptions),
      onRefusal,
    );
    const changes = only(
      requested,
      (name) => !(name in rigOptions) && !this.#isEcho(name, requested[name]),
    );
    const setsRect = FAMILIES[this.mode] === 'planar' && 'limits' in changes;
    const toContent = setsRect && toWord(changes.limits) === 'content';
    if (toContent) changes.limits = this.#content ?? 'content';
    // If a part of the other family's pose is written, create that family's camera now. Only a
    // camera can work out a pose from parts that are written one after another.
    const isOthers = (name: string): boolean =>
      isOfPose(name) && !(name in MODE_OPTIONS[this.mode]);
    if (Object.keys(changes).some(isOthers)) this.#otherCamera();

    if (Object.keys(changes).some(isOfPose)) this.#host.willMove();
    const taken = this.#write(this.mode, changes, onRefusal, CHECKS[this.mode]);
    if (setsRect && taken.includes('limits')) this.#limitsAreContent = toContent;
    // Give the other family the same zoom. A keyword that it doesn't know, such as `fit`, is
    // ignored.
    if (taken.includes('zoom')) this.#write(this.#otherMode, { zoom: changes.zoom }, ignore);
  }

  /** Notes that the page has been told the goal, which it may write back later. */
  noteReport(): void {
    const controller = this.inUse?.[CONTROLLER];
    if (controller) this.#echoes.note(controller.goal, controller.context);
  }

  /** Restores a saved state. The whole state is validated before the mode is switched. */
  restore(state: unknown): void {
    const { mode } = parse('state', savedState, state);
    const goal = savedGoal(state, mode, this.#cameraOf(mode)[CONTROLLER].space.poseOptions);
    this.change({ mode }, ignore);
    this.requireCamera()[CONTROLLER].jumpTo(goal);
  }

  /** The last used 3D mode while the present mode is 2D, and the other way round. */
  get #otherMode(): Mode {
    return this.#lastOf[FAMILIES[this.mode] === 'planar' ? 'spatial' : 'planar'];
  }

  /** While the mode is missing, its family's last camera has the parts of the pose not written since. */
  #standIn(name: string): AnyCamera | undefined {
    const family = FAMILIES[this.mode];
    const isKept = isOfPose(name) && !this.#untaken[family].has(name);
    return isKept ? this.#cameras.get(this.#lastOf[family]) : undefined;
  }

  #isEcho(name: string, value: unknown): boolean {
    const controller = isOfPose(name) && this.current?.[CONTROLLER];
    if (!controller || !controller.context.started) return false;
    // A bad value is reported when it is stored.
    const { [name]: read } = check(controller.space.poseOptions, {}, { [name]: value }, ignore);
    return read !== undefined && this.#echoes.has(name, read, controller.goal, controller.context);
  }

  #otherCamera(): AnyCamera | null {
    return this.modes[this.#otherMode] ? this.#cameraOf(this.#otherMode) : null;
  }

  #cameraOf(mode: Mode): AnyCamera {
    let camera = this.#cameras.get(mode);
    if (camera) return camera;
    const definition = this.modes[mode];
    if (!definition) throw new Error(missingMode(mode));
    this.#cameras.set(mode, (camera = new definition.Camera()));
    const controller = camera[CONTROLLER];
    controller.attach(this.#idle);
    this.#resize(controller);
    controller.setChildZones(this.#childZones);
    controller.useStore({
      read: () => this.#store.optionsOf(MODE_OPTIONS[mode], FAMILIES[mode]),
      change: (changes, onRefusal) => void this.#write(mode, changes, onRefusal),
    } as OptionSource);
    return camera;
  }

  #resize(controller: CameraController): void {
    if (!this.#area?.width) return;
    const { width, height, pixelRatio } = this.#area;
    const { screen } = controller.context;
    const isSame =
      screen.width === width && screen.height === height && screen.pixelRatio === pixelRatio;
    if (!isSame || !screen.isReal) controller.resize(width, height, pixelRatio);
  }

  /**
   * Stores options as `mode` reads them, updates the cameras, and returns the valid ones' names.
   */
  #write(
    mode: Mode,
    changes: unknown,
    onRefusal: Refusal,
    table: Table = MODE_OPTIONS[mode],
  ): string[] {
    // Reading `current` may create the camera. Do that first, so that the camera starts from the
    // old options and then receives the changes as one update.
    const isReady = this.current !== null;
    const { version } = this.#store;
    const names = this.#store.change(table, FAMILIES[mode], changes, onRefusal);
    for (const name of names) this.#untaken[FAMILIES[mode]].add(name);
    if (isReady) this.#tellCameras();
    if (this.#store.version !== version && !names.every(isOfPose)) this.#host.settingsChanged();
    return names;
  }

  #tellCameras(): void {
    for (const [family, untaken] of Object.entries(this.#untaken)) {
      if (!untaken.size) continue;
      const names = [...untaken];
      untaken.clear();
      for (const [mode, camera] of this.#cameras) {
        const own = names.filter(
          (name) =>
            name in MODE_OPTIONS[mode] && (FAMILIES[mode] === family || !BY_FAMILY.includes(name)),
        );
        if (own.length) camera[CONTROLLER].takeOptions(own);
      }
    }
  }

  #changeInput(changes: Changed, onRefusal: Refusal): void {
    if (!Object.keys(changes).length) return;
    const family = FAMILIES[this.mode];
    const before = this.#store.optionsOf(rigOptions, family);
    this.#store.change(rigOptions, family, changes, onRefusal);
    if (this.#store.optionsOf(rigOptions, family) === before) return;
    this.#updateInput();
    if (this.current) this.#tellCameras();
    // No frames run while a mode is missing, so a flight would never end.
    else this.inUse?.[CONTROLLER].stopTimed();
    this.#host.settingsChanged();
  }

  #updateInput(): void {
    const { given, values } = this.#store.optionsOf(rigOptions, FAMILIES[this.mode]);
    this.mode = values.mode;
    this.input = { ...values, ...this.modes[this.mode]?.bindings.defaults, ...given };
  }

  /** Puts the present mode's camera in use, starting from the pose of its family's last camera. */
  #switchCamera(): AnyCamera {
    const { mode } = this;
    const previous = this.inUse?.[CONTROLLER];
    const sibling = this.#cameras.get(this.#lastOf[FAMILIES[mode]]);
    const camera = (this.inUse = this.#cameraOf(mode));
    const next: CameraController = camera[CONTROLLER];
    const keepsPicture = previous && areSiblings(previous.mode, mode);
    this.#lastOf[FAMILIES[mode]] = mode;

    if (sibling && sibling !== camera) next.takeOver(sibling[CONTROLLER]);
    next.resume(keepsPicture ? 'kept' : 'new');
    next.attach(this.#host);
    if (keepsPicture) next.moves.finishBlendOf(previous.moves);
    this.#echoes.clear();
    previous?.stopTimed();
    previous?.attach(this.#idle);

    this.#updateInput();
    this.#tellCameras();
    this.#host.settingsChanged();
    return camera;
  }
}
