import assert from 'node:assert/strict';
import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { after, before, describe, it } from 'node:test';
import { pathToFileURL } from 'node:url';
import { launchChrome } from '../harness/chrome.js';
import { colorAt, colorsIn, eventually, findViewport, open, RED, serve } from './support/pages.js';
import {
  copyWorkingTree,
  install,
  installApp,
  pack,
  ROOT,
  run,
  scratchFolder,
  STALE_FILE,
} from './support/projects.js';
import { publicMembers } from './support/published-types.js';

const CAMERA_MEMBERS =
  `fit flyTo get goal home inverseViewProjectionMatrix isVisible jumpTo mode moveBy panBy
  pose poseAlong project projectionMatrix rayAt reset resize restore reveal rotateBy save set shake step viewMatrix
  viewProjectionMatrix visit zoomBy`.split(/\s+/);

const readJson = (path) => JSON.parse(readFileSync(path, 'utf8'));

describe('the package', () => {
  const scratch = scratchFolder();
  let tarball, project, installed, browser, manifest, elements;

  before(async () => {
    tarball = pack(scratch);
    project = installApp('plain', scratch, tarball);
    installed = join(project, 'node_modules/camera-viewport');
    manifest = readJson(join(installed, readJson(join(installed, 'package.json')).customElements));
    elements = manifest.modules.flatMap(({ declarations }) => declarations);
    browser = await launchChrome();
  });

  after(() => browser?.close());

  /** Installs into an empty folder, and opens the README's example from disk there. */
  async function assertRunsExample(name, specifier) {
    const folder = join(scratch, name);
    mkdirSync(folder);
    writeFileSync(join(folder, 'package.json'), '{}');
    install(folder, specifier);
    assert.ok(!existsSync(join(folder, 'node_modules/three')), 'three is optional.');
    const example = readFileSync(join(ROOT, 'demo/example.html'), 'utf8');
    const path = join(folder, 'index.html');
    writeFileSync(path, example.replaceAll('../dist/', 'node_modules/camera-viewport/dist/'));

    const { page, complaints } = await open(browser, pathToFileURL(path).href);
    const { x, y } = await findViewport(page);
    const picture = () => colorsIn(page, { x: x - 150, y: y - 100, width: 300, height: 200 });
    const before = await eventually(async () => {
      const colors = await picture();
      assert.ok(new Set(colors.map(String)).size > 1, 'The picture is blank.');
      return colors.join();
    });
    await page.mouse.move(x, y);
    await page.mouse.down();
    await page.mouse.move(x + 100, y + 30, { steps: 4 });
    await page.mouse.up();
    await eventually(async () => assert.ok((await picture()).join() !== before, 'Nothing moved.'));
    assert.deepEqual(complaints, []);
    await page.close();
  }

  it('holds the build and the editor files, and nothing stale', () => {
    const top = readdirSync(installed).filter((name) => name !== 'README.md');
    assert.deepEqual(top.sort(), [
      'LICENSE',
      'custom-elements.json',
      'dist',
      'package.json',
      'src',
      'vscode.html-custom-data.json',
    ]);
    assert.ok(!existsSync(join(installed, STALE_FILE)));
  });

  it('passes publint', () => {
    run(ROOT, ['npx', '--no', '--', 'publint', 'run', tarball, '--strict']);
  });

  it('passes @arethetypeswrong/cli', () => {
    // The classic scripts are for script tags, and have no types.
    const scripts = ['camera-viewport', 'camera-viewport-2d', 'helpers', 'widgets'].map(
      (name) => `dist/${name}.min.js`,
    );
    run(ROOT, [
      'npx',
      '--no',
      '--',
      'attw',
      tarball,
      '--profile',
      'esm-only',
      '--exclude-entrypoints',
      ...scripts,
    ]);
  });

  it('has types that compile without skipLibCheck, and refuse wrong use', () => {
    run(project, ['npm', 'run', 'check']);
  });

  it('has types that show the documented members, and no others', () => {
    const documented = elements.map(({ name, members }) => [
      name,
      members.map((member) => member.name).sort(),
    ]);
    const camera = (...own) => [...CAMERA_MEMBERS, ...own].sort();
    assert.deepEqual(publicMembers(installed, ['index', 'core', 'helpers', 'widgets', 'three']), {
      ...Object.fromEntries(documented),
      OrbitCamera: camera('poseFrom', 'quaternion'),
      FlyCamera: camera('poseFrom', 'quaternion'),
      LookCamera: camera('poseFrom', 'quaternion'),
      ChaseCamera: camera('jumpToSubject', 'poseFrom', 'quaternion'),
      ViewportControls: ['dispose', 'target', 'update'],
      Camera2D: camera('visibleRect'),
      FollowCamera: camera('visibleRect', 'zone', 'focusRect', 'jumpToSubject'),
    });
  });

  it('has a manifest that is valid against the schema', () => {
    const require = createRequire(join(project, 'package.json'));
    const ajv = new (require('ajv'))({ strict: false });
    assert.ok(
      ajv.validate(require('custom-elements-manifest/schema.json'), manifest),
      ajv.errorsText(),
    );
  });

  describe('bundled by Vite', () => {
    let server, page, complaints;

    before(async () => {
      run(project, ['npm', 'run', 'build']);
      server = await serve(project);
      ({ page, complaints } = await open(browser, `${server.url}index.html`));
    });

    after(async () => {
      await page?.close();
      await server?.close();
    });

    it('registers every element of the manifest, with the attributes and members listed there', async () => {
      assert.equal(elements.length, 14);
      for (const { tagName, attributes, members } of elements) {
        const found = await page.evaluate(
          (tag, names) => ({
            isDefined: !!customElements.get(tag),
            attributes: (customElements.get(tag)?.observedAttributes ?? []).toSorted(),
            missing: names.filter((name) => !(name in document.createElement(tag))),
          }),
          tagName,
          members.map(({ name }) => name),
        );
        const listed = attributes.map(({ name }) => name).sort();
        assert.deepEqual(found, { isDefined: true, attributes: listed, missing: [] }, tagName);
      }
    });

    it('starts each property at the default that the manifest gives', async () => {
      const plain = (text) => text.replace(/[[\]' ]/g, '');
      for (const { tagName, members } of elements) {
        // Until it is set, `home` reads as the first pose.
        const settable = members.filter(
          ({ kind, readonly, name }) => kind === 'field' && !readonly && name !== 'home',
        );
        const values = await page.evaluate(
          (tag, fields) => fields.map(({ name }) => `${name}=${document.createElement(tag)[name]}`),
          tagName,
          settable,
        );
        assert.deepEqual(
          values.map(plain),
          settable.map((field) => plain(`${field.name}=${field.default}`)),
        );
      }
    });

    it('draws', async () => {
      const { x, y } = await findViewport(page);
      await eventually(async () => assert.deepEqual(await colorAt(page, x, y), RED));
      assert.deepEqual(complaints, []);
    });
  });

  it("runs the README's example, installed from the tarball", () =>
    assertRunsExample('from-tarball', tarball));

  it("runs the README's example, installed from a git URL", async () => {
    const repository = copyWorkingTree(join(scratch, 'repository'));
    const settings = ['user.name=test', 'user.email=test@invalid', 'commit.gpgsign=false'];
    run(repository, ['git', 'init']);
    run(repository, ['git', 'add', '.']);
    run(repository, ['git', ...settings.flatMap((each) => ['-c', each]), 'commit', '-m', 'Test']);
    await assertRunsExample('from-git', `git+${pathToFileURL(repository)}`);
  });
});
