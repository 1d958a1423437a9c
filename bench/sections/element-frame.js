/* global contender */
import { rowsOf, shareOfPeer } from '../report/measure.js';
import { frameCosts, runFrames } from '../support/frame-costs.js';
import { mapInTurn } from '../support/rounds.js';
import { CAMERA_CONTROLS, ORBIT_CONTROLS, OURS, PIXI_VIEWPORT } from './entrants.js';

const FIELD = [OURS, ORBIT_CONTROLS, CAMERA_CONTROLS, PIXI_VIEWPORT];
const WARM_UP_FRAMES = 120;

export async function elementFrame(lab) {
  const pages = await mapInTurn(FIELD, async ({ library }) => {
    const page = await lab.open(library);
    await page.evaluate(async () => (await contender.mountApp({})).keepMoving());
    await runFrames(page, WARM_UP_FRAMES);
    return page;
  });
  const { script, thread } = await frameCosts(pages, { rounds: 15, frames: 10 });
  return [
    {
      name: 'Script time of a moving frame with nothing to draw',
      unit: 's',
      rows: rowsOf(FIELD, script),
      target: shareOfPeer(1),
    },
    { name: 'Main thread in a moving frame', unit: 's', rows: rowsOf(FIELD, thread) },
  ];
}
