import { alternating, CALLS, DRAG, FRAME_SECONDS, LIMITS } from '../scene.js';
import { PIXEL_X, PIXEL_Y, POINTS } from '../scene.js';
import { createCamera } from './create.js';

/** So slow that one move lasts a whole round. The work of a step doesn't depend on it. */
const SLOW = { smoothing: 0.99 };
const LIMITED = {
  limits: [0, 0, LIMITS.width, LIMITS.height],
  position: [LIMITS.width / 2, LIMITS.height / 2],
};

const isPlanar = (name) => name === 'Camera2D';

const ruleIf = (hasRule) => hasRule && { constrain: (goal) => goal };

function easing(name, { hasRule }) {
  const camera = createCamera(
    name,
    isPlanar(name) ? { ...SLOW, ...LIMITED, ...ruleIf(hasRule) } : SLOW,
  );
  const nextShare = alternating();
  return {
    prepare() {
      const share = nextShare();
      if (isPlanar(name)) camera.zoomBy(1.5 ** share);
      else camera.rotateBy(90 * share, 20 * share);
      camera.panBy(200 * share, 100 * share);
    },
    call: (index) => camera.step(FRAME_SECONDS[index]),
  };
}

/** A square grid of rooms. With `unions`, three of every four in a block of two by two make an L. */
function rooms(count, unions) {
  const columns = Math.ceil(Math.sqrt(count));
  return Array.from({ length: count }, (_, index) => {
    const [column, row] = [index % columns, Math.floor(index / columns)];
    const joins = unions && !(column % 2 && row % 2);
    const union = joins ? `${Math.floor(column / 2)} ${Math.floor(row / 2)}` : null;
    return { rect: [column * 1000, row * 1000, 1000, 1000], confine: true, union };
  });
}

/** A subject runs round a circle, alone or at the head of a group, over rooms if there are any. */
function following({ zones = 0, unions, subjects, hasRule }) {
  const around = (wave) =>
    Float64Array.from({ length: CALLS }, (_, at) => 2000 + 900 * wave((2 * Math.PI * at) / CALLS));
  const [xs, ys] = [around(Math.cos), around(Math.sin)];
  const runner = { x: xs.at(-1), y: ys.at(-1) };
  const others = Array.from({ length: (subjects ?? 1) - 1 }, (_, at) => ({
    x: xs[0] - at / subjects,
    y: ys[0],
  }));
  const subject = subjects ? [runner, ...others] : runner;
  // The subject leaves so small a focus area in every step.
  const camera = createCamera('FollowCamera', {
    subject,
    zones: rooms(zones, unions),
    focusArea: 1,
    ...ruleIf(hasRule),
  });
  return {
    call(index) {
      runner.x = xs[index];
      runner.y = ys[index];
      // A room may hold the camera still.
      return camera.step(FRAME_SECONDS[index]) || camera.zone !== null;
    },
  };
}

export const easingFrame = ({ camera, ...scene }) =>
  camera === 'FollowCamera' ? following(scene) : easing(camera, scene);

export function draggedFrame({ hasRule } = {}) {
  const camera = createCamera('Camera2D', { ...LIMITED, ...ruleIf(hasRule) });
  return {
    call(index) {
      camera.panBy(DRAG[index], DRAG[index]);
      camera.step(FRAME_SECONDS[index]);
      return true;
    },
  };
}

const askew = (name) =>
  createCamera(name, isPlanar(name) ? { zoom: 1.3, rotation: 20 } : { yaw: 30, pitch: 20 });

export function ray({ camera: name }) {
  const camera = askew(name);
  const out = camera.rayAt(0.5, 0.5);
  return { call: (index) => camera.rayAt(PIXEL_X[index], PIXEL_Y[index], out) === out };
}

export function rayWithoutOut() {
  const camera = askew('OrbitCamera');
  // Kept, or the compiler could do away with the object.
  return { call: (index) => (window.keptRay = camera.rayAt(PIXEL_X[index], PIXEL_Y[index])) };
}

export function projection({ camera: name }) {
  const camera = askew(name);
  const points = POINTS.map((point) => point.slice(0, isPlanar(name) ? 2 : 3));
  const out = [0.5, 0.5];
  return { call: (index) => camera.project(points[index], out) === out };
}

export function visibility({ camera: name }) {
  const camera = askew(name);
  const bounds = POINTS.map(([x, y, z]) => (isPlanar(name) ? [x, y, 1, 1] : [x, y, z, 1, 1, 1]));
  return { call: (index) => camera.isVisible(bounds[index]) };
}
