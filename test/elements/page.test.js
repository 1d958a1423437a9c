// A viewport among the other things that a page does.
import { expect } from '@open-wc/testing';
import { drawRects, readCanvas, RED } from '../support/draw.js';
import { needs } from '../support/engine.js';
import { emulate } from '../support/input.js';
import {
  frames,
  mount,
  mountStill,
  place,
  record,
  run,
  takeLogs,
  until,
} from '../support/viewport.js';

const LAYER = '<camera-layer></camera-layer>';

/** How often a layer is drawn in so many frames, while `each` runs in each draw. */
async function drawsIn(count, layer, each = () => {}) {
  let draws = 0;
  layer.draw = () => (draws++, each());
  await frames(4);
  draws = 0;
  await frames(count);
  return draws;
}

describe('frames', () => {
  for (const [what, ask] of Object.entries({
    requestFrame: (viewport) => viewport.requestFrame(),
    jumpTo: (viewport, count) => viewport.jumpTo({ yaw: count }),
    'a marker': (viewport, count) => (viewport.lastElementChild.position = [count, 0]),
  })) {
    it(`keep up with a page's own loop that uses ${what}`, async () => {
      const viewport = await mount('', `${LAYER}<camera-marker></camera-marker>`, 80, 60);
      let count = 0;
      let handle;
      (function loop() {
        handle = requestAnimationFrame(loop);
        ask(viewport, count++);
      })();
      const draws = await drawsIn(20, viewport.firstElementChild);
      cancelAnimationFrame(handle);
      expect(draws).to.equal(20);
    });
  }

  for (const [what, write] of Object.entries({
    marker: (viewport) => (viewport.children[1].position = [1, 2, 3]),
    zone: (viewport) => (viewport.children[2].rect = [1, 2, 3, 4]),
    layer: (viewport) => (viewport.children[0].parallax = 0.5),
    viewport: (viewport) => Object.assign(viewport, { samples: 2, wheel: 'pan', inset: 5 }),
    camera: (viewport) => Object.assign(viewport, { fov: 50, target: [0, 0, 0] }),
  })) {
    it(`stop though each draw writes the same to the ${what}`, async () => {
      const children = `${LAYER}<camera-marker></camera-marker><camera-zone></camera-zone>`;
      const viewport = await mount('smoothing="0"', children, 80, 60);
      expect(await drawsIn(6, viewport.firstElementChild, () => write(viewport))).to.equal(0);
    });
  }

  it('wait for a <details> to open, but not for visibility', async () => {
    const details = place(
      `<details><camera-viewport frameloop="always">${LAYER}`,
      80,
      60,
    ).firstElementChild;
    const viewport = details.firstElementChild;
    expect(viewport.pose.radius).to.equal(10);
    for (const [open, draws] of [
      [false, 0],
      [true, 6],
      [false, 0],
    ]) {
      details.open = open;
      expect(await drawsIn(6, viewport.firstElementChild), `open: ${open}`).to.equal(draws);
    }
    details.open = true;
    viewport.style.visibility = 'hidden';
    expect(await drawsIn(6, viewport.firstElementChild)).to.equal(6);
  });
});

describe('a loop of moves that end at once', () => {
  const MOVES = {
    flyTo: (viewport) => viewport.flyTo({ yaw: viewport.yaw + 90 }, { duration: 1 }),
    visit: (viewport) => viewport.visit({ yaw: 9 }),
    shake: (viewport) => viewport.shake(),
  };

  /** Counts the rounds that come before the page's next turn, and waits for the one after. */
  async function roundsAtOnce(move) {
    let rounds = 0;
    const loop = (async () => {
      while (rounds < 4 && (await move())) rounds++;
    })();
    await new Promise((resolve) => setTimeout(resolve));
    const atOnce = rounds;
    await loop;
    return [atOnce, rounds];
  }

  it('lets the page have its turn off screen', async () => {
    const loops = Object.values(MOVES).map((move) => {
      const box = place('<camera-viewport></camera-viewport>');
      box.style.top = '-3000px';
      return roundsAtOnce(() => move(box.firstElementChild));
    });
    expect(await Promise.all(loops)).to.eql(Array(3).fill([3, 4]));
  });

  it('does so under reduced motion', async function () {
    needs(this, 'reduced-motion');
    await emulate({ reducedMotion: true });
    const viewport = await mount('', '', 80, 60);
    expect(await roundsAtOnce(() => MOVES.flyTo(viewport))).to.eql([3, 4]);
  });
});

describe('a write', () => {
  it('takes the value as it is at that moment', async () => {
    const viewport = await mountStill('mode="follow"', '<camera-marker></camera-marker>'.repeat(3));
    for (const point of [[0, 0, 0], new Float32Array(3)]) {
      [...viewport.children].forEach((marker, index) => {
        point[0] = index + 1;
        marker.position = point;
      });
      expect([...viewport.children].map(({ position }) => position[0])).to.eql([1, 2, 3]);
    }
    const zones = [{ rect: [0, 0, 5, 5] }];
    const home = { position: [1, 1] };
    Object.assign(viewport, { zones, home });
    zones[0].rect[0] = home.position[0] = 9;
    zones.length = 0;
    expect([viewport.zones, viewport.home]).to.eql([
      [{ rect: [0, 0, 5, 5] }],
      { position: [1, 1] },
    ]);
  });
});

describe('an async callback', () => {
  for (const callback of ['setup', 'tick', 'draw']) {
    it(`has its rejection reported once (${callback})`, async () => {
      const viewport = await mountStill('', LAYER, 80, 60);
      const errors = record(viewport, 'camera-error');
      const layer = Object.assign(viewport.firstElementChild, { draw() {} });
      layer[callback] = () => Promise.reject(new Error('no model'));
      run(viewport, 0.05);
      await frames();
      expect(errors.map(({ message }) => message)).to.eql([
        `<camera-viewport> ${callback} threw: no model`,
      ]);
      takeLogs();
    });
  }

  for (const leaves of ['before', 'after']) {
    it(`as setup lets draw run, and has its clean-up run once if the layer goes ${leaves} it is done`, async () => {
      const viewport = await mount('', LAYER, 80, 60);
      const calls = { draw: 0, cleanUp: 0 };
      let finish;
      const layer = Object.assign(viewport.firstElementChild, {
        setup: () => new Promise((resolve) => (finish = resolve)),
        draw: () => calls.draw++,
      });
      await frames(4);
      if (leaves === 'before') layer.remove();
      await frames(2);
      finish(() => calls.cleanUp++);
      await frames(4);
      layer.remove();
      await frames(2);
      expect(calls).to.eql({ draw: leaves === 'before' ? 1 : 2, cleanUp: 1 });
    });
  }
});

describe('a rig that moves to another viewport', () => {
  it('is driven there, and again when it comes back', async () => {
    const first = await mount('active-camera="r"', '<camera-rig name="r"></camera-rig>', 80, 60);
    const second = await mount('', '', 80, 60);
    const rig = first.firstElementChild;
    for (const [to, yaw] of [
      [second, 90],
      [first, 180],
    ]) {
      to.append(rig);
      to.activeCamera = 'r';
      await frames(4);
      const rests = record(to, 'camera-rest');
      to.rotateBy(90);
      await until(() => rests.length);
      expect(to.pose.yaw).to.equal(yaw);
    }
    expect(takeLogs()).to.have.length(2);
  });
});

describe('the page around it', () => {
  it('gets a picture to print from a viewport that was never on screen', async () => {
    const box = place(
      `<camera-viewport style="height:60px">${LAYER}<camera-marker>m</camera-marker>`,
      80,
      60,
    );
    box.style.top = '-3000px';
    const viewport = box.firstElementChild;
    const calls = drawRects(viewport.firstElementChild, [{ rect: [-1, -1, 2, 2] }]);
    await frames(4);
    expect(calls.draw).to.equal(0);
    dispatchEvent(new Event('beforeprint'));
    expect(readCanvas(viewport.canvas).at(40, 30)).to.eql(RED);
    expect(getComputedStyle(viewport.lastElementChild).visibility).to.equal('visible');
  });

  it('finds it 300 px wide where the content decides, and no wider than a set width', () => {
    const VIEWPORT = '<camera-viewport></camera-viewport>';
    const box = place(`<dialog>${VIEWPORT}</dialog><span style="float:left">${VIEWPORT}</span>
      <div style="width:120px">${VIEWPORT}</div>
      <div style="width:200px;display:grid;grid-template-columns:1fr 1fr"><div>${VIEWPORT}</div>${VIEWPORT}</div>
      <div style="width:200px;display:flex">${VIEWPORT}${VIEWPORT}</div>`);
    box.firstElementChild.showModal();
    const widths = [...box.querySelectorAll('camera-viewport')].map(
      ({ offsetWidth }) => offsetWidth,
    );
    expect(widths).to.eql([300, 300, 120, 100, 100, 100, 100]);
  });

  it("may copy its markup: our label still follows the mode, and the page's stays", async () => {
    const box = place('<camera-viewport></camera-viewport><camera-viewport aria-label="3D view">');
    await frames();
    const markup = box.innerHTML;
    box.innerHTML = markup;
    for (const viewport of box.children) viewport.mode = '2d';
    await frames();
    expect([...box.children].map((viewport) => viewport.getAttribute('aria-label'))).to.eql([
      '2D view. Arrow keys move it; plus and minus zoom.',
      '3D view',
    ]);
  });
});
