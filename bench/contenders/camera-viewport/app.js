import { mountViewport } from './create.js';

export async function mountApp() {
  const { viewport } = await mountViewport({});
  return { keepMoving: () => void (viewport.autoRotate = 12) };
}
