// The stages of the pipeline, in their order, and what each may see. A mode is a list of these.
import type { Numbers, Zone } from '../math/types.js';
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

/** What every stage may read. Nothing in it can change a pose. */
export interface Context<Options = CommonOptions> {
  /** Every option, with the defaults that `scene-bounds` gives, and those that the page has set. */
  readonly options: Readonly<Options>;
  readonly given: Readonly<Partial<Options>>;
  /** With the `inset` that is asked for. The view's own has the one that shows. */
  readonly screen: Readonly<Screen>;
  readonly host: Host;
  readonly space: Space<object, unknown>;

  /** What was asked for, */
  readonly request: ReadonlyState;
  /** that inside the limits, */
  readonly goal: ReadonlyState;
  /** the present point of the way there, */
  readonly eased: ReadonlyState;
  /** and that with the effects on it. */
  readonly shown: ReadonlyState;
  /** What is on screen. */
  readonly view: View;

  /** How the camera gets from one orientation to another. */
  readonly turning: Turning;

  /** Whether it is a person's camera, which a large scene takes no further away. */
  readonly isOnFoot: boolean;
  /** Until the first step nothing eases. */
  readonly started: boolean;
  /** Whether the last step left easing, something timed, or following under way. */
  readonly busy: boolean;
  /** Whether a driver went on through the last step. */
  readonly isSteering: boolean;
  /** Counts what has redirected the camera, so that a fling can tell when to give way. */
  readonly redirections: number;
  readonly transition: { readonly ownsGoal: boolean } | null;
  /** Whether an effect may show what lies beyond the limits. */
  readonly ignoresLimits: boolean;

  /** Runs the constraints. For a state that is to show now, pass the view's screen. */
  confine(state: State, screen?: Readonly<Screen>): void;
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

/** How the pose gets to a request that a navigator has made. */
export interface DampingHint {
  pivot: Pivot | null;
  /** The anchor is moving because of a zoom, and so at the zoom's rate. */
  ledByZoom: boolean;
}

/** Changes a request as an intent asks. Null if it isn't this one's intent, or changes nothing. */
export type Navigator<Options = CommonOptions> = (
  request: State,
  intent: Intent,
  context: Context<Options>,
  source: Source,
) => DampingHint | null;

/** The states that the pipeline lends to a driver. The pose is goal + remainder. */
export interface Steering {
  readonly request: State;
  readonly goal: State;
  /** Its zoom is measured in 1 / zoom, in which zooming about a point is a straight line. */
  readonly residual: State;
  /** The parts of the remainder that the driver moves by its own rules, and easing leaves alone. */
  readonly steered: { anchor: boolean; zoom: boolean };
  /** Shows the request at once. A move that began before the first step goes on. */
  cut(source: Source): void;
}

/** Moves the goal by itself. Only `steer` is needed. */
export interface Driver {
  readonly source: Source;
  /** Runs in each step, and is true while it goes on. */
  steer(dt: number): boolean;
  /** Whether it watches something that sends no word when it moves, and so needs every step. */
  readonly watches?: boolean;
  /** Has its say whenever the goal is derived from the request, */
  aim?(goal: State): void;
  /** and takes that out again of a request that was derived from the goal. */
  unaim?(request: State): void;
  /** What is left of an intent that would fight it. */
  admit?(intent: Intent): Intent;
  /** The user has moved the camera. */
  noteInput?(): void;
  /** Has the last word on a request that navigation has made. */
  restrain?(request: State, intent: Intent): void;
  /** Takes the present point of a transition's way along with what it follows. */
  escort?(eased: State): void;
  /** A step has been shown. */
  stepped?(): void;
  /** The page has changed its scene. */
  sceneChanged?(): void;
  /** Hears of changed options before they reach the request, and after. */
  configure?(changes: Record<string, unknown>): void;
  configured?(): void;
  /** The camera is in use again, with the picture that was on screen or with a new one. */
  resume?(picture: 'kept' | 'new'): void;
  /** Zones from `<camera-zone>` children. */
  setChildZones?(zones: Zone[]): void;
}

/** Brings a state inside its limits. Applying it twice changes nothing. */
export type Constraint = (state: State, screen: Readonly<Screen>) => void;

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
  /** True while it needs further steps. */
  advance?(dt: number): boolean;
  apply?(state: State): void;
  /** For one that learns only in `apply` that it needs further steps. */
  readonly isBusy?: boolean;
  /** Has the last word on the view that is drawn. */
  finish?(view: View): void;
  readonly ignoresLimits?: boolean;
}

export type TimedEffect = Effect & Timed;

/** The stages that keep something between steps, of which each camera has its own. */
export interface Actors {
  drivers?: Driver[];
  effects?: Effect[];
}

/** What a kind of camera is made of. */
export interface ModeStages<Pose, T extends Table & typeof cameraOptions> {
  name: Mode;
  options: T;
  space: Space<Pose, Values<T>>;
  /** The option that eases yaw and pitch. */
  turnSmoothing: 'rotateSmoothing' | 'mouseSmoothing';
  navigation: Navigator<Values<T>>[];
  /** Made anew after each change of the options. */
  constraints(options: Values<T>): Constraint[];
  actors?(context: Context<Values<T>>, steering: Steering): Actors;
  isOnFoot?(options: Values<T>): boolean;
  /** A word on changed options that won't do what the page seems to expect. */
  hint?(changes: Record<string, unknown>, context: Context<Values<T>>): string | null;
}
