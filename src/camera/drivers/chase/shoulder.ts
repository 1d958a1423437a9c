import { vec3 } from 'gl-matrix';
import type { Vec3 } from '../../../math/types.js';
import { createVec3 } from '../../../math/vectors.js';
import type { Raycaster } from '../../collision/raycaster.js';
import { SpringArm } from '../../collision/spring-arm.js';
import type { Effect } from '../../stages.js';
import type { State } from '../../state.js';

const toTarget = createVec3();

/**
 * Keeps the target on the subject's side of a wall when `target-offset` or lag separates the two.
 */
export class Shoulder extends SpringArm implements Effect {
  /** `armRoot` gives the point above the subject at the target's height, or null if none. */
  constructor(
    raycaster: Raycaster,
    readonly armRoot: () => Readonly<Vec3> | null,
  ) {
    super(raycaster);
  }

  apply({ anchor }: State): void {
    if (this.isIdle) return;
    const armRoot = this.armRoot() ?? anchor;
    vec3.subtract(toTarget, anchor, armRoot);
    const share = this.freeShareOf(armRoot, toTarget);
    if (share < 1) vec3.scaleAndAdd(anchor, armRoot, toTarget, share);
  }
}
