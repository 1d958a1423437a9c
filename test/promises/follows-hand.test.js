// The picture follows the hand.
import { expect } from '@open-wc/testing';
import { intersectPlane, intersectSphere } from '../../src/core.ts';
import { inputOptions } from '../../src/options/input.ts';
import { MODE_OPTIONS } from '../../src/options/modes.ts';
import { casesOf, dice, optionsFrom } from '../support/any-options.js';
import { frames, place, run, takeLogs } from '../support/viewport.js';

const RADIANS = Math.PI / 180;
const SIZES = [
  [240, 180],
  [160, 260],
  [300, 140],
];
const RECT = [-600, -150, 1200, 300];
const BOX = [-12, -12, -12, 24, 24, 24];

const EXCEPTIONS = [
  // The test sets these itself.
  ...['inset', 'limits'],
  // These scale a gesture, turn it off, or give it another meaning.
  ...Object.keys(inputOptions).filter((name) => /Sensitivity$|Drag$/.test(name)),
  ...['wheel', 'oneFinger', 'zoomTo', 'cooperative', 'noControls'],
  // These move the picture with no hand on it.
  ...['autoRotate', 'edgePanWhen'],
];

/** For each mode, a function that draws its camera and input options. */
const optionsExcept = (...more) =>
  Object.fromEntries(
    ['2d', 'orbit', 'fly', 'look'].map((mode) => [
      mode,
      optionsFrom({ ...MODE_OPTIONS[mode], ...inputOptions }, [...EXCEPTIONS, ...more]),
    ]),
  );

const minus = (a, b) => a.map((part, axis) => part - b[axis]);
const along = (from, way, share = 1) => from.map((part, axis) => part + way[axis] * share);
const dot = (a, b) => a.reduce((sum, part, axis) => sum + part * b[axis], 0);
const length = (a) => Math.hypot(...a);

let pointers = 100;

/** A viewport or its rig, with drawn options and a drawn past, and a hand to work it. */
class Scene {
  constructor(seed, modes, anyOptions, ownOptions = () => ({})) {
    const random = (this.random = dice(seed));
    const { between, chance, oneOf } = random;
    const mode = (this.mode = oneOf(modes));
    this.name = `Seed ${seed}, ${mode}`;
    this.size = oneOf(SIZES);
    this.inset = chance(0.4) ? [10, 40, 0, 15] : [0, 0, 0, 0];
    this.pointerType = oneOf(['mouse', 'touch']);
    this.pointerId = ++pointers;
    this.box = place(
      '<camera-viewport frameloop="never" style="height:100%"><camera-2d-layer></camera-2d-layer></camera-viewport>',
      ...this.size,
    );
    const viewport = (this.viewport = this.owner = this.box.firstElementChild);
    viewport.inset = this.inset;
    if (chance(0.3)) {
      this.owner = viewport.appendChild(document.createElement('camera-rig'));
      this.owner.name = viewport.activeCamera = 'rig';
    }
    const angle = chance(0.6) ? oneOf([90, 180, between(-400, 400)]) : 0;
    Object.assign(
      this.owner,
      { mode, panDrag: 'middle', rotateDrag: 'right', oneFinger: 'pan' },
      { wheel: 'zoom', zoomTo: 'cursor' },
      mode === '2d'
        ? {
            rotation: angle,
            limits: chance(0.6) ? RECT : null,
            yUp: chance(0.5),
            zoomAxes: oneOf(['x', 'y', 'both', 'both']),
          }
        : { roll: angle, pitch: between(-70, 70), limits: chance(0.4) ? BOX : null },
      { zoom: oneOf([0.5, 1, 4]) },
      anyOptions[mode](random, 0.15),
      ownOptions(random),
    );
  }

  anyPose() {
    const { between } = this.random;
    const zoom = 2 ** between(-1, 2);
    if (this.mode === '2d')
      return {
        zoom,
        stretch: 2 ** between(-2, 2),
        position: [between(-700, 700), between(-200, 200)],
      };
    const anchor = this.mode === 'orbit' ? 'target' : 'position';
    const point = [0, 0, 0].map(() => between(-14, 14));
    return { zoom, [anchor]: point, yaw: between(-180, 180), pitch: between(-70, 70) };
  }

  /** Starts a drawn flight, shake or resize, and runs its first frames. */
  async disturb() {
    const { viewport, random } = this;
    viewport.renderFrame();
    const { size } = this;
    random.oneOf([
      () => {},
      () => viewport.flyTo(this.anyPose(), { duration: 0.3 }),
      () => viewport.visit(this.anyPose(), { duration: 0.1, hold: 0.1 }),
      () => viewport.shake({ strength: 10, duration: 0.3 }),
      () => {
        const [width, height] = (this.size = random.oneOf(SIZES));
        Object.assign(this.box.style, { width: `${width}px`, height: `${height}px` });
      },
    ])();
    // The browser reports a size at the end of a frame.
    if (this.size !== size) await frames(2);
    run(viewport, 0.05);
  }

  /** Runs frames until the picture has stood still for longer than a visit holds. */
  settle() {
    for (let frame = 0, still = 0, last; still < 4; frame++) {
      if (frame > 1000) expect.fail(`${this.name}: the camera never came to rest.`);
      this.viewport.renderFrame(0.1);
      // Under `pixel-snap`, the picture can stand still while the pose creeps on.
      const now = `${this.viewport.camera.viewProjectionMatrix} ${this.viewport.pose.position}`;
      still = now === last ? still + 1 : 0;
      last = now;
    }
  }

  anyPixel() {
    return this.size.map((side) => Math.round(side * this.random.between(0.1, 0.9)));
  }

  #point(type, [clientX, clientY], button, buttons) {
    const { pointerType, pointerId } = this;
    const init = { clientX, clientY, button, buttons, pointerType, pointerId };
    this.#send(new PointerEvent(type, { ...init, bubbles: true, composed: true }));
  }

  #send(event) {
    this.viewport.canvas.dispatchEvent(event);
  }

  press(action, pixel) {
    this.owner.oneFinger = action;
    const byMouse = action === 'pan' ? [1, 4] : [2, 2];
    const [button, buttons] = this.pointerType === 'touch' ? [0, 1] : byMouse;
    this.viewport.renderFrame(0);
    this.#point('pointerdown', pixel, button, (this.buttons = buttons));
  }

  move(pixel) {
    this.#point('pointermove', pixel, -1, this.buttons);
  }

  /** Lets go with no fling, whose speed would depend on the machine's. */
  release() {
    this.#point('pointercancel', [0, 0], -1, 0);
  }

  notch([clientX, clientY], sign) {
    const init = { clientX, clientY, deltaY: -100 * sign };
    this.#send(new WheelEvent('wheel', { ...init, bubbles: true, composed: true }));
  }

  /** The point that a pan holds: in 3D, on the plane through the target. Null near the horizon. */
  pointAt(pixel) {
    const { origin, direction } = this.viewport.rayAt(...pixel);
    if (this.mode === '2d') return origin.slice(0, 2);
    const { position, target } = this.viewport.pose;
    const ahead = minus(target, position);
    let normal = ahead;
    if (this.mode === 'orbit' && this.owner.panPlane !== 'view') {
      normal = this.owner.up === 'z' ? [0, 0, 1] : [0, 1, 0];
      // The ground moves at most 16 times as far as the view's plane would.
      const sine = dot(ahead, normal) / length(ahead);
      const depth = dot(direction, ahead) / length(ahead);
      const steepness = (Math.sign(sine) * dot(direction, normal)) / depth;
      if (Math.abs(sine) < 0.1 || steepness < 0.3 * Math.sqrt(Math.abs(sine))) return null;
    }
    return along(origin, direction, dot(minus(target, origin), normal) / dot(direction, normal));
  }

  /** Whether the limits would let the camera slide until `point` is at `pixel`. */
  allows(point, pixel) {
    const { limits, limitsFit } = this.owner;
    const there = this.pointAt(pixel);
    const locked = this.mode === '2d' && { x: 1, y: 0 }[this.owner.panAxes];
    // The promise leaves out an axis that the camera may not pan along.
    if (typeof locked === 'number' && Math.abs(point[locked] - there[locked]) > 1e-9) return false;
    if (!there || !limits) return !!there;
    const { position, target, zoom, stretch, rotation } = this.viewport.pose;
    const anchor = along(this.mode === 'orbit' ? target : position, minus(point, there));
    let reach = [0, 0, 0];
    if (this.mode === '2d') {
      const [top, right, bottom, left] = this.inset;
      const [width, height] =
        limitsFit === 'center' ? [0, 0] : minus(this.size, [left + right, top + bottom]);
      const [cos, sin] = [Math.cos, Math.sin].map((of) => Math.abs(of(rotation * RADIANS)));
      const snap = this.owner.pixelSnap ? 2 : 0;
      reach = [width * cos + height * sin, width * sin + height * cos].map(
        (side, axis) => (side / 2 + snap) / zoom / (axis ? stretch : 1),
      );
    }
    return anchor.every((part, axis) => {
      const inside = part - limits[axis];
      // Under `fill` a view may be exactly as large as the limits.
      return (
        inside >= reach[axis] - 1e-9 && inside <= limits[axis + anchor.length] - reach[axis] + 1e-9
      );
    });
  }

  expectAt(point, pixel, tolerance) {
    const shown = this.viewport.project(point);
    if (shown && length(minus(shown, pixel)) <= tolerance) return;
    expect.fail(`${this.name}: the point is at ${shown}, and the pointer at ${pixel}.`);
  }
}

/** Plays `count` seeds, of which at least `share` must return that they had something to check. */
async function forSeeds(count, share, play) {
  let checks = 0;
  // Ten at a time, which share their waits for the browser's frames.
  for (let first = 0; first < casesOf(count); first += 10) {
    const results = await Promise.allSettled(
      Array.from({ length: 10 }, (_, at) => play(first + at)),
    );
    for (const { value, reason } of results) {
      if (reason) throw reason;
      if (value) checks++;
    }
    for (const viewport of document.querySelectorAll('camera-viewport'))
      viewport.parentNode.remove();
    // Some of the options clash, and some get hints.
    takeLogs();
  }
  expect(checks).to.be.above(share * casesOf(count));
}

/** Gives the scene a past, and lets it come to rest. */
async function lived(scene) {
  await null;
  await scene.disturb();
  await scene.disturb();
  scene.settle();
  return scene;
}

describe('under any options', () => {
  it('a pan keeps the grabbed point under the pointer, where the limits allow', async () => {
    // A walker neither rises nor sinks, and input doesn't pan a globe.
    const anyOptions = optionsExcept('eyeHeight', 'globeRadius');
    await forSeeds(100, 0.5, async (seed) => {
      const scene = await lived(new Scene(seed, ['2d', 'orbit', 'fly'], anyOptions));
      const { viewport, random, owner } = scene;
      if (random.chance(0.2)) {
        // The hand catches a flight.
        viewport.flyTo(scene.anyPose(), { duration: 0.3 });
        run(viewport, 0.15);
      }
      const from = scene.anyPixel();
      const way = minus(scene.anyPixel(), from);
      const path = [0.4, 0.7, 1].map((share) => along(from, way, share).map(Math.round));
      scene.press('pan', from);
      const point = scene.pointAt(from);
      // A shorter way might be a tap.
      if (length(way) < 25 || !point || !path.every((pixel) => scene.allows(point, pixel)))
        return false;
      for (const pixel of path) {
        scene.move(pixel);
        run(viewport, random.oneOf([0, 1, 3]) / 60);
      }
      scene.settle();
      scene.expectAt(point, path.at(-1), scene.mode === '2d' && owner.pixelSnap ? 2 : 0.01);
      return true;
    });
  });

  it('wheel notches in 2D end with their first point under the pointer, where the limits allow', async () => {
    const anyOptions = optionsExcept();
    // From the widest view, the limits push the first notches aside.
    const fitted = ({ chance, oneOf }) =>
      chance(0.6) && {
        limits: RECT,
        zoom: 'fit',
        limitsFit: oneOf(['cover', 'contain', 'scale-down', 'fill']),
      };
    await forSeeds(80, 0.4, async (seed) => {
      const scene = await lived(new Scene(seed, ['2d'], anyOptions, fitted));
      const { viewport, random, owner } = scene;
      const pixel = scene.anyPixel();
      const point = scene.pointAt(pixel);
      const { zoom, stretch } = viewport.pose;
      const signs = [
        ...Array(random.oneOf([0, 2, 6])).fill(-1),
        ...Array(random.oneOf([3, 12])).fill(1),
      ];
      for (const sign of signs) {
        scene.notch(pixel, sign);
        run(viewport, random.oneOf([0, 1, 4]) / 60);
      }
      scene.settle();
      const growths = [1, viewport.pose.stretch / stretch].map(
        (part) => (part * viewport.pose.zoom) / zoom,
      );
      const growth = Math.max(...growths);
      if (growths.every((each) => each === 1) || !scene.allows(point, pixel)) return false;
      // The zoom magnifies what `pixel-snap` had rounded off: at a limit, up to a pixel on each axis.
      scene.expectAt(point, pixel, owner.pixelSnap ? 1 + Math.SQRT2 * growth : 0.01);
      return true;
    });
  });

  it('a drag and the wheel in look keep the direction under the pointer, away from the poles', async () => {
    // `look.test.js` has the limits.
    const anyOptions = optionsExcept('minYaw', 'maxYaw', 'minPitch', 'maxPitch');
    await forSeeds(60, 0.3, async (seed) => {
      const scene = await lived(new Scene(seed, ['look'], anyOptions));
      const { viewport, random, owner } = scene;
      const [from, to] = [scene.anyPixel(), scene.anyPixel()];
      const { origin, direction } = viewport.rayAt(...from);
      // Without a roll, a pixel can only show directions that are no nearer a pole than it can be.
      const tilt = Math.asin(Math.abs(direction[owner.up === 'z' ? 2 : 1]));
      const ahead = minus(viewport.pose.target, viewport.pose.position);
      const [first, last] = [from, to].map((pixel) =>
        Math.acos(dot(viewport.rayAt(...pixel).direction, ahead) / length(ahead)),
      );
      if (length(minus(to, from)) < 25 || tilt + Math.max(first, last) > Math.PI / 2) return false;
      scene.press('pan', from);
      scene.move(to);
      scene.release();
      for (let notch = 0; notch < 4; notch++) {
        run(viewport, random.oneOf([0, 1, 4]) / 60);
        if (!notch) scene.settle();
        scene.notch(to, 1);
      }
      scene.settle();
      scene.expectAt(along(origin, direction, 100), to, 0.01);
      return true;
    });
  });

  it('a drag keeps the grabbed point of a globe under the pointer, away from the poles', async () => {
    const anyOptions = optionsExcept(
      'minYaw',
      'maxYaw',
      'minPitch',
      'maxPitch',
      'aspect',
      'orthoSize',
    );
    const globe = ({ between }) => ({ globeRadius: 100, radius: 100 + 2 ** between(-3, 7) });
    await forSeeds(60, 0.4, async (seed) => {
      const scene = await lived(new Scene(seed, ['orbit'], anyOptions, globe));
      const { viewport, owner } = scene;
      const { target, position, radius } = viewport.pose;
      const pixels = [scene.anyPixel(), scene.anyPixel()];
      const normals = pixels.map((pixel) => {
        const ray = viewport.rayAt(...pixel);
        const distance = intersectSphere(ray, target, 100);
        return (
          distance &&
          minus(along(ray.origin, ray.direction, distance), target).map((part) => part / 100)
        );
      });
      if (!normals.every(Boolean) || length(minus(...pixels)) < 25) return false;
      const latitude = Math.asin(Math.abs(normals[0][owner.up === 'z' ? 2 : 1]));
      const asides = normals.map((normal) =>
        Math.acos(dot(normal, minus(position, target)) / radius),
      );
      if (latitude + Math.max(...asides) > 75 * RADIANS) return false;
      scene.press('rotate', pixels[0]);
      scene.move(pixels[1]);
      scene.settle();
      scene.expectAt(along(target, normals[0], 100), pixels[1], 0.01);
      return true;
    });
  });

  it('a pan keeps the picked point of terrain under the pointer', async () => {
    const anyOptions = optionsExcept('globeRadius', 'aspect', 'orthoSize');
    await forSeeds(60, 0.4, async (seed) => {
      let collider;
      const terrain = ({ between }) => {
        const normal = [between(-0.3, 0.3), 1, between(-0.3, 0.3)];
        collider = (ray) => intersectPlane(ray, [0, 0, 0], normal);
        return { panPlane: 'surface', collider, up: 'y', limits: null, pitch: between(40, 85) };
      };
      const scene = await lived(new Scene(seed, ['orbit'], anyOptions, terrain));
      const { viewport } = scene;
      const { position, target } = viewport.pose;
      const pixels = [scene.anyPixel(), scene.anyPixel()];
      const rays = pixels.map((pixel) => viewport.rayAt(...pixel));
      const distance = collider(rays[0]);
      // At a grazing angle the speed is capped.
      const isSteep = rays.every(({ direction }) => direction[1] < -0.4);
      if (!distance || !isSteep || length(minus(...pixels)) < 25) return false;
      const point = along(rays[0].origin, rays[0].direction, distance);
      // Ground that comes up to the eye lifts the camera.
      const isLow = (eye) =>
        !(collider({ origin: eye, direction: [0, -1, 0] }) > scene.owner.collisionRadius + 1e-6);
      // So does ground that a large near plane would cut.
      const isLifted = (eye) => length(minus(eye, viewport.camera.goal.position)) > 1e-6;
      if (isLow(position) || isLifted(position) || point[1] > (position[1] + target[1]) / 2)
        return false;
      scene.press('pan', pixels[0]);
      scene.move(pixels[1]);
      scene.settle();
      // Ground that comes nearer than `min-radius` pushes the eye back.
      const { position: eye, radius } = viewport.pose;
      if (isLow(eye) || isLifted(eye) || radius <= scene.owner.minRadius) return false;
      scene.expectAt(point, pixels[1], 0.01);
      return true;
    });
  });

  describe('a rotate drag at any roll', () => {
    // Two of these stretch the picture, and with it every direction. A globe has its own test.
    const anyOptions = optionsExcept('aspect', 'orthoSize', 'globeRadius');
    const WAYS = [
      [1, 0],
      [0, 1],
      [1, 1],
      [1, -1],
    ].flatMap((way) => [way, way.map((part) => -part)]);

    /**
     * Drags by `way`, once a drag is under way. Gives the pixels by which the model's near side has
     * moved in orbit, and the line of sight over the world in fly, or null if a limit is near.
     */
    function turn(scene, way) {
      const { viewport, owner } = scene;
      const start = viewport.camera.goal;
      scene.press('rotate', [80, 70]);
      scene.move([90, 70]);
      scene.move([80, 70]);
      scene.settle();
      const before = viewport.pose;
      const { position, target } = before;
      const point = scene.mode === 'fly' ? target : along(target, minus(position, target), 0.2);
      const from = viewport.project(point);
      scene.move(along([80, 70], way));
      scene.settle();
      scene.release();
      const isFree = ({ yaw, pitch }) =>
        ![owner.minYaw, owner.maxYaw].includes(yaw) &&
        ![owner.minPitch, owner.maxPitch].includes(pitch) &&
        Math.abs(Math.cos(pitch * RADIANS)) > 0.3;
      // A camera with no radius has no near side, and a very wide lens turns too far in a pixel.
      if (![start, before, viewport.pose].every(isFree) || !before.radius || before.zoom < 0.3)
        return null;
      const to = viewport.project(point);
      return scene.mode === 'fly' ? minus(from, to) : minus(to, from);
    }

    function expectAlong(scene, moved, way) {
      // The width is 360° of yaw and the height 180° of pitch, and a turntable's yaw moves a point by
      // the cosine of its pitch. Two gains in the ratio k bend a way by up to asin((k - 1) / (k + 1)).
      const [width, height] = scene.size;
      const isTurntable = scene.owner.rotateStyle === 'turntable';
      const cosine = isTurntable ? Math.abs(Math.cos(scene.viewport.pose.pitch * RADIANS)) : 1;
      const ratio = (2 * height * cosine) / width;
      const bend = Math.asin(Math.abs(ratio - 1) / (ratio + 1)) / RADIANS;
      const off = Math.acos(Math.min(dot(moved, way) / length(moved) / length(way), 1)) / RADIANS;
      // The rest is for the curve of the point's path.
      expect(off, `${scene.name}: degrees between ${moved} and ${way}`).to.be.below(bend + 6);
    }

    it('moves the near side of an orbited model with the hand', async () => {
      await forSeeds(50, 0.5, async (seed) => {
        const scene = await lived(new Scene(seed, ['orbit'], anyOptions));
        const way = scene.random.oneOf(WAYS);
        const moved = turn(scene, way);
        if (moved) expectAlong(scene, moved, way);
        return moved;
      });
    });

    it('turns a fly camera with the hand, by as many pixels at any zoom', async () => {
      await forSeeds(50, 0.4, async (seed) => {
        const scene = await lived(new Scene(seed, ['fly'], anyOptions));
        const { viewport, random } = scene;
        const way = random.oneOf(WAYS);
        const { yaw, pitch, roll, zoom } = viewport.pose;
        const moved = turn(scene, way);
        viewport.jumpTo({ yaw, pitch, roll, zoom: zoom * random.oneOf([2, 4, 30]) });
        const magnified = turn(scene, way);
        if (!moved || !magnified) return false;
        for (const each of [moved, magnified]) expectAlong(scene, each, way);
        expect(length(magnified) / length(moved), scene.name).to.be.closeTo(1, 0.1);
        return true;
      });
    });
  });

  it('a goal from camera-change that is written back late changes nothing', async () => {
    const anyOptions = optionsExcept();

    /** Gives the pose in each frame of some input and flights, with or without the writes. */
    async function posesOf(seed, writesBack) {
      const scene = await lived(new Scene(seed, ['2d', 'orbit', 'fly', 'look'], anyOptions));
      const { viewport, owner, random } = scene;
      const delay = random.oneOf([1, 2, 3, 6]);
      const [goals, poses] = [[], []];
      viewport.addEventListener(
        'camera-change',
        ({ detail }) => (goals[poses.length] = detail.goal),
      );
      function frame() {
        if (writesBack) Object.assign(owner, goals[poses.length - delay - 1]);
        viewport.renderFrame(1 / 60);
        poses.push({ story, parts: Object.values(viewport.pose).flat() });
      }
      let story = scene.name;
      for (let leg = 0; leg < 3; leg++) {
        const action = random.oneOf(['pan', 'rotate', 'wheel', 'flight']);
        story += `, ${action}`;
        const from = scene.anyPixel();
        const way = [0, 0].map(() => Math.round(random.between(-9, 9)));
        const drags = action === 'pan' || action === 'rotate';
        if (drags) scene.press(action, from);
        if (action === 'flight') viewport.flyTo(scene.anyPose(), { duration: 0.1 });
        for (let step = 1; step <= 6; step++) {
          if (drags) scene.move(along(from, way, step));
          if (action === 'wheel') scene.notch(from, way[0] < 0 ? -1 : 1);
          frame();
        }
        if (drags) scene.release();
        for (let pause = random.oneOf([0, 8]); pause > 0; pause--) frame();
      }
      return poses;
    }

    await forSeeds(40, 0.9, async (seed) => {
      const alone = await posesOf(seed, false);
      (await posesOf(seed, true)).forEach(({ story, parts }, frame) => {
        const expected = alone[frame].parts;
        if (length(minus(parts, expected)) <= 1e-9 * (1 + length(expected))) return;
        expect.fail(`${story}, frame ${frame}: ${parts} in place of ${expected}.`);
      });
      return true;
    });
  });
});
