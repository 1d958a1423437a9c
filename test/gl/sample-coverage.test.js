import { expect } from '@open-wc/testing';
import { drawRects, picture, RED } from '../support/draw.js';
import { sharers, SIDE, small } from './support.js';

describe('SAMPLE_COVERAGE that a layer leaves on', () => {
  for (const [context, make] of Object.entries({
    'its own context': () => small('mode="2d"', 2),
    'a shared context': () => sharers('mode="2d"', 2)[0],
  })) {
    it(`is off at the start of each draw (${context})`, () => {
      const viewport = make();
      const [careless, later] = viewport.children;
      const foundOn = [];
      careless.draw = ({ gl }) => {
        foundOn.push(gl.isEnabled(gl.SAMPLE_COVERAGE));
        gl.enable(gl.SAMPLE_COVERAGE);
        gl.sampleCoverage(0, false);
      };
      drawRects(later, ({ gl }) => {
        foundOn.push(gl.isEnabled(gl.SAMPLE_COVERAGE));
        return [{ rect: [-SIDE, -SIDE, 2 * SIDE, 2 * SIDE] }];
      });
      for (let frame = 0; frame < 2; frame++) {
        expect(picture(viewport).count(RED)).to.equal(SIDE * SIDE);
      }
      expect(foundOn).to.eql([false, false, false, false]);
    });
  }
});
