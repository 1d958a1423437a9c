import { expect } from '@open-wc/testing';
import { needs } from '../support/engine.js';
import { mouse, POINTERS } from '../support/input.js';
import { near } from '../support/near.js';
import { frames, mount, mountStill, record, run, until } from '../support/viewport.js';

const mountSmall = (attributes, children = '') => mountStill(attributes, children, 400, 200);
const takeDrags = (viewport) => viewport.addEventListener('pick-down', (e) => e.preventDefault());

describe('edge-pan', () => {
  for (const [name, pointer] of Object.entries(POINTERS)) {
    it(`pans in the page’s drag, by up to a view a second (${name})`, async function () {
      needs(this, ...pointer.needs);
      const viewport = await mountSmall('mode="2d" edge-pan="40" pan-sensitivity="-3"');
      takeDrags(viewport);
      await pointer.down(390, 100);
      run(viewport, 0.1);
      await pointer.move(350, 100);
      run(viewport, 0.1);
      expect(viewport.position).to.eql([0, 0]);
      await pointer.move(380, 100);
      run(viewport, 0.5);
      near(viewport.position, [100, 0]);
      await pointer.move(10, 400);
      run(viewport, 0.5);
      await pointer.up();
      run(viewport, 0.1);
      near(viewport.position, [-50, 100]);
    });
  }

  it('keeps what is dragged under the pointer in every frame, also as it eases out', async () => {
    const viewport = await mountSmall('mode="2d" edge-pan="40" pan-smoothing="0.3" zoom="2"');
    const [moves, rests] = ['pick-move', 'camera-rest'].map((type) => record(viewport, type));
    takeDrags(viewport);
    await POINTERS.mouse.down(200, 100);
    for (const x of [400, 300]) {
      await mouse.move(x, 100);
      run(viewport, 1, () => near(viewport.project(moves.at(-1).point), [x, 100]));
    }
    run(viewport, 2);
    const { length } = moves;
    run(viewport, 0.1);
    near([viewport.pose.position[0], moves.length, rests.length], [200, length, 1]);
  });

  it('does nothing under a hover, in the camera’s drag, or under no-controls', async () => {
    const viewport = await mountSmall('mode="2d" edge-pan="40" inertia="0"');
    await mouse.move(390, 100);
    run(viewport, 0.1);
    viewport.edgePanWhen = 'hover';
    await mouse.down();
    await mouse.move(380, 100);
    run(viewport, 0.1);
    viewport.noControls = true;
    await mouse.up();
    run(viewport, 0.1);
    expect(viewport.position).to.eql([10, 0]);
  });

  it('pans under a hovering mouse until it leaves, in 3D and at a fixed resolution too', async () => {
    const viewport = await mountSmall('edge-pan="40" edge-pan-when="hover" resolution="200 100"');
    await mouse.move(200, 20);
    run(viewport, 0.5);
    await mouse.move(200, 300);
    run(viewport, 0.1);
    near(viewport.target, [0, (20 * Math.tan(Math.PI / 8)) / 4, 0]);
  });

  it('goes by the edges that inset leaves, and not under a hover beyond them', async () => {
    const options = 'mode="2d" edge-pan="40" edge-pan-when="hover" inset="0 100 0 0"';
    const viewport = await mountSmall(options);
    for (const x of [280, 350]) {
      await mouse.move(x, 100);
      run(viewport, 0.5);
      near(viewport.position, [75, 0]);
    }
  });

  it('wakes the loop, and lets it rest at a limit', async () => {
    const options = 'mode="2d" smoothing="0" limits="-200 -100 450 200"';
    await mouse.move(500, 300);
    const viewport = await mount(
      `${options} edge-pan="40" edge-pan-when="hover"`,
      undefined,
      400,
      200,
    );
    const rests = record(viewport, 'camera-rest');
    await mouse.move(395, 100);
    await until(() => rests.length);
    let draws = 0;
    viewport.firstElementChild.draw = () => draws++;
    await frames(6);
    expect([viewport.position, draws]).to.eql([[50, 0], 1]);
  });
});

describe('pointerPosition', () => {
  it('follows the mouse over the canvas and its children, and is null elsewhere', async () => {
    await mouse.move(500, 300);
    const viewport = await mountSmall('mode="2d"', '<div style="height:50px"></div>');
    viewport.parentElement.style.left = '20px';
    const seen = [viewport.pointerPosition];
    for (const place of [
      [120, 100],
      [70, 30],
      [500, 30],
    ]) {
      await mouse.move(...place);
      seen.push(viewport.pointerPosition);
    }
    expect(seen).to.eql([null, [100, 100], [50, 30], null]);
  });

  it('follows a finger while it is down on the viewport', async function () {
    needs(this, 'touch');
    const viewport = await mountSmall('mode="2d"');
    const { down, move, up } = POINTERS.touch;
    const seen = [];
    for (const act of [() => down(50, 60), () => move(50, 300), () => move(90, 60), up]) {
      await act();
      seen.push(viewport.pointerPosition);
    }
    expect(seen).to.eql([[50, 60], null, [90, 60], null]);
  });
});
