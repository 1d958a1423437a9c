import { Application, Container, Matrix, Point, Ticker } from 'pixi.js';
import { Viewport } from 'pixi-viewport';
import { alternating, DRAG, FRAME_SECONDS, LIMITS, SIZE } from './scene.js';

async function createApplication(options) {
  const app = new Application();
  await app.init({ ...SIZE, antialias: true, ...options });
  return app;
}

const viewportOptions = (app) => ({
  screenWidth: SIZE.width,
  screenHeight: SIZE.height,
  worldWidth: LIMITS.width,
  worldHeight: LIMITS.height,
  events: app.renderer.events,
});

let stoppedApp;

/** A viewport that the benchmark updates itself. */
async function createViewport() {
  stoppedApp ??= await createApplication({ autoStart: false });
  // Its loop would run beside the other libraries' rounds.
  Ticker.system.stop();
  return new Viewport({ ...viewportOptions(stoppedApp), noTicker: true });
}

async function createLimited() {
  return (await createViewport())
    .clampZoom({ maxWidth: LIMITS.width, maxHeight: LIMITS.height })
    .clamp({ direction: 'all' })
    .moveCenter(LIMITS.width / 2, LIMITS.height / 2);
}

/** Ends with the transform and its inverse up to date. */
function frameRunner(viewport) {
  const inverse = new Matrix();
  return (index) => {
    viewport.update(FRAME_SECONDS[index] * 1000);
    viewport.updateLocalTransform();
    inverse.copyFrom(viewport.localTransform).invert();
  };
}

export async function easingFrame() {
  const viewport = await createLimited();
  const runFrame = frameRunner(viewport);
  const nextShare = alternating();
  return {
    prepare() {
      const share = nextShare();
      const position = new Point(LIMITS.width / 2 + 200 * share, LIMITS.height / 2 + 100 * share);
      // So slow that one move lasts a whole round.
      viewport.animate({ position, scale: 1.5 ** share, time: 60_000 });
    },
    call(index) {
      const before = viewport.x;
      runFrame(index);
      return viewport.x !== before;
    },
  };
}

export async function draggedFrame() {
  const viewport = await createLimited();
  const runFrame = frameRunner(viewport);
  return {
    call(index) {
      viewport.position.set(viewport.x + DRAG[index], viewport.y + DRAG[index]);
      runFrame(index);
      return true;
    },
  };
}

export async function startFollowing(start, options) {
  const viewport = await createViewport();
  const subject = viewport.addChild(new Container(start));
  viewport.moveCenter(start.x, start.y).follow(subject, options);
  return {
    frame(place, dt) {
      subject.position.copyFrom(place);
      viewport.update(dt * 1000);
    },
    center: () => [viewport.center.x, viewport.center.y],
  };
}

const pair = ({ x, y }) => [x, y];

export async function planarPicker(offset, zoom) {
  const viewport = (await createViewport()).setZoom(zoom).moveCenter(offset, offset);
  return {
    pick: (x, y) => pair(viewport.toWorld(x, y)),
    project: ([x, y]) => pair(viewport.toScreen(x, y)),
  };
}

/** The example of its README. */
export async function mountApp() {
  const app = await createApplication();
  document.body.append(app.canvas);
  const viewport = app.stage.addChild(new Viewport(viewportOptions(app)));
  viewport.drag().pinch().wheel().decelerate();
  return { keepMoving: () => void viewport.animate({ position: new Point(1e5, 0), time: 1e6 }) };
}
