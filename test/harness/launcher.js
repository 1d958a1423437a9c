import { setTimeout as sleep } from 'node:timers/promises';

const LOAD_GRACE = 5_000;

/** Lets the test runner open one test file at a time with each of the drivers. */
export function launcherFor(name, drivers) {
  const idle = [...drivers];
  const sessions = new Map();
  return {
    name,
    type: 'driver',
    concurrency: drivers.length,
    async startSession(id, url) {
      const driver = idle.pop();
      const opening = driver.open(url);
      sessions.set(id, { url, driver, opening });
      await opening;
    },
    async stopSession(id) {
      const { driver, opening } = sessions.get(id);
      sessions.delete(id);
      try {
        // A short file may finish before the driver hears that it has loaded.
        await Promise.race([
          Promise.allSettled([opening]),
          sleep(LOAD_GRACE, null, { ref: false }),
        ]);
        await driver.close();
      } finally {
        idle.push(driver);
      }
      return {};
    },
    async startDebugSession() {
      throw new Error('To debug a test, run with --manual and open the address in your browser.');
    },
    isActive: (id) => sessions.has(id),
    getBrowserUrl: (id) => sessions.get(id)?.url,
    driverOf: (id) => sessions.get(id).driver,
    stop: () => Promise.all(drivers.map((driver) => driver.quit())),
  };
}
