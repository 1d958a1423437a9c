import type { View } from '../../camera/view.js';
import type { Vec2 } from '../../math/types.js';
import type { Guess, Mistakes, PendingCheck } from '../surface.js';
import type { Marker } from './marker.js';

/** A marker on a slanted surface lies this many pixels' worth behind the depth of its pixel. */
const SLANT_PIXELS = 6;
/** The error of a depth read with clip control, as a share of that depth, */
const PRECISE_DEPTH = 1e-6;
/** and without it, as a share of the whole range. */
const COARSE_DEPTH = 2e-7;

/** How often to look for the GPU's answer: soon enough to have it before the next frame. */
const POLL_MS = 2;

/** What markers are hidden behind. */
export interface Occluder {
  readonly view: View;
  readonly isPrecise: boolean;
  /** Waits for the GPU. Null where there are no depths. */
  checkNow(guesses: Guess[]): Mistakes | null;
  /** Doesn't wait. */
  checkLater(guesses: Guess[]): PendingCheck | null;
}

/** A marker that is hidden if anything nearer than `distance` is drawn at its place. */
export interface OcclusionCandidate {
  marker: Marker;
  place: Vec2;
  distance: number;
}

/** The guess that a marker is as covered as it was. */
type MarkerGuess = Guess & { marker: Marker };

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

/** Says whether that changed any marker. With no depths, none is covered. */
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
  /** The one that the markers show in. The script's own may be hidden, and its timers slow. */
  window(): Window | null;
  /** Between frames, an answer has changed some marker. */
  changed(): void;
}

/** Tells markers whether what is drawn covers them. */
export class Occlusion {
  /** Oldest first, which is the order in which the GPU answers. */
  readonly #awaited: { pending: PendingCheck; guesses: MarkerGuess[] }[] = [];
  #pollingIn: Window | null = null;

  constructor(readonly owner: OcclusionOwner) {}

  judgeNow(candidates: OcclusionCandidate[], picture: Occluder): void {
    this.#cancel();
    if (!candidates.length) return;
    const guesses = guessesFor(candidates, picture);
    judge(guesses, picture.checkNow(guesses));
  }

  /** Until the answer comes, each marker keeps the last one. */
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

  /** Passes on the latest answer that has arrived. Fetching one may wait, so no frame does it. */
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
