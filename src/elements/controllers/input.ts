import type { ReactiveController } from '@lit/reactive-element';
import { CONTROLLER } from '../../camera/keys.js';
import type { PickExtras, PickType } from '../../input/host.js';
import { Input } from '../../input/input.js';
import type { Vec2, Vec3 } from '../../math/types.js';

import type { InputValues } from '../../options/input.js';
import { pickNow, startPick } from '../../render/picking.js';
import type { Picture } from '../../render/picture.js';
import { emit } from '../base/events.js';
import { roleOf } from '../base/keys.js';
import { registry } from '../base/registry.js';
import type { CameraMarker } from '../camera-marker.js';
import type { RigSwitch } from '../rig-switch.js';
import type { ControllerHost } from './controller-host.js';
import type { ShellController } from './shell.js';

/** What input needs from the rest of the viewport. */
export interface InputSurroundings {
  shell: ShellController;
  picture: Picture;
  rigs: RigSwitch;
  prefersReducedMotion(): boolean;
  requestFrame(): void;
  /** Applies pending changes. */
  sync(): void;
}

const USUAL_EXTRAS: Partial<Record<PickType, PickExtras>> = {
  'pick-down': { action: null },
  'pick-up': { canceled: false },
};

function inputRoleOf(node: EventTarget): string | undefined {
  const role = roleOf(node);
  // Scroll bars keep their presses and pass the wheel on, as a marker does.
  if (role === 'scrollbars') return 'marker';
  return role === 'marker' && (node as CameraMarker).passThrough ? 'content' : role;
}

/** Connects the input devices to the active camera, and fires the pick events. */
export class InputController implements ReactiveController {
  readonly devices: Input;

  /** The camera and the input options that the devices were last configured for. */
  #camera: object | null = null;
  #options: object | null = null;
  #isListening = false;
  /** Those that have turned input off for now, as `no-controls` would. */
  readonly #suspenders = new Set<object>();

  constructor(
    readonly host: ControllerHost,
    readonly surroundings: InputSurroundings,
  ) {
    const { shell, picture, rigs, prefersReducedMotion, requestFrame } = surroundings;
    this.devices = new Input({
      element: host,
      stage: shell.stage,
      canvas: () => shell.canvas,
      camera: () => rigs.camera[CONTROLLER],
      bindings: () => registry.modes[rigs.camera.mode]!.bindings,
      options: () => this.#optionsNow,
      scale: () => picture.scale,
      surfaceAt: (place) => pickNow(picture, place).point as Vec3 | null,
      prefersReducedMotion,
      wake: requestFrame,
      roleOf: inputRoleOf,
      locate: (event) => shell.locate(event),
      pick: (...pick) => this.#pick(...pick),
      showDragging: (isDragging) => void host.toggleAttribute('data-dragging', isDragging),
      overscrolled: (detail) => void emit(host, 'camera-overscroll', detail),
      showZoomBox: (box) => shell.showZoomBox(box),
      showHint: (byTouch) => shell.showHint(byTouch),
    });
    host.addController(this);
  }

  hostConnected(): void {
    this.#options = null;
    this.#listen(true);
  }

  hostDisconnected(): void {
    this.#listen(false);
  }

  isSuspendedBy(owner: object): boolean {
    return this.#suspenders.has(owner);
  }

  suspend(owner: object, isSuspended: boolean): void {
    if (isSuspended) this.#suspenders.add(owner);
    else this.#suspenders.delete(owner);
    if (this.#isListening) this.devices.configure();
  }

  /** Updates the devices after a switch of camera, or a change of its input options. */
  sync(): void {
    const { rigs, shell } = this.surroundings;
    const { current: camera, input } = rigs.active;
    if (camera !== this.#camera) this.devices.stop();
    this.#camera = camera;
    this.#listen(this.host.isConnected && !!camera);
    if (!this.#isListening) return;
    const label = this.devices.host.bindings().label(camera![CONTROLLER].context.options);
    shell.describe(label, input.keys && !input.noControls);
    if (input !== this.#options) this.devices.configure();
    this.#options = input;
  }

  get #optionsNow(): InputValues {
    const { input } = this.surroundings.rigs.active;
    return this.#suspenders.size ? { ...input, noControls: true } : input;
  }

  #listen(listens: boolean): void {
    if (listens === this.#isListening) return;
    this.#isListening = listens;
    if (listens) this.devices.connect();
    else this.devices.disconnect();
  }

  #pick(type: PickType, place: Vec2, originalEvent: Event, more?: PickExtras): boolean {
    this.surroundings.sync();
    const { result, close } = startPick(this.surroundings.picture, place);
    const extras = { originalEvent, ...USUAL_EXTRAS[type], ...more };
    const detail = Object.assign(type === 'pick' ? { ...result } : result, extras);
    const taken = emit(this.host, type, detail);
    close();
    return taken;
  }
}
