import { vec3 } from 'gl-matrix';
import type { Vec3 } from '../../math/types.js';
import { createVec3 } from '../../math/vectors.js';
import { type SpatialOptions, zoomsByRadius } from '../spaces/lens.js';
import type { Context, Effect } from '../stages.js';
import type { State } from '../state.js';
import type { Raycaster } from './raycaster.js';
import { SpringArm } from './spring-arm.js';

const toEye = createVec3();

/** Pulls the eye toward the root, until it is in front of any solid between the two. */
export class Boom extends SpringArm implements Effect {
  /** `anchor` is the point of the pose that a state's anchor stands for. */
  constructor(
    readonly context: Context<SpatialOptions>,
    raycaster: Raycaster,
    readonly anchor: 'position' | 'target',
  ) {
    super(raycaster);
  }

  apply(state: State, root: Vec3): void {
    if (this.isIdle) return;
    const { options } = this.context;
    const isOrbit = this.anchor === 'target';
    vec3.subtract(toEye, state.anchor, root);
    if (isOrbit) vec3.scaleAndAdd(toEye, toEye, this.context.viewOf(state).back, state.radius);
    const share = this.freeShareOf(root, toEye);
    if (share === 1) return;

    // The whole pose shrinks toward the root, so a shake moves the picture by as many pixels.
    vec3.lerp(state.anchor, root, state.anchor, share);
    if (!isOrbit) return;
    state.radius *= share;
    // A parallel picture is no larger for being seen from nearer by.
    if (options.projection === 'orthographic' && zoomsByRadius(options)) state.zoom *= share;
  }
}
