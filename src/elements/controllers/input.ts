import type { ReactiveController } from 'lit';
import type { PickType } from '../../input/host.js';
import { Input } from '../../input/input.js';
import type { Vec2, Vec3 } from '../../math/types.js';
import type { CameraSet } from '../../modes/camera-set.js';
import { pickNow, startPick } from '../../render/picking.js';
import type { Picture } from '../../render/picture.js';
import { emit } from '../base/events.js';
import { roleOf } from '../base/keys.js';
import { CameraMarker } from '../camera-marker.js';
import type { ControllerHost } from './controller-host.js';
import type { ShellController } from './shell.js';

/** What input needs from the rest of the viewport. */
export interface InputSurroundings {
  shell: ShellController;
  picture: Picture;
  cameras(): CameraSet;
  prefersReducedMotion(): boolean;
  requestFrame(): void;
  /** Applies pending changes. */
  sync(): void;
}

/** Ties the devices to the active camera, and fires the pick events. */
export class InputController implements ReactiveController {
  readonly devices: Input;

  /** What the devices were last set up for. */
  #camera: object | null = null;
  #options: object | null = null;

  constructor(
    readonly host: ControllerHost,
    readonly surroundings: InputSurroundings,
  ) {
    const { shell, picture, cameras, prefersReducedMotion, requestFrame } = surroundings;
    this.devices = new Input({
      element: host,
      stage: shell.stage,
      canvas: () => shell.canvas,
      camera: () => cameras().controller,
      bindings: () => cameras().bindings,
      options: () => cameras().input,
      scale: () => picture.scale,
      surfaceAt: (place) => pickNow(picture, place).point as Vec3 | null,
      prefersReducedMotion,
      wake: requestFrame,
      roleOf: (node) =>
        node instanceof CameraMarker && node.passThrough ? 'content' : roleOf(node),
      locate: (event) => shell.locate(event),
      pick: (...pick) => this.#pick(...pick),
      showHint: (byTouch) => shell.showHint(byTouch),
    });
    host.addController(this);
  }

  hostConnected(): void {
    this.#options = null;
    this.devices.connect();
  }

  hostDisconnected(): void {
    this.devices.disconnect();
  }

  /** Follows a switch of camera, or a change of its input options. */
  sync(): void {
    const { camera, input, bindings } = this.surroundings.cameras();
    if (camera !== this.#camera) this.devices.letGo();
    this.#camera = camera;
    if (input === this.#options || !this.host.isConnected) return;
    this.#options = input;
    this.devices.update();
    this.surroundings.shell.describe(bindings.label, input.keys && !input.noControls);
  }

  #pick(type: PickType, place: Vec2, originalEvent: Event, canceled = false): boolean {
    this.surroundings.sync();
    const { result, close } = startPick(this.surroundings.picture, place);
    const extras = type === 'pick-up' ? { originalEvent, canceled } : { originalEvent };
    const detail = Object.assign(type === 'pick' ? { ...result } : result, extras);
    const taken = emit(this.host, type, detail);
    close();
    return taken;
  }
}
