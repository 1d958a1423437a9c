import { vec2 } from 'gl-matrix';
import { uprightInside } from '../../../math/rectangles.js';
import type { Rect, Vec2, Zone } from '../../../math/types.js';
import { X } from '../../../math/vectors.js';
import type { Subject } from '../../../options/follow.js';
import { roundToNearest, type Rounding } from '../../effects/pixel-snap.js';
import type { Intent } from '../../intent.js';
import type { Context, Driver, Reins } from '../../stages.js';
import type { State } from '../../state.js';
import { FollowLayout, type FollowOptions } from './layout.js';
import { SubjectRounding } from './subject-rounding.js';
import { Tracker } from './tracker.js';

/** The follow rules as they lie in the world now. */
export interface Guides {
  focus: Rect;
  /** What lies inside the safe margin. */
  safe: Rect;
  /** The y of the top line and of the bottom one. */
  panicLines: Vec2;
}

/** Decides when the tracker has the camera, and how it takes up a subject. */
export class Follow implements Driver {
  readonly source = 'follow';

  readonly #tracker: Tracker;
  #subject: Subject | null = null;
  #rounding = new SubjectRounding();
  #childZones: Zone[] = [];
  /** What the subject's first good report leads to. `find` centres only if it is off screen. */
  #arrival: 'centre' | 'ease' | 'find' | null = null;
  /** A flight has had the goal since the last step of following. */
  #paused = false;
  #seenRedirections = 0;

  constructor(
    readonly context: Context<FollowOptions>,
    readonly reins: Reins,
  ) {
    this.#tracker = new Tracker(context, reins);
  }

  get watches(): boolean {
    return this.#subject !== null;
  }

  get zone(): Zone | null {
    return this.#tracker.zones.active;
  }

  get guides(): Guides {
    const { layout, look } = this.#tracker;
    const { view, shown, eased } = this.context;
    const [x, y] = shown.anchor;
    const upright = uprightInside(view.screen.free, eased.yaw);
    const width = upright.width / shown.zoom;
    const height = upright.height / shown.zoom;
    const focus = layout.focusSize({ width, height });
    const focusX = x - layout.shift(look, width);
    const [safeX, safeY] = [layout.safeReach(width), layout.safeReach(height)];
    return {
      focus: [focusX - focus.width / 2, y - focus.height / 2, focus.width, focus.height],
      safe: [x - safeX, y - safeY, 2 * safeX, 2 * safeY],
      panicLines: [y + layout.panicLine('top', height), y + layout.panicLine('bottom', height)],
    };
  }

  /** For `pixel-snap`. */
  readonly round: Rounding = (exact, view) =>
    this.#subject
      ? this.#rounding.round(exact, this.#tracker.path.now, view)
      : roundToNearest(exact, view);

  jumpToSubject(): void {
    if (!this.#subject) return;
    this.#arrival = 'centre';
    if (this.#read()) this.#centre();
  }

  steer(dt: number): boolean {
    const { context } = this;
    const tracker = this.#tracker;
    const { path } = tracker;
    if (!this.#subject) return false;
    if (!context.started) this.#arrival = 'centre';
    // With no time passing, the subject's movement is left for the next step to see.
    if (!dt && !this.#arrival) return context.busy;

    const reported = this.#read(dt);
    if (this.#arrival && !reported) return false;
    const redirected = this.#seenRedirections !== context.redirections || this.#arrival !== null;
    this.#seenRedirections = context.redirections;
    const lost = this.#arrival === 'find' && !context.view.isVisible([...path.end, 0, 0]);
    if (this.#arrival === 'centre' || lost) {
      this.#centre();
      const willLookAhead = !!(path.vx || path.facing);
      return !this.#paused && willLookAhead;
    }
    if (this.#arrival) {
      path.restart();
      tracker.look.restart(path.now[X]);
      this.#arrival = null;
    }
    this.reins.steered.anchor = true;
    if (context.transition?.ownsGoal) {
      this.#paused = true;
      vec2.copy(path.now, path.end);
      return true;
    }
    // A jump to another zoom has to give way to the zone's as softly as a flight does.
    const resumed = this.#paused || (redirected && !!this.zone?.zoom);
    this.#paused = false;
    return tracker.advance(redirected, resumed);
  }

  /** A zone's zoom stands in for the requested one, except during a flight. */
  aim(goal: State): void {
    const flying = this.context.transition?.ownsGoal || this.#paused;
    if (!flying) goal.zoom = this.zone?.zoom ?? goal.zoom;
  }

  /** The zone's zoom must not end up in the request, which outlives the zone. */
  unaim(request: State): void {
    if (this.zone?.zoom) request.zoom = this.context.request.zoom;
  }

  /** A zone's zoom holds. The subject decides the position, so a zoom keeps no point in place. */
  admit(intent: Intent): Intent {
    if (!intent.zoom) return intent;
    if (this.zone?.zoom) return {};
    this.reins.steered.zoom = false;
    return this.#subject ? { zoom: intent.zoom } : intent;
  }

  configure(changes: Record<string, unknown>): void {
    const { options, goal } = this.context;
    this.#tracker.layout = new FollowLayout(options);
    // Written back from the goal, the zone's zoom would outlive the zone.
    if (this.zone?.zoom && changes.zoom === goal.zoom) delete changes.zoom;
    if ('zones' in changes) this.#replaceZones();
    if (options.subject !== this.#subject) this.#replaceSubject(options.subject);
  }

  /** Centres now if it can. Otherwise the next step does, and reports what went wrong. */
  configured(): void {
    if (this.#arrival !== 'centre' && this.context.started) return;
    try {
      if (this.#tracker.path.read(this.#subject)) this.#centre();
    } catch {
      // `set` has already taken effect, so it must not throw.
    }
  }

  resume(picture: 'kept' | 'new'): void {
    if (!this.#subject || !this.context.started) return;
    this.#arrival = picture === 'kept' ? 'ease' : 'find';
    this.#paused = true;
  }

  /** They come after those of the option. */
  setChildZones(zones: Zone[]): void {
    this.#childZones = zones;
    this.#replaceZones();
    this.context.host.wake();
  }

  #replaceZones(): void {
    this.#tracker.zones.replace([...this.context.options.zones, ...this.#childZones]);
  }

  #replaceSubject(subject: Subject | null): void {
    const isFirst = !this.#subject || this.#arrival === 'centre';
    this.#subject = subject;
    this.#arrival = subject && (isFirst ? 'centre' : 'ease');
    this.#rounding = new SubjectRounding();
    if (subject) return;
    this.#tracker.zones.active = null;
    Object.assign(this.reins.steered, { anchor: false, zoom: false });
  }

  /** Reads the subject into the path; false if it threw or reported NaN. */
  #read(dt?: number): boolean {
    try {
      return this.#tracker.path.read(this.#subject, dt);
    } catch (error) {
      this.context.host.report('subject', error, this.#subject!);
      return false;
    }
  }

  #centre(): void {
    const { transition, started } = this.context;
    this.#arrival = null;
    // A flight begun before the first step, such as an opening fly-over, goes on.
    this.#paused = !started && !!transition?.ownsGoal;
    if (this.#paused) return;
    this.#tracker.centre();
    Object.assign(this.reins.steered, { anchor: true, zoom: false });
    this.reins.cut(this.source);
  }
}
