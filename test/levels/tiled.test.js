import { expect } from '@open-wc/testing';
import { readLevel } from '../../src/levels.ts';
import {
  BOX,
  BOX_RECT,
  cameraMap,
  objectLayer,
  properties,
  TILED_RESULT,
  TILED_SAMPLE,
  tiledMap,
  tmx,
  TMX_SAMPLE,
} from './samples.js';
import { collectWarnings, expectRefusal, rectsOf } from './support.js';

const inLayer = (name, object, rest) =>
  tiledMap([objectLayer(name, [{ ...BOX, ...object }])], rest);
const zoneWith = (values) => readLevel(inLayer('Camera', { properties: values })).zones[0];

describe('a Tiled map', () => {
  const warnings = collectWarnings();

  it('reads the same from parsed JSON, JSON text and TMX', () => {
    for (const source of [TILED_SAMPLE, JSON.stringify(TILED_SAMPLE), TMX_SAMPLE]) {
      expect(readLevel(source)).to.eql(TILED_RESULT);
    }
    expect(warnings).to.eql([]);
  });

  it('finds a zone by name, type, class, layer or group, hidden or not', () => {
    const maps = [
      inLayer('Things', { name: 'boss CAMERA', visible: false }),
      inLayer('Things', { type: 'CameraZone' }),
      inLayer('Things', { class: 'CameraZone' }),
      inLayer('camera-bounds'),
      tiledMap([{ type: 'group', name: 'Camera', layers: [objectLayer('Rooms', [BOX])] }]),
    ];
    for (const map of maps) expect(rectsOf(map)).to.eql([BOX_RECT]);
  });

  it('takes `match` as plain text, in place of "camera"', () => {
    expect(rectsOf(inLayer('Room (A)'), { match: 'room (' })).to.eql([BOX_RECT]);
    expect(rectsOf(inLayer('Camera'), { match: '.' })).to.eql([]);
  });

  it('passes over other objects, even turned ones with properties of the same names', () => {
    const door = { name: 'Door', rotation: 45, properties: properties({ lock: 'gold key' }) };
    expect(rectsOf(inLayer('Things', door))).to.eql([]);
  });

  it('passes over points, lines and text', () => {
    const shapes = [{ point: true }, { polyline: [] }, { text: { text: 'Note' } }, { height: 0 }];
    expect(rectsOf(cameraMap(shapes.map((shape) => ({ ...BOX, ...shape }))))).to.eql([]);
    const objects = ['<point/>', '<polyline points="0,0 5,5"/>', '<text>Note</text>'].map(
      (shape) => `<object width="5" height="5">${shape}</object>`,
    );
    expect(rectsOf(tmx(`<objectgroup name="Camera">${objects.join('')}</objectgroup>`))).to.eql([]);
  });

  it('takes the box of an ellipse, and of a polygon with a warning unless it fills it', () => {
    const polygon = (points) =>
      tmx(
        `<objectgroup name="Camera"><object id="4" x="10" y="20"><polygon points="${points}"/></object></objectgroup>`,
      );
    expect(rectsOf(inLayer('Camera', { ellipse: true }))).to.eql([BOX_RECT]);
    expect(rectsOf(polygon('0,0 30,0 30,40 0,40'))).to.eql([BOX_RECT]);
    expect(warnings).to.eql([]);
    expect(rectsOf(polygon('0,0 -5,8 6,-2'))).to.eql([[5, 18, 11, 10]]);
    expect(warnings.join()).to.include('object (id 4) in layer "Camera"');
    const points = [
      { x: 0, y: 0 },
      { x: -5, y: 8 },
      { x: 6, y: -2 },
    ];
    expect(rectsOf(inLayer('Camera', { polygon: points }))).to.eql([[5, 18, 11, 10]]);
    expectRefusal(polygon('0,0 5 6,6'), 'id 4', 'y: ""');
  });

  it('confines unless there is a lock or `confine` says otherwise', () => {
    const rect = BOX_RECT;
    expect(zoneWith(properties({ zoom: 2 }))).to.eql({ rect, zoom: 2, confine: true });
    expect(zoneWith(properties({ lock: 'y' }))).to.eql({ rect, lock: 'y' });
    expect(zoneWith(properties({ lock: 'y', confine: true }))).to.eql({
      rect,
      lock: 'y',
      confine: true,
    });
    expect(zoneWith(properties({ confine: 'False' }))).to.eql({ rect, confine: false });
    expect(zoneWith(properties({ lock: 'None', at: '', music: 'boss' }))).to.eql({
      rect,
      confine: true,
    });
  });

  it('reads the property object of Tiled before 1.2', () => {
    expect(zoneWith({ ' Lock': 'X', ZOOM: '2' })).to.eql({ rect: BOX_RECT, lock: 'x', zoom: 2 });
  });

  it('takes the limits of an infinite map from its chunks and their offsets', () => {
    const chunk = (x, y) => ({ x, y, width: 16, height: 16 });
    const layers = [
      { type: 'tilelayer', chunks: [chunk(-32, 0), chunk(0, -16)] },
      { type: 'group', offsetx: 4, layers: [{ type: 'tilelayer', chunks: [chunk(16, 16)] }] },
    ];
    expect(readLevel(tiledMap(layers, { infinite: true })).limits).to.eql([-512, -128, 1028, 384]);
    const layer =
      '<layer><data encoding="csv"><chunk x="-16" y="32" width="16" height="16"/></data></layer>';
    expect(readLevel(tmx(layer, 'infinite="1"')).limits).to.eql([-256, 256, 256, 128]);
    expect(readLevel(tmx('', 'infinite="0"')).limits).to.eql([0, 0, 320, 80]);
    expectRefusal(tmx('', 'infinite="1"'), 'infinite', 'no tiles');
  });

  describe('with tile objects', () => {
    const withTileset = (tileset, object, layer = 'Camera') =>
      inLayer(
        layer,
        { gid: 12, ...object },
        {
          tilesets: [
            { firstgid: 1, objectalignment: 'top' },
            { firstgid: 10, tilewidth: 15, tileheight: 10, ...tileset },
            { firstgid: 13, objectalignment: 'top' },
          ],
        },
      );

    it('anchors each as its tileset says', () => {
      const corners = {
        topleft: [10, 20],
        top: [-5, 20],
        topright: [-20, 20],
        left: [10, 0],
        center: [-5, 0],
        right: [-20, 0],
        bottomleft: [10, -20],
        bottom: [-5, -20],
        bottomright: [-20, -20],
        unspecified: [10, -20],
      };
      for (const [objectalignment, corner] of Object.entries(corners)) {
        expect(rectsOf(withTileset({ objectalignment })), objectalignment).to.eql([
          [...corner, 30, 40],
        ]);
      }
      expectRefusal(withTileset({ name: 'Rock', objectalignment: 'middle' }), 'Rock', '"middle"');
    });

    it('anchors bottom left by default, flipped or not', () => {
      expect(rectsOf(withTileset({}, { gid: 0xc0000000 + 12 }))).to.eql([[10, -20, 30, 40]]);
    });

    it("scales the tileset's drawing offset with the object", () => {
      expect(rectsOf(withTileset({ tileoffset: { x: 1, y: -2 } }))).to.eql([[12, -28, 30, 40]]);
    });

    it('gives the size of the tile to an object that has none', () => {
      const unsized = { width: 0, height: 0 };
      expect(rectsOf(withTileset({}, unsized))).to.eql([[10, 10, 15, 10]]);
      const tiles = [{ id: 2, imagewidth: 6, imageheight: 7 }];
      expect(rectsOf(withTileset({ tiles }, unsized))).to.eql([[10, 13, 6, 7]]);
    });

    it('inherits the class and properties of the tile, in the new form and the old', () => {
      const values = { lock: 'x', zoom: 3 };
      const own = { properties: properties({ zoom: 2 }) };
      for (const tileset of [
        { tiles: [{ id: 2, type: 'Camera', properties: properties(values) }] },
        { tiles: { 2: { type: 'Camera' } }, tileproperties: { 2: values } },
      ]) {
        expect(readLevel(withTileset(tileset, own, 'Things')).zones).to.eql([
          { rect: [10, -20, 30, 40], lock: 'x', zoom: 2 },
        ]);
        expect(rectsOf(withTileset(tileset, { type: 'Coin' }, 'Things'))).to.eql([]);
      }
    });

    it('refuses a zone whose tileset is not at hand', () => {
      expectRefusal(
        withTileset({ source: 'rock.tsx' }, { id: 3 }),
        'id 3',
        'rock.tsx',
        'loadLevel',
      );
      expectRefusal(inLayer('Camera', { gid: 5 }), 'no tileset', 'gid 5');
    });
  });

  it("refuses a zone's template, and warns of one that may hold a zone", () => {
    expectRefusal(
      inLayer('Camera', { id: 3, template: 'room.tx' }),
      'id 3',
      'room.tx',
      'loadLevel',
    );
    expectRefusal(inLayer('Things', { template: 'camera-room.tx' }), 'camera-room.tx');
    expect(rectsOf(inLayer('Things', { template: 'coin.tx' }))).to.eql([]);
    expect(warnings).to.have.length(1);
    expect(warnings[0]).to.include('coin.tx').and.include('loadLevel');
  });

  it('names the object and the cause of what it refuses', () => {
    const refuses = (object, ...parts) =>
      expectRefusal(
        inLayer('Camera', { id: 7, name: 'Boss', ...object }),
        'object "Boss" (id 7) in layer "Camera"',
        ...parts,
      );
    refuses({ rotation: 90 }, 'turned by 90');
    refuses({ x: '1,5' }, 'x: "1,5"');
    refuses({ width: -30 }, 'sizes above 0');
    refuses({ properties: properties({ lock: 'z' }) }, 'lock: "z"', 'x, y, both');
    refuses({ properties: properties({ zoom: 0 }) }, 'zoom: 0');
    refuses({ properties: properties({ zoom: 2, Zoom: 3 }) }, 'zoom is set twice');
    expect(rectsOf(inLayer('Camera', { rotation: -360 }))).to.eql([BOX_RECT]);
  });

  it("doesn't take a TMX class property for a blank", () => {
    const at =
      '<property name="at" type="class"><properties><property name="x" value="1"/></properties></property>';
    const object = `<object width="5" height="5"><properties>${at}</properties></object>`;
    expectRefusal(tmx(`<objectgroup name="Camera">${object}</objectgroup>`), 'at: an object');
  });

  it('refuses a map that is not orthogonal', () => {
    for (const orientation of ['isometric', 'staggered', 'hexagonal']) {
      expectRefusal(tiledMap([], { orientation }), orientation);
    }
  });
});
