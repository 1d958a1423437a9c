import { findChrome, launchChrome } from '../chrome.js';

/** Drives Chromium through the DevTools protocol. */
export class ChromiumDriver {
  #browser;
  #page;
  #devtools;
  #viewport;
  #modifiers;
  #touches;
  #pen;

  constructor() {
    // A missing browser is better said once, at the start, than once for each test file.
    findChrome();
  }

  async open(url) {
    if (!this.#browser?.connected) this.#browser = await launchChrome();
    this.#page = await this.#browser.newPage();
    this.#devtools = await this.#page.createCDPSession();
    this.#viewport = this.#page.viewport();
    this.#modifiers = new Set();
    this.#touches = new Map();
    this.#pen = { buttons: 0 };
    await this.#page.goto(url, { timeout: 0 });
  }

  async close() {
    await this.#page?.close();
  }

  async quit() {
    await this.#browser?.close();
  }

  mouseMove(x, y) {
    return this.#page.mouse.move(x, y);
  }

  mouseDown(button) {
    return this.#page.mouse.down({ button });
  }

  mouseUp(button) {
    return this.#page.mouse.up({ button });
  }

  wheel(x, y, deltaX, deltaY) {
    // The protocol takes deltas in device pixels.
    const ratio = this.#page.viewport().deviceScaleFactor ?? 1;
    return this.#sendWithModifiers('Input.dispatchMouseEvent', {
      type: 'mouseWheel',
      x,
      y,
      deltaX: deltaX * ratio,
      deltaY: deltaY * ratio,
    });
  }

  wheelGesture(x, y, pixels) {
    const gesture = { x, y, yDistance: -pixels, gestureSourceType: 'mouse' };
    return this.#devtools.send('Input.synthesizeScrollGesture', gesture);
  }

  keyDown(code) {
    if (modifierBit(code)) this.#modifiers.add(code);
    return this.#page.keyboard.down(code);
  }

  keyUp(code) {
    this.#modifiers.delete(code);
    return this.#page.keyboard.up(code);
  }

  touchStart(id, x, y) {
    this.#touches.set(id, { id, x, y });
    return this.#sendTouch('touchStart', [...this.#touches.values()]);
  }

  touchMove(id, x, y) {
    this.#touches.set(id, { id, x, y });
    return this.#sendTouch('touchMove', [...this.#touches.values()]);
  }

  touchEnd(id) {
    const lifted = this.#touches.get(id);
    this.#touches.delete(id);
    return this.#sendTouch('touchEnd', [lifted]);
  }

  touchCancel() {
    this.#touches.clear();
    return this.#sendTouch('touchCancel', []);
  }

  penMove(x, y) {
    return this.#sendPen('mouseMoved', { x, y });
  }

  penDown() {
    return this.#sendPen('mousePressed', { buttons: 1 });
  }

  penUp() {
    return this.#sendPen('mouseReleased', { buttons: 0 });
  }

  async setPixelRatio(deviceScaleFactor) {
    const viewport = { ...this.#viewport, deviceScaleFactor };
    // Chromium looks at `resolution` media queries again only when the size changes too.
    await this.#page.setViewport({ ...viewport, height: viewport.height + 1 });
    await this.#page.setViewport(viewport);
  }

  setReducedMotion(reduce) {
    return this.#page.emulateMediaFeatures([
      { name: 'prefers-reduced-motion', value: reduce ? 'reduce' : 'no-preference' },
    ]);
  }

  collectGarbage() {
    return this.#devtools.send('HeapProfiler.collectGarbage');
  }

  #sendTouch(type, touchPoints) {
    return this.#sendWithModifiers('Input.dispatchTouchEvent', { type, touchPoints });
  }

  #sendPen(type, change) {
    const pen = Object.assign(this.#pen, change);
    const hovers = type === 'mouseMoved' && !pen.buttons;
    return this.#sendWithModifiers('Input.dispatchMouseEvent', {
      ...pen,
      type,
      pointerType: 'pen',
      button: hovers ? 'none' : 'left',
      clickCount: type === 'mouseMoved' ? 0 : 1,
      force: pen.buttons ? 0.5 : 0,
    });
  }

  #sendWithModifiers(method, parameters) {
    const modifiers = [...this.#modifiers].reduce((bits, code) => bits | modifierBit(code), 0);
    return this.#devtools.send(method, { ...parameters, modifiers });
  }
}

function modifierBit(code) {
  return { Alt: 1, Control: 2, Meta: 4, Shift: 8 }[code.replace(/(Left|Right)$/, '')] ?? 0;
}
