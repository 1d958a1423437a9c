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
  /**
   * The position of the camera (the eye). In orbit mode, setting it keeps `target` and recomputes
   * `radius`, `yaw` and `pitch`.
   */
  position: row(vec3, [0, 0, 10]),
  /**
   * The point that the camera looks at and orbits. In the fly and look modes, setting it turns the camera toward
   * that point.
   */
  target: row(vec3, [0, 0, 0]),
  /** The distance from the eye to `target`. */
  radius: row(size, 10),
  /** The rotation about the up axis, in degrees. It doesn't wrap around at 360. */
  yaw: row(angle, 0),
  /** The vertical angle, in degrees. A positive pitch looks down on the target from above. */
  pitch: row(angle, 0),
  /** The clockwise rotation about the line of sight, in degrees. It doesn't wrap around at 360. */
  roll: row(angle, 0),
  /** The magnification of the lens, which narrows the field of view. It doesn't move the camera. */
  zoom: row(positive, 1),
};

export const camera3dOptions = {
  ...pose3dOptions,
  ...cameraOptions,
  /**
   * The extent of your scene: a box, or any shape that `fit` takes. Its radius, called r in other
   * options, sets the defaults of `target`, `radius`, `min-radius`, `near`, `fly-speed`,
   * `collision-radius` and the orthographic depth range.
   */
  sceneBounds: row(sceneBounds, null),
  /**
   * The smallest `radius`, which limits how far an orbit camera zooms in. With `scene-bounds` of
   * radius r, the default is r / 100.
   */
  minRadius: scaledToScene(row(bound(size, -Infinity), 0.05), 1 / 100),
  /** The largest `radius`, which limits how far an orbit camera zooms out. */
  maxRadius: row(bound(size, Infinity), Infinity),
  /**
   * The smallest `yaw`. In look mode, this and the other angle limits apply to the edges of the
   * picture, and not to its centre.
   */
  minYaw: row(bound(angle, -Infinity), -Infinity),
  /** The largest `yaw`. */
  maxYaw: row(bound(angle, Infinity), Infinity),
  /**
   * The smallest `pitch`. When unset, your code can reach -90, and user input stops just short of
   * it.
   */
  minPitch: row(bound(angle, -Infinity), null),
  /**
   * The largest `pitch`. When unset, your code can reach 90, and user input stops just short of it.
   */
  maxPitch: row(bound(angle, Infinity), null),
  /** Lets `pitch` go past ±90. A `min-pitch` or `max-pitch` that you set still applies. */
  allowUpsideDown: row(flag, false),
  /** A box that the target must stay inside in orbit mode, and the eye in the fly and look modes. */
  limits: row(or(box, 'none', null), null),
  /** The up axis. With `z`, yaw 0 looks along +y. */
  up: row(keyword('y', 'z'), 'y'),
  /**
   * Makes an orbit or a look camera turn by itself, at this many degrees per second. It pauses during input.
   */
  autoRotate: row(angle, 0),
  /** Seconds after input ends until auto-rotation resumes. With `none` it never resumes. */
  autoRotateDelay: row(bound(seconds, Infinity), 0),
  /**
   * How fast keys and gamepad sticks move a fly camera, in world units per second. With
   * `scene-bounds` of radius r, the default is r.
   */
  flySpeed: scaledToScene(row(size, 10), 1),
  /** Multiplies `fly-speed` while Shift is held. */
  flyBoost: row(size, 3),
  ...navigationOptions,
  ...collisionOptions,
  /** The kind of projection. In `orthographic`, things don't get smaller with distance. */
  projection: row(keyword('perspective', 'orthographic'), 'perspective'),
  /** The vertical field of view, in degrees. */
  fov: row(fieldOfView, 45),
  /**
   * The distance of the near plane. With `scene-bounds` of radius r, the default is r / 1000. In an
   * orthographic projection, an unset `near` means minus `far`.
   */
  near: scaledToScene(row(positive, 0.01), 1 / 1000),
  /**
   * The distance of the far plane. In an orthographic projection, Infinity means
   * `max(1000, 10 · radius)`, or far enough to hold `scene-bounds`.
   */
  far: row(bound(positive, Infinity), Infinity),
  /** The picture's aspect ratio, width / height. `auto` follows the viewport's size. */
  aspect: row(or(positive, 'auto', 'auto'), 'auto'),
  /**
   * Half the width and half the height of an orthographic view at zoom 1. A single number is half
   * the height. `auto` shows as much at the target's distance as the perspective view does.
   */
  orthoSize: row(or(orthoSize, 'auto', 'auto'), 'auto'),
  /**
   * The pose that `reset()` and the Home key return to. The default is the pose that your page had
   * set at the first frame.
   */
  home: row(poseOf(pose3dOptions), null),
};
