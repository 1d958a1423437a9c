// Random sequences of options, methods, input, resizes and time steps, in every mode.
import { expect } from '@open-wc/testing';
import fc from 'fast-check';
import { Camera2D } from '../../src/core.ts';
import { LIMITS, overhang, started } from '../support/cameras.js';
import { seededRandom } from '../support/random.js';
import { near } from '../support/near.js';
import { place, takeLogs } from '../support/viewport.js';

const between = (min, max) =>
  fc.integer({ min: 0, max: 1e4 }).map((at) => min + ((max - min) * at) / 1e4);
const scale = (least, most) => between(Math.log(least), Math.log(most)).map(Math.exp);
const some = (fields) => fc.record(fields, { requiredKeys: [] });
const list = (item, count) => fc.array(item, { minLength: count, maxLength: count });
const maybe = (arbitrary) => fc.option(arbitrary, { freq: 4 });
const call = (name, ...args) => fc.tuple(fc.constant(name), ...args);
const pixel = between(-100, 900);
const time = fc.constantFrom(0, 0.05, 0.3);

function operations(flat) {
  const axes = flat ? 2 : 3;
  const point = list(between(-3000, 3000), axes);
  const bounds = fc.tuple(point, list(scale(1, 5000), axes)).map((parts) => parts.flat());
  const angle = between(-400, 400);
  const pose = some(
    flat
      ? { position: point, zoom: scale(0.01, 100), rotation: angle, stretch: scale(0.01, 100) }
      : {
          position: point,
          target: point,
          radius: between(0, 500),
          yaw: angle,
          pitch: angle,
          roll: angle,
          zoom: scale(0.1, 10),
        },
  );
  const zone = fc.record(
    {
      rect: bounds,
      lock: fc.constantFrom('x', 'y', 'both'),
      confine: fc.boolean(),
      zoom: scale(0.1, 10),
    },
    { requiredKeys: ['rect'] },
  );
  const options = some({
    limits: maybe(bounds),
    smoothing: maybe(between(0, 0.7)),
    inertia: between(0, 0.7),
    rotateDrag: fc.constantFrom('left', 'right', null),
    wheel: fc.constant('zoom'),
    zoomTo: fc.constantFrom('cursor', 'center'),
    // On two sides only, so that `overhang` can tell the free part from the lens's shift.
    inset: maybe(fc.tuple(between(0, 200), between(0, 200)).map((sides) => [...sides, 0, 0])),
    ...(flat
      ? {
          maxZoom: maybe(scale(0.5, 50)),
          pixelSnap: fc.boolean(),
          yUp: fc.boolean(),
          zoomAxes: fc.constantFrom('x', 'y', 'both'),
          panAxes: fc.constantFrom('x', 'y', 'both'),
          boxZoomDrag: fc.constantFrom('left', null),
          zones: fc.array(zone, { maxLength: 3 }),
          lag: between(1, 40),
          maxSpeed: maybe(between(500, 5000)),
          focusArea: between(0, 900),
          panicLines: between(0, 500),
        }
      : {
          maxRadius: maybe(scale(1, 100)),
          minYaw: maybe(between(-90, 0)),
          maxPitch: maybe(between(0, 120)),
          allowUpsideDown: fc.boolean(),
          up: fc.constantFrom('y', 'z'),
          targetOffset: list(between(-3, 3), 3),
          recenterDelay: maybe(time),
          eyeHeight: maybe(scale(0.1, 10)),
          panPlane: fc.constantFrom('view', 'ground'),
          rotateStyle: fc.constantFrom('turntable', 'trackball'),
          fov: between(1, 179),
          projection: fc.constantFrom('perspective', 'orthographic'),
          orthoSize: maybe(scale(0.1, 100)),
        }),
  });
  return fc.oneof(
    call('set', options),
    call('set', pose),
    call(
      'set',
      fc.record({
        mode: fc.constantFrom(...(flat ? ['2d', 'follow'] : ['orbit', 'fly', 'chase'])),
      }),
    ),
    call('jumpTo', pose),
    call('flyTo', pose, fc.record({ duration: time })),
    call('flyTo', fc.array(pose, { minLength: 1, maxLength: 3 }), fc.record({ duration: time })),
    call('visit', pose, fc.record({ duration: time, hold: time })),
    call('fit', bounds, fc.record({ duration: time, padding: between(0, 500) })),
    call('shake', fc.record({ strength: between(0, 300) })),
    call('panBy', pixel, pixel),
    call('zoomBy', scale(0.1, 10), maybe(list(pixel, 2))),
    call('rotateBy', angle, angle, some({ roll: angle, about: point })),
    call('moveBy', angle, angle, angle),
    call('reset'),
    call('walk', between(-400, 400), between(-400, 400), fc.boolean()),
    call('resize', between(1, 300), between(1, 300)),
    call('wheel', pixel, pixel, between(-500, 500)),
    {
      weight: 4,
      arbitrary: call(
        'pointer',
        fc.constantFrom('down', 'move', 'move', 'up', 'cancel'),
        fc.nat(2),
        pixel,
        pixel,
      ),
    },
    call('key', fc.constantFrom('keydown', 'keyup'), fc.constantFrom('KeyW', 'KeyE', 'ArrowLeft')),
    { weight: 6, arbitrary: call('renderFrame', fc.constantFrom(0, 1 / 240, 1 / 60, 0.1)) },
  );
}

function checkFrame(viewport) {
  const { camera, limits } = viewport;
  const { pose } = camera;
  for (const name of ['view', 'projection', 'viewProjection', 'inverseViewProjection']) {
    expect(camera[`${name}Matrix`].every(Number.isFinite), name).to.equal(true);
  }
  const { origin, direction } = camera.rayAt(13, 7);
  near(
    camera.project(origin.map((at, axis) => at + direction[axis] * (pose.radius ?? 1))),
    [13, 7],
    1e-3,
  );
  if (!pose.target) return limits && expect(overhang(camera, limits) * pose.zoom).to.be.below(1e-5);
  const anchor = camera.mode === 'fly' ? pose.position : pose.target;
  if (limits)
    anchor.forEach((at, axis) =>
      expect(at).to.be.within(limits[axis], limits[axis] + limits[axis + 3]),
    );
  expect(pose.radius).to.be.within(0.05, viewport.maxRadius);
  if (viewport.rotateStyle === 'trackball') return;
  expect(pose.yaw).to.be.at.least(viewport.minYaw);
  expect(pose.pitch).to.be.at.most(viewport.maxPitch ?? (viewport.allowUpsideDown ? Infinity : 90));
}

async function play(box, mode, sequence) {
  box.innerHTML = `<camera-viewport mode="${mode}" frameloop="never" samples="0" style="height:100%"></camera-viewport>`;
  const viewport = box.firstElementChild;
  const subject = (viewport.subject = { x: 0, y: 0, grounded: true });
  const fire = (Type, type, init) =>
    viewport.canvas.dispatchEvent(new Type(type, { bubbles: true, ...init }));
  const actions = {
    set: (options) => Object.assign(viewport, options),
    walk: (dx, dy, grounded) =>
      Object.assign(subject, { x: subject.x + dx, y: subject.y + dy, grounded }),
    // No observer runs within one task, so this resizes by the one option that does the same.
    resize: (...size) => (viewport.resolution = size.map(Math.ceil)),
    wheel: (clientX, clientY, deltaY) => fire(WheelEvent, 'wheel', { clientX, clientY, deltaY }),
    pointer: (type, pointerId, clientX, clientY) =>
      fire(PointerEvent, `pointer${type}`, {
        pointerId: pointerId + 50,
        pointerType: pointerId ? 'touch' : 'mouse',
        clientX,
        clientY,
      }),
    fit(...parameters) {
      try {
        return viewport.fit(...parameters);
      } catch (error) {
        expect(error.message).to.match(/^padding: .* leaves no room/);
      }
    },
    key: (type, code) => viewport.dispatchEvent(new KeyboardEvent(type, { code })),
  };

  let unsettled = 0;
  for (const [name, ...args] of sequence) {
    const result = actions[name] ? actions[name](...args) : viewport[name](...args);
    if (result instanceof Promise) (unsettled++, result.then(() => unsettled--));
    checkFrame(viewport);
  }

  for (let id = 0; id < 3; id++) actions.pointer('cancel', id, 0, 0);
  viewport.dispatchEvent(new FocusEvent('blur'));
  for (let frame = 0; frame < 8; frame++) {
    viewport.renderFrame(frame < 3 ? 0.1 : 30);
    checkFrame(viewport);
  }
  expect(viewport.camera.step(1 / 60), 'still moving').to.equal(false);
  expect(viewport.pose).to.eql(viewport.camera.goal);
  await Promise.resolve();
  expect(unsettled, 'unsettled promises').to.equal(0);
  expect(takeLogs().filter((line) => !/min-radius|trackball/.test(line))).to.eql([]);
}

describe('random use of the element', () => {
  for (const mode of ['orbit', 'fly', '2d', 'follow', 'chase']) {
    it(`keeps matrices finite, limits and rays right, and comes to rest (${mode})`, async function () {
      this.timeout(240_000);
      const box = place('', 160, 120);
      const sequences = fc.array(operations(!/orbit|fly|chase/.test(mode)), {
        maxLength: 60,
        size: 'max',
      });
      await fc.assert(
        fc.asyncProperty(sequences, (sequence) => play(box, mode, sequence)),
        { seed: 11, numRuns: 60 },
      );
    });
  }
});

describe('random use of Camera2D', () => {
  it('never shows anything outside the limits in 10,000 operations', () => {
    const next = seededRandom(3);
    const any = (min, max) => min + next() * (max - min);
    const camera = started(Camera2D, { limits: LIMITS, smoothing: 0.4 });
    const pose = () => ({
      position: [any(-3e3, 5e3), any(-3e3, 4e3)],
      zoom: 2 ** any(-5, 5),
      rotation: any(-360, 360),
    });
    const moves = [
      () => camera.panBy(any(-900, 900), any(-900, 900)),
      () => camera.zoomBy(2 ** any(-3, 3), [any(0, 800), any(0, 600)]),
      () => camera.rotateBy(any(-90, 90)),
      () => camera.resize(any(50, 2500), any(50, 2500), any(1, 3)),
      () => camera.set({ ...pose(), pixelSnap: next() < 0.5 }),
      () => camera.flyTo(pose(), { duration: any(0, 0.2) }),
      () => camera.shake({ strength: 200 }),
      () => camera.set({ inset: next() < 0.5 ? 0 : [0, 0, any(0, 900), `${any(0, 100)}%`] }),
    ];
    let outside = 0;
    let atAnEdge = 0;
    for (let count = 0; count < 10_000; count++) {
      moves[Math.floor(next() * moves.length)]();
      for (let frame = 0; frame < 3; frame++, camera.step(any(0, 0.05))) {
        const beyond = overhang(camera, LIMITS);
        outside += beyond > 1e-6;
        atAnEdge += beyond > -1e-6;
      }
    }
    expect(outside).to.equal(0);
    expect(atAnEdge).to.be.above(1000);
  });
});
