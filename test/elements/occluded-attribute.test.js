import { expect } from '@open-wc/testing';
import { middleOf } from '../layers/support.js';
import { near } from '../support/near.js';
import { mountStill } from '../support/viewport.js';

const MARKER = '<camera-marker occlude><div style="width:40px;height:20px"></div></camera-marker>';

describe('data-occluded', () => {
  const stateOf = (marker) => [
    marker.hasAttribute('data-occluded'),
    getComputedStyle(marker).visibility,
  ];

  it('is on a marker while a solid hides it', async () => {
    const viewport = await mountStill('', MARKER);
    const states = [5, null].map((distance) => {
      viewport.pickCollider = () => distance;
      viewport.renderFrame();
      return stateOf(viewport.firstElementChild);
    });
    expect(states).to.eql([
      [true, 'hidden'],
      [false, 'visible'],
    ]);
  });

  it('lets a page show the marker, which keeps to its point', async () => {
    const viewport = await mountStill(
      '',
      `${MARKER}<style>[data-occluded] { visibility: visible }</style>`,
    );
    viewport.pickCollider = () => 5;
    viewport.renderFrame();
    viewport.panBy(100, -50);
    viewport.renderFrame();
    expect(stateOf(viewport.firstElementChild)).to.eql([true, 'visible']);
    near(middleOf(viewport.firstElementChild), [500, 250], 0.02);
  });
});
