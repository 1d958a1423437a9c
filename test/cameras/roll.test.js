import { expect } from '@open-wc/testing';
import fc from 'fast-check';
import '../../src/helpers.ts';
import { Camera2D, ChaseCamera, FlyCamera, OrbitCamera } from '../../src/core.ts';
import { advance, settle, started } from '../support/cameras.js';
import { CLEAR, picture } from '../support/draw.js';
import { needs } from '../support/engine.js';
import { mouse, touch } from '../support/input.js';
import { near } from '../support/near.js';
import { drag, mountStill, takeLogs } from '../support/viewport.js';
import { expectSame, mountThree, plainCamera, plainPicture } from '../three/support.js';
import { sceneOf, square, VIEW } from '../three/support.js';

const DEGREES = Math.PI / 180;
const TRACKBALL = { rotateStyle: 'trackball' };

/** Right, up and back, which are the rows of the view matrix. */
const axesOf = ({ viewMatrix: m }) => [0, 1, 2].map((row) => [m[row], m[row + 4], m[row + 8]]);
const mixOf = (a, b, degrees) =>
  a.map((part, axis) => part * Math.cos(degrees * DEGREES) + b[axis] * Math.sin(degrees * DEGREES));

/** The angle of the one turn between two sets of axes, from how far they have moved. */
function angleBetween(a, b) {
  const moved = Math.hypot(...a.flat().map((part, at) => part - b.flat()[at]));
  return (2 * Math.asin(Math.min(moved / Math.sqrt(8), 1))) / DEGREES;
}

/** The degrees through which the picture turns until the camera rests. */
function turnUntilRest(camera) {
  let [last, sum] = [axesOf(camera), 0];
  settle(camera, () => (sum += angleBetween(last, (last = axesOf(camera)))));
  return sum;
}

const angle = fc.integer({ min: -400, max: 400 });
const pitch = fc.oneof(fc.integer({ min: -90, max: 90 }), fc.constantFrom(90, -90, 89.9999999));
const orientation = fc.record({ yaw: angle, pitch, roll: angle });

describe('roll', () => {
  for (const Camera of [OrbitCamera, FlyCamera, ChaseCamera]) {
    it(`at 90 shows to the left what was above (${Camera.name})`, () => {
      const camera = started(Camera, { fov: 90 });
      near(camera.project([0, 5, 0]), [400, 150]);
      camera.set({ roll: '0.25turn' });
      settle(camera);
      near([...camera.project([0, 5, 0]), camera.pose.roll], [250, 300, 90]);
    });
  }

  it('flies the short way', () => {
    const camera = started(OrbitCamera, { roll: 170 });
    camera.flyTo({ roll: -170 });
    near(turnUntilRest(camera), 20);
  });

  it('is kept by fit, which fills the turned view', () => {
    const camera = started(OrbitCamera, { roll: 90 });
    camera.fit([-4, -1, 0, 8, 2, 0]);
    near([...camera.project([4, 0, 0]), camera.pose.roll], [400, 0, 90]);
  });

  it('leaves a drag taking the world along with the pointer, upside down too', async () => {
    const viewport = await mountStill('roll="180"', '');
    await drag([300, 300], [350, 350]);
    viewport.renderFrame();
    for (const [at, centre] of [400, 300].entries()) {
      expect(viewport.project([0, 0, 1])[at]).to.be.above(centre + 10);
    }
  });

  it('turns markers and the grid', async () => {
    const children =
      '<camera-grid></camera-grid><camera-marker position="0 0 -5" anchor="0 0">A</camera-marker>';
    const viewport = await mountStill('pitch="90" roll="45" fov="90"', children, 200, 200);
    const shot = picture(viewport);
    // The x axis runs from the bottom left to the top right, and the z axis across it.
    const [red, , blue] = shot.at(132, 67);
    expect(red).to.be.above(blue + 50);
    expect(shot.at(67, 67)[2]).to.be.above(shot.at(67, 67)[0] + 50);
    expect(shot.at(107, 100)).to.eql(CLEAR);
    const { left, top } = viewport.lastElementChild.getBoundingClientRect();
    near([left, top], Array(2).fill(100 - 50 * Math.SQRT1_2), 0.5);
  });

  it("turns three.js's picture as turning its camera would", async () => {
    const scene = sceneOf(square(3, 'red', [1, 1, 0]));
    const { viewport } = await mountThree(`${VIEW} roll="30"`, { scene });
    expectSame(viewport, plainPicture({ scene }, plainCamera().rotateZ(-30 * DEGREES)));
  });
});

describe('rotate-style="trackball"', () => {
  it("turns about the screen's own axes from any orientation", () => {
    const cameras = fc.constantFrom(OrbitCamera, FlyCamera, ChaseCamera);
    const ups = fc.constantFrom('y', 'z');
    const property = fc.property(cameras, ups, orientation, angle, (Camera, up, start, by) => {
      const camera = started(Camera, { ...TRACKBALL, ...start, up });
      const [right, upward, back] = axesOf(camera);
      camera.rotateBy(by);
      camera.jumpTo();
      const turned = mixOf(back, right, by);
      near(axesOf(camera).flat(), [...mixOf(right, back, -by), ...upward, ...turned]);
      camera.rotateBy(0, by);
      camera.jumpTo();
      near(axesOf(camera)[2], mixOf(turned, upward, by));
    });
    fc.assert(property, { seed: 14, numRuns: 300 });
  });

  it('eases straight past a pole', () => {
    const camera = started(OrbitCamera, { ...TRACKBALL, pitch: 70, roll: 3 });
    camera.rotateBy(0, 40);
    near(turnUntilRest(camera), 40, 1e-4);
  });

  it('flies by the least turn between any two orientations, across a pole too', () => {
    const property = fc.property(orientation, orientation, (from, to) => {
      const camera = started(OrbitCamera, { ...TRACKBALL, ...from });
      const end = axesOf(started(OrbitCamera, to));
      const least = angleBetween(axesOf(camera), end);
      camera.flyTo(to);
      near(turnUntilRest(camera), least, 1e-3);
      near(axesOf(camera).flat(), end.flat());
    });
    const overThePole = [
      { yaw: 0, pitch: 80, roll: 0 },
      { yaw: 179, pitch: 80, roll: -179 },
    ];
    fc.assert(property, { seed: 14, examples: [overThePole] });
  });

  for (const [own, rig] of [
    ['turntable', 'trackball'],
    ['trackball', 'turntable'],
  ]) {
    it(`blends by the least turn from a ${own} to a ${rig}`, async () => {
      const attributesOf = (style) =>
        `rotate-style="${style}" pitch="80" ${style === 'trackball' ? 'yaw="179" roll="-179"' : ''}`;
      const child = `<camera-rig name="other" ${attributesOf(rig)}></camera-rig>`;
      const viewport = await mountStill(`blend="0.5" ${attributesOf(own)}`, child);
      const before = axesOf(viewport.camera);
      viewport.activeCamera = 'other';
      const { camera } = viewport;
      near(turnUntilRest(camera), angleBetween(before, axesOf(camera)), 1e-3);
      expect(angleBetween(before, axesOf(camera))).to.be.within(20, 21);
    });
  }

  it('rolls with a twist of two fingers, which the world follows', async function () {
    needs(this, 'touch');
    const viewport = await mountStill('rotate-style="trackball"', '');
    await touch.start(1, 400, 300);
    await touch.start(2, 500, 300);
    for (const degrees of [30, 60, 90]) {
      await touch.move(
        2,
        ...mixOf([100, 0], [0, 100], degrees).map((way, at) => Math.round(way) + [400, 300][at]),
      );
    }
    viewport.renderFrame();
    expect(viewport.roll).to.be.within(-91, -55);
    near([viewport.yaw, viewport.pitch], [0, 0]);
  });

  it('tumbles by a drag, which the world follows when upside down too', async () => {
    const viewport = await mountStill('rotate-style="trackball" pitch="60"', '');
    await drag([400, 100], [400, 500]);
    viewport.renderFrame();
    near(axesOf(viewport.camera).flat(), [1, 0, 0, 0, -1, 0, 0, 0, -1]);
    await mouse.down();
    await mouse.move(600, 500);
    viewport.renderFrame();
    near(axesOf(viewport.camera)[2], [-1, 0, 0]);
  });

  it('keeps its picture when it becomes a turntable', () => {
    const camera = started(OrbitCamera, TRACKBALL);
    camera.rotateBy(20, 130);
    settle(camera);
    camera.set({ rotateStyle: 'turntable' });
    near(turnUntilRest(camera), 0);
  });

  it('is not bound by limits on angles, and says so', () => {
    const camera = started(OrbitCamera, { ...TRACKBALL, maxYaw: 10 });
    camera.rotateBy(50);
    expect(camera.goal).to.include({ yaw: 50, pitch: 0, roll: 0 });
    expect(takeLogs().join()).to.match(
      /^min-yaw.* have no effect with rotate-style="trackball"\.$/,
    );
  });

  it("moves a chase's offset target smoothly over a pole", () => {
    const options = { ...TRACKBALL, subject: { x: 0, y: 0 }, targetOffset: '1 2 3' };
    const camera = started(ChaseCamera, options);
    advance(camera, 1, () => (camera.rotateBy(0, 3), near(camera.pose.target, [1, 2, -3])));
  });
});

describe('rotateBy about a point', () => {
  for (const [Camera, options, about] of [
    [OrbitCamera, {}, [2, 1, 3]],
    [OrbitCamera, { ...TRACKBALL, projection: 'orthographic', inset: '0 200 0 0' }, [2, 1, 3]],
    [OrbitCamera, { panPlane: 'ground', pitch: 30 }, [2, 1, 3]],
    [FlyCamera, {}, [2, 1, 3]],
    [Camera2D, {}, [200, 100]],
  ]) {
    it(`keeps its pixel all the way (${Camera.name} ${JSON.stringify(options)})`, () => {
      const camera = started(Camera, options);
      const pixel = camera.project(about);
      camera.rotateBy(70, 20, { roll: 30, about });
      const turned = turnUntilRest({
        viewMatrix: camera.viewMatrix,
        step: (dt) => (near(camera.project(about), pixel), camera.step(dt)),
      });
      expect(turned).to.be.above(50);
    });
  }
});

describe('moveBy', () => {
  it("moves eye and target along the view's axes", () => {
    for (const Camera of [OrbitCamera, FlyCamera]) {
      const camera = started(Camera, { pitch: 90, roll: 90 });
      const { position, target } = camera.pose;
      camera.moveBy(1, 2, 3);
      settle(camera);
      // Looking down, with +z to the right and +x at the top.
      const moved = (point) => [point[0] + 2, point[1] - 3, point[2] + 1];
      near([...camera.pose.position, ...camera.pose.target], [position, target].flatMap(moved));
    }
  });

  it('moves a flat view right and up the screen', async () => {
    const viewport = await mountStill('mode="2d" zoom="4" resolution="80 60"', '');
    viewport.moveBy(1, 2, 3);
    expect(viewport.position).to.eql([1, -2]);
  });
});
