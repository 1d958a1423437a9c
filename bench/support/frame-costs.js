/* global probes */
import { metricsDuring } from './metrics.js';
import { interleave } from './rounds.js';
import { median } from './statistics.js';

/** Lets a page's loop run some real frames, and holds it again. Gives each one's script time. */
export const runFrames = (page, count) => page.evaluate((count) => probes.runFrames(count), count);

async function sample(page, frames) {
  let times;
  const { ScriptDuration, TaskDuration } = await metricsDuring(page, async () => {
    times = await runFrames(page, frames);
  });
  return {
    script: median(times),
    busyScript: ScriptDuration / frames,
    thread: TaskDuration / frames,
  };
}

/**
 * For each page, samples of the seconds that a frame spends in its script, and of the processor
 * time of that script and of its whole main thread.
 */
export async function frameCosts(pages, { rounds, frames }) {
  const samples = await interleave(
    pages.map((page) => () => sample(page, frames)),
    rounds,
  );
  const part = (name) => samples.map((ofPage) => ofPage.map((round) => round[name]));
  return { script: part('script'), busyScript: part('busyScript'), thread: part('thread') };
}
