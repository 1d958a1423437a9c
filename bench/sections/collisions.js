import { rowsOf, shareOfPeer } from '../report/measure.js';
import { timeWorkloads } from '../support/workloads.js';
import { CAMERA_CONTROLS, doing, OURS_WITH_THREE, variant } from './entrants.js';

const FIELD = doing('chaseFrame', [
  { ...OURS_WITH_THREE, label: 'ChaseCamera, colliderOf' },
  variant(CAMERA_CONTROLS, 'colliderMeshes'),
]);

export const collisions = async (lab) => [
  {
    name: 'A moving chase frame among 200,000 triangles',
    unit: 's',
    rows: rowsOf(FIELD, await timeWorkloads(lab, FIELD)),
    target: shareOfPeer(1),
  },
];
