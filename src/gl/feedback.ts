import type { GL } from './contexts.js';

/**
 * Pauses transform feedback, under which no other program can be used, and says whether it was
 * running. Asking may wait for the GPU.
 */
export function pauseFeedback(gl: GL): boolean {
  const isRunning =
    gl.getParameter(gl.TRANSFORM_FEEDBACK_ACTIVE) && !gl.getParameter(gl.TRANSFORM_FEEDBACK_PAUSED);
  if (isRunning) gl.pauseTransformFeedback();
  return !!isRunning;
}
