import { define } from './elements/base/define.js';
import { CameraLayer } from './elements/camera-layer.js';
import { CameraMarker } from './elements/camera-marker.js';
import { CameraRig } from './elements/camera-rig.js';
import { CameraViewport } from './elements/camera-viewport.js';
import { CameraZone } from './elements/camera-zone.js';
import type { CameraViewportEventMap } from './elements/base/events.js';

export { CameraLayer, CameraMarker, CameraRig, CameraViewport, CameraZone };
export type {
  AnyCamera,
  Bounds,
  Box,
  Camera2DOptions,
  Camera3DOptions,
  Easing,
  FitOptions,
  FlyToOptions,
  FollowCameraOptions,
  Length,
  Mode,
  Pose2D,
  Pose3D,
  Ray,
  Rect,
  SavedState,
  ShakeOptions,
  Sides,
  Subject,
  Vec2,
  Vec3,
  VisitOptions,
  Zone,
} from './core.js';
export type { Source } from './camera/host.js';
export type { PoseArgument } from './elements/camera-viewport.js';
export type {
  CameraChangeDetail,
  CameraErrorDetail,
  CameraViewportEventMap,
  PickDetail,
  PickUpDetail,
  Pose,
  ZoneChangeDetail,
} from './elements/base/events.js';
export type { Clock, Frame } from './render/frame.js';
export type { Layer } from './render/layer.js';
export type { PickResult } from './render/picking.js';

// Children first, so that a viewport in the page finds them ready.
define('camera-layer', CameraLayer);
define('camera-zone', CameraZone);
define('camera-marker', CameraMarker);
define('camera-rig', CameraRig);
define('camera-viewport', CameraViewport);

declare global {
  interface HTMLElementTagNameMap {
    'camera-viewport': CameraViewport;
    'camera-layer': CameraLayer;
    'camera-rig': CameraRig;
    'camera-zone': CameraZone;
    'camera-marker': CameraMarker;
  }

  // The events bubble, so any element may listen for them.
  interface HTMLElementEventMap extends CameraViewportEventMap {}
}
