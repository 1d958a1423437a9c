// The subject stays in view: the follow camera.
import { expect } from '@open-wc/testing';
import { FollowCamera } from '../../src/core.ts';
import { followOptions } from '../../src/options/follow.ts';
import { casesOf, dice, optionsFrom, setWhatFits } from '../support/any-options.js';
import { advance, started } from '../support/cameras.js';
import { near } from '../support/near.js';

/** How many pixels a point lies outside what `inset`, given in pixels, leaves of a view. */
function pixelsOutside(camera, { x, y }, [width, height], inset = [0, 0, 0, 0]) {
  const [across, down] = camera.project([x, y]);
  const [top, right, bottom, left] = inset;
  return Math.max(left - across, across - width + right, top - down, down - height + bottom, 0);
}

/** Walks a member to a point at 200 units a second, calling `each` after every step. */
function walk(camera, member, [x, y], each) {
  const [fromX, fromY] = [member.x, member.y];
  const steps = Math.ceil((Math.hypot(x - fromX, y - fromY) / 200) * 60);
  for (let step = 1; step <= steps; step++) {
    member.x = fromX + ((x - fromX) * step) / steps;
    member.y = fromY + ((y - fromY) * step) / steps;
    advance(camera, 1 / 60, each);
  }
}

const showsAll = (camera, members, size) => () => {
  for (const member of members) expect(pixelsOutside(camera, member, size)).to.be.below(1e-6);
};

describe('a group', () => {
  const HALL = [
    { name: 'hall', rect: [0, 0, 1000, 300], confine: true, union: 'hall' },
    { name: 'hall', rect: [700, 0, 300, 1000], confine: true, union: 'hall' },
  ];

  it('shows while one member walks round the corner of a union', () => {
    const players = [
      { x: 550, y: 150 },
      { x: 600, y: 150 },
    ];
    const camera = started(FollowCamera, { subject: players, zones: HALL }, 400, 300);
    const check = showsAll(camera, players, [400, 300]);
    walk(camera, players[1], [720, 150], check);
    walk(camera, players[1], [720, 450], check);
    advance(camera, 5, check);
  });

  it('takes no zone that only its centre is in', () => {
    const players = [
      { x: 100, y: 150 },
      { x: 850, y: 900 },
    ];
    const zones = [...HALL, { name: 'third', rect: [0, 300, 700, 700], confine: true }];
    const camera = started(FollowCamera, { subject: players, zones }, 400, 300);
    advance(camera, 1, showsAll(camera, players, [400, 300]));
    expect(camera.zone).to.equal(null);
  });

  it('wins over a lock', () => {
    const players = [
      { x: 0, y: 0 },
      { x: 100, y: 0 },
    ];
    const zones = [{ rect: [-2000, -500, 4000, 1000], lock: 'both' }];
    const camera = started(FollowCamera, { subject: players, zones });
    walk(camera, players[1], [1200, 0], showsAll(camera, players, [800, 600]));
  });

  it('shows its first member where the limits leave no room for all', () => {
    const players = [
      { x: 800, y: 1000 },
      { x: 2200, y: 1000 },
    ];
    const options = { subject: players, limits: [0, 0, 3000, 2000] };
    const camera = started(FollowCamera, options, 390, 780);
    // At the safe margin, 5% of the width, so that the view reaches as far as it can to the other.
    advance(camera, 1, () => near(camera.project([800, 1000])[0], 19.5));
    players.reverse();
    advance(camera, 10);
    near(camera.project([2200, 1000])[0], 370.5, 0.1);
  });

  it('is not left behind by one-way, which still never scrolls back', () => {
    const players = [
      { x: 0, y: 0 },
      { x: 50, y: 0 },
    ];
    const camera = started(FollowCamera, { subject: players, oneWay: 'right' });
    let furthest = -Infinity;
    const check = () => {
      showsAll(camera, players, [800, 600])();
      expect(camera.pose.position[0]).to.be.at.least(furthest - 1e-9);
      furthest = camera.pose.position[0];
    };
    walk(camera, players[1], [1550, 0], check);
    walk(camera, players[1], [50, 0], check);
    advance(camera, 10, check);
  });
});

describe('a subject that leaves a confining room', () => {
  const rooms = (more) =>
    [0, 800].map((x) => ({ name: `${x}`, rect: [x, 0, 800, 600], confine: true, ...more }));

  it('shows inside the exit margin, for which the view passes the edge by no more', () => {
    const player = { x: 700, y: 300 };
    const camera = started(FollowCamera, { subject: player, zones: rooms({ exitMargin: 20 }) });
    const check = showsAll(camera, [player], [800, 600]);
    walk(camera, player, [815, 300], check);
    advance(camera, 5, check);
    expect(camera.zone.name).to.equal('0');
    near(camera.pose.position, [415, 300], 0.6);
    walk(camera, player, [700, 300], check);
    advance(camera, 10, check);
    near(camera.pose.position, [400, 300]);
  });

  it('shows while the view slides to the next', () => {
    const player = { x: 700, y: 300 };
    const camera = started(FollowCamera, { subject: player, zones: rooms() });
    walk(camera, player, [1000, 300], showsAll(camera, [player], [800, 600]));
  });
});

describe('under any options, the follow camera shows', () => {
  const LIMITS = [-1500, -1200, 3000, 2400];
  // The test sets these itself, or they are the promise's exceptions.
  const OWN = ['subject', 'zones', 'limits', 'inset', 'position', 'maxSpeed', 'oneWay'];
  const anyOptions = optionsFrom(followOptions, OWN);
  /** The slowest lag that is drawn has closed the widest gap after this many seconds. */
  const EASING_TIME = 15;

  function anyZones({ between, chance, oneOf }, isGroup) {
    return Array.from({ length: oneOf([0, 3, 8]) }, () => ({
      rect: [between(-1200, 800), between(-1000, 600), between(150, 1200), between(150, 1000)],
      ...(chance(0.7) && { confine: true, ...(chance(0.5) && { union: oneOf(['a', 'b']) }) }),
      ...(isGroup && chance(0.2) && { lock: oneOf(['x', 'y', 'both']) }),
      ...(chance(0.3) && { zoom: between(0.5, 3) }),
      ...(chance(0.3) && { exitMargin: between(0, 80) }),
    }));
  }

  function play(seed, count) {
    const random = dice(seed);
    const { between, chance, oneOf } = random;
    const isGroup = count > 1;
    const members = Array.from({ length: count }, () => ({ x: between(-300, 300), y: 0 }));
    const anySize = () =>
      oneOf([
        [800, 600],
        [390, 780],
        [400, 300],
      ]);
    let size = anySize();
    const inset = chance(0.3) ? [20, 90, 0, 30] : [0, 0, 0, 0];
    const camera = new FollowCamera({ inset, zones: anyZones(random, isGroup) });
    setWhatFits(camera, anyOptions(random));
    if (isGroup && chance(0.3)) camera.set({ oneWay: oneOf(['left', 'right', 'up', 'down']) });
    // Limits can hide the world's corners from a turned view.
    if (chance(0.4)) camera.set({ limits: LIMITS, rotation: 0 });
    camera.resize(...size);
    camera.set({ subject: isGroup ? members : members[0] });
    camera.step(0);

    /** Whether the widest view that the options allow certainly holds the whole group. */
    function hasRoom() {
      const [width, height] = [size[0] - inset[1] - inset[3], size[1] - inset[0] - inset[2]];
      const limited = camera.get('limits') ? Math.max(width / 3000, height / 2400) : 0;
      const zoom = Math.max(camera.get('minZoom'), limited);
      const [across, down] = ['x', 'y'].map((axis) => {
        const places = members.map((member) => member[axis]);
        return (Math.max(...places) - Math.min(...places)) * zoom;
      });
      if (camera.get('rotation')) return 2 * Math.max(across, down) < Math.min(width, height);
      return across < width && down < height;
    }

    function check(when) {
      // `pixel-snap` moves the picture by up to a pixel.
      const outside = (hasRoom() ? members : members.slice(0, 1)).map((member) =>
        pixelsOutside(camera, member, size, inset),
      );
      if (Math.max(...outside) > 1) expect.fail(`Seed ${seed}, ${when}: ${outside} px outside.`);
    }

    const disruptions = [
      () => camera.resize(...(size = anySize())),
      () => setWhatFits(camera, { ...anyOptions(random, 0.1), rotation: camera.get('rotation') }),
      () => camera.flyTo({ position: [900, -700] }, { duration: 0.3 }),
      () => camera.visit({ position: [-900, 700], zoom: 2 }, { duration: 0.2, hold: 0.1 }),
      () => camera.shake({ strength: 40, duration: 0.3 }),
    ];

    for (let leg = 0; leg < 6; leg++) {
      if (chance(0.08)) {
        oneOf(disruptions)();
        advance(camera, EASING_TIME, null, 10);
      }
      const speed = oneOf([150, 500, 2500]);
      const goals = members.map(() =>
        chance(0.8) ? [between(-1400, 1400), between(-1100, 1100)] : null,
      );
      for (const member of members) member.grounded = chance(0.7);
      const dt = oneOf([1 / 30, 1 / 60]);
      for (let step = 0; step < 30; step++) {
        members.forEach((member, at) => {
          const [x, y] = goals[at] ?? [member.x, member.y];
          const share = Math.min((speed * dt) / Math.hypot(x - member.x, y - member.y), 1);
          member.x += (x - member.x) * share;
          member.y += (y - member.y) * share;
        });
        camera.step(dt);
        check(`leg ${leg}, step ${step}`);
      }
    }
  }

  it('a single subject', () => {
    for (let seed = 0; seed < casesOf(120); seed++) play(seed, 1);
  });

  it('a whole group, or its first member where there is no room', () => {
    for (let seed = 0; seed < casesOf(120); seed++) play(seed, 2 + (seed % 2));
  });
});
