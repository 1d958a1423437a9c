// What the react-three-fiber recipe must do with a square that has one of drei's gizmos on it.
import assert from 'node:assert/strict';
import { afterEach, beforeEach, it } from 'node:test';
import { assertNear, colorsIn, eventually, findViewport, open } from './pages.js';
import { boundsOf, DEEP, EDGES } from './square.js';

const DEGREES = 180 / Math.PI;
const ORANGE = '255,165,0';
/** The pose of a camera at (3, 2, 5). */
const START = {
  target: [0, 0, 0],
  yaw: Math.atan2(3, 5) * DEGREES,
  pitch: Math.atan2(2, Math.hypot(3, 5)) * DEGREES,
  radius: Math.hypot(3, 2, 5),
};
/**
 * With no hover before a press, drei's TransformControls measures the press in a plane that faces
 * the camera, and the moves in another. Near the front the two agree. Below a yaw of 0 it turns
 * the x arrow round, so the tests stay above that.
 */
const FRONT = { ...START, yaw: 11, pitch: 0 };

const nextFrame = (page) => page.evaluate(() => new Promise(requestAnimationFrame));

const POINTERS = {
  mouse: (page) => ({
    async down(x, y) {
      await page.mouse.move(x, y);
      await nextFrame(page);
      await page.mouse.down();
    },
    move: (x, y) => page.mouse.move(x, y),
    up: () => page.mouse.up(),
  }),
  finger: ({ touchscreen }) => ({
    down: (x, y) => touchscreen.touchStart(x, y),
    move: (x, y) => touchscreen.touchMove(x, y),
    up: () => touchscreen.touchEnd(),
  }),
};

/**
 * Declares the tests. `arrow` is an x at which the gizmo has its x arrow and no other handle.
 * `locate` gives the browser and the address once they are ready.
 */
export function dragsHandleOrCamera(arrow, locate, harmless) {
  let page, complaints, viewport, box;

  const readPose = () => viewport.evaluate((element) => element.pose);

  function pixelOf(point, pose) {
    const [x, y] = DEEP.offsetOf(point, pose, box.height);
    return [box.width / 2 + x, box.height / 2 + y];
  }

  const showsSquareAt = (x, pose) =>
    eventually(async () => {
      const pixels = (await colorsIn(page, box)).flatMap((color, at) =>
        `${color}` === ORANGE ? [[(at % box.width) + 0.5, Math.floor(at / box.width) + 0.5]] : [],
      );
      assert.ok(pixels.length, `Nothing is orange. ${complaints}`);
      const corners = [x - 1, x + 1].flatMap((side) =>
        [-1, 1].map((y) => pixelOf([side, y], pose)),
      );
      const expected = boundsOf(corners);
      boundsOf(pixels).forEach((edge, at) =>
        assertNear(edge, expected[at], 2.5, `The ${EDGES[at]} edge`),
      );
    });

  async function drag(pointer, from, to) {
    await pointer.down(...from);
    for (const share of [0.25, 0.5, 0.75, 1]) {
      await pointer.move(...from.map((start, axis) => start + share * (to[axis] - start)));
      await nextFrame(page);
    }
    await pointer.up();
  }

  async function movesSquare(pointer, from, to, pose) {
    await drag(pointer, ...[from, to].map((x) => pixelOf([x + arrow, 0], pose)));
    await showsSquareAt(to, pose);
    const after = await readPose();
    for (const part of ['yaw', 'pitch', 'radius']) assertNear(after[part], pose[part], 1e-4, part);
  }

  /** Returns the new pose. */
  async function movesCamera(pointer, squareAt) {
    const before = await readPose();
    await drag(pointer, [40, 260], [50, 260]);
    await eventually(async () =>
      assert.ok((await readPose()).yaw < before.yaw - 3, 'The camera has not turned.'),
    );
    const pose = await readPose();
    await showsSquareAt(squareAt, pose);
    return pose;
  }

  /** Returns the pose from which a pointer's test starts. */
  async function prepareFor(pointerName) {
    if (pointerName === 'mouse') return START;
    await viewport.evaluate(
      (element, { yaw, pitch }) => void Object.assign(element, { yaw, pitch }),
      FRONT,
    );
    await showsSquareAt(0, FRONT);
    return FRONT;
  }

  beforeEach(async () => {
    ({ page, complaints } = await open(...locate()));
    ({ viewport, box } = await findViewport(page));
    await viewport.evaluate((element) => void Object.assign(element, { smoothing: 0, inertia: 0 }));
    await showsSquareAt(0, START);
  });

  afterEach(async () => {
    await page.close();
    assert.deepEqual(
      complaints.filter((text) => !harmless.test(text)),
      [],
    );
  });

  for (const [name, pointerOf] of Object.entries(POINTERS)) {
    it(`a ${name} on an arrow moves only the square, and then beside it only the camera`, async () => {
      await movesSquare(pointerOf(page), 0, 0.8, await prepareFor(name));
      await movesCamera(pointerOf(page), 0.8);
    });

    it(`a ${name} beside the gizmo moves only the camera, and then on an arrow only the square`, async () => {
      await prepareFor(name);
      const pose = await movesCamera(pointerOf(page), 0);
      await movesSquare(pointerOf(page), 0, 0.8, pose);
    });
  }
}
