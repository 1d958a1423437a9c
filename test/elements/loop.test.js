import { expect } from '@open-wc/testing';
import { needs } from '../support/engine.js';
import { emulate, mouse } from '../support/input.js';
import { near } from '../support/near.js';
import { afterTest, frames, mount, mountStill, record, run, until } from '../support/viewport.js';

/** How many frames the page requests over the next few. */
async function requestedFrames() {
  const { requestAnimationFrame } = window;
  let count = 0;
  window.requestAnimationFrame = (callback) => (count++, requestAnimationFrame(callback));
  await frames(10);
  window.requestAnimationFrame = requestAnimationFrame;
  return count;
}

async function moveOffScreen(viewport) {
  viewport.parentElement.style.top = '-5000px';
  await new Promise((resolve) => {
    const observer = new IntersectionObserver(() => resolve(observer.disconnect()));
    observer.observe(viewport);
  });
  await frames(2);
}

describe('the loop', () => {
  it('requests no frame at rest, before and after a move', async () => {
    const viewport = await mount();
    const rests = record(viewport, 'camera-rest');
    expect(await requestedFrames()).to.equal(0);
    viewport.camera.set({ yaw: 40 });
    await until(() => rests.length);
    expect([viewport.pose.yaw, await requestedFrames()]).to.eql([40, 0]);
  });

  it('draws once for any number of requests, and again when a draw asks', async () => {
    const viewport = await mount();
    let draws = 0;
    viewport.firstElementChild.draw = () => ++draws === 2 && viewport.requestFrame();
    await frames(4);
    viewport.requestFrame();
    viewport.requestFrame();
    await frames(6);
    expect(draws).to.equal(3);
  });

  for (const [reason, start] of Object.entries({
    'frameloop="always"': (viewport) => (viewport.frameloop = 'always'),
    'a tick': (viewport) => (viewport.firstElementChild.tick = () => {}),
    'a subject': (viewport) => Object.assign(viewport, { mode: 'follow', subject: { x: 0, y: 0 } }),
    'auto-rotate': (viewport) => (viewport.autoRotate = 10),
  })) {
    it(`runs on with ${reason}, but not off screen`, async () => {
      const viewport = await mount();
      start(viewport);
      await frames(2);
      expect(await requestedFrames()).to.equal(10);
      await moveOffScreen(viewport);
      viewport.requestFrame();
      expect(await requestedFrames()).to.equal(0);
      viewport.parentElement.style.top = '0';
      while (!(await requestedFrames()));
    });
  }

  it('leaves every frame to the page with frameloop="never"', async () => {
    const viewport = await mount('frameloop="never"');
    const times = [];
    viewport.firstElementChild.draw = ({ time, dt }) => times.push([time, dt]);
    viewport.yaw = 5;
    expect(await requestedFrames()).to.equal(0);
    viewport.renderFrame(0.5);
    viewport.renderFrame(0.25);
    expect(times).to.eql([
      [0.5, 0.5],
      [0.75, 0.25],
    ]);
  });

  it('caps dt after a stall', async () => {
    const viewport = await mount();
    const steps = [];
    viewport.firstElementChild.tick = ({ dt }) => {
      const end = performance.now() + (steps.push(dt) === 2 ? 300 : 0);
      while (performance.now() < end);
    };
    await until(() => steps.length > 5);
    expect(Math.max(...steps)).to.equal(0.1);
  });

  it('shows an input event in the very next frame', async () => {
    const viewport = await mount();
    let radius;
    // Registered after the viewport's own request, so it runs later in the same frame.
    viewport.addEventListener('wheel', () => requestAnimationFrame(() => (radius = drawn)));
    let drawn = 10;
    viewport.firstElementChild.draw = ({ eye }) => (drawn = eye[2]);
    await mouse.wheel(400, 300, 0, 100);
    await until(() => radius);
    expect(radius).to.be.within(10.01, 12);
  });

  it('runs tick, the step, draw and events in that order', async () => {
    const viewport = await mountStill();
    const order = [];
    const layer = viewport.firstElementChild;
    layer.tick = () => order.push(`tick ${viewport.pose.yaw}`, void (viewport.yaw = 9));
    layer.draw = () => order.push(`draw ${viewport.pose.yaw}`);
    viewport.addEventListener('camera-change', () => order.push('event'));
    viewport.renderFrame();
    expect(order.filter(Boolean)).to.eql(['tick 0', 'draw 9', 'event']);
  });
});

describe('timed moves on the element', () => {
  it('arrive by themselves', async () => {
    const viewport = await mount();
    expect(await viewport.flyTo({ yaw: 90 }, { duration: 0.1 })).to.equal(true);
    expect(viewport.pose.yaw).to.equal(90);
  });

  it('end at once where no frames run', async () => {
    const detached = document.createElement('camera-viewport');
    const hidden = await mount('hidden');
    const away = await mount();
    const underWay = away.flyTo({ yaw: 5 }, { duration: 1e6 });
    await moveOffScreen(away);
    expect(await underWay).to.equal(true);
    for (const viewport of [detached, hidden, away]) {
      const long = { duration: 1e6 };
      const moves = [
        viewport.flyTo({ yaw: 90 }, long),
        viewport.visit({ yaw: 1 }, long),
        viewport.shake(long),
      ];
      expect([...(await Promise.all(moves)), viewport.pose.yaw]).to.eql([true, true, true, 90]);
    }
  });

  it('run when the element was brought on screen in the same task', async () => {
    const viewport = await mount();
    await moveOffScreen(viewport);
    viewport.parentElement.style.top = '0';
    const flight = viewport.flyTo({ yaw: 90 }, { duration: 0.1 });
    expect(viewport.pose.yaw).to.equal(0);
    expect(await flight).to.equal(true);
  });

  it('are cut short by removal, but not by a move within the page', async () => {
    const viewport = await mount();
    const box = viewport.parentElement;
    const surviving = viewport.flyTo({ yaw: 90 }, { duration: 0.1 });
    box.append(viewport);
    expect(await surviving).to.equal(true);
    const moves = [
      viewport.flyTo({ yaw: 0 }, { duration: 1e6 }),
      viewport.shake({ duration: 1e6 }),
    ];
    viewport.remove();
    expect(await Promise.all(moves)).to.eql([false, false]);
  });

  it('are cut down under prefers-reduced-motion, though a visit holds', async function () {
    needs(this, 'reduced-motion');
    await emulate({ reducedMotion: true });
    const viewport = await mountStill('auto-rotate="90"');
    expect([await viewport.flyTo({ yaw: 30 }), await viewport.shake()]).to.eql([true, true]);
    const visit = viewport.visit({ yaw: 60 }, { hold: 0.5 });
    run(viewport, 0.45, () => expect(viewport.pose.yaw).to.equal(60));
    run(viewport, 0.5);
    expect([await visit, viewport.pose.yaw]).to.eql([true, 30]);
  });
});

describe('camera events', () => {
  it('fire once each for one move with no smoothing', async () => {
    const viewport = await mount('smoothing="0"');
    const changes = record(document, 'camera-change');
    const rests = record(document, 'camera-rest');
    viewport.yaw = 30;
    await frames(8);
    expect(changes).to.eql([{ pose: viewport.pose, goal: viewport.pose, source: 'api' }]);
    expect(rests).to.eql(changes);
  });

  it('tell of a new up axis, which moves the eye', async () => {
    const viewport = await mountStill();
    const changes = record(viewport, 'camera-change');
    viewport.up = 'z';
    run(viewport, 0.1);
    expect(changes.map(({ pose }) => pose.position)).to.eql([[0, -10, 0]]);
  });

  it('wait with rest until a drag is released', async () => {
    const viewport = await mount('smoothing="0"');
    const rests = record(viewport, 'camera-rest');
    await mouse.move(100, 100);
    await mouse.down();
    await mouse.move(200, 100);
    await frames(5);
    expect(rests).to.eql([]);
    await mouse.up();
    await frames(5);
    expect(rests.map(({ source }) => source)).to.eql(['user']);
  });

  it('do not wait with rest for auto-rotation, which pauses during a drag', async () => {
    const viewport = await mount('frameloop="never" auto-rotate="60"');
    const changes = record(viewport, 'camera-change');
    const rests = record(viewport, 'camera-rest');
    run(viewport, 1);
    viewport.zoomBy(2);
    run(viewport, 2);
    expect([...new Set(changes.map(({ source }) => source))]).to.eql(['auto', 'api']);
    expect([rests.length, changes.at(-1).source]).to.eql([1, 'auto']);
    await mouse.move(100, 100);
    await mouse.down();
    run(viewport, 1);
    near(viewport.pose.yaw, 180);
  });

  it('name a resize and following as the source', async () => {
    const viewport = await mount('mode="follow" limits="0 0 2000 1000" zoom="0.6"');
    const changes = record(viewport, 'camera-change');
    viewport.style.width = '1600px';
    await until(() => changes.length);
    expect([changes[0].source, changes[0].pose.zoom]).to.eql(['resize', 0.8]);
    const subject = (viewport.subject = { x: 1000, y: 0 });
    await frames(3);
    subject.y = 600;
    changes.length = 0;
    await until(() => changes.length > 2);
    expect(new Set(changes.map(({ source }) => source))).to.eql(new Set(['follow']));
  });

  it('name following as the source again once a zoom has played out', async () => {
    const viewport = await mount('mode="follow" frameloop="never"', undefined, 80, 60);
    const subject = (viewport.subject = { x: 0, y: 0 });
    const changes = record(viewport, 'camera-change');
    viewport.renderFrame();
    viewport.zoomBy(2);
    run(viewport, 1, () => (subject.x += 5));
    expect([changes[0].source, changes.at(-1).source]).to.eql(['api', 'follow']);
  });

  it('bound back as the goal, disturb neither a flight nor the easing', async () => {
    const viewport = await mount('frameloop="never"');
    viewport.renderFrame();
    const listener = ({ detail }) => Object.assign(viewport, detail.goal);
    viewport.addEventListener('camera-change', listener);
    afterTest(() => viewport.removeEventListener('camera-change', listener));
    const flight = viewport.flyTo({ yaw: 123, pitch: 17, target: '1 2 3' });
    run(viewport, 1, () => viewport.yaw);
    expect([await flight, viewport.pose.yaw]).to.eql([true, 123]);
  });
});
