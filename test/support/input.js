// Real, trusted input. Coordinates are CSS pixels from the window's corner, like `clientX`.
import { executeServerCommand } from '@web/test-runner-commands';
import { engine } from './engine.js';

const DELIVERY_TIMEOUT = 15_000;

// Taken now, so that tests may replace or count them.
const { setTimeout, clearTimeout, requestAnimationFrame } = window;
const { addEventListener, removeEventListener } = EventTarget.prototype;

const heldButtons = new Set();
const heldKeys = new Set();
const fingers = new Map();
let mouseAt;
let penAt;
let penIsDown = false;
let emulated = {};
let contextMenuEvent;

function drive(action, ...args) {
  return executeServerCommand('drive', { action, args });
}

function isLocked() {
  return document.pointerLockElement !== null;
}

function nextFrame() {
  return new Promise((resolve) => requestAnimationFrame(resolve));
}

async function nextPaint() {
  await nextFrame();
  await nextFrame();
}

/** A window and those of its frames that have the same origin. */
function windowsIn(parent) {
  const frames = [...parent.document.querySelectorAll('iframe')];
  return [parent, ...frames.flatMap((f) => (f.contentDocument ? windowsIn(f.contentWindow) : []))];
}

const BUTTON_EVENTS = ['pointerdown', 'pointermove', 'pointerup'];

/** For each action, the types of event that show its arrival, and a further test for them. */
const ARRIVALS = {
  // Under pointer lock, putting the pointer back is a move of no length.
  mouseMove: [['pointermove'], (event) => !isLocked() || event.movementX || event.movementY],
  // A second button is a pointermove, which names that button.
  mouseDown: [BUTTON_EVENTS, (event) => event.button >= 0],
  mouseUp: [BUTTON_EVENTS, (event) => event.button >= 0],
  wheel: [['wheel']],
  keyDown: [['keydown']],
  keyUp: [['keyup']],
  touchStart: [['pointerdown', 'pointercancel']],
  touchMove: [['pointermove', 'pointercancel']],
  touchEnd: [['pointerup', 'pointercancel']],
  touchCancel: [['pointercancel']],
  penMove: [['pointermove']],
  penDown: [['pointerdown']],
  penUp: [['pointerup']],
};

/** The compositor routes these, and learns of new listeners and styles only with a frame. */
const COMPOSITED = ['wheel', 'touchStart'];

/** Drives an action, and waits until the page has handled its event. */
async function deliver(action, ...args) {
  const [types, matches = () => true] = ARRIVALS[action];
  const { promise: arrival, resolve, reject } = Promise.withResolvers();
  const listener = (event) => event.isTrusted && matches(event) && resolve(event);
  const options = { capture: true, passive: true };
  const watched = windowsIn(window).flatMap((target) => types.map((type) => [target, type]));
  for (const [target, type] of watched) addEventListener.call(target, type, listener, options);
  let timer;
  try {
    if (COMPOSITED.includes(action)) await nextPaint();
    await drive(action, ...args);
    const complaint = `The page got no event from ${action}(${args.join(', ')}).`;
    timer = setTimeout(() => reject(new Error(complaint)), DELIVERY_TIMEOUT);
    const event = await arrival;
    // The promise settles in the capture phase, before the event has reached its target.
    if (event.eventPhase !== Event.NONE) await new Promise((done) => setTimeout(done));
  } finally {
    clearTimeout(timer);
    for (const [target, type] of watched) removeEventListener.call(target, type, listener, options);
  }
}

function isAt(place, x, y) {
  // WebKit's mouse moves by whole pixels.
  const snap = engine === 'webkit' ? Math.round : Number;
  return place !== undefined && snap(place.x) === snap(x) && snap(place.y) === snap(y);
}

addEventListener.call(window, 'contextmenu', (event) => (contextMenuEvent = event), true);

/** Buttons are 'left', 'middle', 'right', 'back' and 'forward'. */
export const mouse = {
  async move(x, y) {
    // Engines differ on whether a move of no length is an event.
    if (isAt(mouseAt, x, y)) return;
    await deliver('mouseMove', x, y, isLocked());
    mouseAt = { x, y };
  },
  async down(button = 'left') {
    heldButtons.add(button);
    contextMenuEvent = undefined;
    await deliver('mouseDown', button);
    // Only in WebKit does a real menu open.
    if (engine === 'webkit' && contextMenuEvent?.defaultPrevented === false) {
      await drive('closeContextMenu');
    }
    // The event would keep its target from being collected.
    contextMenuEvent = undefined;
  },
  async up(button = 'left') {
    heldButtons.delete(button);
    await deliver('mouseUp', button);
  },
  async wheel(x, y, deltaX, deltaY) {
    await mouse.move(x, y);
    await deliver('wheel', x, y, deltaX, deltaY);
  },
  /** Scrolls down in one gesture of many wheel events, as a trackpad does. */
  async scroll(x, y, pixels) {
    await mouse.move(x, y);
    await nextPaint();
    await drive('wheelGesture', x, y, pixels);
  },
};

/** Keys go by their `KeyboardEvent.code`. */
export const keyboard = {
  async down(code) {
    heldKeys.add(code);
    await deliver('keyDown', code);
  },
  async up(code) {
    heldKeys.delete(code);
    // Tab may have taken the focus out of the page.
    await (document.hasFocus() ? deliver('keyUp', code) : drive('keyUp', code));
  },
  async press(code) {
    await keyboard.down(code);
    await keyboard.up(code);
  },
};

/** Once the browser takes a finger for scrolling, the page hears no more of it. */
function deliverTouch(finger, action, ...args) {
  return finger.cancelled ? drive(action, ...args) : deliver(action, ...args);
}

function fingerOf(id) {
  if (!fingers.has(id)) throw new Error(`Finger ${id} is not down.`);
  return fingers.get(id);
}

addEventListener.call(
  window,
  'pointercancel',
  (event) => {
    if (!event.isTrusted || event.pointerType !== 'touch') return;
    for (const finger of fingers.values()) finger.cancelled = true;
  },
  true,
);

/** An id is a small whole number that names a finger while it is down. */
export const touch = {
  async start(id, x, y) {
    const finger = { x, y, cancelled: [...fingers.values()].some((other) => other.cancelled) };
    fingers.set(id, finger);
    await deliverTouch(finger, 'touchStart', id, x, y);
  },
  async move(id, x, y) {
    const finger = fingerOf(id);
    if (isAt(finger, x, y)) return;
    await deliverTouch(Object.assign(finger, { x, y }), 'touchMove', id, x, y);
  },
  async end(id) {
    const finger = fingerOf(id);
    fingers.delete(id);
    await deliverTouch(finger, 'touchEnd', id);
  },
  /** Cancels all fingers. */
  async cancel() {
    const [finger] = fingers.values();
    if (!finger) throw new Error('No finger is down.');
    await deliverTouch(finger, 'touchCancel');
    fingers.clear();
  },
};

export const pen = {
  async move(x, y) {
    if (isAt(penAt, x, y)) return;
    await deliver('penMove', x, y);
    penAt = { x, y };
  },
  /** Touches down at a point, or without one where the pen hovers. */
  async down(x = penAt.x, y = penAt.y) {
    await pen.move(x, y);
    penIsDown = true;
    await deliver('penDown');
  },
  async up() {
    penIsDown = false;
    await deliver('penUp');
  },
};

/** One pointer of each type, worked alike, with what an engine `needs` for it. */
export const POINTERS = {
  mouse: {
    needs: [],
    down: (x, y) => mouse.move(x, y).then(() => mouse.down()),
    move: mouse.move,
    up: () => mouse.up(),
  },
  touch: {
    needs: ['touch'],
    down: (x, y) => touch.start(1, x, y),
    move: (x, y) => touch.move(1, x, y),
    up: () => touch.end(1),
  },
  pen: { needs: ['pen'], ...pen },
};

async function until(condition, what) {
  const deadline = Date.now() + DELIVERY_TIMEOUT;
  while (!condition()) {
    if (Date.now() > deadline) throw new Error(`The page never got ${what}.`);
    await nextFrame();
  }
  // Media queries and observers report in the next frame.
  await nextFrame();
}

/** Changes the given settings until `releaseAll()`. */
export async function emulate({ pixelRatio, reducedMotion }) {
  if (pixelRatio !== undefined) {
    await drive('setPixelRatio', pixelRatio);
    emulated.pixelRatio = 1;
    await until(() => Math.abs(devicePixelRatio - pixelRatio) < 0.02, `pixel ratio ${pixelRatio}`);
  }
  if (reducedMotion !== undefined) {
    await drive('setReducedMotion', reducedMotion);
    emulated.reducedMotion = false;
    await until(
      () => matchMedia('(prefers-reduced-motion: reduce)').matches === reducedMotion,
      `reduced motion ${reducedMotion}`,
    );
  }
}

/** Lets go of all that is held, and ends emulation. For `afterEach`. */
export async function releaseAll() {
  // The event may go to a frame that is gone, and a failed hook would end the whole file.
  const warn = (error) => console.warn(error.message);
  for (const button of heldButtons) await mouse.up(button).catch(warn);
  for (const code of heldKeys) await keyboard.up(code).catch(warn);
  for (const id of fingers.keys()) await touch.end(id).catch(warn);
  if (penIsDown) await pen.up().catch(warn);
  await emulate(emulated);
  emulated = {};
}

/** Afterwards, a WeakRef to anything unreachable is empty. */
export async function collectGarbage() {
  // The last frame may still hold removed elements.
  await nextPaint();
  await drive('collectGarbage');
}
