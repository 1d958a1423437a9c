/**
 * Makes viewports show one view. The one last touched leads, and the others copy each of its
 * poses. Returns a way to reset them, and to set the speed at which they turn by themselves.
 */
export function keepInStep(viewports) {
  let leader = viewports[0];
  let autoRotate = 0;

  // Only the leader turns: a viewport that isn't held would go on while the other is.
  function shareAutoRotate() {
    for (const each of viewports) {
      each.setAttribute('auto-rotate', each === leader ? autoRotate : 0);
    }
  }

  function lead(viewport) {
    if (viewport === leader) return;
    leader.jumpTo(leader.pose);
    leader = viewport;
    shareAutoRotate();
  }

  for (const viewport of viewports) {
    for (const type of ['pointerdown', 'wheel', 'keydown']) {
      viewport.addEventListener(type, () => lead(viewport), { capture: true, passive: true });
    }
    // A copy has the source `api`, so it doesn't echo back. A finger may be on each side at once.
    viewport.addEventListener('camera-change', ({ detail: { pose, source } }) => {
      if (viewport !== leader && source !== 'user') return;
      for (const other of viewports) if (other !== viewport) other.jumpTo(pose);
    });
  }

  return {
    reset: () => leader.reset(),
    get autoRotate() {
      return autoRotate;
    },
    set autoRotate(speed) {
      autoRotate = speed;
      shareAutoRotate();
    },
  };
}
