import { expect } from '@open-wc/testing';
import { Camera2D, FlyCamera, OrbitCamera } from '../../src/core.ts';
import { boxOf, middleOf } from '../layers/support.js';
import { casesOf, dice } from '../support/any-options.js';
import { started } from '../support/cameras.js';
import { near } from '../support/near.js';
import { frames, mountStill, place, run } from '../support/viewport.js';

const node = (x, y, width, height, more = '') =>
  `<div style="position:absolute;left:${x}px;top:${y}px;width:${width}px;height:${height}px;${more}"></div>`;
const layer = (content, attributes = '') =>
  `<camera-html-layer ${attributes}>${content}</camera-html-layer>`;
const marker = (position, attributes = '') =>
  `<camera-marker position="${position}" ${attributes}><div style="width:100px;height:40px"></div></camera-marker>`;

describe('reveal', () => {
  it('makes the smallest move on each axis, and none for what shows', async () => {
    const camera = started(Camera2D, {});
    expect(await camera.reveal([-400, -300, 800, 600])).to.equal(true);
    expect(camera.pose).to.eql({ position: [0, 0], zoom: 1, rotation: 0, stretch: 1 });
    await camera.reveal([900, 0, 100, 100], { padding: 10 });
    near([camera.pose.zoom, ...camera.pose.position], [1, 610, 0]);
  });

  it('zooms out only as far as the target needs, and never in', async () => {
    const camera = started(Camera2D, {});
    await camera.reveal([1000, 0, 1600, 100]);
    near([camera.pose.zoom, ...camera.pose.position], [0.5, 1800, 0]);
  });

  it('shows the start of what min-zoom leaves no room for', async () => {
    const camera = started(Camera2D, { minZoom: 0.8 });
    await camera.reveal([1000, 0, 5000, 100]);
    near([camera.pose.zoom, ...camera.pose.position], [0.8, 1500, 0]);
  });

  it('flies for its duration, keeps a named zoom, and can be interrupted', async () => {
    const camera = started(Camera2D, { limits: [0, 0, 400, 9000], zoom: 'fit-width' });
    const arrival = camera.reveal([0, 5000, 10, 10], { duration: 1 });
    camera.step(0.5);
    expect([camera.pose.zoom, camera.pose.position[1] < 4000]).to.eql([2, true]);
    camera.panBy(0, 10);
    expect(await arrival).to.equal(false);
    camera.resize(400, 600);
    expect(camera.goal.zoom).to.equal(1);
  });

  it('shows any box or sphere in any camera, and then has no more to do', async () => {
    for (let seed = 0; seed < casesOf(300); seed++) {
      const { between, chance, oneOf } = dice(seed);
      const Camera = oneOf([Camera2D, OrbitCamera, FlyCamera]);
      const isFlat = Camera === Camera2D;
      const angle = chance(0.5) ? between(-180, 180) : 0;
      const camera = started(Camera, {
        inset: oneOf([0, [10, 200, 50, 0]]),
        ...(isFlat
          ? { rotation: angle, zoom: between(2, 90) }
          : {
              roll: angle,
              yaw: between(-180, 180),
              pitch: between(15, 70),
              projection: oneOf(['perspective', 'perspective', 'orthographic']),
              panPlane: oneOf(['view', 'ground']),
            }),
      });
      const axes = isFlat ? [0, 1] : [0, 1, 2];
      const low = axes.map((axis) => (axis === 1 && !isFlat ? between(-3, 0) : between(-40, 40)));
      const sizes = axes.map(() => between(0, oneOf([1, 12])));
      const target = chance(0.3) ? { center: low, radius: sizes[0] } : [...low, ...sizes];
      await camera.reveal(target, { padding: 5 });

      const [top, right, bottom, left] = camera.get('inset');
      const points = Array.from({ length: 8 }, (_, corner) =>
        low.map((part, axis) => {
          const bit = (corner >> axis) & 1;
          return (
            part +
            (target.center
              ? ((2 * bit - 1) * sizes[0]) / Math.sqrt(axes.length)
              : bit * sizes[axis])
          );
        }),
      );
      for (const point of points) {
        const [x, y] = camera.project(point) ?? [];
        expect(x, `seed ${seed}`).to.be.within(left + 4.9, 800 - right - 4.9);
        expect(y, `seed ${seed}`).to.be.within(top + 4.9, 600 - bottom - 4.9);
      }
      const { pose } = camera;
      await camera.reveal(target, { padding: 4.9 });
      expect(camera.pose, `seed ${seed}`).to.eql(pose);
    }
  });
});

describe('fit and reveal of elements', () => {
  it('fit frames an element exactly, whatever the camera and the page have done', async () => {
    const viewport = await mountStill(
      'mode="2d" zoom="0.3" rotation="25"',
      layer(`<section>${node(1000, 500, 200, 100)}</section>`),
    );
    viewport.parentElement.style.transform = 'rotate(10deg) scale(0.7)';
    await viewport.fit(viewport.querySelector('div'), { rotation: 0 });
    near([viewport.pose.zoom, ...viewport.pose.position], [4, 1100, 550], 0.01);
  });

  it('fit takes a NodeList, an SVG shape and a whole layer', async () => {
    const svg =
      '<svg width="900" height="900"><rect x="100" y="200" width="80" height="30"/></svg>';
    const viewport = await mountStill(
      'mode="2d"',
      layer(svg + node(1000, 0, 10, 10) + node(1390, 90, 10, 10)),
    );
    const poses = [];
    for (const target of [
      viewport.querySelectorAll('div'),
      viewport.querySelector('rect'),
      viewport.firstElementChild,
    ]) {
      await viewport.fit(target);
      poses.push(viewport.pose.zoom, ...viewport.pose.position);
    }
    near(poses, [2, 1200, 50, 10, 140, 215, 800 / 1400, 700, 450], 0.01);
  });

  it('both allow for parallax', async () => {
    const viewport = await mountStill(
      'mode="2d"',
      layer(node(1000, 500, 200, 100), 'parallax="0.5 2" parallax-origin="30 40"'),
    );
    const element = viewport.querySelector('div');
    await viewport.reveal(element);
    viewport.renderFrame();
    near(boxOf(element), [600, 500, 200, 100], 0.02);
    await viewport.fit(element);
    viewport.renderFrame();
    near(boxOf(element), [0, 100, 800, 400], 0.02);
  });

  it('fit centres one marker, and leaves room for the boxes of several', async () => {
    const viewport = await mountStill('mode="2d" zoom="3"', marker('1000 0') + marker('2400 50'));
    const [first, second] = viewport.children;
    await viewport.fit(first);
    near([viewport.pose.zoom, ...viewport.pose.position], [3, 1000, 0]);
    await viewport.fit([first, second]);
    viewport.renderFrame();
    near([viewport.pose.zoom, boxOf(first)[0], boxOf(second)[0]], [0.5, 0, 700], 0.01);
  });

  it('reveal shows a whole marker in 3D, with padding in CSS pixels under resolution', async () => {
    const viewport = await mountStill('resolution="400 300"', marker('40 0 0', 'anchor="0 0"'));
    await viewport.reveal(viewport.firstElementChild, { padding: 20 });
    run(viewport, 0.05);
    near(middleOf(viewport.firstElementChild), [800 - 20 - 50, 320], 0.51);
  });

  it('reveal shows a card that hangs out of a marker, but not a closed one or what a box clips', async () => {
    const card = (style, content = '') =>
      `<p style="position:absolute;margin:0;width:100px;height:50px;${style}">${content}</p>`;
    const viewport = await mountStill(
      'mode="2d"',
      `<camera-marker position="-900 -900" anchor="0 0"><div>
        ${card('left:-120px;top:-70px;overflow:auto', '<b style="display:block;height:900px;margin-top:-200px"></b>')}
        ${card('left:-400px;visibility:hidden')}
        <details><summary>More</summary>${card('top:-300px')}</details></div></camera-marker>`,
    );
    await viewport.reveal(viewport.firstElementChild);
    viewport.renderFrame();
    near(boxOf(viewport.querySelector('p')), [0, 0, 100, 50], 0.02);
  });

  it('reveal works straight after the markup, before any frame', async () => {
    const box = place(
      `<camera-viewport mode="2d" style="height:100%">${layer(node(1000, 0, 10, 10))}</camera-viewport>`,
    );
    const viewport = box.firstElementChild;
    await viewport.reveal(viewport.querySelector('div'));
    await frames(3);
    near(viewport.pose.position, [610, 0]);
  });

  it('both refuse an element that is elsewhere or has no box, and move nothing', async () => {
    const other = await mountStill('mode="2d"', layer(node(0, 0, 9, 9)));
    const viewport = await mountStill(
      'mode="2d"',
      `${layer(`${node(900, 0, 9, 9)}<p id="gone" hidden>Gone</p>`)}<nav>Menu</nav>${marker('900 0', 'style="display:none"')}`,
    );
    const find = (selector) => viewport.querySelector(selector);
    const REFUSED = [
      [other.querySelector('div'), /^target: <div> is not a marker of this viewport/],
      [find('nav'), /^target: <nav> is not a marker/],
      [document.createElement('b'), /^target: <b> is not a marker/],
      [find('p'), /^target: <p id="gone"> has no box/],
      [find('camera-marker'), /^target: <camera-marker> has no box/],
      [[find('div'), find('p')], /^target\[1\]: <p id="gone"> has no box/],
      [[find('div'), null], /^target\[1\] is not an element/],
      [viewport.querySelectorAll('table'), /^target: the list is empty/],
    ];
    for (const method of ['fit', 'reveal']) {
      for (const [target, message] of REFUSED)
        expect(() => viewport[method](target)).to.throw(message);
      expect(() => viewport[method](find('div'), { padding: 400 })).to.throw(/leaves no room/);
    }
    expect(() => viewport.reveal(find('div'), { maxZoom: 2 })).to.throw(
      /maxZoom.*an option of reveal/,
    );
    expect(viewport.camera.goal).to.eql({ position: [0, 0], zoom: 1, rotation: 0, stretch: 1 });
  });
});
