import type { Pose } from './events.js';
import type { camera2dOptions } from '../options/camera-2d.js';
import type { camera3dOptions } from '../options/camera-3d.js';
import type { layerOptions, markerOptions, rigNameOptions } from '../options/children.js';
import type { followOptions } from '../options/follow.js';
import type { rigOptions } from '../options/rig.js';
import type { Values } from '../options/table.js';
import type { viewportOptions } from '../options/viewport.js';
import type { zoneOptions } from '../options/zones.js';

type ByMode = 'position' | 'limits' | 'zoom' | 'home';
type Flat = Values<typeof camera2dOptions>;
type Spatial = Values<typeof camera3dOptions>;

export interface CameraProperties
  extends
    Values<typeof rigOptions>,
    Omit<Values<typeof followOptions>, ByMode>,
    Omit<Spatial, ByMode> {
  position: Flat['position'] | Spatial['position'];
  limits: Flat['limits'] | Spatial['limits'];
  zoom: number;
  home: Partial<Pose>;
}

export type ViewportProperties = CameraProperties & Values<typeof viewportOptions>;
export type RigProperties = CameraProperties & Values<typeof rigNameOptions>;
export type LayerProperties = Values<typeof layerOptions>;
export type MarkerProperties = Values<typeof markerOptions>;
export type ZoneProperties = Values<typeof zoneOptions>;
