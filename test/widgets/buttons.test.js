import { expect } from '@open-wc/testing';
import { middleOf } from '../layers/support.js';
import { needs } from '../support/engine.js';
import { keyboard, mouse, touch } from '../support/input.js';
import { near } from '../support/near.js';
import { afterTest, frames, until } from '../support/viewport.js';
import { mountWidgets, namesOf } from './support.js';

describe('<camera-buttons>', () => {
  for (const [attributes, read, expected] of [
    ['', (pose) => pose.radius, 10 / 1.5],
    ['mode="chase"', (pose) => pose.radius, 10 / 1.5],
    ['mode="fly"', (pose) => pose.position[2], 10 - 10 * Math.log(1.5)],
    ['projection="orthographic" ortho-size="3"', (pose) => pose.zoom, 1.5],
    ['mode="2d"', (pose) => pose.zoom, 1.5],
    ['mode="follow"', (pose) => pose.zoom, 1.5],
  ]) {
    it(`zoom and reset (${attributes})`, async () => {
      const { viewport, press, settle, disabled } = await mountWidgets(attributes);
      viewport.subject = { x: 3, y: 4 };
      await settle();
      const start = read(viewport.pose);
      expect(disabled()).to.eql(['reset']);
      await press('zoom-in');
      near(read(viewport.pose), expected);
      expect(disabled()).to.eql([]);
      await press('zoom-out');
      near(read(viewport.pose), start);
      await press('zoom-out');
      await press('reset');
      near(read(viewport.pose), start);
      expect(disabled()).to.eql(['reset']);
    });
  }

  for (const attributes of [
    'min-radius="7" max-radius="10"',
    'projection="orthographic" ortho-size="3" min-zoom="1" max-zoom="1.2"',
    'scene-bounds="-50 -50 -50 100 100 100" radius="1" max-radius="1"',
    'mode="2d" min-zoom="1" max-zoom="1.2"',
    'mode="2d" limits="0 0 800 800" zoom="fit" max-zoom="0.7"',
    'mode="2d" limits="0 0 800 800" zoom="0.01" limits-fit="contain" inset="10%" max-zoom="0.4"',
    'mode="2d" limits="0 0 800 800" zoom="fit" rotation="30" resolution="100 75" max-zoom="0.2"',
  ]) {
    it(`are disabled at a limit (${attributes})`, async () => {
      const { press, disabled } = await mountWidgets(attributes);
      expect(disabled()).to.eql(['zoom-out', 'reset']);
      await press('zoom-in');
      expect(disabled()).to.eql(['zoom-in']);
    });
  }

  it("follow a change of limits, and the active rig's", async () => {
    const rig = '<camera-rig name="near" radius="2" min-radius="2"></camera-rig>';
    const { viewport, part, settle, disabled } = await mountWidgets('', rig);
    await mouse.move(0, 0);
    viewport.setAttribute('max-radius', '10');
    await settle();
    expect(disabled()).to.eql(['zoom-out', 'reset']);
    viewport.maxRadius = 20;
    await mouse.move(...middleOf(part('zoom-out')).map(Math.round));
    expect(disabled()).to.eql(['reset']);
    viewport.activeCamera = 'near';
    await settle();
    expect(disabled()).to.eql(['zoom-in', 'reset']);
  });

  it('work by keyboard, and keep the focus at a limit', async () => {
    const { viewport, axes, buttons, part, settle } = await mountWidgets('min-radius="5"');
    axes.remove();
    viewport.focus();
    await keyboard.press('Tab');
    for (const key of ['Enter', 'Space']) await keyboard.press(key);
    await settle();
    expect([viewport.radius, part('zoom-in').ariaDisabled]).to.eql([5, 'true']);
    expect(buttons.shadowRoot.activeElement).to.equal(part('zoom-in'));
  });

  it('work by touch', async function () {
    needs(this, 'touch');
    const { viewport, part } = await mountWidgets('mode="2d"');
    await touch.start(1, ...middleOf(part('zoom-in')).map(Math.round));
    await touch.end(1);
    await until(() => viewport.zoom === 1.5);
    expect(viewport.position).to.eql([0, 0]);
  });

  it('enter and leave full screen', async function () {
    needs(this, 'fullscreen');
    const { viewport, part, press } = await mountWidgets();
    expect(part('fullscreen').ariaPressed).to.equal('false');
    await press('fullscreen');
    await until(() => part('fullscreen').ariaPressed === 'true');
    expect(document.fullscreenElement).to.equal(viewport);
    part('fullscreen').click();
    await until(() => part('fullscreen').ariaPressed === 'false');
    expect(document.fullscreenElement).to.equal(null);
  });

  it('disable full screen where the page may not have it', async () => {
    Object.defineProperty(document, 'fullscreenEnabled', { value: false, configurable: true });
    afterTest(() => delete document.fullscreenEnabled);
    const { part, press } = await mountWidgets();
    await press('fullscreen');
    expect([part('fullscreen').ariaDisabled, document.fullscreenElement]).to.eql(['true', null]);
  });

  it('work in a browser that knows nothing of full screen, as on an iPhone', async () => {
    const { matches } = Element.prototype;
    Object.defineProperty(document, 'fullscreenEnabled', { value: undefined, configurable: true });
    Element.prototype.matches = function (selector) {
      return matches.call(this, selector.replace(':fullscreen', ':unknown'));
    };
    afterTest(() => {
      delete document.fullscreenEnabled;
      Element.prototype.matches = matches;
    });
    const { buttons, part } = await mountWidgets();
    expect([namesOf(buttons).length, part('fullscreen').ariaDisabled]).to.eql([4, 'true']);
  });

  it('are those that show names, however it is typed', async () => {
    const { buttons } = await mountWidgets();
    const all = ['Zoom in', 'Zoom out', 'Reset view', 'Full screen'];
    expect(namesOf(buttons)).to.eql(all);
    for (const [text, names] of [
      [' Fullscreen,\n ZOOM ', ['Zoom in', 'Zoom out', 'Full screen']],
      ['reset', ['Reset view']],
      ['', []],
    ]) {
      buttons.setAttribute('show', text);
      await frames();
      expect(namesOf(buttons)).to.eql(names);
    }
    buttons.removeAttribute('show');
    await frames();
    expect([buttons.show, namesOf(buttons)]).to.eql(['zoom reset fullscreen', all]);
  });
});
