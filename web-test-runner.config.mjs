import { esbuildPlugin } from '@web/dev-server-esbuild';
import { defaultReporter } from '@web/test-runner';
import { countReporter } from './test/harness/count-reporter.js';
import { driverPlugin } from './test/harness/driver-plugin.js';
import { createDriver } from './test/harness/drivers/index.js';
import { freePort } from './test/harness/free-port.js';
import { lateScripts } from './test/harness/late-scripts.js';
import { launcherFor } from './test/harness/launcher.js';

const MINUTE = 60_000;

/** `npm run test:slow` runs these, so that `npm test` stays short. */
export const SLOW = [
  'test/{promises,three}/*.test.js',
  'test/elements/{imports,invariants,many,occlusion}.test.js',
  'test/cameras/no-jumps.test.js',
  'test/levels/fuzz.test.js',
  'test/input/{charts,documents,overscroll}.test.js',
  'test/layers/{scrolling,stretched}.test.js',
  'test/widgets/scrollbars.test.js',
];

const casesFactor = Number(process.env.CASES_FACTOR || 1);
const engine = process.env.TEST_ENGINE || 'chromium';
// A test waits for frames much of the time, so even two cores can keep three browsers busy.
const launcher = launcherFor(
  engine,
  Array.from({ length: 3 }, () => createDriver(engine)),
);

export default {
  files: ['test/**/*.test.js', '!**/node_modules/**', ...SLOW.map((files) => `!${files}`)],
  // Without the "development" condition, Lit resolves to the build that users ship.
  nodeResolve: { exportConditions: ['browser', 'production'] },
  hostname: '127.0.0.1',
  port: await freePort(),
  browsers: [launcher],
  middleware: [lateScripts()],
  plugins: [
    esbuildPlugin({ ts: true, target: 'es2022', tsconfig: 'tsconfig.json' }),
    driverPlugin(launcher),
  ],
  testRunnerHtml: (framework) => `<!doctype html><body>
    <script>globalThis.CASES_FACTOR = ${casesFactor};</script>
    <script type="module" src="${framework}"></script>`,
  reporters: [defaultReporter({ reportTestProgress: false }), countReporter(engine)],
  // Software rendering on a busy machine is slow.
  testFramework: { config: { timeout: casesFactor * MINUTE } },
  browserStartTimeout: 3 * MINUTE,
  testsStartTimeout: 2 * MINUTE,
  testsFinishTimeout: 15 * casesFactor * MINUTE,
};
