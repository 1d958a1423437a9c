// No driver can time a gesture, so these events are made here.
import { expect } from '@open-wc/testing';
import fc from 'fast-check';
import { Twist } from '../../src/input/twist.ts';
import { near } from '../support/near.js';
import { click, mountStill, record, run } from '../support/viewport.js';

async function handOn(attributes, pointerType = 'touch') {
  const viewport = await mountStill(`mode="2d" ${attributes}`, '', 800, 100);
  const send = (type, time, clientX, clientY = 50, pointerId = 7) => {
    const init = { bubbles: true, pointerId, pointerType, clientX, clientY };
    const event = new PointerEvent(`pointer${type}`, init);
    viewport.canvas.dispatchEvent(Object.defineProperty(event, 'timeStamp', { value: time }));
  };
  /** Drags 400 px in 200 ms. */
  const sweep = () => {
    send('down', 0, 100);
    for (let time = 10; time <= 200; time += 10) send('move', time, 100 + 2 * time);
  };
  const coast = () => {
    const [x] = viewport.position;
    run(viewport, 0.2);
    return x - viewport.position[0];
  };
  return { viewport, send, sweep, coast };
}

describe('a fling', () => {
  for (const pointerType of ['mouse', 'touch', 'pen']) {
    it(`needs a pointer that is still moving (${pointerType})`, async () => {
      const { send, sweep, coast } = await handOn('', pointerType);
      for (const hold of [50, 80, 100]) {
        for (const trembles of [false, true]) {
          sweep();
          for (let time = 10; trembles && time < hold; time += 10) {
            send('move', 200 + time, 500 + (time % 20 ? 1 : -1));
          }
          send('up', 200 + hold, 500);
          expect(coast(), `${hold} ms`).to.equal(0);
        }
      }
      sweep();
      send('up', 216, 500);
      expect(coast()).to.be.above(150);
    });

    it(`is only stopped by a click, and the next one picks (${pointerType})`, async () => {
      const { viewport, send, sweep, coast } = await handOn('inertia="0.9"', pointerType);
      const picks = record(viewport, 'pick');
      sweep();
      send('up', 200, 500);
      expect(coast()).to.be.above(0);
      for (const count of [0, 1]) {
        send('down', 500, 300);
        send('up', 550, 300);
        expect([coast(), picks.length]).to.eql([0, count]);
      }
    });
  }

  it('takes no click in its last, unseen creep', async () => {
    const { viewport, send, sweep, coast } = await handOn('');
    const picks = record(viewport, 'pick');
    sweep();
    send('up', 200, 500);
    // 2,000 px/s, halved 7 times a second, is down to 6 px/s.
    run(viewport, 1.2);
    await click(300, 50);
    expect([picks.length, coast()]).to.eql([1, 0]);
  });

  it('doesn’t come from the finger that is left of a pinch, unless that drags on', async () => {
    const { send, coast } = await handOn('');
    const leftover = (milliseconds) => {
      send('down', 0, 300);
      send('down', 0, 200, 50, 8);
      send('move', 100, 100, 50, 8);
      send('up', 100, 100, 50, 8);
      for (let time = 10; time <= milliseconds; time += 10) send('move', 100 + time, 300 + time);
      send('up', 100 + milliseconds, 300 + milliseconds);
      return coast();
    };
    expect(leftover(30)).to.equal(0);
    expect(leftover(400)).to.be.above(10);
  });
});

describe('a twist', () => {
  it('turns nothing while a pinch wobbles, then starts with no jump and catches up', async () => {
    const { viewport, send } = await handOn('rotate-drag="right"');
    const turnTo = (degrees, spread) => {
      const angle = (degrees * Math.PI) / 180;
      send('move', 0, 100 + spread * Math.cos(angle), 50 + spread * Math.sin(angle), 8);
    };
    send('down', 0, 100);
    send('down', 0, 200, 50, 8);
    [3, -5, 5, -3, 0].forEach((degrees, step) => {
      turnTo(degrees, 200 + 100 * step);
      expect(viewport.rotation).to.equal(0);
    });
    for (let degrees = 2; degrees <= 90; degrees += 2) {
      const before = viewport.rotation;
      turnTo(degrees, 600);
      expect(before - viewport.rotation).to.be.within(0, degrees <= 10 ? 0 : 2.7);
    }
    near(viewport.rotation, -90);
  });

  it('goes the fingers’ way, never much faster, and never falls far behind', () => {
    const steps = fc.array(fc.double({ min: -20, max: 20, noNaN: true }), { maxLength: 60 });
    const property = fc.property(steps, (all) => {
      const twist = new Twist();
      let behind = 0;
      for (const step of all) {
        const turn = twist.follow(step);
        behind += step - turn;
        expect(turn * step).to.be.at.least(-1e-9);
        expect(Math.abs(turn)).to.be.at.most(1.3 * Math.abs(step) + 1e-9);
        expect(Math.abs(behind)).to.be.at.most(15);
      }
    });
    fc.assert(property, { seed: 3 });
  });
});
