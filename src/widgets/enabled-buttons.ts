import type { CameraController } from '../camera/camera-controller.js';
import { CONTROLLER } from '../camera/keys.js';
import type { AnyCamera, CameraViewport, Mode } from '../index.js';

/** Which of the buttons would change anything. */
export interface EnabledButtons {
  zoomIn: boolean;
  zoomOut: boolean;
  reset: boolean;
}

/** The members of the cameras that matter here, without the types of each mode's options. */
interface Camera {
  readonly [CONTROLLER]: CameraController;
  readonly home: object;
  readonly zone?: { zoom?: number } | null;
  get(name: string): unknown;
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
  const { context } = camera[CONTROLLER];
  const read = (name: string): number => camera.get(name) as number;
  const globe = (Reflect.get(context.options, 'globeRadius') as number | null) ?? 0;
  const isParallel = camera.get('projection') === 'orthographic';
  const byLens = isParallel && (globe || camera.get('orthoSize') !== 'auto');
  const [now, least, most] = byLens
    ? ['zoom', 'maxZoom', 'minZoom'].map((name) => 1 / Math.max(read(name), 0))
    : [context.goal.radius, 0, Infinity].map(
        (radius) => context.limited({ ...context.goal, radius }).radius - globe,
      );
  return {
    zoomIn: exceeds(now, least),
    zoomOut: exceeds(most, now),
    reset: isAway(camera, camera.home),
  };
}

function flying(camera: Camera): EnabledButtons {
  return { zoomIn: true, zoomOut: true, reset: isAway(camera, camera.home) };
}

function magnifying(camera: Camera): EnabledButtons {
  const { context, homeState, space } = camera[CONTROLLER];
  const [mostIn, mostOut] = [EXTREME_ZOOM, 1 / EXTREME_ZOOM].map((factor) =>
    camera[CONTROLLER].allowedZoomBy(factor),
  );
  // A zone with a zoom of its own ignores the buttons.
  const isFixed = !!camera.zone?.zoom;
  return {
    zoomIn: !isFixed && mostIn.some((factor) => exceeds(factor, 1)),
    zoomOut: !isFixed && mostOut.some((factor) => exceeds(1, factor)),
    reset: isAway(camera, space.read(context.goalFor(homeState), context)),
  };
}

const BY_MODE: Record<Mode, (camera: Camera) => EnabledButtons> = {
  orbit: orbiting,
  chase: orbiting,
  fly: flying,
  '2d': magnifying,
  follow: magnifying,
  look: magnifying,
};

/** Returns which buttons would have an effect on a viewport's active camera. */
export function enabledButtonsOf(viewport: CameraViewport): EnabledButtons {
  const camera: AnyCamera = viewport.camera;
  return BY_MODE[camera.mode](camera as Camera);
}
