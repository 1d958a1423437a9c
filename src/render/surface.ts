import type { Rect, Vec2 } from '../math/types.js';
import type { Shot } from './frame.js';
import type { Layer } from './layer.js';
import type { Scene } from './scene.js';

/** Something that a part of a viewport's picture is drawn on. */
export interface Surface {
  draw(shot: Shot): void;
  /** It is only laid over the picture, which so is still WebGL's if there is no other surface. */
  readonly isOverlay?: boolean;
  /** What `toBlob` takes of it, if anything. */
  readonly canvas?: HTMLCanvasElement;
  /** Its layer has left the viewport, or the viewport the page. */
  release?(): void;
}

/** Where a layer that brings its own surface is to be shown. */
export interface Site {
  /** The scene that the layer belongs to. */
  scene: Scene;
  /** Under `layers-from`, the element of the other viewport to show it in. */
  borrower: HTMLElement | null;
}

/** The method of such a layer that makes its surface, or gives null if it can't be shown there. */
export const SURFACE = Symbol.for('camera-viewport.surface');

export interface SurfaceLayer {
  [SURFACE](site: Site): Surface | null;
}

export const bringsSurface = (layer: Layer): layer is Layer & SurfaceLayer => SURFACE in layer;

export const drawsInWebGL = (layer: Layer): boolean =>
  !bringsSurface(layer) && typeof layer.draw === 'function';

/** The depths around a pixel. All is in buffer pixels, counted from the bottom left. */
export interface DepthBlock {
  /** Row after row of `rect`. */
  depths: ArrayLike<number>;
  /** The square around the circle, as far as it lies in the buffer. */
  rect: Rect;
  centre: Vec2;
  radius: number;
  /** Of the whole buffer. */
  size: Vec2;
}

/** Whether anything nearer than a depth is drawn at shares of the picture's width and height. */
export interface Guess {
  place: Vec2;
  depth: number;
  isCovered: boolean;
}

/** For each guess, 0 if it was right. */
export type Mistakes = ArrayLike<number>;

/** Guesses that the GPU has been asked to check. */
export interface PendingCheck {
  isDone(): boolean;
  /** Gives the result, once; null if it was lost with the context. */
  take(): Mistakes | null;
  /** For when it is of no more use. */
  dispose(): void;
}

/** The depths of a picture: 1 at the near plane, and 0 over the background. */
export interface DepthSource {
  /** Null where there are no depths. */
  checkNow(guesses: Guess[], shot: Shot): Mistakes | null;
  /** The same, without waiting for the GPU. */
  checkLater(guesses: Guess[], shot: Shot): PendingCheck | null;
  /** Within a share of the picture's height from a place; null where there are no depths. */
  depthsAround(place: Vec2, radius: number, shot: Shot): DepthBlock | null;
  /** Whether their error is a share of each depth, and not of the whole range. */
  readonly isPrecise: boolean;
}
