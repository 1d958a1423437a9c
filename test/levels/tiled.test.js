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

    it("lets the object take back each of the tile's properties", () => {
      const tiles = [{ id: 2, properties: properties({ lock: 'x', at: '1 2', zoom: 3 }) }];
      const own = [
        ...properties({ lock: 'none', at: '' }),
        { name: 'zoom', type: 'float', value: 0 },
      ];
      expect(readLevel(withTileset({ tiles }, { properties: own })).zones).to.eql([
        { rect: [10, -20, 30, 40], confine: true },
      ]);
    });

    it('warns of a zone that has just the size of its tile', () => {
      readLevel(withTileset({}));
      expect(warnings).to.eql([]);
      const sprite = { name: 'SecurityCamera', width: 15, height: 10 };
      expect(rectsOf(withTileset({}, sprite, 'Things'))).to.eql([[10, 10, 15, 10]]);
      expect(warnings).to.have.length(1);
      expect(warnings[0]).to.include('"SecurityCamera"').and.include('"match"');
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

  it('reads a zoom of 0 in a number property as none', () => {
    for (const type of ['float', 'int']) {
      const zone = zoneWith([{ name: 'Zoom', type, value: 0 }]);
      expect(zone).to.eql({ rect: BOX_RECT, confine: true });
    }
  });

  describe('with `at` of type object', () => {
    const at = (value) => [{ name: 'at', type: 'object', value }];
    const mapWith = (targets, id = 2) =>
      tiledMap(
        [
          objectLayer('Camera', [{ id: 1, name: 'Boss', ...BOX, properties: at(id) }]),
          { type: 'group', offsetx: 10, layers: [objectLayer('Things', targets)] },
        ],
        { tilesets: [{ firstgid: 1, tilewidth: 16, tileheight: 8 }] },
      );
    const atOf = (target) => readLevel(mapWith([{ id: 2, x: 110, y: 80, ...target }])).zones[0].at;

    it('takes the place of a point on a later layer, in JSON and TMX', () => {
      expect(atOf({ point: true })).to.eql([120, 80]);
      const map = tmx(`<objectgroup name="Camera">
        <object id="1" x="100" y="50" width="200" height="100"><properties>
          <property name="lock" value="both"/><property name="at" type="object" value="2"/>
        </properties></object>
      </objectgroup>
      <objectgroup offsetx="10"><object id="2" x="110" y="80"><point/></object></objectgroup>`);
      expect(readLevel(map).zones).to.eql([
        { rect: [100, 50, 200, 100], lock: 'both', at: [120, 80] },
      ]);
    });

    it('takes the centre of any other shape, as it is drawn', () => {
      const size = { width: 20, height: 10 };
      const line = [
        { x: 0, y: 0 },
        { x: -8, y: 4 },
      ];
      expect(atOf(size)).to.eql([130, 85]);
      expect(atOf({ ...size, gid: 1 })).to.eql([130, 75]);
      expect(atOf({ polyline: line })).to.eql([116, 82]);
      expect(atOf({ ...size, rotation: 90 }).map(Math.fround)).to.eql([115, 90]);
    });

    it('is unset while no object is chosen', () => {
      expect(readLevel(mapWith([], 0)).zones[0]).not.to.have.property('at');
    });

    it('refuses a target that is gone, ambiguous or unknown in size', () => {
      expectRefusal(mapWith([]), '"Boss"', 'no objects of id 2');
      expectRefusal(mapWith([{ id: 2 }, { id: 2 }]), '"Boss"', '2 objects of id 2');
      expectRefusal(mapWith([{ id: 2, template: 'door.tx' }]), 'door.tx', 'loadLevel');
    });
  });

  describe('with a blank where a number belongs', () => {
    const boss = (values) => inLayer('Camera', { name: 'Boss', ...values });

    it("refuses a zone's position or side, and still takes a missing coordinate for 0", () => {
      for (const key of ['x', 'y', 'width', 'height']) {
        for (const blank of [null, '']) expectRefusal(boss({ [key]: blank }), '"Boss"', key);
      }
      const object = (x) =>
        tmx(
          `<objectgroup name="Camera"><object name="Boss" ${x} width="5" height="6"/></objectgroup>`,
        );
      expectRefusal(object('x=""'), '"Boss"', 'x: ""');
      expect(rectsOf(object(''))).to.eql([[0, 0, 5, 6]]);
    });

    it('warns where the blank may stand for a value that was left out', () => {
      const layers = [objectLayer('Camera', [{ ...BOX, rotation: null }], { offsety: null })];
      expect(rectsOf(tiledMap(layers))).to.eql([BOX_RECT]);
      expect(rectsOf(boss({ width: null, height: null }))).to.eql([]);
      expect(warnings).to.have.length(3);
      expect(warnings[0]).to.include('layer "Camera": offsety is blank');
      expect(warnings[1]).to.include('rotation is blank');
      expect(warnings[2]).to.include('"Boss"').and.include('size is blank');
    });

    it('says nothing of an object that is no zone, or of a blank gid or template', () => {
      expect(rectsOf(inLayer('Things', { x: null }))).to.eql([]);
      expect(rectsOf(boss({ gid: null, template: null }))).to.eql([BOX_RECT]);
      expect(warnings).to.eql([]);
    });
  });
});
