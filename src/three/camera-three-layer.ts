import type { OrthographicCamera, PerspectiveCamera, WebGLRenderer } from 'three';
import { LayerElement } from '../helpers/layer-element.js';
import type { CameraErrorDetail, Frame } from '../index.js';
import { Cameras } from './cameras.js';
import { GuestRenderer } from './guest-renderer.js';
import { faultOf, type Properties, PROPERTY_NAMES } from './properties.js';

const TAG = '<camera-three-layer>';

/**
 * Draws a three.js scene into the `<camera-viewport>` that it is slotted in, with its camera.
 * Assigning a property requests a frame.
 *
 * @fires camera-error - A bad value, or a `configure` that threw.
 */
export class CameraThreeLayer extends LayerElement {
  readonly #values: Properties = { scene: null, configure: null, renderScene: null };
  readonly #cameras = new Cameras();
  #guest: GuestRenderer | null = null;
  /** The `configure` that the present renderer has been through. */
  #applied: Properties['configure'] = null;
  /** The last message logged for each property: a framework may repeat a write on every render. */
  readonly #logged = new Map<string, string>();

  constructor() {
    super();
    // What was assigned before the element was defined hides the accessors.
    for (const name of PROPERTY_NAMES.filter((each) => Object.hasOwn(this, each))) {
      const value = this[name];
      Reflect.deleteProperty(this, name);
      this.#assign(name, value);
    }
  }

  /** The scene, or any other object, to draw. Call the viewport's `requestFrame` after a change. */
  get scene(): Properties['scene'] {
    return this.#values.scene;
  }
  set scene(value: Properties['scene'] | undefined) {
    this.#assign('scene', value);
  }

  /** Runs before the next draw, and for each new renderer. Turn on shadows and tone mapping here. */
  get configure(): Properties['configure'] {
    return this.#values.configure;
  }
  set configure(value: Properties['configure'] | undefined) {
    this.#assign('configure', value);
  }

  /** Runs in place of `renderer.render(scene, camera)`. */
  get renderScene(): Properties['renderScene'] {
    return this.#values.renderScene;
  }
  set renderScene(value: Properties['renderScene'] | undefined) {
    this.#assign('renderScene', value);
  }

  /** Matches the last frame. A switch of projection replaces it, so don't keep it. */
  get camera(): PerspectiveCamera | OrthographicCamera {
    return this.#cameras.current;
  }

  /** `null` until the scene is drawn. It goes with the context, so don't keep it. */
  get renderer(): WebGLRenderer | null {
    return this.#guest?.renderer ?? null;
  }

  /** @internal The renderer waits for a scene, so there is only the clean-up to give. */
  setup(): () => void {
    return () => {
      const guest = this.#guest;
      this.#guest = this.#applied = null;
      guest?.dispose();
    };
  }

  /** @internal */
  draw(frame: Frame): void {
    const camera = this.#cameras.follow(frame);
    const { scene, configure, renderScene } = this.#values;
    if (!scene) return;
    const guest = (this.#guest ??= new GuestRenderer(frame.gl));
    const { renderer } = guest;
    if (configure !== this.#applied) {
      this.#applied = configure;
      // On its own, so that a size or a render target that it sets doesn't reach the picture.
      guest.during(frame, camera, () => this.#runConfigure(renderer));
    }
    guest.during(frame, camera, () =>
      renderScene ? renderScene(renderer, scene, camera) : renderer.render(scene, camera),
    );
  }

  #runConfigure(renderer: WebGLRenderer): void {
    try {
      this.configure?.(renderer);
    } catch (error) {
      const reason = error instanceof Error ? error.message : String(error);
      this.#report('configure', { message: `${TAG} configure threw: ${reason}`, error });
    }
  }

  #assign(option: keyof Properties, value: unknown): void {
    const fault = faultOf(option, value);
    if (fault) {
      const message = `${TAG} ${fault} Keeping the last good value.`;
      // Later, as the other elements do: a framework may not have added its listeners yet.
      queueMicrotask(() => this.#report(option, { message, option, error: new TypeError(fault) }));
      return;
    }
    Reflect.set(this.#values, option, value ?? null);
    this.requestFrame();
  }

  #report(name: keyof Properties, detail: CameraErrorDetail): void {
    const cause = detail.option ? [] : [detail.error];
    // The message holds the page's text, so it must not be the format string.
    if (this.#logged.get(name) !== detail.message) console.error('%s', detail.message, ...cause);
    this.#logged.set(name, detail.message);
    this.dispatchEvent(new CustomEvent('camera-error', { detail, bubbles: true, composed: true }));
  }
}
