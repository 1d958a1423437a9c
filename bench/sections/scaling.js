/* global contender */
import { rowsOf } from '../report/measure.js';
import { frameCosts, runFrames } from '../support/frame-costs.js';
import { mapInTurn } from '../support/rounds.js';
import { OURS } from './entrants.js';

const WARM_UP_FRAMES = 20;

// The larger count comes first, so that the ratio is the growth.
const CROWDS = [
  { things: 'viewports', mount: 'mountViewports', counts: [20, 2] },
  { things: 'markers', mount: 'mountMarkers', counts: [500, 50] },
  { things: 'markers with `occlude`', mount: 'mountMarkers', counts: [500, 50], occlude: true },
];

async function crowd(lab, { things, mount, counts, occlude }) {
  const pages = await mapInTurn(counts, async (count) => {
    const page = await lab.open(OURS.library);
    const fill = async (mount, options) => void (await contender[mount](options));
    await page.evaluate(fill, mount, { count, occlude });
    await runFrames(page, WARM_UP_FRAMES);
    return page;
  });
  const { script, thread } = await frameCosts(pages, { rounds: 9, frames: 4 });
  await lab.closePages();
  const field = counts.map((count) => ({ label: `${count} ${things}` }));
  return [
    { name: 'Script time of a frame', unit: 's', rows: rowsOf(field, script) },
    { name: 'Main thread in a frame', unit: 's', rows: rowsOf(field, thread) },
  ];
}

export async function scaling(lab) {
  return (await mapInTurn(CROWDS, (each) => crowd(lab, each))).flat();
}
