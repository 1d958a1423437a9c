import { expect } from '@open-wc/testing';
import { Camera2D, FollowCamera, OrbitCamera } from '../../src/core.ts';
import { started } from '../support/cameras.js';
import { near } from '../support/near.js';

const read = (Camera, name, value) => new Camera({ [name]: value }).get(name);

describe('text as people type it', () => {
  for (const text of ['1 -2', ' 1,-2 ', '[1, -2]', '(1px  −2px)', '+1e0\n-.2E1', '1.0 , -2.']) {
    it(`reads ${JSON.stringify(text)} as a vector`, () => {
      expect(read(Camera2D, 'position', text)).to.eql([1, -2]);
    });
  }

  it('reads typed arrays and iterables as plain arrays', () => {
    expect(read(Camera2D, 'position', new Float32Array([1, 2]))).to.eql([1, 2]);
    expect(read(Camera2D, 'position', new Set([1, '2']))).to.eql([1, 2]);
  });

  it('reads angles in any unit', () => {
    const angles = ['90', '90deg', '0.25 TURN', `${Math.PI / 2}rad`, '90°'];
    near(
      angles.map((text) => read(Camera2D, 'rotation', text)),
      [90, 90, 90, 90, 90],
    );
  });

  it('reads keywords in any case, and flags as HTML and frameworks write them', () => {
    expect(read(Camera2D, 'limitsFit', ' Contain ')).to.equal('contain');
    const flags = ['', 'true', 'pixel-snap', true, 'false', ' FALSE ', false];
    const values = flags.map((value) => read(Camera2D, 'pixelSnap', value));
    expect(values).to.eql([true, true, true, true, false, false, false]);
  });

  it('clears a limit with none', () => {
    const camera = new OrbitCamera({
      limits: 'none',
      minPitch: 'None',
      maxRadius: 'Infinity',
      far: 'none',
    });
    const values = ['limits', 'minPitch', 'maxRadius', 'far'].map((name) => camera.get(name));
    expect(values).to.eql([null, -Infinity, Infinity, Infinity]);
  });

  it('reads lengths, one standing for two', () => {
    expect(read(FollowCamera, 'focusArea', '12.5%, 40px')).to.eql(['12.5%', 40]);
    expect(read(FollowCamera, 'lag', 8)).to.eql([8, 8]);
  });
});

describe('a change of options', () => {
  it('applies as one, in any order', () => {
    const options = { radius: 500, minRadius: 200, maxRadius: 400 };
    for (const entries of [Object.entries(options), Object.entries(options).reverse()]) {
      const camera = new OrbitCamera({ maxRadius: 20 });
      camera.set(Object.fromEntries(entries));
      expect(camera.get('radius')).to.equal(400);
    }
  });

  it('remembers a request beyond a limit', () => {
    const camera = started(OrbitCamera, { radius: 80, maxRadius: 50 });
    camera.set({ maxRadius: null });
    expect(camera.get('radius')).to.equal(80);
  });

  it('stores a confined request after a relative change', () => {
    const camera = started(OrbitCamera, { maxRadius: 50 });
    camera.zoomBy(0.001);
    camera.zoomBy(2);
    camera.set({ maxRadius: null });
    expect(camera.get('radius')).to.equal(25);
  });

  it('restores defaults with null and undefined', () => {
    const camera = new OrbitCamera({ yaw: 5, fov: 5 });
    camera.set({ yaw: null, fov: undefined });
    expect([camera.get('yaw'), camera.get('fov')]).to.eql([0, 45]);
  });

  it('lets an unset position yield to the angles beside it', () => {
    const camera = new OrbitCamera({ position: undefined, target: '0 5 0' });
    expect(camera.get('position')).to.eql([0, 5, 10]);
  });

  it('shares no array with the caller', () => {
    const limits = [0, 0, 9000, 9000];
    const camera = new Camera2D({ limits });
    limits[2] = camera.get('limits')[3] = 1;
    expect(camera.get('limits')).to.eql([0, 0, 9000, 9000]);
  });

  it('throws a message with the option, the value and what is accepted, and changes nothing', () => {
    const camera = started(OrbitCamera, { maxRadius: 50 });
    for (const [options, type, message] of [
      [
        { zoom: '1,5' },
        TypeError,
        'zoom: "1,5" is not a number above 0. Write decimals with a point.',
      ],
      [{ fov: 180 }, RangeError, 'fov: 180 is not an angle between 0 and 180.'],
      [{ target: '1 2' }, TypeError, 'target: "1 2" is not 3 numbers, x y z.'],
      [{ up: 'x' }, TypeError, 'up: "x" is not one of y, z.'],
      [{ minRadius: 60 }, RangeError, 'minRadius: 60 is not at most maxRadius, 50.'],
      [{ far: 0.01 }, RangeError, 'far: 0.01 is not above near, 0.01.'],
      [{ rotation: 5 }, TypeError, /^"rotation" \(given 5\) is not one of .*radius/],
    ]) {
      expect(() => camera.set({ yaw: 77, ...options })).to.throw(type, message);
      expect(camera.get('yaw')).to.equal(0);
    }
  });

  it('give the cause first and once, with the nearest name for one that is mistyped', () => {
    const camera = started(OrbitCamera);
    const messageOf = (call) => {
      try {
        return call();
      } catch (error) {
        return error.message;
      }
    };
    expect(
      [
        () => camera.jumpTo({ colour: 1 }),
        () => camera.jumpTo({ raduis: 1 }),
        () => camera.jumpTo({ zoom: -1 }),
        () => camera.flyTo({}, { Duration: 1 }),
        () => camera.set({ home: { pich: 1 } }),
        () => new OrbitCamera({ minRadious: 1 }),
        () => camera.get('min-radius'),
      ].map(messageOf),
    ).to.eql([
      'pose: "colour" is not a part of a pose (position, target, radius, yaw, pitch, roll, zoom).',
      'pose: "raduis" is not a part of a pose. Did you mean radius?',
      'pose: zoom: -1 is not a number above 0.',
      'options: "Duration" is not an option of flyTo. Did you mean duration?',
      'home: "pich" is not a part of a pose. Did you mean pitch?',
      '"minRadious" (given 1) is not an option. Did you mean minRadius?',
      '"min-radius" is not an option. Did you mean minRadius?',
    ]);
  });
});
