import type { Vec2 } from '../math/types.js';
import { box } from './box.js';
import { cameraOptions } from './camera.js';
import { collisionOptions } from './collision.js';
import { flag, keyword, type Kind, or } from './kind.js';
import { navigationOptions } from './navigation.js';
import { angle, angles, bound, pair, positive, seconds, size, vec3 } from './numbers.js';
import { scaledToScene, sceneBounds } from './scene.js';
import { poseOf, row } from './table.js';
import { toList } from './text.js';

const halfSizes = pair(positive);
const orthoSize: Kind<number | Vec2> = {
  accepts: halfSizes.accepts,
  read(value, name) {
    const sizes = halfSizes.read(value, name);
    return toList(value).length > 1 ? sizes : sizes[1];
  },
};

const fieldOfView = angles('an angle between 0 and 180', (value) => value > 0 && value < 180);

/** The options that make up a 3D pose. */
export const pose3dOptions = {
  /** The eye. In orbit, setting it keeps `target` and derives `radius`, `yaw` and `pitch`. */
  position: row(vec3, [0, 0, 10]),
  /** The point orbited. In fly, setting it turns the camera toward it. */
  target: row(vec3, [0, 0, 0]),
  /** The distance from the eye to `target`. */
  radius: row(size, 10),
  /** Degrees about the up axis; not wrapped. */
  yaw: row(angle, 0),
  /** Degrees above the target, looking down. */
  pitch: row(angle, 0),
  /** Degrees clockwise about the line of sight; not wrapped. */
  roll: row(angle, 0),
  /** Lens magnification. */
  zoom: row(positive, 1),
};

export const camera3dOptions = {
  ...pose3dOptions,
  ...cameraOptions,
  /**
   * The size of the scene: a box, or anything that `fit` takes. With r its radius, it sets the
   * defaults of `target`, `radius`, `min-radius`, `near`, `fly-speed`, `collision-radius` and the
   * orthographic depth.
   */
  sceneBounds: row(sceneBounds, null),
  /** The smallest `radius`; r / 100 with `scene-bounds`. */
  minRadius: scaledToScene(row(bound(size, -Infinity), 0.05), 1 / 100),
  /** The largest `radius`. */
  maxRadius: row(bound(size, Infinity), Infinity),
  /** The smallest `yaw`. */
  minYaw: row(bound(angle, -Infinity), -Infinity),
  /** The largest `yaw`. */
  maxYaw: row(bound(angle, Infinity), Infinity),
  /** The smallest `pitch`. Unset, code stops at -90 and input just short of it. */
  minPitch: row(bound(angle, -Infinity), null),
  /** The largest `pitch`. Unset, code stops at 90 and input just short of it. */
  maxPitch: row(bound(angle, Infinity), null),
  /** Lifts the pitch limits that are unset. */
  allowUpsideDown: row(flag, false),
  /** A box that confines the target in orbit, and the eye in fly. */
  limits: row(or(box, 'none', null), null),
  /** The up axis. With `z`, yaw 0 looks along +y. */
  up: row(keyword('y', 'z'), 'y'),
  /** Degrees a second that an orbit camera turns by itself. Pauses during input. */
  autoRotate: row(angle, 0),
  /** Seconds from the end of input until auto-rotation sets off again; `none` for never. */
  autoRotateDelay: row(bound(seconds, Infinity), 0),
  /** Units a second that keys and sticks move a fly camera; r with `scene-bounds`. */
  flySpeed: scaledToScene(row(size, 10), 1),
  /** Multiplies `fly-speed` while Shift is held. */
  flyBoost: row(size, 3),
  ...navigationOptions,
  ...collisionOptions,
  /** The kind of projection. Both are reversed-Z. */
  projection: row(keyword('perspective', 'orthographic'), 'perspective'),
  /** The vertical field of view, in degrees. */
  fov: row(fieldOfView, 45),
  /**
   * The distance of the near plane; r / 1000 with `scene-bounds`. Unset, it stands for minus `far`
   * in orthographic.
   */
  near: scaledToScene(row(positive, 0.01), 1 / 1000),
  /**
   * The distance of the far plane. In orthographic, Infinity stands for `max(1000, 10 · radius)`,
   * or for enough to hold `scene-bounds`.
   */
  far: row(bound(positive, Infinity), Infinity),
  /** Width over height of the picture; `auto` follows the viewport. */
  aspect: row(or(positive, 'auto', 'auto'), 'auto'),
  /**
   * Half width and half height of an orthographic view at zoom 1, or half height alone. `auto`
   * matches the perspective framing at the target.
   */
  orthoSize: row(or(orthoSize, 'auto', 'auto'), 'auto'),
  /** The pose that `reset()` eases to; by default what was requested at the first frame. */
  home: row(poseOf(pose3dOptions), null),
};
