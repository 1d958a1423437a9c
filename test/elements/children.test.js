import { expect } from '@open-wc/testing';
import { drawRects, hideExtension } from '../support/draw.js';
import { needs } from '../support/engine.js';
import { keyboard, mouse, touch } from '../support/input.js';
import { near } from '../support/near.js';
import {
  afterTest,
  click,
  drag,
  frames,
  mount,
  mountStill,
  record,
  run,
  takeLogs,
  until,
} from '../support/viewport.js';

const TANGENT = Math.tan(Math.PI / 8);

describe('<camera-rig>', () => {
  const RIGS = `
    <camera-rig name="top" min-pitch="90" projection="orthographic" radius="20"></camera-rig>
    <camera-rig name="side" yaw="90" smoothing="0"></camera-rig>
    <camera-rig name="map" mode="2d" limits="0 0 2000 1000" zoom="0.1"></camera-rig>`;

  it('switches by one write, and each rig keeps its mode, options and state', async () => {
    const viewport = await mountStill('active-camera="side"', RIGS);
    await drag([100, 100], [200, 100]);
    expect([viewport.camera.goal.yaw, viewport.children[1].yaw, viewport.yaw]).to.eql([45, 45, 0]);
    expect(viewport.children[2].zoom).to.equal(0.6);
    viewport.setAttribute('active-camera', 'map');
    expect([viewport.camera.mode, viewport.mode, viewport.pose.zoom]).to.eql(['2d', 'orbit', 0.6]);
    viewport.activeCamera = 'side';
    expect(viewport.pose.yaw).to.equal(45);
    viewport.removeAttribute('active-camera');
    expect(viewport.pose.yaw).to.equal(0);
  });

  it('blends pose and projection with no cut, through another switch too', async () => {
    const viewport = await mountStill('blend="1"', RIGS);
    let last = viewport.project([2, 1, 3]);
    const isSmooth = () => {
      const now = viewport.project([2, 1, 3]);
      near(now, last, 14);
      last = now;
    };
    viewport.activeCamera = 'top';
    run(viewport, 0.5, isSmooth);
    near([viewport.pose.pitch, viewport.pose.radius], [45, 15]);
    viewport.activeCamera = 'side';
    near(viewport.project([2, 1, 3]), last);
    run(viewport, 1, isSmooth);
    viewport.activeCamera = 'top';
    run(viewport, 1, isSmooth);
    near(last, [400 + 30 / TANGENT, 300 + 45 / TANGENT]);
  });

  it('blends the short way from a tumbled camera, and from pole to pole by the front', async () => {
    for (const [pitch, halfway] of [
      [350, 40],
      [-90, 0],
    ]) {
      const viewport = await mountStill(`blend="1" allow-upside-down pitch="${pitch}"`, RIGS);
      viewport.activeCamera = 'top';
      run(viewport, 0.5);
      near(viewport.pose.pitch, halfway);
    }
  });

  it('ends a drag or a flight on the camera that it leaves', async () => {
    const viewport = await mountStill('', RIGS);
    await mouse.move(100, 100);
    await mouse.down();
    await mouse.move(200, 100);
    viewport.renderFrame();
    const flight = viewport.flyTo({ pitch: 50 });
    viewport.activeCamera = 'side';
    await mouse.move(300, 100);
    expect([await flight, viewport.yaw, viewport.children[1].yaw]).to.eql([false, -45, 90]);
  });

  it('reports an unknown name once, takes it up when it appears, and falls back when it goes', async () => {
    const viewport = await mount('active-camera="late"', RIGS);
    viewport.renderFrame();
    expect(takeLogs()).to.eql([
      `<camera-viewport> active-camera: "late" is not a rig's name, ["top","side","map"].`,
    ]);
    viewport.insertAdjacentHTML('beforeend', '<camera-rig name="late" yaw="7"></camera-rig>');
    await until(() => viewport.pose.yaw === 7);
    viewport.lastElementChild.remove();
    await until(() => viewport.pose.yaw === 0 && takeLogs().length);
  });

  it('wakes the loop when the active rig changes', async () => {
    const viewport = await mount('active-camera="side"', RIGS);
    const changes = record(viewport, 'camera-change');
    viewport.children[1].setAttribute('yaw', '10');
    await until(() => changes.length);
    expect(changes[0].pose.yaw).to.equal(10);
  });
});

describe('<camera-zone>', () => {
  it('joins the zones property, follows its attributes, and fires zone-change', async () => {
    const zone = '<camera-zone name="shaft" rect="0 0 100 100" lock="x"></camera-zone>';
    const viewport = await mountStill('mode="follow"', zone);
    const changes = record(viewport, 'zone-change');
    const subject = { x: 10, y: 10 };
    Object.assign(viewport, { subject, zones: [{ name: 'hall', rect: [100, 0, 100, 100] }] });
    run(viewport, 0.1);
    expect(viewport.pose.position).to.eql([50, 10]);
    subject.x = 150;
    run(viewport, 0.1);
    viewport.zones = null;
    viewport.firstElementChild.setAttribute('rect', '0 0 500 500');
    run(viewport, 0.1);
    viewport.firstElementChild.remove();
    run(viewport, 0.1);
    expect(changes.map(({ zone, previous }) => [previous?.name, zone?.name])).to.eql([
      [undefined, 'shaft'],
      ['shaft', 'hall'],
      ['hall', 'shaft'],
      ['shaft', undefined],
    ]);
  });

  it('is the same zone while it moves, until the subject leaves it', async () => {
    const lift = '<camera-zone name="lift" rect="-500 -500 1000 1000"></camera-zone>';
    const viewport = await mountStill('mode="follow"', lift, 80, 60);
    viewport.subject = { x: 0, y: 0 };
    viewport.renderFrame();
    const changes = record(viewport, 'zone-change');
    for (const x of [...Array(60).keys(), 501]) {
      viewport.firstElementChild.rect = [x - 500, -500, 1000, 1000];
      viewport.renderFrame(1 / 60);
    }
    expect(changes.map(({ zone, previous }) => [zone, previous.name])).to.eql([[null, 'lift']]);
  });

  it('takes blend-time, exit-margin and union as people type them', async () => {
    const zones = [0, 100].map(
      (x) =>
        `<camera-zone rect="${x} 0 100 60" confine union="hall${x ? ' ' : ''}" BLEND-TIME="250ms"
          exit-margin=" 8px"></camera-zone>`,
    );
    const viewport = await mountStill('mode="follow"', zones.join(''), 80, 60);
    viewport.subject = { x: 95, y: 10 };
    viewport.renderFrame();
    expect(viewport.camera.zone).to.include({ blendTime: 0.25, exitMargin: 8 });
    expect(viewport.pose.position).to.eql([95, 30]);
  });

  it('applies to its own rig alone', async () => {
    const rig =
      '<camera-rig name="r" mode="follow"><camera-zone rect="0 0 9 9"></camera-zone></camera-rig>';
    const viewport = await mount('mode="follow"', rig);
    viewport.subject = viewport.firstElementChild.subject = { x: 1, y: 1 };
    await frames(3);
    expect(viewport.camera.zone).to.equal(null);
    viewport.activeCamera = 'r';
    await until(() => viewport.camera.zone);
    viewport.querySelector('camera-zone').remove();
    await until(() => !viewport.camera.zone);
  });
});

describe('<camera-marker>', () => {
  const marker = (attributes, content = '') =>
    `<camera-marker ${attributes}><div style="width:40px;height:20px">${content}</div></camera-marker>`;
  const boxOf = (element) => {
    const { x, y, width, height } = element.getBoundingClientRect();
    return [x, y, width, height];
  };
  const isShown = (element) =>
    getComputedStyle(element).visibility === 'visible' && element.getBoundingClientRect().right > 0;

  it('is placed by its anchor in the same frame, and hidden behind the camera', async () => {
    const viewport = await mountStill('', marker('position="1 0 0"') + marker('anchor="100% 5"'));
    const [first, second] = viewport.children;
    near(boxOf(first), [380 + 30 / TANGENT, 290, 40, 20], 0.02);
    near(boxOf(second), [360, 295, 40, 20], 0.02);
    viewport.yaw = 180;
    second.position = [0, 0, -11];
    viewport.renderFrame();
    near(boxOf(first), [380 - 30 / TANGENT, 290, 40, 20], 0.02);
    expect([isShown(first), isShown(second)]).to.eql([true, false]);
  });

  it('is hidden behind the near plane of an orthographic camera', async () => {
    const children = marker('position="0 0 7.9"') + marker('position="0 0 8.1"');
    const viewport = await mountStill('projection="orthographic"', children);
    expect([...viewport.children].map(isShown)).to.eql([true, true]);
    viewport.near = 2;
    viewport.renderFrame();
    expect([...viewport.children].map(isShown)).to.eql([true, false]);
  });

  it('zooms and turns with a 2D world under scale="world"', async () => {
    const child = marker('position="0 10" anchor="0 0" scale="world"');
    const viewport = await mountStill('mode="2d" zoom="2" rotation="90"', child);
    near(boxOf(viewport.firstElementChild), [420, 220, 40, 80], 0.02);
  });

  for (const variant of ['', 'projection="orthographic"', 'without EXT_clip_control']) {
    it(`hides behind what was drawn, but not on it (${variant})`, async () => {
      if (variant.includes('EXT')) afterTest(hideExtension('EXT_clip_control'));
      const places = ['0 0 -1', '0.5 0.5 0', '0 0 1', '4 0 -1'];
      const markers = places.map((at) => marker(`occlude position="${at}"`)).join('');
      const viewport = await mountStill(
        `${variant} yaw="50"`,
        markers + marker('position="0 0 -1"') + '<camera-layer>',
      );
      drawRects(viewport.lastElementChild, [{ rect: [-2, -2, 4, 4] }]);
      viewport.renderFrame();
      expect([...viewport.querySelectorAll('camera-marker')].map(isShown)).to.eql([
        false,
        true,
        true,
        true,
        true,
      ]);
    });
  }

  it('hides by its own pixel among hundreds', async () => {
    // A row across the view, behind a wall with gaps. A world unit is 100 px.
    const xs = Array.from({ length: 300 }, (_, index) => (index * 2 - 299.5) / 100);
    const viewport = await mountStill(
      'projection="orthographic" ortho-size="3"',
      xs.map((x) => marker(`occlude position="${x} 0.005 -1"`)).join('') + '<camera-layer>',
    );
    const planks = [-2.9, -1.7, -0.6, 0.4, 2.1];
    drawRects(
      viewport.lastElementChild,
      planks.map((left) => ({ rect: [left, -1, 0.5, 2] })),
    );
    viewport.renderFrame();
    expect([...viewport.querySelectorAll('camera-marker')].map(isShown)).to.eql(
      xs.map((x) => !planks.some((left) => x > left && x < left + 0.5)),
    );
  });

  it('keeps presses and keys to itself, but passes the wheel on', async () => {
    const viewport = await mountStill(
      'mode="2d"',
      marker('position="100 0"', '<input style="width:30px">'),
    );
    const picks = record(viewport, 'pick-down');
    await drag([490, 300], [300, 300]);
    await click(495, 300);
    await keyboard.press('ArrowLeft');
    await keyboard.press('Enter');
    run(viewport, 0.1);
    expect([picks, viewport.position]).to.eql([[], [0, 0]]);
    await mouse.wheel(495, 300, 0, -100);
    near([viewport.zoom, ...viewport.position], [1.2, 95 - 95 / 1.2, 0]);
  });

  it('passes a pinch on, but not one finger', async function () {
    needs(this, 'touch');
    const viewport = await mountStill('mode="2d"', marker('position="100 0"'));
    await touch.start(1, 490, 300);
    await touch.move(1, 510, 300);
    expect(viewport.position).to.eql([0, 0]);
    await touch.start(2, 410, 300);
    await touch.move(2, 310, 300);
    near(viewport.zoom, 2);
  });

  it('is placed again after the page replaces its style', async () => {
    const viewport = await mountStill('', marker(''));
    viewport.firstElementChild.style.cssText = 'color:red';
    viewport.renderFrame();
    expect([isShown(viewport.firstElementChild), ...boxOf(viewport.firstElementChild)]).to.eql([
      true,
      380,
      290,
      40,
      20,
    ]);
  });

  it('never scrolls the host when focused', async () => {
    const viewport = await mountStill(
      'mode="2d"',
      marker('position="480 0"', '<button>b</button>'),
    );
    viewport.querySelector('button').focus();
    expect([viewport.scrollLeft, viewport.canvas.getBoundingClientRect().x]).to.eql([0, 0]);
  });
});

describe('other children', () => {
  it('are ordinary HTML above the canvas', async () => {
    const viewport = await mountStill('', '<button style="width:100px;height:100px">b</button>');
    const picks = record(viewport, 'pick');
    const clicks = record(viewport.firstElementChild, 'click');
    await click(50, 50);
    await mouse.wheel(50, 50, 0, -100);
    await click(200, 50);
    expect([clicks.length, picks.length, viewport.radius]).to.eql([1, 1, 10]);
  });
});
