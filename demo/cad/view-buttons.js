import { wrapAngle } from '../shared/angle.js';

const ANGLES = ['yaw', 'pitch', 'roll'];

/** Makes each button show its rig's view, and lights it only while that view shows. */
export function startViewButtons(viewport, buttons) {
  const views = [...buttons].map((button) => {
    const rig = viewport.querySelector(`camera-rig[name="${button.dataset.rig}"]`);
    // Any angle is a perspective view, but the axes and the keys can turn a top view into another.
    const isFlat = rig.projection === 'orthographic';
    const side = isFlat ? { yaw: rig.yaw, pitch: rig.pitch, roll: 0 } : null;
    return { button, rig, side };
  });

  function isShowing({ rig, side }) {
    const { camera } = viewport;
    if (camera.get('projection') !== rig.projection) return false;
    return (
      !side || ANGLES.every((name) => Math.abs(wrapAngle(camera.get(name) - side[name])) < 0.01)
    );
  }

  function light() {
    for (const view of views) view.button.setAttribute('aria-pressed', isShowing(view));
  }

  function show(view) {
    const { rig, side } = view;
    const wasActive = viewport.activeCamera === rig.name;
    viewport.setAttribute('active-camera', rig.name);
    if (!isShowing(view)) viewport.flyTo(side);
    else if (wasActive) viewport.reset();
    light();
  }

  for (const view of views) view.button.addEventListener('click', () => show(view));
  viewport.addEventListener('camera-change', light);
}
