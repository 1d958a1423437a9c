import { type mat2d, mat4, vec3 } from 'gl-matrix';
import { readBounds } from '../camera/arguments.js';
import { CONTROLLER } from '../camera/keys.js';
import type { View } from '../camera/view.js';
import type { Numbers, Rect, Vec2, Vec3 } from '../math/types.js';
import { createMat4 } from '../math/vectors.js';
import type { AnyCamera } from '../modes/any-camera.js';

/** What any layer draws with. The object and its arrays are reused: copy what you keep. */
export interface LayerFrame {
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
  /** The viewport being drawn, which under `layers-from` may not be the layer's. Not enumerable. */
  readonly viewport: HTMLElementTagNameMap['camera-viewport'];
  /** In 2D, from this layer's world to the camera's pixels; `null` in 3D. Not enumerable. */
  readonly transform: DOMMatrix | null;
  /** Whether any of a rect (2D) or box (3D) may show in this layer. */
  isVisible(bounds: Numbers): boolean;
  /** `viewProjectionMatrix · model`, multiplied in 64 bits so that far worlds don't tremble. */
  modelViewProjection(model: Numbers, out?: Float32Array): Float32Array;
}

/** What a WebGL layer draws with. The object and its arrays are reused: copy what you keep. */
export interface Frame extends LayerFrame {
  /** The context, in the same state at the start of each `draw`. */
  readonly gl: WebGL2RenderingContext;
  /** Bind this, not `null`, after drawing to a framebuffer of your own. */
  readonly framebuffer: WebGLFramebuffer | null;
}

/** What a `<camera-2d-layer>` draws with. */
export interface Frame2D extends LayerFrame {
  /** Cleared, and in its first state. It takes world units in 2D, and the camera's pixels in 3D. */
  readonly context: CanvasRenderingContext2D;
}

/** What `tick` is given: the frame's `time` and `dt`, in seconds. */
export interface Clock {
  time: number;
  dt: number;
}

/** What one picture shows. */
export interface Shot {
  viewport: HTMLElement;
  camera: AnyCamera;
  /** The width and height to draw at, in buffer pixels. */
  buffer: Readonly<Vec2>;
  /** CSS pixels to one of the camera's pixels. */
  scale: number;
  /** Whether the camera is on its way, or held. */
  isMoving: boolean;
}

/** What a picture is drawn on. */
export interface Target {
  width: number;
  height: number;
  depth: LayerFrame['depth'];
}

/** How much of the camera's movement a layer sees. */
export interface Parallax {
  parallax?: Numbers | null;
  parallaxOrigin?: Numbers | null;
}

const WHOLE = [1, 1];
const ORIGIN = [0, 0];

/** A clip matrix that takes z from the cameras' reversed [0, 1] to `scale · z + shift · w`. */
function depthMap(scale: number, shift: number): mat4 {
  const map = mat4.fromTranslation(createMat4(), [0, 0, shift]);
  return mat4.scale(map, map, [1, 1, scale]);
}

const DEPTH_MAPS = {
  reversed: { zeroToOne: depthMap(1, 0), minusOneToOne: depthMap(2, -1) },
  standard: { zeroToOne: depthMap(-1, 1), minusOneToOne: depthMap(-2, 1) },
};

type Mutable<T> = { -readonly [Name in keyof T]: T[Name] };

/** Fills one frame for each layer in turn, with all that doesn't depend on the kind of surface. */
export class FrameWriter {
  readonly #viewProjection = createMat4();
  readonly #rect: Rect = [0, 0, 0, 0];
  readonly #depth = { reversed: true, zeroToOne: true };
  #view!: View;

  // The rest is filled in by `write`. The methods are arrows, so that layers can destructure them.
  readonly #frame = {
    eye: [0, 0, 0],
    viewMatrix: new Float32Array(16),
    projectionMatrix: new Float32Array(16),
    viewProjectionMatrix: new Float32Array(16),
    depth: this.#depth,
    isVisible: (bounds) =>
      this.#view.isVisible(readBounds(bounds, this.#frame.camera[CONTROLLER].space)),
    modelViewProjection: (model, out = new Float32Array(16)) => {
      mat4.multiply(out, this.#viewProjection, model as mat4);
      return out;
    },
  } as Mutable<LayerFrame>;

  constructor() {
    // Not enumerable, because pages hand the frame to uniform setters.
    Object.defineProperties(this.#frame, {
      viewport: { writable: true },
      transform: { get: () => transformOf(this.#view) },
    });
  }

  /** What the frame that was last written shows. */
  get view(): View {
    return this.#view;
  }

  write({ viewport, camera }: Shot, clock: Clock, target: Target, layer: Parallax): LayerFrame {
    const frame = this.#frame;
    frame.viewport = viewport as LayerFrame['viewport'];
    const view = (this.#view = layerView(camera, layer));
    const { width, pixelRatio } = view.screen;
    frame.width = target.width;
    frame.height = target.height;
    // A buffer that the GPU's limits have cut down has fewer pixels than were asked for.
    frame.pixelRatio = target.width < width * pixelRatio - 1 ? target.width / width : pixelRatio;
    frame.time = clock.time;
    frame.dt = clock.dt;
    frame.camera = camera;
    frame.visibleRect = view.visibleRect(this.#rect);
    vec3.copy(frame.eye, view.eye);

    const { reversed, zeroToOne } = Object.assign(this.#depth, target.depth);
    const maps = reversed ? DEPTH_MAPS.reversed : DEPTH_MAPS.standard;
    const map = zeroToOne ? maps.zeroToOne : maps.minusOneToOne;
    mat4.multiply(this.#viewProjection, map, view.viewProjectionMatrix);
    mat4.multiply(frame.projectionMatrix, map, view.projectionMatrix);
    frame.viewProjectionMatrix.set(this.#viewProjection);
    frame.viewMatrix.set(view.viewMatrix);
    return frame;
  }
}

/** What a layer sees. Valid until the next call. */
export function layerView(camera: AnyCamera, { parallax, parallaxOrigin }: Parallax): View {
  return camera[CONTROLLER].context.view.withParallax(parallax ?? WHOLE, parallaxOrigin ?? ORIGIN);
}

/** From a flat world to the camera's pixels. */
export function transformOf(view: View): DOMMatrix | null {
  const parts = view.transform([0, 0, 0, 0, 0, 0] as mat2d);
  return parts && new DOMMatrix(parts as number[]);
}
