/* global contender, probes */
import { metricsDuring } from './metrics.js';
import { interleave, mapInTurn } from './rounds.js';
import { median } from './statistics.js';

/** Lets a page's loop run some real frames, and holds it again. Gives each one's script time. */
export const runFrames = (page, count) => page.evaluate((count) => probes.runFrames(count), count);

/** Calls a contender's function that mounts a scene, and sets that moving if it isn't. */
export const startMoving = (page, mount, options = {}) =>
  page.evaluate(
    async (mount, options) => void (await contender[mount](options))?.keepMoving?.(),
    mount,
    options,
  );

/** For each entrant, a page whose scene has been moving for some frames. */
export const openMoving = (lab, entrants, mount, warmUpFrames) =>
  mapInTurn(entrants, async ({ library, options }) => {
    const page = await lab.open(library);
    await startMoving(page, mount, options);
    await runFrames(page, warmUpFrames);
    return page;
  });

async function sample(page, frames, clock) {
  let times;
  const run = async () => (times = await runFrames(page, frames));
  const spent = await metricsDuring(page, run, clock);
  return {
    script: median(times),
    busyScript: spent.ScriptDuration / frames,
    scriptAndLayout:
      (spent.ScriptDuration + spent.RecalcStyleDuration + spent.LayoutDuration) / frames,
    thread: spent.TaskDuration / frames,
  };
}

/**
 * For each page, samples of the seconds that a frame spends in its script, and of the processor
 * time of that script, of that with style and layout, and of its whole main thread.
 */
export async function frameCosts(pages, { rounds, frames, clock }) {
  const samples = await interleave(
    pages.map((page) => () => sample(page, frames, clock)),
    rounds,
  );
  const part = (name) => samples.map((ofPage) => ofPage.map((round) => round[name]));
  return Object.fromEntries(Object.keys(samples[0][0]).map((name) => [name, part(name)]));
}
