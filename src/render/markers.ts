import type { mat2d } from 'gl-matrix';
import type { View } from '../camera/view.js';
import type { Numbers, Vec2 } from '../math/types.js';
import type { markerOptions } from '../options/children.js';
import type { Length } from '../options/length.js';
import type { Values } from '../options/table.js';
import type { Layout } from './layout.js';

/** A marker on a slanted surface lies this many pixels' worth behind the depth of its pixel. */
const SLANT_PIXELS = 6;
/** The error of a depth read without clip control, as a share of the whole range. */
const COARSE_DEPTH = 2e-7;

export interface Marker {
  element: HTMLElement;
  options: Values<typeof markerOptions>;
}

/** What markers are hidden behind. */
export interface Occluder {
  depthsAt(places: Vec2[]): ArrayLike<number>;
  readonly isPrecise: boolean;
}

/** What each marker's style was last given, so that a still marker isn't written again. */
const written = new WeakMap<HTMLElement, string>();

function write({ element }: Marker, transform: string): void {
  const { style } = element;
  const visibility = transform ? 'inherit' : 'hidden';
  // A framework that binds `style` may have wiped both.
  if (style.visibility !== visibility) style.visibility = visibility;
  else if (transform === written.get(element)) return;
  written.set(element, (style.transform = transform));
}

const negated = (length: Length): string =>
  `${-parseFloat(`${length}`)}${typeof length === 'number' ? 'px' : '%'}`;

/** The CSS transform that zooms and turns with the world, where that is flat. */
function withTheWorld(view: View, scale: number): string {
  const map = view.transform([0, 0, 0, 0, 0, 0] as mat2d);
  return map ? `matrix(${[map[0], map[1], map[2], map[3], 0, 0].map((part) => part * scale)})` : '';
}

function isBehind(view: View, position: Numbers, depth: number, isPrecise: boolean): boolean {
  if (!depth) return false;
  const distance = view.depthOf(position);
  const unitsPerPixel = view.unitsPerPixel * (view.isPerspective ? distance / view.distance : 1);
  const error = isPrecise && view.isPerspective ? depth * 1e-6 : COARSE_DEPTH;
  return distance > view.distanceAt(Math.max(depth - error, 0)) + SLANT_PIXELS * unitsPerPixel;
}

/** Moves markers by transform alone, which needs no layout. */
export function placeMarkers(
  markers: Marker[],
  view: View,
  layout: Layout,
  picture: Occluder,
): void {
  if (!markers.length) return;
  const { scale, left, top } = layout;
  const { width, height } = view.screen;
  const world = withTheWorld(view, scale);
  const doubtful: { marker: Marker; transform: string; place: Vec2 }[] = [];
  const pixel: Vec2 = [0, 0];

  for (const marker of markers) {
    const { options } = marker;
    // A parallel projection has no behind, only its near plane.
    const isCut =
      view.usesDepth && !view.isPerspective && view.depthOf(options.position) < view.near;
    if (isCut || !view.project(options.position, pixel)) {
      write(marker, '');
      continue;
    }
    const [x, y] = pixel;
    const transform =
      `translate(${left + x * scale}px,${top + y * scale}px)` +
      `${options.scale === 'world' ? world : ''}translate(${options.anchor.map(negated)})`;
    const isInside = x >= 0 && y >= 0 && x < width && y < height;
    if (options.occlude && view.usesDepth && isInside) {
      doubtful.push({ marker, transform, place: [x / width, y / height] });
    } else write(marker, transform);
  }

  if (!doubtful.length) return;
  const depths = picture.depthsAt(doubtful.map(({ place }) => place));
  doubtful.forEach(({ marker, transform }, index) => {
    const hidden = isBehind(view, marker.options.position, depths[index], picture.isPrecise);
    write(marker, hidden ? '' : transform);
  });
}
