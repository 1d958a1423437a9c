import { rowsOf, shareOfPeer } from '../report/measure.js';
import { frameCosts, openMoving } from '../support/frame-costs.js';
import { mapInTurn } from '../support/rounds.js';
import { CSS_2D_RENDERER, OURS } from './entrants.js';

const both = (options) => [OURS, CSS_2D_RENDERER].map((entrant) => ({ ...entrant, options }));

const CONTROLS = [
  { ...OURS, label: 'Control: ours, not stacked', options: { count: 500, hasBackdrop: true } },
  { library: 'bare-elements', label: 'Control: only transforms', options: { count: 500 } },
];

const RACES = [
  { name: '500 markers in view', field: [...both({ count: 500 }), ...CONTROLS], share: 0.5 },
  { name: '500 markers that all move', field: both({ count: 500, areMoving: true }), share: 0.9 },
  {
    name: '500 markers under `renderFrame()`',
    field: both({ count: 500, hasOwnLoop: true }),
    share: 0.7,
  },
  { name: '2,000 markers, most out of view', field: both({ count: 2000, reach: 40 }), share: 0.25 },
];

async function race(lab, { name, field, share }) {
  const pages = await openMoving(lab, field, 'mountMarkers', 40);
  const { scriptAndLayout, thread } = await frameCosts(pages, { rounds: 15, frames: 6 });
  await lab.closePages();
  const target = shareOfPeer(share);
  return [
    { name, unit: 's', rows: rowsOf(field, scriptAndLayout), target },
    { name: `${name}, whole main thread`, unit: 's', rows: rowsOf(field, thread) },
  ];
}

export async function markers(lab) {
  return (await mapInTurn(RACES, (each) => race(lab, each))).flat();
}
