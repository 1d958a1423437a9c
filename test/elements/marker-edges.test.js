import { expect } from '@open-wc/testing';
import { boxOf } from '../layers/support.js';
import { drawRects } from '../support/draw.js';
import { keyboard } from '../support/input.js';
import { near } from '../support/near.js';
import { click, frames, mountStill } from '../support/viewport.js';

const isVisible = (element) =>
  element.checkVisibility({ visibilityProperty: true, opacityProperty: true });
const showsAt = (element, x, y) =>
  isVisible(element) && document.elementFromPoint(x, y) === element;

/** Each makes a wall at z = 1 across the whole view, which is there while `isUp()`. */
const WALLS = {
  drawn: (viewport, isUp) =>
    drawRects(viewport.firstElementChild, () =>
      isUp() ? [{ rect: [-99, -99, 198, 198], z: 1 }] : [],
    ),
  'of pickCollider': (viewport, isUp) => {
    viewport.pickCollider = ({ origin, direction }) =>
      isUp() ? (1 - origin[2]) / direction[2] : null;
  },
};

/** 400 × 300, with an `occlude` marker at the target. `setWall` runs a frame. */
async function mountOccluded(content, makeWall) {
  const children = `<camera-layer></camera-layer><camera-marker occlude>${content}</camera-marker>`;
  const viewport = await mountStill('samples="0"', children, 400, 300);
  let isUp = false;
  makeWall(viewport, () => isUp);
  const setWall = (value) => {
    isUp = value;
    viewport.renderFrame();
  };
  setWall(false);
  return { viewport, content: viewport.lastElementChild.firstElementChild, setWall };
}

for (const [kind, makeWall] of Object.entries(WALLS)) {
  describe(`an occlude marker and a wall ${kind}`, () => {
    const LABEL = '<div style="width:200px;height:40px"></div>';

    for (const [edge, point, inside] of [
      ['left', [-5, 150], [50, 150]],
      ['lower', [200, 305], [200, 295]],
    ]) {
      it(`stays hidden when its point passes the ${edge} edge`, async () => {
        const { viewport, content, setWall } = await mountOccluded(LABEL, makeWall);
        setWall(true);
        expect(showsAt(content, 200, 150)).to.equal(false);
        viewport.panBy(point[0] - 200, point[1] - 150);
        viewport.renderFrame();
        near(viewport.project([0, 0, 0]), point);
        expect(showsAt(content, ...inside)).to.equal(false);
      });
    }

    it('shows past the edge while the wall is away', async () => {
      const { viewport, content } = await mountOccluded(LABEL, makeWall);
      viewport.panBy(-205, 0);
      viewport.renderFrame();
      expect(showsAt(content, 50, 150)).to.equal(true);
    });

    it('keeps the focus in its field as the wall passes, and hides once that has left', async () => {
      const { content: field, setWall } = await mountOccluded('<input>', makeWall);
      await click(200, 150);
      await keyboard.press('KeyA');
      setWall(true);
      // A browser takes the focus from a hidden field only in a later frame.
      await frames(3);
      expect(document.activeElement === field, 'has the focus').to.equal(true);
      await keyboard.press('KeyB');
      expect(field.value).to.equal('ab');
      field.blur();
      setWall(true);
      expect(showsAt(field, 200, 150)).to.equal(false);
    });
  });
}

describe('a card that opens later, outside its marker’s box', () => {
  const card = (style) =>
    `<div class="card" style="position:absolute;top:0;width:400px;height:20px;${style}"></div>`;

  for (const [how, closed, open, pointX, cardX] of [
    [
      'by its style',
      card('left:0;display:none'),
      (marker) => (marker.lastChild.style.display = ''),
      -130,
      -130,
    ],
    [
      'as a new child',
      '',
      (marker) => marker.insertAdjacentHTML('beforeend', card('left:0')),
      -130,
      -130,
    ],
    [
      'to the left',
      card('left:-400px;display:none'),
      (marker) => (marker.lastChild.style.display = ''),
      530,
      130,
    ],
    [
      'by a class on the page',
      `<style>:not(.open) > * > * > .card { display: none }</style>${card('left:0')}`,
      (marker) => marker.parentElement.parentElement.classList.add('open'),
      -130,
      -130,
    ],
  ]) {
    it(`stays while any of it is in view (${how})`, async () => {
      const markup = `<camera-html-layer></camera-html-layer>
        <camera-marker anchor="0 0" style="width:10px;height:10px">${closed}</camera-marker>`;
      const viewport = await mountStill('mode="2d"', markup, 400, 300);
      open(viewport.lastElementChild);
      await frames(2);
      const opened = viewport.querySelector('.card');
      // With 270 px of it left, and then with 10.
      for (const further of [0, Math.sign(pointX) * 260]) {
        viewport.jumpTo({ position: [200 - pointX - further, 0] });
        viewport.renderFrame(1 / 60);
        near(boxOf(opened), [cardX + further, 150, 400, 20], 0.01);
        expect(showsAt(opened, pointX < 0 ? 5 : 395, 160)).to.equal(true);
      }
    });
  }
});
