import type { Object3D, OrthographicCamera, PerspectiveCamera, WebGLRenderer } from 'three';
import { reportThrow } from '../elements/base/events.js';
import { declareOptions, OptionElement } from '../elements/base/option-element.js';
import { viewportOf } from '../elements/base/viewport-of.js';
import type { Frame } from '../index.js';
import { type Kind, refuse } from '../options/kind.js';
import { Store } from '../options/store.js';
import { callbackRow, row } from '../options/table.js';
import { Cameras } from './cameras.js';
import { GuestRenderer } from './guest-renderer.js';
import type { ThreeCamera } from './sync-camera.js';

type Configure = (renderer: WebGLRenderer) => void;
type RenderScene = (renderer: WebGLRenderer, scene: Object3D, camera: ThreeCamera) => void;

const object3d: Kind<Object3D> = {
  accepts: 'a three.js Scene or other Object3D',
  propertyOnly: true,
  isLive: true,
  // Not instanceof: the scene may come from another copy of three.
  read: (value) => ((value as Partial<Object3D>).isObject3D ? (value as Object3D) : refuse()),
};

const options = {
  scene: row(object3d, null),
  configure: callbackRow(),
  renderScene: callbackRow(),
};

/**
 * Draws a three.js scene into the `<camera-viewport>` that it is slotted in, with the viewport's
 * camera. Assigning a property requests a frame.
 *
 * @fires camera-error - An invalid option value, or a `configure` that threw.
 */
export class CameraThreeLayer extends OptionElement<Store<typeof options>> {
  static {
    declareOptions(this, options);
  }

  /** The three.js cameras for the layer's own viewport. */
  readonly #ownCameras = new Cameras();
  /** The cameras for each viewport that draws this layer through `layers-from`. */
  readonly #otherCameras = new WeakMap<Element, Cameras>();
  /** The cameras of the viewport being drawn; between draws, `#ownCameras`. */
  #cameras = this.#ownCameras;
  #guest: GuestRenderer | null = null;
  /** The `configure` function that has been run on the current renderer. */
  #applied: Configure | null = null;

  constructor() {
    super(new Store(options));
  }

  /**
   * The three.js camera, as of the last frame. A switch of projection replaces it, so don't keep a
   * reference.
   */
  get camera(): PerspectiveCamera | OrthographicCamera {
    return this.#cameras.current;
  }

  /**
   * The three.js renderer; `null` until the scene is first drawn. It is replaced along with the
   * WebGL context, so don't keep a reference.
   */
  get renderer(): WebGLRenderer | null {
    return this.#guest?.renderer ?? null;
  }

  /** @internal Only returns the clean-up: the renderer is created when there is a scene to draw. */
  setup(): () => void {
    return () => {
      const guest = this.#guest;
      this.#guest = this.#applied = null;
      guest?.dispose();
    };
  }

  /** @internal */
  draw(frame: Frame): void {
    try {
      this.#render(frame, this.#camerasOf(frame.viewport));
    } finally {
      this.#cameras = this.#ownCameras;
    }
  }

  #camerasOf(viewport: Element): Cameras {
    if (viewport === viewportOf(this)) return this.#ownCameras;
    const cameras =
      this.#otherCameras.get(viewport) ?? new Cameras(this.#ownCameras.current.layers);
    this.#otherCameras.set(viewport, cameras);
    return cameras;
  }

  #render(frame: Frame, cameras: Cameras): void {
    const camera = cameras.follow(frame);
    const { scene, configure, renderScene } = this;
    if (!scene) return;
    const guest = (this.#guest ??= new GuestRenderer(frame.gl));
    const { renderer } = guest;
    if (configure !== this.#applied) {
      this.#applied = configure;
      // A separate `during`, so that a size or render target set by `configure` is reset before the
      // render.
      guest.during(frame, camera, () => this.#runConfigure(renderer));
    }
    this.#cameras = cameras;
    guest.during(frame, camera, () =>
      renderScene
        ? renderScene.call(this, renderer, scene, camera)
        : renderer.render(scene, camera),
    );
  }

  #runConfigure(renderer: WebGLRenderer): void {
    try {
      this.configure?.(renderer);
    } catch (error) {
      reportThrow(this, 'configure', error);
    }
  }
}

export interface CameraThreeLayer {
  /** The scene, or any other object, to draw. Call the viewport's `requestFrame` after a change. */
  get scene(): Object3D | null;
  set scene(value: Object3D | null | undefined);
  /**
   * Your function to set up the renderer, such as turning on shadows and tone mapping. It runs once
   * before the next draw, and again for each new renderer.
   */
  get configure(): ((renderer: WebGLRenderer) => void) | null;
  set configure(value: Configure | null | undefined);
  /** Your function to call in place of `renderer.render(scene, camera)`. */
  get renderScene():
    ((renderer: WebGLRenderer, scene: Object3D, camera: ThreeCamera) => void) | null;
  set renderScene(value: RenderScene | null | undefined);
}
