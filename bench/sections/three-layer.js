import { rowsOf, shareOfPeer } from '../report/measure.js';
import { frameCosts, openMoving } from '../support/frame-costs.js';
import { mapInTurn } from '../support/rounds.js';
import { ORBIT_CONTROLS, OURS_WITH_THREE } from './entrants.js';

const FIELD = [OURS_WITH_THREE, ORBIT_CONTROLS];

/** The other sizes tell what the layer adds to a frame from what it adds to a mesh. */
const SCENES = [
  { count: 1000, target: shareOfPeer(1.1) },
  { count: 10 },
  { count: 10_000 },
  { count: 1000, mount: 'mountOwnLoop', target: shareOfPeer(1.1) },
];

const SET_UPS = {
  mountMeshes: 'in `<camera-three-layer>`',
  mountOwnLoop: 'under `ViewportControls`',
};

export const threeLayer = (lab) =>
  mapInTurn(SCENES, async ({ count, mount = 'mountMeshes', ...judging }) => {
    const field = FIELD.map((entrant) => ({ ...entrant, options: { count } }));
    const pages = await openMoving(lab, field, mount, 80);
    const { scriptAndLayout } = await frameCosts(pages, { rounds: 15, frames: 5 });
    await lab.closePages();
    const name = `${count.toLocaleString('en')} meshes ${SET_UPS[mount]}`;
    return { name, unit: 's', rows: rowsOf(field, scriptAndLayout), ...judging };
  });
