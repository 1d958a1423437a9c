// Works out the requests for `fit` and `reveal`.
import type { Sides } from '../../math/types.js';
import { refuse } from '../../options/kind.js';
import { withPoseNear } from '../route.js';
import type { Screen } from '../screen.js';
import { areaInside } from '../spaces/enclose.js';
import type { Context } from '../stages.js';
import { cloneState, sameScale, sameState, type State } from '../state.js';
import { type Piece, shapeUnder } from './piece.js';
import { revealed, type RevealSettings } from './reveal.js';

/** How `fit` frames its target. */
export interface FitSettings {
  padding: Sides;
  maxZoom: number;
  /** The angles to arrive at, as a partial pose. */
  angles: object;
}

export function checkPadding(padding: Sides, screen: Screen): void {
  const area = areaInside(padding, screen);
  if (!screen.isReal || Math.min(area.width, area.height) > 0) return;
  const { width, height } = screen.free;
  refuse(
    RangeError,
    `padding: ${padding.join(' ')} leaves no room in ${width} by ${height} pixels.`,
  );
}

export function requestToFit(
  pieces: Piece[],
  { padding, maxZoom, angles }: FitSettings,
  context: Context,
): State {
  const request = withPoseNear(context.request, angles, context.eased, context);
  const area = areaInside(padding, context.screen);
  context.space.enclose(request, shapeUnder(pieces), area, maxZoom, context);
  if (!pieces.some(({ card }) => card)) return request;
  // Cards keep their size at any zoom, so they need room besides.
  return revealed(
    cloneState(context.limited(request)),
    pieces,
    { padding, zoomsOut: true },
    context,
  );
}

/** Returns null if the goal shows the pieces already, or can't come any nearer to that. */
export function requestToReveal(
  pieces: Piece[],
  settings: RevealSettings,
  context: Context,
): State | null {
  const { goal } = context;
  const request = revealed(goal, pieces, settings, context);
  if (sameState(request, goal)) return null;
  // The request may hold a named zoom, or one that a zone overrides.
  if (sameScale(request, goal)) request.zoom = context.request.zoom;
  return request;
}
