import { setTimeout as sleep } from 'node:timers/promises';

const LOAD_GRACE = 5_000;

/** Lets the test runner open one test file at a time with one of the drivers. */
export function launcherFor(name, driver) {
  let current;
  return {
    name,
    type: 'driver',
    concurrency: 1,
    async startSession(id, url) {
      current = { id, url, opening: driver.open(url) };
      await current.opening;
    },
    async stopSession() {
      const { opening } = current;
      current = undefined;
      // A short file may finish before the driver hears that it has loaded.
      await Promise.race([Promise.allSettled([opening]), sleep(LOAD_GRACE, null, { ref: false })]);
      await driver.close();
      return {};
    },
    async startDebugSession() {
      throw new Error('To debug a test, run with --manual and open the address in your browser.');
    },
    isActive: (id) => current?.id === id,
    getBrowserUrl: () => current?.url,
    stop: () => driver.quit(),
  };
}
