import { vec3 } from 'gl-matrix';
import type { Vec3 } from '../../math/types.js';
import { createVec3 } from '../../math/vectors.js';
import { type SpatialOptions, zoomsByRadius } from '../spaces/lens.js';
import type { Context, Effect } from '../stages.js';
import type { State } from '../state.js';
import type { Raycaster } from './raycaster.js';
import { SpringArm } from './spring-arm.js';

const toEye = createVec3();

/** Pulls the eye toward `root`, a point outside all solids, until no solid lies between the two. */
export class Boom extends SpringArm implements Effect {
  /** `anchor` says whether a state's anchor is the eye's position or the orbit target. */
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

    // Scale the whole pose about the root, so that a shake still moves the picture by as many
    // pixels.
    vec3.lerp(state.anchor, root, state.anchor, share);
    if (!isOrbit) return;
    state.radius *= share;
    // Cancel the shorter radius with the zoom: a closer eye must not enlarge an orthographic view.
    if (options.projection === 'orthographic' && zoomsByRadius(options)) state.zoom *= share;
  }
}
