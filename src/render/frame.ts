import { type AnyCamera, is3D } from '../modes/index.js';
import { parallaxView } from '../camera/parallax.js';
import { View } from '../camera/view.js';
import type { Numbers, Rect, Vec3 } from '../math/types.js';
import type { DrawState } from './webgl/draw-state.js';

/** What a layer draws with. The object and its arrays are reused: copy what you keep. */
export interface Frame {
  /** The context, in the same state at the start of each `draw`. */
  readonly gl: WebGL2RenderingContext;
  /** Bind this, not `null`, after drawing to a framebuffer of your own. */
  readonly framebuffer: WebGLFramebuffer | null;
  /** In buffer pixels. */
  readonly width: number;
  /** In buffer pixels. */
  readonly height: number;
  /** Buffer pixels to one of the camera's pixels. */
  readonly pixelRatio: number;
  /** The sum of all `dt` so far, in seconds. */
  readonly time: number;
  /** Seconds since the last frame. */
  readonly dt: number;
  /** The active core camera. */
  readonly camera: AnyCamera;
  /** The eye in the world; in 2D, the centre of this layer's view. */
  readonly eye: Vec3;
  /** World to view space, with this layer's parallax. Ready for `uniformMatrix4fv`. */
  readonly viewMatrix: Float32Array;
  /** Suits the frame's `depth`, so use it in place of the camera's. */
  readonly projectionMatrix: Float32Array;
  /** World to clip space. */
  readonly viewProjectionMatrix: Float32Array;
  /** In 2D, the upright bounds of what this layer shows; `null` in 3D. */
  readonly visibleRect: Rect | null;
  /** Whether near is the greater depth, and whether clip z runs from 0 in place of -1. */
  readonly depth: { readonly reversed: boolean; readonly zeroToOne: boolean };
  /** Whether any of a rect (2D) or box (3D) may show in this layer. */
  isVisible(bounds: Numbers): boolean;
  /** `viewProjectionMatrix · model`, multiplied in 64 bits so that far worlds don't tremble. */
  modelViewProjection(model: Numbers, out?: Float32Array): Float32Array;
}

/** What `tick` is given: the frame's `time` and `dt`, in seconds. */
export interface Clock {
  time: number;
  dt: number;
}

const NO_SHIFT = [0, 0];
const factor = new Float64Array(16);

/** Fills one `Frame` for each layer in turn. */
export class FrameWriter {
  readonly #parallaxView = new View();
  readonly #precise = new Float64Array(16);
  readonly #rect: Rect = [0, 0, 0, 0];
  readonly #depth = { reversed: true, zeroToOne: true };
  #view = this.#parallaxView;

  // The rest is filled in by `write`. The methods are arrows, so that layers can destructure them.
  readonly #frame = {
    eye: [0, 0, 0],
    viewMatrix: new Float32Array(16),
    projectionMatrix: new Float32Array(16),
    viewProjectionMatrix: new Float32Array(16),
    depth: this.#depth,
    isVisible: (bounds) => this.#view.isVisible(this.#frame.camera.readBounds(bounds)),
    modelViewProjection: (model, out = new Float32Array(16)) => {
      // As loops, a quarter of the bytes of gl-matrix's. Read whole first: `out` may be `model`.
      factor.set(model);
      for (let at = 0; at < 16; at++) {
        let sum = 0;
        for (let k = 0; k < 4; k++) sum += this.#precise[k * 4 + (at & 3)] * factor[(at & 12) + k];
        out[at] = sum;
      }
      return out;
    },
  } as { -readonly [Name in keyof Frame]: Frame[Name] };

  write(
    state: DrawState,
    camera: AnyCamera,
    clock: Clock,
    parallax?: Numbers | null,
    origin?: Numbers | null,
  ): Frame {
    const frame = this.#frame;
    const flat = !is3D(camera);
    const shifted = flat && parallax && (parallax[0] !== 1 || parallax[1] !== 1);
    const view = (this.#view = shifted
      ? parallaxView(camera, parallax, origin ?? NO_SHIFT, this.#parallaxView)
      : camera.pipeline.view);

    frame.gl = state.gl;
    frame.framebuffer = state.framebuffer;
    frame.width = state.width;
    frame.height = state.height;
    // A buffer that the GPU's limits have cut down has fewer pixels than were asked for.
    const cut = state.width < view.width * view.pixelRatio - 1;
    frame.pixelRatio = cut ? state.width / view.width : view.pixelRatio;
    frame.time = clock.time;
    frame.dt = clock.dt;
    frame.camera = camera;
    frame.visibleRect = flat ? view.bounds(this.#rect) : null;
    for (let axis = 0; axis < 3; axis++) frame.eye[axis] = view.eye[axis];

    this.#depth.reversed = state.reversed;
    this.#depth.zeroToOne = state.reversed && !!state.clipControl;
    frame.viewMatrix.set(view.viewMatrix);
    this.#remap(frame.projectionMatrix, view.projectionMatrix);
    this.#remap(frame.viewProjectionMatrix, view.viewProjectionMatrix);
    return frame;
  }

  /** Clip z from [0, 1] to [-1, 1] where GL expects that: z′ = 2z − w, negated if not reversed. */
  #remap(out: Float32Array, matrix: Float64Array): void {
    const precise = this.#precise;
    const { reversed, zeroToOne } = this.#depth;
    precise.set(matrix);
    for (let at = 2; !zeroToOne && at < 16; at += 4) {
      precise[at] = (2 * matrix[at] - matrix[at + 1]) * (reversed ? 1 : -1);
    }
    out.set(precise);
  }
}
