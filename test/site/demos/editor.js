import assert from 'node:assert/strict';
import { it } from 'node:test';
import { assertAbove, assertBelow, assertNear, eventually } from '../../harness/assertions.js';
import { describeDemo, findViewport, page, viewport } from '../../node/support/demo.js';
import { assertMarkupStandsAlone } from '../../node/support/markup.js';
import { drag, middleOf, swipe, untilElement, untilText } from '../../node/support/page.js';
import { placeIn, placeOf, poseOf, untilAtRest, untilPose } from '../../node/support/viewport.js';

const labelled = (label) => `[aria-label="${label}"]`;
const BACK = labelled('Input “back” of Poster');
const SKY_OUTPUT = labelled('Output of Sky');

const countNodes = () => page.$$eval('.node', (nodes) => nodes.length);
const isWired = (input) => page.$eval(input, (port) => port.ariaPressed === 'true');
const pictureOfPoster = () =>
  page.$eval('[data-kind=Poster] canvas', (canvas) => canvas.toDataURL());
const boxesOf = (selector) =>
  page.$$eval(selector, (all) => all.map((each) => each.getBoundingClientRect().toJSON()));
const overlap = (one, other) =>
  one.left < other.right &&
  other.left < one.right &&
  one.top < other.bottom &&
  other.top < one.bottom;

async function startAfresh() {
  await page.reload();
  await findViewport();
}

/** Starts a drag with the mouse, and leaves the button down. */
async function hold(selector, to) {
  await page.mouse.move(...(await middleOf(page, selector)));
  await page.mouse.down();
  await page.mouse.move(...to, { steps: 2 });
}

async function pressUndo(modifier = 'Control') {
  await page.keyboard.down(modifier);
  await page.keyboard.press('z');
  await page.keyboard.up(modifier);
}

/** Waits until each match is wholly on the board, and under neither the toolbar nor the minimap. */
function untilShown(selector) {
  return eventually(async () => {
    const [board] = await boxesOf('#board');
    const covers = await boxesOf('.toolbar, #minimap');
    for (const box of await boxesOf(selector)) {
      const isInside =
        box.left >= board.left &&
        box.right <= board.right &&
        box.top >= board.top &&
        box.bottom <= board.bottom;
      assert.ok(isInside, `A node at ${box.x}, ${box.y} is off the board.`);
      assert.ok(!covers.some((cover) => overlap(cover, box)), 'A node is covered.');
    }
  });
}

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
    it('takes a wire off by two clicks, and drags a new one', async () => {
      await page.click(BACK);
      await page.click(BACK);
      assert.equal((await posterCorner())[3], 0);
      await drag(page, await middleOf(page, SKY_OUTPUT), await middleOf(page, BACK));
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

    it('puts a wire back after Escape, whether it was dragged off or clicked', async () => {
      await hold(BACK, await placeIn(viewport, 0.7, 0.2));
      await page.keyboard.press('Escape');
      await page.mouse.up();
      assert.equal((await posterCorner())[3], 255);
      await page.click(BACK);
      await page.keyboard.press('Escape');
      assert.equal((await posterCorner())[3], 255);
    });

    it('puts a wire back that would make a loop', async () => {
      const middle = labelled('Input “middle” of Poster');
      await drag(
        page,
        await middleOf(page, middle),
        await middleOf(page, labelled('Input “with” of Mix')),
      );
      await untilText(page, '.readout', 'That wire would make a loop.');
      assert.ok(await isWired(middle));
    });

    it('puts a dragged node back after Escape', async () => {
      const start = await middleOf(page, labelled('Move Mix'));
      await hold(labelled('Move Mix'), [start[0] + 40, start[1] + 30]);
      await page.keyboard.press('Escape');
      await page.mouse.up();
      await assertMiddleAt(labelled('Move Mix'), start);
    });

    it('wires an empty input to an output, by a drag or by clicks', async () => {
      const input = await middleOf(page, BACK);
      await drag(page, input, await placeIn(viewport, 0.7, 0.2));
      assert.equal((await posterCorner())[3], 0);
      await drag(page, input, await middleOf(page, SKY_OUTPUT));
      assert.equal((await posterCorner())[3], 255);
      await pressUndo();
      assert.equal((await posterCorner())[3], 0);
      await page.click(BACK);
      await page.click(SKY_OUTPUT);
      assert.equal((await posterCorner())[3], 255);
    });

    it('undoes a removal with its wires, and then a move, by Ctrl+Z and ⌘+Z', async () => {
      const picture = await pictureOfPoster();
      const start = await middleOf(page, labelled('Move Mix'));
      await drag(page, start, [start[0] + 20, start[1]]);
      await page.click(labelled('Remove Mix'));
      assert.equal(await countNodes(), 6);
      await pressUndo('Control');
      assert.ok((await pictureOfPoster()) === picture, 'The poster is as it was.');
      await assertMiddleAt(labelled('Move Mix'), [start[0] + 20, start[1]]);
      await pressUndo('Meta');
      await assertMiddleAt(labelled('Move Mix'), start);
    });

    it('leaves typing to a text field', async () => {
      const before = await poseOf(viewport);
      await page.click('[data-kind=Text] input', { count: 3 });
      await page.keyboard.type('wasd+');
      assert.equal(await page.$eval('[data-kind=Text] input', ({ value }) => value), 'wasd+');
      assert.deepEqual(await poseOf(viewport), before);
      await pressUndo();
      assert.notEqual(await page.$eval('[data-kind=Text] input', ({ value }) => value), 'wasd+');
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

    it('stays on the graph when a drag leaves the minimap', async () => {
      await drag(page, await middleOf(page, '#minimap'), [850, 5]);
      await untilAtRest(viewport);
      const [board] = await boxesOf('#board');
      assert.ok(
        (await boxesOf('.node')).some((box) => overlap(box, board)),
        'A node shows.',
      );
    });

    it('moves a node by keys after a click on its title, and keeps it in view', async () => {
      await startAfresh();
      const title = labelled('Move Stripes');
      const before = await poseOf(viewport);
      const [x, y] = await middleOf(page, title);
      await page.click(title);
      await page.keyboard.press('ArrowRight');
      await assertMiddleAt(title, [x + 20 * before.zoom, y]);
      assert.deepEqual(await poseOf(viewport), before);
      for (let repeat = 0; repeat < 12; repeat++) await page.keyboard.down('ArrowLeft');
      await page.keyboard.up('ArrowLeft');
      await untilShown('[data-kind=Stripes]');
    });

    it('fits all nodes after one has gone far away', async () => {
      await page.click('#fit');
      await untilAtRest(viewport);
      await hold(labelled('Move Poster'), await placeIn(viewport, 1, 0.99));
      // At the usual least zoom of 0.2, the board is 2440 units wide.
      await untilPose(viewport, ({ position }) => assertAbove(position[0], 2500, 'The x'));
      await page.mouse.up();
      await page.click('#fit');
      await untilShown('.node');
    });

    it('adds a node, moves it by keys and removes it', async () => {
      await startAfresh();
      const added = '.node:last-child';
      await page.click('#add');
      await page.click('#kinds button');
      await untilShown(added);
      const { zoom } = await poseOf(viewport);
      // The view may follow the node, so the move is measured from another node.
      const drop = async () => (await middleOf(page, added))[1] - (await middleOf(page, BACK))[1];
      const before = await drop();
      await page.keyboard.press('ArrowDown');
      await untilShown(added);
      await untilAtRest(viewport);
      assertNear(await drop(), before + 20 * zoom, 1, 'The distance');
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
    it('starts a wire at a tap beside an output, and gives it up at a tap on the board', async () => {
      const [x, y] = await middleOf(page, SKY_OUTPUT);
      await page.touchscreen.tap(x - 10, y);
      assert.equal(await countNodes(), 7);
      await untilText(page, '.readout', 'Choose an input for Sky.');
      await page.touchscreen.tap(...(await placeIn(viewport, 0.8, 0.15)));
      await untilText(page, '.readout', '');
    });

    it('brings a removed node back with the Undo button', async () => {
      await page.tap(labelled('Remove Sky'));
      await untilText(page, '.readout', 'Removed Sky.');
      assert.equal((await posterCorner())[3], 0);
      await page.tap('#undo');
      await untilShown('[data-kind=Sky]');
      assert.equal(await countNodes(), 7);
      assert.equal((await posterCorner())[3], 255);
    });

    it('puts a wire back when a second finger lands', async () => {
      const [x, y] = await middleOf(page, BACK);
      const first = await page.touchscreen.touchStart(x, y);
      await first.move(x + 20, y - 60);
      await untilElement(page, '.waiting', 'visible');
      const second = await page.touchscreen.touchStart(x + 90, y + 90);
      await first.end();
      await second.end();
      await untilElement(page, '.waiting', 'absent');
      assert.equal((await posterCorner())[3], 255);
    });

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

    it('gives each of five new nodes its own place, in view', async () => {
      await startAfresh();
      for (let count = 0; count < 5; count++) {
        await page.tap('#add');
        await page.tap('#kinds button');
        await untilShown('.node:last-child');
      }
      const boxes = await boxesOf('.node');
      assert.equal(boxes.length, 12);
      for (const box of boxes) {
        assert.equal(boxes.filter((other) => overlap(box, other)).length, 1, 'Nodes overlap.');
      }
    });
  },
});
