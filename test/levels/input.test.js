import { expect } from '@open-wc/testing';
import { readLevel } from '../../src/levels.ts';
import {
  BOX,
  cameraMap,
  LDTK_RESULT,
  LDTK_SAMPLE,
  objectLayer,
  TILED_RESULT,
  TILED_SAMPLE,
  tiledMap,
  tmx,
  TMX_SAMPLE,
} from './samples.js';
import { expectRefusal, rectsOf } from './support.js';

const JSON_SAMPLES = [
  [TILED_SAMPLE, TILED_RESULT],
  [LDTK_SAMPLE, LDTK_RESULT],
];

describe('a level as people save it', () => {
  it('may have a byte-order mark, blank lines first and CRLF', () => {
    const texts = JSON_SAMPLES.map(([data, result]) => [JSON.stringify(data, null, 1), result]);
    for (const [text, result] of [...texts, [TMX_SAMPLE, TILED_RESULT]]) {
      expect(readLevel(`\uFEFF\n${text}\n`.replaceAll('\n', '\r\n'))).to.eql(result);
    }
  });

  it('may have its numbers and booleans as text', () => {
    const asText = (_, value) =>
      ['number', 'boolean'].includes(typeof value) ? ` ${value}` : value;
    for (const [data, result] of JSON_SAMPLES)
      expect(readLevel(JSON.stringify(data, asText))).to.eql(result);
  });

  it('may have keys, tags and keywords in another case', () => {
    const upper = (text) => text.toUpperCase();
    for (const [data, result] of JSON_SAMPLES) {
      expect(
        readLevel(JSON.stringify(data).replace(/"\w+":|orthogonal|center|Free/g, upper)),
      ).to.eql(result);
    }
    expect(readLevel(TMX_SAMPLE.replace(/<\/?\w+|offset.=|orthogonal/g, upper))).to.eql(
      TILED_RESULT,
    );
  });

  it('may have the doctype that old versions of Tiled wrote', () => {
    expect(readLevel(TMX_SAMPLE.replace('<map', '<!DOCTYPE map SYSTEM "map.dtd"><map'))).to.eql(
      TILED_RESULT,
    );
  });
});

describe('what is no level', () => {
  it('is told what it is', () => {
    expectRefusal(' \n', 'empty');
    expectRefusal('levels/cave.tmj', 'loadLevel');
    expectRefusal('// note\n{}', 'neither', '// note');
    expectRefusal('<!DOCTYPE html><title>404</title>', 'web page');
    expectRefusal('\uFFFD\uFFFD{\0"\0', 'UTF-16');
    expectRefusal('{"layers": [', 'JSON is malformed');
    expectRefusal('<map><layer></map>', 'XML is malformed');
    expectRefusal('<svg/>', '"svg"');
    expectRefusal('<tileset tilewidth="8"/>', 'tileset, not a map');
    expectRefusal({ type: 'world', maps: [] }, 'world, not a map');
    expectRefusal({ default: TILED_SAMPLE }, 'default export');
    expectRefusal({}, 'neither');
    expectRefusal(Promise.resolve(), 'Promise');
    expectRefusal(new Uint8Array(4), 'Uint8Array');
    expectRefusal(undefined, 'Undefined');
  });

  it('includes a map with no usable size', () => {
    expectRefusal(tiledMap([], { width: undefined }), 'width is missing');
    expectRefusal(tiledMap([], { tileheight: 0 }), 'tileheight: 0');
    expectRefusal(tiledMap([], { width: 1e15 }), 'extent');
  });
});

describe('the options of a level', () => {
  it('are checked', () => {
    expect(() => readLevel(TILED_SAMPLE, { match: '' })).to.throw(TypeError, 'match: ""');
    expect(() => readLevel(TILED_SAMPLE, { match: /a/ })).to.throw(TypeError, 'match');
    expect(() => readLevel(TILED_SAMPLE, { layer: 'a' })).to.throw(TypeError, '"layer"');
    expect(() => readLevel(TILED_SAMPLE, 'camera')).to.throw(TypeError, 'options');
    expect(readLevel(TILED_SAMPLE, { match: null })).to.eql(TILED_RESULT);
  });
});

describe('the limits on a level', () => {
  it('allow 10,000 zones', () => {
    expect(rectsOf(cameraMap(Array(10_000).fill(BOX)))).to.have.length(10_000);
    expectRefusal(cameraMap(Array(10_001).fill(BOX)), 'over 10000 zones');
  });

  it('allow groups 64 deep', () => {
    const json = (depth) => {
      let layer = objectLayer('Camera', [BOX]);
      for (let i = 0; i < depth; i++)
        layer = { type: 'group', name: 'G', offsetx: 1, layers: [layer] };
      return tiledMap([layer]);
    };
    const layer =
      '<objectgroup name="Camera"><object x="10" y="20" width="30" height="40"/></objectgroup>';
    const xml = (depth) =>
      tmx('<group name="G" offsetx="1">'.repeat(depth) + layer + '</group>'.repeat(depth));
    for (const nest of [json, xml]) {
      expect(rectsOf(nest(64))).to.eql([[74, 20, 30, 40]]);
      expectRefusal(nest(65), 'layer "G"', 'over 64 deep');
    }
    expectRefusal(json(100_000), 'over 64 deep');
  });

  it('end a group that holds itself', () => {
    const group = { layers: [] };
    group.layers.push(group);
    expectRefusal(tiledMap([group]), 'over 64 deep');
  });

  it('refuse text that is too long or too dense before parsing it', () => {
    expectRefusal('x'.repeat(64 * 2 ** 20 + 1), '64 MB');
    expectRefusal(`{"a":${'['.repeat(5_000_000)}`, 'over 5000000 objects');
    expectRefusal('<'.repeat(2_000_001), 'over 2000000 tags');
  });

  it('refuse XML entities', () => {
    expectRefusal(
      '<!DOCTYPE map [<!ENTITY a "aa"><!ENTITY b "&a;&a;">]><map>&b;</map>',
      'entities',
    );
  });

  it('refuse a long name, in a short message, and a polygon of many points', () => {
    const name = 'n'.repeat(1001);
    expect(() => readLevel(cameraMap([{ ...BOX, name }]))).to.throw(/^.{0,250}1000 characters\.$/);
    expectRefusal(cameraMap([{ polygon: Array(1001).fill({ x: 1, y: 1 }) }]), 'over 1000 points');
  });
});
