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
  addEventListener('keydown', (event) => {
    const { code, target, ctrlKey, metaKey, altKey } = event;
    // A control that was reached by keyboard keeps its own keys; the letters still play.
    const isTaken = !code.startsWith('Key') && target.closest('.panel, .site-header');
    if (!codes.includes(code) || isTaken || ctrlKey || metaKey || altKey) return;
    event.preventDefault();
    held.add(code);
  });
  addEventListener('keyup', ({ code }) => held.delete(code));
  addEventListener('blur', () => held.clear());

  return (...sets) => {
    const isHeld = (action) => sets.some((keys) => held.has(keys[action]));
    const walk = [isHeld('right') - isHeld('left'), isHeld('down') - isHeld('up')];
    return { walk: walk.map((part) => part / (Math.hypot(...walk) || 1)), casts: isHeld('cast') };
  };
}

/** A live `{ aims, isDown }`. The pointer aims from when it moves until Space casts. */
export function listenToPointer(viewport) {
  const pointer = { aims: false, isDown: false };
  for (const type of ['pointerdown', 'pointermove', 'pointerup', 'pointerleave']) {
    viewport.addEventListener(type, ({ buttons }) => {
      pointer.aims = type !== 'pointerleave';
      pointer.isDown = pointer.aims && buttons === 1;
    });
  }
  addEventListener('keydown', ({ code }) => (pointer.aims &&= code !== LETTERS.cast));
  return pointer;
}
