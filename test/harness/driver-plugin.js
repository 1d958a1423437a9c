/** Carries the calls of test/support/input.js from the page to the driver. */
export function driverPlugin(launcher) {
  return {
    name: 'driver',
    async executeCommand({ command, payload, session }) {
      if (command !== 'drive') return undefined;
      const { action, args } = payload;
      const driver = launcher.driverOf(session.id);
      if (!driver[action]) {
        throw new Error(`This engine's driver has no ${action}. Guard the test with needs().`);
      }
      await driver[action](...args);
      return true;
    },
  };
}
