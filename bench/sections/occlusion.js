/* global contender */
import { atMost, row, rowsOf, shareOfPeer } from '../report/measure.js';
import { frameCosts, openMoving } from '../support/frame-costs.js';
import { mapInTurn } from '../support/rounds.js';
import { OURS, variant } from './entrants.js';

const FIELD = [
  variant(OURS, 'with it', { count: 50, hasWall: true, occlude: true }),
  { ...OURS, label: 'the same without', options: { count: 50, hasWall: true } },
];

/** The default comes first, and so is the one that is judged. */
const SAMPLES = [4, 0];

async function trailRows(lab, samples) {
  const count = (samples) => contender.framesToOcclude({ times: 30, samples });
  const { trail, lag } = await lab.evaluate(OURS.library, count, samples);
  return [
    row(variant(OURS, `\`samples="${samples}"\``), trail),
    row({ label: "Control: the renderer's lag in those frames" }, lag),
  ];
}

export async function occlusion(lab) {
  const trails = await mapInTurn(SAMPLES, (samples) => trailRows(lab, samples));
  const pages = await openMoving(lab, FIELD, 'mountMarkers', 40);
  // Waiting takes no processor time. The rounds are long, so that each has markers changing sides.
  const timing = { rounds: 9, frames: 40, clock: 'timeTicks' };
  const { script, thread } = await frameCosts(pages, timing);
  const name = '50 markers with `occlude`';
  return [
    { name, unit: 's', rows: rowsOf(FIELD, script), target: shareOfPeer(1.5) },
    {
      name: 'Whole main thread, with waits between frames',
      unit: 's',
      rows: rowsOf(FIELD, thread),
    },
    {
      name: 'Most frames by which `occlude` trails',
      unit: '',
      rows: trails.flat(),
      target: atMost(2),
    },
  ];
}
