import type { GL } from './gl.js';

/**
 * Records whether a context has ever used the rare features that would spoil a depth read. Querying
 * them waits for the GPU, so that is only done on the few pages that use them.
 */
export interface RareState {
  hasPacking: boolean;
  hasFeedback: boolean;
  readonly deletedPrograms: WeakSet<WebGLProgram>;
}

const watched = new WeakMap<GL, RareState>();

/** The settings of `readPixels`, each with its default. */
export const defaultPacking = (gl: GL): Map<GLenum, number> =>
  new Map([
    [gl.PACK_ROW_LENGTH, 0],
    [gl.PACK_SKIP_ROWS, 0],
    [gl.PACK_SKIP_PIXELS, 0],
    [gl.PACK_ALIGNMENT, 4],
  ]);

export const rareStateOf = (gl: GL): RareState => watched.get(gl)!;

/**
 * Wraps the context's methods to record its `RareState`. Call it before any layer gets the context.
 */
export function watchRareState(gl: GL): void {
  const rare: RareState = { hasPacking: false, hasFeedback: false, deletedPrograms: new WeakSet() };
  const packing = defaultPacking(gl);
  // Keep the wrappers that a shared context already has. Other methods are looked up on the
  // prototype at each call, so that wrappers that a debugger adds later still run.
  const before: GL = Object.create(Object.getPrototypeOf(gl), Object.getOwnPropertyDescriptors(gl));
  watched.set(gl, rare);
  gl.pixelStorei = (name, value) => {
    rare.hasPacking ||= packing.has(name) && packing.get(name) !== value;
    before.pixelStorei.call(gl, name, value);
  };
  gl.beginTransformFeedback = (mode) => {
    rare.hasFeedback = true;
    before.beginTransformFeedback.call(gl, mode);
  };
  gl.deleteProgram = (program) => {
    if (program) rare.deletedPrograms.add(program);
    before.deleteProgram.call(gl, program);
  };
}
