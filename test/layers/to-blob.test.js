import { expect } from '@open-wc/testing';
import { BLUE, CLEAR, drawRects, readCanvas, RED } from '../support/draw.js';
import { near } from '../support/near.js';
import { mountStill, record } from '../support/viewport.js';
import { fillRect, readBlob } from './support.js';

/** 80 × 60, with a red square of 20 px at the centre and a blue one of 10 px over its corner. */
async function mountPicture(attributes = 'mode="2d"') {
  const children = '<camera-layer></camera-layer><camera-2d-layer></camera-2d-layer>';
  const viewport = await mountStill(attributes, children, 80, 60);
  drawRects(viewport.firstElementChild, [{ rect: [-10, -10, 20, 20] }]);
  fillRect(viewport.lastElementChild, [0, 0, 10, 10], 'blue');
  viewport.renderFrame();
  return viewport;
}

const save = async (viewport, options) => readBlob(await viewport.toBlob(options));

describe('toBlob with options', () => {
  for (const [options, size, scale] of [
    [{ width: 400 }, [400, 300], 5],
    [{ height: 30 }, [40, 30], 0.5],
    [{ width: 600, height: 120 }, [600, 120], 2],
    [{ width: 60, height: 120 }, [60, 120], 2],
  ]) {
    it(`draws anew at ${JSON.stringify(options)}, and leaves the screen as it was`, async () => {
      const viewport = await mountPicture();
      const changes = record(viewport, 'camera-change');
      const blob = viewport.toBlob(options);
      const onScreen = readCanvas(viewport.canvas);
      const { width, height, count, at } = await readBlob(await blob);
      expect([width, height]).to.eql(size);
      expect([count(RED), count(BLUE)]).to.eql([300 * scale ** 2, 100 * scale ** 2]);
      expect([at(width / 2, height / 2), at(width / 2 - 1, height / 2 - 1)]).to.eql([BLUE, RED]);
      viewport.renderFrame();
      expect([onScreen.width, onScreen.count(RED), changes]).to.eql([80, 400, []]);
    });
  }

  for (const depth of ['reversed', 'standard']) {
    it(`keeps a perspective's vertical framing (${depth})`, async () => {
      // From 30 units with a right angle of view, the square is a third of the height.
      const viewport = await mountPicture(`fov="90" radius="30" depth="${depth}"`);
      viewport.lastElementChild.remove();
      expect((await save(viewport, { width: 500, height: 120 })).count(RED)).to.equal(40 * 40);
    });
  }

  it("puts a JPEG on the element's background or else white, and any type on a given one", async () => {
    const viewport = await mountPicture();
    const corner = async (options) => (await save(viewport, options)).at(2, 2);
    near(await corner('image/jpeg'), [255, 255, 255, 255], 2);
    viewport.style.background = 'rgb(0 0 255 / 50%)';
    near(await corner({ type: 'image/jpeg' }), [127, 127, 255, 255], 3);
    expect([await corner({}), await corner({ background: 'blue' })]).to.eql([CLEAR, BLUE]);
  });

  it('passes the quality on', async () => {
    const viewport = await mountPicture();
    const sizeAt = async (quality) => (await viewport.toBlob({ type: 'image/jpeg', quality })).size;
    expect(await sizeAt(0.1)).to.be.below(await sizeAt(1));
  });

  it('refuses a bad option, or a size that the GPU does not allow, at once', async () => {
    const viewport = await mountPicture();
    for (const [options, message] of [
      [{ width: 1e5 }, /width: 100000 is not a whole number of pixels from 1 to 16384/],
      [{ height: 16000 }, /width: 21333 is not/],
      [{ width: 1.5 }, /width: 1.5/],
      [{ quality: 80 }, /quality: 80 is not a number from 0 to 1/],
      [{ background: 'bleu' }, /background: "bleu" is not a CSS colour/],
    ]) {
      expect(() => viewport.toBlob(options)).to.throw(message);
    }
    const { gl } = viewport;
    const { getParameter } = gl;
    gl.getParameter = (name) =>
      name === gl.MAX_RENDERBUFFER_SIZE ? 2048 : getParameter.call(gl, name);
    expect(() => viewport.toBlob({ width: 4000 })).to.throw(
      RangeError,
      /4000 × 3000 .* GPU .* 2048/,
    );
    gl.getParameter = getParameter;
    expect(readCanvas(viewport.canvas).count(RED)).to.equal(400);
  });
});
