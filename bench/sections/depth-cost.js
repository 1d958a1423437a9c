import { rowsOf } from '../report/measure.js';
import { mapInTurn } from '../support/rounds.js';
import { timeWorkloads } from '../support/workloads.js';
import { doing, OURS } from './entrants.js';

const SAMPLES = [4, 0];

const frames = (samples) =>
  ['reversed', 'standard'].map((depth) => ({
    ...OURS,
    label: `\`depth="${depth}"\``,
    options: { depth, samples },
  }));

const PICKS = SAMPLES.map((samples) => ({
  ...OURS,
  label: `\`samples="${samples}"\``,
  options: { samples },
}));

const RACES = [
  ...SAMPLES.map((samples) => [
    `A finished frame, \`samples="${samples}"\``,
    doing('finishedFrame', frames(samples)),
  ]),
  ['A surface pick', doing('surfacePick', PICKS)],
];

export const depthCost = (lab) =>
  mapInTurn(RACES, async ([name, field]) => ({
    name,
    unit: 's',
    rows: rowsOf(field, await timeWorkloads(lab, field)),
  }));
