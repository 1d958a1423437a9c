import { rowsOf, shareOfPeer } from '../report/measure.js';
import { mapInTurn } from '../support/rounds.js';
import { timeWorkloads } from '../support/workloads.js';
import * as entrants from './entrants.js';

const { CAMERA_CONTROLS, D3_ZOOM, doing, ORBIT_CONTROLS, ourCamera, PIXI_VIEWPORT, THREE } =
  entrants;

const ORBITING = [ourCamera('OrbitCamera'), ORBIT_CONTROLS, CAMERA_CONTROLS];
const PLANAR = [ourCamera('Camera2D'), PIXI_VIEWPORT];
const QUERIED = [ourCamera('OrbitCamera'), THREE];

const RACES = [
  ['A moving orbit frame with four matrices', doing('easingFrame', ORBITING), shareOfPeer(0.65)],
  ['An orbit frame with a new turn in each', doing('draggedFrame', ORBITING)],
  ['A moving 2D frame inside limits', doing('easingFrame', PLANAR)],
  ['A 2D frame with a new pan in each', doing('draggedFrame', [...PLANAR, D3_ZOOM])],
  ['A ray through a pixel', doing('ray', QUERIED)],
  ['A point projected to a pixel', doing('projection', QUERIED)],
];

export const maths = (lab) =>
  mapInTurn(RACES, async ([name, field, target]) => ({
    name,
    unit: 's',
    rows: rowsOf(field, await timeWorkloads(lab, field)),
    target,
  }));
