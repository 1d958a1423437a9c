// The apps whose size is measured. Each is a list of imports, as support/sizes.js takes them.
import { SIZE_JOBS } from '../budgets.js';
import { atMost } from '../report/measure.js';
import * as entrants from './entrants.js';

const { CAMERA_CONTROLS, CSS_2D_RENDERER, D3_ZOOM, ORBIT_CONTROLS, variant } = entrants;
const { PANNELLUM, PANZOOM, PIXI_VIEWPORT, POINTER_LOCK_CONTROLS } = entrants;

/** One mode and some tags of ours. */
const ours = (mode, ...tags) =>
  Object.fromEntries(
    [`modes/${mode}`, ...tags.map((tag) => `elements/${tag}`)].map((path) => [
      `camera-viewport/${path}`,
      '',
    ]),
  );

const addon = (folder, name) => ({ [`three/addons/${folder}/${name}.js`]: name });

const CAMERA = 'PerspectiveCamera';
const RENDERER = `${CAMERA}, Scene, WebGLRenderer`;
/** The part of three.js that camera-controls asks to be given. */
const SUBSET = 'Vector2, Vector3, Vector4, Quaternion, Matrix4, Spherical, Box3, Sphere, Raycaster';
const PIXI = { 'pixi.js': 'Container, WebGLRenderer' };

const withThree = (names) => ({ 'camera-viewport/three': names, three: RENDERER });

const d3Zoom = [D3_ZOOM, { 'd3-zoom': 'zoom', 'd3-selection': 'select' }];
const pixiViewport = (more) => [PIXI_VIEWPORT, { 'pixi-viewport': 'Viewport', ...more }];
const orbitControls = (three) => [ORBIT_CONTROLS, { ...addon('controls', 'OrbitControls'), three }];
const cameraControls = (three) => [
  CAMERA_CONTROLS,
  { 'camera-controls': 'default as CameraControls', three: `${three}, ${SUBSET}` },
];
const orbitPeers = (three) => [orbitControls(three), cameraControls(three)];

const withInput = ([entrant, imports]) => [variant(entrant, 'with its input'), imports];

/**
 * `peers` holds an entrant and its imports for each library that does much the same. A renderer is
 * counted on both sides or on neither.
 */
export const APPS = [
  {
    ...SIZE_JOBS.picture,
    target: atMost(50_000),
    peers: [[PANZOOM, { '@panzoom/panzoom': 'default as Panzoom' }], d3Zoom],
  },
  {
    name: 'Mode `2d` with a Canvas 2D layer',
    imports: ours('2d', 'camera-2d-layer'),
    peers: [d3Zoom],
  },
  { name: 'Follow with a Canvas 2D layer', imports: ours('follow', 'camera-2d-layer') },
  {
    name: 'Follow with PixiJS',
    imports: { ...ours('follow', 'camera-external-layer'), ...PIXI },
    peers: [pixiViewport(PIXI)],
  },
  { ...SIZE_JOBS.orbit, target: atMost(60_000), peers: orbitPeers(CAMERA) },
  {
    name: 'Orbit with a three.js layer',
    imports: { ...ours('orbit'), ...withThree('') },
    peers: orbitPeers(RENDERER),
  },
  {
    name: '`ViewportControls` with three.js',
    imports: { ...ours('orbit', 'camera-external-layer'), ...withThree('ViewportControls') },
    peers: orbitPeers(RENDERER),
  },
  {
    name: 'Markers with a three.js layer',
    imports: { ...ours('orbit', 'camera-marker'), ...withThree('') },
    peers: [
      [
        variant(CSS_2D_RENDERER, 'with OrbitControls'),
        {
          ...addon('controls', 'OrbitControls'),
          'three/addons/renderers/CSS2DRenderer.js': 'CSS2DObject, CSS2DRenderer',
          three: RENDERER,
        },
      ],
    ],
  },
  {
    name: 'Chase with a three.js layer',
    imports: { ...ours('chase'), ...withThree('colliderOf') },
    peers: [cameraControls(RENDERER)],
  },
  {
    name: 'Fly with a three.js layer',
    imports: { ...ours('fly'), ...withThree('colliderOf') },
    peers: [
      [POINTER_LOCK_CONTROLS, { ...addon('controls', 'PointerLockControls'), three: RENDERER }],
    ],
  },
  {
    name: 'Look with a WebGL layer and markers',
    imports: ours('look', 'camera-layer', 'camera-marker'),
    peers: [[PANNELLUM, { pannellum: '' }]],
  },
  SIZE_JOBS.everything,
  SIZE_JOBS.script,
  SIZE_JOBS.script2d,
  { ...SIZE_JOBS.camera2d, peers: [pixiViewport(), d3Zoom].map(withInput) },
  { ...SIZE_JOBS.orbitCamera, peers: orbitPeers(CAMERA).map(withInput) },
];
