import { expect } from '@open-wc/testing';
import fc from 'fast-check';
import { readLevel } from '../../src/levels.ts';
import { objectLayer, tiledMap } from './samples.js';
import { collectWarnings, expectRefusal } from './support.js';

const SIZE = { width: 10, height: 8, tilewidth: 64, tileheight: 32 };
const BOSS = { name: 'Boss', x: 100, y: 50, width: 200, height: 100 };
const BOSS_ZONE = { rect: [100, 50, 200, 100], name: 'Boss', confine: true };
const CRATE = { x: -40, y: 300, width: 20, height: 20 };

const mapOf = (settings, ...layers) => tiledMap(layers, { ...SIZE, ...settings });
const limitsOf = (map) => readLevel(map).limits;

const toAttributes = (record) =>
  Object.entries(record)
    .map(([name, value]) => `${name}="${value}"`)
    .join(' ');
const xmlOf = (settings, ...layers) =>
  `<map ${toAttributes({ ...SIZE, ...settings })}>${layers.join('')}</map>`;
const xmlLayer = (name, object, shape = '') =>
  `<objectgroup name="${name}"><object ${toAttributes(object)}>${shape}</object></objectgroup>`;

describe('the limits of a Tiled map', () => {
  const warnings = collectWarnings();

  it('go round staggered and hexagonal cells, whose zones stay as they are', () => {
    const hexagonal = { orientation: 'hexagonal', hexsidelength: 16 };
    for (const [settings, limits] of [
      [{ orientation: 'staggered', staggeraxis: 'y' }, [0, 0, 672, 144]],
      [{ orientation: 'staggered', staggeraxis: 'x', hexsidelength: 16 }, [0, 0, 352, 272]],
      [{ ...hexagonal, staggeraxis: 'y', tilewidth: 28, tileheight: 32 }, [0, 0, 294, 200]],
      [{ ...hexagonal, staggeraxis: 'x', tilewidth: 32, tileheight: 28 }, [0, 0, 248, 238]],
      // Tiled lays these out as 28 × 32.
      [{ ...hexagonal, staggeraxis: 'y', tilewidth: 29, tileheight: 33 }, [0, 0, 294, 200]],
    ]) {
      const level = { limits, zones: [BOSS_ZONE] };
      expect(readLevel(mapOf(settings, objectLayer('Camera', [BOSS])))).to.eql(level);
      expect(readLevel(xmlOf(settings, xmlLayer('Camera', BOSS)))).to.eql(level);
    }
  });

  it('go round an isometric or oblique map, which can hold no zone', () => {
    for (const [settings, limits] of [
      [{ orientation: 'isometric' }, [0, 0, 576, 288]],
      [{ orientation: 'oblique', skewx: -16, skewy: 4 }, [-128, 0, 768, 296]],
    ]) {
      const others = [objectLayer('Things', [CRATE]), objectLayer('Camera', [{ point: true }])];
      expect(readLevel(mapOf(settings, ...others))).to.eql({ limits, zones: [] });
      expect(limitsOf(xmlOf(settings, xmlLayer('Things', CRATE)))).to.eql(limits);
      expectRefusal(mapOf(settings, objectLayer('Camera', [BOSS])), '"Boss"', settings.orientation);
    }
  });

  it('go round every cell of a chunk, in any orientation', () => {
    /** The top left of a cell's own rectangle, for tiles of 64 × 32. */
    const corners = {
      orthogonal: (x, y) => [64 * x, 32 * y],
      isometric: (x, y) => [32 * (x - y) + 256 - 32, 16 * (x + y)],
      staggered: (x, y, axis, shift) => staggered(x, y, axis, shift, 0),
      hexagonal: (x, y, axis, shift) => staggered(x, y, axis, shift, 12),
    };
    const staggered = (x, y, axis, shift, side) =>
      axis === 'y'
        ? [64 * x + 32 * shift(y), (y * (32 + side)) / 2]
        : [(x * (64 + side)) / 2, 32 * y + 16 * shift(x)];

    const place = fc.integer({ min: -20, max: 20 });
    const count = fc.integer({ min: 1, max: 4 });
    const property = fc.property(
      fc.record({
        orientation: fc.constantFrom(...Object.keys(corners)),
        staggeraxis: fc.constantFrom('x', 'y'),
        staggerindex: fc.constantFrom('odd', 'even'),
      }),
      fc.record({ x: place, y: place, width: count, height: count }),
      (settings, chunk) => {
        const shift = (index) => (index + (settings.staggerindex === 'even' ? 1 : 0)) & 1;
        const cells = Array.from({ length: chunk.width * chunk.height }, (_, i) =>
          corners[settings.orientation](
            chunk.x + (i % chunk.width),
            chunk.y + Math.floor(i / chunk.width),
            settings.staggeraxis,
            shift,
          ),
        );
        const [xs, ys] = [0, 1].map((axis) => cells.map((cell) => cell[axis]));
        const [left, top] = [Math.min(...xs), Math.min(...ys)];
        const layer = { chunks: [chunk], offsetx: 5 };
        expect(limitsOf(mapOf({ ...settings, hexsidelength: 12, infinite: true }, layer))).to.eql([
          left + 5,
          top,
          Math.max(...xs) + 64 - left,
          Math.max(...ys) + 32 - top,
        ]);
      },
    );
    fc.assert(property, { seed: 1, numRuns: 300 });
  });

  it('name a setting that is unknown or missing', () => {
    expectRefusal(mapOf({ orientation: 'round' }), 'orientation: "round"', 'hexagonal');
    expectRefusal(mapOf({ orientation: 'staggered', staggeraxis: 'z' }), 'staggeraxis: "z"');
    expectRefusal(mapOf({ orientation: 'hexagonal' }), 'hexsidelength is missing');
    expectRefusal(mapOf({ orientation: 'staggered', staggeraxis: null }), 'staggeraxis is blank');
  });

  it('are those of a plain map, with a warning, where its kind is blank', () => {
    expect(limitsOf(mapOf({ orientation: null, infinite: '' }))).to.eql([0, 0, 640, 256]);
    expect(warnings.join()).to.include('orientation is blank').and.include('infinite is blank');
  });

  describe('that is infinite and has no tiles', () => {
    const infinite = { infinite: true };
    const layers = [objectLayer('Camera', [BOSS]), objectLayer('Things', [CRATE])];
    const xmlLayers = [xmlLayer('Camera', BOSS), xmlLayer('Things', CRATE)];
    const around = (objects, settings) =>
      limitsOf(
        mapOf(
          { ...infinite, tilesets: [{ firstgid: 1, tilewidth: 8, tileheight: 6 }], ...settings },
          objectLayer('Things', objects),
        ),
      );

    it('go round its objects', () => {
      const level = { limits: [-40, 50, 340, 270], zones: [BOSS_ZONE] };
      expect(readLevel(mapOf(infinite, { chunks: [] }, ...layers))).to.eql(level);
      expect(readLevel(xmlOf(infinite, ...xmlLayers))).to.eql(level);
    });

    it('go round its images too', () => {
      const image = { type: 'imagelayer', imagewidth: 256, imageheight: 128, offsetx: 400 };
      expect(limitsOf(mapOf(infinite, ...layers, image))).to.eql([-40, 0, 696, 320]);
      const xmlImage = `<group offsetx="300"><imagelayer offsetx="100">
        <image source="sky.png" width="256" height="128"/>
      </imagelayer></group>`;
      expect(limitsOf(xmlOf(infinite, ...xmlLayers, xmlImage))).to.eql([-40, 0, 696, 320]);
      expect(warnings).to.eql([]);
    });

    it('go round each kind of object as it is drawn', () => {
      expect(around([CRATE, { x: 0, y: 0, point: true }])).to.eql([-40, 0, 40, 320]);
      expect(around([{ ...CRATE, text: { text: 'Note' } }])).to.eql([-40, 300, 20, 20]);
      expect(around([{ x: 10, y: 20, gid: 1 }])).to.eql([10, 14, 8, 6]);
      const turned = { ...BOSS, rotation: 90 };
      expect(around([turned]).map(Math.round)).to.eql([0, 50, 100, 200]);
      const hill = Array.from({ length: 2001 }, (_, x) => ({ x, y: -(x % 2) }));
      expect(around([{ x: 1, y: 2, polygon: hill }])).to.eql([1, 1, 2000, 1]);
      const path = xmlLayer('Things', { x: 10, y: 20 }, '<polyline points="0,0 -5,8 6,-2"/>');
      expect(limitsOf(xmlOf(infinite, path))).to.eql([5, 18, 11, 10]);
    });

    it('go round isometric objects, of which tiles stand upright on their bottom centre', () => {
      const isometric = { orientation: 'isometric' };
      expect(around([{ x: 32, y: 0, width: 32, height: 32 }], isometric)).to.eql([256, 16, 64, 32]);
      expect(around([{ x: 32, y: 0, gid: 1 }], isometric)).to.eql([284, 10, 8, 6]);
    });

    it('warn of an image or an object whose size is not at hand', () => {
      const image = { name: 'Sky', image: 'sky.png' };
      const tree = objectLayer('Trees', [{ id: 9, x: 400, y: 60, template: 'tree.tx' }]);
      expect(limitsOf(mapOf(infinite, ...layers, image, tree))).to.eql([-40, 50, 440, 270]);
      expect(warnings.join()).to.include('"Sky"').and.include('(id 9)').and.include('tree.tx');
    });

    it('are refused where the objects span no area', () => {
      expectRefusal(mapOf(infinite, objectLayer('Things', [{ x: 1, y: 2 }])), 'empty');
    });
  });

  it('leave out the objects of an infinite map that has tiles', () => {
    const tiles = { chunks: [{ x: 0, y: 0, width: 1, height: 1 }] };
    const map = mapOf({ infinite: true }, tiles, objectLayer('Things', [CRATE]));
    expect(limitsOf(map)).to.eql([0, 0, 64, 32]);
  });
});
