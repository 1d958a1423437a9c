/* global contender, probes */
import { atMost, row, rowsOf, shareOfPeer } from '../report/measure.js';
import { frameCosts, openMoving, runFrames } from '../support/frame-costs.js';
import { metricsDuring } from '../support/metrics.js';
import { D3_ZOOM, OURS, variant } from './entrants.js';

const WARM_UP_FRAMES = 80;
const COUNTED_FRAMES = 20;

const MANY = variant(OURS, '2,000 nodes', { count: 2000 });
const FEW = variant(OURS, '20 nodes', { count: 20 });
const PEERS = [
  variant(D3_ZOOM, '2,000 nodes', { count: 2000 }),
  variant(D3_ZOOM, '2,000 nodes, `will-change`', { count: 2000, willChange: 'transform' }),
];
const FIELD = [MANY, FEW, ...PEERS];

async function countRequests() {
  const app = await contender.mountNodes({ count: 2000, withOtherLayers: true });
  const atRest = await probes.framesRequested();
  app.keepMoving();
  return [atRest, await probes.framesRequested()];
}

export async function htmlLayer(lab) {
  const requests = await lab.evaluate(OURS.library, countRequests);
  const pages = await openMoving(lab, FIELD, 'mountNodes', WARM_UP_FRAMES);
  const { LayoutCount } = await metricsDuring(pages[0], () => runFrames(pages[0], COUNTED_FRAMES));
  // Painting so many nodes keeps other threads busy, which would add to the time that passes.
  const { busyScript, thread } = await frameCosts(pages, { rounds: 11, frames: 6 });
  const rows = (entrants, costs) => entrants.map((each) => row(each, costs[FIELD.indexOf(each)]));
  return [
    {
      name: `Layouts in ${COUNTED_FRAMES} moving frames of an HTML layer`,
      unit: '',
      rows: [row(MANY, LayoutCount)],
      target: atMost(0),
    },
    {
      name: 'Script time of a moving frame of HTML',
      unit: 's',
      rows: rows(FIELD, busyScript),
      target: shareOfPeer(1.25),
    },
    {
      name: 'Main thread in a moving frame of HTML',
      unit: 's',
      rows: rows([MANY, ...PEERS], thread),
      target: shareOfPeer(1),
    },
    {
      name: 'Frames requested in a second at rest, with HTML, 2D and external layers',
      unit: '',
      rows: rowsOf([OURS, { label: 'Control: moving' }], requests),
      target: atMost(0),
    },
  ];
}
