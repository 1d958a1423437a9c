import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import {
  assertAbove,
  assertAllNear,
  assertBelow,
  assertNear,
  eventually,
} from '../../harness/assertions.js';
import { changeMotionPreference, drag, untilElement, untilText } from '../../node/support/page.js';
import {
  colourIn,
  placeIn,
  placeOf,
  poseOf,
  untilAtRest,
  untilPose,
} from '../../node/support/viewport.js';
import { exampleUnder, openExample, paste } from '../pasted.js';

/** Drags to the left by a share of the viewport's width. The whole width is a full turn. */
async function turn(page, viewport, share) {
  await drag(page, await placeIn(viewport, 0.75, 0.9), await placeIn(viewport, 0.75 - share, 0.9));
}

describe('models.md', () => {
  it('the product turns, hides its hotspot, and flies to a close-up and back', async (test) => {
    const { page, viewport } = await openExample(test, 'models.md', 'A product viewer');
    await untilPose(viewport, ({ yaw }) => assertAbove(yaw, -29, 'The yaw'));
    // Reduced motion stops the auto-rotation, so that the hotspot stays where it is clicked.
    await changeMotionPreference(page, 'reduce');
    await page.click('#whole');
    await untilPose(viewport, ({ yaw }) => assertNear(yaw, -30));
    const whole = await poseOf(viewport);

    await turn(page, viewport, 0.5);
    await untilElement(page, '#hotspot', 'hidden');
    await turn(page, viewport, 0.5);
    await untilAtRest(viewport);
    await untilElement(page, '#hotspot', 'visible');

    await page.click('#hotspot');
    await untilPose(viewport, ({ target, radius }) =>
      assertAllNear([...target, radius], [0, 0.6, 0.5, 2], 0.01, 'The close-up'),
    );
    await page.click('#whole');
    await untilPose(viewport, ({ radius }) => assertNear(radius, whole.radius));
  });

  it('the CAD viewer reads a point, turns and zooms about it, and fits the part', async (test) => {
    const { page, viewport } = await openExample(test, 'models.md', 'A CAD viewer');
    const onBase = [25, -20, 10];
    const place = (await placeOf(viewport, onBase)).map(Math.round);
    await page.mouse.click(...place);
    await untilText(page, 'output', '25, -20, 10 mm');

    const { radius } = await poseOf(viewport);
    await drag(page, place, [place[0] - 40, place[1]]);
    await untilPose(viewport, ({ yaw }) => assertAbove(yaw, 50, 'The yaw'));
    await untilAtRest(viewport);
    await page.mouse.move(...place);
    await page.mouse.wheel({ deltaY: -300 });
    await untilPose(viewport, (pose) => assertBelow(pose.radius, radius * 0.9, 'The radius'));
    await untilAtRest(viewport);
    assertAllNear(await placeOf(viewport, onBase), place, 2, 'The grabbed point');

    await page.click('button');
    await untilPose(viewport, ({ target }) =>
      assertAllNear(target, [0, 0, 25], 0.01, 'The target'),
    );
  });
});

describe('three.md', () => {
  it("a drag moves the existing app's own camera", async (test) => {
    const code = exampleUnder('docs/three.md', 'An existing three.js app');
    const { page, viewport } = await paste(test, code.replace('const camera', 'window.camera'));
    await turn(page, viewport, 0.25);
    // A quarter turn about y takes (3, 2, 5) to (5, 2, -3).
    await eventually(async () =>
      assertAllNear(await page.evaluate('camera.position.toArray()'), [5, 2, -3], 0.1, 'The eye'),
    );
  });

  it('a click turns the ball in the layer from red to green', async (test) => {
    const { viewport } = await openExample(test, 'three.md', 'A scene in a three.js layer');
    const redness = async () => colourIn(viewport, 0.5, 0.5).then(([red, green]) => red - green);
    assertAbove(await redness(), 0, 'Red minus green');
    await viewport.click();
    await eventually(async () => assertBelow(await redness(), 0, 'Red minus green'));
  });

  it('a click finds the surface under post-processing', async (test) => {
    const { page, viewport } = await openExample(test, 'three.md', 'Post-processing');
    await page.evaluate("addEventListener('pick', ({ detail }) => (window.point = detail.point))");
    await page.mouse.click(...(await placeOf(viewport, [0, 0, 1])));
    await eventually(async () =>
      assertAllNear(await page.evaluate('window.point'), [0, 0, 1], 0.05, 'The point'),
    );
  });
});

describe('video.md', () => {
  /** Runs in the page. Measures the gold sun and the sky's colour in the video at a time. */
  async function sunAt(video, time) {
    video.pause();
    video.currentTime = time;
    await new Promise((resolve) => video.addEventListener('seeked', resolve, { once: true }));
    const context = new OffscreenCanvas(640, 360).getContext('2d');
    context.drawImage(video, 0, 0);
    const { data } = context.getImageData(0, 0, 640, 360);
    let [area, x, y] = [0, 0, 0];
    for (let pixel = 0; pixel < 640 * 360; pixel++) {
      if (data[pixel * 4] - data[pixel * 4 + 2] < 110) continue;
      [area, x, y] = [area + 1, x + (pixel % 640) + 0.5, y + Math.floor(pixel / 640) + 0.5];
    }
    return { circle: [x / area, y / area, Math.sqrt(area / Math.PI)], sky: [...data.slice(0, 3)] };
  }

  it('the button downloads a JPEG of the size that it asks for', async (test) => {
    const { page } = await openExample(test, 'video.md', 'Saving a picture');
    // Notes the link in place of following it, so that no file is left behind.
    await page.evaluate('HTMLAnchorElement.prototype.click = function () { window.link = this }');
    await page.click('button');
    await page.waitForFunction('window.link');
    const saved = await page.evaluate(async () => {
      const file = await (await fetch(window.link.href)).blob();
      const { width, height } = await createImageBitmap(file);
      return [window.link.download, file.type, width, height];
    });
    assert.deepEqual(saved, ['view.jpg', 'image/jpeg', 1920, 1080]);
  });

  it('the video has the flight, with its frames on time, under reduced motion', async (test) => {
    const { page, viewport } = await openExample(
      test,
      'video.md',
      'Recording a video frame by frame',
    );
    await changeMotionPreference(page, 'reduce');
    await page.click('button');
    await page.waitForFunction("document.querySelector('video').readyState >= 2");
    const video = await page.$('video');
    assert.equal(await video.evaluate(({ duration }) => duration), 3);

    for (const index of [0, 10, 20]) {
      const { position, zoom } = await viewport.evaluate(
        (element, share) =>
          element.poseAlong(
            [
              { position: [0, 0], zoom: 1 },
              { position: [50, 30], zoom: 2 },
              { position: [-80, 0], zoom: 5 },
            ],
            share,
          ),
        index / 89,
      );
      // The video is 360 pixels high, and the viewport 200.
      const scale = (zoom * 360) / 200;
      const expected = [320 - position[0] * scale, 180 - position[1] * scale, 30 * scale];
      await eventually(async () => {
        const { circle, sky } = await video.evaluate(sunAt, (index + 0.5) / 30);
        assertAllNear(circle, expected, 1, `The sun in frame ${index}`);
        assertAllNear(sky, [0x11, 0x22, 0x33], 5, 'The colour of the sky');
      });
    }
  });
});
