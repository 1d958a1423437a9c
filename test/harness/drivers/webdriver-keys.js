// WebDriver names a key by its unshifted character, or by a private code point.
const KEYS = {
  Backspace: '\uE003',
  Tab: '\uE004',
  Enter: '\uE006',
  ShiftLeft: '\uE008',
  ControlLeft: '\uE009',
  AltLeft: '\uE00A',
  Escape: '\uE00C',
  PageUp: '\uE00E',
  PageDown: '\uE00F',
  End: '\uE010',
  Home: '\uE011',
  ArrowLeft: '\uE012',
  ArrowUp: '\uE013',
  ArrowRight: '\uE014',
  ArrowDown: '\uE015',
  Insert: '\uE016',
  Delete: '\uE017',
  NumpadMultiply: '\uE024',
  NumpadAdd: '\uE025',
  NumpadSubtract: '\uE027',
  NumpadDecimal: '\uE028',
  NumpadDivide: '\uE029',
  MetaLeft: '\uE03D',
  ShiftRight: '\uE050',
  ControlRight: '\uE051',
  AltRight: '\uE052',
  MetaRight: '\uE053',
  Space: ' ',
  Backquote: '`',
  Minus: '-',
  Equal: '=',
  BracketLeft: '[',
  BracketRight: ']',
  Backslash: '\\',
  Semicolon: ';',
  Quote: "'",
  Comma: ',',
  Period: '.',
  Slash: '/',
};

/** WebDriver's name for the key with this `KeyboardEvent.code`. */
export function webDriverKey(code) {
  if (/^(Key[A-Z]|Digit\d)$/.test(code)) return code.at(-1).toLowerCase();
  if (/^Numpad\d$/.test(code)) return String.fromCharCode(0xe01a + Number(code.at(-1)));
  if (Object.hasOwn(KEYS, code)) return KEYS[code];
  throw new Error(`"${code}" is not a key code that the harness knows.`);
}
