import { expect } from '@open-wc/testing';
import { Camera2D, ChaseCamera, FlyCamera, FollowCamera, OrbitCamera } from '../../src/core.ts';
import { advance, LIMITS, outcome, overhang, settle, started } from '../support/cameras.js';
import { near } from '../support/near.js';

const linear = (time) => time;

for (const Camera of [OrbitCamera, FlyCamera, Camera2D, FollowCamera, ChaseCamera]) {
  describe(`timed moves of ${Camera.name}`, () => {
    it('flyTo sets the goal at once and arrives after its duration', async () => {
      const camera = started(Camera);
      const flight = camera.flyTo({ zoom: 4 });
      expect([camera.goal.zoom, camera.pose.zoom]).to.eql([4, 1]);
      advance(camera, 35 / 60);
      expect(await outcome(flight)).to.equal('pending');
      expect(camera.step(1 / 60)).to.equal(false);
      expect(await flight).to.equal(true);
      expect(camera.pose).to.eql(camera.goal);
    });

    it('a relative change cuts in from where the camera is', async () => {
      const camera = started(Camera);
      const flight = camera.flyTo({ zoom: 4 }, { duration: 1, easing: linear });
      advance(camera, 0.5);
      camera.panBy(1, 0);
      expect(await flight).to.equal(false);
      settle(camera, () => near(camera.pose.zoom, 2));
    });

    it('another move cuts in with no jump, of the pose or of its velocity', async () => {
      const camera = started(Camera);
      const first = camera.visit({ zoom: 4 });
      advance(camera, 0.3);
      const { zoom } = camera.pose;
      const second = camera.flyTo({ zoom: 0.5 });
      near(camera.pose.zoom, zoom);
      camera.step(1e-4);
      // Half-way, the usual easing goes at 1.5 times its mean speed.
      near(Math.log(camera.pose.zoom / zoom) / 1e-4, (1.5 * Math.log(4)) / 0.6, 0.01);
      settle(camera);
      expect([await first, await second, camera.pose.zoom]).to.eql([false, true, 0.5]);
    });

    it('its own goal, a resize or another option interrupts nothing', async () => {
      const camera = started(Camera);
      const flight = camera.flyTo({ zoom: 4 });
      advance(camera, 0.2);
      camera.set(camera.goal);
      camera.set({ maxZoom: null, panSmoothing: 0.5 });
      camera.resize(500, 500);
      settle(camera);
      expect(await flight).to.equal(true);
    });

    it('shake moves the picture by up to its strength, and leaves the goal alone', async () => {
      const camera = started(Camera);
      const { goal } = camera;
      const shaking = camera.shake({ strength: 20 });
      let most = 0;
      settle(camera, () => {
        const [x, y] = camera.project([0, 0, 0]);
        most = Math.max(most, Math.hypot(x - 400, y - 300));
        expect(camera.goal).to.eql(goal);
      });
      expect(most).to.be.within(16, 20);
      expect([await shaking, camera.pose]).to.eql([true, goal]);
    });

    it('restores the same matrices from JSON', () => {
      const camera = started(Camera);
      camera.rotateBy(400, 20);
      camera.zoomBy(1.7, [100, 50]);
      settle(camera);
      const matrix = [...camera.viewProjectionMatrix];
      const saved = JSON.stringify(camera.save());
      camera.zoomBy(3, [0, 0]);
      camera.rotateBy(9);
      camera.restore(JSON.parse(saved));
      expect([...camera.viewProjectionMatrix]).to.eql(matrix);
    });
  });
}

describe('flyTo', () => {
  it('takes the short way round, unless the yaw limits forbid it', () => {
    const ends = [{}, { minYaw: -180, maxYaw: 180 }].map((limits) => {
      const camera = started(OrbitCamera, { ...limits, yaw: 170 });
      camera.flyTo({ yaw: -170 });
      return camera.goal.yaw;
    });
    expect(ends).to.eql([190, -170]);
  });

  it('zooms out and in again on a long 2D way, and not on a short one', () => {
    const smallest = [100, 8000].map((x) => {
      const camera = started(Camera2D);
      const zooms = [];
      camera.flyTo({ position: [x, 0] });
      settle(camera, () => zooms.push(camera.pose.zoom));
      return Math.min(...zooms);
    });
    expect(smallest[0]).to.equal(1);
    expect(smallest[1]).to.be.below(0.25);
  });

  it('stays inside the limits under an easing that overshoots', () => {
    const camera = started(Camera2D, { limits: LIMITS });
    camera.flyTo({ position: '9999 0', zoom: 9, rotation: 80 }, { easing: (t) => t * (5 - 4 * t) });
    settle(camera, () => expect(overhang(camera, LIMITS)).to.be.below(1e-9));
  });

  it('heads for the nearer yaw limit when the yaw is beyond both', () => {
    const camera = started(OrbitCamera, { minYaw: 90, maxYaw: 170 });
    camera.flyTo({ position: [-1, 0, -10] });
    expect(camera.goal.yaw).to.equal(170);
  });

  it('overshoots a zoom by no more than double', () => {
    const camera = started(Camera2D);
    camera.flyTo({ zoom: 12 }, { easing: (t) => t * (3 - 2 * t) });
    settle(camera, () => expect(camera.pose.zoom).to.be.at.most(24));
  });

  it('ends when its easing throws or gives NaN', async () => {
    for (const easing of [() => NaN, () => expect.fail('broken')]) {
      const camera = started(Camera2D);
      const flight = camera.flyTo({ zoom: 2 }, { easing });
      expect(() => camera.step(0.1)).to.throw(/easing|broken/);
      expect(await flight).to.equal(false);
      settle(camera);
      expect(camera.pose.zoom).to.equal(2);
    }
  });
});

describe('visit', () => {
  it('flies along a line, holds, and returns, leaving the goal alone', async () => {
    const camera = started(Camera2D);
    const visit = camera.visit({ position: '6000 3000' }, { duration: 0.5, hold: 1 });
    const onLine = () => {
      near(camera.pose.position[0], 2 * camera.pose.position[1]);
      expect([camera.goal.position, camera.pose.zoom]).to.eql([[0, 0], 1]);
    };
    advance(camera, 0.5, onLine);
    advance(camera, 1, () => near(camera.pose.position, [6000, 3000]));
    advance(camera, 0.5, onLine);
    expect([await visit, camera.pose.position]).to.eql([true, [0, 0]]);
  });

  it('calls a hold function on arrival, and waits for its promise', async () => {
    const camera = started(Camera2D, { limits: LIMITS });
    let release;
    let seen;
    const hold = () => {
      seen = camera.pose.position;
      return new Promise((resolve) => (release = resolve));
    };
    const visit = camera.visit({ position: '9999 500' }, { hold });
    advance(camera, 5);
    expect([await outcome(visit), seen]).to.eql(['pending', [1600, 500]]);
    release();
    await outcome(visit);
    settle(camera);
    expect([await visit, camera.pose.position]).to.eql([true, [400, 300]]);
  });
});

describe('shake at a limit', () => {
  it('shows nothing outside unless told to, and ends at the start', () => {
    const worst = [false, true].map((ignoreLimits) => {
      const camera = started(Camera2D, { limits: LIMITS });
      const overhangs = [];
      camera.shake({ ignoreLimits });
      settle(camera, () => overhangs.push(overhang(camera, LIMITS)));
      expect(camera.pose.position).to.eql([400, 300]);
      return Math.max(...overhangs);
    });
    expect(worst[0]).to.be.below(1e-9);
    expect(worst[1]).to.be.above(7);
  });
});

describe('reset', () => {
  it('eases to the first step’s request without unwinding', () => {
    const camera = started(OrbitCamera, { yaw: 10, radius: 5 });
    camera.jumpTo({ yaw: 750, radius: 9 });
    camera.reset();
    settle(camera, () => expect(camera.pose.yaw).to.be.within(10, 30));
    expect(camera.pose).to.include({ yaw: 10, radius: 5 });
  });

  it('eases to `home` when there is one', () => {
    const camera = started(Camera2D, { zoom: 2 });
    camera.home = { position: '5 6' };
    camera.zoomBy(2);
    camera.reset();
    expect(camera.goal).to.eql({ position: [5, 6], zoom: 2, rotation: 0, stretch: 1 });
  });
});

describe('saved state', () => {
  // These stand for what users have stored. They must open in every later release.
  const VERSION_1 = [
    [Camera2D, '{"version":1,"mode":"2d","goal":{"position":[5,6],"zoom":2,"rotation":30}}'],
    [FollowCamera, '{"version":1,"mode":"follow","goal":{"position":[5,6],"zoom":2,"rotation":0}}'],
    ...Object.entries({ orbit: OrbitCamera, fly: FlyCamera }).map(([mode, Camera]) => [
      Camera,
      `{"version":1,"mode":"${mode}","goal":{"position":[5,2,3],"target":[1,2,3],"radius":4,"yaw":90,"pitch":0,"zoom":2}}`,
    ]),
  ];

  for (const [Camera, text] of VERSION_1) {
    it(`opens version 1 whole in ${Camera.name}, and saves it as the newest`, () => {
      const camera = started(Camera);
      const { mode, goal } = JSON.parse(text);
      camera.restore(JSON.parse(text));
      const added = 'yaw' in goal ? { roll: 0 } : { stretch: 1 };
      expect(camera.save()).to.eql({ version: 3, mode, goal: { ...goal, ...added } });
    });
  }

  it('opens version 1 with a roll, and takes a missing one for 0', () => {
    const state = JSON.parse(VERSION_1[2][1]);
    const camera = started(OrbitCamera);
    camera.restore({ ...state, goal: { ...state.goal, roll: 30 } });
    expect(camera.pose.roll).to.equal(30);
    camera.restore(state);
    expect(camera.pose.roll).to.equal(0);
  });

  it('shows a version 1 state from its eye, looking at its target, the same way up', () => {
    // prettier-ignore
    const samples = [
      [OrbitCamera, {}, [1, 2 - 3, 3 + 3 * Math.sqrt(3)], [1, 2, 3], 6, 360, -30, [0, 1, 0]],
      [OrbitCamera, { up: 'z', projection: 'orthographic' }, [1e6, -2, 123], [1e6, -2, 3], 120, 90, 90, [-1, 0, 0]],
      [OrbitCamera, { allowUpsideDown: true }, [0, 0, -10], [0, 0, 0], 10, 0, 180, [0, -1, 0]],
      [FlyCamera, {}, [4, 1.7, -9], [-6, 1.7, -9], 10, 90, 0, [0, 1, 0]],
    ];
    for (const [Camera, options, position, target, radius, yaw, pitch, upward] of samples) {
      const camera = started(Camera, { ...options, roll: 45 });
      const goal = { position, target, radius, yaw, pitch, zoom: 1 };
      camera.restore({ version: 1, mode: camera.mode, goal });
      near([...camera.pose.position, ...camera.project(target)], [...position, 400, 300]);
      const [x, y] = camera.project(target.map((part, axis) => part + upward[axis]));
      near(x, 400);
      expect(y).to.be.below(299);
    }
  });

  it('opens version 2 whole', () => {
    const text =
      '{"version":2,"mode":"orbit","goal":{"position":[5,2,3],"target":[1,2,3],"radius":4,"yaw":90,"pitch":0,"roll":-20,"zoom":2}}';
    const camera = started(OrbitCamera);
    camera.restore(JSON.parse(text));
    expect(camera.save()).to.eql({ ...JSON.parse(text), version: 3 });
    expect(() => camera.restore({ ...JSON.parse(VERSION_1[2][1]), version: 2 })).to.throw(
      /lacks roll/,
    );
  });

  it('refuses a damaged or newer state with its cause, and stays', () => {
    const camera = started(Camera2D, { zoom: 3 });
    const good = JSON.parse(VERSION_1[0][1]);
    for (const [state, cause] of [
      [null, /state: null/],
      [{ ...good, version: 4 }, /version 4 is newer/],
      [{ ...good, version: 3 }, /lacks stretch/],
      [{ ...good, version: undefined }, /no version/],
      [{ ...good, mode: 'warp' }, /mode: "warp"/],
      [JSON.parse(VERSION_1[2][1]), /"orbit" is not one that a camera in mode "2d"/],
      [{ ...good, goal: { position: [1, 2], zoom: 1 } }, /lacks rotation/],
      [{ ...good, goal: { ...good.goal, zoom: -1 } }, /zoom: -1/],
    ]) {
      expect(() => camera.restore(state)).to.throw(cause);
      expect(camera.goal).to.eql({ position: [0, 0], zoom: 3, rotation: 0, stretch: 1 });
    }
  });
});

describe('a camera that has tumbled upside down', () => {
  const tumbled = (options) => {
    const camera = started(OrbitCamera, { allowUpsideDown: true, ...options });
    camera.jumpTo({ pitch: 340 });
    return camera;
  };
  /** The degrees of pitch that it passes through until it rests, whole turns aside. */
  function travel(camera) {
    let last = camera.pose.pitch;
    let sum = 0;
    settle(camera, () => {
      const step = camera.pose.pitch - last;
      sum += Math.abs(step - 360 * Math.round(step / 360));
      last += step;
    });
    return sum;
  }

  for (const [name, move, degrees] of [
    ['flyTo', (camera) => camera.flyTo({ pitch: 10 }), 30],
    ['visit', (camera) => camera.visit({ pitch: 10 }), 60],
    ['reset', (camera) => camera.reset(), 20],
  ]) {
    it(`takes pitch the short way in ${name}`, () => {
      const camera = tumbled();
      move(camera);
      near(travel(camera), degrees);
    });
  }

  it('takes the long way where a pitch limit bars the short one', () => {
    const camera = tumbled({ maxPitch: 350 });
    camera.flyTo({ pitch: 10 });
    near(travel(camera), 330);
  });
});

describe('a flight to an angle', () => {
  it('clamps a pitch beyond a pole, when the camera may not be upside down', () => {
    const camera = started(OrbitCamera);
    camera.flyTo({ pitch: 300 });
    expect(camera.goal.pitch).to.equal(90);
  });

  it('makes a half turn in the direction that was asked for', () => {
    for (const yaw of [-180, 180]) {
      const camera = started(OrbitCamera);
      camera.flyTo({ yaw });
      expect(camera.goal.yaw).to.equal(yaw);
    }
  });
});
