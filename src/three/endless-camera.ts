import { type Camera, PerspectiveCamera } from 'three';

/**
 * `far` over `near` for shaders. They subtract the two in 32 bits, which a larger ratio would
 * break.
 */
const FAR_FOR_SHADERS = 1e7;
/** `far` over `near` for the 64-bit projection matrix, so that its far plane has finite corners. */
const FAR_FOR_MATRIX = 1e14;

/**
 * A perspective camera that can do without a far plane. three.js and its addons can't handle an
 * infinite `far`, so shaders and the matrix each get the largest value that their precision allows.
 */
export class EndlessCamera extends PerspectiveCamera {
  /** The value of `far` that stands for infinity. Public, because the base constructor reads it. */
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

/**
 * Runs `render`. If the camera's `far` stands for infinity, the far plane is removed from its
 * matrix meanwhile, so that nothing distant is culled.
 */
export function withoutFarPlane(camera: Camera, render: () => void): void {
  if (!(camera instanceof EndlessCamera) || camera.far !== camera.endlessFar) return render();
  const { elements } = camera.projectionMatrix;
  const depthScale = elements[10];
  // Leave the matrix alone if the page has replaced it with its own.
  if (Math.abs(depthScale + 1) > 4 / FAR_FOR_MATRIX) return render();
  elements[10] = -1;
  try {
    render();
  } finally {
    elements[10] = depthScale;
  }
}
