import { ChromiumDriver } from './chromium.js';
import { FirefoxDriver } from './firefox.js';
import { WebKitDriver } from './webkit.js';

const DRIVERS = { chromium: ChromiumDriver, firefox: FirefoxDriver, webkit: WebKitDriver };

/** A driver opens pages in one engine and gives them real input. */
export function createDriver(engine) {
  if (!Object.hasOwn(DRIVERS, engine)) {
    throw new Error(`TEST_ENGINE is "${engine}". Use one of: ${Object.keys(DRIVERS).join(', ')}.`);
  }
  return new DRIVERS[engine]();
}
