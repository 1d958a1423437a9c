import { CONTROLLER } from '../camera/keys.js';
import type { AnyCamera, CameraViewport, Mode, Pose2D, Vec2 } from '../index.js';

/** Which of the buttons would change anything. */
export interface EnabledButtons {
  zoomIn: boolean;
  zoomOut: boolean;
  reset: boolean;
}

/** The members of the cameras that matter here, without the types of each mode's options. */
interface Camera {
  readonly home: object;
  readonly zone?: { zoom?: number } | null;
  get(name: string): unknown;
  set(options: object): void;
  resize(width: number, height: number): void;
  save(): { goal: object };
}

/** A zoom button is disabled if less than this factor is left. */
const LEAST_ZOOM = 1.005;
/** A zoom factor that is beyond any limit. */
const EXTREME_ZOOM = 1e15;

const exceeds = (larger: number, smaller: number): boolean => larger > smaller * LEAST_ZOOM;

function isSame(a: unknown, b: unknown): boolean {
  if (Array.isArray(a) && Array.isArray(b)) return a.every((part, at) => isSame(part, b[at]));
  return Math.abs((a as number) - (b as number)) <= 1e-9 * Math.max(Math.abs(a as number), 1);
}

/**
 * Whether the camera's goal differs from the home pose `given`. A field that the home pose omits
 * counts as different, except for roll, which defaults to 0.
 */
function isAway(camera: Camera, given: object): boolean {
  const home = { roll: 0, ...given };
  const follows = 'jumpToSubject' in camera && camera.get('subject');
  return Object.entries(camera.save().goal).some(
    ([part, value]) =>
      !(follows && Array.isArray(value)) && !isSame(value, Reflect.get(home, part)),
  );
}

function orbiting(camera: Camera): EnabledButtons {
  const read = (name: string): number => camera.get(name) as number;
  const isWithin = (name: string, least: string, most: string): boolean[] => [
    exceeds(read(name), read(least)),
    exceeds(read(most), read(name)),
  ];
  const byLens = camera.get('projection') === 'orthographic' && camera.get('orthoSize') !== 'auto';
  const [zoomIn, zoomOut] = byLens
    ? isWithin('zoom', 'minZoom', 'maxZoom').reverse()
    : isWithin('radius', 'minRadius', 'maxRadius');
  return { zoomIn, zoomOut, reset: isAway(camera, camera.home) };
}

function flying(camera: Camera): EnabledButtons {
  return { zoomIn: true, zoomOut: true, reset: isAway(camera, camera.home) };
}

/**
 * The lowest zoom, the highest zoom and the `home` pose that a 2D camera's limits allow. `cacheKey`
 * is the cache key.
 */
interface AllowedPoses {
  cacheKey: string;
  least: number;
  most: number;
  home: object;
}

const cache = new WeakMap<Camera, AllowedPoses>();

/**
 * Finds what the limits allow by trying poses on a temporary camera, because the result depends on
 * the size, the rotation and several options.
 */
function tryLimits(camera: Camera, size: Vec2): AllowedPoses {
  const names = ['limits', 'limitsFit', 'minZoom', 'maxZoom', 'inset', 'rotation'];
  const options = Object.fromEntries(names.map((name) => [name, camera.get(name)]));
  const { home } = camera;
  const cacheKey = JSON.stringify([options, size, home]);
  const last = cache.get(camera);
  if (last?.cacheKey === cacheKey) return last;

  const spare = new (camera.constructor as new (options: object) => Camera)(options);
  spare.resize(...size);
  const outcome = (pose: object): Pose2D => {
    spare.set(pose);
    return spare.save().goal as Pose2D;
  };
  const least = outcome({ zoom: 1 / EXTREME_ZOOM }).zoom;
  const most = outcome({ zoom: EXTREME_ZOOM }).zoom;
  const confined = Object.entries(outcome(home)).filter(([part]) => part in home);
  const allowed = { cacheKey, least, most, home: Object.fromEntries(confined) };
  cache.set(camera, allowed);
  return allowed;
}

function flat(camera: Camera, size: Vec2): EnabledButtons {
  const { least, most, home } = tryLimits(camera, size);
  const { zoom } = camera.save().goal as Pose2D;
  // A zone with a zoom of its own ignores the buttons.
  const isFixed = !!camera.zone?.zoom;
  return {
    zoomIn: !isFixed && exceeds(most, zoom),
    zoomOut: !isFixed && exceeds(zoom, least),
    reset: isAway(camera, home),
  };
}

const BY_MODE: Record<Mode, (camera: Camera, size: Vec2) => EnabledButtons> = {
  orbit: orbiting,
  chase: orbiting,
  fly: flying,
  '2d': flat,
  follow: flat,
};

/** Returns which buttons would have an effect on a viewport's active camera. */
export function enabledButtonsOf(viewport: CameraViewport): EnabledButtons {
  const camera: AnyCamera = viewport.camera;
  const { width, height } = camera[CONTROLLER].context.screen;
  return BY_MODE[camera.mode](camera as Camera, [width, height]);
}
