import { expect } from '@open-wc/testing';
import fc from 'fast-check';
import { readLevel } from '../../src/levels.ts';
import { LDTK_SAMPLE, TILED_SAMPLE, TMX_SAMPLE } from './samples.js';
import { collectWarnings } from './support.js';

const SETTINGS = { seed: 1, numRuns: 500 };

const keys = fc.constantFrom(
  ...`gid template polygon point rotation infinite chunks layers tiles tileproperties tileoffset source
  class properties worlds worldLayout defs externalRelPath name width px __value polyline
  orientation staggeraxis hexsidelength imagewidth image type entityIid defUid`.split(/\s+/),
);
const values = fc.oneof(
  fc.constantFrom(
    null,
    '',
    'camera',
    'constructor',
    'isometric',
    'staggered',
    'object',
    0,
    -1,
    1e-320,
    1e15,
    NaN,
    true,
    [],
    [null],
    {},
    [{}],
    { toString: 0 },
  ),
  fc.jsonValue({ maxDepth: 2 }),
);

/** Every object and list in `data`. */
const containersOf = (data) =>
  typeof data === 'object' && data ? [data, ...Object.values(data).flatMap(containersOf)] : [];

function expectLevelOrOwnError(source) {
  let level;
  try {
    level = readLevel(source);
  } catch (error) {
    expect(error.name, error.stack).to.equal('LevelError');
    return;
  }
  for (const rect of [level.limits, ...level.zones.map((zone) => zone.rect)]) {
    expect(rect.filter(Number.isFinite)).to.have.length(4);
    expect(Math.min(rect[2], rect[3])).to.be.above(0);
  }
}

describe('a damaged level gives a level or a LevelError', () => {
  collectWarnings();

  for (const [format, sample] of Object.entries({ Tiled: TILED_SAMPLE, LDtk: LDTK_SAMPLE })) {
    it(`with values changed or added in ${format} data`, () => {
      const edits = fc.array(fc.tuple(fc.nat(), fc.oneof(fc.nat(), keys), values), {
        minLength: 1,
        maxLength: 3,
      });
      const property = fc.property(edits, (list) => {
        const data = structuredClone(sample);
        const containers = containersOf(data);
        for (const [where, key, value] of list) {
          const container = containers[where % containers.length];
          const own = Object.keys(container);
          container[typeof key === 'string' ? key : own[key % own.length]] = value;
        }
        expectLevelOrOwnError(data);
      });
      fc.assert(property, SETTINGS);
    });
  }

  it('with attributes changed or added in TMX', () => {
    const attributes = [...TMX_SAMPLE.matchAll(/(\w+)="[^"]*"/g)];
    const texts = fc.constantFrom(
      '',
      '-1',
      '1e400',
      'NaN',
      'camera',
      '0,0 1',
      '4294967296',
      '&#10;',
    );
    const property = fc.property(
      fc.constantFrom(...attributes),
      fc.option(keys),
      texts,
      (old, key, text) => {
        const replacement = key ? `${old[0]} ${key}="${text}"` : `${old[1]}="${text}"`;
        expectLevelOrOwnError(
          TMX_SAMPLE.slice(0, old.index) +
            replacement +
            TMX_SAMPLE.slice(old.index + old[0].length),
        );
      },
    );
    fc.assert(property, SETTINGS);
  });

  it('with a piece of its text replaced', () => {
    const texts = fc.constantFrom(
      TMX_SAMPLE,
      JSON.stringify(TILED_SAMPLE),
      JSON.stringify(LDTK_SAMPLE),
    );
    const property = fc.property(
      texts,
      fc.nat(),
      fc.nat(20),
      fc.string({ maxLength: 3 }),
      (text, where, length, insert) => {
        const start = where % text.length;
        expectLevelOrOwnError(text.slice(0, start) + insert + text.slice(start + length));
      },
    );
    fc.assert(property, SETTINGS);
  });
});
