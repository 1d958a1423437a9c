import { ALLOCATING, ALLOCATION_FREE } from '../budgets.js';
import { atMost, row } from '../report/measure.js';
import { mapInTurn } from '../support/rounds.js';
import { heapGrowth } from '../support/workloads.js';
import { CAMERA_CONTROLS, doing, ORBIT_CONTROLS, PIXI_VIEWPORT, THREE } from './entrants.js';

const BESIDE = {
  step: doing('easingFrame', [ORBIT_CONTROLS, CAMERA_CONTROLS, PIXI_VIEWPORT]),
  rayAt: [...doing('ray', [THREE]), ALLOCATING],
  project: doing('projection', [THREE]),
  isVisible: [],
};

export function allocation(lab) {
  const measure = (field) => mapInTurn(field, async (one) => row(one, await heapGrowth(lab, one)));
  return mapInTurn(Object.entries(ALLOCATION_FREE), async ([method, calls]) => {
    // The worst comes first, and so is the one that is judged.
    const ours = (await measure(calls)).sort((a, b) => b.value - a.value);
    return {
      name: `Heap growth in a call of \`${method}\``,
      unit: 'B',
      rows: [...ours, ...(await measure(BESIDE[method]))],
      target: atMost(0),
    };
  });
}
