// Viewports that move together.
import { expect } from '@open-wc/testing';
import { near } from '../support/near.js';
import { drag, frames, place, record, until } from '../support/viewport.js';

const markupOf = (attributes) =>
  `<camera-viewport link="a" ${attributes} style="height:200px"><camera-2d-layer units="screen"></camera-2d-layer></camera-viewport>`;

/** Viewports of 400 × 200, one below the other. */
async function linked(...each) {
  const box = place(each.map(markupOf).join(''), 400);
  await frames(4);
  return [...box.children];
}

const rest = (viewport) =>
  new Promise((resolve) => viewport.addEventListener('camera-rest', resolve, { once: true }));

/** Records what `read` gives in each draw of a viewport, by the animation frame's time. */
function draws(viewport, read = ({ camera }) => camera.pose) {
  const drawn = new Map();
  viewport.firstElementChild.draw = (frame) =>
    drawn.set(document.timeline.currentTime, read(frame));
  return drawn;
}

const FLAT = 'mode="2d" inertia="0"';

describe('link', () => {
  for (const [name, attributes, move] of [
    [
      'a flight',
      FLAT,
      (viewport) =>
        viewport.flyTo({ position: [900, 40], zoom: 3, rotation: 20 }, { duration: 0.2 }),
    ],
    ['a zoom', FLAT, (viewport) => viewport.zoomBy(3, [10, 10])],
    ['a property', FLAT, (viewport) => (viewport.position = [70, 80])],
    ['a visit', FLAT, (viewport) => viewport.visit({ zoom: 2 }, { duration: 0.15, hold: 0 })],
    ['a drag', FLAT, () => drag([200, 300], [120, 260])],
    ['a turn in 3D', 'mode="orbit"', (viewport) => viewport.rotateBy(50, 20)],
  ]) {
    it(`draws the same view in the same frame, for ${name}`, async () => {
      const viewports = await linked(attributes, attributes, attributes);
      const drawn = viewports.map((viewport) => draws(viewport));
      await frames(3);
      for (const each of drawn) each.clear();
      const rests = viewports.map(rest);
      await move(viewports[1]);
      await Promise.all(rests);
      const numbersOf = (pose) => Object.values(pose).flat();
      const moved = [...drawn[1]].filter(
        ([, pose], at, all) => at && `${numbersOf(pose)}` !== `${numbersOf(all[at - 1][1])}`,
      );
      expect(moved.length).to.be.above(0);
      for (const [time, pose] of moved) {
        for (const other of [0, 2]) near(numbersOf(drawn[other].get(time)), numbersOf(pose), 1e-9);
      }
      await frames(4);
      const counts = drawn.map(({ size }) => size);
      await frames(4);
      expect(
        drawn.map(({ size }) => size),
        'frames at rest',
      ).to.eql(counts);
    });
  }

  it('lets each keep its limits, without dragging the leader back', async () => {
    const [free, held] = await linked(FLAT, `${FLAT} limits="-300 -300 600 600"`);
    const sources = record(held, 'camera-change');
    expect(await free.flyTo({ position: [1000, 0] }, { duration: 0.1, arc: false })).to.equal(true);
    held.style.width = '300px';
    await frames(4);
    held.limits = '-400 -300 800 600';
    await rest(held);
    expect([free.pose.position, held.pose.position]).to.eql([
      [1000, 0],
      [250, 0],
    ]);
    expect(sources[0].source).to.equal('api');
    held.panBy(50, 0);
    expect(free.position).to.eql([200, 0]);
  });

  it('hands over to input on another, which cuts the flight short', async () => {
    const [first, second] = await linked(FLAT, FLAT);
    const flight = first.flyTo({ position: [1000, 0] }, { duration: 60, arc: false });
    const changes = record(first, 'camera-change');
    await drag([200, 300], [200, 250]);
    expect(await flight).to.equal(false);
    await until(() => second.pose.position[1] === second.position[1]);
    near(second.pose.position[1], 50);
    expect(first.pose).to.eql(second.pose);
    expect(changes.at(-1).source).to.equal('user');
  });

  it('lets a zoom finish when another is panned on its way', async () => {
    const [first, second] = await linked(FLAT, FLAT);
    first.zoomBy(8);
    await frames(2);
    second.panBy(80, 0);
    await rest(first);
    for (const { pose } of [first, second]) near([pose.zoom, ...pose.position], [8, -10, 0]);
  });

  it("gives one that joins the group's view, and leaves it its own home", async () => {
    const [first] = await linked(`${FLAT} zoom="4"`);
    first.jumpTo({ position: [5, 6] });
    first.insertAdjacentHTML('beforebegin', markupOf(`${FLAT} zoom="2"`));
    const late = first.previousElementSibling;
    await frames(4);
    for (const each of [first, late])
      expect(each.pose).to.eql({ position: [5, 6], zoom: 4, rotation: 0, stretch: 1 });
    expect(late.home).to.eql({ position: [0, 0], zoom: 2, rotation: 0, stretch: 1 });
  });

  it('leaves out another name, another kind of world, and one that has left', async () => {
    const [first, named, spatial, gone] = await linked(FLAT, FLAT, 'mode="orbit"', FLAT);
    named.link = 'b';
    gone.link = null;
    await null;
    first.jumpTo({ zoom: 3 });
    expect([named, spatial, gone].map(({ zoom }) => zoom)).to.eql([1, 1, 1]);
    named.link = 'a';
    expect(named.zoom).to.equal(3);
  });

  it('shares only the axes of link-axes', async () => {
    const [both, onlyX, onlyY] = await linked(
      FLAT,
      `${FLAT} link-axes="x"`,
      `${FLAT} link-axes="y"`,
    );
    both.jumpTo({ position: [5, 6], zoom: 2, stretch: 4, rotation: 10 });
    expect(onlyX.pose).to.eql({ position: [5, 0], zoom: 2, stretch: 0.5, rotation: 0 });
    expect(onlyY.pose).to.eql({ position: [0, 6], zoom: 1, stretch: 8, rotation: 0 });
    onlyX.flyTo({ position: [50, 70] }, { duration: 0.1 });
    await Promise.all([rest(both), onlyY.flyTo({ position: [30, 60] }, { duration: 0.2 })]);
    expect([both, onlyX, onlyY].map(({ pose }) => pose.position)).to.eql([
      [50, 60],
      [50, 70],
      [30, 60],
    ]);
  });

  it('shares the visible range under fill, at any width and after a resize', async () => {
    const CHART = `${FLAT} limits-fit="fill" zoom="fit" zoom-axes="x" link-axes="x"`;
    const [price, volume] = await linked(
      `${CHART} limits="0 0 1e9 500"`,
      `${CHART} limits="0 0 1e9 2"`,
    );
    volume.style.width = '250px';
    await frames(3);
    price.fit([2e8, 0, 1e6, 500]);
    for (const width of ['400px', '300px']) {
      price.style.width = width;
      await frames(3);
      near(volume.camera.visibleRect, [2e8, 0, 1e6, 2], 1e-5);
    }
    await Promise.all([rest(price), drag([100, 300], [125, 300])]);
    near(price.camera.visibleRect, [2e8 - 1e5, 0, 1e6, 500], 1e-5);
  });

  it('follows a leader that is off screen, or is removed on its way', async () => {
    const [first, second] = await linked(FLAT, FLAT);
    first.style.translate = '0 -5000px';
    await frames(4);
    first.zoom = 5;
    await rest(second);
    expect(second.pose.zoom).to.equal(5);
    first.style.translate = '';
    await frames(4);
    first.zoom = 50;
    await frames(2);
    first.remove();
    await rest(second);
    expect(second.pose.zoom).to.equal(50);
  });

  it('turns two auto-rotating views at the speed of one', async () => {
    const viewports = await linked(...Array(2).fill('auto-rotate="30" frameloop="never"'));
    for (let frame = 0; frame < 60; frame++) for (const each of viewports) each.renderFrame(1 / 60);
    near(
      viewports.map(({ pose }) => pose.yaw),
      [30, 30],
    );
  });

  it('follows a game, a switch of rig, and another mode of the same world', async () => {
    const [game, map] = await linked('mode="follow"', FLAT);
    const subject = (game.subject = { x: 500, y: 0 });
    await frames(2);
    expect(map.pose.position).to.eql([500, 0]);
    subject.x = 700;
    await frames(5);
    expect(map.pose.position).to.eql(game.pose.position).and.not.eql([500, 0]);
    game.insertAdjacentHTML(
      'beforeend',
      '<camera-rig name="far" mode="2d" position="9 9"></camera-rig>',
    );
    game.activeCamera = 'far';
    await frames(2);
    expect(map.pose.position).to.eql([9, 9]);

    const [orbit, fly] = await linked('link-axes="x"', 'mode="fly"');
    orbit.jumpTo({ yaw: 90, radius: 3 });
    near([...fly.pose.position, ...fly.pose.target], [3, 0, 0, 0, 0, 0]);
  });
});
