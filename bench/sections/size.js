import { SIZE_TARGETS } from '../budgets.js';
import { atMost, row } from '../report/measure.js';
import { mapInTurn } from '../support/rounds.js';
import { bundledSize, cameraSize, scriptSize } from '../support/sizes.js';
import * as entrants from './entrants.js';

const { CAMERA_CONTROLS, D3_ZOOM, ORBIT_CONTROLS, OURS, PIXI_VIEWPORT, variant } = entrants;

const ORBIT_IMPORTS = { 'three/addons/controls/OrbitControls.js': 'OrbitControls' };
const CONTROLS_IMPORTS = { 'camera-controls': 'default as CameraControls' };
/** The part of three.js that camera-controls asks to be given. */
const SUBSET = 'Vector2, Vector3, Vector4, Quaternion, Matrix4, Spherical, Box3, Sphere, Raycaster';
const RENDERER = 'PerspectiveCamera, Scene, WebGLRenderer';
const PIXI_IMPORTS = { 'pixi-viewport': 'Viewport' };
const D3_IMPORTS = { 'd3-zoom': 'zoom', 'd3-selection': 'select' };

const WITH_CANVAS = [
  [variant(OURS, 'ES modules with Lit'), { 'camera-viewport': 'CameraViewport' }],
  [variant(ORBIT_CONTROLS, 'with renderer'), { ...ORBIT_IMPORTS, three: RENDERER }],
  [
    variant(CAMERA_CONTROLS, 'with renderer'),
    { ...CONTROLS_IMPORTS, three: `${RENDERER}, ${SUBSET}` },
  ],
  [variant(PIXI_VIEWPORT, 'with renderer'), { ...PIXI_IMPORTS, 'pixi.js': 'WebGLRenderer' }],
  [variant(D3_ZOOM, 'which has no renderer'), D3_IMPORTS],
];
const ORBITING = [
  [variant(ORBIT_CONTROLS, 'with its input'), { ...ORBIT_IMPORTS, three: 'PerspectiveCamera' }],
  [
    variant(CAMERA_CONTROLS, 'with its input'),
    { ...CONTROLS_IMPORTS, three: `PerspectiveCamera, ${SUBSET}` },
  ],
];
const PLANAR = [
  [variant(PIXI_VIEWPORT, 'with its input'), PIXI_IMPORTS],
  [variant(D3_ZOOM, 'with its input'), D3_IMPORTS],
];

export async function size({ dist }) {
  const bundled = (apps) =>
    mapInTurn(apps, async ([entrant, imports]) => row(entrant, await bundledSize(dist, imports)));
  const alone = async (camera, peers) => ({
    name: `\`${camera}\` alone, gzipped`,
    unit: 'B',
    rows: [row(OURS, await cameraSize(dist, camera)), ...(await bundled(peers))],
    target: atMost(SIZE_TARGETS[camera]),
  });
  return [
    {
      name: 'The element, gzipped',
      unit: 'B',
      rows: [
        row(variant(OURS, 'classic script'), scriptSize(dist)),
        ...(await bundled(WITH_CANVAS)),
      ],
      isHeadline: true,
      target: atMost(SIZE_TARGETS.script),
    },
    await alone('Camera2D', PLANAR),
    await alone('OrbitCamera', ORBITING),
  ];
}
