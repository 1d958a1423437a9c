import { expect } from '@open-wc/testing';
import { readLevel } from '../../src/levels.ts';
import { BOX, BOX_RECT, cameraMap, entity, entityLayer, properties, tmx } from './samples.js';
import { ldtkLevel, ldtkProject } from './samples.js';
import { collectWarnings } from './support.js';

const PLAIN = { rect: BOX_RECT, confine: true };

/** For each format, the zone with those custom properties. */
const READERS = {
  'Tiled JSON': (values) => readLevel(cameraMap([{ ...BOX, properties: properties(values) }])),
  TMX(values) {
    const tags = Object.entries(values).map(
      ([name, value]) => `<property name="${name}" value="${value}"/>`,
    );
    const [x, y, width, height] = BOX_RECT;
    const object = `<object x="${x}" y="${y}" width="${width}" height="${height}">
      <properties>${tags.join('')}</properties></object>`;
    return readLevel(tmx(`<objectgroup name="Camera">${object}</objectgroup>`));
  },
  LDtk: (values) =>
    readLevel(ldtkProject([ldtkLevel('Cave', [entityLayer([entity('Camera', values)])])])),
};

for (const [format, read] of Object.entries(READERS)) {
  describe(`blend-time, exit-margin and union in ${format}`, () => {
    const warnings = collectWarnings();
    const zoneWith = (values) => ({ ...read(values).zones.at(-1), name: undefined });
    const plainWith = (fields) => ({ ...PLAIN, ...fields, name: undefined });

    it('are read in any letter case, with -, _ or nothing between the words', () => {
      for (const values of [
        { 'blend-time': 0, exit_margin: 12, Union: 7 },
        { BLEND_TIME: '0ms', exitMargin: ' 12 ', union: '7' },
      ]) {
        expect(zoneWith(values)).to.eql(plainWith({ blendTime: 0, exitMargin: 12, union: '7' }));
      }
      expect(zoneWith({ blendtime: '', union: '' })).to.eql(plainWith({}));
      expect(warnings).to.eql([]);
    });

    it('are passed over with a warning where they do not fit, or disagree', () => {
      const values = { blendTime: 'slow', exitMargin: 1, exit_margin: 2, zoom: 2 };
      expect(zoneWith(values)).to.eql(plainWith({ zoom: 2 }));
      expect(zoneWith({ 'exit-margin': -1 })).to.eql(plainWith({}));
      const all = warnings.join('\n');
      expect(all).to.match(/Camera.*blendTime is not seconds, from 0, and was ignored/);
      expect(all).to.match(/exitMargin is set twice/);
      expect(all).to.match(/exitMargin is not a number from 0/);
    });
  });
}
