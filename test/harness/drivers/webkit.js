import { execFile } from 'node:child_process';
import { promisify } from 'node:util';
import { startDisplay } from '../display.js';
import { requireOnPath } from '../programs.js';
import { startWebKitSession } from './webkit-session.js';
import { xKey } from './x-keys.js';

const BUTTONS = { left: 1, middle: 2, right: 3, back: 8, forward: 9 };
const NOTCHES = { up: 4, down: 5, left: 6, right: 7 };
const WINDOW = { x: 0, y: 0, width: 1100, height: 950 };
const MENU_TIMEOUT = 10_000;

/**
 * Drives WebKitGTK. Its WebDriver releases the wrong mouse button and the wrong one of two keys,
 * so mouse and keys come from the X server instead.
 */
export class WebKitDriver {
  #display;
  #session;
  #toolbarHeight;
  #pointer;
  #modifiers;
  #wheelTurns = 0;

  constructor() {
    requireOnPath('webkit2gtk-driver', 'WebKitWebDriver');
    requireOnPath('xvfb', 'Xvfb');
    requireOnPath('xdotool', 'xdotool');
  }

  /** Each file gets its own display and browser, so that none inherits held input. */
  async open(url) {
    this.#display = await startDisplay();
    this.#session = await startWebKitSession(this.#display.env);
    this.#modifiers = new Set();
    await this.#resizeWindow();
    // Off the page, so that a first move to any point is a move.
    await this.mouseMove(WINDOW.width / 2, -1);
    await this.#session.send('/url', { url });
  }

  async close() {
    this.#session?.stop();
    this.#display?.stop();
  }

  quit() {
    return this.close();
  }

  mouseMove(exactX, exactY, isLocked) {
    const from = this.#pointer;
    const { x, y } = (this.#pointer = { x: Math.round(exactX), y: Math.round(exactY) });
    // Under pointer lock, WebKit keeps putting the pointer back.
    return isLocked
      ? this.#xdotool('mousemove_relative', '--', x - from.x, y - from.y)
      : this.#xdotool('mousemove', x, y + this.#toolbarHeight);
  }

  mouseDown(button) {
    return this.#xdotool('mousedown', BUTTONS[button]);
  }

  mouseUp(button) {
    return this.#xdotool('mouseup', BUTTONS[button]);
  }

  /** The menu is a second window, which takes all input while it is open. */
  async closeContextMenu() {
    await this.#untilWindowCount(2);
    await this.#xdotool('key', 'Escape');
    await this.#untilWindowCount(1);
  }

  /** WebDriver's wheel has exact deltas but no modifiers; X's has modifiers but only notches. */
  wheel(x, y, deltaX, deltaY) {
    if (this.#modifiers.size > 0) {
      if ([...this.#modifiers].every((code) => code.startsWith('Control'))) {
        throw new Error(
          "That would zoom MiniBrowser. Guard the test with needs(this, 'ctrl-wheel').",
        );
      }
      const direction = deltaY ? (deltaY < 0 ? 'up' : 'down') : deltaX < 0 ? 'left' : 'right';
      return this.#xdotool('click', NOTCHES[direction]);
    }
    const scroll = { type: 'scroll', ...this.#pointer, deltaX, deltaY };
    // From a wheel that it knows, the driver sends only the difference to the last deltas.
    const id = `wheel ${this.#wheelTurns++}`;
    return this.#session.send('/actions', { actions: [{ type: 'wheel', id, actions: [scroll] }] });
  }

  keyDown(code) {
    if (/^(Shift|Control|Alt|Meta)/.test(code)) this.#modifiers.add(code);
    return this.#xdotool('keydown', xKey(code));
  }

  keyUp(code) {
    this.#modifiers.delete(code);
    return this.#xdotool('keyup', xKey(code));
  }

  async #resizeWindow() {
    await this.#session.send('/window/rect', WINDOW);
    const script = `const [width, done] = arguments;
      const check = () => (innerWidth === width ? done(innerHeight) : setTimeout(check, 10));
      check();`;
    const pageHeight = await this.#session.send('/execute/async', { script, args: [WINDOW.width] });
    this.#toolbarHeight = WINDOW.height - pageHeight;
  }

  async #untilWindowCount(count) {
    const deadline = Date.now() + MENU_TIMEOUT;
    while (Date.now() < deadline) {
      const { stdout } = await this.#xdotool('search', '--onlyvisible', '--class', 'MiniBrowser');
      if (stdout.trim().split('\n').length === count) return;
    }
    throw new Error(`MiniBrowser never had ${count} windows.`);
  }

  #xdotool(...args) {
    return promisify(execFile)('xdotool', args.map(String), { env: this.#display.env });
  }
}
