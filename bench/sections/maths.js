import { rowsOf, shareOfPeer } from '../report/measure.js';
import { mapInTurn } from '../support/rounds.js';
import { timeWorkloads } from '../support/workloads.js';
import * as entrants from './entrants.js';

const { CAMERA_CONTROLS, D3_ZOOM, doing, ORBIT_CONTROLS, ourCamera, PIXI_VIEWPORT } = entrants;

const ORBITING = [ourCamera('OrbitCamera'), ORBIT_CONTROLS, CAMERA_CONTROLS];
const PLANAR = [ourCamera('Camera2D'), PIXI_VIEWPORT];

const RACES = [
  ['A moving orbit frame with four matrices', doing('easingFrame', ORBITING), shareOfPeer(1)],
  ['A moving 2D frame inside limits', doing('easingFrame', PLANAR)],
  ['A 2D frame with a new pan in each', doing('draggedFrame', [...PLANAR, D3_ZOOM])],
];

export const maths = (lab) =>
  mapInTurn(RACES, async ([name, field, target]) => ({
    name,
    unit: 's',
    rows: rowsOf(field, await timeWorkloads(lab, field)),
    target,
  }));
