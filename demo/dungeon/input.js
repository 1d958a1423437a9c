export const LETTERS = { left: 'KeyA', right: 'KeyD', up: 'KeyW', down: 'KeyS', cast: 'Space' };
export const ARROWS = {
  left: 'ArrowLeft',
  right: 'ArrowRight',
  up: 'ArrowUp',
  down: 'ArrowDown',
  cast: 'Enter',
};

/** A stick must lean this far to count. */
const DEAD_ZONE = 0.2;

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

/** A live `{ lean }` of a stick on screen: `[x, y]` up to a length of 1, or null. */
export function listenToStick(pad) {
  const stick = { lean: null };
  const knob = pad.firstElementChild;
  const lean = (x, y) => {
    const length = Math.hypot(x, y);
    const parts = [x, y].map((part) => part / Math.max(length, 1));
    knob.style.translate = parts.map((part) => `${part * 55}%`).join(' ');
    stick.lean = length > DEAD_ZONE ? parts : null;
  };
  const follow = ({ pointerId, clientX, clientY }) => {
    if (!pad.hasPointerCapture(pointerId)) return;
    const { x, y, width } = pad.getBoundingClientRect();
    const reach = width * 0.3;
    lean((clientX - x - width / 2) / reach, (clientY - y - width / 2) / reach);
  };
  pad.addEventListener('pointerdown', (event) => {
    pad.setPointerCapture(event.pointerId);
    follow(event);
  });
  pad.addEventListener('pointermove', follow);
  pad.addEventListener('lostpointercapture', () => lean(0, 0));
  pad.addEventListener('contextmenu', (event) => event.preventDefault());
  return stick;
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
