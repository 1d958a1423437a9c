// The built entry points, imported by the package's name as a server would. Needs `npm run build`.
import assert from 'node:assert/strict';
import { once } from 'node:events';
import { readdirSync, readFileSync } from 'node:fs';
import { describe, it } from 'node:test';
import { Worker } from 'node:worker_threads';
import ts from 'typescript';
import { frameALevel } from './core-worker.js';

const MODES = ['2d', 'follow', 'orbit', 'fly', 'chase', 'look'];

const EXPORTS = {
  '': [
    'Camera2DLayer',
    'CameraExternalLayer',
    'CameraHTMLLayer',
    'CameraLayer',
    'CameraMarker',
    'CameraRig',
    'CameraViewport',
    'CameraZone',
  ],
  ...Object.fromEntries(MODES.map((mode) => [`/modes/${mode}`, ['CameraViewport']])),
  '/elements/camera-layer': ['CameraLayer'],
  '/elements/camera-2d-layer': ['Camera2DLayer'],
  '/elements/camera-html-layer': ['CameraHTMLLayer'],
  '/elements/camera-external-layer': ['CameraExternalLayer'],
  '/elements/camera-marker': ['CameraMarker'],
  '/elements/camera-rig': ['CameraRig'],
  '/elements/camera-zone': ['CameraZone'],
  '/core': [
    'Camera2D',
    'ChaseCamera',
    'FlyCamera',
    'FollowCamera',
    'LookCamera',
    'OrbitCamera',
    'intersectBox',
    'intersectPlane',
    'intersectSphere',
    'intersectTriangle',
  ],
  '/levels': ['loadLevel', 'readLevel'],
  '/helpers': ['CameraDebug', 'CameraGrid'],
  '/widgets': ['CameraAxes', 'CameraButtons', 'CameraScrollbars'],
  '/three': ['CameraThreeLayer', 'ViewportControls', 'colliderOf', 'syncCamera'],
  '/react': [],
  '/vue': [],
  '/svelte': [],
};

/** Zoom 2 just fills 800 × 600 with limits of 400 × 300, which leaves only their centre. */
const FRAMED = {
  pose: { position: [200, 150], zoom: 2, rotation: 0, stretch: 1 },
  corner: [800, 600],
};

/** Every package that a module needs, through any number of its own files. */
function packagesImportedBy(url, seen = new Set()) {
  if (seen.has(url.href)) return [];
  seen.add(url.href);
  const { importedFiles } = ts.preProcessFile(readFileSync(url, 'utf8'));
  const names = importedFiles.flatMap(({ fileName: specifier }) =>
    specifier.startsWith('.') ? packagesImportedBy(new URL(specifier, url), seen) : specifier,
  );
  return [...new Set(names)].sort();
}

describe('in Node', () => {
  for (const [subpath, names] of Object.entries(EXPORTS)) {
    const specifier = `camera-viewport${subpath}`;

    it(`${specifier} imports twice, with exactly its exports`, async () => {
      const first = await import(specifier);
      // The query makes Node run the file again.
      const second = await import(`${import.meta.resolve(specifier)}?again`);
      assert.notEqual(second, first);
      assert.deepEqual(Object.keys(first), names);
      assert.deepEqual(Object.keys(second), names);
    });
  }

  it('the package has no other entry point', () => {
    const { exports } = JSON.parse(readFileSync(new URL('../../package.json', import.meta.url)));
    const filled = (path) =>
      readdirSync(new URL(`../../dist/entries/${path.slice(0, -1)}`, import.meta.url))
        .filter((name) => name.endsWith('.js'))
        .map((name) => path.replace('*', name.slice(0, -'.js'.length)));
    const modules = Object.keys(exports)
      .filter((path) => !/\.js(on)?$/.test(path))
      .flatMap((path) => (path.endsWith('*') ? filled(path) : path));
    assert.deepEqual(
      modules.sort(),
      Object.keys(EXPORTS)
        .map((subpath) => `.${subpath}`)
        .sort(),
    );
  });

  it('only the elements need Lit, only the widgets all of it, and only the three.js layer needs three', () => {
    const needs = (subpath) =>
      packagesImportedBy(new URL(import.meta.resolve(`camera-viewport${subpath}`)));
    assert.deepEqual(needs(''), ['@lit/reactive-element']);
    assert.deepEqual(needs('/core'), []);
    assert.deepEqual(needs('/levels'), []);
    assert.deepEqual(needs('/widgets'), ['lit']);
    assert.deepEqual(needs('/three'), ['@lit/reactive-element', 'three']);
  });

  it("of the classic scripts, only the widgets' holds lit-html", () => {
    const holdsIt = (name) =>
      readFileSync(new URL(`../../dist/${name}.min.js`, import.meta.url), 'utf8').includes(
        'lit-html',
      );
    assert.deepEqual(
      ['camera-viewport', 'camera-viewport-2d', 'helpers', 'widgets'].filter(holdsIt),
      ['widgets'],
    );
  });

  it('the core moves a camera', () => {
    assert.deepEqual(frameALevel(), FRAMED);
  });

  it('the core moves a camera in a worker', async () => {
    const [result] = await once(new Worker(new URL('core-worker.js', import.meta.url)), 'message');
    assert.deepEqual(result, FRAMED);
  });
});
