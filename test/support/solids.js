// Scenes of boxes, `[x, y, z, width, height, depth]`, for cameras to collide with.
import { intersectBox } from '../../src/core.ts';
import { transform } from './cameras.js';

/** A collider of the boxes, which counts the rays that it is asked. */
export function colliderOfBoxes(boxes) {
  const collider = (ray, maxDistance) => {
    collider.rays++;
    const nearest = Math.min(...boxes.map((box) => intersectBox(ray, box) ?? Infinity));
    return nearest <= maxDistance ? nearest : null;
  };
  collider.rays = 0;
  return collider;
}

/** Whether any of the straight line between two points is inside a box, by clipping to its slabs. */
export function passesThrough(box, from, to = from) {
  const skin = 1e-9;
  let [enter, leave] = [0, 1];
  for (let axis = 0; axis < 3; axis++) {
    const low = box[axis] + skin - from[axis];
    const high = box[axis] + box[axis + 3] - skin - from[axis];
    const way = to[axis] - from[axis];
    if (!way && (low > 0 || high < 0)) return false;
    if (!way) continue;
    enter = Math.max(enter, Math.min(low / way, high / way));
    leave = Math.min(leave, Math.max(low / way, high / way));
  }
  return enter <= leave;
}

/** The same, which also answers 0 for a ray that starts inside a box. */
export function solidCollider(boxes) {
  const surfaces = colliderOfBoxes(boxes);
  return (ray, maxDistance) =>
    boxes.some((box) => passesThrough(box, ray.origin)) ? 0 : surfaces(ray, maxDistance);
}

/** The four corners of a camera's near plane in the world. */
export function nearCorners({ inverseViewProjectionMatrix }) {
  return [-1, 1].flatMap((x) =>
    [-1, 1].map((y) => transform(inverseViewProjectionMatrix, [x, y, 1])),
  );
}

/** A closed room of thick walls around the origin, with pillars and crates that leave the origin free. */
export function anyRoom({ between, oneOf }) {
  const walls = [0, 1, 2].flatMap((axis) =>
    [-40, 8].map((side) => [-40, -40, -40, 80, 80, 80].with(axis, side).with(axis + 3, 32)),
  );
  const furniture = Array.from({ length: oneOf([0, 6, 14]) }, () => [
    ...[0, 0, 0].map(() => between(-9, 6)),
    ...[0, 0, 0].map(() => between(0.3, 7)),
  ]);
  const grown = (box) => box.map((part, at) => part + (at < 3 ? -1 : 2));
  return [...walls, ...furniture.filter((box) => !passesThrough(grown(box), [0, 0, 0]))];
}
