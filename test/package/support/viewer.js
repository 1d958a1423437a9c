// What the same small viewer must do in every framework.
import assert from 'node:assert/strict';
import { afterEach, beforeEach, it } from 'node:test';
import { assertNear, colorAt, eventually, findViewport, open, RED, WHITE } from './pages.js';

/** Declares the tests. `locate` gives the browser and the address once they are ready. */
export function behavesAsViewer(locate) {
  let page, complaints, viewport, box, x, y;

  const textOf = (id) => page.$eval(`>>> #${id}`, (element) => element.textContent);
  const press = (label) => page.click(`>>> button::-p-text(${label})`);
  const calls = () => page.evaluate(() => ({ ...globalThis.sceneCalls }));
  const shows = (color, across = 0) =>
    eventually(async () => assert.deepEqual(await colorAt(page, x + across, y), color));
  const restsAt = (yaw) =>
    eventually(async () => assertNear(await viewport.evaluate(({ pose }) => pose.yaw), yaw));

  beforeEach(async () => {
    ({ page, complaints } = await open(...locate()));
    ({ viewport, box, x, y } = await findViewport(page));
    await eventually(async () =>
      assert.ok((await calls()).draw > 0, `Nothing drew. ${complaints}`),
    );
  });

  afterEach(async () => {
    await page.close();
    assert.deepEqual(complaints, []);
  });

  it('draws, with the options that the template gives', async () => {
    await shows(RED);
    await shows(WHITE, 300);
    const options = await viewport.evaluate(({ target, maxRadius }) => ({ target, maxRadius }));
    assert.deepEqual(options, { target: [0, 1, 0], maxRadius: 50 });
  });

  it('moves the camera when a bound option changes', async () => {
    // Turned away, the square no longer reaches this far.
    await shows(RED, 110);
    await press('Turn');
    await restsAt(60);
    await shows(WHITE, 110);
    await shows(RED);
  });

  it('gets a pick with the point that was drawn there', async () => {
    await page.mouse.click(x, y);
    await eventually(async () => assert.notEqual(await textOf('picked'), ''));
    const point = (await textOf('picked')).split(' ').map(Number);
    [0, 1, 0].forEach((expected, axis) => assertNear(point[axis], expected, 0.02));
  });

  for (const button of ['left', 'right']) {
    it(`keeps a ${button}-button drag going while it renders again`, async () => {
      // A turn would show `yaw` being assigned again, and a pan `target`.
      const read = () => viewport.evaluate(({ yaw, target }) => ({ yaw, shift: target[0] }));
      const unitsPerPixel = (2 * 10 * Math.tan(Math.PI / 8)) / box.height;
      const assertDragged = async (pixels) => {
        const { yaw, shift } = await read();
        assertNear(yaw, button === 'left' ? (-360 * pixels) / box.width : 0);
        assertNear(shift, button === 'right' ? -pixels * unitsPerPixel : 0);
      };
      await page.mouse.move(x, y);
      await page.mouse.down({ button });
      for (const pixels of [40, 80, 120]) {
        const rendered = await textOf('eye');
        await page.mouse.move(x + pixels, y, { steps: 2 });
        await eventually(() => assertDragged(pixels));
        await eventually(async () => assert.notEqual(await textOf('eye'), rendered));
        await assertDragged(pixels);
      }
      await page.mouse.up({ button });
      const goal = await viewport.evaluate(({ position }) => position.join(' '));
      await eventually(async () => assert.equal(await textOf('eye'), goal));
      await assertDragged(120);
    });
  }

  it('cleans up when it is unmounted, and draws when it is mounted again', async () => {
    await viewport.evaluate((element) => {
      element.frameloop = 'always';
      globalThis.oldContext = element.gl;
    });
    await press('Toggle');
    await eventually(async () => {
      const { setup, cleanUp } = await calls();
      assert.equal(cleanUp, setup);
      assert.ok(await page.evaluate(() => globalThis.oldContext.isContextLost()));
    });
    const { draw } = await calls();
    await shows(WHITE);
    await page.evaluate(async () => {
      for (let frame = 0; frame < 3; frame++) await new Promise(requestAnimationFrame);
    });
    assert.equal((await calls()).draw, draw);
    await press('Toggle');
    await shows(RED);
  });
}
