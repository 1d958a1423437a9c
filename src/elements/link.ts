import type { CameraController } from '../camera/camera-controller.js';
import { LinkGroup, type LinkHost, LinkMember } from '../camera/link/link-member.js';
import { partsOf } from '../camera/link/shared-view.js';
import type { Axes } from '../options/camera-2d.js';

/** Each document's groups, by the kind of world and the name. */
const groupsOf = new WeakMap<Document, Map<string, LinkGroup>>();

/** Keeps a viewport's active camera in the group that its `link` names. */
export class Link {
  member: LinkMember | null = null;

  #groups: Map<string, LinkGroup> | undefined;
  #key = '';
  #axes: Axes = 'both';

  constructor(
    readonly element: Element,
    readonly host: LinkHost,
  ) {}

  /** Joins, leaves or changes the group. A camera only joins once it has a size. */
  update(name: string | null, axes: Axes, camera: CameraController | undefined): void {
    const { element, member } = this;
    const { ownerDocument } = element;
    const joins = name?.trim() && element.isConnected && camera?.context.screen.isReal;
    const key = joins ? `${camera.space.axes} ${name!.trim()}` : '';
    const isSameGroup = key === this.#key && this.#groups === groupsOf.get(ownerDocument);
    const isSameCamera = member?.controller === camera;
    if (isSameGroup && isSameCamera && axes === this.#axes) return member?.invalidate();

    this.#leave();
    this.#key = key;
    this.#axes = axes;
    if (!joins) return;
    const groups = (this.#groups = groupsOf.get(ownerDocument) ?? new Map<string, LinkGroup>());
    const group = groups.get(key) ?? new LinkGroup();
    groupsOf.set(ownerDocument, groups.set(key, group));
    this.member = new LinkMember(group, camera, partsOf(camera.context, axes), this.host);
    // A switch of rig or mode is a move of this viewport, which the others follow.
    this.member.join(isSameGroup && !isSameCamera);
  }

  #leave(): void {
    const { member } = this;
    this.member = null;
    member?.leave();
    if (member?.group.members.size === 0) this.#groups!.delete(this.#key);
  }
}
