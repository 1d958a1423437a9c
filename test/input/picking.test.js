import { expect } from '@open-wc/testing';
import { drawRects } from '../support/draw.js';
import { keyboard, mouse } from '../support/input.js';
import { near } from '../support/near.js';
import { click, drag, mountStill, record } from '../support/viewport.js';

describe('pick events', () => {
  it('give the world-space ray and point of a click', async () => {
    const viewport = await mountStill('fov="90"');
    drawRects(viewport.firstElementChild, [{ rect: [-20, -20, 40, 40], z: 2 }]);
    viewport.renderFrame();
    const picks = record(document, 'pick');
    await click(700, 300);
    const [{ ray, screen, point, originalEvent }] = picks;
    near(
      [...ray.origin, ...ray.direction, ...screen],
      [0, 0, 10, Math.SQRT1_2, 0, -Math.SQRT1_2, 700, 300],
    );
    near(point, [8, 0, 2], 2e-3);
    expect([originalEvent.type, originalEvent.isTrusted]).to.eql(['pointerup', true]);
  });

  it('count a press that moved under 4 px, and only the primary button', async () => {
    const viewport = await mountStill();
    const picks = record(viewport, 'pick');
    await drag([100, 100], [103, 100]);
    expect([picks.length, viewport.yaw]).to.eql([1, 0]);
    await click(100, 100, 'middle');
    await mouse.down();
    await mouse.move(104, 100);
    await mouse.move(100, 100);
    await mouse.up();
    expect(picks).to.have.length(1);
  });

  it('come in order, and preventDefault on pick-down keeps the drag for the page', async () => {
    const viewport = await mountStill('mode="2d"', undefined, 400, 400);
    await mouse.move(100, 100);
    const log = [];
    for (const type of ['pick-down', 'pick-move', 'pick-up', 'pick']) {
      viewport.addEventListener(type, (event) => {
        event.preventDefault();
        log.push([type, ...event.detail.point, event.detail.canceled]);
      });
    }
    await drag([100, 100], [600, 100]);
    expect(log).to.eql([
      ['pick-down', -100, -100, undefined],
      ['pick-move', 400, -100, undefined],
      ['pick-up', 400, -100, false],
    ]);
    expect(viewport.position).to.eql([0, 0]);
  });

  it('read nothing back on movement unless a listener asks', async () => {
    const viewport = await mountStill();
    drawRects(viewport.firstElementChild, [{ rect: [-9, -9, 18, 18] }]);
    viewport.renderFrame();
    const { gl } = viewport;
    let reads = 0;
    gl.readPixels = (...args) => (reads++, Object.getPrototypeOf(gl).readPixels.apply(gl, args));
    const moves = record(viewport, 'pick-move');
    await drag([300, 300], [300, 320], 'right');
    expect([reads, moves.at(-1).point]).to.eql([0, null]);
    viewport.renderFrame();
    viewport.addEventListener('pick-move', ({ detail }) => [detail.point, detail.point], {
      once: true,
    });
    await mouse.move(400, 320);
    expect(reads).to.equal(1);
    near(moves.at(-1).point, [0, 0, 0], 2e-3);
  });

  it('go on when a pick-down listener turns the controls off', async () => {
    const viewport = await mountStill();
    const picks = record(viewport, 'pick');
    viewport.addEventListener('pick-down', () => (viewport.noControls = true));
    await click(100, 100);
    expect(picks).to.have.length(1);
  });

  it('find the same spot of the picture under CSS zoom', async () => {
    const viewport = await mountStill('mode="2d"', undefined, 400, 300);
    viewport.parentElement.style.zoom = 2;
    const picks = record(viewport, 'pick');
    await click(200, 100);
    near(picks[0].point, [-100, -100], 0.01);
    near(viewport.pickAt({ clientX: 200, clientY: 100 }).point, [-100, -100], 0.01);
  });

  it('pick the centre on Enter', async () => {
    const viewport = await mountStill('mode="2d" position="5 6"');
    const picks = record(viewport, 'pick');
    viewport.focus();
    await keyboard.press('Enter');
    expect(picks.map(({ screen, point }) => [...screen, ...point])).to.eql([[400, 300, 5, 6]]);
  });

  it('pick the middle of what inset leaves free on Enter', async () => {
    const viewport = await mountStill('mode="2d" position="5 6" inset="0 200 100 0"');
    const picks = record(viewport, 'pick');
    viewport.focus();
    await keyboard.press('Enter');
    near([...picks[0].screen, ...picks[0].point], [300, 250, 5, 6]);
  });

  for (const [transform, client] of [
    ['scale(1.5)', [150, 75]],
    ['translate(300px) rotate(90deg)', [250, 100]],
  ]) {
    it(`find the same spot of the picture under ${transform}`, async () => {
      const viewport = await mountStill('mode="2d"', undefined, 400, 300);
      Object.assign(viewport.parentElement.style, { transform, transformOrigin: '0 0' });
      const picks = record(viewport, 'pick');
      await click(...client);
      near(picks[0].point, [-100, -100], 0.01);
      near(viewport.pickAt(picks[0].originalEvent).point, [-100, -100], 0.01);
      near(viewport.pickAt({ clientX: client[0], clientY: client[1] }).screen, [100, 50], 0.01);
    });
  }
});

describe('pickAt', () => {
  it('reads the picture of the camera as it is now', async () => {
    const viewport = await mountStill();
    drawRects(viewport.firstElementChild, [{ rect: [-1, -1, 2, 2] }]);
    viewport.renderFrame();
    viewport.jumpTo({ radius: 4 });
    near(viewport.pickAt(400, 300).point, [0, 0, 0], 2e-3);
    expect(viewport.pickAt(-1, 300).point).to.equal(null);
  });
});
