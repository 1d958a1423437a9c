import type { Rect, Zone } from '../math/types.js';
import { followOptions, type Subject } from '../options/follow.js';
import type { Changes, Values } from '../options/table.js';
import type { Pin } from '../camera/pin.js';
import { PlanarCamera, type Pose2D } from '../camera/spaces/planar.js';
import type { SavedState } from '../camera/saved-state.js';
import { type State, X, Y, ZOOM } from '../camera/state.js';
import { SubjectRounding } from '../camera/drivers/follow/subject-rounding.js';
import { Tracker } from '../camera/drivers/follow/tracker.js';

export type FollowCameraOptions = Changes<Values<typeof followOptions>>;

const POSITION = (1 << X) | (1 << Y);

/** A platformer's camera: follows a subject with a focus area, look-ahead and zones. */
export class FollowCamera extends PlanarCamera<typeof followOptions> {
  readonly mode = 'follow';

  readonly #tracker = new Tracker(this.pipeline.motion);
  #subject: Subject | null = null;
  #childZones: Zone[] = [];
  /** What the subject's first good report leads to. `find` centres only if it is off screen. */
  #arrival: 'centre' | 'ease' | 'find' | null = null;
  /** A flight has had the goal since the last step of following. */
  #paused = false;
  #seenRedirections = 0;

  constructor(options: FollowCameraOptions = {}) {
    super(followOptions);
    this.start(options);
  }

  /** The active zone. */
  get zone(): Zone | null {
    return this.#tracker.zones.active;
  }

  /** The focus area as it lies in the world now, look-ahead included. */
  get focusRect(): Rect {
    const { shown, motion } = this.pipeline;
    const { layout } = this.#tracker;
    layout.span = 1 / shown[ZOOM];
    layout.measure(motion);
    layout.update(true);
    const [width, height] = layout.sizes;
    return [shown[X] - layout.shift - width / 2, shown[Y] - height / 2, width, height];
  }

  /** Centres the subject at once, as after a teleport. */
  jumpToSubject(): void {
    if (!this.#subject) return;
    this.#arrival = 'centre';
    if (this.#read()) this.#centre();
  }

  /** The goal as plain JSON, for `restore`. Inside a zone, the zoom is still the camera's own. */
  override save(): SavedState<Pose2D> {
    const state = super.save();
    const own = this.pipeline.motion.request.slice();
    this.confine(own);
    state.goal.zoom = own[ZOOM];
    return state;
  }

  /** @internal Zones from `<camera-zone>` children, which come after those of the option. */
  setChildZones(zones: Zone[]): void {
    this.#childZones = zones;
    this.#replaceZones();
    this.pipeline.host.wake();
  }

  /** @internal */
  override change(...args: Parameters<PlanarCamera<typeof followOptions>['change']>): void {
    super.change(...args);
    if (this.#arrival === 'centre' || !this.pipeline.started) this.#centreQuietly();
  }

  /** @internal Takes up the subject again, after a switch of mode or camera. */
  resume(arrival: 'ease' | 'find'): void {
    if (!this.#subject || !this.pipeline.started) return;
    this.#arrival = arrival;
    this.#paused = true;
  }

  /** @internal */
  override steer(): boolean {
    const { pipeline } = this;
    const { motion } = pipeline;
    const tracker = this.#tracker;
    const { path } = tracker;
    if (!this.#subject) return false;
    if (!pipeline.started) this.#arrival = 'centre';
    // With no time passing, the subject's movement is left for the next step to see.
    if (!motion.dt && !this.#arrival) return pipeline.busy;

    path.duration = motion.dt;
    const reported = this.#read();
    if (this.#arrival && !reported) return false;
    const redirected = this.#seenRedirections !== pipeline.redirections || this.#arrival !== null;
    this.#seenRedirections = pipeline.redirections;
    const lost = this.#arrival === 'find' && !pipeline.view.isVisible([...path.end, 0, 0]);
    if (this.#arrival === 'centre' || lost) {
      this.#centre();
      return !this.#paused && this.#willLookAhead();
    }
    if (this.#arrival) {
      path.restart();
      tracker.look.restart(path);
      this.#arrival = null;
    }
    motion.steered |= POSITION;
    if (pipeline.move?.ownsGoal) {
      this.#paused = true;
      path.now.set(path.end);
      return true;
    }
    // A jump to another zoom has to give way to the zone's as softly as a flight does.
    const resumed = this.#paused || (redirected && !!this.zone?.zoom);
    this.#paused = false;
    return tracker.advance(redirected, resumed);
  }

  /** @internal A zone's zoom stands in for the requested one, except during a flight. */
  override aim(goal: State): void {
    const flying = this.pipeline.move?.ownsGoal || this.#paused;
    if (!flying) goal[ZOOM] = this.zone?.zoom ?? goal[ZOOM];
    super.aim(goal);
  }

  /** @internal The zone's zoom must not end up in the request, which outlives the zone. */
  override nudge(request: State, pin?: Pin | null, ledByZoom?: boolean): void {
    if (this.zone?.zoom) request[ZOOM] = this.pipeline.motion.request[ZOOM];
    super.nudge(request, pin, ledByZoom);
  }

  /** @internal The subject decides the position, so a zoom has no point to keep in place. */
  override zoomAbout(factor: number, pin: Pin | null, inGoal?: boolean): void {
    if (this.zone?.zoom) return;
    this.pipeline.motion.steered &= POSITION;
    super.zoomAbout(factor, this.#subject ? null : pin, inGoal);
  }

  /** @internal */
  protected override configure(changes: Record<string, unknown>, moves: boolean): void {
    super.configure(changes, moves);
    const { values } = this.store;
    const { layout, zones, path } = this.#tracker;
    layout.configure(values);
    // Written back from the goal, the zone's zoom would outlive the zone.
    if (this.zone?.zoom && changes.zoom === this.goal.zoom) delete changes.zoom;
    if ('zones' in changes) this.#replaceZones();
    if (values.subject === this.#subject) return;
    const isFirst = !this.#subject || this.#arrival === 'centre';
    this.#subject = values.subject;
    this.#arrival = this.#subject && (isFirst ? 'centre' : 'ease');
    this.rounding = this.#subject && new SubjectRounding(path.now);
    if (this.#subject) return;
    zones.active = null;
    this.pipeline.motion.steered = 0;
  }

  #replaceZones(): void {
    this.#tracker.zones.replace([...this.store.values.zones, ...this.#childZones]);
  }

  /** Reads the subject into the path; false if it threw or reported NaN. */
  #read(): boolean {
    try {
      return this.#tracker.path.read(this.#subject);
    } catch (error) {
      this.pipeline.host.report('subject', error);
      return false;
    }
  }

  /** Centres now if it can. Otherwise the next step does, and reports what went wrong. */
  #centreQuietly(): void {
    try {
      if (this.#tracker.path.read(this.#subject)) this.#centre();
    } catch {
      // `set` has already taken effect, so it must not throw.
    }
  }

  #centre(): void {
    const { pipeline } = this;
    const { motion, move } = pipeline;
    this.#arrival = null;
    this.#paused = false;
    // A move begun before the first step, such as an opening fly-over, goes on.
    const keepsMove = move && !pipeline.started;
    if (keepsMove && move.ownsGoal) {
      this.#paused = true;
      return;
    }
    this.#tracker.centre();
    motion.steered = POSITION;
    if (keepsMove) pipeline.retarget(false);
    else pipeline.jump(motion.request);
    pipeline.source = 'follow';
  }

  #willLookAhead(): boolean {
    const { vx, facing } = this.#tracker.path;
    return !!(vx || facing);
  }
}
