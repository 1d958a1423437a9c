import { expect } from '@open-wc/testing';
import { advance, LIMITS, overhang, settle } from '../../support/cameras.js';
import { near } from '../../support/near.js';
import { follow, jump, PLAIN, play, spreadOverRates, walk } from '../../support/platformer.js';

/** The seconds by which the default lags trail a steady run, for x and y. */
const TRAIL = [32, 16].map((lag) => -1 / (60 * Math.log(1 - 1 / lag)));

describe('look-ahead-axes', () => {
  const leadOf = (script, options, seconds = 9) => {
    const { camera, subject } = play(script, seconds, { options });
    return [camera.pose.position[0] - subject.x, camera.pose.position[1] - subject.y];
  };

  it('leads up and down as it does left and right, by shares of the smaller side', () => {
    const options = { lookAheadAxes: 'both' };
    for (const way of [1, -1]) {
      const [across] = leadOf((time) => ({ x: way * 300 * time, y: 0 }), options);
      const [, down] = leadOf((time) => ({ x: 0, y: way * 300 * time }), options);
      near(across, way * (60 - 40 + 300 * (0.7 - TRAIL[0])), 0.01);
      near(down, way * (60 - 60 + 300 * (0.7 - TRAIL[1])), 0.01);
    }
  });

  it('caps the lead on y at max-look-ahead, whatever the panic lines say', () => {
    const [, down] = leadOf((time) => ({ x: 0, y: -1500 * time }), { lookAheadAxes: 'y' });
    near(down, -0.3 * 600, 0.01);
  });

  it('leaves x alone under y', () => {
    const [across] = leadOf((time) => ({ x: 300 * time, y: 0, facing: 1 }), { lookAheadAxes: 'y' });
    near(across, -40 - 300 * TRAIL[0], 0.01);
  });

  it('takes vy where it is reported, and only where it leads on y', () => {
    const script = () => ({ x: 0, y: 0, vy: 100, facing: 1 });
    near(leadOf(script, { focusArea: 0, lookAheadAxes: 'both' }), [60, 70], 0.01);
    near(
      leadOf(() => ({ ...script(), vy: NaN }), { focusArea: 0 }),
      [80, 0],
      0.01,
    );
  });

  it('shifts the focus area on y', () => {
    const { camera } = play(() => ({ x: 0, y: 0, vy: 100 }), 3, {
      options: { lookAheadAxes: 'y' },
    });
    near(camera.focusRect[1] + 60 - camera.pose.position[1], -70);
  });

  it('gives the same path at any frame rate', () => {
    const options = { lookAheadAxes: 'both' };
    const round = walk(300, [0, 0], [0, -420], [480, -420], [480, 300], [480, -120]);
    const reporting = (time) => {
      const vy = time < 0.213 ? 0 : time < 2.107 ? 300 : -300;
      return { x: 0, y: 300 * (Math.max(time - 0.213, 0) - 2 * Math.max(time - 2.107, 0)), vy };
    };
    const leaping = (time) => ({ x: 0, ...jump(time, 0.77, 1050, -150) });
    for (const script of [round, reporting, leaping]) {
      expect(spreadOverRates(script, 8, { options })).to.be.below(1);
    }
  });
});

describe('subject-offset', () => {
  it('is there from the first frame, and after a jump to the subject', () => {
    const subject = { x: 10, y: 20 };
    const camera = follow(subject, { subjectOffset: '100 -200' });
    expect([camera.pose.position, camera.step(1 / 60)]).to.eql([[110, -180], false]);
    subject.x = 5000;
    camera.jumpToSubject();
    expect(camera.pose.position).to.eql([5100, -180]);
  });

  it('eases even with no lag, and peeks past a panic line', () => {
    const camera = follow({ x: 0, y: 0 }, { ...PLAIN, lag: 1 });
    camera.set({ subjectOffset: [0, -250] });
    camera.step(1 / 60);
    near(camera.pose.position, [0, -250 * (1 - Math.exp(-10 / 60))]);
    settle(camera);
    near(camera.pose.position, [0, -250]);
  });

  it('never takes the subject itself inside the safe margin, and rests there', () => {
    const camera = follow({ x: 0, y: 0 }, { subjectOffset: [-1e4, 0] });
    camera.set({ subjectOffset: [5000, 5000] });
    settle(camera, () => near(camera.pose.position, [0, 0], 360 + 1e-9));
    near(camera.project([0, 0]), [40, 30]);
  });

  it('has no say in which zone is active', () => {
    const zones = [{ rect: [50, -100, 200, 200], lock: 'both' }];
    const camera = follow({ x: 0, y: 0 }, { zones, subjectOffset: [100, 0] });
    advance(camera, 0.1);
    expect(camera.zone).to.equal(null);
  });

  it('gives the same path at any frame rate, whether it steps or changes in every frame', () => {
    const script = (time) => ({ x: 100 * time, y: 0 });
    const circling = (time) => [200 * Math.sin(3 * time), 200 * (1 - Math.cos(3 * time))];
    const stepping = (time) => (time > 1.0001 && time < 2.0001 ? [200, -150] : [0, 0]);
    for (const offsetAt of [circling, stepping]) {
      const before = (camera, time) => camera.set({ subjectOffset: offsetAt(time) });
      expect(spreadOverRates(script, 3, { before })).to.be.below(1);
    }
  });
});

describe('one-way', () => {
  const WAYS = { right: [0, 1], left: [0, -1], down: [1, 1], up: [1, -1] };
  const toAndFro = (time) => ({
    x: 900 * Math.sin(time * 1.5),
    y: -900 * Math.sin(time * 1.5),
    grounded: time % 1 < 0.5,
  });

  for (const [oneWay, [axis, sign]] of Object.entries(WAYS)) {
    it(`${oneWay} never scrolls back, lets the subject leave, and frees the other axis`, () => {
      const zones = [{ rect: [-300, -300, 200, 600], lock: 'both', blendTime: 0.4 }];
      const { path } = play(toAndFro, 6, { options: { oneWay, zones } });
      const moves = (on) => path.slice(1).map((now, at) => sign * (now[on] - path[at][on]));
      expect(Math.min(...moves(axis))).to.be.above(-1e-9);
      expect(sign * path.at(-1)[axis]).to.be.above(500);
      expect(Math.min(...moves(1 - axis))).to.be.below(-1);
    });
  }

  it('rests with the subject behind, and starts afresh at jumpToSubject', () => {
    const subject = { x: 0, y: 0 };
    const camera = follow(subject, { oneWay: 'right' });
    subject.x = -2000;
    settle(camera);
    expect(camera.pose.position).to.eql([0, 0]);
    camera.jumpToSubject();
    advance(camera, 0.1);
    expect(camera.pose.position).to.eql([-2000, 0]);
  });

  it('comes back from a visit ahead, even from one that replaced another', () => {
    const camera = follow({ x: 0, y: 0 }, { oneWay: 'right' });
    camera.visit({ position: '900 0' });
    advance(camera, 0.5);
    camera.visit({ position: '1500 0' });
    settle(camera);
    near(camera.pose.position, [0, 0]);
  });

  it('gives way to the limits when a zone zooms out', () => {
    const zones = [{ rect: [1900, 0, 100, 1000], zoom: 0.7 }];
    const each = (camera) => expect(overhang(camera, LIMITS)).to.be.below(1e-9);
    const options = { oneWay: 'right', limits: LIMITS, zones };
    const { camera } = play(walk(100, [1700, 500], [1950, 500]), 4, { options, each });
    settle(camera);
    near(camera.pose.position[0], 2000 - 400 / 0.7);
  });

  it('gives the same path at any frame rate', () => {
    const script = walk(300, [0, 0], [713, 0], [300, 0], [1500, 0]);
    expect(spreadOverRates(script, 9, { options: { oneWay: 'right' } })).to.be.below(1);
  });
});
