import { expect } from '@open-wc/testing';
import { BLUE, CLEAR, drawRects, GREEN, hideExtension, picture, RED } from '../support/draw.js';
import { needs } from '../support/engine.js';
import { near } from '../support/near.js';
import { afterTest, mountStill } from '../support/viewport.js';

const square = (half, z, color) => ({ rect: [-half, -half, 2 * half, 2 * half], z, color });

async function scene(attributes, rects) {
  const viewport = await mountStill(attributes, undefined, 200, 150);
  drawRects(viewport.firstElementChild, rects);
  return viewport;
}

describe('depth precision', () => {
  const front = square(1e5, -1e5, GREEN);
  const behind = square(1e5, -1e5 - 0.1, RED);

  async function wrongPixels(attributes, rects) {
    const viewport = await scene(`mode="fly" position="0 0 0" ${attributes}`, rects);
    const { count } = picture(viewport);
    expect(count(RED) + count(GREEN)).to.equal(200 * 150);
    return count(RED);
  }

  for (const attributes of ['', 'samples="0"', 'stencil']) {
    it(`tells squares 0.1 apart at 100,000 in either order (${attributes})`, async function () {
      needs(this, 'mesa', 'clip-control');
      expect(await wrongPixels(attributes, [front, behind])).to.equal(0);
      expect(await wrongPixels(attributes, [behind, front])).to.equal(0);
    });
  }

  it('cannot tell them apart under depth="standard"', async function () {
    needs(this, 'mesa');
    const options = 'depth="standard" samples="0"';
    const wrong = [
      await wrongPixels(options, [front, behind]),
      await wrongPixels(options, [behind, front]),
    ];
    expect(Math.max(...wrong)).to.be.above(200 * 150 * 0.4);
  });
});

const SETUPS = {
  reversed: '',
  'reversed without EXT_clip_control': '',
  'reversed without multisampling': 'samples="0"',
  'reversed with stencil': 'stencil',
  standard: 'depth="standard"',
};

for (const [name, setup] of Object.entries(SETUPS)) {
  for (const projection of ['perspective', 'orthographic']) {
    describe(`${projection}, ${name}`, () => {
      const attributes = `${setup} projection="${projection}"`;
      beforeEach(() => name.includes('EXT') && afterTest(hideExtension('EXT_clip_control')));

      it('shows the nearer square in either order', async () => {
        const squares = [square(1, 1, GREEN), square(3, -1, RED)];
        const viewport = await scene(attributes, squares);
        for (let order = 0; order < 2; order++, squares.reverse()) {
          const { at } = picture(viewport);
          expect([at(100, 75), at(135, 75), at(195, 75)]).to.eql([GREEN, RED, CLEAR]);
        }
        expect(viewport.gl.getError()).to.equal(0);
      });

      it('clips at the near and far planes', async () => {
        const squares = [];
        const viewport = await scene(`${attributes} near="2" far="20"`, squares);
        const colors = [8.1, 7.9, -9.9, -10.1].map((z) => {
          squares[0] = square(1, z, BLUE);
          return picture(viewport).at(100, 75);
        });
        expect(colors).to.eql([CLEAR, BLUE, BLUE, CLEAR]);
      });

      it('picks the point that was drawn, and nothing over the background', async () => {
        const viewport = await scene(attributes, [square(1, 2, GREEN), square(3, -1, RED)]);
        viewport.renderFrame();
        expect(viewport.pickAt(195, 75).point).to.equal(null);
        if (name === 'standard') return expect(viewport.pickAt(100, 75).point).to.equal(null);
        const tangent = Math.tan(Math.PI / 8);
        for (const [x, y, z] of [
          [110, 70, 2],
          [135, 100, -1],
        ]) {
          const unit = ((projection === 'perspective' ? 10 - z : 10) * tangent) / 75;
          near(viewport.pickAt(x, y).point, [(x - 100) * unit, (75 - y) * unit, z], 2e-3);
        }
        expect(viewport.gl.getError()).to.equal(0);
      });
    });
  }
}
