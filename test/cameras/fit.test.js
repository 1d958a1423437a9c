import { expect } from '@open-wc/testing';
import fc from 'fast-check';
import { Box2, Box3, Sphere, Vector2, Vector3 } from 'three';
import { Camera2D, FlyCamera, OrbitCamera } from '../../src/core.ts';
import { advance, started } from '../support/cameras.js';
import { near } from '../support/near.js';
import { mountStill, takeLogs } from '../support/viewport.js';

const between = (min, max) => fc.integer({ min: min * 10, max: max * 10 }).map((n) => n / 10);

function fitted(Camera, bounds, options, cameraOptions) {
  const camera = started(Camera, cameraOptions);
  camera.fit(bounds, options);
  return camera;
}

/** Pixels between points and each edge of the screen, in CSS order. */
function marginsOf(camera, points) {
  const [xs, ys] = [0, 1].map((axis) => points.map((point) => camera.project(point)[axis]));
  return [Math.min(...ys), 800 - Math.max(...xs), 600 - Math.max(...ys), Math.min(...xs)];
}

/** Points spread evenly over a sphere. */
function surfaceOf({ center, radius }, count = 20_000) {
  return Array.from({ length: count }, (_, at) => {
    const y = 1 - (2 * at + 1) / count;
    const [ring, turn] = [Math.sqrt(1 - y * y), at * Math.PI * (3 - Math.sqrt(5))];
    const unit = [ring * Math.cos(turn), y, ring * Math.sin(turn)];
    return unit.map((part, axis) => center[axis] + part * radius);
  });
}

describe('fit', () => {
  it('takes a rect in any of its forms', () => {
    for (const bounds of [
      '10 20 200 100',
      new Float32Array([10, 20, 200, 100]),
      new Box2(new Vector2(10, 20), new Vector2(210, 120)),
      { min: [10, 20], max: [210, 120] },
      new DOMRect(10, 20, 200, 100),
      [[10, 120], { x: 210, y: 20 }, new Float32Array([50, 50, 7])],
    ]) {
      expect(fitted(Camera2D, bounds).goal).to.eql({
        position: [110, 70],
        zoom: 4,
        rotation: 0,
        stretch: 1,
      });
    }
    expect(fitted(Camera2D, { center: [5, 6], radius: 100 }).goal.zoom).to.equal(3);
  });

  it('takes three’s Box3 as the box that it is', () => {
    const box = new Box3(new Vector3(1, 2, 3), new Vector3(3, 6, 4));
    expect(fitted(OrbitCamera, box).goal).to.eql(fitted(OrbitCamera, '1 2 3 2 4 1').goal);
  });

  it('comes as near to three’s Sphere as its outline allows', () => {
    const { goal } = fitted(OrbitCamera, new Sphere(new Vector3(1, 2, 3), 2));
    near([...goal.target, goal.radius], [1, 2, 3, 2 / Math.sin(Math.PI / 8)]);
  });

  const sides = fc.tuple(...[1, 2, 3, 4].map(() => between(0, 120)));
  const place = fc.tuple(between(-9, 9), between(-9, 9), between(-9, 9));
  const points = fc.uniqueArray(place, {
    minLength: 2,
    maxLength: 9,
    selector: ([x]) => Math.round(x),
  });

  for (const [Camera, options] of [
    [Camera2D, {}],
    [OrbitCamera, {}],
    [FlyCamera, { up: 'z', fov: 80 }],
    [OrbitCamera, { projection: 'orthographic' }],
    [OrbitCamera, { projection: 'orthographic', orthoSize: 3 }],
  ]) {
    it(`fills the room that inset and padding leave (${Camera.name} ${Object.values(options)})`, () => {
      const isFlat = Camera === Camera2D;
      const angles = isFlat
        ? fc.record({ rotation: between(-170, 170) })
        : fc.record({ yaw: between(-80, 80), pitch: between(-60, 60) });
      const property = fc.property(points, sides, sides, angles, (list, padding, inset, turn) => {
        const camera = fitted(Camera, list, { padding, ...turn }, { ...options, inset });
        const spare = marginsOf(camera, list).map((margin, at) => margin - padding[at] - inset[at]);
        near(Math.min(...spare), 0);
        if (isFlat) near([spare[0], spare[1]], [spare[2], spare[3]]);
        expect(camera.pose).to.include(turn);
      });
      fc.assert(property, { seed: 4, numRuns: 100 });
    });
  }

  it('fills that room with a sphere too', () => {
    const sphere = { center: [1, 2, 3], radius: 2 };
    const camera = fitted(OrbitCamera, sphere, { padding: '0 10 0 200' }, { inset: '0 0 0 300' });
    const [, right, , left] = marginsOf(camera, surfaceOf(sphere));
    near(Math.min(right - 10, left - 500), 0, 0.1);
  });

  it('magnifies no more than maxZoom, and still centres in the room', () => {
    for (const bounds of [[0, 0, 10, 10], [[5, 5]]]) {
      const camera = fitted(Camera2D, bounds, { maxZoom: 2, padding: [0, 0, 100, 200] });
      near([camera.pose.zoom, ...camera.project([5, 5])], [2, 500, 250]);
    }
  });

  it('eases as it is told, and turns the short way', () => {
    const options = { duration: 1, easing: (time) => time ** 2, rotation: 270 };
    const camera = fitted(Camera2D, [-300, -400, 600, 800], options);
    advance(camera, 0.5);
    near(camera.pose.rotation, -22.5);
  });

  it('takes each side of the padding in CSS pixels on the element', async () => {
    const viewport = await mountStill('mode="2d" resolution="100 50"', '', 200, 100);
    await viewport.fit({ x: 0, y: 0, width: 10, height: 10 }, { padding: [10, 0, 30, 40] });
    near([...viewport.project([0, 0]), ...viewport.project([10, 10])], [90, 10, 150, 70]);
  });

  it('refuses what it can’t frame, and changes nothing', () => {
    const camera = started(OrbitCamera, { inset: '0 300 0 0' });
    const { goal } = camera;
    const box = [0, 0, 0, 1, 1, 1];
    for (const [bounds, options, message] of [
      [[], {}, /^bounds: \[\] .* The list is empty/],
      [
        [
          [0, 0, 0],
          [1, NaN, 0],
        ],
        {},
        /^bounds\[1\]: \[1,NaN,0\] is not a point/,
      ],
      [{ min: { x: NaN, y: 0 }, max: [1, 1] }, {}, /^bounds: min: .* x: NaN is not a number/],
      [{ x: 0, y: 0, width: -1, height: 1 }, {}, /^bounds: width: -1 is not a number from 0/],
      [new Box3(), {}, /^bounds: .* is empty/],
      [new Sphere(), {}, /^bounds: .* is empty/],
      [box, { padding: [0, 250] }, /^padding: 0 250 0 250 leaves no room in 500 by 600/],
      [box, { maxZoom: 2 }, /"maxZoom" is not an option of fit in 3D/],
    ]) {
      expect(() => camera.fit(bounds, options)).to.throw(message);
      expect(camera.goal).to.eql(goal);
    }
  });

  it('hints at scene-bounds when the default min-radius holds it back, and only then', () => {
    const part = [0, 0, 0, 0.002, 0.002, 0.002];
    fitted(OrbitCamera, part, {}, { minRadius: 0.05 });
    fitted(OrbitCamera, part, {}, { sceneBounds: part });
    expect(takeLogs()).to.eql([]);
    fitted(OrbitCamera, part);
    expect(takeLogs().join()).to.match(/^fit: .*min-radius.*scene-bounds/);
  });
});
