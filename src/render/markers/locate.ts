import type { View } from '../../camera/view.js';
import type { Vec2 } from '../../math/types.js';
import { transformOf } from '../frame.js';
import type { Layout } from '../layout.js';
import type { Solids } from '../picking.js';
import type { Placement, Marker } from './marker.js';
import { hidingDistance, type OcclusionCandidate } from './occlusion.js';

/** Returns the fields of a `Placement` that markers with `scale="world"` need. */
export function worldScaleOf(view: View, scale: number): Pick<Placement, 'world' | 'zoom'> {
  const map = transformOf(view);
  if (!map) return { world: '', zoom: 1 };
  const world = `matrix(${[map.a, map.b, map.c, map.d, 0, 0].map((part) => part * scale)})`;
  return { world, zoom: Math.hypot(map.a, map.b) * scale };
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

  for (const marker of markers) {
    const { position, occlude } = marker.refresh();
    marker.distance = usesDepth ? view.depthOf(position) : 0;
    const isCut = usesDepth && marker.distance < near;
    marker.isClear = !isCut && view.project(position, pixel) !== null;
    if (!marker.isClear) continue;
    const x = left + pixel[0] * scale;
    const y = top + pixel[1] * scale;
    marker.isStill = isLast || (x === marker.x && y === marker.y);
    marker.x = x;
    marker.y = y;
    const isInside = pixel[0] >= 0 && pixel[1] >= 0 && pixel[0] < width && pixel[1] < height;
    marker.needsDepth = occlude && usesDepth && isInside;
    if (!marker.needsDepth) {
      marker.isCovered = false;
      continue;
    }
    const distance = hidingDistance(view, marker.distance);
    marker.isClear = !solids.solidAt(pixel[0], pixel[1], distance);
    candidates.push({ marker, distance, place: [pixel[0] / width, pixel[1] / height] });
  }
  return candidates;
}
