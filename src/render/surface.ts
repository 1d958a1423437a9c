import type { Vec2 } from '../math/types.js';
import type { Shot } from './frame.js';
import type { Layer } from './layer.js';

/** What a surface needs from its viewport. */
export interface SurfaceHost {
  /** The picture needs drawing again. */
  requestFrame(): void;
  /** A callback of a layer threw. */
  report(culprit: string, error: unknown, layer: object): void;
  hint(message: string): void;
}

/** Depths read back from a picture: 1 at the near plane, and 0 over the background. */
export interface DepthSource {
  /** At shares of the picture's width and height. */
  depthsAt(places: Vec2[], shot: Shot): ArrayLike<number>;
  /** Whether their error is a share of each depth, and not of the whole range. */
  readonly isPrecise: boolean;
}

/** Something that a viewport's picture is drawn on. */
export interface Surface {
  /** Takes those of the viewport's layers that are its kind, and lets go of any others. */
  setLayers(layers: Layer[]): void;
  /** Says whether there is a picture. */
  draw(shot: Shot): boolean;
  readonly depth?: DepthSource;
  /** Frees what the next frame can make again. */
  sleep?(): void;
  /** The viewport has left the page. */
  release(): void;
}
