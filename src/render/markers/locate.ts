import type { View } from '../../camera/view.js';
import type { Vec2 } from '../../math/types.js';
import { transformOf } from '../frame.js';
import type { Layout } from '../layout.js';
import type { Marker } from './marker.js';
import { hidingDistance, isBehind, type Occluder } from './occlusion.js';

/** The CSS transform that zooms and turns with the world, where that is flat. */
export function withTheWorld(view: View, scale: number): string {
  const map = transformOf(view);
  return map ? `matrix(${[map.a, map.b, map.c, map.d, 0, 0].map((part) => part * scale)})` : '';
}

/** Works out where each marker is, and whether it shows. `isLast` says that no frame will follow. */
export function locateMarkers(
  markers: Marker[],
  view: View,
  { scale, left, top }: Layout,
  picture: Occluder,
  isLast: boolean,
): void {
  const { width, height } = view.screen;
  const doubtful: Marker[] = [];
  const places: Vec2[] = [];
  const pixel: Vec2 = [0, 0];

  for (const marker of markers) {
    const { position, occlude } = marker.options();
    marker.distance = view.usesDepth ? view.depthOf(position) : 0;
    // A parallel projection has no behind, only its near plane.
    const isCut = !view.isPerspective && marker.distance < view.near;
    marker.isShown = !isCut && view.project(position, pixel) !== null;
    if (!marker.isShown) continue;
    const [x, y] = [left + pixel[0] * scale, top + pixel[1] * scale];
    marker.isStill = isLast || (x === marker.x && y === marker.y);
    marker.x = x;
    marker.y = y;
    const isInside = pixel[0] >= 0 && pixel[1] >= 0 && pixel[0] < width && pixel[1] < height;
    if (!occlude || !view.usesDepth || !isInside) continue;
    marker.isShown = !picture.solidAt(...pixel, hidingDistance(view, marker.distance));
    if (!marker.isShown) continue;
    doubtful.push(marker);
    places.push([pixel[0] / width, pixel[1] / height]);
  }

  if (!doubtful.length) return;
  const depths = picture.depthsAt(places);
  doubtful.forEach((marker, index) => {
    marker.isShown = !isBehind(view, marker.distance, depths[index], picture.isPrecise);
  });
}
