import { vec3 } from 'gl-matrix';
import type { Pose } from '../../math/poses.js';
import type { Constrain } from '../../options/camera.js';
import { parse, refuse } from '../../options/kind.js';
import { type Changed, only, sameData } from '../../options/store.js';
import { poseOf } from '../../options/table.js';
import { show } from '../../options/text.js';
import type { Intent } from '../intent.js';
import { isNamedZoom } from '../spaces/named-zoom.js';
import type { Context } from '../stages.js';
import { ANGLES, cloneState, createState, SCALES } from '../state.js';
import type { ReadonlyState, State } from '../state.js';

/** Adds to a state what `PageRule.excess` holds. */
export function addExcess(state: State, excess: ReadonlyState): State {
  vec3.add(state.anchor, state.anchor, excess.anchor);
  for (const angle of ANGLES) state[angle] += excess[angle];
  for (const scale of SCALES) state[scale] *= Math.exp(excess[scale]);
  return state;
}

/** Returns the goal that a navigator's request will lead to, so that it can hold a point there. */
export function goalAfter(
  request: ReadonlyState,
  { excess }: Intent,
  context: Context,
): ReadonlyState {
  return context.goalFor(
    context.limited(excess ? addExcess(cloneState(request), excess) : request),
  );
}

/** Applies the page's `constrain` to goals. */
export class PageRule {
  /**
   * How far the rule has moved the goal from where input asked for it, with the scales in
   * logarithms. Further input adds to that, so that small steps get past a snap.
   */
  excess: State | null = null;

  #rule: Constrain | null = null;
  /** Whether the rule changed the state that it was last applied to. */
  #hasAdjusted = false;
  #hasFailed = false;
  #unreported: [message: string, error: unknown] | null = null;

  constructor(readonly context: Context) {}

  get isSet(): boolean {
    return this.#rule !== null;
  }

  configure(): void {
    const { constrain } = this.context.options;
    if (constrain === this.#rule) return;
    this.#rule = constrain;
    this.#hasFailed = false;
    this.#unreported = null;
    if (!constrain) this.excess = null;
  }

  /** Adjusts a state in place, and returns whether the rule has changed any part. */
  apply(state: State): boolean {
    const changes = this.#rule && this.#changesTo(state, this.#rule);
    if (changes) this.context.space.write(state, changes, this.context);
    return (this.#hasAdjusted = !!changes);
  }

  /** Records the excess of a request that input has made, straight after its goal was computed. */
  noteInput(request: ReadonlyState): void {
    if (!this.#hasAdjusted) return;
    const goal = this.context.goalFor(request);
    const excess = (this.excess = createState());
    vec3.subtract(excess.anchor, request.anchor, goal.anchor);
    for (const angle of ANGLES) excess[angle] = request[angle] - goal[angle];
    for (const scale of SCALES) excess[scale] = Math.log(request[scale] / goal[scale]) || 0;
  }

  /** Drops the excess from the request, once the camera has come to rest. */
  settle(request: State): void {
    if (!this.excess) return;
    this.excess = null;
    const goal = cloneState(this.context.goalFor(request));
    vec3.copy(request.anchor, goal.anchor);
    for (const angle of ANGLES) request[angle] = goal[angle];
    if (!isNamedZoom(request.zoom)) for (const scale of SCALES) request[scale] = goal[scale];
  }

  /** A fault waits for a step, because a camera that is not in use has no one to report to. */
  reportFault(): void {
    const fault = this.#unreported;
    this.#unreported = null;
    if (fault) this.context.host.reportFault(...fault);
  }

  /** Returns the parts that the rule changes, or null if it changes none or fails. */
  #changesTo(state: ReadonlyState, rule: Constrain): object | null {
    const { context } = this;
    const { space, screen } = context;
    const { zoom, stretch } = isNamedZoom(state.zoom) ? context.limited(state) : state;
    const numeric = zoom === state.zoom ? state : { ...state, zoom, stretch };
    let cause = 'constrain threw: ';
    try {
      const result = rule(space.read(numeric, context) as Pose, {
        width: screen.width,
        height: screen.height,
      });
      if (result == null) return null;
      cause = '';
      if ('then' in Object(result))
        refuse(TypeError, 'constrain returned a promise, and not a pose.');
      // The rule may have changed the pose that it was given, so compare with a new one.
      const goal = space.read(numeric, context) as Changed;
      // In a whole pose, a part that is left as it was must not undo one that has changed.
      const isRecord = Object.getPrototypeOf(result) === Object.prototype;
      const parts = isRecord
        ? only(result, (name) => !sameData((result as Changed)[name], goal[name]))
        : result;
      if (isRecord && !Object.keys(parts).length) return null;
      return parse('the result of constrain', poseOf(space.poseOptions), parts);
    } catch (error) {
      const reason = error instanceof Error ? error.message : show(error);
      if (!this.#hasFailed) this.#unreported = [`${cause}${reason}`, error];
      this.#hasFailed = true;
      return null;
    }
  }
}
