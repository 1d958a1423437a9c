/* global gc */
// A workload is `{ prepare?, call(index) }`. `prepare` starts a move, and is not measured.
// `call` returns whether it did its work: a camera that has come to rest would flatter itself.
import { CALLS } from '../contenders/scene.js';
import { median } from '../support/statistics.js';
import { sleep } from './frames.js';

const WARM_UP = { rounds: 200, shortestMs: 400, longestMs: 2000 };
const HEAP_ROUNDS = 21;
/** Long against the clock's tick, and short against the scheduler's, so few are interrupted. */
const SLICE_SECONDS = 250e-6;
const SLICES = 5;
/** A call as slow as this is a round by itself. */
const SLOW_CALL_SECONDS = 5e-3;

let nextIndex = 0;
let sliceCalls = 1;

function runCalls({ call }, count) {
  let done = 0;
  let index = nextIndex;
  for (let left = count; left > 0; left--) {
    if (call(index)) done++;
    if (++index === CALLS) index = 0;
  }
  nextIndex = index;
  if (done < count) throw new Error(`Only ${done} of ${count} calls did their work.`);
}

function timeSlice(work) {
  work.prepare?.();
  const start = performance.now();
  runCalls(work, sliceCalls);
  return (performance.now() - start) / 1000 / sliceCalls;
}

/** The seconds that a call takes. */
export function timeRound(work) {
  const times = [timeSlice(work)];
  while (times.length < SLICES && times.at(-1) < SLOW_CALL_SECONDS) times.push(timeSlice(work));
  return median(times);
}

/** Sizes the slices, and lets the optimizing compiler, on its own thread, have its turn. */
export async function warmUp(work) {
  const { rounds, shortestMs, longestMs } = WARM_UP;
  const start = performance.now();
  const passed = () => performance.now() - start;
  for (let round = 0; (round < rounds || passed() < shortestMs) && passed() < longestMs; round++) {
    sliceCalls = Math.min(Math.ceil(SLICE_SECONDS / timeRound(work)), 2 * sliceCalls);
    if (round % 10 === 0) await sleep(0.005);
  }
}

function growthOver(work, count) {
  // An empty young generation holds a whole round, so no collection runs between the readings.
  gc({ type: 'minor' });
  const before = performance.memory.usedJSHeapSize;
  runCalls(work, count);
  return performance.memory.usedJSHeapSize - before;
}

/** The bytes that a call allocates, less what reading the heap's size allocates itself. */
export async function heapGrowth(work) {
  const rounds = [];
  while (rounds.length < HEAP_ROUNDS) {
    work.prepare?.();
    rounds.push((growthOver(work, CALLS) - growthOver(work, 0)) / CALLS);
    await sleep(0.005);
  }
  return median(rounds);
}
