// Stands in for requestAnimationFrame, on the browser's own frames, to count, time and hold them.

const requestNativeFrame = window.requestAnimationFrame.bind(window);

const FRAME_MS = 1000 / 60;

const waiting = new Map();
let requests = 0;
let isScheduled = false;
let isHeld = false;
let afterFrame = null;
let time = 0;

function schedule() {
  if (isScheduled || isHeld || !waiting.size) return;
  isScheduled = true;
  requestNativeFrame(runFrame);
}

function runFrame(realTime) {
  isScheduled = false;
  if (isHeld) return;
  // Timed frames are even, or a camera that goes by the clock would move further in a slow page.
  time = afterFrame && time ? time + FRAME_MS : realTime;
  const due = [...waiting];
  const start = performance.now();
  for (const [handle, callback] of due) if (waiting.delete(handle)) callback(time);
  // Work that a library puts off to a microtask is part of its frame.
  queueMicrotask(() => afterFrame?.((performance.now() - start) / 1000));
}

window.requestAnimationFrame = (callback) => {
  waiting.set(++requests, callback);
  schedule();
  return requests;
};
window.cancelAnimationFrame = (handle) => void waiting.delete(handle);

export const sleep = (seconds) => new Promise((wake) => setTimeout(wake, seconds * 1000));

/** Waits for frames of the browser, without counting as a request. */
export async function browserFrames(count) {
  for (let frame = 0; frame < count; frame++) await new Promise(requestNativeFrame);
}

/** Stops the page's loop, so that it takes no processor time from the page being measured. */
export function holdFrames() {
  isHeld = true;
}

/** Lets a held loop run some frames. Gives the seconds of script in each. */
export function runFrames(count) {
  const times = [];
  return new Promise((resolve) => {
    afterFrame = (seconds) => {
      if (times.push(seconds) < count) return;
      holdFrames();
      resolve(times);
    };
    isHeld = false;
    schedule();
  });
}

/** Requests in one second, once the page has had time to notice its situation. */
export async function framesRequested() {
  await browserFrames(15);
  const before = requests;
  await sleep(1);
  return requests - before;
}
