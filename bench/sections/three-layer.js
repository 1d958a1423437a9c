import { rowsOf, shareOfPeer } from '../report/measure.js';
import { frameCosts, openMoving } from '../support/frame-costs.js';
import { ORBIT_CONTROLS } from './entrants.js';

const FIELD = [{ library: 'camera-viewport-three', label: 'camera-viewport' }, ORBIT_CONTROLS].map(
  (entrant) => ({ ...entrant, options: { count: 1000 } }),
);

export async function threeLayer(lab) {
  const pages = await openMoving(lab, FIELD, 'mountMeshes', 80);
  const { scriptAndLayout } = await frameCosts(pages, { rounds: 15, frames: 5 });
  return [
    {
      name: '1,000 meshes in `<camera-three-layer>`',
      unit: 's',
      rows: rowsOf(FIELD, scriptAndLayout),
      isHeadline: true,
      target: shareOfPeer(1.05),
    },
  ];
}
