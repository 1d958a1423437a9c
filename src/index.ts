import { define } from './elements/base/define.js';
import { Camera2DLayer } from './elements/camera-2d-layer.js';
import { CameraExternalLayer } from './elements/camera-external-layer.js';
import { CameraHTMLLayer } from './elements/camera-html-layer.js';
import { CameraLayer } from './elements/camera-layer.js';
import { CameraMarker } from './elements/camera-marker.js';
import { CameraRig } from './elements/camera-rig.js';
import { CameraViewport } from './elements/camera-viewport.js';
import { CameraZone } from './elements/camera-zone.js';
import type { CameraViewportEventMap } from './elements/base/events.js';

export {
  Camera2DLayer,
  CameraExternalLayer,
  CameraHTMLLayer,
  CameraLayer,
  CameraMarker,
  CameraRig,
  CameraViewport,
  CameraZone,
};
export type {
  AnyCamera,
  Bounds,
  Box,
  Camera2DOptions,
  Camera3DOptions,
  ChaseCameraOptions,
  Collider,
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
  RotateByOptions,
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
export type { Clock, Frame, Frame2D, LayerFrame } from './render/frame.js';
export type { Layer } from './render/layer.js';
export type { BlobOptions } from './render/snapshot.js';
export type { PickResult } from './render/picking.js';

// Children first, so that a viewport in the page finds them ready.
define('camera-layer', CameraLayer);
define('camera-2d-layer', Camera2DLayer);
define('camera-html-layer', CameraHTMLLayer);
define('camera-external-layer', CameraExternalLayer);
define('camera-zone', CameraZone);
define('camera-marker', CameraMarker);
define('camera-rig', CameraRig);
define('camera-viewport', CameraViewport);

declare global {
  interface HTMLElementTagNameMap {
    'camera-viewport': CameraViewport;
    'camera-layer': CameraLayer;
    'camera-2d-layer': Camera2DLayer;
    'camera-html-layer': CameraHTMLLayer;
    'camera-external-layer': CameraExternalLayer;
    'camera-rig': CameraRig;
    'camera-zone': CameraZone;
    'camera-marker': CameraMarker;
  }

  // The events bubble, so any element may listen for them.
  interface HTMLElementEventMap extends CameraViewportEventMap {}
}
