/* global contender */
import { atMost, rowsOf, shareOfPeer } from '../report/measure.js';
import { frameCosts, openMoving } from '../support/frame-costs.js';
import { mapInTurn } from '../support/rounds.js';
import { OURS, variant } from './entrants.js';

const FIELD = [
  variant(OURS, 'with it', { count: 50, hasWall: true, occlude: true }),
  { ...OURS, label: 'the same without', options: { count: 50, hasWall: true } },
];

/** A software renderer keeps up with the loop only without multisampling. */
const TRAILING = [0, 4].map((samples) => variant(OURS, `\`samples="${samples}"\``, { samples }));

async function longestTrail(lab, { library, options }) {
  const count = (options) => contender.framesToOcclude({ times: 30, ...options });
  return Math.max(...(await lab.evaluate(library, count, options)));
}

export async function occlusion(lab) {
  const trails = await mapInTurn(TRAILING, (entrant) => longestTrail(lab, entrant));
  const pages = await openMoving(lab, FIELD, 'mountMarkers', 40);
  // Waiting takes no processor time. The rounds are long, so that each has markers changing sides.
  const timing = { rounds: 9, frames: 40, clock: 'timeTicks' };
  const { script, thread } = await frameCosts(pages, timing);
  const name = '50 markers with `occlude`';
  return [
    { name, unit: 's', rows: rowsOf(FIELD, script), target: shareOfPeer(1.5), isHeadline: true },
    {
      name: 'Whole main thread, with waits between frames',
      unit: 's',
      rows: rowsOf(FIELD, thread),
    },
    {
      name: 'Most frames by which `occlude` trails',
      unit: '',
      rows: rowsOf(TRAILING, trails),
      target: atMost(2),
    },
  ];
}
