import { expect } from '@open-wc/testing';
import { keyboard } from '../support/input.js';
import { near } from '../support/near.js';
import {
  afterTest,
  drag,
  frames,
  mount,
  mountStill,
  place,
  run,
  until,
} from '../support/viewport.js';

async function focused(attributes) {
  const viewport = await mountStill(attributes, undefined, 200, 100);
  viewport.focus();
  return viewport;
}

/** Holds keys for half a second of frames. */
async function hold(viewport, ...codes) {
  for (const code of codes) await keyboard.down(code);
  run(viewport, 0.5);
  for (const code of codes.reverse()) await keyboard.up(code);
  run(viewport, 1 / 60);
}

describe('keys', () => {
  it('orbit with the arrows, and pan with Shift', async () => {
    const viewport = await focused();
    await hold(viewport, 'ShiftLeft', 'ArrowUp');
    near(viewport.target, [0, 10 * Math.tan(Math.PI / 8), 0]);
    await hold(viewport, 'ArrowRight', 'ArrowUp');
    near([viewport.yaw, viewport.pitch], [45, 45]);
  });

  it('fly at the same speed on diagonals, boosted by Shift', async () => {
    const viewport = await focused('mode="fly" fly-speed="4"');
    for (const [codes, way] of [
      [['KeyW'], [0, 0, -2]],
      [
        ['KeyW', 'KeyD'],
        [Math.SQRT2, 0, -Math.SQRT2],
      ],
      [
        ['KeyS', 'KeyW'],
        [0, 0, 0],
      ],
      [
        ['ShiftLeft', 'KeyA'],
        [-6, 0, 0],
      ],
      [
        ['KeyE', 'Space'],
        [0, 2, 0],
      ],
      [['KeyQ'], [0, -2, 0]],
    ]) {
      viewport.jumpTo({ position: [0, 0, 0] });
      await hold(viewport, ...codes);
      near(viewport.position, way, 1e-6, codes.join());
    }
    await hold(viewport, 'ArrowRight', 'ArrowUp');
    near([viewport.yaw, viewport.pitch], [-45, -45]);
  });

  it('ease their speed by keyboard-smoothing', async () => {
    const viewport = await focused('mode="fly" position="0 0 0" keyboard-smoothing="0.5"');
    await keyboard.down('KeyD');
    run(viewport, 0.5);
    const rate = 7 * Math.LN2;
    near(viewport.position[0], 10 * (0.5 - (1 - Math.exp(-rate / 2)) / rate));
  });

  it('pan in 2D, and rotate only where rotation is bound', async () => {
    const viewport = await focused('mode="2d"');
    await hold(viewport, 'KeyD', 'KeyE');
    await hold(viewport, 'ArrowUp');
    near([...viewport.position, viewport.rotation], [50, -50, 0]);
    viewport.rotateDrag = 'right';
    await hold(viewport, 'KeyE');
    near(viewport.rotation, 45);
  });

  it('zoom with + and -, and reset with Home', async () => {
    const viewport = await focused();
    for (const code of ['Minus', 'Minus', 'Equal']) await keyboard.press(code);
    near(viewport.radius, 12);
    await keyboard.press('Home');
    expect(viewport.radius).to.equal(10);
  });

  it('go by position, whatever the layout prints', async () => {
    const viewport = await focused('mode="fly"');
    viewport.dispatchEvent(new KeyboardEvent('keydown', { code: 'KeyW', key: 'z' }));
    run(viewport, 0.5);
    near(viewport.position, [0, 0, 5]);
  });

  it('count a tap between two frames, as a screen reader sends it', async () => {
    const viewport = await mount();
    viewport.focus();
    for (const type of ['keydown', 'keyup'])
      viewport.dispatchEvent(new KeyboardEvent(type, { code: 'ArrowRight' }));
    await until(() => viewport.pose.yaw > 0);
    expect(viewport.getAttribute('role')).to.equal('application');
  });

  it('once released, give way to a flight, while their speed is still easing out', async () => {
    const viewport = await focused('keyboard-smoothing="0.5"');
    await hold(viewport, 'ArrowLeft');
    const flight = viewport.flyTo({ radius: 3 });
    run(viewport, 0.6);
    expect([await flight, viewport.pose.radius]).to.eql([true, 3]);
  });

  it('take the keypad’s arrows, however the key reads on release', async () => {
    const viewport = await focused();
    for (const [type, key] of Object.entries({ keydown: 'ArrowRight', keyup: '6' })) {
      viewport.dispatchEvent(new KeyboardEvent(type, { code: 'Numpad6', key }));
      run(viewport, 0.5);
    }
    near(viewport.yaw, 45);
  });

  it('move on when one of two opposite keys is released', async () => {
    const viewport = await mount('mode="fly" smoothing="0"');
    viewport.focus();
    await keyboard.down('KeyW');
    await keyboard.down('KeyS');
    await frames(5);
    const [, , z] = viewport.position;
    await keyboard.up('KeyW');
    await until(() => viewport.position[2] > z);
    expect(viewport.position.slice(0, 2)).to.eql([0, 0]);
  });

  it('stop when focus leaves, and leave the next drag unmodified', async () => {
    const viewport = await focused(
      'mode="2d" inertia="0" pan-drag="left" rotate-drag="space+left, shift+left"',
    );
    for (const code of ['KeyW', 'Space', 'ShiftLeft']) await keyboard.down(code);
    viewport.blur();
    for (const code of ['Space', 'ShiftLeft']) await keyboard.up(code);
    run(viewport, 0.2);
    await drag([50, 50], [80, 50]);
    near([...viewport.position, viewport.rotation], [-30, 0, 0]);
  });

  it('are all let go when ⌘ comes up, since a Mac reports no release under it', async () => {
    const viewport = await focused('mode="2d"');
    const send = (type, key, init) =>
      viewport.dispatchEvent(new KeyboardEvent(type, { key, code: key, ...init }));
    const chord = { metaKey: true, altKey: true, modifierAltGraph: true };
    for (const key of ['Meta', 'Alt', 'ArrowRight']) send('keydown', key, chord);
    run(viewport, 0.1);
    send('keyup', 'Alt', { metaKey: true });
    send('keyup', 'Meta');
    const { position } = viewport;
    run(viewport, 0.1);
    expect(viewport.position).to.eql(position);
  });

  it('cancel only what they handle', async () => {
    const viewport = await focused();
    const cancels = (init) =>
      !viewport.dispatchEvent(new KeyboardEvent('keydown', { cancelable: true, ...init }));
    const keys = [
      { code: 'ArrowUp' },
      { code: 'ArrowLeft', altKey: true },
      { code: 'Equal', key: '+', ctrlKey: true },
      { code: 'KeyW', key: 'w' },
      { code: 'Space', key: ' ' },
    ];
    expect(keys.map(cancels)).to.eql([true, false, false, false, false]);
    viewport.keys = 'false';
    await Promise.resolve();
    expect(cancels(keys[0])).to.equal(false);
  });
});

describe('accessibility', () => {
  it('takes focus by Tab, shows a ring, and lets go again', async () => {
    const box = place('<input><camera-viewport></camera-viewport><input>');
    const [before, viewport, after] = box.children;
    await frames(2);
    before.focus();
    await keyboard.press('Tab');
    expect([document.activeElement, getComputedStyle(viewport).outlineStyle]).to.eql([
      viewport,
      'solid',
    ]);
    await keyboard.press('Tab');
    expect(document.activeElement).to.equal(after);
  });

  it('labels itself by mode, and leaves the page’s own attributes alone', async () => {
    const plain = await mountStill();
    plain.mode = 'fly';
    await Promise.resolve();
    expect(plain.getAttribute('aria-label')).to.contain('W, A, S and D');
    const own = await mountStill('tabindex="-1" role="img" aria-label="A teapot"');
    own.mode = 'fly';
    await Promise.resolve();
    expect(['tabindex', 'role', 'aria-label'].map((name) => own.getAttribute(name))).to.eql([
      '-1',
      'img',
      'A teapot',
    ]);
  });

  it('gives axe-core nothing to find', async () => {
    await import('axe-core/axe.min.js');
    const viewport = await mount(
      'cooperative',
      '<camera-marker><button>Pin</button></camera-marker>',
    );
    const { violations, passes } = await window.axe.run(viewport);
    expect(violations.map(({ id }) => id)).to.eql([]);
    expect(passes).not.to.eql([]);
  });
});

// No driver has a gamepad, so `getGamepads` is replaced.
describe('a gamepad', () => {
  let pads;
  const pad = (axes, pulls = [0, 0], mapping = 'standard') => ({
    connected: true,
    mapping,
    axes,
    buttons: [0, 0, 0, 0, 0, 0, ...pulls].map((value) => ({ value })),
  });

  beforeEach(() => {
    pads = [null];
    navigator.getGamepads = () => pads;
    afterTest(() => delete navigator.getGamepads);
  });

  it('has a radial, rescaled dead zone, and a sensitivity', async () => {
    const viewport = await focused('gamepad gamepad-deadzone="0.2" gamepad-sensitivity="2"');
    pads = [pad([0.14, 0.14, 0.14, 0.14])];
    run(viewport, 0.5);
    expect([viewport.yaw, viewport.target]).to.eql([0, [0, 0, 0]]);
    pads = [null, pad([0, 0, 0.36, -0.48])];
    run(viewport, 0.5);
    near([viewport.yaw, viewport.pitch], [27, 36]);
  });

  it('pans and zooms in 2D, and moves and rises in fly', async () => {
    pads = [pad([1, 0, 0, 0])];
    const flat = await focused('gamepad mode="2d"');
    run(flat, 0.5);
    pads = [pad([0, 0, 1, 0], [0, 1])];
    run(flat, 0.5);
    near([...flat.position, flat.zoom, flat.rotation], [50, 0, 2, 0]);
    const fly = await focused('gamepad mode="fly"');
    for (pads of [[pad([0, -1, 0, 0])], [pad([0, 0, 0, 0], [1, 0])]]) run(fly, 0.5);
    near(fly.position, [0, -5, 5]);
  });

  it('is smoothed, off by default, and ignored in an unknown layout', async () => {
    pads = [pad([-1, -1, -1, -1], [0, 0], '')];
    const viewport = await focused('gamepad gamepad-smoothing="0.5"');
    run(viewport, 0.5);
    pads = [pad([0, 0, 1, 0])];
    run(viewport, 0.5);
    const rate = 7 * Math.LN2;
    near(viewport.yaw, 90 * (0.5 - (1 - Math.exp(-rate / 2)) / rate));
    expect(viewport.target).to.eql([0, 0, 0]);
    const off = await focused();
    run(off, 0.1);
    expect(off.yaw).to.equal(0);
  });

  it('may be plugged and unplugged at any time, and draws nothing while idle', async () => {
    const viewport = await mount('gamepad smoothing="0"');
    let draws = 0;
    let polls = 0;
    navigator.getGamepads = () => (polls++, pads);
    viewport.firstElementChild.draw = () => draws++;
    pads = [pad([0, 0, 0, 0])];
    window.dispatchEvent(new Event('gamepadconnected'));
    await frames(8);
    expect(draws).to.equal(1);
    pads[0].axes[2] = 1;
    await until(() => viewport.yaw > 0);
    pads = [null];
    await frames(3);
    const settled = [viewport.yaw, polls];
    await frames(5);
    expect([viewport.yaw, polls]).to.eql(settled);
  });
});
