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
  /** `mount` gives the point above the subject at the target's height, or null if there is none. */
  constructor(
    raycaster: Raycaster,
    readonly mount: () => Readonly<Vec3> | null,
  ) {
    super(raycaster);
  }

  apply({ anchor }: State): void {
    if (this.isIdle) return;
    const mount = this.mount() ?? anchor;
    vec3.subtract(toTarget, anchor, mount);
    const share = this.freeShareOf(mount, toTarget);
    if (share < 1) vec3.scaleAndAdd(anchor, mount, toTarget, share);
  }
}
