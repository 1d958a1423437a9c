import { rowsOf, shareOfPeer } from '../report/measure.js';
import { mapInTurn } from '../support/rounds.js';
import { timeWorkloads } from '../support/workloads.js';
import { OURS } from './entrants.js';

// The larger count comes first, so that the ratio is the growth.
const LISTS = [
  { name: 'A step of a flight', workload: 'pathStep', counts: [10_000, 10], growth: 2 },
  { name: '`poseAlong`', workload: 'poseOnPath', counts: [10_000, 10], growth: 1000 },
];

export const paths = (lab) =>
  mapInTurn(LISTS, async ({ name, workload, counts, growth }) => {
    const field = counts.map((count) => ({
      ...OURS,
      label: `${count} poses`,
      workload,
      options: { count },
    }));
    const rows = rowsOf(field, await timeWorkloads(lab, field));
    return { name, unit: 's', rows, target: shareOfPeer(growth) };
  });
