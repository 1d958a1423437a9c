import { MathUtils, Matrix4, OrthographicCamera, type PerspectiveCamera } from 'three';
import type { Frame } from '../index.js';
import { EndlessCamera } from './endless-camera.js';

export type ThreeCamera = PerspectiveCamera | OrthographicCamera;

const rotation = new Matrix4();

/** Ordinary three.js cameras that copy the viewport's, so that addons find what they expect. */
export class Cameras {
  readonly #perspective = new EndlessCamera();
  readonly #orthographic = new OrthographicCamera();
  current: ThreeCamera = this.#perspective;

  constructor() {
    this.#orthographic.layers = this.#perspective.layers;
  }

  /** Reads the camera's 64-bit matrices: the frame's would tremble far from the origin. */
  follow(frame: Frame): ThreeCamera {
    const { projectionMatrix, viewMatrix } = frame.camera;
    const isPerspective = projectionMatrix[11] !== 0;
    const camera = (this.current = isPerspective ? this.#perspective : this.#orthographic);

    rotation.fromArray(viewMatrix).setPosition(0, 0, 0).transpose();
    // With y down the view is a mirror image, which a three.js camera can hold only in its lens.
    const isMirrored = rotation.determinant() < 0;
    if (isMirrored) for (let at = 4; at < 7; at++) rotation.elements[at] *= -1;
    camera.quaternion.setFromRotationMatrix(rotation);
    camera.position.fromArray(frame.eye);

    if (isPerspective) this.#setPerspective(projectionMatrix);
    else this.#setOrthographic(projectionMatrix, isMirrored);
    camera.updateProjectionMatrix();
    camera.updateMatrixWorld();
    return camera;
  }

  #setPerspective(projection: Float64Array): void {
    const camera = this.#perspective;
    const { 0: scaleX, 5: scaleY, 10: depthScale, 14: depthShift } = projection;
    camera.fov = 2 * Math.atan(1 / scaleY) * MathUtils.RAD2DEG;
    camera.aspect = scaleY / scaleX;
    camera.setPlanes(
      depthShift / (1 + depthScale),
      depthScale ? depthShift / depthScale : Infinity,
    );
  }

  #setOrthographic(projection: Float64Array, isMirrored: boolean): void {
    const camera = this.#orthographic;
    const { 0: scaleX, 5: scaleY, 10: depthScale, 14: depthShift } = projection;
    camera.right = 1 / scaleX;
    camera.left = -camera.right;
    camera.top = (isMirrored ? -1 : 1) / scaleY;
    camera.bottom = -camera.top;
    // A Raycaster starts at the camera, and would miss whatever shows from behind it.
    const near = (depthShift - 1) / depthScale;
    const retreat = Math.max(-near, 0);
    camera.translateZ(retreat);
    camera.near = near + retreat;
    camera.far = depthShift / depthScale + retreat;
  }
}
