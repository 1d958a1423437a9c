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

/** Decides which set of cameras a viewport uses: its own, or a rig's. */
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
   * The active camera. In the middle of an event or a frame, a listener may switch to a mode that
   * has not been imported. The rest of that event or frame then uses the previous camera.
   */
  get camera(): AnyCamera {
    return (this.#lastCamera =
      this.active.current ?? this.#lastCamera ?? this.active.requireCamera());
  }

  /**
   * Whether a `<camera-rig>` child has not been imported yet, so that its name is still unknown.
   */
  get awaitsRig(): boolean {
    return this.children.unimported.some(({ localName }) => localName === 'camera-rig');
  }

  /** The viewport's own cameras, and those of its rigs. */
  get all(): CameraSet[] {
    return [this.own, ...this.children.rigs.map(camerasOf)];
  }

  /**
   * Returns the cameras of the rig with this name, or the viewport's own for a blank name. If no
   * rig has the name, the active rig stays, provided that it is still a child.
   */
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

  /** Reports, once, an `active-camera` that is not the name of any rig. */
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

  /**
   * Makes `next` the active cameras, blending over `seconds`. If they are active already, it only
   * reattaches them where needed, since their rig may have been in another viewport meanwhile.
   */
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
