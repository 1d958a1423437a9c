import type { GL } from './gl.js';
import { rareStateOf } from './rare-state.js';

/**
 * Pauses transform feedback, which blocks switching programs, and returns whether it was running.
 * The query for that may wait for the GPU.
 */
export function pauseFeedback(gl: GL): boolean {
  const isRunning =
    gl.getParameter(gl.TRANSFORM_FEEDBACK_ACTIVE) && !gl.getParameter(gl.TRANSFORM_FEEDBACK_PAUSED);
  if (isRunning) gl.pauseTransformFeedback();
  return !!isRunning;
}

/**
 * Runs `action` with any transform feedback that a layer has left active unbound. Pausing is not
 * enough: some drivers link no program while a paused one is bound. `action` must restore the
 * current program.
 */
export function withoutFeedback<Result>(gl: GL, action: () => Result): Result {
  const isActive = rareStateOf(gl).hasFeedback && gl.getParameter(gl.TRANSFORM_FEEDBACK_ACTIVE);
  if (!isActive) return action();
  const wasRunning = pauseFeedback(gl);
  const layers = gl.getParameter(gl.TRANSFORM_FEEDBACK_BINDING);
  const idle = gl.createTransformFeedback();
  gl.bindTransformFeedback(gl.TRANSFORM_FEEDBACK, idle);
  try {
    return action();
  } finally {
    gl.bindTransformFeedback(gl.TRANSFORM_FEEDBACK, layers);
    gl.deleteTransformFeedback(idle);
    if (wasRunning) gl.resumeTransformFeedback();
  }
}
