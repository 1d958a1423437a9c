import { rowsOf, shareOfPeer } from '../report/measure.js';
import { mapInTurn } from '../support/rounds.js';
import { timeWorkloads } from '../support/workloads.js';
import { OURS } from './entrants.js';

// The larger count comes first, so that the ratio is the growth.
const SCENES = [
  { things: 'zones', counts: [10_000, 100], options: { unions: true }, mostGrowth: 2 },
  { things: 'subjects', counts: [1000, 100], mostGrowth: 10 },
];

export function following(lab) {
  return mapInTurn(SCENES, async ({ things, counts, options, mostGrowth }) => {
    const field = counts.map((count) => ({
      ...OURS,
      label: `${count.toLocaleString('en')} ${things}`,
      workload: 'easingFrame',
      options: { camera: 'FollowCamera', [things]: count, ...options },
    }));
    return {
      name: `A follow step, by ${things}`,
      unit: 's',
      rows: rowsOf(field, await timeWorkloads(lab, field)),
      target: shareOfPeer(mostGrowth),
    };
  });
}
