import { expect } from '@open-wc/testing';
import { middleOf } from '../layers/support.js';
import { keyboard } from '../support/input.js';
import { near } from '../support/near.js';
import { record } from '../support/viewport.js';
import { mountWidgets, namesOf } from './support.js';

const ENDS = {
  'plus-x': [1, 0, 0],
  'minus-x': [-1, 0, 0],
  'plus-y': [0, 1, 0],
  'minus-y': [0, -1, 0],
  'plus-z': [0, 0, 1],
  'minus-z': [0, 0, -1],
};

/** From the middle of the widget to an end, in pixels. */
const REACH = 34;

const sideOf = ({ pose: { position, target, radius } }) =>
  position.map((part, axis) => (part - target[axis]) / radius);

const offsetOf = (element, from) => middleOf(element).map((at, axis) => at - middleOf(from)[axis]);

describe('<camera-axes>', () => {
  for (const attributes of ['yaw="30" pitch="20"', 'up="z" yaw="-110" pitch="-40" roll="25"']) {
    it(`points each end where the picture shows its axis (${attributes})`, async () => {
      const { viewport, axes, part } = await mountWidgets(
        `projection="orthographic" ortho-size="4 3" ${attributes}`,
      );
      expect(namesOf(axes)).to.eql(['+X', '−X', '+Y', '−Y', '+Z', '−Z']);
      for (const [end, direction] of Object.entries(ENDS)) {
        // A unit is 50 px.
        const [x, y] = viewport.project(direction);
        const expected = [x - 200, y - 150].map((way) => (way / 50) * REACH);
        near(offsetOf(part(end), axes), expected, 0.1, end);
      }
    });
  }

  for (const attributes of [
    '',
    'up="z"',
    'mode="fly"',
    'mode="chase" up="z"',
    'rotate-style="trackball" projection="orthographic"',
  ]) {
    it(`flies to look from each side, level (${attributes})`, async () => {
      const { viewport, press, settle } = await mountWidgets(attributes);
      viewport.subject = { x: 1, y: 2, z: 3 };
      const picks = record(viewport, 'pick');
      for (const [end, direction] of Object.entries(ENDS)) {
        viewport.jumpTo({ yaw: 45, pitch: 35, roll: 20 });
        await settle();
        await press(end);
        near(sideOf(viewport), direction, 1e-6, end);
        near([viewport.pose.roll, viewport.radius], [0, 10]);
      }
      expect(picks).to.eql([]);
    });
  }

  it('gives a click to the nearer of two ends, and the keyboard both', async () => {
    const { viewport, axes, part, settle } = await mountWidgets('yaw="180"');
    const topmost = () => axes.shadowRoot.elementFromPoint(...middleOf(axes)).closest('button');
    expect(topmost().part[1]).to.equal('minus-z');
    viewport.focus();
    for (let tab = 0; tab < 5; tab++) await keyboard.press('Tab');
    expect(topmost()).to.equal(part('plus-z'));
    await keyboard.press('Enter');
    await settle();
    near(sideOf(viewport), [0, 0, 1]);
    expect(axes.shadowRoot.activeElement).to.equal(part('plus-z'));
  });

  for (const mode of ['2d', 'follow']) {
    it(`is a compass that turns back the short way (${mode})`, async () => {
      const { viewport, axes, part, press, settle } = await mountWidgets(
        `mode="${mode}" rotation="450"`,
      );
      viewport.subject = { x: 30, y: 40 };
      await settle();
      expect(namesOf(axes)).to.eql(['North up']);
      // Turned a quarter clockwise, the camera shows the world's top on the left.
      near(offsetOf(axes.shadowRoot.querySelector('.north'), axes), [-7, 0], 0.1);
      expect(part('north').hasAttribute('aria-disabled')).to.equal(false);
      await press('north');
      expect([viewport.rotation, part('north').ariaDisabled]).to.eql([360, 'true']);
      near(offsetOf(axes.shadowRoot.querySelector('.north'), axes), [0, -7], 0.1);
    });
  }

  it('follows a switch of rig and of mode, and moves the active camera alone', async () => {
    const rigs = `<camera-rig name="side" up="z" yaw="45" pitch="35"></camera-rig>`;
    const { viewport, axes, press, settle } = await mountWidgets('mode="2d"', rigs);
    viewport.activeCamera = 'side';
    await settle();
    await press('plus-z');
    near(sideOf(viewport), [0, 0, 1]);
    expect([viewport.lastElementChild.pitch, viewport.pitch]).to.eql([90, 0]);
    viewport.activeCamera = null;
    await settle();
    expect(namesOf(axes)).to.eql(['North up']);
    viewport.mode = 'orbit';
    await settle();
    expect(namesOf(axes)).to.have.length(6);
  });
});
