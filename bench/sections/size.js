import { SIZE_JOBS } from '../budgets.js';
import { atMost, row, shareOfPeer } from '../report/measure.js';
import { mapInTurn } from '../support/rounds.js';
import { esbuildSize, jobSize, viteSize } from '../support/sizes.js';
import * as entrants from './entrants.js';

const { CAMERA_CONTROLS, D3_ZOOM, ORBIT_CONTROLS, OURS, PIXI_VIEWPORT, variant } = entrants;

const ORBIT_IMPORTS = { 'three/addons/controls/OrbitControls.js': 'OrbitControls' };
const CONTROLS_IMPORTS = { 'camera-controls': 'default as CameraControls' };
/** The part of three.js that camera-controls asks to be given. */
const SUBSET = 'Vector2, Vector3, Vector4, Quaternion, Matrix4, Spherical, Box3, Sphere, Raycaster';
const RENDERER = 'PerspectiveCamera, Scene, WebGLRenderer';
const PIXI_IMPORTS = { 'pixi-viewport': 'Viewport' };
const D3_IMPORTS = { 'd3-zoom': 'zoom', 'd3-selection': 'select' };

/** For each job, the target if it has one, and the peers that do much the same. */
const COMPARISONS = {
  picture: {
    target: atMost(50_000),
    isHeadline: true,
    peers: [
      [variant(D3_ZOOM, 'with its input'), D3_IMPORTS],
      [variant(PIXI_VIEWPORT, 'with renderer'), { ...PIXI_IMPORTS, 'pixi.js': 'WebGLRenderer' }],
    ],
  },
  orbit: {
    target: atMost(60_000),
    isHeadline: true,
    peers: [
      [variant(ORBIT_CONTROLS, 'with renderer'), { ...ORBIT_IMPORTS, three: RENDERER }],
      [
        variant(CAMERA_CONTROLS, 'with renderer'),
        { ...CONTROLS_IMPORTS, three: `${RENDERER}, ${SUBSET}` },
      ],
    ],
  },
  camera2d: {
    peers: [
      [variant(PIXI_VIEWPORT, 'with its input'), PIXI_IMPORTS],
      [variant(D3_ZOOM, 'with its input'), D3_IMPORTS],
    ],
  },
  orbitCamera: {
    peers: [
      [variant(ORBIT_CONTROLS, 'with its input'), { ...ORBIT_IMPORTS, three: 'PerspectiveCamera' }],
      [
        variant(CAMERA_CONTROLS, 'with its input'),
        { ...CONTROLS_IMPORTS, three: `PerspectiveCamera, ${SUBSET}` },
      ],
    ],
  },
};

export async function size({ dist }) {
  const jobs = await mapInTurn(Object.entries(SIZE_JOBS), async ([key, job]) => {
    const { peers = [], ...judging } = COMPARISONS[key] ?? {};
    const theirs = await mapInTurn(peers, async ([entrant, imports]) =>
      row(entrant, await viteSize(dist, imports)),
    );
    const rows = [row(OURS, await jobSize(dist, job)), ...theirs];
    return { name: `${job.name}, gzipped`, unit: 'B', rows, ...judging };
  });
  const bundlers = await mapInTurn(
    [SIZE_JOBS.picture, SIZE_JOBS.orbit],
    async ({ name, imports }) => ({
      name: `${name}, under esbuild`,
      unit: 'B',
      rows: [
        row({ label: 'esbuild' }, await esbuildSize(dist, imports)),
        row({ label: 'Vite' }, await viteSize(dist, imports)),
      ],
      target: shareOfPeer(1.1),
    }),
  );
  return [...jobs, ...bundlers];
}
