import { CONTROLLER } from '../camera/keys.js';
import { Program } from '../render/webgl/program.js';
import type { AnyCamera, Frame, Vec3 } from '../index.js';
import { toClip, visiblePart } from './clip.js';
import { type GridPlane, viewPlane } from './grid-plane.js';
import { AXIS, CELLS, SMALLEST_CELL } from './grid-shaders.js';

interface Axis {
  direction: Vec3;
  color: Vec3;
}

const X: Axis = { direction: [1, 0, 0], color: [0.92, 0.28, 0.3] };
const Y: Axis = { direction: [0, 1, 0], color: [0.25, 0.68, 0.27] };
const Z: Axis = { direction: [0, 0, 1], color: [0.25, 0.5, 0.96] };

/**
 * The depth buffer's rounding error: relative for float depth, and otherwise a share of the range.
 */
const FINE_DEPTH = 1e-6;
const COARSE_DEPTH = 2e-7;
/**
 * An axis line gets a slope-scaled depth bias, so that it shows on a coplanar floor. This caps the
 * slope, in units of depth per unit across the screen.
 */
const STEEPEST = 6;

function groundAxes(camera: AnyCamera): [Axis, Axis] {
  const { vertical } = camera[CONTROLLER].context.view;
  return [X, Y, Z].filter((_, index) => index !== vertical) as [Axis, Axis];
}

/** Draws the grid. An instance belongs to one WebGL context. */
export class GridRenderer {
  readonly #gl: WebGL2RenderingContext;
  readonly #cells: Program;
  readonly #axis: Program;
  /**
   * An empty vertex array, because another layer may have left attributes enabled in the default
   * one.
   */
  readonly #vertexArray: WebGLVertexArrayObject;

  constructor(gl: WebGL2RenderingContext) {
    this.#gl = gl;
    this.#cells = new Program(gl, CELLS);
    this.#axis = new Program(gl, AXIS);
    this.#vertexArray = gl.createVertexArray();
  }

  draw(frame: Frame): void {
    const { gl, camera } = frame;
    const matrix = camera.viewProjectionMatrix;
    const axes = groundAxes(camera);
    const origin = toClip(matrix, [0, 0, 0]);
    // Under a stretch, y counts in the power of ten that makes the cells most nearly square.
    const unitOfY = 10 ** -Math.round(Math.log10(camera[CONTROLLER].context.view.stretch));
    const steps = axes.map(({ direction: [x, y, z] }) => toClip(matrix, [x, y * unitOfY, z], 0));
    const cell = 2 * SMALLEST_CELL * frame.pixelRatio;
    const plane = viewPlane(origin, steps[0], steps[1], [cell / frame.width, cell / frame.height]);

    gl.bindVertexArray(this.#vertexArray);
    gl.depthMask(false);
    gl.enable(gl.BLEND);
    gl.blendEquation(gl.FUNC_ADD);
    gl.blendFunc(gl.ONE, gl.ONE_MINUS_SRC_ALPHA);
    if (plane) this.#drawCells(frame, plane);
    // The axes are lines of their own, so they still show when the plane is seen edge-on.
    axes.forEach(({ color }, index) => {
      const ends = visiblePart(origin, steps[index], -Infinity, Infinity);
      if (ends) this.#drawAxis(frame, plane, ends, color);
    });
  }

  dispose(): void {
    this.#cells.dispose();
    this.#axis.dispose();
    this.#gl.deleteVertexArray(this.#vertexArray);
  }

  #drawCells(frame: Frame, plane: GridPlane): void {
    const gl = this.#gl;
    const program = this.#cells;
    this.#use(program, frame);
    gl.uniformMatrix3fv(program.uniform('rows'), false, plane.rows);
    gl.uniform3fv(program.uniform('depthRow'), plane.depth);
    gl.uniform2fv(program.uniform('phases'), plane.phases);
    gl.drawArrays(gl.TRIANGLE_STRIP, 0, 4);
  }

  #drawAxis(frame: Frame, plane: GridPlane | null, ends: [Vec3, Vec3], color: Vec3): void {
    const gl = this.#gl;
    const { width, height, pixelRatio } = frame;
    const [from, to] = ends;
    // An axis that points at the eye has no length on screen.
    if (!(Math.hypot((to[0] - from[0]) * width, (to[1] - from[1]) * height) > 1)) return;

    const { 5: scaleY, 10: depthScale, 11: perspective } = frame.camera.projectionMatrix;
    const slope = plane ? Math.hypot(plane.depth[0] / width, plane.depth[1] / height) * 2 : 0;
    const lifted = ends.flatMap(([x, y, depth]) => {
      const depthOfPixel = (2 * (depthScale - perspective * depth)) / Math.abs(scaleY * height);
      return [x, y, depth + Math.min(slope, STEEPEST * depthOfPixel) * (pixelRatio + 1)];
    });
    const program = this.#axis;
    this.#use(program, frame);
    gl.uniform3fv(program.uniform('ends'), lifted);
    gl.uniform3fv(program.uniform('color'), color);
    gl.drawArrays(gl.TRIANGLE_STRIP, 0, 4);
  }

  #use(program: Program, { gl, width, height, pixelRatio, depth }: Frame): void {
    program.use();
    gl.uniform2f(program.uniform('pixel'), 2 / width, 2 / height);
    gl.uniform1f(program.uniform('ratio'), pixelRatio);
    const scale = 1 + FINE_DEPTH;
    const lift = depth.zeroToOne ? 0 : COARSE_DEPTH;
    gl.uniform2fv(program.uniform('depthMap'), depth.reversed ? [scale, lift] : [-scale, 1 - lift]);
  }
}
