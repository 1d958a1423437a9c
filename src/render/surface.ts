import type { Rect, Vec2 } from '../math/types.js';
import type { Shot } from './frame.js';
import type { Layer } from './layer.js';
import type { Scene } from './scene.js';

/** A canvas or an element that shows one part of a viewport's picture. */
export interface Surface {
  draw(shot: Shot): void;
  /**
   * True for an overlay, such as `<camera-debug>`. A viewport whose only surfaces are overlays
   * keeps its WebGL canvas active.
   */
  readonly isOverlay?: boolean;
  /** The canvas that `toBlob` copies. A surface without one is left out of the image. */
  readonly canvas?: HTMLCanvasElement;
  /** Called before the camera is moved, for a surface that the browser may have scrolled. */
  willMove?(): void;
  /** Shows a jump of the camera before the next frame, for a surface that scripts can measure. */
  showCut?(shot: Shot): void;
  /** Called when the layer has left the viewport, or the viewport has left the page. */
  release?(): void;
}

/** Where a layer with its own surface is to be shown. */
export interface Site {
  /** The scene that the layer belongs to. */
  scene: Scene;
  /** Under `layers-from`, the other viewport's element that is to hold the surface; else null. */
  borrower: HTMLElement | null;
}

/**
 * The key of the method by which a layer creates its own surface. The method returns null if the
 * layer can't be shown at that site.
 */
export const SURFACE = Symbol.for('camera-viewport.surface');

export interface SurfaceLayer {
  [SURFACE](site: Site): Surface | null;
}

export const bringsSurface = (layer: Layer): layer is Layer & SurfaceLayer => SURFACE in layer;

export const drawsInWebGL = (layer: Layer): boolean =>
  !bringsSurface(layer) && typeof layer.draw === 'function';

/** The depths around a pixel. All coordinates are in buffer pixels, from the bottom left. */
export interface DepthBlock {
  /** The depths of `rect`, row by row. */
  depths: ArrayLike<number>;
  /** The square around the circle of `centre` and `radius`, clipped to the buffer. */
  rect: Rect;
  centre: Vec2;
  radius: number;
  /** The size of the whole buffer. */
  size: Vec2;
}

/**
 * A prediction for the GPU to check: `isCovered` says whether anything nearer than `depth` is drawn
 * at `place`, which is in fractions of the picture's width and height.
 */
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
  /** Returns the result, or null if the context was lost. Call it only once. */
  take(): Mistakes | null;
  /** Frees the GPU resources of a check whose result is not needed. */
  dispose(): void;
}

/** Reads a picture's depth buffer, which has 1 at the near plane and 0 over the background. */
export interface DepthSource {
  /** Checks the guesses, waiting for the GPU. Returns null if there is no depth buffer to read. */
  checkNow(guesses: Guess[], shot: Shot): Mistakes | null;
  /** Like `checkNow`, but doesn't wait for the GPU. */
  checkLater(guesses: Guess[], shot: Shot): PendingCheck | null;
  /**
   * Returns the depths within `radius`, a fraction of the picture's height, of `place`. Returns
   * null if there is no depth buffer to read.
   */
  depthsAround(place: Vec2, radius: number, shot: Shot): DepthBlock | null;
  /** Whether the error of a depth is relative to that depth, and not to the whole range. */
  readonly isPrecise: boolean;
}
