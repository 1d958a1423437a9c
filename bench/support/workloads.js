/* global contender, probes */
import { interleave, mapInTurn } from './rounds.js';

const TIMED_ROUNDS = 21;

// An exact heap size, and a young generation so large that a round never fills it.
const HEAP_FLAGS = [
  '--enable-precise-memory-info',
  '--js-flags=--expose-gc --min-semi-space-size=32 --max-semi-space-size=32',
];

async function openWarm(lab, { library, workload, options }, flags) {
  const page = await lab.open(library, flags);
  const warmUp = async (name, options) => {
    window.work = await contender[name](options);
    await probes.warmUp(window.work);
  };
  await page.evaluate(warmUp, workload, options);
  return page;
}

/** For each `{ library, workload, options }`, samples of the seconds that a call takes. */
export async function timeWorkloads(lab, entrants) {
  const pages = await mapInTurn(entrants, (entrant) => openWarm(lab, entrant));
  const samplers = pages.map((page) => () => page.evaluate(() => probes.timeRound(window.work)));
  const samples = await interleave(samplers, TIMED_ROUNDS);
  await lab.closePages();
  return samples;
}

/** The bytes by which a call grows the heap. */
export async function heapGrowth(lab, entrant) {
  const page = await openWarm(lab, entrant, HEAP_FLAGS);
  const bytes = await page.evaluate(() => probes.heapGrowth(window.work));
  await lab.closePages();
  return bytes;
}
