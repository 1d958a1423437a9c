import { rowsOf, shareOfPeer } from '../report/measure.js';
import { frameCosts, openMoving } from '../support/frame-costs.js';
import { mapInTurn } from '../support/rounds.js';
import { timeWorkloads } from '../support/workloads.js';
import { OURS } from './entrants.js';

const CHARTS = [
  { ...OURS, label: 'Ten linked', options: { isLinked: true } },
  { ...OURS, label: 'Ten that move alone', options: { isLinked: false } },
];

const STEPS = [
  ['An easing 2D step', 'easingFrame', { camera: 'Camera2D' }],
  ['A 2D step with a new pan in each', 'draggedFrame', {}],
  ['A follow step', 'easingFrame', { camera: 'FollowCamera' }],
];

async function constrained(lab, [name, workload, options]) {
  const field = [
    {
      ...OURS,
      label: 'With a trivial `constrain`',
      workload,
      options: { ...options, hasRule: true },
    },
    { ...OURS, label: 'Without', workload, options },
  ];
  const rows = rowsOf(field, await timeWorkloads(lab, field));
  return { name: `${name}, with \`constrain\``, unit: 's', rows, target: shareOfPeer(2) };
}

export async function linking(lab) {
  const pages = await openMoving(lab, CHARTS, 'mountCharts', 120);
  const { script } = await frameCosts(pages, { rounds: 15, frames: 8 });
  await lab.closePages();
  const rows = rowsOf(CHARTS, script);
  return [
    { name: 'A frame of ten charts', unit: 's', rows, target: shareOfPeer(1.2) },
    ...(await mapInTurn(STEPS, (each) => constrained(lab, each))),
  ];
}
