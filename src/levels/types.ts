import type { Rect, Zone } from '../math/types.js';

/** What a level file says about the camera, ready to assign to a viewport. */
export interface Level {
  /** The extent of the Tiled map, or of the LDtk levels that were read. */
  limits: Rect;
  /** The camera zones, in the order in which the file lists them. */
  zones: Zone[];
}

/** The options of `loadLevel` and `readLevel`. */
export interface LevelOptions {
  /** An object is a zone if its class, name or layer name contains this. By default `camera`. */
  match?: string;
  /** Which world to read from an LDtk project that has several. */
  world?: string;
  /** Reads only the LDtk levels at this `worldDepth`, such as one floor. By default all. */
  depth?: number;
}
