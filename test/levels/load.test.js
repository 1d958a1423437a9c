import { expect } from '@open-wc/testing';
import { loadLevel } from '../../src/levels.ts';
import {
  cameraMap,
  entity,
  entityLayer,
  ldtkLevel,
  ldtkProject,
  objectLayer,
  properties,
  TILED_RESULT,
  tiledMap,
  TMX_SAMPLE,
} from './samples.js';
import { collectWarnings, expectRejection } from './support.js';

const ROOM_XML = `<template><object name="Room" type="CameraZone" width="30" height="40">
  <properties><property name="lock" value="y"/><property name="zoom" value="3"/></properties>
</object></template>`;
const ROOM_JSON = {
  type: 'template',
  object: {
    name: 'Room',
    class: 'CameraZone',
    width: 30,
    height: 40,
    properties: properties({ lock: 'y', zoom: 3 }),
  },
};
const things = (objects, rest) => tiledMap([objectLayer('Things', objects)], rest);

describe('loadLevel', () => {
  const warnings = collectWarnings();
  const realFetch = window.fetch;
  let requests;

  /** Stands in for the network. A file is text, bytes, JSON data, or a function giving a response. */
  function serve(files) {
    requests = [];
    window.fetch = async (url, init) => {
      const path = url.href.replace(location.origin, '');
      requests.push({ path, ...init });
      const file = files[path];
      if (file === undefined) return new Response('', { status: 404 });
      if (typeof file === 'function') return file();
      return new Response(file.constructor === Object ? JSON.stringify(file) : file);
    };
  }
  const requestedPaths = () => requests.map(({ path }) => path);

  afterEach(() => {
    window.fetch = realFetch;
  });

  it('reads a file through the real fetch', async () => {
    const url = URL.createObjectURL(new Blob([TMX_SAMPLE]));
    expect(await loadLevel(url)).to.eql(TILED_RESULT);
    URL.revokeObjectURL(url);
  });

  it('decodes UTF-8 with or without a byte-order mark, however it is cut into chunks', async () => {
    for (const text of [TMX_SAMPLE, `\uFEFF${TMX_SAMPLE}`]) {
      const stream = new ReadableStream({
        start(controller) {
          for (const byte of new TextEncoder().encode(text))
            controller.enqueue(Uint8Array.of(byte));
          controller.close();
        },
      });
      serve({ '/a.tmx': () => new Response(stream) });
      expect(await loadLevel('/a.tmx')).to.eql(TILED_RESULT);
    }
  });

  it('says to save any other encoding as UTF-8', async () => {
    const codes = (text) => Array.from(text, (character) => character.charCodeAt(0));
    const littleEndian = codes(`\uFEFF${TMX_SAMPLE}`).map((code) => [code & 255, code >> 8]);
    for (const bytes of [
      littleEndian.flat(),
      littleEndian.flatMap(([low, high]) => [high, low]),
      codes('{"layers":[]}').flatMap((code) => [code, 0]),
      codes(TMX_SAMPLE),
      codes(TMX_SAMPLE.replace('UTF-8', 'macintosh').replace('é', '\x8e')),
    ]) {
      serve({ '/a.tmx': Uint8Array.from(bytes) });
      await expectRejection(loadLevel('/a.tmx'), 'Save it as UTF-8');
    }
  });

  it('fills in an instance from an XML or JSON template, fetched once', async () => {
    const template = '../t/room';
    const map = things([
      { template, x: 10, y: 20 },
      {
        template,
        x: 1,
        y: 2,
        name: 'Hall',
        width: 5,
        height: 6,
        properties: properties({ Zoom: 2 }),
      },
      { template, x: 0, y: 0, type: 'Decoration' },
    ]);
    for (const room of [ROOM_XML, ROOM_JSON]) {
      serve({ '/maps/a.tmj': map, '/t/room': room });
      expect((await loadLevel('/maps/a.tmj')).zones).to.eql([
        { rect: [10, 20, 30, 40], name: 'Room', lock: 'y', zoom: 3 },
        { rect: [1, 2, 5, 6], name: 'Hall', lock: 'y', zoom: 2 },
      ]);
      expect(requestedPaths()).to.eql(['/maps/a.tmj', '/t/room']);
    }
    expect(warnings).to.eql([]);
  });

  it("lets an instance take back its template's lock and zoom", async () => {
    const instance = { template: 'room', properties: properties({ lock: 'none', zoom: '' }) };
    for (const room of [ROOM_XML, ROOM_JSON]) {
      serve({ '/a.tmj': things([instance]), '/room': room });
      expect((await loadLevel('/a.tmj')).zones).to.eql([
        { rect: [0, 0, 30, 40], name: 'Room', confine: true },
      ]);
    }
  });

  it("refuses an instance's blank position, and its template's blank side", async () => {
    serve({
      '/a.tmj': things([{ id: 3, template: 'room', x: null }]),
      '/b.tmj': things([{ id: 4, template: 'thin' }]),
      '/room': ROOM_XML,
      '/thin': ROOM_XML.replace('width="30"', 'width=""'),
    });
    await expectRejection(loadLevel('/a.tmj'), 'id 3', 'x: null');
    await expectRejection(loadLevel('/b.tmj'), 'id 4', 'width is blank');
  });

  it('opens the template and tileset of an object that gives `at` or the limits', async () => {
    const door = { id: 2, template: 'door.tx', type: 'Door', x: 100, y: 200 };
    const at = [{ name: 'at', type: 'object', value: 2 }];
    serve({
      '/at.tmj': things([{ name: 'Camera', width: 5, height: 5, properties: at }, door]),
      '/limits.tmj': things([door], { infinite: true }),
      '/door.tx':
        '<template><tileset firstgid="1" source="set.tsx"/><object gid="1" width="30" height="40"/></template>',
      '/set.tsx': '<tileset objectalignment="topright"/>',
    });
    expect((await loadLevel('/at.tmj')).zones[0].at).to.eql([85, 220]);
    expect((await loadLevel('/limits.tmj')).limits).to.eql([70, 200, 30, 40]);
    expect(warnings).to.eql([]);
  });

  it('fetches only the external levels at `depth`, and those that `at` leads to', async () => {
    const names = ['Cellar', 'Ground', 'Attic'];
    const levels = names.map((name, worldDepth) =>
      ldtkLevel(name, null, { iid: name, worldDepth, externalRelPath: name }),
    );
    const defs = { entities: [{ uid: 1, resizableX: false, resizableY: false }] };
    const camera = (levelIid) =>
      entity(
        'Camera',
        { zoom: 0, at: { levelIid, entityIid: levelIid } },
        { iid: 'Attic', defUid: 1 },
      );
    serve({
      '/w.ldtk': ldtkProject(levels, { defs }),
      '/Attic': ldtkLevel('Attic', [
        entityLayer([camera('Attic'), { ...camera('Ground'), iid: 'c' }]),
      ]),
      '/Ground': ldtkLevel('Ground', [
        entityLayer([entity('Bat', {}, { iid: 'Ground', px: [0, 0] })]),
      ]),
    });
    const { zones } = await loadLevel('/w.ldtk', { depth: 2 });
    expect(zones.map(({ at }) => at)).to.eql([undefined, [25, 40], [15, 20]]);
    expect(requestedPaths()).to.eql(['/w.ldtk', '/Attic', '/Ground']);
    expect(warnings).to.have.length(1);
    expect(warnings[0]).to.include('/w.ldtk').and.include('not resizable');
  });

  it("finds a template's tile in the template's own tileset, and fetches no other", async () => {
    serve({
      '/a.tmj': things([{ template: 't/tile.tx', x: 10, y: 20 }], {
        tilesets: [{ firstgid: 1, source: 'unused.tsx' }],
      }),
      '/t/tile.tx':
        '<template><tileset firstgid="1" source="set.tsx"/><object gid="3" width="30" height="40"/></template>',
      '/t/set.tsx': '<tileset objectalignment="topright"><tile id="2" type="Camera"/></tileset>',
    });
    expect((await loadLevel('/a.tmj')).zones).to.eql([{ rect: [-20, 20, 30, 40], confine: true }]);
    expect(requestedPaths()).to.eql(['/a.tmj', '/t/tile.tx', '/t/set.tsx']);
  });

  it('reads links as file paths, relative to where the level was found', async () => {
    const map = things([{ template: 'my t\\50% #1.tx' }]);
    const redirected = () =>
      Object.defineProperty(Response.json(map), 'url', { value: `${location.origin}/v2/a.tmj` });
    serve({ '/a.tmj': redirected, '/v2/my%20t/50%25%20%231.tx': ROOM_XML });
    expect((await loadLevel('/a.tmj')).zones).to.have.length(1);
  });

  it('reads external LDtk levels, and names the level of a bad entity', async () => {
    const external = (name) => ldtkLevel(name, null, { worldX: 100, externalRelPath: 'w/A.ldtkl' });
    const files = (zoom, ...names) => ({
      '/w.ldtk': ldtkProject(names.map(external)),
      '/w/A.ldtkl': ldtkLevel('A', [entityLayer([entity('Camera', { zoom })])]),
    });
    serve(files(2, 'A'));
    expect((await loadLevel('/w.ldtk')).zones[1]).to.eql({
      rect: [110, 20, 30, 40],
      name: 'Camera',
      zoom: 2,
      confine: true,
    });
    serve(files('big', 'A'));
    await expectRejection(loadLevel('/w.ldtk'), '/w.ldtk', 'level "A"', 'zoom: "big"');
    serve(files(2, 'A', 'B'));
    await expectRejection(loadLevel('/w.ldtk'), 'level "B"', 'another level');
    serve({ ...files(2, 'A'), '/w/A.ldtkl': {} });
    await expectRejection(loadLevel('/w.ldtk'), 'is not a level');
  });

  it("refuses a zone's missing or wrong template, and warns of any other", async () => {
    const map = cameraMap([{ id: 3, template: 'room.tx' }]);
    serve({ '/a.tmj': map, '/b.tmj': things([{ template: 'coin.tx' }]) });
    await expectRejection(loadLevel('/a.tmj'), '/a.tmj', 'id 3', 'room.tx', '404');
    expect((await loadLevel('/b.tmj')).zones).to.eql([]);
    expect(warnings.join()).to.include('coin.tx').and.include('404');
    serve({ '/a.tmj': map, '/room.tx': '<template/>' });
    await expectRejection(loadLevel('/a.tmj'), 'id 3', 'holds no object');
  });

  it('names the file that it could not fetch', async () => {
    serve({ '/down.tmj': () => Promise.reject(new TypeError('offline')) });
    await expectRejection(loadLevel('/gone.tmj'), '/gone.tmj', '404');
    await expectRejection(loadLevel('/down.tmj'), '/down.tmj', 'offline');
    expect(await loadLevel({}).catch((error) => error)).to.be.instanceOf(TypeError);
  });

  it('asks no other origin for a linked file', async () => {
    for (const template of [
      'https://other.test/a.tx',
      '//other.test/a.tx',
      '\\\\other.test\\a.tx',
      'C:\\a.tx',
      'data:,a',
    ]) {
      serve({ '/a.tmj': cameraMap([{ template }]) });
      await expectRejection(loadLevel('/a.tmj'), 'own origin');
      expect(requestedPaths()).to.eql(['/a.tmj']);
    }
  });

  it('has fetch refuse a redirect that could leave the origin', async () => {
    const map = cameraMap([{ template: 'room.tx' }]);
    serve({
      '/a.tmj': map,
      '/room.tx': ROOM_XML,
      'https://cdn.test/a.tmj': map,
      'https://cdn.test/room.tx': ROOM_XML,
    });
    await loadLevel('/a.tmj');
    await loadLevel('https://cdn.test/a.tmj');
    expect(requests[1].mode).to.equal('same-origin');
    expect(requests[3].redirect).to.equal('error');
  });

  it('stops an endless download at 64 MB, even of a file that no zone needs', async () => {
    const megabyte = new Uint8Array(2 ** 20);
    let sent = 0;
    const pull = (controller) => {
      sent++;
      controller.enqueue(megabyte);
    };
    serve({
      '/a.tmj': things([{ template: 'coin.tx' }]),
      '/coin.tx': () => new Response(new ReadableStream({ pull })),
    });
    await expectRejection(loadLevel('/a.tmj'), '64 MB');
    expect(sent).to.be.within(64, 70);
    expect(requests[1].signal.aborted).to.equal(true);
  });

  it('refuses a file by its declared size, and a level that links to too many', async () => {
    const headers = { 'content-length': String(64 * 2 ** 20 + 1) };
    serve({
      '/big.tmj': () => new Response('{}', { headers }),
      '/many.tmj': things(Array.from({ length: 10_001 }, (_, i) => ({ template: `${i}.tx` }))),
    });
    await expectRejection(loadLevel('/big.tmj'), '64 MB');
    await expectRejection(loadLevel('/many.tmj'), 'over 10000 files');
    expect(requestedPaths()).to.eql(['/big.tmj', '/many.tmj']);
  });
});
