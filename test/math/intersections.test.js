import { expect } from '@open-wc/testing';
import {
  intersectBox,
  intersectPlane,
  intersectSphere,
  intersectTriangle,
} from '../../src/core.ts';
import { near } from '../support/near.js';

const down = (x, y, z) => ({ origin: [x, y, z], direction: [0, 0, -1] });
const ORIGIN = [0, 0, 0];

describe('ray intersections', () => {
  it('meet a plane from either side, but not behind or alongside', () => {
    expect(intersectPlane(down(1, 2, 5), ORIGIN, [0, 0, -3])).to.equal(5);
    expect(intersectPlane(down(1, 2, 0), ORIGIN, [0, 0, 1])).to.equal(0);
    expect(intersectPlane(down(1, 2, -5), ORIGIN, [0, 0, 1])).to.equal(null);
    expect(intersectPlane(down(1, 2, 5), ORIGIN, [1, 0, 0])).to.equal(null);
  });

  it('meet a sphere’s near side, or its far side from within', () => {
    expect(intersectSphere(down(3, 0, 10), ORIGIN, 5)).to.equal(6);
    expect(intersectSphere(down(3, 0, 0), ORIGIN, 5)).to.equal(4);
    expect(intersectSphere(down(6, 0, 10), ORIGIN, 5)).to.equal(null);
    expect(intersectSphere(down(0, 0, -6), ORIGIN, 5)).to.equal(null);
  });

  it('tell a hit from a miss on a small, far sphere', () => {
    near(intersectSphere(down(0.003, 0, 1e8), ORIGIN, 0.005), 1e8 - 0.004, 1e-7);
    expect(intersectSphere(down(0.006, 0, 1e8), ORIGIN, 0.005)).to.equal(null);
  });

  it('meet a box, along a face and from within too', () => {
    const box = [0, 0, 0, 2, 2, 2];
    const distances = [
      down(1, 1, 5),
      down(0, 2, 5),
      down(1, 1, 1.5),
      down(3, 1, 5),
      down(1, 1, -1),
    ];
    expect(distances.map((ray) => intersectBox(ray, box))).to.eql([3, 3, 1.5, null, null]);
    near(intersectBox({ origin: [-3, 1, 5], direction: [0.6, 0, -0.8] }, box), 5);
  });

  it('meet both sides of a triangle, and no flat one', () => {
    const [a, b, c] = [ORIGIN, [4, 0, 0], [0, 4, 0]];
    expect(intersectTriangle(down(1, 1, 5), a, b, c)).to.equal(5);
    expect(intersectTriangle(down(1, 1, 5), a, c, b)).to.equal(5);
    expect(intersectTriangle(down(3, 3, 5), a, b, c)).to.equal(null);
    expect(intersectTriangle(down(1, 1, -5), a, b, c)).to.equal(null);
    expect(intersectTriangle(down(1, 0, 5), a, b, b)).to.equal(null);
  });

  it('name a bad argument', () => {
    expect(() => intersectBox(down(0, 0, 0), [0, 0, 1, 1])).to.throw(
      TypeError,
      /^box: \[0,0,1,1\]/,
    );
    expect(() => intersectSphere(null, ORIGIN, 1)).to.throw(TypeError, /^ray.origin/);
    expect(() => intersectSphere(down(0, 0, 0), ORIGIN, -1)).to.throw(RangeError, /^radius: -1/);
  });
});
