import { ALLOCATING, GARBAGE_ALARMS } from '../budgets.js';
import { atMost, row } from '../report/measure.js';
import { mapInTurn } from '../support/rounds.js';
import { heapGrowth } from '../support/workloads.js';
import { CAMERA_CONTROLS, doing, ORBIT_CONTROLS, PIXI_VIEWPORT, THREE } from './entrants.js';

const BESIDE = {
  'a step': doing('easingFrame', [ORBIT_CONTROLS, CAMERA_CONTROLS, PIXI_VIEWPORT]),
  'a query with `out`': [...doing('ray', [THREE]), ALLOCATING],
};

export function allocation(lab) {
  const measure = (field) => mapInTurn(field, async (one) => row(one, await heapGrowth(lab, one)));
  return mapInTurn(GARBAGE_ALARMS, async ({ name, most, calls }) => {
    // The worst comes first, and so is the one that is judged.
    const ours = (await measure(calls)).sort((a, b) => b.value - a.value);
    return {
      name: `Garbage of ${name}`,
      unit: 'B',
      rows: [...ours, ...(await measure(BESIDE[name] ?? []))],
      target: atMost(most),
    };
  });
}
