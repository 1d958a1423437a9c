import { LANDMARK_2D, LANDMARK_3D } from '../scene.js';
import { mountViewport } from './create.js';

export async function mountApp({ mode = 'orbit' }, onDraw) {
  const { viewport, layer } = await mountViewport({ mode });
  const landmark = mode === 'orbit' ? LANDMARK_3D : LANDMARK_2D;
  if (onDraw) layer.draw = ({ camera }) => onDraw(camera.project(landmark));
  return { keepMoving: () => void (viewport.autoRotate = 12) };
}
