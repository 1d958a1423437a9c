import assert from 'node:assert/strict';
import { mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { after, afterEach, before, describe, it } from 'node:test';
import { eventually } from '../../harness/assertions.js';
import { findViolations } from '../../node/support/axe.js';
import { browser, site } from '../../node/support/demo.js';
import {
  countColours,
  horizontalOverflow,
  openPage,
  PHONE,
  textOf,
  untilElement,
  untilText,
} from '../../node/support/page.js';
import { serveSite } from '../../node/support/site.js';
import { placeOf, poseOf } from '../../node/support/viewport.js';

const PADDING = 12;

const cornersOf = (scale) => [100, 0, 0, 140, 0, 0, 100, 20, 0].map((part) => part * scale);
const bytesOf = (scale) => Buffer.from(new Float32Array(cornersOf(scale)).buffer);

/** The text of a glTF file with one triangle, far from the origin. */
function triangle({ scale = 1, uri, ...more } = {}) {
  const [min, max] = [
    [100, 0, 0],
    [140, 20, 0],
  ].map((point) => point.map((part) => part * scale));
  uri ??= `data:application/octet-stream;base64,${bytesOf(scale).toString('base64')}`;
  return JSON.stringify({
    asset: { version: '2.0' },
    scenes: [{ nodes: [0] }],
    nodes: [{ mesh: 0, name: 'Sail' }],
    meshes: [{ primitives: [{ attributes: { POSITION: 0 } }] }],
    accessors: [{ bufferView: 0, componentType: 5126, count: 3, type: 'VEC3', min, max }],
    bufferViews: [{ buffer: 0, byteLength: 36 }],
    buffers: [{ byteLength: 36, uri }],
    ...more,
  });
}

describe('the three.js demo', () => {
  let otherSite, page, errors, viewport;
  const requests = [];

  const shows = (name) => untilText(page, '[role=status]', name);

  /** Drops files, given as their contents by name, and waits until the page has read them. */
  async function drop(files) {
    const entries = Object.entries(files).map(([name, body]) => [name, [...Buffer.from(body)]]);
    await viewport.evaluate((element, given) => {
      const dataTransfer = new DataTransfer();
      for (const [name, bytes] of given)
        dataTransfer.items.add(new File([new Uint8Array(bytes)], name));
      element.dispatchEvent(new DragEvent('drop', { dataTransfer, bubbles: true }));
    }, entries);
    await eventually(async () => assert.notEqual(await textOf(page, '[role=status]'), 'Reading…'));
  }

  async function pick(point) {
    await page.mouse.click(...(await placeOf(viewport, point)));
    await untilElement(page, 'camera-marker', 'visible');
    return textOf(page, '.pin');
  }

  async function assertFramed(scale) {
    const { width, height } = await viewport.boundingBox();
    const corners = [100, 140].flatMap((x) => [0, 20].map((y) => [x * scale, y * scale, 0]));
    const pixels = await viewport.evaluate(
      (element, all) => all.map((each) => element.project(each)),
      corners,
    );
    const margin = Math.min(...pixels.flatMap(([x, y]) => [x, y, width - x, height - y]));
    assert.ok(Math.abs(margin - PADDING) < 1, `the bounds are ${margin} px from the edge`);
    assert.ok((await countColours(page)) > 1);
  }

  before(async () => {
    otherSite = await serveSite();
    ({ page, errors } = await openPage(browser, site.url('three/'), {
      width: 860,
      height: 480,
      deviceScaleFactor: 0.5,
    }));
    viewport = await page.$('camera-viewport');
    await shows('orrery.glb');
    page.on('request', (request) => requests.push(request.url()));
  });
  afterEach(() => assert.deepEqual(errors.splice(0), []));
  after(() => Promise.all([page?.close(), otherSite?.close()]));

  it('draws the orrery, and names the part that is picked', async () => {
    assert.ok((await countColours(page)) > 100);
    assert.equal(await pick([0, 2.05, 0]), 'Sun');
    assert.deepEqual(await findViolations(page), []);
  });

  it('draws it again in a new context', async () => {
    for (const depth of ['standard', 'reversed']) {
      await page.click(`[data-attribute=depth] [value=${depth}]`);
      assert.ok((await countColours(page)) > 100);
    }
  });

  it('offers the orrery as binary glTF', async () => {
    const start = await page.$eval('#download', async ({ href }) =>
      (await (await fetch(href)).text()).slice(0, 5),
    );
    assert.equal(start, 'glTF\x02');
  });

  for (const scale of [1e-5, 1e4, 1]) {
    it(`frames a dropped model ${40 * scale} units wide`, async () => {
      await drop({ [`sail-${scale}.gltf`]: triangle({ scale }) });
      assert.equal(await textOf(page, '[role=status]'), `sail-${scale}.gltf`);
      await assertFramed(scale);
    });
  }

  it('opens a chosen .gltf with its buffer', async (test) => {
    const folder = await mkdtemp(join(tmpdir(), 'three-demo-'));
    test.after(() => rm(folder, { recursive: true }));
    const paths = ['my sail.bin', 'chosen.gltf'].map((name) => join(folder, name));
    await writeFile(paths[0], bytesOf(2));
    await writeFile(paths[1], triangle({ scale: 2, uri: 'data/my%20sail.bin' }));
    const [chooser] = await Promise.all([page.waitForFileChooser(), page.click('#open')]);
    await chooser.accept(paths);
    await shows('chosen.gltf');
    await assertFramed(2);
    assert.equal(await pick([220, 10, 0]), 'Sail');
  });

  const corners = { attributes: { POSITION: 0 } };
  const NAMINGS = {
    'its mesh': ['Main sail', { meshes: [{ name: 'Main sail', primitives: [corners] }] }],
    'its node, over several primitives': [
      'Jib',
      { nodes: [{ mesh: 0, name: 'Jib' }], meshes: [{ primitives: [corners, corners] }] },
    ],
    'its group': ['Tall ship', { nodes: [{ name: 'Tall ship', children: [1] }, { mesh: 0 }] }],
    'its material': [
      'Canvas',
      { materials: [{ name: 'Canvas' }], meshes: [{ primitives: [{ ...corners, material: 0 }] }] },
    ],
    'its file': ['my boat.gltf', {}],
  };

  for (const [source, [name, parts]] of Object.entries(NAMINGS)) {
    it(`names a part after ${source}`, async () => {
      await drop({ 'my boat.gltf': triangle({ nodes: [{ mesh: 0 }], ...parts }) });
      assert.equal(await pick([110, 5, 0]), name);
    });
  }

  it('finds a buffer however its link is escaped', async () => {
    for (const [name, uri] of [
      ['a #1.bin', 'a%20%231.bin'],
      ['100%.bin', '100%.bin'],
    ]) {
      await drop({ 'linked.gltf': triangle({ uri }), [name]: bytesOf(1) });
      assert.equal(await textOf(page, '[role=alert]'), '');
    }
  });

  it('keeps a part’s name as text in the markup', async () => {
    await drop({ 'odd.gltf': triangle({ nodes: [{ mesh: 0, name: '<b>Nut & bolt' }] }) });
    await pick([110, 5, 0]);
    await untilText(page, '.markup', />&lt;b>Nut &amp; bolt<\/camera-marker>/);
  });

  const BAD_FILES = {
    'notes.txt': [() => 'hello', /Choose a \.glb or \.gltf file/],
    'empty.glb': [() => '', /damaged/],
    'cut.gltf': [() => triangle().slice(0, 99), /damaged/],
    'bare.gltf': [() => triangle({ scenes: [{}] }), /nothing to draw/],
    'dot.gltf': [() => triangle({ scale: 0 }), /size is zero/],
    'packed.gltf': [
      () => triangle({ extensionsRequired: ['KHR_draco_mesh_compression'] }),
      /Draco/,
    ],
    'linked-buffer.gltf': [() => triangle({ uri: otherSite.url('far.bin') }), /needs “far\.bin”/],
    'spaced.gltf': [() => triangle({ uri: 'my%20sail.bin' }), /needs “my sail\.bin”/],
    'linked-image.gltf': [
      () => triangle({ images: [{ uri: otherSite.url('far.png') }] }),
      /needs “far\.png”/,
    ],
  };

  it('takes a message away with the next good file', async () => {
    await drop({ 'notes.txt': 'hello' });
    await drop({ 'good.gltf': triangle() });
    assert.equal(await textOf(page, '[role=alert]'), '');
  });

  for (const [name, [create, reason]] of Object.entries(BAD_FILES)) {
    it(`explains ${name}, fetches nothing, and keeps the model`, async () => {
      const pose = await poseOf(viewport);
      await drop({ [name]: create() });
      const message = await textOf(page, '[role=alert]');
      assert.ok(message.includes(name), message);
      assert.match(message, reason);
      assert.equal(await textOf(page, '[role=status]'), 'good.gltf');
      assert.deepEqual(await poseOf(viewport), pose);
      await assertFramed(1);
      assert.deepEqual(
        requests.filter((url) => url.startsWith(otherSite.url())),
        [],
      );
    });
  }

  it('fits a phone, and shows a message accessibly there', async () => {
    // Not as a mobile, since that would load the page again.
    await page.setViewport({ width: PHONE.width, height: PHONE.height });
    await drop({ [`${'long'.repeat(30)}.txt`]: 'hello' });
    assert.equal(await horizontalOverflow(page), 0);
    assert.deepEqual(await findViolations(page), []);
  });
});
