// Runs of neighbouring keys, by the X keycode of the first (evdev numbering).
const RUNS = {
  9: `Escape Digit1 Digit2 Digit3 Digit4 Digit5 Digit6 Digit7 Digit8 Digit9 Digit0 Minus Equal
    Backspace Tab KeyQ KeyW KeyE KeyR KeyT KeyY KeyU KeyI KeyO KeyP BracketLeft BracketRight Enter
    ControlLeft KeyA KeyS KeyD KeyF KeyG KeyH KeyJ KeyK KeyL Semicolon Quote Backquote ShiftLeft
    Backslash KeyZ KeyX KeyC KeyV KeyB KeyN KeyM Comma Period Slash ShiftRight NumpadMultiply
    AltLeft Space`,
  79: `Numpad7 Numpad8 Numpad9 NumpadSubtract Numpad4 Numpad5 Numpad6 NumpadAdd Numpad1 Numpad2
    Numpad3 Numpad0 NumpadDecimal`,
  105: 'ControlRight NumpadDivide',
  108: 'AltRight',
  110: 'Home ArrowUp PageUp ArrowLeft ArrowRight End ArrowDown PageDown Insert Delete',
  133: 'MetaLeft MetaRight',
};

const KEYCODES = new Map(
  Object.entries(RUNS).flatMap(([first, run]) =>
    run.split(/\s+/).map((code, index) => [code, Number(first) + index]),
  ),
);

/** xdotool's name for the key with this `KeyboardEvent.code`. */
export function xKey(code) {
  if (!KEYCODES.has(code)) throw new Error(`"${code}" is not a key code that the harness knows.`);
  // xdotool would read "9" as the digit.
  return code === 'Escape' ? code : KEYCODES.get(code);
}
