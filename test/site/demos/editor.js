import assert from 'node:assert/strict';
import { it } from 'node:test';
import { assertAbove, assertBelow, assertNear } from '../../harness/assertions.js';
import { describeDemo, page, viewport } from '../../node/support/demo.js';
import { assertMarkupStandsAlone } from '../../node/support/markup.js';
import { drag, middleOf, swipe, untilText } from '../../node/support/page.js';
import { placeIn, placeOf, poseOf, untilAtRest, untilPose } from '../../node/support/viewport.js';

const labelled = (label) => `[aria-label="${label}"]`;
const BACK = labelled('Input “back” of Poster');

/** The poster's top left pixel, which only the sky paints. */
const posterCorner = () =>
  page.$eval('[data-kind=Poster] canvas', (canvas) => [
    ...canvas.getContext('2d').getImageData(0, 0, 1, 1).data,
  ]);

async function assertMiddleAt(selector, [x, y]) {
  const [across, down] = await middleOf(page, selector);
  assertNear(across, x, 1.5, `The x of ${selector}`);
  assertNear(down, y, 1.5, `The y of ${selector}`);
}

describeDemo('editor/', {
  onDesktop() {
    it('takes a wire off by a click, and drags a new one', async () => {
      await page.click(BACK);
      assert.equal((await posterCorner())[3], 0);
      await drag(page, await middleOf(page, labelled('Output of Sky')), await middleOf(page, BACK));
      await untilText(page, '.readout', 'Sky feeds Poster.');
      assert.equal((await posterCorner())[3], 255);
    });

    it('refuses a loop made by keyboard', async () => {
      for (const port of ['Output of Mix', 'Input “with” of Mix']) {
        await page.focus(labelled(port));
        await page.keyboard.press('Enter');
      }
      await untilText(page, '.readout', 'That wire would make a loop.');
    });

    it('leaves typing to a text field', async () => {
      const before = await poseOf(viewport);
      await page.click('[data-kind=Text] input', { count: 3 });
      await page.keyboard.type('wasd+');
      assert.equal(await page.$eval('[data-kind=Text] input', ({ value }) => value), 'wasd+');
      assert.deepEqual(await poseOf(viewport), before);
    });

    it('pans at the edge, and keeps the dragged node under the pointer', async () => {
      const [start] = (await poseOf(viewport)).position;
      await page.mouse.move(...(await middleOf(page, labelled('Move Mix'))));
      await page.mouse.down();
      await page.mouse.move(...(await placeIn(viewport, 0.95, 0.4)), { steps: 2 });
      await untilPose(viewport, ({ position }) => assertAbove(position[0], start + 60, 'The x'));
      const inside = await placeIn(viewport, 0.7, 0.4);
      await page.mouse.move(...inside);
      await untilAtRest(viewport);
      await page.mouse.up();
      await assertMiddleAt(labelled('Move Mix'), inside);
    });

    it('goes where the minimap is pressed, and by its keys', async () => {
      const minimap = await page.$('#minimap');
      await untilAtRest(minimap);
      await page.mouse.click(...(await placeOf(minimap, [100, 600])));
      await untilPose(viewport, ({ position: [x, y] }) => {
        assertBelow(Math.hypot(x - 100, y - 600), 20, 'The distance');
      });
      const [start] = (await poseOf(viewport)).position;
      await page.keyboard.press('ArrowRight');
      await untilPose(viewport, ({ position, zoom }) => {
        assertNear((position[0] - start) * zoom, 80, 0.01, 'The pan');
      });
    });

    it('adds a node, moves it by keys and removes it', async () => {
      const added = '.node:last-child';
      await page.click('#add');
      await page.click('#kinds button');
      const { zoom } = await poseOf(viewport);
      const [x, y] = await middleOf(page, added);
      await page.focus(`${added} .title`);
      await page.keyboard.press('ArrowDown');
      await assertMiddleAt(added, [x, y + 20 * zoom]);
      const remover = await middleOf(page, `${added} .remove`);
      await drag(page, remover, [remover[0] - 20, remover[1]]);
      assert.equal((await page.$$('.node')).length, 8, 'A drag from the × is no click');
      await page.click(`${added} .remove`);
      assert.equal((await page.$$('.node')).length, 7);
    });

    it('copies markup that gives the same view with the 2D script', async () => {
      await untilText(page, '.markup', /camera-viewport-2d\.min\.js/);
      await assertMarkupStandsAlone(page);
    });
  },

  onPhone() {
    it('drags a node and a wire with a finger', async () => {
      const [x, y] = await middleOf(page, labelled('Move Poster'));
      await swipe(page, [x, y], [x - 10, y + 50]);
      await assertMiddleAt(labelled('Move Poster'), [x - 10, y + 50]);
      await swipe(
        page,
        await middleOf(page, labelled('Output of Wave')),
        await middleOf(page, BACK),
      );
      await untilText(page, '.readout', 'Wave feeds Poster.');
      assert.equal(await page.evaluate('scrollY'), 0);
    });

    it('pans with a finger beside the nodes', async () => {
      const [start] = (await poseOf(viewport)).position;
      const [x, y] = await placeIn(viewport, 0.8, 0.15);
      await swipe(page, [x, y], [x - 60, y]);
      await untilPose(viewport, ({ position, zoom }) => {
        assertNear((position[0] - start) * zoom, 60, 1, 'The pan');
      });
    });
  },
});
