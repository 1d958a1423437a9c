// Scenes of boxes, `[x, y, z, width, height, depth]`, for cameras to collide with.
import { intersectBox } from '../../src/core.ts';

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
