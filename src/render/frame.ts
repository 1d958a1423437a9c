import { type mat2d, mat4, vec3 } from 'gl-matrix';
import { readBounds } from '../camera/arguments.js';
import { CONTROLLER } from '../camera/keys.js';
import type { View } from '../camera/view.js';
import type { Numbers, Rect, Vec2, Vec3 } from '../math/types.js';
import { createMat4 } from '../math/vectors.js';
import type { AnyCamera } from '../modes/any-camera.js';

/**
 * The argument of any layer's `draw`. The object and its arrays are reused, so copy anything that
 * you keep.
 */
export interface LayerFrame {
  /** The width of the drawing buffer, in its own pixels. */
  readonly width: number;
  /** The height of the drawing buffer, in its own pixels. */
  readonly height: number;
  /** Buffer pixels per camera pixel. A camera pixel is a CSS pixel, unless `resolution` is set. */
  readonly pixelRatio: number;
  /** The sum of all `dt` so far, in seconds. */
  readonly time: number;
  /** Seconds since the last frame. */
  readonly dt: number;
  /** The active camera, as an object of the core API. */
  readonly camera: AnyCamera;
  /** The camera's position in the world; in 2D, the centre of this layer's view. */
  readonly eye: Vec3;
  /**
   * The matrix from world to view space, with this layer's parallax. You can pass it to
   * `uniformMatrix4fv`.
   */
  readonly viewMatrix: Float32Array;
  /**
   * The matrix from view to clip space. It matches the frame's `depth`, so use it in place of the
   * camera's.
   */
  readonly projectionMatrix: Float32Array;
  /** The matrix from world to clip space. */
  readonly viewProjectionMatrix: Float32Array;
  /** In 2D, the axis-aligned bounds of the world that this layer shows; `null` in 3D. */
  readonly visibleRect: Rect | null;
  /**
   * The depth convention. With `reversed`, near is the greater depth. With `zeroToOne`, clip z runs
   * from 0 to 1 instead of -1 to 1.
   */
  readonly depth: { readonly reversed: boolean; readonly zeroToOne: boolean };
  /**
   * The viewport being drawn, which under `layers-from` may not be the layer's parent. Spreading
   * the frame doesn't copy this property.
   */
  readonly viewport: HTMLElementTagNameMap['camera-viewport'];
  /**
   * In 2D, the transform from this layer's world to camera pixels; `null` in 3D. Spreading the
   * frame doesn't copy this property.
   */
  readonly transform: DOMMatrix | null;
  /** Whether any of a rect (2D) or box (3D) may show in this layer. */
  isVisible(bounds: Numbers): boolean;
  /**
   * Returns `viewProjectionMatrix · model`, multiplied in 64 bits so that objects far from the
   * origin don't jitter.
   */
  modelViewProjection(model: Numbers, out?: Float32Array): Float32Array;
}

/**
 * The argument of a WebGL layer's `draw`. The object and its arrays are reused, so copy anything
 * that you keep.
 */
export interface Frame extends LayerFrame {
  /** The WebGL2 context. Each `draw` starts from the same basic state. */
  readonly gl: WebGL2RenderingContext;
  /** The framebuffer that is shown. Bind this, not `null`, after drawing to one of your own. */
  readonly framebuffer: WebGLFramebuffer | null;
}

/** The argument of a `<camera-2d-layer>`'s `draw`. */
export interface Frame2D extends LayerFrame {
  /**
   * The Canvas 2D context, cleared and reset. Its coordinates are world units in 2D, and camera
   * pixels in 3D or with `units="screen"`.
   */
  readonly context: CanvasRenderingContext2D;
}

/** The argument of `tick`: the frame's `time` and `dt`, in seconds. */
export interface Clock {
  /** The sum of all `dt` so far, in seconds. */
  time: number;
  /** Seconds since the last frame. */
  dt: number;
}

/** The camera and the size for one draw of a viewport. */
export interface Shot {
  viewport: HTMLElement;
  camera: AnyCamera;
  /** The width and height to draw at, in buffer pixels. */
  buffer: Readonly<Vec2>;
  /** CSS pixels per camera pixel. */
  scale: number;
  /** Whether the camera is moving, or input such as a drag is controlling it. */
  isMoving: boolean;
}

/** The size and the depth convention of the buffer that a layer draws to. */
export interface Target {
  width: number;
  height: number;
  depth: LayerFrame['depth'];
}

/** The options that say how far a layer moves when the camera does. */
export interface Parallax {
  parallax?: Numbers | null;
  parallaxOrigin?: Numbers | null;
}

const WHOLE = [1, 1];
const ORIGIN = [0, 0];

/**
 * Returns a matrix that maps the cameras' clip z, reversed in [0, 1], to `scale · z + shift · w`.
 */
function depthMap(scale: number, shift: number): mat4 {
  const map = mat4.fromTranslation(createMat4(), [0, 0, shift]);
  return mat4.scale(map, map, [1, 1, scale]);
}

const DEPTH_MAPS = {
  reversed: { zeroToOne: depthMap(1, 0), minusOneToOne: depthMap(2, -1) },
  standard: { zeroToOne: depthMap(-1, 1), minusOneToOne: depthMap(-2, 1) },
};

type Mutable<T> = { -readonly [Name in keyof T]: T[Name] };

/**
 * Fills one reused frame object for each layer in turn, with the fields that all kinds of surface
 * have in common.
 */
export class FrameWriter {
  readonly #viewProjection = createMat4();
  readonly #rect: Rect = [0, 0, 0, 0];
  readonly #depth = { reversed: true, zeroToOne: true };
  #view!: View;

  // `write` fills in the other fields. The methods are arrows, so that layers can destructure them.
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
    // Not enumerable, because pages pass the frame to helpers that set a uniform for each key.
    Object.defineProperties(this.#frame, {
      viewport: { writable: true },
      transform: { get: () => transformOf(this.#view) },
    });
  }

  /** The view of the frame that was last written. */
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

/** Returns the camera's view with a layer's parallax applied. It is valid until the next call. */
export function layerView(camera: AnyCamera, { parallax, parallaxOrigin }: Parallax): View {
  return camera[CONTROLLER].context.view.withParallax(parallax ?? WHOLE, parallaxOrigin ?? ORIGIN);
}

/** Like `transformOf`, for HTML, whose y always runs down and which is never mirrored. */
export function htmlTransformOf(view: View): DOMMatrix | null {
  const transform = transformOf(view);
  return view.isYUp ? transform!.scaleSelf(1, -1) : transform;
}

/** Returns the transform from a 2D world to camera pixels; null in 3D. */
export function transformOf(view: View): DOMMatrix | null {
  const parts = view.transform([0, 0, 0, 0, 0, 0] as mat2d);
  return parts && new DOMMatrix(parts as number[]);
}
