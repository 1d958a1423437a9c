import assert from 'node:assert/strict';
import { eventually } from '../../harness/assertions.js';

/** The page's coordinates of a place in a viewport, given as shares of its width and height. */
export async function placeIn(viewport, across, down) {
  const { x, y, width, height } = await viewport.boundingBox();
  return [x + width * across, y + height * down];
}

/** The page's coordinates at which a viewport shows a world point. */
export async function placeOf(viewport, point) {
  const { x, y } = await viewport.boundingBox();
  const [across, down] = await viewport.evaluate((element, at) => element.project(at), point);
  return [x + across, y + down];
}

/** The `[r, g, b, a]` that a viewport draws at a place, given as shares of its width and height. */
export const colourIn = (viewport, across, down) =>
  viewport.evaluate(
    async (element, x, y) => {
      const picture = await createImageBitmap(await element.toBlob());
      const context = new OffscreenCanvas(1, 1).getContext('2d');
      context.drawImage(picture, -Math.floor(picture.width * x), -Math.floor(picture.height * y));
      return [...context.getImageData(0, 0, 1, 1).data];
    },
    across,
    down,
  );

export const poseOf = (viewport) => viewport.evaluate((element) => element.pose);

/** Repeats an assertion about the pose on screen until it holds. */
export const untilPose = (viewport, check) => eventually(async () => check(await poseOf(viewport)));

/** Waits until the camera has no way left to go. */
export function untilAtRest(viewport) {
  return eventually(async () => {
    const { pose, goal } = await viewport.evaluate(({ camera: { pose, goal } }) => ({
      pose,
      goal,
    }));
    assert.deepEqual(pose, goal);
  });
}
