import type { Numbers } from '../math/types.js';
import type { Camera2D } from '../modes/2d.js';
import type { FollowCamera } from '../modes/follow.js';
import { snapToPixels } from './effects/pixel-snap.js';
import { X, Y } from './state.js';
import type { View } from './view.js';

/** Writes the view of a layer that sees only a share of the camera's movement. */
export function parallaxView(
  camera: Camera2D | FollowCamera,
  parallax: Numbers,
  origin: Numbers,
  out: View,
): View {
  const { shown, view } = camera.pipeline;
  out.width = view.width;
  out.height = view.height;
  out.pixelRatio = view.pixelRatio;
  camera.frame(shown, out);
  for (let axis = X; axis <= Y; axis++) {
    out.eye[axis] = origin[axis] + (view.eye[axis] - origin[axis]) * parallax[axis];
  }
  if (camera.store.values.pixelSnap) snapToPixels(out, shown, null, null);
  out.compose();
  return out;
}
