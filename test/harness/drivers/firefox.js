import puppeteer from 'puppeteer-core';
import { startDisplay } from '../display.js';
import { requireOnPath } from '../programs.js';
import { webDriverKey } from './webdriver-keys.js';

const BUTTONS = ['left', 'middle', 'right', 'back', 'forward'];
const VIEWPORT = { width: 1000, height: 800 };

/** Drives Firefox through WebDriver BiDi. */
export class FirefoxDriver {
  #executablePath = requireOnPath('firefox-esr', 'firefox-esr', 'firefox');
  #display;
  #browser;
  #page;
  #pointer;

  constructor() {
    requireOnPath('xvfb', 'Xvfb');
  }

  async open(url) {
    if (!this.#browser?.connected) await this.#launch();
    this.#page = await this.#browser.newPage();
    await this.#page.goto(url, { timeout: 0 });
  }

  async close() {
    if (!this.#browser?.connected) return;
    await this.setReducedMotion(false);
    await this.#page?.close();
  }

  async quit() {
    await this.#browser?.close();
    this.#display?.stop();
  }

  mouseMove(x, y, isLocked) {
    const from = this.#pointer;
    this.#pointer = { x, y };
    if (!isLocked) return this.#point('mouse', 0, { type: 'pointerMove', x, y });
    // Under pointer lock, Firefox measures each move from the middle of the page.
    const middle = { type: 'pointerMove', x: VIEWPORT.width / 2, y: VIEWPORT.height / 2 };
    const moved = { ...middle, x: middle.x + x - from.x, y: middle.y + y - from.y };
    return this.#point('mouse', 0, middle, moved);
  }

  mouseDown(button) {
    return this.#point('mouse', 0, { type: 'pointerDown', button: BUTTONS.indexOf(button) });
  }

  mouseUp(button) {
    return this.#point('mouse', 0, { type: 'pointerUp', button: BUTTONS.indexOf(button) });
  }

  wheel(x, y, deltaX, deltaY) {
    const scroll = { type: 'scroll', x: Math.round(x), y: Math.round(y), deltaX, deltaY };
    return this.#perform({ type: 'wheel', id: 'wheel', actions: [scroll] });
  }

  keyDown(code) {
    return this.#key('keyDown', code);
  }

  keyUp(code) {
    return this.#key('keyUp', code);
  }

  touchStart(id, x, y) {
    const press = { type: 'pointerDown', button: 0 };
    return this.#point('touch', id, { type: 'pointerMove', x, y }, press);
  }

  touchMove(id, x, y) {
    return this.#point('touch', id, { type: 'pointerMove', x, y });
  }

  touchEnd(id) {
    return this.#point('touch', id, { type: 'pointerUp', button: 0 });
  }

  setPixelRatio(deviceScaleFactor) {
    return this.#page.setViewport({ ...VIEWPORT, deviceScaleFactor });
  }

  setReducedMotion(reduce) {
    return this.#runInBrowserWindow(
      `Services.prefs.setIntPref('ui.prefersReducedMotion', ${Number(reduce)})`,
    );
  }

  collectGarbage() {
    return this.#page.evaluate('TestUtils.gc()');
  }

  #point(pointerType, id, ...actions) {
    const source = { type: 'pointer', id: `${pointerType} ${id}`, parameters: { pointerType } };
    return this.#perform({ ...source, actions });
  }

  #key(type, code) {
    const action = { type, value: webDriverKey(code) };
    return this.#perform({ type: 'key', id: 'keyboard', actions: [action] });
  }

  #perform(source) {
    return this.#page.mainFrame().browsingContext.performActions([source]);
  }

  /** For what BiDi has no command. */
  async #runInBrowserWindow(expression) {
    const { connection } = this.#browser;
    const tree = await connection.send('browsingContext.getTree', { 'moz:scope': 'chrome' });
    const target = { context: tree.result.contexts[0].context };
    await connection.send('script.evaluate', { expression, target, awaitPromise: false });
  }

  async #launch() {
    this.#display ??= await startDisplay();
    this.#browser = await puppeteer.launch({
      browser: 'firefox',
      executablePath: this.#executablePath,
      // Headless Firefox has no WebGL.
      headless: false,
      env: this.#display.env,
      args: ['--remote-allow-system-access', '--width=1200', '--height=1000'],
      extraPrefsFirefox: { 'dom.testing.testutils.enabled': true, 'ui.prefersReducedMotion': 0 },
      defaultViewport: VIEWPORT,
      timeout: 120_000,
    });
    // A context menu would stay open, and Firefox grants no pointer lock while one is.
    await this.#runInBrowserWindow(
      `addEventListener('popupshowing', (event) => event.preventDefault(), true)`,
    );
  }
}
