// The interfaces of the pipeline's stages, in the order in which they run, and of the context that
// they read. A mode is a list of such stages.
import type { Numbers, Sides, Vec2, Vec3, Zone } from '../math/types.js';
import type { cameraOptions } from '../options/camera.js';
import type { Kind } from '../options/kind.js';
import type { Shape } from '../options/shape.js';
import type { Table, Values } from '../options/table.js';
import type { Mode } from '../options/words.js';
import type { Host, Source } from './host.js';
import type { Intent } from './intent.js';
import type { Pivot } from './pivot.js';
import type { Screen } from './screen.js';
import type { FitArea } from './spaces/enclose.js';
import type { Angle, ReadonlyOffset, ReadonlyState, State } from './state.js';
import type { Timed } from './timed.js';
import type { Turning } from './turning.js';
import type { View } from './view.js';

export type CommonOptions = Values<typeof cameraOptions>;

/**
 * Which state a constraint is applied to. `gesture` is a request from a drag or a pinch. `goal` is
 * where the camera will come to rest. `shown` is a pose about to be drawn.
 */
export type Phase = 'gesture' | 'goal' | 'shown';

/** The read-only view of the pipeline that every stage gets. Nothing in it can change a pose. */
export interface Context<Options = CommonOptions> {
  /** Every option, with defaults in place of those that are not set. */
  readonly options: Readonly<Options>;
  /** The options that the page has set. */
  readonly given: Readonly<Partial<Options>>;
  /** The zones of `<camera-zone>` elements. */
  readonly childZones: readonly Zone[];
  /**
   * The screen with the requested `inset`. `view.screen` has the inset that is shown, which lags
   * behind while a change is damped.
   */
  readonly screen: Readonly<Screen>;
  /** The shown inset minus the requested inset, in pixels for each side. */
  readonly insetResidual: Readonly<Sides>;
  readonly host: Host;
  readonly space: Space<object, unknown>;

  /** The pose that the page's code or the user's input asked for, before constraints. */
  readonly request: ReadonlyState;
  /** How far a held gesture has pushed past the limits. See `Overshoot` for the units. */
  readonly overshoot: ReadonlyState;
  /** The request after constraints, which is where the camera will come to rest. */
  readonly goal: ReadonlyState;
  /** Where damping or a transition has the camera now, on its way to the goal. */
  readonly eased: ReadonlyState;
  /** The pose that is drawn: the eased state after effects and collisions. */
  readonly shown: ReadonlyState;
  /** The eye, axes, lens and matrices of the `shown` state. */
  readonly view: View;

  /** How orientations are interpolated: angle by angle, or by the shortest turn. */
  readonly turning: Turning;
  /**
   * Whether the camera is at a person's scale, as in chase mode or in fly mode with `eye-height`.
   * Its starting radius then doesn't grow with `scene-bounds`.
   */
  readonly isOnFoot: boolean;
  /** Whether the first step has run. Until then, changes apply at once, without damping. */
  readonly started: boolean;
  /** Whether damping, following, a transition or an effect was unfinished after the last step. */
  readonly busy: boolean;
  /** Whether a driver was still moving the camera in the last step. */
  readonly isSteering: boolean;
  /** Whether a driver set the goal's anchor. Becomes false when anything else moves the anchor. */
  readonly isAnchorSteered: boolean;
  readonly transition: Pick<Transition, 'ownsGoal' | 'destination' | 'isReturning'> | null;
  /** Whether a blend or a shake is running. */
  readonly hasTimedEffects: boolean;
  readonly isBlending: boolean;
  /** Whether a collision has made the shown pose differ from the eased one. */
  readonly isColliding: boolean;
  /** Whether an effect may show what lies beyond the limits. */
  readonly ignoresLimits: boolean;

  // To detect a change, a stage compares one of these counters with the value that it last saw.
  /** Counts the steps that have ended. */
  readonly steps: number;
  /** Counts the moves and jumps that have given the camera a new goal. */
  readonly redirections: number;
  /** Counts the jumps of the pose, which a stage must not smooth over. */
  readonly cuts: number;
  readonly flights: number;
  /** Counts the moves that came from user input. */
  readonly inputs: number;
  /** Goes up whenever cached results from the collider may have become stale. */
  readonly sceneVersion: number;

  /**
   * Returns a constrained copy of a state, by default for the phase `goal`. The next call
   * overwrites the copy.
   */
  limited(state: ReadonlyState, phase?: Phase): ReadonlyState;
  /** Like `limited`, but first applies the page's `constrain`, as for a new goal. */
  goalFor(request: ReadonlyState): ReadonlyState;
  /** Returns the view of a state, without computing its matrices. The next call overwrites it. */
  viewOf(state: ReadonlyState): View;
}

/** The geometry of a 2D or a 3D world. Converts states to views and public poses, and back. */
export interface Space<Pose, Options> {
  readonly poseOptions: Table;
  /** `axes` is the number of coordinates in a point. `bounds` parses a rect (2D) or a box (3D). */
  readonly axes: 2 | 3;
  readonly bounds: Kind<Numbers>;
  createView(screen: Readonly<Screen>): View;
  /** Writes the eye, axes and lens of a state into a view that `createView` made. */
  frame(state: ReadonlyState, view: View, context: Context<Options>): void;
  read(state: ReadonlyState, context: Context<Options>): Pose;
  /** Copies into `state` the parts that `pose` has, and leaves the other parts as they are. */
  write(state: State, pose: object, context: Context<Options>): void;
  /** Moves and zooms a state to fit a shape, keeping its angles. `maxZoom` applies only in 2D. */
  enclose(
    state: State,
    shape: Shape,
    area: FitArea,
    maxZoom: number,
    context: Context<Options>,
  ): void;
  /** Moves or turns a state, at the same zoom, so that `point` shows at or near `pixel`. */
  bring(state: State, point: Readonly<Vec3>, pixel: Vec2, context: Context<Options>): void;
  /** Moves a state so that `scene-bounds` fits the view, keeping the parts of a pose in `set`. */
  frameScene?(state: State, set: object, context: Context<Options>): void;
  /** Adds whole turns to `degrees` to bring it as close to `near` as the limits allow. */
  nearestAngle(angle: Angle, degrees: number, near: number, context: Context<Options>): number;
  /** Adds whole turns to an angle that is outside its limits, to bring it inside or nearer. */
  unwound?(angle: Angle, degrees: number, context: Context<Options>): number;
  /** The default of `flyTo`'s option `arc`: whether a long flight zooms out and back in. */
  readonly arcs: boolean;
  /** Zooms a state out so that it shows `factor` times as much, centred on the same point. */
  pullBack(state: State, factor: number, context: Context<Options>): void;
  /** Moves the picture by pixels, in a space where the camera can only turn. Elsewhere it slides. */
  shift?(state: State, pixels: Vec2, context: Context<Options>): void;
  /** Like `pullBack`, for a view that needs more room across the screen and down it. */
  widen?(state: State, factors: Vec2, context: Context<Options>): void;
  /** Chooses how orientations are interpolated. Without this method, it is `ANGLE_BY_ANGLE`. */
  turning?(options: Options): Turning;
  /** The interpolation that ignores the horizon, in a space where the camera can roll. */
  readonly freeTurning?: Turning;
  /**
   * Deletes from `changes` the parts of a pose that are only derived from the other parts. `moves`
   * says whether the changes move the goal.
   */
  dropDerived?(changes: Record<string, unknown>, moves: boolean, context: Context<Options>): void;
}

/** What a navigator tells the pipeline about the request that it has made. */
export interface Navigation {
  /** The point that keeps its place on screen while the pose is damped towards the goal. */
  pivot: Pivot | null;
  /** Whether the anchor moves because of a zoom, and so has to be damped at the zoom's rate. */
  ledByZoom: boolean;
  /** Whether the angles change because of a zoom, and so have to be damped at the zoom's rate. */
  turnsWithZoom?: boolean;
  /** Whether the radius changes because of a pan, and so has to be damped at the pan's rate. */
  ledByPan?: boolean;
  /** Whether the limits allow none of the change, so that the camera is left alone. */
  isBlocked?: boolean;
  /** A named zoom for the request to hold, in place of the number that it stands for. */
  namedZoom?: number;
  /** Whether a driver chose the anchor. */
  isSteered?: boolean;
}

/** Changes a request as an intent asks. Returns null for an intent that it doesn't handle. */
export type Navigator<Options = CommonOptions> = (
  request: State,
  intent: Intent,
  context: Context<Options>,
  source: Source,
) => Navigation | null;

/**
 * The interface through which a driver moves the camera. The pipeline constrains each new goal, and
 * updates the request to match.
 */
export interface Steering {
  /**
   * Moves the goal's anchor. `zoom` overrides the goal's zoom, but leaves the request's as it is.
   * Afterwards the two anchors differ only where the page's `constrain` has moved the goal.
   */
  moveGoal(anchor: Readonly<Vec3>, zoom?: number): void;
  turnGoal(yaw: number): void;
  /** Computes the goal anew from a request. The pose is damped towards it, and a flight goes on. */
  retarget(request: ReadonlyState): void;
  /** Jumps goal and pose to an anchor. A flight that began before the first step continues. */
  cut(anchor: Readonly<Vec3>, source: Source): void;
  /**
   * The pose minus the goal. Its `zoom` is a difference of 1 / zoom, because zooming about a point
   * is linear in 1 / zoom. Its `stretch` is the logarithm of a ratio.
   */
  readonly residual: State;
  /** The pipeline's record of the gesture's overshoot, for a stage that gives it back. */
  readonly overshoot: State;
  /** Which parts of the residual the driver reduces by its own rules. Damping skips those parts. */
  readonly steered: { anchor: boolean; zoom: boolean };
}

/** Moves the goal without input: to follow a subject, to apply gravity, or to auto-rotate. */
export interface Driver {
  /** Runs in each step. Returns the `source` for the camera's events, or null while it is idle. */
  steer(dt: number): Source | null;
  /** Whether the driver needs a step in every frame, even at rest, to notice a subject moving. */
  readonly watches?: boolean;
  /** Adjusts the goal or the eased state each time it is computed, before the constraints run. */
  adjust?(state: State, phase: 'goal' | 'shown'): void;
  /** Reads changed options, before the goal is computed from them. */
  configure?(): void;
  /** Jumps to a new subject straight after `set`, so that the page needn't wait for a step. */
  cutIfDue?(): void;
  /**
   * Called when the camera comes back into use. `picture` is `kept` if it continues from what was
   * on screen, and `new` if it shows a pose of its own.
   */
  resume?(picture: 'kept' | 'new'): void;
}

/** Clamps a state to its limits, in place. It must be idempotent. Only the pipeline calls it. */
export type Constraint = (state: State, screen: Readonly<Screen>, phase: Phase) => void;

/** A timed move: a flight to the goal, or a visit away from it and back. One runs at a time. */
export interface Transition extends Timed {
  /** Whether the destination is the goal, which drivers must then leave alone. */
  readonly ownsGoal: boolean;
  /** For a transition that doesn't own the goal: where it goes, and whether it is coming back. */
  readonly destination?: ReadonlyState;
  readonly isReturning?: boolean;
  /** Whether it only stands in for damping, so that input adds to the goal and doesn't cut it short. */
  readonly isDamping?: boolean;
  advance(dt: number): void;
  /**
   * Takes in `state` the pose that the camera would have without the transition, and overwrites it
   * with the current point of the path. With `looksAhead`, the point is `MOMENT` seconds later.
   */
  apply(state: State, looksAhead?: boolean): void;
  /**
   * Makes the transition continue smoothly from the current pose and velocity. Called at its start
   * and after any change. `baseState` is the pose that the camera would have without it.
   */
  join(baseState: ReadonlyState, velocity: ReadonlyOffset): void;
  /**
   * Adds to the stored states the whole turns that were added to the pose. `join` is called next.
   */
  unwind(turns: ReadonlyState): void;
  /** Ends the transition at once at its final pose. Used when no more steps will run. */
  skip(): void;
}

/** Changes the pose or the view that is drawn, but never the goal. */
export interface Effect {
  /** Advances by `dt` seconds. Returns whether the effect needs further steps. */
  advance?(dt: number): boolean;
  /**
   * Changes the state to be shown. `root` is a point outside all solids, from which the collision
   * stage casts its rays towards the eye.
   */
  apply?(state: State, root: Vec3): void;
  /** Whether further steps are needed, for an effect that only finds that out in `apply`. */
  readonly isBusy?: boolean;
  /** Adjusts the view that is drawn, after it has been computed from the shown state. */
  finish?(view: View): void;
  /** Changes a state taken over from another mode, so that this effect leaves its picture as it is. */
  admit?(state: State): void;
  /** Whether the constraints are skipped after this effect. */
  readonly ignoresLimits?: boolean;
}

export type TimedEffect = Effect & Timed;

/** One camera's stages. */
export interface Stages<Options> {
  navigation: Navigator<Options>;
  drivers?: Driver[];
  effects?: Effect[];
  /** These meet solids, or limits that give. They run last, and no constraint follows them. */
  collisions?: Effect[];
}

/** Defines a mode's camera: its options, space, stages and constraints. */
export interface CameraDefinition<Pose, T extends Table & typeof cameraOptions> {
  name: Mode;
  options: T;
  space: Space<Pose, Values<T>>;
  /** The name of the option that sets the damping of the angles. */
  turnSmoothing: 'rotateSmoothing' | 'mouseSmoothing' | 'panSmoothing';
  stages(context: Context<Values<T>>, steering: Steering): Stages<Values<T>>;
  /** Builds the constraints. Called again after each change of the options. */
  constraints(options: Values<T>): Constraint[];
  isOnFoot?(options: Values<T>): boolean;
  /** Returns a warning if the changed options won't do what the page seems to expect. */
  hint?(changes: Record<string, unknown>, context: Context<Values<T>>): string | null;
}
