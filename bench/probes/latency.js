import { browserFrames, frameNumber } from './frames.js';

/** In pixels. The tail of an earlier move stays well under what counts as an answer. */
const STILL = 0.01;
const MOVED = 0.1;
const PATIENCE_IN_FRAMES = 120;

const apart = ([x, y], [otherX, otherY]) => Math.hypot(x - otherX, y - otherY);

/** Watches an app that reports, in each draw, the pixel at which a landmark shows. */
export async function watchLatency(mountApp) {
  let drawn = null;
  let input = null;
  let latency = null;

  await mountApp((landmark) => {
    drawn = landmark;
    if (!input || apart(landmark, input.landmark) < MOVED) return;
    // What is drawn in the event's own handler shows in the next frame too.
    latency ??= Math.max(1, frameNumber - input.frameNumber);
  });

  // Frames are counted even while the app asks for none.
  const keepCounting = () => requestAnimationFrame(keepCounting);
  keepCounting();

  return {
    /** Waits for rest, then for an event of this type. */
    async expect(type) {
      for (let before = null; !before || apart(before, drawn) > STILL; await browserFrames(3)) {
        before = drawn;
      }
      input = latency = null;
      const note = () => (input = { frameNumber, landmark: drawn });
      window.addEventListener(type, note, { capture: true, once: true, passive: true });
    },
    /** In which frame after the event the picture moved; 1 is the next. */
    async result() {
      for (let frame = 0; !latency && frame < PATIENCE_IN_FRAMES; frame++) await browserFrames(1);
      if (!latency) throw new Error('The picture never answered the input.');
      return latency;
    },
  };
}
