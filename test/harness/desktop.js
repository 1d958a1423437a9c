// A browser in a window, worked from the X server. Its own controls, such as the find bar and
// classic scroll bars, are out of the reach of the drivers' input.
import assert from 'node:assert/strict';
import { execFile } from 'node:child_process';
import { mkdir, mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';
import puppeteer from 'puppeteer-core';
import { eventually } from './assertions.js';
import { chromeArgs, findChrome } from './chrome.js';
import { startDisplay } from './display.js';
import { startWebKitSession } from './drivers/webkit-session.js';
import { findOnPath } from './programs.js';

const [WIDTH, HEIGHT] = [1100, 900];
const FIREFOX = ['firefox-esr', 'firefox'];

async function startPuppeteer(options) {
  const common = { headless: false, defaultViewport: null, timeout: 120_000 };
  const browser = await puppeteer.launch({ ...common, ...options });
  const [page] = await browser.pages();
  return {
    goto: (url) => page.goto(url, { timeout: 120_000 }),
    evaluate: (script, ...args) => page.evaluate(script, ...args),
    close: () => browser.close(),
  };
}

const BROWSERS = {
  chromium: (env) =>
    startPuppeteer({
      env,
      executablePath: findChrome(),
      args: [
        ...chromeArgs(),
        '--ozone-platform=x11',
        '--window-position=0,0',
        `--window-size=${WIDTH},${HEIGHT}`,
      ],
    }),
  firefox: (env) =>
    startPuppeteer({
      env,
      browser: 'firefox',
      executablePath: findOnPath(...FIREFOX),
      args: [`--width=${WIDTH}`, `--height=${HEIGHT}`],
      extraPrefsFirefox: {
        'widget.gtk.overlay-scrollbars.enabled': false,
        // In test mode, a page keeps the focus whatever has it on screen.
        'focusmanager.testmode': false,
      },
    }),
  async webkit(env) {
    const settings = await mkdtemp(join(tmpdir(), 'gtk-settings-'));
    for (const gtk of ['gtk-3.0', 'gtk-4.0']) {
      await mkdir(join(settings, gtk));
      await writeFile(join(settings, gtk, 'settings.ini'), '[Settings]\ngtk-overlay-scrolling=0\n');
    }
    const { send, stop } = await startWebKitSession({ ...env, XDG_CONFIG_HOME: settings });
    await send('/window/rect', { x: 0, y: 0, width: WIDTH, height: HEIGHT });
    return {
      goto: (url) => send('/url', { url }),
      evaluate: (script, ...args) =>
        send('/execute/sync', { script: `return (${script})(...arguments)`, args }),
      close() {
        stop();
        return rm(settings, { recursive: true });
      },
    };
  },
};

/** All three, or the one that TEST_ENGINE names. */
export const ENGINES = process.env.TEST_ENGINE ? [process.env.TEST_ENGINE] : Object.keys(BROWSERS);

/** Why this machine can't show an engine on a desktop, or undefined where it can. */
export function lackOfDesktop(engine) {
  const browser = { chromium: [], firefox: [FIREFOX], webkit: [['WebKitWebDriver']] }[engine];
  const missing = [['Xvfb'], ['xdotool'], ...browser].find((names) => !findOnPath(...names));
  return missing && `${missing[0]} is not on PATH.`;
}

/** Starts a browser with classic scroll bars on a private display. */
export async function openDesktop(engine) {
  const display = await startDisplay();
  const { goto, evaluate, close } = await BROWSERS[engine](display.env).catch((error) => {
    display.stop();
    throw error;
  });
  const xdotool = (...args) =>
    promisify(execFile)('xdotool', args.map(String), { env: display.env });
  /** The page's corner on the screen. */
  let corner;
  let parkings = 0;

  /** Input arrives in order, so once the page sees this move it has had all input before it. */
  async function park() {
    corner = await eventually(async () => {
      const place = [WIDTH - 200 - (parkings++ % 100), HEIGHT - 200];
      await xdotool('mousemove', ...place);
      const seen = await evaluate(async (x) => {
        for (let frame = 0; frame < 30 && window.lastMove?.screenX !== x; frame++) {
          await new Promise(requestAnimationFrame);
        }
        return window.lastMove;
      }, place[0]);
      assert.equal(seen?.screenX, place[0], 'The page has not seen the mouse move.');
      return [place[0] - seen.clientX, place[1] - seen.clientY];
    });
  }

  return {
    evaluate,
    xdotool,
    /** Opens a page, which has to leave its lower right part free of frames. */
    async open(url) {
      await goto(url);
      await evaluate(() => {
        addEventListener('mousemove', ({ screenX, clientX, clientY }) => {
          window.lastMove = { screenX, clientX, clientY };
        });
      });
      await park();
    },
    /** Moves the mouse to a point of the page. */
    moveTo: (x, y) => xdotool('mousemove', corner[0] + x, corner[1] + y),
    /** Moves the mouse aside, and waits until the page has had all of its input. */
    park,
    async close() {
      try {
        await close();
      } finally {
        display.stop();
      }
    },
  };
}
