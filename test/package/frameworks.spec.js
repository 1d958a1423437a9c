import assert from 'node:assert/strict';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { after, before, describe, it } from 'node:test';
import { launchChrome } from '../harness/chrome.js';
import { eventually, open, serve } from './support/pages.js';
import { attempt, installApp, pack, run, scratchFolder } from './support/projects.js';
import { behavesAsViewer } from './support/viewer.js';

// Each is `[correct, wrong, what the type checker must say]`.
const WRONG_DETAIL = ['detail.point', 'detail.pont', /'pont' does not exist on type 'PickDetail'/];
const wrongYaw = (correct, wrong) => [correct, wrong, /Type '(true|boolean)' is not assignable/];

const APPS = {
  react: { viewer: 'Viewer.tsx', mistakes: [WRONG_DETAIL, wrongYaw('yaw={yaw}', 'yaw={true}')] },
  vue: { viewer: 'Viewer.vue', mistakes: [WRONG_DETAIL, wrongYaw(':yaw="yaw"', ':yaw="true"')] },
  svelte: { viewer: 'Viewer.svelte', mistakes: [WRONG_DETAIL, wrongYaw('{yaw}', 'yaw={true}')] },
  // These two don't check what a template binds to a custom element.
  angular: { viewer: 'viewer.ts', mistakes: [WRONG_DETAIL] },
  lit: { viewer: 'viewer.ts', mistakes: [WRONG_DETAIL] },
};

/** Only a development build warns, and only there does StrictMode run things twice. */
const DEVELOPMENT = { NODE_ENV: 'development' };

function checkWithMistakes(project, { viewer, mistakes }) {
  const path = join(project, 'src', viewer);
  const source = readFileSync(path, 'utf8');
  writeFileSync(
    path,
    mistakes.reduce((text, [correct, wrong]) => text.replace(correct, wrong), source),
  );
  try {
    return attempt(project, ['npm', 'run', 'check']);
  } finally {
    writeFileSync(path, source);
  }
}

describe('the packed package in', () => {
  const scratch = scratchFolder();
  let tarball, browser;

  before(async () => {
    tarball = pack(scratch);
    browser = await launchChrome();
  });

  after(() => browser?.close());

  for (const [name, app] of Object.entries(APPS)) {
    describe(name, () => {
      let project, server;

      before(async () => {
        project = installApp(name, scratch, tarball);
        run(project, ['npm', 'run', 'build'], DEVELOPMENT);
        server = await serve(project);
      });

      after(() => server?.close());

      it('passes the type check, and fails it with mistakes', () => {
        run(project, ['npm', 'run', 'check']);
        const { status, output } = checkWithMistakes(project, app);
        assert.notEqual(status, 0);
        for (const [, , complaint] of app.mistakes) assert.match(output, complaint);
      });

      describe('rendered in the browser', () => {
        behavesAsViewer(() => [browser, `${server.url}index.html`]);
      });

      if (name !== 'react') return;

      describe('rendered on the server and hydrated', () => {
        behavesAsViewer(() => [browser, `${server.url}hydrated.html`]);
      });

      it('hydrates real markup, in a build that would warn of a mismatch', async () => {
        assert.match(
          readFileSync(join(project, 'dist/hydrated.html'), 'utf8'),
          /<camera-viewport /,
        );
        const { page, notes } = await open(browser, `${server.url}hydrated.html`);
        await eventually(() => assert.match(notes.join(), /React DevTools/));
        await page.close();
      });
    });
  }
});
