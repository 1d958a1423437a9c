import { intersectBox, intersectTriangle } from 'camera-viewport/core';
import { mat4, quat, vec3 } from 'gl-matrix';

/** The floats of a vertex: position, normal, colour, and the index of its part. */
export const VERTEX_SIZES = [3, 3, 3, 1];

export const toRgb = (hex) => [16, 8, 0].map((shift) => ((hex >> shift) & 255) / 255);

function matrixOf({ at = [0, 0, 0], turn = [0, 0, 0], scale = 1 }) {
  const rotation = quat.fromEuler([], ...turn);
  return mat4.fromRotationTranslationScale([], rotation, at, [scale, scale, scale]);
}

export function faceNormal([a, b, c]) {
  return vec3.normalize([], vec3.cross([], vec3.sub([], b, a), vec3.sub([], c, a)));
}

/** The box around some parts. */
export function boundsOf(parts) {
  const low = [Infinity, Infinity, Infinity];
  const high = vec3.negate([], low);
  for (const corner of parts.flatMap((part) => part.triangles.flat())) {
    vec3.min(low, low, corner);
    vec3.max(high, high, corner);
  }
  return [...low, ...vec3.sub([], high, low)];
}

/** Coloured shapes, grouped in parts, as one list of vertices. */
export class Model {
  vertices = [];
  parts = [];

  /**
   * Starts a part, and returns the function that adds a shape to it. A placement is
   * `{ at, turn, scale }`, and a shape's is relative to its part's.
   */
  part(name, placement = {}) {
    const part = { name, index: this.parts.length, triangles: [] };
    this.parts.push(part);
    return (shape, colour, inner = {}) => {
      const matrix = mat4.multiply([], matrixOf(placement), matrixOf(inner));
      const rotation = mat4.getRotation([], matrix);
      for (const corners of shape) {
        const triangle = corners.map((corner) => vec3.transformMat4([], corner, matrix));
        const flat = faceNormal(triangle);
        part.triangles.push(triangle);
        corners.forEach((corner, index) => {
          const normal =
            corner.length > 3 ? vec3.transformQuat([], corner.slice(3), rotation) : flat;
          this.vertices.push(...triangle[index], ...normal, ...toRgb(colour), part.index);
        });
      }
    };
  }

  /** The nearest part that a ray hits, with the distance to it, or `null`. */
  intersect(ray) {
    let nearest = null;
    for (const part of this.parts) {
      part.bounds ??= boundsOf([part]);
      if (intersectBox(ray, part.bounds) === null) continue;
      for (const triangle of part.triangles) {
        const distance = intersectTriangle(ray, ...triangle) ?? Infinity;
        if (distance < (nearest?.distance ?? Infinity)) nearest = { part, distance };
      }
    }
    return nearest;
  }
}
