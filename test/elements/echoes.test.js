import { expect } from '@open-wc/testing';
import { outcome } from '../support/cameras.js';
import { needs } from '../support/engine.js';
import { mouse, POINTERS } from '../support/input.js';
import { near } from '../support/near.js';
import { afterTest, frames, mount, mountStill, record, run } from '../support/viewport.js';

const LAYER = '<camera-2d-layer></camera-2d-layer>';
const flat = (attributes = '', more = '') =>
  mountStill(`mode="2d" inertia="0" ${attributes}`, LAYER + more, 400, 300);

/** Gives a function that runs a frame, after it has written back the goal of three frames ago. */
function echoing(viewport, write) {
  const changes = record(viewport, 'camera-change');
  const stored = [];
  // An echo expires by the clock, which must follow these frames however slowly the input arrives.
  const { now } = Date;
  const start = now();
  Date.now = () => start + (stored.length * 1000) / 60;
  afterTest(() => (Date.now = now));
  return async () => {
    const late = stored.at(-3);
    if (late) write(late);
    await Promise.resolve();
    viewport.renderFrame(1 / 60);
    stored.push(changes.splice(0).at(-1)?.goal);
  };
}

/** Drags 300 px to the right, and runs the frames in which the last echoes arrive. */
async function dragFar(pointer, frame) {
  await pointer.down(50, 150);
  for (let x = 80; x <= 350; x += 30) {
    await pointer.move(x, 150);
    await frame();
  }
  await pointer.up();
  for (let count = 0; count < 4; count++) await frame();
}

describe('a page that writes the goal back three frames late', () => {
  for (const type of ['mouse', 'touch']) {
    it(`takes nothing from a pan (${type})`, async function () {
      needs(this, ...POINTERS[type].needs);
      const viewport = await flat();
      const frame = echoing(viewport, (goal) => Object.assign(viewport, goal));
      await dragFar(POINTERS[type], frame);
      near(viewport.pose.position, [-300, 0]);
    });
  }

  for (const parts of [['zoom'], ['stretch'], ['zoom', 'stretch']]) {
    it(`keeps the scales that a limit on x has left, by ${parts.join(' and ')}`, async () => {
      const viewport = await flat('zoom-axes="x" max-zoom="2"');
      const frame = echoing(viewport, (goal) => {
        for (const part of parts) viewport[part] = goal[part];
      });
      // x stops at 2 pixels a unit, and y gets its 8 × 3.
      viewport.jumpTo({ zoom: 8, stretch: 3 });
      for (let count = 0; count < 8; count++) await frame();
      near([viewport.pose.zoom, viewport.pose.stretch], [2, 12]);
    });
  }

  it('takes nothing from an orbit', async () => {
    const viewport = await mountStill('', LAYER, 400, 300);
    const frame = echoing(viewport, ({ yaw, pitch }) => Object.assign(viewport, { yaw, pitch }));
    await dragFar(POINTERS.mouse, frame);
    near(viewport.pose.yaw, (-360 * 300) / 400);
  });

  it('takes nothing from the pan of a rig', async () => {
    const viewport = await flat(
      'active-camera="map"',
      '<camera-rig name="map" mode="2d" smoothing="0" inertia="0"></camera-rig>',
    );
    const frame = echoing(viewport, ({ position }) => (viewport.lastChild.position = position));
    await dragFar(POINTERS.mouse, frame);
    near(viewport.pose.position, [-300, 0]);
  });

  it('takes nothing from the wheel', async () => {
    const viewport = await flat();
    const frame = echoing(viewport, ({ zoom }) => (viewport.zoom = zoom));
    for (let count = 0; count < 10; count++) {
      if (count < 6) await mouse.wheel(200, 150, 0, -100);
      await frame();
    }
    near(viewport.pose.zoom, 1.2 ** 6);
  });

  it('does not cut short a flight that has begun since', async () => {
    const viewport = await flat();
    const frame = echoing(viewport, ({ position }) => (viewport.position = position));
    viewport.jumpTo({ position: [10, 0] });
    await frame();
    const flight = viewport.flyTo({ position: [200, 100] }, { duration: 0.2 });
    for (let count = 0; count < 20; count++) await frame();
    expect(await outcome(flight)).to.equal(true);
    near(viewport.pose.position, [200, 100]);
  });
});

describe('a goal that camera-change has reported', () => {
  /** Drags by 30 px and then by 30 more, and gives the goal and the state from half-way. */
  async function dragOn(viewport) {
    const changes = record(viewport, 'camera-change');
    await POINTERS.mouse.down(50, 150);
    await mouse.move(80, 150);
    viewport.renderFrame(1 / 60);
    const earlier = { goal: changes.at(-1).goal, state: viewport.save() };
    await mouse.move(110, 150);
    await mouse.up();
    viewport.renderFrame(1 / 60);
    near(viewport.position, [-60, 0]);
    return earlier;
  }

  const overASecond = () => new Promise((resolve) => setTimeout(resolve, 1100));

  for (const [method, undo] of Object.entries({
    jumpTo: (viewport, { goal }) => viewport.jumpTo(goal),
    flyTo: (viewport, { goal }) => viewport.flyTo(goal, { duration: 0.1 }),
    restore: (viewport, { state }) => viewport.restore(state),
  })) {
    it(`is no echo to ${method}`, async () => {
      const viewport = await flat();
      undo(viewport, await dragOn(viewport));
      run(viewport, 0.2);
      near(viewport.pose.position, [-30, 0]);
    });
  }

  it('is no echo after a second, though no frame ran in it', async () => {
    const viewport = await mount('mode="2d" smoothing="0" inertia="0"', LAYER, 400, 300);
    const { goal } = await dragOn(viewport);
    await overASecond();
    viewport.position = goal.position;
    await frames(3);
    near(viewport.pose.position, [-30, 0]);
  });

  for (const [how, move] of Object.entries({
    'a property': (viewport, position) => (viewport.position = position),
    jumpTo: (viewport, position) => viewport.jumpTo({ position }),
  })) {
    it(`is no echo where only ${how} has moved the goal since`, async () => {
      const viewport = await flat();
      await dragOn(viewport);
      move(viewport, [100, 0]);
      viewport.renderFrame(1 / 60);
      move(viewport, [200, 0]);
      viewport.renderFrame(1 / 60);
      viewport.position = [100, 0];
      viewport.renderFrame(1 / 60);
      near(viewport.pose.position, [100, 0]);
    });
  }

  it('does not keep out a write of another value', async () => {
    const viewport = await flat();
    await dragOn(viewport);
    viewport.position = [-31, 0];
    viewport.renderFrame(1 / 60);
    near(viewport.pose.position, [-31, 0]);
  });
});
