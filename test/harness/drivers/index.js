import { ChromiumDriver } from './chromium.js';

const DRIVERS = { chromium: ChromiumDriver };

/** A driver opens pages in one engine and gives them real input. */
export function createDriver(engine) {
  if (!Object.hasOwn(DRIVERS, engine)) {
    throw new Error(`TEST_ENGINE is "${engine}". Use one of: ${Object.keys(DRIVERS).join(', ')}.`);
  }
  return new DRIVERS[engine]();
}
