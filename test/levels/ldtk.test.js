import { expect } from '@open-wc/testing';
import { readLevel } from '../../src/levels.ts';
import {
  BOX_RECT,
  entity,
  entityLayer,
  LDTK_RESULT,
  LDTK_SAMPLE,
  ldtkLevel,
  ldtkProject,
} from './samples.js';
import { collectWarnings, expectRefusal, rectsOf } from './support.js';

const LEVEL_RECT = [0, 0, 320, 180];
const withEntities = (entities, layer, rest) =>
  ldtkProject([ldtkLevel('Cave', [entityLayer(entities, layer)])], rest);

describe('an LDtk project', () => {
  const warnings = collectWarnings();

  it('places levels, and entities by their level, layer offset and pivot', () => {
    expect(readLevel(LDTK_SAMPLE)).to.eql(LDTK_RESULT);
  });

  it("gives limits that are not a zone's own rect", () => {
    const { limits, zones } = readLevel(withEntities([]));
    expect(limits).to.eql(zones[0].rect).and.not.equal(zones[0].rect);
  });

  it('finds a zone by its identifier, its name field or its layer', () => {
    const namesOf = (project) => readLevel(project).zones.map(({ name }) => name);
    const entities = [
      entity('Camera_lock'),
      entity('Area', { name: 'Boss camera' }),
      entity('Bat'),
    ];
    expect(namesOf(withEntities(entities))).to.eql(['Cave', 'Camera_lock', 'Boss camera']);
    const layer = { __identifier: 'CAMERA', visible: false };
    expect(namesOf(withEntities([entity('Area')], layer))).to.eql(['Cave', 'Area']);
  });

  it('reads `at` from text or a list as world coordinates', () => {
    for (const at of ['5, 6', [5, 6]]) {
      const { zones } = readLevel(withEntities([entity('Camera', { lock: 'x', at })]));
      expect(zones[1].at).to.eql([5, 6]);
    }
  });

  it('lays a linear world out end to end', () => {
    const unplaced = { worldX: -1, worldY: -1 };
    const levels = [
      ldtkLevel('A', [], unplaced),
      ldtkLevel('B', [entityLayer([entity('Camera')])], { ...unplaced, pxWid: 100, pxHei: 200 }),
    ];
    const row = ldtkProject(levels, { worldLayout: 'LinearHorizontal' });
    expect(rectsOf(row)).to.eql([LEVEL_RECT, [320, 0, 100, 200], [330, 20, 30, 40]]);
    expect(readLevel(row).limits).to.eql([0, 0, 420, 200]);
    const column = ldtkProject(levels, { worldLayout: 'LinearVertical' });
    expect(rectsOf(column)).to.eql([LEVEL_RECT, [0, 180, 100, 200], [10, 200, 30, 40]]);
    expect(readLevel(column).limits).to.eql([0, 0, 320, 380]);
  });

  it('reads the only world, or the one that is asked for', () => {
    const world = (identifier, worldX) => ({
      identifier,
      worldLayout: 'GridVania',
      levels: [ldtkLevel('A', [], { worldX })],
    });
    const project = (...worlds) => ldtkProject([], { worldLayout: null, worlds });
    expect(readLevel(project(world('Over', 64))).limits).to.eql([64, 0, 320, 180]);
    const both = project(world('Over', 64), world('Under', 128));
    expect(readLevel(both, { world: 'under' }).limits).to.eql([128, 0, 320, 180]);
    expectRefusal(both, 'several worlds', '"Over", "Under"');
    expect(() => readLevel(both, { world: 'Moon' })).to.throw('no world "Moon"');
    expect(() => readLevel(LDTK_SAMPLE, { world: 'Moon' })).to.throw('no named worlds');
  });

  it('reads a level file alone', () => {
    const level = (worldX, worldY) =>
      ldtkLevel('A', [entityLayer([entity('Camera')])], { worldX, worldY });
    expect(rectsOf(level(100, 0))).to.eql([
      [100, 0, 320, 180],
      [110, 20, 30, 40],
    ]);
    expect(rectsOf(level(-1, -1))).to.eql([LEVEL_RECT, BOX_RECT]);
  });

  it('takes size and pivot from the definition, as before LDtk 0.8', () => {
    const defs = { entities: [{ uid: 3, width: 8, height: 6, pivotX: 0.5, pivotY: 1 }] };
    const old = { __identifier: 'Camera', defUid: 3, px: [10, 20] };
    expect(rectsOf(withEntities([old], {}, { defs }))[1]).to.eql([6, 14, 8, 6]);
  });

  it('takes the defaults that LDtk saves for unset', () => {
    const { zones } = readLevel(withEntities([entity('CameraZone', { Zoom: 0, at: [] })]));
    expect(zones[1]).to.eql({ rect: BOX_RECT, name: 'CameraZone', confine: true });
  });

  it("takes the centre of the entity that `at` refers to, in that entity's level", () => {
    const project = (at) =>
      ldtkProject([
        ldtkLevel('A', [entityLayer([entity('Camera', { at })])], { iid: 'a' }),
        ldtkLevel(
          'B',
          [
            entityLayer([entity('Bat', {}, { iid: 'bat', __pivot: [0.5, 1] })], {
              __pxTotalOffsetY: 3,
            }),
          ],
          { iid: 'b', worldX: 320, worldDepth: 1 },
        ),
      ]);
    const toBat = project({ entityIid: 'bat', levelIid: 'b' });
    expect(readLevel(toBat).zones[1].at).to.eql([330, 3]);
    expect(readLevel(toBat, { depth: 0 }).zones[1].at).to.eql([330, 3]);
    expectRefusal(project({ entityIid: 'cat', levelIid: 'b' }), 'entity "Camera"', '"cat"');
    expectRefusal(project({ entityIid: 'bat', levelIid: 'c' }), 'entity "Camera"', 'this world');
  });

  it('warns once of zones that are not resizable, and keeps them', () => {
    const defs = {
      entities: [
        { uid: 1, resizableX: false, resizableY: false },
        { uid: 2, resizableX: true, resizableY: false },
      ],
    };
    readLevel(
      withEntities(
        [entity('CameraZone', {}, { defUid: 2 }), entity('Bat', {}, { defUid: 1 })],
        {},
        { defs },
      ),
    );
    expect(warnings).to.eql([]);

    const sprite = () => entity('SecurityCamera', {}, { defUid: 1, width: 16, height: 16 });
    const { zones } = readLevel(withEntities([sprite(), sprite()], {}, { defs }));
    expect(zones[1]).to.eql({ rect: [10, 20, 16, 16], name: 'SecurityCamera', confine: true });
    expect(warnings).to.have.length(1);
    expect(warnings[0]).to.include('"SecurityCamera"').and.include('1 more').and.include('"match"');
  });

  it('warns of a blank offset, place or size', () => {
    const defs = { entities: [{ uid: 1, width: 8, height: 6 }] };
    const unsized = entity('Camera', {}, { defUid: 1, width: null });
    const project = withEntities([unsized], { __pxTotalOffsetX: null }, { defs });
    expect(rectsOf(project)[1]).to.eql([10, 20, 8, 6]);
    expect(rectsOf(ldtkLevel('A', [], { worldY: null }))).to.eql([LEVEL_RECT]);
    expect(warnings.map((warning) => /(\w+) is blank/.exec(warning)[1])).to.eql([
      '__pxTotalOffsetX',
      'width',
      'worldY',
    ]);
  });

  describe('with levels at several depths', () => {
    const floor = (name, worldDepth, pxWid) =>
      ldtkLevel(name, [entityLayer([entity(`${name}Camera`)])], { worldDepth, pxWid, pxHei: 256 });
    const levels = [floor('Ground', 0, 256), floor('Attic', 1, 128)];
    const outline = (source, options) => {
      const { limits, zones } = readLevel(source, options);
      return [limits, ...zones.map(({ name }) => name)];
    };
    const ATTIC = [[0, 0, 128, 256], 'Attic', 'AtticCamera'];
    const GROUND = [[0, 0, 256, 256], 'Ground', 'GroundCamera'];

    it('reads those at `depth`, or else all', () => {
      const house = ldtkProject(levels);
      expect(outline(house, { depth: 1 })).to.eql(ATTIC);
      expect(outline(house, { depth: 0 })).to.eql(GROUND);
      expect(outline(house)).to.eql([...GROUND, 'Attic', 'AtticCamera']);
      expect(outline(house, { depth: null })).to.eql(outline(house));
    });

    it('does so in a chosen world, and in a level file', () => {
      const worlds = [
        { identifier: 'Yard', levels: [ldtkLevel('A')] },
        { identifier: 'House', levels },
      ];
      expect(outline(ldtkProject([], { worlds }), { world: 'House', depth: 1 })).to.eql(ATTIC);
      expect(outline(levels[1], { depth: 1 })).to.eql(ATTIC);
      expect(() => readLevel(levels[1], { depth: 0 })).to.throw('no level is at depth 0');
    });

    it('moves no level of a linear layout', () => {
      const row = ldtkProject(levels, { worldLayout: 'LinearHorizontal' });
      expect(readLevel(row, { depth: 1 }).limits).to.eql([256, 0, 128, 256]);
    });

    it('lists the depths that there are, and takes only an integer', () => {
      expect(() => readLevel(ldtkProject(levels), { depth: -1 })).to.throw('one of 0, 1');
      for (const depth of [0.5, 'top', NaN]) {
        expect(() => readLevel(ldtkProject(levels), { depth })).to.throw(TypeError, 'depth');
      }
    });
  });

  it('names the entity or level and the cause of what it refuses', () => {
    expectRefusal(
      withEntities([entity('Camera', { zoom: -1 }, { iid: 'a3' })]),
      'entity "Camera" (id a3) in layer "Entities" in level "Cave"',
      'zoom: -1',
    );
    expectRefusal(withEntities([entity('Camera', {}, { px: [1] })]), 'entity "Camera"', 'px');
    expectRefusal(
      ldtkProject([ldtkLevel('A', null, { externalRelPath: 'w/A.ldtkl' })]),
      'level "A"',
      'w/A.ldtkl',
      'loadLevel',
    );
    expectRefusal(ldtkProject([ldtkLevel('A', null)]), 'level "A"', 'externalRelPath');
    expectRefusal(ldtkProject([ldtkLevel('A')], { worldLayout: 'Spiral' }), 'spiral');
    expectRefusal(ldtkProject([]), 'no levels');
  });
});
