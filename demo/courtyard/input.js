const DEAD_ZONE = 0.2;
/** The top face button of the standard layout. */
const VIEW_BUTTON = 3;

/** Gives a function that reads the keys and the gamepad. Like the camera's, keys need the focus. */
export function listenToPlayer(viewport, changeView) {
  const held = new Set();
  viewport.addEventListener('keydown', (event) => {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    if (event.code === 'KeyV' && !event.repeat) changeView();
    held.add(event.code);
  });
  // After the viewport has had them, since it leaves alone a key that is cancelled.
  addEventListener('keydown', (event) => {
    if (held.has(event.code) && event.code.startsWith('Arrow')) event.preventDefault();
  });
  viewport.addEventListener('keyup', ({ code }) => held.delete(code));
  viewport.addEventListener('blur', () => held.clear());
  const axis = (less, more) => held.has(more) - held.has(less);

  let wasPressed = false;
  return () => {
    const pad = navigator.getGamepads?.().find((each) => each?.mapping === 'standard');
    const isPressed = !!pad?.buttons[VIEW_BUTTON].pressed;
    if (isPressed && !wasPressed) changeView();
    wasPressed = isPressed;

    const [right, back] = pad?.axes ?? [0, 0];
    const isLeaning = Math.hypot(right, back) > DEAD_ZONE;
    return {
      walk: isLeaning ? [right, -back] : [axis('KeyA', 'KeyD'), axis('KeyS', 'KeyW')],
      look: [axis('ArrowRight', 'ArrowLeft'), axis('ArrowUp', 'ArrowDown')],
    };
  };
}
