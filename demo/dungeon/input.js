export const LETTERS = { left: 'KeyA', right: 'KeyD', up: 'KeyW', down: 'KeyS', cast: 'Space' };
export const ARROWS = {
  left: 'ArrowLeft',
  right: 'ArrowRight',
  up: 'ArrowUp',
  down: 'ArrowDown',
  cast: 'Enter',
};

/** Gives a function that reads `{ walk, casts }` from any sets of keys. */
export function listenToKeys() {
  const codes = [LETTERS, ARROWS].flatMap(Object.values);
  const held = new Set();
  /** Pressed since they were last read, so that a tap between two frames casts. */
  const unread = new Set();
  addEventListener('keydown', (event) => {
    const { code, target, ctrlKey, metaKey, altKey } = event;
    // A control that was reached by keyboard keeps its own keys; the letters still play.
    const isTaken = !code.startsWith('Key') && target.closest('.panel, .site-header');
    if (!codes.includes(code) || isTaken || ctrlKey || metaKey || altKey) return;
    event.preventDefault();
    held.add(code);
    unread.add(code);
  });
  addEventListener('keyup', ({ code }) => held.delete(code));
  addEventListener('blur', () => held.clear());

  return (...sets) => {
    const isHeld = (action) => sets.some((keys) => held.has(keys[action]));
    const walk = [isHeld('right') - isHeld('left'), isHeld('down') - isHeld('up')];
    const taps = sets.filter(({ cast }) => unread.delete(cast));
    const casts = isHeld('cast') || taps.length > 0;
    return { walk: walk.map((part) => part / (Math.hypot(...walk) || 1)), casts };
  };
}

/**
 * Gives a function that reads `{ place, casts }` from the pointer. It aims at a `place` in the view
 * from when it moves until Space casts.
 */
export function listenToPointer(viewport) {
  let [aims, isDown] = [false, false];
  /** Where a press began since the last reading, so that a click between two frames casts. */
  let unread = null;
  for (const type of ['pointerdown', 'pointermove', 'pointerup', 'pointerleave']) {
    viewport.addEventListener(type, ({ buttons, offsetX, offsetY }) => {
      aims = type !== 'pointerleave';
      isDown = aims && buttons === 1;
      if (isDown && type === 'pointerdown') unread = [offsetX, offsetY];
    });
  }
  addEventListener('keydown', ({ code }) => (aims &&= code !== LETTERS.cast));

  return () => {
    const press = unread;
    unread = null;
    return { place: press ?? (aims ? viewport.pointerPosition : null), casts: isDown || !!press };
  };
}
