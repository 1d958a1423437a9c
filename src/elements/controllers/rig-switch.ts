import { type AnyCamera, is3D } from '../../modes/index.js';
import { Blend } from '../../camera/effects/blend.js';
import { catchUp, stopMoves } from '../../camera/endings.js';
import type { Host } from '../../camera/host.js';
import type { Zone } from '../../math/types.js';
import { show } from '../../options/text.js';
import { MAX_ZONES } from '../../options/zones.js';
import type { CameraRig } from '../camera-rig.js';
import { CameraZone } from '../camera-zone.js';
import type { Children } from './children.js';
import type { Rig } from '../../modes/camera-set.js';

/** Which rig a viewport looks through, and the zones that its children give each rig. */
export class Rigs {
  active: Rig;
  readonly #zones = new WeakMap<Rig, Zone[]>();
  #reportedName: string | null = null;

  constructor(
    readonly own: Rig,
    readonly children: Children,
    readonly host: Host,
    readonly complain: (option: string, message: string) => void,
  ) {
    this.active = own;
    own.attach(host);
  }

  /** The rig of that name. While there is none, the camera in use stays, if it is still there. */
  find(name: string | null): Rig {
    const { rigs } = this.children;
    if (!name?.trim()) return this.own;
    const named = this.#named(name);
    if (named) {
      this.#reportedName = null;
      return named.rig;
    }
    return rigs.some(({ rig }) => rig === this.active) ? this.active : this.own;
  }

  /** Reports a name that no rig has, once. */
  check(name: string | null): void {
    const unknown = name?.trim() && !this.#named(name) ? name : null;
    if (unknown === this.#reportedName) return;
    this.#reportedName = unknown;
    if (!unknown) return;
    const names = show(this.children.rigs.map((rig) => rig.name));
    this.complain('activeCamera', `active-camera: ${show(name)} is not a rig's name, ${names}.`);
  }

  activate(next: Rig, seconds: number): void {
    const { host } = this;
    const previous: AnyCamera = this.active.camera;
    const { camera } = next;
    const { pipeline } = camera;
    catchUp(pipeline);
    if (camera.mode === 'follow') camera.resume('find');
    const blends = seconds && is3D(camera) === is3D(previous) && previous.pipeline.started;
    // From the picture as it is, which may itself be partway through a blend.
    if (blends && !host.isCalm()) {
      pipeline.blend = new Blend(previous, camera, seconds);
      pipeline.present();
    }
    stopMoves(previous.pipeline);
    this.active.attach(null);
    next.attach(host);
    this.active = next;
    if (pipeline.blend) host.moveBegan?.(pipeline);
    host.wake();
  }

  /** A viewport's zones apply to all of its rigs; a rig's, to that rig. */
  shareZones(): void {
    const { zones, rigs } = this.children;
    this.#setZones(this.own, zones);
    for (const { rig, children } of rigs) {
      this.#setZones(rig, [
        ...zones,
        ...[...children].filter((child) => child instanceof CameraZone),
      ]);
    }
  }

  #named(name: string): CameraRig | undefined {
    return this.children.rigs.find((rig) => rig.name?.trim() === name.trim());
  }

  #setZones(rig: Rig, elements: CameraZone[]): void {
    const zones = elements.flatMap((element) => element.toZone() ?? []);
    const before = this.#zones.get(rig) ?? [];
    if (zones.length === before.length && zones.every((zone, at) => zone === before[at])) return;
    this.#zones.set(rig, zones);
    if (zones.length <= MAX_ZONES) rig.cameras.follow.setChildZones(zones);
    else this.complain('zones', `zones: ${zones.length} children are more than ${MAX_ZONES}.`);
  }
}
