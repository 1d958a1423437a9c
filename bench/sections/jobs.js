// The jobs that no other section sets beside a peer.
import { rowsOf } from '../report/measure.js';
import { frameCosts, openMoving } from '../support/frame-costs.js';
import { mapInTurn } from '../support/rounds.js';
import { D3_ZOOM, OURS, OURS_WITH_THREE, PANNELLUM, POINTER_LOCK_CONTROLS } from './entrants.js';

const JOBS = [
  ['A frame that pans a chart', 'mountChart', [OURS, D3_ZOOM]],
  ['A frame that turns in a panorama', 'mountPanorama', [OURS, PANNELLUM]],
  ['A frame that walks past 1,000 meshes', 'mountWalker', [OURS_WITH_THREE, POINTER_LOCK_CONTROLS]],
];

export const jobs = (lab) =>
  mapInTurn(JOBS, async ([name, mount, field]) => {
    const pages = await openMoving(lab, field, mount, 120);
    const { scriptAndLayout } = await frameCosts(pages, { rounds: 15, frames: 8 });
    await lab.closePages();
    return { name, unit: 's', rows: rowsOf(field, scriptAndLayout) };
  });
