import { expect } from '@open-wc/testing';
import '../../src/helpers.ts';
import { BLUE, CLEAR, drawRects, GREEN, hideExtension, picture } from '../support/draw.js';
import { near } from '../support/near.js';
import { afterTest, mountStill } from '../support/viewport.js';

const GRID = '<camera-grid></camera-grid>';
const LAYER = '<camera-layer></camera-layer>';

/** Odd sizes put the middle of the view on the centre of pixel (100, 75). */
const mountGrid = (attributes, children = GRID) => mountStill(attributes, children, 201, 151);

/** Looks straight down, at 40 pixels to a unit on the ground. */
const FROM_ABOVE = `pitch="90" radius="${151 / 80 / Math.tan(Math.PI / 8)}"`;

function hue([red, green, blue, alpha]) {
  if (alpha < 200) return 'faint';
  return { [red]: 'red', [green]: 'green', [blue]: 'blue' }[Math.max(red, green, blue)];
}

/** The columns of a row at which a line of some strength is drawn. */
function linesInRow({ at, width }, row, strength = 90) {
  return Array.from({ length: width }, (_, x) => x).filter((x) => at(x, row)[3] > strength);
}

describe('<camera-grid>', () => {
  for (const [attributes, downward] of [
    ['mode="2d" zoom="40"', 'green'],
    ['mode="follow" zoom="40"', 'green'],
    [FROM_ABOVE, 'blue'],
    [`${FROM_ABOVE} projection="orthographic"`, 'blue'],
    [`${FROM_ABOVE} up="z"`, 'green'],
    [`${FROM_ABOVE} up="z" projection="orthographic" depth="standard"`, 'green'],
    [`mode="fly" pitch="90" position="0 ${151 / 80 / Math.tan(Math.PI / 8)} 0"`, 'blue'],
  ]) {
    it(`draws unit lines and coloured axes: ${attributes}`, async () => {
      const viewport = await mountGrid(attributes);
      const shot = picture(viewport);
      expect(linesInRow(shot, 97)).to.eql([20, 60, 100, 140, 180]);
      expect([hue(shot.at(122, 75)), hue(shot.at(100, 97))]).to.eql(['red', downward]);
      expect(shot.at(122, 97)).to.eql(CLEAR);
      expect(viewport.gl.getError()).to.equal(0);
    });
  }

  it('foreshortens the ground, and leaves the sky clear', async () => {
    // From 2 above the ground with a 90° lens, the point (x, 0, -d) is 75.5 · (x, 2) / d off centre.
    const shot = picture(await mountGrid('mode="fly" position="0 2 0" fov="90"'));
    const distance = (75.5 * 2) / 60;
    const expected = [-3, -2, -1, 0, 1, 2, 3].map((x) => 100 + Math.round((75.5 * x) / distance));
    expect(linesInRow(shot, 135, 70)).to.eql(expected);
    expect(shot.data.subarray(0, 74 * 201 * 4).some(Boolean)).to.equal(false);
  });

  it('shares a line between two pixels when it falls between them', async () => {
    const viewport = await mountGrid('mode="2d" zoom="40"');
    const whole = picture(viewport).at(140, 97)[3];
    viewport.position = [-0.5 / 40, 0];
    const { at } = picture(viewport);
    near([at(140, 97)[3], at(141, 97)[3]], [whole / 2, whole / 2], 3);
  });

  it('stands out from white and from black', async () => {
    const [red, , , alpha] = picture(await mountGrid('mode="2d" zoom="40"')).at(140, 97);
    expect(((255 - red) * alpha) / 255, 'on white').to.be.above(40);
    expect((red * alpha) / 255, 'on black').to.be.above(40);
  });

  it('looks the same at every tenfold zoom, and changes gradually in between', async () => {
    const viewport = await mountGrid('mode="2d"');
    for (const zoom of [4e-5, 0.4, 4e5]) {
      viewport.zoom = zoom;
      expect(linesInRow(picture(viewport), 97), `zoom ${zoom}`).to.eql([20, 60, 100, 140, 180]);
    }
    // The line x = 1 stays on one pixel while it goes from the finest level to the coarsest.
    const strengths = Array.from({ length: 41 }, (_, step) => {
      viewport.jumpTo({ position: [1, 0.55], zoom: 2 * 10 ** (step / 20) });
      const { at } = picture(viewport);
      return Math.min(...Array.from({ length: 151 }, (_, y) => at(100, y)[3]));
    });
    const changes = strengths.slice(1).map((strength, step) => strength - strengths[step]);
    expect(Math.min(...changes)).to.be.at.least(0);
    expect(Math.max(...changes)).to.be.below(12);
    expect(strengths.at(-1) - strengths[0]).to.be.above(120);
  });

  for (const attributes of ['', 'projection="orthographic"', 'zoom="1000"']) {
    it(`is the same picture ten million units out (${attributes})`, async () => {
      const viewport = await mountGrid(`${attributes} pitch="40" yaw="25" radius="20"`);
      const [close, far] = [0, 1e7].map((shift) => {
        viewport.target = [shift + 1234.567, 0, 4321.123 - shift];
        return picture(viewport).data;
      });
      // Only alpha: reading a canvas divides the colour of a faint pixel by a small number.
      const errors = close.map((part, at) => (at % 4 === 3 ? Math.abs(part - far[at]) : 0));
      expect(errors.reduce((most, error) => Math.max(most, error))).to.be.at.most(2);
      expect(far.filter((part, at) => at % 4 === 3 && part > 40).length).to.be.above(500);
    });
  }

  for (const attributes of ['', 'projection="orthographic"', 'up="z" yaw="30"', 'pitch="1e-9"']) {
    it(`is one level line when seen edge-on (${attributes})`, async () => {
      const { at, data } = picture(await mountGrid(attributes));
      expect(hue(at(190, 75))).to.be.oneOf(['red', 'green']);
      expect(data.subarray(0, 73 * 201 * 4).some(Boolean), 'above').to.equal(false);
      expect(data.subarray(78 * 201 * 4).some(Boolean), 'below').to.equal(false);
    });
  }

  it('draws again in another viewport', async () => {
    const first = await mountGrid('mode="2d" zoom="40"');
    const second = await mountGrid('mode="2d" zoom="40"', '');
    second.append(first.firstElementChild);
    expect(linesInRow(picture(second), 97)).to.eql([20, 60, 100, 140, 180]);
    expect(picture(first).count(CLEAR)).to.equal(201 * 151);
  });
});

for (const depth of ['reversed', 'reversed without EXT_clip_control', 'standard']) {
  for (const projection of ['perspective', 'orthographic']) {
    describe(`<camera-grid>, ${projection}, ${depth}`, () => {
      const attributes = `up="z" projection="${projection}" depth="${depth.split(' ')[0]}"`;
      const floor = (z, color = BLUE) => ({ rect: [-50, -50, 100, 100], z, color });
      beforeEach(() => depth.includes('EXT') && afterTest(hideExtension('EXT_clip_control')));

      it('hides behind what is nearer, and covers what is further', async () => {
        const viewport = await mountGrid(`${attributes} pitch="50" radius="4"`, LAYER + GRID);
        const floors = [floor(0.2)];
        drawRects(viewport.firstElementChild, floors);
        expect(picture(viewport).count(BLUE)).to.equal(201 * 151);

        // On a floor in its own plane it must look just as on one below it, with no z-fighting.
        const [below, level] = [-0.2, 0].map((z) => {
          floors[0] = floor(z);
          return picture(viewport);
        });
        expect(hue(below.at(122, 75))).to.equal('red');
        expect(below.count(BLUE)).to.be.below(201 * 151 * 0.95);
        expect(level.data.filter((part, at) => part !== below.data[at]).length).to.equal(0);
      });

      it('writes no depth', async () => {
        const viewport = await mountGrid(`${attributes} ${FROM_ABOVE}`, GRID + LAYER);
        expect(hue(picture(viewport).at(122, 75))).to.equal('red');
        expect(viewport.pickAt(122.5, 75.5).point).to.equal(null);
        drawRects(viewport.lastElementChild, [floor(-1, GREEN)]);
        expect(picture(viewport).count(GREEN)).to.equal(201 * 151);
      });

      it('is cut by the near and far planes', async () => {
        const viewport = await mountGrid(`${attributes} ${FROM_ABOVE} far="4"`);
        expect(picture(viewport).count(CLEAR)).to.equal(201 * 151);
        Object.assign(viewport, { near: 5, far: 6 });
        expect(picture(viewport).count(CLEAR)).to.equal(201 * 151);
        viewport.near = 4;
        expect(linesInRow(picture(viewport), 97)).to.eql([20, 60, 100, 140, 180]);
      });
    });
  }
}
