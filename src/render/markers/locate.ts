import type { View } from '../../camera/view.js';
import { clamp } from '../../math/scalar.js';
import type { Vec2 } from '../../math/types.js';
import { htmlTransformOf } from '../frame.js';
import type { Layout } from '../layout.js';
import type { Solids } from '../picking.js';
import type { Placement, Marker } from './marker.js';
import { hidingDistance, type OcclusionCandidate } from './occlusion.js';

/** The largest share of the picture's width or height that is still inside its last pixel. */
const LAST_PLACE = 1 - 1e-9;

/** Returns the fields of a `Placement` that markers with `scale="world"` need. */
export function worldScaleOf(view: View, scale: number): Pick<Placement, 'world' | 'zoom'> {
  const map = htmlTransformOf(view);
  if (!map) return { world: '', zoom: 1 };
  const world = `matrix(${[map.a, map.b, map.c, map.d, 0, 0].map((part) => part * scale)})`;
  return { world, zoom: Math.max(Math.hypot(map.a, map.b), Math.hypot(map.c, map.d)) * scale };
}

/**
 * Computes each marker's position on screen, and returns the markers that still need an occlusion
 * test against the depth buffer. `isLast` says that no frame will follow.
 */
export function locateMarkers(
  markers: Marker[],
  view: View,
  { scale, left, top }: Layout,
  solids: Solids,
  isLast: boolean,
): OcclusionCandidate[] {
  const { usesDepth, near } = view;
  const { width, height } = view.screen;
  const candidates: OcclusionCandidate[] = [];
  const pixel: Vec2 = [0, 0];
  const area = { width: left + width * scale, height: top + height * scale };

  for (const marker of markers) {
    const { position, occlude } = marker.refresh();
    marker.distance = usesDepth ? view.depthOf(position) : 0;
    const isCut = usesDepth && marker.distance < near;
    marker.isInFront = !isCut && view.project(position, pixel) !== null;
    if (!marker.isInFront) continue;
    const x = left + pixel[0] * scale;
    const y = top + pixel[1] * scale;
    marker.isStill = isLast || (x === marker.x && y === marker.y);
    marker.x = x;
    marker.y = y;
    marker.needsDepth = occlude && usesDepth && marker.reachesInto(area);
    if (!marker.needsDepth) {
      marker.isCovered = marker.isBehindSolid = false;
      continue;
    }
    const distance = hidingDistance(view, marker.distance);
    marker.isBehindSolid = !!solids.solidAt(pixel[0], pixel[1], distance);
    // Nothing is drawn outside the view, so the depth at the nearest edge stands in.
    const place: Vec2 = [
      clamp(pixel[0] / width, 0, LAST_PLACE),
      clamp(pixel[1] / height, 0, LAST_PLACE),
    ];
    candidates.push({ marker, distance, place });
  }
  return candidates;
}
