import { type Layers, OrthographicCamera } from 'three';
import type { Frame } from '../index.js';
import { EndlessCamera } from './endless-camera.js';
import { copyView, isPerspective, type ThreeCamera } from './sync-camera.js';

/**
 * A perspective and an orthographic three.js camera that copy one viewport's camera. They are
 * ordinary cameras, so that addons find the properties that they expect.
 */
export class Cameras {
  readonly #perspective = new EndlessCamera();
  readonly #orthographic = new OrthographicCamera();
  current: ThreeCamera = this.#perspective;

  constructor(layers: Layers = this.#perspective.layers) {
    this.#perspective.layers = this.#orthographic.layers = layers;
  }

  follow(frame: Frame): ThreeCamera {
    const perspective = this.#perspective;
    this.current = isPerspective(frame) ? perspective : this.#orthographic;
    copyView(this.current, frame, (far) => perspective.setPlanes(perspective.near, far));
    return this.current;
  }
}
