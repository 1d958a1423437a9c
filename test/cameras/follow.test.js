import { expect } from '@open-wc/testing';
import { advance, LIMITS, overhang, settle } from '../support/cameras.js';
import { near } from '../support/near.js';
import { follow, jump, largestJolt, PLAIN, play, spreadOverRates } from '../support/platformer.js';

describe('FollowCamera', () => {
  it('starts on the subject, with no slide', () => {
    const camera = follow({ x: 1500, y: 500 }, { limits: LIMITS });
    advance(camera, 1, () => expect(camera.pose.position).to.eql([1500, 500]));
    expect(camera.step(1 / 60)).to.equal(false);
  });

  it('stays still while the subject is in the focus area, and then keeps it on the edge', () => {
    const subject = { x: 0, y: 0 };
    const camera = follow(subject, { lookAhead: 0, lookAheadTime: 0 });
    expect(camera.focusRect).to.eql([-40, -60, 80, 120]);
    Object.assign(subject, { x: 39, y: -59 });
    advance(camera, 1, () => expect(camera.pose.position).to.eql([0, 0]));
    Object.assign(subject, { x: 100, y: -100 });
    settle(camera);
    near(camera.pose.position, [60, -40]);
  });

  it('closes 1/32 and 1/16 of the gap in a 60 Hz frame', () => {
    const camera = follow({ x: 0, y: 0 }, PLAIN);
    camera.set({ subject: { x: 320, y: -100 } });
    advance(camera, 0.5);
    const [x, y] = camera.pose.position;
    camera.step(1 / 60);
    near(camera.pose.position, [x + (320 - x) / 32, y + (-100 - y) / 16]);
  });

  it('leads by 7, 12, 18 and 30% in steady runs', () => {
    const lag = -1 / (60 * Math.log(31 / 32));
    for (const speed of [100, 300, 600, 1200, -300]) {
      const { camera, subject } = play((time) => ({ x: speed * time, y: 0 }), 8);
      const lead = Math.min(80 - 40 + Math.abs(speed) * (0.7 - lag), 240);
      near(camera.pose.position[0] - subject.x, Math.sign(speed) * lead, 0.01);
    }
  });

  it('turns to face the other way only after 2% of the width', () => {
    const shiftAfter = (back) => {
      const script = (time) => ({ x: time < 1.01 ? 100 * time : 100 - back, y: 0 });
      const { camera } = play(script, 4);
      return camera.pose.position[0] - (camera.focusRect[0] + 40);
    };
    near([shiftAfter(15), shiftAfter(17)], [80, -80]);
  });

  it('never exceeds max-speed, in a panic or into a zone either', () => {
    const zones = [{ rect: [500, -1e5, 1e5, 2e5], lock: 'x' }];
    const script = (time) => ({ x: 900 * time, y: 2000 * time, grounded: false });
    const { path } = play(script, 2, { options: { maxSpeed: '200 50%', zones } });
    const speeds = [0, 1].map((axis) =>
      Math.max(...path.slice(1).map((now, at) => Math.abs(now[axis] - path[at][axis]) * 60)),
    );
    near(speeds, [200, 300]);
  });

  it('keeps y still through a jump, and follows a landing higher up with no jolt', () => {
    const level = play((time) => ({ x: 0, ...jump(time, 0.1, 800) }), 2);
    expect(level.path.every(([, y]) => y === 0)).to.equal(true);
    const { camera, path } = play((time) => ({ x: 0, ...jump(time, 0.1, 800, -150) }), 5);
    near(camera.pose.position[1], -90);
    // Setting off at once would be a jolt of 90 / 16 · 60 = 337.
    expect(largestJolt(path)).to.be.below(60);
  });

  it('catches a fall at the panic line', () => {
    const { camera, subject } = play((time) => ({ x: 0, y: 300 * time, grounded: false }), 5);
    const rate = -60 * (Math.log(15 / 16) + Math.log(3 / 4));
    near(camera.project([0, subject.y])[1], 600 * 0.75 + 300 / rate, 0.01);
  });

  for (const size of [
    [800, 600],
    [320, 180],
  ]) {
    it(`keeps the subject inside the safe margin at any speed at ${size.join('×')}`, () => {
      for (const speed of [50, 1000, 1e5]) {
        for (const rotation of [0, 30, 90]) {
          const script = (time) => ({
            x: speed * Math.abs((time % 1) - 0.5),
            y: speed * Math.sin(time * 3),
            grounded: time % 0.7 < 0.2,
          });
          const each = (camera, { x, y }) => {
            const shares = camera.project([x, y]).map((at, axis) => at / size[axis]);
            near(shares, [0.5, 0.5], 0.45 + 1e-9);
          };
          play(script, 3, { size, each, options: { rotation } });
        }
      }
    });
  }

  it('comes to rest with a focus area or look-ahead larger than the margins allow', () => {
    const subject = { x: 0, y: 0, facing: 1 };
    const camera = follow(subject, {
      focusArea: '10% 200%',
      lookAhead: '80%',
      maxLookAhead: '80%',
    });
    subject.y = 1000;
    settle(camera);
    near(camera.project([0, 1000]), [800 * 0.05, 600 * 0.75]);
  });

  it('keeps to the limits before the subject', () => {
    const script = (time) => ({
      x: 1000 + 3000 * Math.sin(time),
      y: 500 + 900 * Math.cos(time * 2),
    });
    const each = (camera) => expect(overhang(camera, LIMITS)).to.be.below(1e-9);
    play(script, 6, { each, options: { limits: LIMITS } });
  });

  it('eases to a new subject far off screen, and jumps only when told to', () => {
    const camera = follow({ x: 0, y: 0 }, PLAIN);
    const other = { x: 3200, y: 0 };
    camera.set({ subject: other });
    camera.step(1 / 60);
    expect(camera.pose.position[0]).to.be.within(0.01, 10);
    other.x = -5000;
    camera.jumpToSubject();
    expect(camera.pose.position).to.eql([-5000, 0]);
    expect(camera.step(1 / 60)).to.equal(false);
  });

  it('ignores a report with NaN', () => {
    for (const field of ['x', 'y', 'vx', 'facing']) {
      const subject = { x: 5, y: 6 };
      const camera = follow(subject);
      subject[field] = NaN;
      advance(camera, 0.1, () => expect(camera.pose.position).to.eql([5, 6]));
    }
  });

  it('waits for a first good report, then centres on it', () => {
    const subject = { x: NaN, y: NaN };
    const camera = follow(subject);
    Object.assign(subject, { x: 900, y: 9 });
    camera.step(1 / 60);
    expect(camera.pose.position).to.eql([900, 9]);
  });

  it('holds a flight to its end, then follows again with no cut', async () => {
    const camera = follow({ x: 0, y: 0 }, PLAIN);
    const flight = camera.flyTo({ position: '700 0' });
    advance(camera, 0.6);
    expect([await flight, camera.pose.position]).to.eql([true, [700, 0]]);
    const path = [camera.pose.position, camera.pose.position];
    settle(camera, () => path.push(camera.pose.position));
    expect(largestJolt(path)).to.be.below(250);
    expect(camera.pose.position).to.eql([0, 0]);
  });

  it('returns from a visit to where the subject is by then', () => {
    const script = (time) => ({ x: 300 * time, y: 0 });
    const each = (camera, _subject, time) => {
      if (Math.abs(time - 0.5) < 1e-6) camera.visit({ position: '-900 400' });
      if (Math.abs(time - 1.5) < 1e-6) near(camera.pose.position, [-900, 400]);
    };
    near(play(script, 3, { each }).path.at(-1), play(script, 3).path.at(-1));
  });

  it('zooms while following as it does at rest', () => {
    const zooms = [0, 300].map((speed) => {
      const each = (camera, _subject, time) => time < 0.02 && camera.zoomBy(2, [700, 100]);
      return play((time) => ({ x: speed * time, y: 0 }), 0.1, { each }).camera.pose.zoom;
    });
    near(
      zooms,
      [0, 1].map(() => 1 / (0.5 + 0.5 * 1e-7 ** (5 / 60))),
    );
  });
});

describe('following under pixel-snap', () => {
  const options = { zoom: 4, pixelSnap: true };

  it('keeps a walking subject on its screen pixel', () => {
    const pixels = new Set();
    const each = (camera, { x }, time) => {
      if (time > 6) pixels.add(Math.ceil(camera.project([x, 0])[0] - 0.5));
    };
    play((time) => ({ x: 18 * time, y: 0 }), 9, { options, each });
    expect(pixels.size).to.equal(1);
  });

  it('never steps the scenery backward, nor while the camera is still', () => {
    const origins = [];
    const each = (camera) => origins.push([camera.project([0, 0])[0], camera.pose.position[0]]);
    play((time) => ({ x: 18 * time, y: 0 }), 4, { options, each });
    origins.slice(1).forEach(([pixel, position], at) => {
      const step = Math.round(pixel - origins[at][0]);
      expect(step).to.be.within(position === origins[at][1] ? 0 : -Infinity, 0);
      near(pixel, 400 - 4 * position, 1);
    });
  });
});

describe('following at 30 to 240 Hz', () => {
  // Runs right, jumps onto a ledge, crosses into a room, turns round, and stops. Nothing happens
  // on a frame's boundary.
  const run = (time) => {
    const vx = time < 0.213 ? 0 : time < 3.107 ? 300 : time < 4.751 ? -300 : 0;
    const x =
      300 *
      (Math.min(Math.max(time, 0.213), 3.107) - 0.213 - Math.min(Math.max(time - 3.107, 0), 1.644));
    return {
      x,
      vx,
      facing: time < 0.213 ? 0 : time < 3.107 ? 1 : -1,
      ...jump(time, 0.77, 1050, -150),
    };
  };
  const smooth = (time) => ({ x: 400 * Math.sin(time * 1.3), y: 150 * Math.sin(time) });
  const zones = [{ rect: [611, -900, 1400, 1200], confine: true, zoom: 1.3 }];

  for (const [name, script, options] of [
    ['a run with a jump and a turn', run, {}],
    ['the same into a room', run, { zones }],
    ['a subject that reports only x and y', smooth, {}],
  ]) {
    it(`agrees within 0.5 px on ${name}`, () => {
      expect(spreadOverRates(script, 6, { options })).to.be.below(0.5);
    });
  }
});
