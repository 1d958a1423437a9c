import { type Camera, PerspectiveCamera } from 'three';

/** Shaders that are given `near` and `far` subtract them in 32 bits, which can tell this much. */
const FAR_FOR_SHADERS = 1e7;
/** The same for 64 bits, so that the matrix's far plane has finite corners. */
const FAR_FOR_MATRIX = 1e14;

/**
 * A perspective camera that can do without a far plane. three and its addons can't take an
 * infinite one, so each is given the furthest that its arithmetic can bear.
 */
export class EndlessCamera extends PerspectiveCamera {
  /** The `far` that stands for infinity. Public, as the base constructor reads it. */
  endlessFar?: number;

  setPlanes(near: number, far: number): void {
    this.near = near;
    this.endlessFar = far === Infinity ? near * FAR_FOR_SHADERS : undefined;
    this.far = this.endlessFar ?? far;
  }

  override updateProjectionMatrix(): void {
    const { far } = this;
    if (far === this.endlessFar) this.far = this.near * FAR_FOR_MATRIX;
    super.updateProjectionMatrix();
    this.far = far;
  }

  override copy(source: PerspectiveCamera, recursive?: boolean): this {
    this.endlessFar = (source as EndlessCamera).endlessFar;
    return super.copy(source as this, recursive);
  }
}

/** Runs a render with no far plane at all where the camera is endless, so that nothing is culled. */
export function withoutFarPlane(camera: Camera, render: () => void): void {
  if (!(camera instanceof EndlessCamera) || camera.far !== camera.endlessFar) return render();
  const { elements } = camera.projectionMatrix;
  const depthScale = elements[10];
  // The page may have given it a matrix of its own.
  if (Math.abs(depthScale + 1) > 4 / FAR_FOR_MATRIX) return render();
  elements[10] = -1;
  try {
    render();
  } finally {
    elements[10] = depthScale;
  }
}
