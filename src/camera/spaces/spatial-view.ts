import { vec3 } from 'gl-matrix';
import { cosOf, sinOf } from '../../math/scalar.js';
import type { Vec3 } from '../../math/types.js';
import { createVec3, Y, Z } from '../../math/vectors.js';
import type { Angle } from '../state.js';
import { View } from '../view.js';

const level = createVec3();

/** Converts an axis from y-up to z-up by a quarter turn about x: y becomes z, and z becomes -y. */
function standOnZ(axis: Vec3): void {
  vec3.set(axis, axis[0], -axis[2], axis[1]);
}

/** A view of a world with depth. */
export class SpatialView extends View {
  readonly usesDepth = true;

  /** Builds the axes from the angles, so that they are exact at the poles. */
  turn({ yaw, pitch, roll }: Readonly<Record<Angle, number>>, upAxis: 'y' | 'z'): void {
    const { right, up, back } = this;
    const sinYaw = sinOf(yaw);
    const cosYaw = cosOf(yaw);
    const sinPitch = sinOf(pitch);
    const cosPitch = cosOf(pitch);
    vec3.set(right, cosYaw, 0, -sinYaw);
    vec3.set(up, -sinYaw * sinPitch, cosPitch, -cosYaw * sinPitch);
    vec3.set(back, sinYaw * cosPitch, sinPitch, cosYaw * cosPitch);
    if (roll) this.#roll(roll);
    this.vertical = upAxis === 'z' ? Z : Y;
    if (upAxis === 'z') [right, up, back].forEach(standOnZ);
  }

  visibleRect(): null {
    return null;
  }

  transform(): null {
    return null;
  }

  withParallax(): View {
    return this;
  }

  pointAt(x: number, y: number, depth: number): Vec3 | null {
    if (!depth) return null;
    const { origin, direction } = this.rayAt(x, y);
    const ahead = this.distanceAt(depth) - (this.isPerspective ? 0 : this.near);
    vec3.scaleAndAdd(origin, origin, direction, ahead / -vec3.dot(direction, this.back));
    return origin;
  }

  /** Rolls the axes clockwise about the line of sight. */
  #roll(degrees: number): void {
    const { right, up } = this;
    const [sin, cos] = [sinOf(degrees), cosOf(degrees)];
    vec3.copy(level, right);
    vec3.scaleAndAdd(right, vec3.scale(right, level, cos), up, -sin);
    vec3.scaleAndAdd(up, vec3.scale(up, up, cos), level, sin);
  }
}
