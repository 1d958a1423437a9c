import type { Host } from '../camera/host.js';
import type { CameraSet } from '../modes/camera-set.js';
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
  #reportedName: string | null = null;

  constructor(
    readonly own: CameraSet,
    readonly children: ChildrenController,
    readonly host: Host,
  ) {
    this.active = own;
    own.attach(host);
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
    const [from, to] = [previous.controller, next.controller];
    this.active = next;
    to.resume('new');
    next.attach(host);
    const blends = seconds && areSiblings(from.mode, to.mode) && from.context.started;
    if (blends && !host.prefersReducedMotion()) to.moves.blendFrom(from.moves, seconds);
    host.wake();
    if (!previous.isAttachedTo(host)) return;
    from.stopTimed();
    previous.attach(null);
  }

  #named(name: string): CameraRig | undefined {
    return this.children.rigs.find((rig) => rig.name?.trim() === name.trim());
  }
}
