import type { View } from '../../camera/view.js';
import type { Vec2 } from '../../math/types.js';
import type { Guess, Mistakes, PendingCheck } from '../surface.js';
import type { Marker } from './marker.js';

/**
 * A depth tolerance, as the world size of this many pixels. A marker on a slanted surface may lie
 * that far behind the depth that is stored for its pixel.
 */
const SLANT_PIXELS = 6;
/** The error of a depth that is read with `EXT_clip_control`, as a fraction of that depth. */
const PRECISE_DEPTH = 1e-6;
/** The error of a depth that is read without that extension, as a fraction of the whole range. */
const COARSE_DEPTH = 2e-7;

/** How often to poll for the GPU's result: often enough to have it before the next frame. */
const POLL_MS = 2;

/** The picture whose depth buffer hides markers. */
export interface Occluder {
  readonly view: View;
  readonly isPrecise: boolean;
  /** Checks the guesses, waiting for the GPU. Returns null if there is no depth buffer to read. */
  checkNow(guesses: Guess[]): Mistakes | null;
  /** Like `checkNow`, but doesn't wait for the GPU. */
  checkLater(guesses: Guess[]): PendingCheck | null;
}

/** A marker that is hidden if anything nearer than `distance` is drawn at its place. */
export interface OcclusionCandidate {
  marker: Marker;
  place: Vec2;
  distance: number;
}

/** The guess that a marker is still covered, or still uncovered, as in its last test. */
type MarkerGuess = Guess & { marker: Marker };

/** Returns the greatest view depth at which a surface hides a point at view depth `distance`. */
export function hidingDistance(view: View, distance: number): number {
  const unitsPerPixel = view.unitsPerPixel * (view.isPerspective ? distance / view.distance : 1);
  return distance - SLANT_PIXELS * unitsPerPixel;
}

/** Returns the reversed depth above which a pixel is certainly nearer than `distance`. */
function depthLimit(view: View, distance: number, isPrecise: boolean): number {
  const depth = view.depthAt(distance);
  if (depth < 0) return 0;
  return depth + (isPrecise && view.isPerspective ? depth * PRECISE_DEPTH : COARSE_DEPTH);
}

function guessesFor(
  candidates: OcclusionCandidate[],
  { view, isPrecise }: Occluder,
): MarkerGuess[] {
  return candidates.map(({ marker, place, distance }) => ({
    marker,
    place,
    depth: depthLimit(view, distance, isPrecise),
    isCovered: marker.isCovered,
  }));
}

/**
 * Applies the GPU's result to each marker's `isCovered`, and returns whether any changed. With no
 * result, no marker is covered.
 */
function judge(guesses: MarkerGuess[], mistakes: Mistakes | null): boolean {
  let hasChanged = false;
  guesses.forEach(({ marker, isCovered: guessed }, at) => {
    const isCovered = !!mistakes && (mistakes[at] ? !guessed : guessed);
    hasChanged ||= isCovered !== marker.isCovered;
    marker.isCovered = isCovered;
  });
  return hasChanged;
}

export interface OcclusionOwner {
  /**
   * The window that shows the markers. The script's own window may be hidden, which throttles its
   * timers.
   */
  window(): Window | null;
  /** Called between frames, when a result from the GPU has hidden or revealed a marker. */
  changed(): void;
}

/** Tests markers against the depth buffer, and sets their `isCovered`. */
export class Occlusion {
  /** The pending checks, oldest first, which is the order in which the GPU finishes them. */
  readonly #awaited: { pending: PendingCheck; guesses: MarkerGuess[] }[] = [];
  #pollingIn: Window | null = null;

  constructor(readonly owner: OcclusionOwner) {}

  judgeNow(candidates: OcclusionCandidate[], picture: Occluder): void {
    this.#cancel();
    if (!candidates.length) return;
    const guesses = guessesFor(candidates, picture);
    judge(guesses, picture.checkNow(guesses));
  }

  /** Starts a test without waiting for the GPU. Each marker keeps its last result meanwhile. */
  judgeLater(candidates: OcclusionCandidate[], picture: Occluder): void {
    if (!candidates.length) return this.#cancel();
    const guesses = guessesFor(candidates, picture);
    const pending = picture.checkLater(guesses);
    if (pending) {
      this.#awaited.push({ pending, guesses });
      this.#pollSoon();
    } else {
      this.#cancel();
      judge(guesses, null);
    }
  }

  #pollSoon(): void {
    const view = this.owner.window();
    if (view === this.#pollingIn) return;
    this.#pollingIn = view;
    view?.setTimeout(() => {
      this.#pollingIn = null;
      this.#collect();
      if (this.#awaited.length) this.#pollSoon();
    }, POLL_MS);
  }

  /**
   * Applies the newest finished check, and drops older ones. Fetching a result may block, so this
   * runs from a timer and never in a frame.
   */
  #collect(): void {
    const awaited = this.#awaited;
    const arrived = awaited.filter(({ pending }) => pending.isDone()).length;
    if (!arrived) return;
    for (const { pending } of awaited.splice(0, arrived - 1)) pending.dispose();
    const { pending, guesses } = awaited.shift()!;
    const mistakes = pending.take();
    if (mistakes && judge(guesses, mistakes)) this.owner.changed();
  }

  #cancel(): void {
    for (const { pending } of this.#awaited.splice(0)) pending.dispose();
  }
}
