import { vec2, vec3 } from 'gl-matrix';
import { turnBy } from '../../math/orientation.js';
import { clamp, RADIANS } from '../../math/scalar.js';
import type { Vec2, Vec3 } from '../../math/types.js';
import { createVec3 } from '../../math/vectors.js';
import type { Intent } from '../intent.js';
import { goalAfter } from '../limits/page-rule.js';
import { isZoomBlocked } from '../navigation/blocked-zoom.js';
import { NO_PIVOT } from '../navigation/hold-pivot.js';
import { turnOnto, unrolled } from '../navigation/turn-onto.js';
import type { SpatialOptions } from '../spaces/lens.js';
import type { Context, Navigation, Navigator } from '../stages.js';
import { ANGLES, type ReadonlyState, type State } from '../state.js';
import { altitudeOf, globeRadiusOf, magnificationOf, seaLevelOf } from './altitude.js';

type GlobeContext = Context<SpatialOptions>;

/**
 * Next to a pole, holding a point would spin the globe by half a turn in a pixel. So the yaw changes
 * by at most this many times the point's own way, or this many degrees for each pixel.
 */
const MOST_SPIN = 4;
const MOST_DEGREES_A_PIXEL = 1;

/** Returns the unit vector from the globe's centre to its point under a pixel, or null beside it. */
function normalAt(
  [x, y]: Readonly<Vec2>,
  state: ReadonlyState,
  context: GlobeContext,
): Vec3 | null {
  const radius = globeRadiusOf(context.options);
  const { origin, direction } = context.viewOf({ ...state, anchor: [0, 0, 0] }).rayAt(x, y);
  const nearest = vec3.scaleAndAdd(createVec3(), origin, direction, -vec3.dot(origin, direction));
  const aside = vec3.length(nearest);
  if (aside >= radius) return null;
  vec3.scaleAndAdd(nearest, nearest, direction, -Math.sqrt((radius - aside) * (radius + aside)));
  return vec3.normalize(nearest, nearest) as Vec3;
}

/** Unlike gl-matrix's `angle`, this is exact for the tiny angles of a low camera. */
function degreesBetween(a: Vec3, b: Vec3): number {
  return Math.atan2(vec3.length(vec3.cross(createVec3(), a, b)), vec3.dot(a, b)) / RADIANS;
}

/**
 * Turns a state so that the point of the globe at `normal` shows at a pixel. Returns false if that
 * pixel is beside the globe. `pixels` is how far the pointer has moved.
 */
function hold(
  state: State,
  normal: Vec3,
  pixel: Readonly<Vec2>,
  pixels: number,
  context: GlobeContext,
): boolean {
  const there = normalAt(pixel, state, context);
  if (!there) return false;
  const degrees = degreesBetween(there, normal);
  if (context.options.rotateStyle === 'trackball') {
    const axis = vec3.normalize(createVec3(), vec3.cross(createVec3(), there, normal));
    const { right, up, back } = context.viewOf(state);
    const [x, y, z] = [right, up, back].map((each) => vec3.dot(each, axis) * degrees);
    turnBy(state, state, { yaw: y, pitch: -x, roll: -z });
    return true;
  }
  const { yaw } = state;
  const most = Math.max(MOST_SPIN * degrees, MOST_DEGREES_A_PIXEL * pixels);
  const inward = (each: Vec3): Vec3 => vec3.negate(createVec3(), each) as Vec3;
  turnOnto(
    state,
    inward(normalAt(pixel, { ...state, yaw: 0, pitch: 0 }, context) ?? there),
    inward(normal),
    context,
  );
  state.yaw = clamp(state.yaw, yaw - most, yaw + most);
  return true;
}

/** Returns the degrees of the globe that a pixel at its centre covers. */
function degreesAPixel(state: ReadonlyState, context: GlobeContext): number {
  const { options } = context;
  const units = context.viewOf(state).unitsPerPixel / magnificationOf(state, options);
  return units / globeRadiusOf(options) / RADIANS;
}

/** Applies a drag that holds a point of the globe. Returns false for one beside the globe. */
function drag(
  request: State,
  [dx, dy]: Readonly<Vec2>,
  to: Readonly<Vec2>,
  context: GlobeContext,
): boolean {
  const grabbed = normalAt([to[0] - dx, to[1] - dy], request, context);
  return !!grabbed && hold(request, grabbed, to, Math.hypot(dx, dy), context);
}

function zoom(request: State, intent: Intent, context: GlobeContext): Navigation {
  const { zoom = 1, about, pivotsOnGoal, slip } = intent;
  const seaLevel = seaLevelOf(context.options);
  const pixel = about?.length === 3 ? context.view.project(about, [0, 0]) : about;
  // The later notches of one zoom hold the point that the first did, which the goal still has there.
  const held = pixel && normalAt(pixel, pivotsOnGoal || slip ? request : context.eased, context);
  const before = { ...request };
  if (seaLevel) request.radius = seaLevel + altitudeOf(request, seaLevel) / zoom;
  else request.zoom *= zoom;
  const isBlocked = isZoomBlocked(before, request, context);
  if (held) {
    const goal = goalAfter(request, intent, context);
    const turned = { ...request, radius: goal.radius, zoom: goal.zoom };
    const pixels = vec2.distance(pixel, context.screen.centre) * Math.abs(Math.log(zoom));
    hold(turned, held, pixel, pixels, context);
    for (const angle of ANGLES) request[angle] = turned[angle];
  }
  return { ...NO_PIVOT, isBlocked, turnsWithZoom: !!held };
}

/** With `globe-radius`, wraps a navigator so that input spins the globe and leaves its centre alone. */
export function aroundGlobe(navigator: Navigator<SpatialOptions>): Navigator<SpatialOptions> {
  return (request, intent, context, source) => {
    if (!globeRadiusOf(context.options)) return navigator(request, intent, context, source);
    if (intent.zoom) return zoom(request, intent, context);
    if (source !== 'user') return navigator(request, intent, context, source);

    // Two fingers that pan as part of a pinch have to keep their point under them.
    const pixels = intent.drag ?? (intent.run !== undefined && intent.pan);
    if (intent.pan && !pixels) return null;
    if (pixels && intent.pointer && drag(request, pixels, intent.pointer, context)) return NO_PIVOT;
    const rate = degreesAPixel(request, context);
    let { turn } = intent;
    if (pixels) {
      const isTrackball = context.options.rotateStyle === 'trackball';
      const [across, down] = isTrackball ? pixels : unrolled(pixels, request.roll);
      turn = [-across * rate, down * rate];
    } else if (turn && !intent.pivotsOnGoal) {
      // A key or a stick that would turn by 90° moves the surface by at most the view's height.
      const gain = Math.min((rate * context.screen.height) / 90, 1);
      turn = [turn[0] * gain, turn[1] * gain];
    }
    return navigator(request, { turn, roll: intent.roll }, context, source);
  };
}
