import { expect } from '@open-wc/testing';
import { readLevel } from '../../src/levels.ts';
import { BOX, cameraMap, tmx } from './samples.js';
import { collectWarnings, expectRefusal } from './support.js';

/** A map with one locked zone, whose `at` is of a custom class with these members. */
const FORMATS = {
  JSON: (members) => {
    const at = { name: 'at', type: 'class', propertytype: 'Point', value: members };
    return cameraMap([{ ...BOX, properties: [{ name: 'lock', value: 'both' }, at] }]);
  },
  TMX: (members) => {
    const inner = Object.entries(members).map(
      ([name, value]) => `<property name="${name}" type="float" value="${value}"/>`,
    );
    return tmx(`<objectgroup name="Camera"><object id="1" x="10" y="20" width="30" height="40">
      <properties>
        <property name="lock" value="both"/>
        <property name="at" type="class" propertytype="Point">
          <properties>${inner.join('')}</properties>
        </property>
      </properties></object></objectgroup>`);
  },
};

for (const [format, mapWith] of Object.entries(FORMATS)) {
  describe(`a Tiled zone whose \`at\` is a class, in ${format}`, () => {
    const warnings = collectWarnings();

    it('is read by its x and y', () => {
      expect(readLevel(mapWith({ x: 12.5, y: -7 })).zones[0].at).to.eql([12.5, -7]);
      expect(readLevel(mapWith({ y: 3, x: 0 })).zones[0].at).to.eql([0, 3]);
      expect(warnings).to.eql([]);
    });

    it('is refused where they are no numbers', () => {
      expectRefusal(mapWith({ x: 'left', y: 3 }), 'layer "Camera"', 'at');
    });
  });
}
