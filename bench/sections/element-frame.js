import { rowsOf, shareOfPeer } from '../report/measure.js';
import { frameCosts, openMoving } from '../support/frame-costs.js';
import { CAMERA_CONTROLS, ORBIT_CONTROLS, OURS, PIXI_VIEWPORT } from './entrants.js';

const BARE = { library: 'bare-frame', label: 'Control: only the calls to the browser' };
const FIELD = [OURS, ORBIT_CONTROLS, CAMERA_CONTROLS, PIXI_VIEWPORT, BARE];

export async function elementFrame(lab) {
  const pages = await openMoving(lab, FIELD, 'mountApp', 120);
  const { script, thread } = await frameCosts(pages, { rounds: 15, frames: 8 });
  return [
    {
      name: 'A frame with nothing to draw',
      unit: 's',
      rows: rowsOf(FIELD, script),
      target: shareOfPeer(1.3),
    },
    {
      name: 'A frame with nothing to draw, whole main thread',
      unit: 's',
      rows: rowsOf(FIELD, thread),
    },
  ];
}
