import { rowsOf, shareOfPeer } from '../report/measure.js';
import { frameCosts, runFrames, startMoving } from '../support/frame-costs.js';
import { heapInUse } from '../support/metrics.js';
import { mapInTurn } from '../support/rounds.js';
import { OURS } from './entrants.js';

const GROWTH = 10;
const WARM_UP_FRAMES = 15;

const CROWDS = [
  { things: 'markers', mount: 'mountMarkers', usual: 500 },
  { things: 'viewports', mount: 'mountViewports', usual: 4 },
  { things: 'HTML nodes', mount: 'mountNodes', usual: 1000 },
];

async function crowd(lab, { things, mount, usual }) {
  // The larger count comes first, so that the ratio is the growth.
  const counts = [GROWTH * usual, usual];
  const memory = [];
  const pages = await mapInTurn(counts, async (count) => {
    const page = await lab.open(OURS.library);
    const empty = await heapInUse(page);
    await startMoving(page, mount, { count });
    await runFrames(page, WARM_UP_FRAMES);
    memory.push((await heapInUse(page)) - empty);
    return page;
  });
  const { scriptAndLayout, thread } = await frameCosts(pages, { rounds: 7, frames: 3 });
  await lab.closePages();
  const field = counts.map((count) => ({ label: `${count.toLocaleString('en')} ${things}` }));
  return [
    ['script and layout', 's', scriptAndLayout],
    ['whole main thread', 's', thread],
    ['memory', 'B', memory],
  ].map(([what, unit, values]) => ({
    name: `${field[0].label}, ${what}`,
    unit,
    rows: rowsOf(field, values),
    target: shareOfPeer(GROWTH),
  }));
}

export async function scaling(lab) {
  return (await mapInTurn(CROWDS, (each) => crowd(lab, each))).flat();
}
