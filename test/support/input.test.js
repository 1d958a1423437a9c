import { expect, fixture } from '@open-wc/testing';
import { needs } from './engine.js';
import { collectGarbage, emulate, keyboard, mouse, pen, releaseAll, touch } from './input.js';

const MODIFIERS = {
  ShiftLeft: 'shiftKey',
  ControlLeft: 'ctrlKey',
  AltLeft: 'altKey',
  MetaLeft: 'metaKey',
};

const CODES = `KeyW KeyA Digit1 Space Enter Escape Home End PageUp PageDown Equal Minus BracketLeft
  ArrowLeft ArrowRight ArrowUp ArrowDown NumpadAdd NumpadSubtract ShiftLeft ShiftRight`.split(
  /\s+/,
);

describe('real input', () => {
  let pad;

  /** The list grows by these properties of each trusted event of these types. */
  function record(types, ...properties) {
    const log = [];
    for (const type of types.split(' ')) {
      pad.addEventListener(type, (event) => {
        if (event.isTrusted) log.push(properties.map((name) => event[name]).join(' '));
      });
    }
    return log;
  }

  beforeEach(async () => {
    pad = await fixture('<div tabindex="0"></div>');
    pad.style.cssText = 'position: fixed; inset: 0; touch-action: none; user-select: none';
    for (const type of ['contextmenu', 'wheel']) {
      pad.addEventListener(type, (event) => event.preventDefault());
    }
    pad.focus();
    await mouse.move(5, 5);
  });

  afterEach(releaseAll);

  describe('mouse', () => {
    it('reaches the far corner of a 1000 by 800 window', async () => {
      const log = record('pointermove', 'pointerType', 'clientX', 'clientY');
      await mouse.move(999, 799);
      expect(log.at(-1)).to.equal('mouse 999 799');
    });

    for (const [button, index, bit] of [
      ['left', 0, 1],
      ['middle', 1, 4],
      ['right', 2, 2],
    ]) {
      it(`drags with the ${button} button`, async () => {
        const presses = record('pointerdown pointerup', 'type', 'button', 'buttons', 'clientX');
        const moves = record('pointermove', 'buttons', 'clientX');
        await mouse.down(button);
        await mouse.move(80, 60);
        expect(moves.at(-1)).to.equal(`${bit} 80`);
        await mouse.up(button);
        expect(presses).to.eql([`pointerdown ${index} ${bit} 5`, `pointerup ${index} 0 80`]);
      });
    }

    it('holds two buttons at once', async () => {
      const log = record('mousedown mouseup', 'type', 'button', 'buttons');
      await mouse.down('left');
      await mouse.down('right');
      await mouse.up('left');
      await mouse.up('right');
      expect(log).to.eql(['mousedown 0 1', 'mousedown 2 3', 'mouseup 0 2', 'mouseup 2 0']);
    });

    it('goes on after a context menu that nobody prevented', async () => {
      addEventListener('contextmenu', (e) => e.stopPropagation(), { capture: true, once: true });
      await mouse.down('right');
      await mouse.up('right');
      const log = record('click', 'clientX');
      await mouse.move(300, 300);
      await mouse.down();
      await mouse.up();
      expect(log).to.eql(['300']);
    });

    it('turns the wheel', async () => {
      const log = record('wheel', 'clientX', 'clientY', 'deltaMode', 'deltaX', 'deltaY');
      await mouse.wheel(40, 50, 0, 120);
      await mouse.wheel(40, 50, 0, 120);
      await mouse.wheel(60, 70, -30, -7);
      expect(log).to.eql(['40 50 0 0 120', '40 50 0 0 120', '60 70 0 -30 -7']);
    });

    it('turns the wheel by an exact amount under a modifier', async function () {
      needs(this, 'ctrl-wheel', 'modified-wheel-delta');
      const log = record('wheel', 'ctrlKey', 'deltaY');
      await keyboard.down('ControlLeft');
      await mouse.wheel(40, 50, 0, -7);
      expect(log).to.eql(['true -7']);
    });

    it('reaches into a frame', async () => {
      const frame = await fixture('<iframe srcdoc="" style="position: fixed; inset: 0"></iframe>');
      await mouse.move(400, 400);
      pad = frame.contentDocument;
      const log = record('pointerdown', 'type');
      await mouse.move(50, 50);
      await mouse.down();
      await mouse.up();
      expect(log).to.eql(['pointerdown']);
    });

    it('moves under pointer lock', async function () {
      needs(this, 'pointer-lock');
      const changed = () =>
        new Promise((resolve, reject) => {
          document.onpointerlockchange = resolve;
          document.onpointerlockerror = () => reject(new Error('The lock was refused.'));
        });
      await mouse.move(200, 200);
      pad.onclick = () => pad.requestPointerLock();
      await Promise.all([changed(), mouse.down().then(() => mouse.up())]);
      try {
        await mouse.move(210, 200);
        const log = record('pointermove', 'movementX', 'movementY');
        await mouse.move(240, 190);
        await mouse.move(270, 180);
        expect(log.filter((movement) => movement !== '0 0')).to.eql(['30 -10', '30 -10']);
      } finally {
        await Promise.all([changed(), document.exitPointerLock()]);
      }
    });
  });

  describe('keyboard', () => {
    it('presses keys by their codes', async () => {
      const log = record('keydown keyup', 'type', 'code');
      for (const code of CODES) await keyboard.press(code);
      expect(log).to.eql(CODES.flatMap((code) => [`keydown ${code}`, `keyup ${code}`]));
    });

    it('gives the characters of a US layout', async () => {
      const log = record('keydown', 'key');
      await keyboard.press('KeyW');
      await keyboard.press('Equal');
      await keyboard.down('ShiftLeft');
      await keyboard.press('KeyW');
      await keyboard.press('Equal');
      expect(log).to.eql(['w', '=', 'Shift', 'W', '+']);
    });

    it('holds two keys through a click', async function () {
      needs(this, 'held-keys');
      const log = record('keydown keyup click', 'type', 'code');
      await keyboard.down('KeyW');
      await keyboard.down('KeyD');
      await mouse.down();
      await mouse.up();
      await keyboard.up('KeyW');
      expect(log).to.eql(['keydown KeyW', 'keydown KeyD', 'click ', 'keyup KeyW']);
    });

    it('moves the focus with Tab', async () => {
      const button = await fixture('<button>Next</button>');
      await keyboard.press('Tab');
      expect(document.activeElement === button).to.equal(true);
    });

    for (const [code, flag] of Object.entries(MODIFIERS)) {
      it(`shows ${code} on mouse events while it is held`, async function () {
        if (code === 'MetaLeft') needs(this, 'meta-key');
        const log = record('pointerdown pointerup', 'type', flag);
        const moves = record('pointermove', flag);
        await keyboard.down(code);
        await mouse.down();
        await mouse.move(30, 30);
        expect(moves.at(-1)).to.equal('true');
        await keyboard.up(code);
        await mouse.up();
        expect(log).to.eql(['pointerdown true', 'pointerup false']);
      });

      it(`shows ${code} on wheel events while it is held`, async function () {
        if (code === 'MetaLeft') needs(this, 'meta-key');
        if (code === 'ControlLeft') needs(this, 'ctrl-wheel');
        const log = record('wheel', flag);
        await keyboard.down(code);
        await mouse.wheel(30, 30, 0, 10);
        await keyboard.up(code);
        await mouse.wheel(30, 30, 0, 10);
        expect(log).to.eql(['true', 'false']);
      });
    }
  });

  describe('touch', () => {
    it('moves and lifts two fingers one by one', async function () {
      needs(this, 'touch');
      const types = 'pointerdown pointermove pointerup';
      const log = record(types, 'type', 'pointerType', 'isPrimary', 'clientX');
      await touch.start(1, 100, 100);
      await touch.start(2, 200, 100);
      await touch.move(2, 250, 100);
      await touch.move(1, 98, 100);
      await touch.end(1);
      await touch.move(2, 260, 100);
      await touch.end(2);
      expect(log).to.eql([
        'pointerdown touch true 100',
        'pointerdown touch false 200',
        'pointermove touch false 250',
        'pointermove touch true 98',
        'pointerup touch true 98',
        'pointermove touch false 260',
        'pointerup touch false 260',
      ]);
    });

    it('cancels all fingers', async function () {
      needs(this, 'touch', 'touch-cancel');
      const log = record('pointerup pointercancel', 'type');
      await touch.start(1, 100, 100);
      await touch.start(2, 200, 100);
      await touch.cancel();
      expect(log).to.eql(['pointercancel', 'pointercancel']);
    });

    it('loses a finger to scrolling where touch-action allows it', async function () {
      needs(this, 'touch', 'touch-scroll');
      pad.style.cssText = 'position: fixed; inset: 0; overflow: scroll';
      pad.appendChild(document.createElement('div')).style.height = '5000px';
      await mouse.move(6, 6);
      const log = record('pointerup pointercancel', 'type');
      await touch.start(1, 100, 400);
      for (const y of [350, 300, 250]) await touch.move(1, 100, y);
      await touch.end(1);
      expect(log).to.eql(['pointercancel']);
    });
  });

  it('draws with a pen', async function () {
    needs(this, 'pen');
    const log = record('pointerdown pointermove pointerup', 'type', 'pointerType', 'buttons', 'x');
    await pen.down(100, 100);
    await pen.move(150, 100);
    await pen.up();
    expect(log).to.eql([
      'pointermove pen 0 100',
      'pointerdown pen 1 100',
      'pointermove pen 1 150',
      'pointerup pen 0 150',
    ]);
  });

  it('lets go of buttons and keys', async () => {
    await keyboard.down('ShiftLeft');
    await mouse.down();
    await releaseAll();
    const log = record('pointermove', 'buttons', 'shiftKey');
    await mouse.move(70, 70);
    expect(log.at(-1)).to.equal('0 false');
  });

  it('emulates a pixel ratio, and input stays in CSS pixels', async function () {
    needs(this, 'pixel-ratio');
    let changes = 0;
    const query = matchMedia('(resolution: 1dppx)');
    query.onchange = () => changes++;
    await emulate({ pixelRatio: 2 });
    expect([devicePixelRatio, changes]).to.eql([2, 1]);
    const log = record('wheel', 'clientX', 'deltaY');
    await mouse.wheel(40, 50, 0, 120);
    expect(log).to.eql(['40 120']);
    await releaseAll();
    expect([devicePixelRatio, changes]).to.eql([1, 2]);
  });

  it('emulates reduced motion', async function () {
    needs(this, 'reduced-motion');
    const log = [];
    const query = matchMedia('(prefers-reduced-motion: reduce)');
    query.onchange = (event) => log.push(event.matches);
    await emulate({ reducedMotion: true });
    await releaseAll();
    expect(log).to.eql([true, false]);
  });

  it('collects a removed element', async function () {
    needs(this, 'gc');
    const removed = new WeakRef(pad.appendChild(document.createElement('canvas')));
    pad.replaceChildren();
    await collectGarbage();
    expect(removed.deref() === undefined).to.equal(true);
  });
});

describe('the table of lacks', () => {
  it('is right about Trusted Types', function () {
    needs(this, 'trusted-types');
    expect(window.trustedTypes.createPolicy).to.be.a('function');
  });

  it('is right about clip control', function () {
    needs(this, 'clip-control');
    const gl = document.createElement('canvas').getContext('webgl2');
    expect(gl.getSupportedExtensions()).to.include('EXT_clip_control');
  });

  it('refuses a feature that it does not name', function () {
    expect(() => needs(this, 'tuch')).to.throw('"tuch" is none of: touch');
  });
});
