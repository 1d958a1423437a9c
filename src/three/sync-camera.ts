import { MathUtils, Matrix4, type OrthographicCamera, type PerspectiveCamera } from 'three';
import type { LayerFrame } from '../index.js';
import { show } from '../options/text.js';

export type ThreeCamera = PerspectiveCamera | OrthographicCamera;

/**
 * three can't handle an infinite `far`, so it gets this many times `near`, which keeps the
 * frustum's corners finite.
 */
const ENDLESS = 1e14;

const rotation = new Matrix4();
const toParent = new Matrix4();

export const isPerspective = ({ camera }: LayerFrame): boolean => camera.projectionMatrix[11] !== 0;

/**
 * Sets the camera's position and rotation. Returns whether the view is mirrored, as with y down,
 * which a rotation can't express and the projection must.
 */
function place(camera: ThreeCamera, frame: LayerFrame): boolean {
  rotation.fromArray(frame.camera.viewMatrix).setPosition(0, 0, 0).transpose();
  const isMirrored = rotation.determinant() < 0;
  if (isMirrored) for (let at = 4; at < 7; at++) rotation.elements[at] *= -1;
  camera.quaternion.setFromRotationMatrix(rotation);
  camera.position.fromArray(frame.eye);
  camera.scale.setScalar(1);
  return isMirrored;
}

/** Converts the camera's world pose to its parent's space, if it has a parent. */
function undoParent(camera: ThreeCamera): void {
  const { parent } = camera;
  if (!parent) return;
  parent.updateWorldMatrix(true, false);
  camera.matrix.premultiply(toParent.copy(parent.matrixWorld).invert());
  camera.matrix.decompose(camera.position, camera.quaternion, camera.scale);
}

/** Returns the far plane's distance, which may be infinite. */
function setPerspective(camera: PerspectiveCamera, projection: Float64Array): number {
  const { 0: scaleX, 5: scaleY, 8: skewX, 9: skewY, 10: depthScale, 14: depthShift } = projection;
  const aspect = scaleY / scaleX;
  camera.fov = 2 * Math.atan(1 / scaleY) * MathUtils.RAD2DEG;
  camera.aspect = aspect;
  camera.near = depthShift / (1 + depthScale);
  camera.filmOffset = 0;
  if (skewX || skewY) camera.setViewOffset(aspect, 1, (skewX * aspect) / 2, -skewY / 2, aspect, 1);
  else camera.view = null;
  return depthScale ? depthShift / depthScale : Infinity;
}

function setOrthographic(
  camera: OrthographicCamera,
  projection: Float64Array,
  isMirrored: boolean,
): void {
  const {
    0: scaleX,
    5: scaleY,
    10: depthScale,
    12: shiftX,
    13: shiftY,
    14: depthShift,
  } = projection;
  const halfHeight = (isMirrored ? -1 : 1) / scaleY;
  camera.view = null;
  camera.left = (-1 - shiftX) / scaleX;
  camera.right = (1 - shiftX) / scaleX;
  camera.top = (1 - shiftY) * halfHeight;
  camera.bottom = (-1 - shiftY) * halfHeight;
  // Move the camera back if `near` is negative: a Raycaster starts at the camera, and would miss
  // visible objects behind it.
  const near = (depthShift - 1) / depthScale;
  const retreat = Math.max(-near, 0);
  camera.translateZ(retreat);
  camera.near = near + retreat;
  camera.far = depthShift / depthScale + retreat;
}

/** A 2D view that is both stretched and rotated has a shear, for which three has no property. */
function shear(camera: ThreeCamera, { 1: yByX, 4: xByY }: Float64Array, isMirrored: boolean): void {
  if (!yByX && !xByY) return;
  camera.projectionMatrix.elements[1] = yByX;
  camera.projectionMatrix.elements[4] = isMirrored ? -xByY : xByY;
  camera.projectionMatrixInverse.copy(camera.projectionMatrix).invert();
}

/**
 * Copies the frame's view to a three.js camera. It reads the core camera's 64-bit matrices, because
 * the frame's 32-bit ones would jitter far from the origin.
 */
export function copyView(
  camera: ThreeCamera,
  frame: LayerFrame,
  setFar: (far: number) => void,
): void {
  const { projectionMatrix } = frame.camera;
  const isMirrored = place(camera, frame);
  camera.zoom = 1;
  if ('isPerspectiveCamera' in camera) setFar(setPerspective(camera, projectionMatrix));
  else setOrthographic(camera, projectionMatrix, isMirrored);
  camera.updateProjectionMatrix();
  shear(camera, projectionMatrix, isMirrored);
  camera.updateMatrix();
  undoParent(camera);
  camera.updateMatrixWorld();
}

/**
 * Sets the properties of your own three.js camera so that it shows the frame's view. Pass a
 * `PerspectiveCamera` or an `OrthographicCamera` to match the viewport's projection; the 2D modes
 * are orthographic.
 */
export function syncCamera(camera: ThreeCamera, frame: LayerFrame): void {
  if (!frame?.eye || !frame.camera?.projectionMatrix) {
    throw new TypeError(`syncCamera: frame: ${show(frame)} is not the frame that draw is given.`);
  }
  const wanted = isPerspective(frame) ? 'PerspectiveCamera' : 'OrthographicCamera';
  if (!(`is${wanted}` in Object(camera))) {
    const given = camera?.type ?? show(camera);
    throw new TypeError(`syncCamera: camera: ${given} is not the ${wanted} that this frame needs.`);
  }
  copyView(camera, frame, (far) => (camera.far = far === Infinity ? camera.near * ENDLESS : far));
}
