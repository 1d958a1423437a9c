// Pages with many of one thing, whose cameras keep turning.
import { drawRects } from '../../../test/support/draw.js';
import { scatter, swaying } from '../scene.js';
import { mountViewport } from './create.js';

const TURNING = { autoRotate: 12 };

export function mountViewports({ count }) {
  const mountOne = () => mountViewport(TURNING, { width: 100, height: 100 });
  return Promise.all(Array.from({ length: count }, mountOne));
}

/** Ten charts that are panned in each frame: each by itself, or through a link from the last. */
export async function mountCharts({ isLinked }) {
  const options = {
    mode: '2d',
    limits: [0, 0, 1e9, 500],
    limitsFit: 'fill',
    zoomAxes: 'x',
    zoom: 1,
  };
  const mountOne = () =>
    mountViewport(
      { ...options, link: isLinked ? 'charts' : null, linkAxes: 'x' },
      { width: 100, height: 100 },
      'camera-2d-layer',
    );
  const charts = await Promise.all(Array.from({ length: 10 }, mountOne));
  const moved = isLinked ? charts.slice(-1) : charts;
  return {
    keepMoving() {
      for (const { viewport, layer } of moved) layer.tick = () => viewport.panBy(-1, 0);
    },
  };
}

/** Runs the frames from the page's own loop, as a game does. */
function runFramesOf(viewport) {
  viewport.frameloop = 'never';
  requestAnimationFrame(function frame() {
    viewport.renderFrame(1 / 60);
    requestAnimationFrame(frame);
  });
}

/** A wall has markers on both sides. A backdrop keeps them from being stacked. */
export async function mountMarkers({ count, reach, occlude = false, ...scene }) {
  const { hasWall, hasBackdrop, areMoving, hasOwnLoop } = scene;
  const { viewport, layer } = await mountViewport(TURNING);
  if (hasWall) drawRects(layer, [{ rect: [-1.5, -1.5, 3, 3] }]);
  if (hasBackdrop) viewport.appendChild(document.createElement('div')).style.zIndex = -1;
  const places = scatter(count, reach);
  const markers = places.map((position, textContent) =>
    Object.assign(document.createElement('camera-marker'), { position, occlude, textContent }),
  );
  viewport.append(...markers);
  const sway = swaying(places, (index, x, y, z) => (markers[index].position = [x, y, z]));
  if (areMoving) layer.tick = sway;
  if (hasOwnLoop) runFramesOf(viewport);
  return { viewport, markers };
}

const nextFrameOf = (viewport) =>
  new Promise((resolve) => viewport.addEventListener('camera-change', resolve, { once: true }));

async function framesUntil(viewport, isReached) {
  let frames = 0;
  for (; !isReached(); frames++) await nextFrameOf(viewport);
  return frames;
}

/** How many more frames begin before the renderer has finished this one. */
async function framesToFinish(viewport) {
  const { gl } = viewport;
  const fence = gl.fenceSync(gl.SYNC_GPU_COMMANDS_COMPLETE, 0);
  gl.flush();
  const isFinished = () => gl.getSyncParameter(fence, gl.SYNC_STATUS) === gl.SIGNALED;
  const frames = await framesUntil(viewport, isFinished);
  gl.deleteSync(fence);
  return frames;
}

/**
 * Sends a marker through the wall again and again. Gives the most frames that showed it wrongly,
 * and the most by which the renderer lagged.
 */
export async function framesToOcclude({ times, samples }) {
  const { viewport, markers } = await mountMarkers({ count: 50, hasWall: true, occlude: true });
  const [marker] = markers;
  marker.position = [0, 0, 1];
  viewport.samples = samples;
  // The wall must not turn edge-on.
  viewport.autoRotate = 1;
  for (let frame = 0; frame < 30; frame++) await nextFrameOf(viewport);
  const most = { trail: 0, lag: 0 };
  for (let time = 0; time < times; time++) {
    const isBehind = time % 2 === 0;
    const showsRightly = () => marker.hasAttribute('data-occluded') === isBehind;
    marker.position = [0, 0, isBehind ? -1 : 1];
    await nextFrameOf(viewport);
    const counts = [framesUntil(viewport, showsRightly), framesToFinish(viewport)];
    const [trail, lag] = await Promise.all(counts);
    most.trail = Math.max(most.trail, trail);
    most.lag = Math.max(most.lag, lag);
  }
  return most;
}

/** Counts the markers that get another place in the pile, from now on. */
export function watchLevels() {
  const counter = { changes: 0 };
  const watched = { subtree: true, attributeFilter: ['data-camera-level'] };
  new MutationObserver(({ length }) => (counter.changes += length)).observe(document.body, watched);
  return counter;
}
