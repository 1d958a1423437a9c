import type { View } from '../../camera/view.js';
import type { Vec2 } from '../../math/types.js';
import type { PendingDepths } from '../surface.js';
import type { Marker } from './marker.js';

/** A marker on a slanted surface lies this many pixels' worth behind the depth of its pixel. */
const SLANT_PIXELS = 6;
/** The error of a depth read with clip control, as a share of that depth, */
const PRECISE_DEPTH = 1e-6;
/** and without it, as a share of the whole range. */
const COARSE_DEPTH = 2e-7;

/** What markers are hidden behind. Places are shares of the picture's width and height. */
export interface Occluder {
  readonly view: View;
  readonly isPrecise: boolean;
  /** Waits for the GPU. Null where there are no depths. */
  depthsAt(places: Vec2[]): ArrayLike<number> | null;
  /** Doesn't wait. */
  requestDepths(places: Vec2[]): PendingDepths | null;
}

/** A marker that is hidden if anything nearer than `distance` is drawn at its place. */
export interface Suspect {
  marker: Marker;
  place: Vec2;
  distance: number;
}

type Verdict = (depths: ArrayLike<number> | null) => void;

/** How far in front of the eye something has to be, at most, to hide a point at that distance. */
export function hidingDistance(view: View, distance: number): number {
  const unitsPerPixel = view.unitsPerPixel * (view.isPerspective ? distance / view.distance : 1);
  return distance - SLANT_PIXELS * unitsPerPixel;
}

/** The reversed depth above which a pixel is surely nearer than that distance. */
function depthLimit(view: View, distance: number, isPrecise: boolean): number {
  const depth = view.depthAt(distance);
  if (depth < 0) return 0;
  return depth + (isPrecise && view.isPerspective ? depth * PRECISE_DEPTH : COARSE_DEPTH);
}

/** Judges by the view of this moment, whenever the depths come. */
function verdictOn(suspects: Suspect[], { view, isPrecise }: Occluder): Verdict {
  const limits = suspects.map(({ distance }) => depthLimit(view, distance, isPrecise));
  return (depths) =>
    suspects.forEach(({ marker }, at) => (marker.isCovered = !!depths && depths[at] > limits[at]));
}

/** Tells markers whether what is drawn covers them. */
export class Occlusion {
  /** Oldest first, which is the order in which the GPU answers. */
  readonly #awaited: { pending: PendingDepths; verdict: Verdict }[] = [];

  get isWaiting(): boolean {
    return this.#awaited.length > 0;
  }

  judgeNow(suspects: Suspect[], picture: Occluder): void {
    this.cancel();
    if (!suspects.length) return;
    verdictOn(suspects, picture)(picture.depthsAt(suspects.map(({ place }) => place)));
  }

  /** Until `collect` finds the answer, each marker keeps the last one. */
  judgeLater(suspects: Suspect[], picture: Occluder): void {
    if (!suspects.length) return this.cancel();
    const verdict = verdictOn(suspects, picture);
    const pending = picture.requestDepths(suspects.map(({ place }) => place));
    if (pending) return void this.#awaited.push({ pending, verdict });
    this.cancel();
    verdict(null);
  }

  /**
   * Passes on the latest answer that has arrived, and says whether there was one. Chromium hands
   * it over only after all that has been drawn since, so this belongs before a frame's drawing.
   */
  collect(): boolean {
    const awaited = this.#awaited;
    const arrived = awaited.filter(({ pending }) => pending.isDone()).length;
    if (!arrived) return false;
    for (const { pending } of awaited.splice(0, arrived - 1)) pending.dispose();
    const { pending, verdict } = awaited.shift()!;
    const depths = pending.take();
    if (depths) verdict(depths);
    return true;
  }

  cancel(): void {
    for (const { pending } of this.#awaited.splice(0)) pending.dispose();
  }
}
