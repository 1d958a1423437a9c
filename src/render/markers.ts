import { type AnyCamera, is3D } from '../modes/index.js';
import { YAW, ZOOM } from '../camera/state.js';
import { locate, type View } from '../camera/view.js';
import type { Surface } from './webgl/gl-canvas.js';
import type { Numbers, Vec2 } from '../math/types.js';
import type { Length } from '../options/length.js';
import type { CameraMarker } from '../elements/camera-marker.js';
import type { Layout } from './layout.js';
import { distanceOf } from './picking.js';

/** A marker on a slanted surface lies this many pixels' worth behind the depth of its pixel. */
const SLANT_PIXELS = 6;
/** The error of a depth read without clip control, as a share of the whole range. */
const COARSE_DEPTH = 2e-7;

/** What each marker's style was last given, so that a still marker isn't written again. */
const written = new WeakMap<CameraMarker, string>();

function write(marker: CameraMarker, transform: string): void {
  const { style } = marker;
  const visibility = transform ? 'inherit' : 'hidden';
  // A framework that binds `style` may have wiped both.
  if (style.visibility !== visibility) style.visibility = visibility;
  else if (transform === written.get(marker)) return;
  written.set(marker, (style.transform = transform));
}

const negated = (length: Length): string =>
  `${-parseFloat(`${length}`)}${typeof length === 'number' ? 'px' : '%'}`;

function isBehind(view: View, position: Numbers, depth: number, surface: Surface): boolean {
  if (!depth) return false;
  const [, , distance] = locate(view, position);
  const halfHeight = view.distance ? (view.halfHeight * distance) / view.distance : view.halfHeight;
  const error = surface.state?.clipControl && view.distance ? depth * 1e-6 : COARSE_DEPTH;
  const furthest = distanceOf(view, Math.max(depth - error, 0));
  return distance > furthest + (SLANT_PIXELS * 2 * halfHeight) / view.height;
}

/** Moves markers by transform alone, which needs no layout. */
export function placeMarkers(
  markers: CameraMarker[],
  camera: AnyCamera,
  layout: Layout,
  surface: Surface,
): void {
  const { view, shown } = camera.pipeline;
  const { scale, left, top } = layout;
  const spatial = is3D(camera);
  const world = spatial ? '' : `rotate(${-shown[YAW]}deg)scale(${shown[ZOOM] * scale})`;
  const doubtful: { marker: CameraMarker; transform: string; place: Vec2 }[] = [];
  const pixel: Vec2 = [0, 0];

  for (const marker of markers) {
    marker.flush();
    const options = marker.store.values;
    // A parallel projection has no behind, only its near plane.
    const isCut = spatial && !view.distance && locate(view, options.position)[2] < view.near;
    if (isCut || !view.project(options.position, pixel)) {
      write(marker, '');
      continue;
    }
    const [x, y] = pixel;
    const transform =
      `translate(${left + x * scale}px,${top + y * scale}px)` +
      `${options.scale === 'world' ? world : ''}translate(${options.anchor.map(negated)})`;
    const isInside = x >= 0 && y >= 0 && x < view.width && y < view.height;
    if (options.occlude && spatial && isInside) {
      doubtful.push({ marker, transform, place: [x / view.width, y / view.height] });
    } else write(marker, transform);
  }

  if (!doubtful.length) return;
  const depths = surface.depthsAt(doubtful.map(({ place }) => place));
  doubtful.forEach(({ marker, transform }, index) => {
    const hidden = isBehind(view, marker.store.values.position, depths[index], surface);
    write(marker, hidden ? '' : transform);
  });
}
