// ViewportControls, with an app's own camera and loop.
import { expect } from '@open-wc/testing';
import { OrthographicCamera, PerspectiveCamera, Vector3 } from 'three';
import { ViewportControls } from '../../src/three.ts';
import { keyboard, mouse } from '../support/input.js';
import { near } from '../support/near.js';
import { afterTest, drag, frames, mount, until } from '../support/viewport.js';

const CANVAS = '<camera-external-layer><canvas></canvas></camera-external-layer>';

async function app(
  attributes = '',
  camera = new PerspectiveCamera(60, 4 / 3, 0.5, 70),
  children = '',
) {
  const viewport = await mount(attributes, CANVAS + children);
  camera.position.set(3, 4, 12);
  const controls = new ViewportControls(camera, viewport);
  const events = [];
  for (const type of ['start', 'change', 'end'])
    controls.addEventListener(type, () => events.at(-1) !== type && events.push(type));
  return { viewport, camera, controls, events };
}

function pixelOf(camera, point) {
  camera.updateMatrixWorld();
  const { x, y } = new Vector3(...point).project(camera);
  return [400 + 400 * x, 300 - 300 * y];
}

/** Calls `frame` in each animation frame, until the test ends. */
function loop(frame) {
  let id = requestAnimationFrame(function next(time) {
    id = requestAnimationFrame(next);
    frame(time);
  });
  afterTest(() => cancelAnimationFrame(id));
}

describe('ViewportControls', () => {
  for (const [name, attributes, create] of [
    [
      'a perspective camera',
      '',
      () => Object.assign(new PerspectiveCamera(60, 4 / 3, 0.5, 70), { zoom: 2 }),
    ],
    [
      'z up',
      '',
      () => Object.assign(new PerspectiveCamera(30, 4 / 3, 0.5, 70), { up: new Vector3(0, 0, 1) }),
    ],
    ['an orthographic camera', '', () => new OrthographicCamera(-8, 8, 6, -6, 0.5, 70)],
    ['fly mode', 'mode="fly" position="1 0 10"', () => new PerspectiveCamera(60, 4 / 3, 0.5, 70)],
  ]) {
    it(`starts from ${name}, and keeps to the viewport with no loop`, async () => {
      const { viewport, camera, controls, events } = await app(
        `target="1 0 0" ${attributes}`,
        create(),
      );
      const expected = create();
      expected.position.set(3, 4, 12);
      expected.lookAt(1, 0, 0);
      expected.updateProjectionMatrix();
      near(pixelOf(camera, [2, 1, 1]), pixelOf(expected, [2, 1, 1]));
      near(viewport.home.position, [3, 4, 12]);

      await drag([400, 300], [430, 320]);
      await until(() => events.includes('end'));
      expect(events.slice(0, 3)).to.eql(['start', 'change', 'end']);
      viewport.inset = '0 0 100 200';
      viewport.zoomBy(1.5);
      await new Promise((resolve) => viewport.addEventListener('camera-rest', resolve));
      near(pixelOf(camera, [2, 1, 1]), viewport.project([2, 1, 1]));
      near([...controls.target, camera.near, camera.far], [...viewport.pose.target, 0.5, 70]);
    });
  }

  for (const [name, act] of [
    ['a drag', () => drag([400, 300], [430, 320])],
    ['a zoom key', () => keyboard.press('Equal')],
    ['the Home key', () => keyboard.press('Home')],
  ]) {
    it(`fires start, change and end for ${name} between two frames`, async () => {
      const { viewport, controls, events } = await app(
        'frameloop="never" smoothing="0" inertia="0"',
      );
      viewport.renderFrame();
      viewport.focus();
      viewport.jumpTo({ yaw: 50 });
      viewport.renderFrame();
      events.length = 0;
      await act();
      for (let frame = 0; frame < 3; frame++) controls.update(1);
      expect(events).to.eql(['start', 'change', 'end']);
    });
  }

  it('fires no start for what the app moves, nor for a switch to a rig and back', async () => {
    const rig = '<camera-rig name="side" yaw="90"></camera-rig>';
    const { viewport, controls, events } = await app('smoothing="0" inertia="0"', undefined, rig);
    await drag([400, 300], [430, 320]);
    await until(() => events.includes('end'));
    events.length = 0;
    viewport.rotateBy(10);
    for (const name of ['side', null]) {
      viewport.activeCamera = name;
      controls.update(1);
    }
    expect(events).to.eql(['change']);
  });

  it("takes the app's writes at the next update, and undoes a bad one", async () => {
    const { viewport, camera, controls, events } = await app();
    controls.target.set(3, 4, 0);
    expect(controls.update()).to.equal(true);
    near([...viewport.position, viewport.radius, viewport.yaw], [3, 4, 12, 12, 0]);
    camera.position.set(8, 4, 0);
    camera.fov = 20;
    controls.update();
    near([...viewport.target, viewport.yaw, viewport.fov], [3, 4, 0, 90, 20]);
    expect(events).to.eql(['change']);
    camera.position.x = NaN;
    expect(() => controls.update()).to.throw('position: [NaN,4,0]');
    near([...camera.position], [8, 4, 0]);
    expect(controls.update()).to.equal(false);
  });

  it('keeps a turn going while the app moves the target in each frame', async () => {
    const { viewport, controls, camera } = await app();
    viewport.jumpTo({ yaw: 0 });
    controls.update(0);
    viewport.rotateBy(40);
    for (let frame = 0; frame < 90; frame++) {
      controls.target.x += 0.1;
      camera.position.x += 0.1;
      controls.update(1 / 60);
    }
    near([viewport.pose.yaw, controls.target.x], [40, 9], 0.05);
  });

  for (const isFirst of [true, false]) {
    it(`advances once a frame, with markers in step, when the app's loop starts ${isFirst ? 'first' : 'last'}`, async () => {
      const marker =
        '<camera-marker position="4 0 0" style="width:2px;height:2px"></camera-marker>';
      const { viewport, camera, controls } = await app('', undefined, marker);
      const seen = [];
      if (!isFirst) viewport.autoRotate = 60;
      await frames(isFirst ? 5 : 2);
      loop(() => {
        controls.update(1 / 60);
        const { x, y } = viewport.lastElementChild.getBoundingClientRect();
        seen.push({
          yaw: viewport.pose.yaw,
          marker: [x + 1, y + 1],
          drawn: pixelOf(camera, [4, 0, 0]),
        });
      });
      await frames(2);
      viewport.autoRotate = 60;
      await frames(12);
      expect(seen.length).to.be.above(10);
      for (let at = 4; at < seen.length; at++) {
        near(seen[at].yaw - seen[at - 1].yaw, 1);
        near(seen[at].marker, seen[at].drawn, 0.6);
      }
    });
  }

  it('ends a drag with no coast when disabled, and lets go when disposed of', async () => {
    const { viewport, camera, controls, events } = await app('inertia="0.9" smoothing="0"');
    await mouse.move(400, 300);
    await mouse.down();
    await mouse.move(440, 300);
    await frames(2);
    controls.enabled = false;
    const { yaw } = viewport;
    await mouse.move(600, 300);
    await mouse.up();
    await drag([400, 300], [500, 300]);
    await frames(3);
    expect([viewport.yaw, controls.enabled, viewport.noControls]).to.eql([yaw, false, false]);
    expect(events).to.eql(['start', 'change', 'end']);

    controls.dispose();
    const position = [...camera.position];
    await drag([400, 300], [500, 300]);
    await frames(3);
    expect(viewport.yaw).to.be.below(yaw - 40);
    expect([...camera.position]).to.eql(position);
  });

  it('names a wrong camera, viewport, mode or up, and changes nothing', async () => {
    const viewport = await mount('', CANVAS);
    const camera = new PerspectiveCamera();
    expect(() => new ViewportControls({}, viewport)).to.throw('is not a PerspectiveCamera');
    expect(() => new ViewportControls(camera, viewport.canvas)).to.throw(
      'is not a <camera-viewport>',
    );
    camera.up.set(1, 0, 0);
    expect(() => new ViewportControls(camera, viewport)).to.throw('camera.up: [1,0,0]');
    expect(viewport.fov).to.equal(45);
    viewport.mode = '2d';
    expect(() => new ViewportControls(camera, viewport)).to.throw('not a 3D mode');
  });
});
