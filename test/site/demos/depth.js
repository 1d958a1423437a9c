import assert from 'node:assert/strict';
import { it } from 'node:test';
import { assertAbove, assertNear, eventually } from '../../harness/assertions.js';
import {
  describeDemo,
  dragAcross,
  findViewport,
  page,
  preferMotion,
  setControl,
  viewport,
} from '../../node/support/demo.js';
import { countColours, untilElement } from '../../node/support/page.js';
import { placeIn, poseOf, untilPose } from '../../node/support/viewport.js';

describeDemo('depth/', {
  partOfPose: 'yaw',

  onDesktop() {
    /** The share of the pixels in which the two viewports clearly differ. */
    const difference = () =>
      page.$$eval('camera-viewport', async (viewports) => {
        const [left, right] = await Promise.all(
          viewports.map(async (each) => {
            const context = new OffscreenCanvas(100, 100).getContext('2d');
            context.drawImage(await createImageBitmap(await each.toBlob()), 0, 0, 100, 100);
            return context.getImageData(0, 0, 100, 100).data.filter((_, index) => index % 4 === 0);
          }),
        );
        return left.filter((red, index) => Math.abs(red - right[index]) > 40).length / left.length;
      });
    const untilInStep = () =>
      eventually(async () => {
        const yaws = await page.$$eval('camera-viewport', (viewports) =>
          viewports.flatMap(({ yaw, pose }) => [yaw, pose.yaw]),
        );
        assert.deepEqual(yaws, Array(4).fill(yaws[0]));
      });

    it('shows a difference that raising near takes away', async (test) => {
      const isExact = await viewport.evaluate(({ gl }) => {
        const info = gl.getExtension('WEBGL_debug_renderer_info');
        const isFloatAnyway = /SwiftShader/.test(gl.getParameter(info.UNMASKED_RENDERER_WEBGL));
        return !!gl.getExtension('EXT_clip_control') && !isFloatAnyway;
      });
      if (!isExact) return test.skip('needs EXT_clip_control and a true 24-bit depth buffer');
      assert.ok(await page.$('#no-clip-control[hidden]'));
      assert.ok((await difference()) > 0.1);
      await setControl('near', '10');
      assert.ok((await difference()) < 0.03);
    });

    it('cuts off the dice on either side from a near of 1, as its text says', async () => {
      const seesDice = () =>
        page.$$eval('camera-viewport', (viewports) =>
          Promise.all(
            viewports.map(async (each) => {
              const image = await createImageBitmap(await each.toBlob());
              const context = new OffscreenCanvas(image.width, image.height).getContext('2d');
              context.drawImage(image, 0, 0);
              // Around the red die. Nothing behind it is as red.
              const [x, y] = each.project([-0.022, 0.01, 0]).map((part) => part * devicePixelRatio);
              const { data } = context.getImageData(x - 4, y - 4, 8, 8);
              return data.some((red, index) => index % 4 === 0 && red > 2 * data[index + 1]);
            }),
          ),
        );
      await setControl('near', '1');
      assert.deepEqual(await seesDice(), [false, false]);
      await setControl('near', '0.1');
      assert.deepEqual(await seesDice(), [true, true]);
    });

    it('keeps the cameras in step, whichever is moved', async () => {
      // A few frames of easing, each of which has to be copied.
      await page.$$eval('camera-viewport', (all) => all.forEach((each) => (each.smoothing = 1e-6)));
      await dragAcross([0.2, 0.5], [0.45, 0.5]);
      await untilInStep();
      assert.equal(Math.round((await poseOf(viewport)).yaw), -90);
      await dragAcross([1.7, 0.5], [1.2, 0.5]);
      await untilInStep();
      assert.equal(Math.round((await poseOf(viewport)).yaw), 90);
      await page.keyboard.press('Home');
      await untilInStep();
      assert.equal((await poseOf(viewport)).yaw, 0);
    });

    it('keeps them in step while they turn by themselves, and one is held', async () => {
      await preferMotion('no-preference');
      await page.focus('input[name="auto-rotate"]');
      await page.keyboard.press('End');
      await untilPose(viewport, ({ yaw }) => assertAbove(Math.abs(yaw), 1, 'The turn'));
      await page.mouse.move(...(await placeIn(viewport, 1.5, 0.5)));
      await page.mouse.down();
      const [left, right] = await page.$$eval('camera-viewport', (viewports) => {
        for (let frame = 0; frame < 3; frame++) for (const each of viewports) each.renderFrame(0.1);
        return viewports.map(({ pose }) => pose.yaw);
      });
      await page.mouse.up();
      assertNear(left, right, 0.001, 'The left yaw');
      await untilPose(viewport, ({ yaw }) =>
        assertAbove(Math.abs(yaw - left), 1, 'The further turn'),
      );
      await preferMotion('reduce');
    });

    it('says so where EXT_clip_control is missing', async () => {
      const { identifier } = await page.evaluateOnNewDocument(() => {
        const { getExtension } = WebGL2RenderingContext.prototype;
        WebGL2RenderingContext.prototype.getExtension = function (name) {
          return name === 'EXT_clip_control' ? null : getExtension.call(this, name);
        };
      });
      await page.reload();
      await page.removeScriptToEvaluateOnNewDocument(identifier);
      await findViewport();
      await untilElement(page, '#no-clip-control', 'visible');
      assert.ok((await countColours(page)) > 100);
    });
  },
});
