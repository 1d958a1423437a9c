import { insetOptions } from './inset.js';
import { bound, positive, size, smoothing } from './numbers.js';
import { type Row, row } from './table.js';

/** A smoothing that follows `smoothing` until it is set itself. */
function smoothingRow(initial: number): Row<number> {
  return { ...row(smoothing, initial), derive: (option) => option('smoothing') as number };
}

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
  rotateSmoothing: smoothingRow(0.1),
  /** Eases `target` and `position`. */
  panSmoothing: smoothingRow(0.02),
  /** Eases `radius`, `zoom`, and the shift that zooming about a point causes. */
  zoomSmoothing: smoothingRow(0.1),
  /** Eases `yaw` and `pitch` in fly. */
  mouseSmoothing: smoothingRow(0.05),
  /** Eases the speed that held keys give. */
  keyboardSmoothing: smoothingRow(0.08),
  /** Eases the values of gamepad sticks. */
  gamepadSmoothing: smoothingRow(0.06),
};
