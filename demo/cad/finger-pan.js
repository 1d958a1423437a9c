/** Lets one finger pan while `isWanted()`. In 3D it rotates, so with `rotate-drag="none"` it is idle. */
export function panWithOneFinger(viewport, isWanted) {
  let last = null;

  viewport.addEventListener('pick-down', (event) => {
    const { originalEvent, screen } = event.detail;
    if (originalEvent.pointerType !== 'touch' || !originalEvent.isPrimary || !isWanted()) return;
    last = screen;
    // Keeps the page from scrolling.
    event.preventDefault();
  });
  viewport.addEventListener('pick-move', ({ detail: { originalEvent, screen } }) => {
    if (!last || originalEvent.pointerType !== 'touch') return;
    viewport.panBy(screen[0] - last[0], screen[1] - last[1]);
    last = screen;
  });
  // A second finger ends the press too, and the pinch is the camera's own.
  viewport.addEventListener('pick-up', () => (last = null));
}
