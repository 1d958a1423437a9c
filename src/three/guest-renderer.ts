import { type Camera, type Material, type Scene, Vector2, WebGLRenderer } from 'three';
import type { Frame } from '../index.js';
import { type BorrowedContext, borrowContext } from './borrowed-context.js';
import { withoutFarPlane } from './endless-camera.js';
import { Screen } from './screen.js';

/** Properties of `LineMaterial` (fat lines) and `ShaderMaterial`. */
type MaterialTraits = { isLineMaterial?: boolean; worldUnits?: boolean; vertexShader?: string };

const size = new Vector2();

/** Whether a camera's projection flips y, which reverses the winding of triangles. */
const isMirroring = (camera: Camera): boolean => camera.projectionMatrix.elements[5] < 0;

/**
 * Resets the texture upload state. three's `resetState` does only part of this, and only in newer
 * releases.
 */
function resetUploads(gl: WebGL2RenderingContext): void {
  gl.bindBuffer(gl.PIXEL_UNPACK_BUFFER, null);
  gl.pixelStorei(gl.UNPACK_FLIP_Y_WEBGL, false);
  gl.pixelStorei(gl.UNPACK_PREMULTIPLY_ALPHA_WEBGL, false);
  gl.pixelStorei(gl.UNPACK_ALIGNMENT, 4);
  gl.pixelStorei(gl.UNPACK_COLORSPACE_CONVERSION_WEBGL, gl.BROWSER_DEFAULT_WEBGL);
  gl.pixelStorei(gl.UNPACK_ROW_LENGTH, 0);
  gl.pixelStorei(gl.UNPACK_IMAGE_HEIGHT, 0);
  gl.pixelStorei(gl.UNPACK_SKIP_PIXELS, 0);
  gl.pixelStorei(gl.UNPACK_SKIP_ROWS, 0);
  gl.pixelStorei(gl.UNPACK_SKIP_IMAGES, 0);
}

/**
 * Whether a material builds its triangles in screen space, so that a mirroring projection doesn't
 * reverse their winding.
 */
function windsOnScreen(material: Material): boolean {
  const { isLineMaterial, worldUnits, vertexShader } = material as MaterialTraits;
  if (isLineMaterial) return !worldUnits;
  return vertexShader !== undefined && !/project|mat4/i.test(vertexShader);
}

/** A `WebGLRenderer` that draws into a viewport's frames, for the life of one context. */
export class GuestRenderer {
  readonly renderer: WebGLRenderer;
  readonly #borrowed: BorrowedContext;
  readonly #screen: Screen;
  #mirroringCamera: Camera | null = null;

  constructor(gl: WebGL2RenderingContext) {
    this.#borrowed = borrowContext(gl);
    const { context } = this.#borrowed;
    this.#screen = new Screen(gl, context);
    // three starts by uploading 3D textures, which fails if another layer has left a flip on.
    resetUploads(gl);
    // Given no canvas, three makes a spare one, so nothing that it does can resize the real one.
    this.renderer = new WebGLRenderer({ context });
    this.#adaptDrawCalls();
    this.#spareEarlierLayers();
    this.#cullNothingFar();
  }

  /**
   * Runs `action` with the renderer set up to draw into this frame's framebuffer, with `camera`.
   */
  during(frame: Frame, camera: Camera, action: () => void): void {
    const { renderer } = this;
    const screen = this.#screen;
    screen.frame = frame;
    this.#mirroringCamera = isMirroring(camera) ? camera : null;
    // three caches GL state and skips calls that seem redundant, but other layers have drawn since.
    renderer.resetState();
    resetUploads(frame.gl);
    this.#fitSize(frame);
    // The reset also drops the viewport, the scissor and the clear colour; these put them back.
    renderer.setRenderTarget(null);
    renderer.setClearAlpha(renderer.getClearAlpha());
    try {
      action();
    } finally {
      // The next layer expects neither flipped uploads nor a changed winding.
      screen.setMirrored(false);
      renderer.resetState();
      resetUploads(frame.gl);
      screen.frame = this.#mirroringCamera = null;
    }
  }

  dispose(): void {
    this.renderer.dispose();
    this.#borrowed.release();
  }

  #fitSize(frame: Frame): void {
    const { renderer } = this;
    const { pixelRatio } = frame;
    const width = frame.width / pixelRatio;
    const height = frame.height / pixelRatio;
    renderer.getSize(size);
    if (size.x === width && size.y === height && renderer.getPixelRatio() === pixelRatio) return;
    renderer.setDrawingBufferSize(width, height, pixelRatio);
  }

  #adaptDrawCalls(): void {
    const { renderer } = this;
    const screen = this.#screen;
    const draw = renderer.renderBufferDirect.bind(renderer);
    renderer.renderBufferDirect = (camera, scene, geometry, material, object, group) => {
      screen.setMirrored(camera === this.#mirroringCamera && !windsOnScreen(material));
      screen.setCamera(camera);
      draw(camera, scene, geometry, material, object, group);
    };
  }

  #cullNothingFar(): void {
    const { renderer } = this;
    const render = renderer.render.bind(renderer);
    renderer.render = (scene, camera) => withoutFarPlane(camera, () => render(scene, camera));
  }

  /**
   * Skips the automatic clear of the screen, unless it paints a background. Turning `autoClear`
   * off would also stop it for render targets, where addons count on it.
   */
  #spareEarlierLayers(): void {
    const { renderer } = this;
    const screen = this.#screen;
    const render = renderer.render.bind(renderer);
    const clear = renderer.clear.bind(renderer);
    let skipsClear = false;
    renderer.render = (scene, camera) => {
      // Mirrors and the like render from inside a render.
      const outer = skipsClear;
      const hasBackground = !!(scene as Partial<Scene>).background || renderer.getClearAlpha() > 0;
      skipsClear = renderer.autoClear && screen.isBound && !hasBackground;
      try {
        render(scene, camera);
      } finally {
        skipsClear = outer;
      }
    };
    renderer.clear = (...buffers) => {
      if (skipsClear && screen.isBound) skipsClear = false;
      else clear(...buffers);
    };
  }
}
