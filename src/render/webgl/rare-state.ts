import type { GL } from './gl.js';

/**
 * What has ever been done in a context, of the things that would spoil a read of depths. Asking
 * the context about them waits for the GPU, so that is left for the few pages that do them.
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

/** Has to come before any layer gets the context. */
export function watchRareState(gl: GL): void {
  const rare: RareState = { hasPacking: false, hasFeedback: false, deletedPrograms: new WeakSet() };
  const packing = defaultPacking(gl);
  // A shared context has methods of its own. The rest stay open to a debugger's later wrappers.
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
