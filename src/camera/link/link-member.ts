import type { CameraController } from '../camera-controller.js';
import { isNamedZoom } from '../spaces/named-zoom.js';
import { fills, scalesOf } from '../spaces/scales.js';
import { cloneState, copyState, createState, sameState, type State } from '../state.js';
import { Mirror } from './mirror.js';
import { type Part, type SharedView, takePart } from './shared-view.js';

/** Two scales that differ by less than this share differ only by rounding. */
const SAME_SCALE = 1e-12;

/** The cameras that move together. Each part of the view has the leader that moved it last. */
export class LinkGroup {
  readonly members = new Set<LinkMember>();
  readonly leads: Partial<Record<Part, { leader: LinkMember | null; view: SharedView }>> = {};
  /** Goes up with each change of `leads`. */
  version = 0;
}

export interface LinkHost {
  /** Whether the camera's steps are running. If not, the others would wait for it for ever. */
  isRunning(): boolean;
  /** Asks for a frame, in which `follow` is called. */
  wake(): void;
}

/**
 * One camera's place in a `LinkGroup`. A leader only publishes its view. The others take that when
 * they are next read, stepped or drawn, so the order in which they are stepped doesn't matter.
 */
export class LinkMember {
  #seenVersion = -1;
  #isFollowing = false;
  #mirror: Mirror | null = null;
  /** The camera as `noteChange` last saw it. */
  readonly #request: State;
  #redirections: number;
  /** What was last published. */
  readonly #published = { goal: createState(), eased: createState(), isMoving: false };

  constructor(
    readonly group: LinkGroup,
    readonly controller: CameraController,
    readonly parts: Part[],
    readonly host: LinkHost,
  ) {
    this.#request = cloneState(controller.context.request);
    this.#redirections = controller.context.redirections;
  }

  /** Enters the group. Unless it `leads`, it takes each part that the group has already. */
  join(leads: boolean): void {
    const { group, parts } = this;
    group.members.add(this);
    this.#publish(
      parts.filter((part) => leads || !group.leads[part]),
      this.#isMoving,
    );
    this.follow();
  }

  leave(): void {
    const parts = this.#partsLed;
    this.#publish(parts, false);
    // The group keeps the view, but must not keep a removed viewport alive.
    for (const part of parts) this.group.leads[part]!.leader = null;
    this.group.members.delete(this);
    if (this.#isMirroring) this.controller.endMirror();
  }

  /** Called after each step and each new goal. A move of the camera's own makes it the leader. */
  noteChange(): void {
    if (this.#isFollowing) return;
    const { request, redirections, isSteering, transition, goal, eased } = this.controller.context;
    // A resize or new limits change the goal too, but must not drag the others along.
    const isMoved = redirections !== this.#redirections || isSteering;
    const isOwnMove =
      isMoved && (!sameState(request, this.#request) || (!!transition && !this.#isMirroring));
    this.#remember();
    const parts = isOwnMove ? this.parts : this.#partsLed;
    if (!parts.length) return;

    const last = this.#published;
    const isMoving = this.#isMoving;
    const isAsBefore =
      isMoving === last.isMoving && sameState(goal, last.goal) && sameState(eased, last.eased);
    if (isOwnMove || !isAsBefore || this.controller.context.isBlending)
      this.#publish(parts, isMoving);
  }

  /** Makes the next `follow` take the group's view again, as after a change of size or limits. */
  invalidate(): void {
    this.#seenVersion = -1;
  }

  /** Takes the parts of the view that others lead, if they have changed. */
  follow(): void {
    const { group } = this;
    if (this.#seenVersion === group.version || this.#isFollowing) return;
    this.#seenVersion = group.version;
    const views: [Part, SharedView][] = [];
    for (const part of this.parts) {
      const lead = group.leads[part];
      if (lead && lead.leader !== this) views.push([part, lead.view]);
    }
    if (!views.length) return;
    this.#isFollowing = true;
    this.#take(views);
    this.#isFollowing = false;
    this.#remember();
  }

  get #partsLed(): Part[] {
    return this.parts.filter((part) => this.group.leads[part]?.leader === this);
  }

  get #isMirroring(): boolean {
    return !!this.#mirror && this.controller.context.transition === this.#mirror;
  }

  get #isMoving(): boolean {
    const { busy, isSteering, goal, eased, host, transition } = this.controller.context;
    // Two cameras that lead different parts would otherwise each wait for the other to rest.
    if (this.#isMirroring) return host.isHeld();
    const isMoving = busy || isSteering || !!transition || host.isHeld() || !sameState(goal, eased);
    return isMoving && this.host.isRunning();
  }

  #remember(): void {
    const { request, redirections } = this.controller.context;
    copyState(this.#request, request);
    this.#redirections = redirections;
  }

  #publish(parts: Part[], isMoving: boolean): void {
    if (!parts.length) return;
    const { group, controller } = this;
    const { context, goal, source } = controller;
    const { space, screen, options, eased, shown } = context;
    copyState(this.#published.goal, context.goal);
    copyState(this.#published.eased, eased);
    this.#published.isMoving = isMoving;
    const view = {
      goal,
      eased: isMoving ? space.read(context.isBlending ? shown : eased, context) : goal,
      isMoving,
      isFlying: isMoving && !!context.transition && !this.#isMirroring,
      source,
      free: screen.free,
      fills: fills(options),
    };
    for (const part of parts) group.leads[part] = { leader: this, view };
    if (this.#seenVersion === group.version++) this.#seenVersion++;
    for (const member of group.members) if (member !== this) member.host.wake();
  }

  #take(views: [Part, SharedView][]): void {
    const { controller } = this;
    const { context } = controller;
    const moving = views.find(([, { isMoving }]) => isMoving);
    const { source } = (moving ?? views[0])[1];
    if (!moving && !this.#isMirroring) {
      const request = this.#requestFor(views);
      if (!sameState(request, context.request)) controller.mirror(request, null, source);
      return;
    }
    if (!this.#isMirroring) {
      controller.stopTransition();
      this.#mirror = new Mirror(context);
    }
    this.#mirror!.views = views;
    controller.mirror(this.#requestFor(views), this.#mirror, source);
    if (!moving) controller.endMirror();
  }

  #requestFor(views: [Part, SharedView][]): State {
    const { context } = this.controller;
    const own = cloneState(context.request);
    const isNamed = isNamedZoom(own.zoom);
    const request = cloneState(isNamed ? context.limited(own) : own);
    const before = scalesOf(request);
    for (const [part, view] of views) takePart(request, part, view, 'goal', context);
    // A named zoom lasts for as long as it gives the group's scale.
    const isSame = (scale: number, axis: number): boolean =>
      Math.abs(scale / before[axis] - 1) < SAME_SCALE;
    return isNamed && scalesOf(request).every(isSame)
      ? { ...request, zoom: own.zoom, stretch: own.stretch }
      : request;
  }
}
