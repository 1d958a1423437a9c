/** The pixels that a fit leaves free at each side, and for the caption above and below. */
const PADDING = { across: 12, down: 26 };

/** Keeps the top, front and right views square to the model and at one scale, as on a drawing. */
export function startSideViews(views, sceneBounds) {
  for (const view of views) {
    // The arrow keys would turn a view away from the side that its caption names.
    const { yaw, pitch } = view;
    Object.assign(view, { minYaw: yaw, maxYaw: yaw, minPitch: pitch, maxPitch: pitch });
    // This frames all three alike, whatever their size turns out to be.
    view.sceneBounds = sceneBounds;
    view.addEventListener('camera-change', ({ detail: { goal, source } }) => {
      // A change that code made has reached all three already.
      if (source === 'api') return;
      for (const other of views) if (other !== view) other.camera.set({ radius: goal.radius });
    });
  }
}

/** Frames a box as closely as the tightest view allows. Each one's own `fit` would differ in scale. */
export function fitSideViews(views, [x, y, z, width, depth, height], duration) {
  const [{ clientWidth, clientHeight, fov }] = views;
  const pixelsPerUnit = Math.min(
    Math.max(1, clientWidth - 2 * PADDING.across) / Math.max(width, depth),
    Math.max(1, clientHeight - 2 * PADDING.down) / Math.max(depth, height),
  );
  const radius = clientHeight / 2 / pixelsPerUnit / Math.tan((fov * Math.PI) / 360);
  const target = [x + width / 2, y + depth / 2, z + height / 2];
  for (const view of views) view.flyTo({ target, radius }, { duration });
}
