/** Lets the test runner open one test file at a time with one of the drivers. */
export function launcherFor(name, driver) {
  let current;
  return {
    name,
    type: 'driver',
    concurrency: 1,
    async startSession(id, url) {
      current = { id, url };
      await driver.open(url);
    },
    async stopSession() {
      current = undefined;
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
