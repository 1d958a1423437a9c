import { rowsOf, shareOfPeer } from '../report/measure.js';
import { frameCosts, openMoving } from '../support/frame-costs.js';
import { mapInTurn } from '../support/rounds.js';
import { CSS_2D_RENDERER, OURS, variant } from './entrants.js';

const both = (options) => [OURS, CSS_2D_RENDERER].map((entrant) => ({ ...entrant, options }));

const BARE = { library: 'bare-elements', label: 'Control: only the transforms, with no camera' };

const RACES = [
  {
    name: '500 markers in view',
    field: [...both({ count: 500 }), { ...BARE, options: { count: 500 } }],
    share: 0.5,
  },
  { name: '2,000 markers, most out of view', field: both({ count: 2000, reach: 40 }), share: 0.25 },
  {
    name: '50 markers with `occlude`',
    field: [
      variant(OURS, 'with it', { count: 50, hasWall: true, occlude: true }),
      { ...OURS, label: 'the same without', options: { count: 50, hasWall: true } },
    ],
    share: 1.5,
    // Waiting for the GPU takes no processor time.
    cost: 'script',
  },
];

export const markers = (lab) =>
  mapInTurn(RACES, async ({ name, field, share, cost = 'scriptAndLayout' }) => {
    const pages = await openMoving(lab, field, 'mountMarkers', 40);
    const costs = await frameCosts(pages, { rounds: 9, frames: 5 });
    await lab.closePages();
    return {
      name,
      unit: 's',
      rows: rowsOf(field, costs[cost]),
      target: shareOfPeer(share),
      isHeadline: true,
    };
  });
