import { vec2 } from 'gl-matrix';
import type { Vec2, Zone } from '../../../math/types.js';
import { X, Y } from '../../../math/vectors.js';
import { isSubject } from '../../../options/follow.js';
import { roundToNearest, type Rounding } from '../../effects/pixel-snap.js';
import type { Source } from '../../host.js';
import { isNamedZoom } from '../../spaces/named-zoom.js';
import type { Context, Driver, Navigator, Steering } from '../../stages.js';
import type { State } from '../../state.js';
import { Composition } from './composition.js';
import { type Guides, guidesOf } from './guides.js';
import { FollowLayout, type FollowOptions } from './layout.js';
import { SubjectRounding } from './subject-rounding.js';
import { type Disruptions, FollowSolver } from './solver.js';

/**
 * A subject that is a new object in this many consecutive steps counts as copies of one subject.
 */
const COPIED_AFTER = 3;

/**
 * The follow camera's driver. It decides when `FollowSolver` runs and how a new subject is reached.
 */
export class Follow implements Driver {
  readonly #composition: Composition;
  readonly #solver: FollowSolver;
  #subject: FollowOptions['subject'] = null;
  #rounding = new SubjectRounding();
  /** The last seen values of the `zones` option and of the `<camera-zone>` elements' zones. */
  #zones: readonly Zone[] = [];
  #childZones: readonly Zone[] = [];
  /**
   * What to do once the subject reports a valid position: `centre` cuts to it, `ease` moves to it
   * smoothly, and `find` cuts only if it is off screen.
   */
  #arrival: 'centre' | 'ease' | 'find' | null = null;
  /** Whether following was interrupted since its last step, by a flight or by another camera. */
  #paused = false;

  readonly #disruptions: Disruptions = {
    redirected: false,
    reconfigured: false,
    resumed: false,
    isNewSubject: false,
    resized: false,
    isPoseStale: false,
  };
  /** The values at the last step, kept to detect changes. */
  #seenRedirections = 0;
  #seenChanges = 0;
  #seenVisit = false;
  readonly #seenSize: Vec2 = [0, 0];

  constructor(
    readonly context: Context<FollowOptions>,
    readonly steering: Steering,
  ) {
    this.#composition = new Composition(context);
    this.#solver = new FollowSolver(steering, this.#composition);
  }

  get watches(): boolean {
    return this.#subject !== null;
  }

  get zone(): Zone | null {
    return this.#composition.zones.active;
  }

  get guides(): Guides {
    return guidesOf(this.#composition);
  }

  /** The rounding that `pixel-snap` uses, which keeps a subject steady on its pixel. */
  readonly round: Rounding = (exact, view) =>
    this.#subject
      ? this.#rounding.round(exact, this.#composition.path.now, view)
      : roundToNearest(exact, view);

  jumpToSubject(): void {
    if (!this.#subject) return;
    this.#arrival = 'centre';
    if (this.#read()) this.#centre();
  }

  steer(dt: number): Source | null {
    return this.#follow(dt) ? 'follow' : null;
  }

  /** Replaces the requested zoom in the goal with a zone's or a group's, except during a flight. */
  adjust(state: State, phase: 'goal' | 'shown'): void {
    const isFlying = this.context.transition?.ownsGoal || this.#paused;
    if (phase === 'goal' && !isFlying) state.zoom = this.#composition.zoomFor(state.zoom);
  }

  /**
   * Wraps a navigator so that input doesn't fight the subject for the position, and so that a
   * zone's or a group's zoom is never copied into the request.
   */
  around(navigator: Navigator<FollowOptions>): Navigator<FollowOptions> {
    return (request, intent, context, source) => {
      const { zoom } = intent;
      const { isWidened } = this.#composition;
      if (zoom && this.zone?.zoom) return null;
      if (zoom && !isWidened) this.steering.steered.zoom = false;
      const startZoom = request.zoom;
      // The subject decides the position, so drop the zoom's pivot.
      const allowed = zoom && this.#subject ? { zoom } : intent;
      const navigation = navigator(request, allowed, context, source);

      // The request still applies after the zone or the group is gone, so it takes only the
      // relative change of zoom.
      const asked = context.request;
      const ownZoom = (isNamedZoom(asked.zoom) ? context.limited(asked) : asked).zoom;
      if (this.zone?.zoom) request.zoom = ownZoom;
      else if (isWidened) {
        const endZoom = zoom ? context.limited(request).zoom : request.zoom;
        request.zoom = endZoom * (ownZoom / startZoom);
      }
      const keepsName = navigation && !zoom && isNamedZoom(asked.zoom);
      return keepsName ? { ...navigation, namedZoom: asked.zoom } : navigation;
    };
  }

  configure(): void {
    const { options, childZones } = this.context;
    const composition = this.#composition;
    if (!composition.layout.isMadeOf(options)) {
      composition.layout = new FollowLayout(options);
      composition.path.subjects.readsVy = composition.layout.leads[Y];
      this.#disruptions.reconfigured = true;
    }
    if (options.zones !== this.#zones || childZones !== this.#childZones) this.#replaceZones();
    if (options.subject !== this.#subject) this.#replaceSubject(options.subject);
  }

  /**
   * Cuts to a new subject if its position can be read. Otherwise the next step tries again and
   * reports the error.
   */
  cutIfDue(): void {
    if (!this.#subject || (this.#arrival !== 'centre' && this.context.started)) return;
    try {
      if (this.#composition.path.read(this.#subject)) this.#centre();
    } catch {
      // `set` has already taken effect, so it must not throw.
    }
  }

  resume(picture: 'kept' | 'new'): void {
    if (!this.#subject || !this.context.started) return;
    this.#arrival = picture === 'kept' ? 'ease' : 'find';
    this.#paused = true;
  }

  /** Runs a step of following, and returns whether the camera is still moving. */
  #follow(dt: number): boolean {
    const { context } = this;
    const { path, axes } = this.#composition;
    if (!this.#subject) return this.steering.steered.anchor && this.#comeToRest(dt);
    if (!context.started) this.#arrival = 'centre';
    // With no time passing, the subject's movement is left for the next step to see.
    if (!dt && !this.#arrival) return context.busy;

    const reported = this.#read(dt);
    if (this.#arrival && !reported) return this.#wait();
    const lost = this.#arrival === 'find' && !context.view.isVisible([...path.end, 0, 0]);
    if (this.#arrival === 'centre' || lost) {
      this.#centre();
      const willLookAhead = !!(path.speed[X] || path.speed[Y] || path.facing);
      return !this.#paused && willLookAhead;
    }
    this.#noteDisruptions();
    this.steering.steered.anchor = true;
    for (const { index, offset } of axes) offset.setGoal(context.options.subjectOffset[index]);
    if (context.transition?.ownsGoal) {
      this.#paused = true;
      vec2.copy(path.now, path.end);
      return true;
    }
    return this.#track();
  }

  #replaceZones(): void {
    const zoom = this.zone?.zoom;
    this.#zones = this.context.options.zones;
    this.#childZones = this.context.childZones;
    this.#composition.zones.replace([...this.#zones, ...this.#childZones]);
    if (this.zone?.zoom !== zoom) this.steering.steered.zoom = true;
  }

  #replaceSubject(subject: FollowOptions['subject']): void {
    const { context } = this;
    const composition = this.#composition;
    const isFirst = !this.#subject || this.#arrival === 'centre';
    this.#subject = subject;
    composition.isIdle = !subject;
    // Cut to a first subject, unless that would break a flight or a visit that is under way.
    if (isFirst) this.#arrival = context.started && context.transition ? 'ease' : 'centre';
    if (subject) return;

    this.#arrival = null;
    this.steering.steered.zoom ||= !!this.zone?.zoom || composition.isWidened;
    this.#disruptions.reconfigured = true;
    composition.zones.activate(null);
    composition.chooseZoom();
    if (isFirst) this.#stopSteering();
  }

  /** Reads the subject into the path; false if it threw or reported NaN. */
  #read(dt?: number): boolean {
    try {
      return this.#composition.path.read(this.#subject, dt);
    } catch (error) {
      this.context.host.report('subject', error, this.#subject!);
      return false;
    }
  }

  /**
   * Handles a step with no valid subject position yet. If the subject is an empty group, the camera
   * will move smoothly to its first member rather than cut.
   */
  #wait(): false {
    const subject = this.#subject!;
    if (!isSubject(subject) && !subject.length) this.#arrival = 'ease';
    return false;
  }

  #noteDisruptions(): void {
    const { path, axes } = this.#composition;
    const { changes, isGroup } = path.subjects;
    const disruptions = this.#disruptions;
    const isCopy = changes >= COPIED_AFTER && !isGroup;
    if (this.#arrival || isCopy) path.restart();
    if (this.#arrival || changes) {
      for (const { index, look } of axes) look.restart(path.start[index]);
      this.#rounding = new SubjectRounding();
      disruptions.reconfigured ||= !isCopy;
      disruptions.redirected = true;
    }
    // A subject counts as new for two steps, because measuring its speed takes a second one.
    disruptions.isNewSubject = !isGroup && !isCopy && (changes > 0 || this.#seenChanges === 1);
    this.#seenChanges = changes;
    this.#arrival = null;
  }

  #track(): boolean {
    const { redirections, transition, view } = this.context;
    const { width, height } = view.screen.free;
    const disruptions = this.#disruptions;
    const isRedirected = this.#seenRedirections !== redirections;
    disruptions.redirected ||= isRedirected;
    disruptions.resized = this.#seenSize[X] !== width || this.#seenSize[Y] !== height;
    disruptions.isPoseStale = this.#seenVisit && !!transition && !this.#paused && isRedirected;
    disruptions.resumed = this.#paused;
    this.#paused = false;
    const moving = this.#solver.advance(disruptions);
    disruptions.redirected = disruptions.reconfigured = disruptions.isNewSubject = false;
    this.#seenRedirections = redirections;
    this.#seenVisit = !!transition;
    vec2.set(this.#seenSize, width, height);
    return moving;
  }

  /**
   * With no subject left, lets the camera finish its movement, unless something else has moved it.
   */
  #comeToRest(dt: number): boolean {
    const isLeftAlone = !this.#paused && this.#seenRedirections === this.context.redirections;
    this.#composition.path.read(null, dt);
    if (isLeftAlone && this.#track()) return true;
    this.#stopSteering();
    return false;
  }

  #stopSteering(): void {
    this.#paused = this.#seenVisit = false;
    Object.assign(this.steering.steered, { anchor: false, zoom: false });
  }

  #centre(): void {
    const { transition, started } = this.context;
    this.#arrival = null;
    // A flight that began before the first step, such as an intro, keeps running.
    this.#paused = !started && !!transition?.ownsGoal;
    if (this.#paused) return;
    const anchor = this.#solver.centre();
    this.#rounding = new SubjectRounding();
    this.#disruptions.reconfigured = this.#seenVisit = false;
    Object.assign(this.steering.steered, { anchor: true, zoom: false });
    this.steering.cut(anchor, 'follow');
  }
}
