const KEYS = {
  ArrowLeft: 'left',
  KeyA: 'left',
  ArrowRight: 'right',
  KeyD: 'right',
  ArrowUp: 'jump',
  KeyW: 'jump',
  Space: 'jump',
};

/** A live `{ left, right, jump }`, from the keyboard and from the buttons in `pad`. */
export function listenForInput(pad) {
  const input = {};
  /** The action of each key or finger that is down. */
  const held = new Map();
  const buttons = [...pad.children];

  function update(source, action) {
    if (action) held.set(source, action);
    else held.delete(source);
    for (const button of buttons) {
      const { action: own } = button.dataset;
      input[own] = button.classList.toggle('held', [...held.values()].includes(own));
    }
  }

  addEventListener('keydown', (event) => {
    const { code, target, ctrlKey, metaKey, altKey } = event;
    // A slider or button reached by keyboard keeps its arrows and Space; the letters still play.
    const isTaken = !code.startsWith('Key') && target.closest('.panel, .site-header');
    if (!KEYS[code] || isTaken || ctrlKey || metaKey || altKey) return;
    event.preventDefault();
    update(code, KEYS[code]);
  });
  addEventListener('keyup', ({ code }) => update(code));
  addEventListener('blur', () => [...held.keys()].forEach((source) => update(source)));

  for (const button of buttons) {
    const press = ({ pointerId, buttons }) => buttons && update(pointerId, button.dataset.action);
    button.addEventListener('pointerdown', (event) => {
      // Without the capture that a touch brings, a thumb can slide from one button to the next.
      button.releasePointerCapture(event.pointerId);
      press(event);
    });
    button.addEventListener('pointerenter', press);
    for (const type of ['pointerup', 'pointerleave']) {
      button.addEventListener(type, ({ pointerId }) => update(pointerId));
    }
  }
  pad.addEventListener('contextmenu', (event) => event.preventDefault());
  return input;
}
