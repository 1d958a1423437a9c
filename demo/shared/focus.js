/**
 * Gives a viewport the keys on arrival, and again after a pointer has used a button or a control.
 * Whoever reaches a control by keyboard keeps it.
 */
export function keepKeysOn(viewport) {
  const focus = () => viewport.focus({ preventScroll: true, focusVisible: false });
  let byPointer = false;
  addEventListener('pointerdown', () => (byPointer = true), true);
  addEventListener('keydown', () => (byPointer = false), true);
  // A slider's drag may end without a click, and a label moves the focus after the release.
  for (const type of ['pointerup', 'click']) {
    addEventListener(type, ({ target }) => {
      if (byPointer && target.closest?.('button, .control')) focus();
    });
  }
  focus();
}
