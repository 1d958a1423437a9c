/* global contender, probes */
import { rowsOf, shareOfPeer } from '../report/measure.js';
import { frameCosts, runFrames, startMoving } from '../support/frame-costs.js';
import { heapInUse } from '../support/metrics.js';
import { mapInTurn } from '../support/rounds.js';
import { OURS } from './entrants.js';

const GROWTH = 10;
const WARM_UP_FRAMES = 15;

const CROWDS = [
  { things: 'markers', mount: 'mountMarkers', usual: 500, isStacked: true },
  { things: 'unstacked markers', mount: 'mountMarkers', usual: 500, hasBackdrop: true },
  { things: 'viewports', mount: 'mountViewports', usual: 4 },
  { things: 'HTML nodes', mount: 'mountNodes', usual: 1000 },
];

async function levelChangesAFrame() {
  const frames = 20;
  const counter = contender.watchLevels();
  await probes.runFrames(frames);
  return counter.changes / frames;
}

async function crowd(lab, { things, mount, usual, isStacked, ...options }) {
  // The larger count comes first, so that the ratio is the growth.
  const counts = [GROWTH * usual, usual];
  const memory = [];
  const pages = await mapInTurn(counts, async (count) => {
    const page = await lab.open(OURS.library);
    const empty = await heapInUse(page);
    await startMoving(page, mount, { count, ...options });
    await runFrames(page, WARM_UP_FRAMES);
    memory.push((await heapInUse(page)) - empty);
    return page;
  });
  const { scriptAndLayout, thread } = await frameCosts(pages, { rounds: 7, frames: 3 });
  const changes =
    isStacked && (await mapInTurn(pages, (page) => page.evaluate(levelChangesAFrame)));
  await lab.closePages();
  const field = counts.map((count) => ({ label: `${count.toLocaleString('en')} ${things}` }));
  const measure = (what, unit, values, target) => ({
    name: `${field[0].label}, ${what}`,
    unit,
    rows: rowsOf(field, values),
    target,
  });
  const inStep = shareOfPeer(GROWTH);
  return [
    measure('script and layout', 's', scriptAndLayout, inStep),
    measure('whole main thread', 's', thread, inStep),
    measure('memory', 'B', memory, inStep),
    ...(changes ? [measure('changes of level in a frame', '', changes)] : []),
  ];
}

export async function scaling(lab) {
  return (await mapInTurn(CROWDS, (each) => crowd(lab, each))).flat();
}
