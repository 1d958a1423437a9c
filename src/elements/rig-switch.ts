import { CONTROLLER } from '../camera/keys.js';
import type { AnyCamera } from '../modes/any-camera.js';
import type { CameraSet, CameraSetHost } from '../modes/camera-set.js';
import { show } from '../options/text.js';
import { areSiblings } from '../options/words.js';
import { reportError } from './base/events.js';
import { OPTIONS } from './base/keys.js';
import type { CameraRig } from './camera-rig.js';
import type { ChildrenController } from './controllers/children.js';

export const camerasOf = (rig: CameraRig): CameraSet => rig[OPTIONS].current.cameras;

/** Decides whose cameras a viewport looks through: its own, or a rig's. */
export class RigSwitch {
  active: CameraSet;
  #lastCamera: AnyCamera | null = null;
  #reportedName: string | null = null;

  constructor(
    readonly own: CameraSet,
    readonly children: ChildrenController,
    readonly host: CameraSetHost,
  ) {
    this.active = own;
    own.attach(host);
  }

  /**
   * The camera to look through. A listener may switch to a mode that is missing in the middle of an
   * event or a frame, and the rest of that then runs with the camera from before.
   */
  get camera(): AnyCamera {
    return (this.#lastCamera =
      this.active.current ?? this.#lastCamera ?? this.active.requireCamera());
  }

  /** Whether a `<camera-rig>` has yet to be imported, and so has no name so far. */
  get awaitsRig(): boolean {
    return this.children.unimported.some(({ localName }) => localName === 'camera-rig');
  }

  /** The viewport's own cameras, and those of its rigs. */
  get all(): CameraSet[] {
    return [this.own, ...this.children.rigs.map(camerasOf)];
  }

  /** Those of the rig of that name. While there is none, the ones in use stay, if still there. */
  find(name: string | null): CameraSet {
    if (!name?.trim()) return this.own;
    const named = this.#named(name);
    if (named) {
      this.#reportedName = null;
      return camerasOf(named);
    }
    return this.children.rigs.some((rig) => camerasOf(rig) === this.active)
      ? this.active
      : this.own;
  }

  /** Reports a name that no rig has, once. */
  check(name: string | null): void {
    if (this.awaitsRig) return;
    const unknown = name?.trim() && !this.#named(name) ? name : null;
    if (unknown === this.#reportedName) return;
    this.#reportedName = unknown;
    if (!unknown) return;
    const { host: element, rigs } = this.children;
    const names = show(rigs.map((rig) => rig.name));
    const message = `<${element.localName}> active-camera: ${show(name)} is not a rig's name, ${names}.`;
    reportError(element, { message, option: 'activeCamera' });
  }

  /** Looks through these cameras, if it doesn't yet. A rig may have been another viewport's. */
  activate(next: CameraSet, seconds: number): void {
    const { host, active: previous } = this;
    if (next === previous) {
      if (!next.isAttachedTo(host)) next.attach(host);
      return;
    }
    const to = next.current?.[CONTROLLER];
    const from = previous.inUse?.[CONTROLLER];
    this.active = next;
    to?.resume('new');
    next.attach(host);
    const blends = seconds && from && to && areSiblings(from.mode, to.mode) && from.context.started;
    if (blends && !host.prefersReducedMotion()) to.moves.blendFrom(from.moves, seconds);
    host.wake();
    if (!previous.isAttachedTo(host)) return;
    from?.stopTimed();
    previous.attach(null);
  }

  #named(name: string): CameraRig | undefined {
    return this.children.rigs.find((rig) => rig.name?.trim() === name.trim());
  }
}
