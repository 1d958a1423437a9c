import type { Numbers, Ray, Rect, Vec2 } from '../math/types.js';

const shown = new Float64Array(4);

/** What a pose shows: the eye, its axes and its lens. Everything is in double precision. */
export class View {
  /** The viewport in CSS pixels. The size is nominal until the first resize. */
  width = 800;
  height = 600;
  pixelRatio = 1;

  readonly eye = new Float64Array(3);
  readonly right = new Float64Array(3);
  readonly up = new Float64Array(3);
  readonly back = new Float64Array(3);

  /** Half of what shows at the target's depth, in world units. */
  halfWidth = 0.5;
  halfHeight = 0.5;
  /** From the eye to the target in perspective; 0 in a parallel projection. */
  distance = 0.5;
  near = 0.5;
  far = 0.5;

  readonly viewMatrix = new Float64Array(16);
  readonly projectionMatrix = new Float64Array(16);
  readonly viewProjectionMatrix = new Float64Array(16);
  readonly inverseViewProjectionMatrix = new Float64Array(16);

  /** Writes the four matrices in closed form: exact, and quicker than multiplying and inverting. */
  compose(): void {
    const { eye, right, up, back, near, far, distance } = this;
    const view = this.viewMatrix;
    const projection = this.projectionMatrix;
    const both = this.viewProjectionMatrix;
    const inverse = this.inverseViewProjectionMatrix;

    const perspective = distance > 0;
    const spreadX = perspective ? this.halfWidth / distance : this.halfWidth;
    const spreadY = perspective ? this.halfHeight / distance : this.halfHeight;
    const depthScale = (perspective ? near : 1) / (far - near);
    const depthShift = far === Infinity ? near : far * depthScale;
    const scaleX = (projection[0] = 1 / spreadX);
    const scaleY = (projection[5] = 1 / spreadY);
    projection[10] = depthScale;
    projection[11] = perspective ? -1 : 0;
    projection[14] = depthShift;
    projection[15] = perspective ? 0 : 1;

    // Undoing the projection gives a view z, a view w, or both, from clip z and clip w.
    const wFromZ = perspective ? 1 / depthShift : 0;
    const wFromW = perspective ? depthScale * wFromZ : 1;
    const zFromZ = perspective ? 0 : far - near;
    const zFromW = perspective ? -1 : -far;

    let shiftX = 0;
    let shiftY = 0;
    let shiftZ = 0;
    for (let axis = 0; axis < 3; axis++) {
      const column = axis * 4;
      const r = (view[column] = right[axis]);
      const u = (view[column + 1] = up[axis]);
      const b = (view[column + 2] = back[axis]);
      const e = eye[axis];
      shiftX -= r * e;
      shiftY -= u * e;
      shiftZ -= b * e;
      both[column] = r * scaleX;
      both[column + 1] = u * scaleY;
      both[column + 2] = b * depthScale;
      both[column + 3] = perspective ? -b : 0;
      inverse[axis] = r * spreadX;
      inverse[axis + 4] = u * spreadY;
      inverse[axis + 8] = b * zFromZ + e * wFromZ;
      inverse[axis + 12] = b * zFromW + e * wFromW;
    }
    view[12] = shiftX;
    view[13] = shiftY;
    view[14] = shiftZ;
    view[15] = 1;
    both[12] = shiftX * scaleX;
    both[13] = shiftY * scaleY;
    both[14] = shiftZ * depthScale + depthShift;
    both[15] = perspective ? -shiftZ : 1;
    inverse[11] = wFromZ;
    inverse[15] = wFromW;
  }

  /** Works from the axes, not the inverse matrix, which would lose precision far from the origin. */
  rayAt(x: number, y: number, out: Ray): Ray {
    const { eye, right, up, back, distance } = this;
    const { origin, direction } = out;
    const across = ((2 * x) / this.width - 1) * this.halfWidth;
    const above = (1 - (2 * y) / this.height) * this.halfHeight;
    const shrink = 1 / Math.sqrt(across * across + above * above + distance * distance);
    for (let axis = 0; axis < 3; axis++) {
      const offset = right[axis] * across + up[axis] * above;
      origin[axis] = distance ? eye[axis] : eye[axis] + offset - back[axis] * this.near;
      direction[axis] = distance ? (offset - back[axis] * distance) * shrink + 0 : 0 - back[axis];
    }
    return out;
  }

  project(point: Numbers, out: Vec2): Vec2 | null {
    const { eye, right, up, back, distance } = this;
    const x = point[0] - eye[0];
    const y = point[1] - eye[1];
    const z = (point.length > 2 ? point[2] : 0) - eye[2];
    const depth = -(x * back[0] + y * back[1] + z * back[2]);
    if (distance && depth <= 0) return null;
    const scale = distance ? distance / depth : 1;
    const across = (x * right[0] + y * right[1] + z * right[2]) * scale;
    const above = (x * up[0] + y * up[1] + z * up[2]) * scale;
    out[0] = ((1 + across / this.halfWidth) * this.width) / 2;
    out[1] = ((1 - above / this.halfHeight) * this.height) / 2;
    return out;
  }

  /** In 2D, the upright bounds of the view. */
  bounds<Out extends Rect | Float64Array>(out: Out): Out {
    for (let axis = 0; axis < 2; axis++) {
      const reach =
        Math.abs(this.right[axis]) * this.halfWidth + Math.abs(this.up[axis]) * this.halfHeight;
      out[axis] = this.eye[axis] - reach;
      out[axis + 2] = 2 * reach;
    }
    return out;
  }

  /** Exact for a rect. A box just outside a corner of the view may count as visible. */
  isVisible(bounds: Numbers): boolean {
    const { eye, right, up, back, distance, halfWidth, halfHeight } = this;
    const axes = bounds.length >> 1;
    for (let side = 0; side < 6; side++) {
      // Each side of the view as a plane through view space, with its normal pointing out.
      const sign = side & 1 ? -1 : 1;
      const half = side < 2 ? halfWidth : halfHeight;
      const lateral = side < 2 ? right : up;
      const slope = side > 3 ? sign : distance ? half / distance : 0;
      let outside = side > 3 ? (sign > 0 ? this.near : -this.far) : distance ? 0 : -half;
      for (let axis = 0; axis < axes; axis++) {
        const normal = (side > 3 ? 0 : sign * lateral[axis]) + slope * back[axis];
        outside += normal * (bounds[axis] - eye[axis] + (normal < 0 ? bounds[axis + axes] : 0));
      }
      if (outside > 0) return false;
    }
    if (axes > 2) return true;
    // A turned 2D view can also miss a rect along the rect's own axes.
    this.bounds(shown);
    for (let axis = 0; axis < 2; axis++) {
      const low = bounds[axis] - shown[axis];
      if (low > shown[axis + 2] || low + bounds[axis + 2] < 0) return false;
    }
    return true;
  }
}

/** A world point in half widths and half heights from the view's axis, and its depth from the eye. */
export function locate(view: View, point: Numbers): [across: number, above: number, depth: number] {
  const along = (axis: Float64Array): number =>
    axis.reduce((sum, part, index) => sum + part * ((point[index] ?? 0) - view.eye[index]), 0);
  return [along(view.right) / view.halfWidth, along(view.up) / view.halfHeight, -along(view.back)];
}
