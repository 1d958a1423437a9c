import { insetOptions } from './inset.js';
import { bound, positive, size, smoothing } from './numbers.js';
import { row, type Values } from './table.js';

/** The options of every mode. */
export const cameraOptions = {
  ...insetOptions,
  /** The smallest `zoom`. */
  minZoom: row(bound(size, -Infinity), 1e-6),
  /** The largest `zoom`. */
  maxZoom: row(bound(positive, Infinity), 1e6),
  /** When set, the default of the six other smoothings. 0 is instant. */
  smoothing: row(smoothing, null),
  /** Eases `yaw` and `pitch` in orbit, and `rotation`. */
  rotateSmoothing: row(smoothing, 0.1),
  /** Eases `target` and `position`. */
  panSmoothing: row(smoothing, 0.02),
  /** Eases `radius`, `zoom`, and the shift that zooming about a point causes. */
  zoomSmoothing: row(smoothing, 0.1),
  /** Eases `yaw` and `pitch` in fly. */
  mouseSmoothing: row(smoothing, 0.05),
  /** Eases the speed that held keys give. */
  keyboardSmoothing: row(smoothing, 0.08),
  /** Eases the values of gamepad sticks. */
  gamepadSmoothing: row(smoothing, 0.06),
};

type CameraValues = Values<typeof cameraOptions>;

export type Smoothing = Extract<keyof CameraValues, `${string}Smoothing`>;

/** One of the six smoothings, which `smoothing` stands in for until it is set. */
export function smoothingOf(
  name: Smoothing,
  { options, given }: { options: CameraValues; given: Partial<CameraValues> },
): number {
  return given[name] ?? options.smoothing ?? options[name];
}
