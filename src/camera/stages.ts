// The stages of the pipeline, in their order, and what each may see. A mode is a list of these.
import type { Numbers, Sides, Vec3, Zone } from '../math/types.js';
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
 * What a state is being constrained for. `gesture` is a request from input that holds the camera,
 * `goal` is where the camera will come to rest, and `shown` is a pose on its way to the screen.
 */
export type Phase = 'gesture' | 'goal' | 'shown';

/** What every stage may read. Nothing in it can change a pose. */
export interface Context<Options = CommonOptions> {
  /** Every option, with defaults in place of those that are not set. */
  readonly options: Readonly<Options>;
  /** The options that the page has set. */
  readonly given: Readonly<Partial<Options>>;
  /** The zones of `<camera-zone>` elements. */
  readonly childZones: readonly Zone[];
  /** The screen with the `inset` that is asked for. `view.screen` has the one that shows now. */
  readonly screen: Readonly<Screen>;
  /** The pixels by which the insets that show exceed those that are asked for. */
  readonly insetResidual: Readonly<Sides>;
  readonly host: Host;
  readonly space: Space<object, unknown>;

  /** What the page or the user asked for. */
  readonly request: ReadonlyState;
  /** How far a held gesture has pushed past the limits. See `Overshoot` for the units. */
  readonly overshoot: ReadonlyState;
  /** The request inside the limits. */
  readonly goal: ReadonlyState;
  /** Where damping or a transition has the camera now, on its way to the goal. */
  readonly eased: ReadonlyState;
  /** The eased state after effects and collisions. */
  readonly shown: ReadonlyState;
  /** What is on screen. */
  readonly view: View;

  /** How the camera gets from one orientation to another. */
  readonly turning: Turning;
  /** Whether the camera stands for a person, whose size doesn't grow with `scene-bounds`. */
  readonly isOnFoot: boolean;
  /** Whether the first step has run. Until then nothing eases. */
  readonly started: boolean;
  /** Whether the last step left damping, something timed, or following under way. */
  readonly busy: boolean;
  /** Whether a driver was still at work after the last step. */
  readonly isSteering: boolean;
  /** Whether a driver put the goal's anchor where it is. False once anything else has moved it. */
  readonly isAnchorSteered: boolean;
  readonly transition: { readonly ownsGoal: boolean } | null;
  /** Whether a blend or a shake is running. */
  readonly hasTimedEffects: boolean;
  /** Whether an effect may show what lies beyond the limits. */
  readonly ignoresLimits: boolean;

  // A stage keeps the last value that it saw of a counter, to tell whether anything has happened.
  /** Counts the steps that have ended. */
  readonly steps: number;
  /** Counts the moves and jumps that have given the camera a new goal. */
  readonly redirections: number;
  /** Counts the user's moves. */
  readonly inputs: number;
  /** Goes up whenever the collider's earlier answers may have become wrong. */
  readonly sceneVersion: number;

  /** What the constraints would make of a state, by default as a goal. Valid until the next call. */
  limited(state: ReadonlyState, phase?: Phase): ReadonlyState;
  /** What a state would show, without its matrices. Valid until the next call. */
  viewOf(state: ReadonlyState): View;
}

/** Turns states into views and poses, and poses into states. */
export interface Space<Pose, Options> {
  readonly poseOptions: Table;
  /** How many numbers make a point, and the kind of a rect or a box. */
  readonly axes: 2 | 3;
  readonly bounds: Kind<Numbers>;
  createView(screen: Readonly<Screen>): View;
  /** Writes the eye, axes and lens of a state into one of its own views. */
  frame(state: ReadonlyState, view: View, context: Context<Options>): void;
  read(state: ReadonlyState, context: Context<Options>): Pose;
  /** Writes the parts of a pose that are given. */
  write(state: State, pose: object, context: Context<Options>): void;
  /** Makes a state frame a shape, at its own angles. `maxZoom` is for a flat world. */
  enclose(
    state: State,
    shape: Shape,
    room: FitArea,
    maxZoom: number,
    context: Context<Options>,
  ): void;
  /** Makes a state frame `scene-bounds`, but for the parts of a pose that are set. */
  frameScene?(state: State, set: object, context: Context<Options>): void;
  /** An angle, by whole turns as near to another as the limits allow. */
  nearestAngle(angle: Angle, degrees: number, near: number, context: Context<Options>): number;
  /** An angle that the limits shut out, by whole turns inside them or nearer. */
  unwound?(angle: Angle, degrees: number, context: Context<Options>): number;
  /** Whether a long flight pulls back unless it is told otherwise. */
  readonly arcs: boolean;
  /** Makes a state show so many times as much, around the same point. */
  pullBack(state: State, factor: number, context: Context<Options>): void;
  /** Angle by angle, unless it says otherwise. */
  turning?(options: Options): Turning;
  /** The way round that heeds no horizon, where a camera can roll. */
  readonly freeTurning?: Turning;
  /** Drops the parts of a change of options that only follow from the others. */
  dropDerived?(changes: Record<string, unknown>, moves: boolean, context: Context<Options>): void;
}

/** What a navigator tells the pipeline about the request that it has made. */
export interface Navigation {
  /** The point that keeps its place on screen while the pose eases. */
  pivot: Pivot | null;
  /** Whether the anchor moves because of a zoom, and so has to ease at the zoom's rate. */
  ledByZoom: boolean;
  /** Whether the limits allow none of the change, so that the camera is left alone. */
  isBlocked?: boolean;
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

/** How a driver moves the camera. The pipeline constrains each new goal, and updates the request. */
export interface Steering {
  /** Moves the goal's anchor. A `zoom` stands in for the requested one, which is kept. */
  moveGoal(anchor: Readonly<Vec3>, zoom?: number): void;
  turnGoal(yaw: number): void;
  /** Puts goal and pose at an anchor at once. A flight that began before the first step goes on. */
  cut(anchor: Readonly<Vec3>, source: Source): void;
  /** The pose is goal + residual. Its zoom is in 1 / zoom, in which zooming about a point is linear. */
  readonly residual: State;
  /** The parts of the residual that the driver shrinks by its own rules, and damping leaves alone. */
  readonly steered: { anchor: boolean; zoom: boolean };
}

/** Moves the goal without input: after a subject, with gravity, or round and round. */
export interface Driver {
  /** Runs in each step. While it is at work, it returns the `source` for the camera's events. */
  steer(dt: number): Source | null;
  /** Whether it needs a step in every frame, as it does to watch a subject. */
  readonly watches?: boolean;
  /** Adjusts the goal or the eased state each time that is computed, before the constraints do. */
  adjust?(state: State, phase: 'goal' | 'shown'): void;
  /** Reads changed options, before the goal is computed from them. */
  configure?(): void;
  /** Cuts to a new subject straight after `set`, so that the page needn't wait for a step. */
  cutIfDue?(): void;
  /** The camera is in use again, with the picture that was on screen or with a new one. */
  resume?(picture: 'kept' | 'new'): void;
}

/** Brings a state inside its limits. Applying it twice changes nothing. Only the pipeline calls it. */
export type Constraint = (state: State, screen: Readonly<Screen>, phase: Phase) => void;

/** A timed way to the goal, or away from it and back. One runs at a time. */
export interface Transition extends Timed {
  /** Whether the destination is the goal, which drivers must then leave alone. */
  readonly ownsGoal: boolean;
  advance(dt: number): void;
  /** Turns where the camera would otherwise be into the present point of the way. */
  apply(state: State, inAMoment?: boolean): void;
  /** At its start, and after any change: goes on from the pose as it is, and at its velocity. */
  join(otherwise: ReadonlyState, velocity: ReadonlyOffset): void;
  /** The angles of the pose have changed by whole turns. `join` follows. */
  unwind(turns: ReadonlyState): void;
  /** Ends where it would have ended, for when no steps will come. */
  skip(): void;
}

/** Changes the picture, never the goal. */
export interface Effect {
  /** Lets time pass. Returns whether it needs further steps. */
  advance?(dt: number): boolean;
  /** `root` is a point outside all solids, from which the collision stage looks for the eye. */
  apply?(state: State, root: Vec3): void;
  /** Whether it needs further steps, for an effect that only finds that out in `apply`. */
  readonly isBusy?: boolean;
  /** Adjusts the view that is drawn, after it has been computed from the shown state. */
  finish?(view: View): void;
  /** Whether the constraints leave its result alone. */
  readonly ignoresLimits?: boolean;
}

export type TimedEffect = Effect & Timed;

/** One camera's stages. */
export interface Stages<Options> {
  navigation: Navigator<Options>;
  drivers?: Driver[];
  effects?: Effect[];
  /** Keeps the eye out of solids. It runs last, after blends and shakes. */
  collision?: Effect;
}

/** What a kind of camera is made of. */
export interface CameraDefinition<Pose, T extends Table & typeof cameraOptions> {
  name: Mode;
  options: T;
  space: Space<Pose, Values<T>>;
  /** The option that eases yaw and pitch. */
  turnSmoothing: 'rotateSmoothing' | 'mouseSmoothing';
  stages(context: Context<Values<T>>, steering: Steering): Stages<Values<T>>;
  /** Called again after each change of the options. */
  constraints(options: Values<T>): Constraint[];
  isOnFoot?(options: Values<T>): boolean;
  /** A warning about changed options that won't do what the page seems to expect. */
  hint?(changes: Record<string, unknown>, context: Context<Values<T>>): string | null;
}
