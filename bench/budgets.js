// Alarms that both the benchmark and the test suite watch. Never golf to meet one.

/**
 * Bytes at gzip level 9, set by the peers: half of the smallest with a canvas, the size of d3-zoom,
 * and two thirds of OrbitControls. The benchmark shows whether they are met.
 */
export const SIZE_TARGETS = { script: 60_000, Camera2D: 16_800, OrbitCamera: 21_000 };

/**
 * The second line, which the tests hold, since plain code misses those targets: two thirds of the
 * smallest peer with a canvas, and for each camera a fifth above its target.
 */
export const SIZE_ALARMS = { script: 79_000, Camera2D: 20_160, OrbitCamera: 25_200 };

const each = (label, workload, cameras) =>
  cameras.map((camera) => ({
    label: `${camera}.${label}`,
    library: 'camera-viewport',
    workload,
    options: { camera },
  }));

/** The others inherit the same queries. */
const QUERIED = ['OrbitCamera', 'Camera2D'];

/**
 * The most bytes by which calls may grow the heap. What there is, is mostly numbers that the engine
 * boxes between functions, 12 bytes each. A query has to stay below the size of one new ray.
 */
export const GARBAGE_ALARMS = [
  {
    name: 'a step',
    most: 500,
    calls: each('step', 'easingFrame', ['OrbitCamera', 'FlyCamera', 'Camera2D']),
  },
  { name: 'a follow step', most: 4000, calls: each('step', 'easingFrame', ['FollowCamera']) },
  {
    name: 'a query with `out`',
    most: 100,
    calls: [
      ...each('rayAt', 'ray', QUERIED),
      ...each('project', 'projection', QUERIED),
      ...each('isVisible', 'visibility', QUERIED),
    ],
  },
];

/** A query that makes a new object, to show that the method sees it. */
export const ALLOCATING = {
  label: 'Control: rayAt without `out`',
  library: 'camera-viewport',
  workload: 'rayWithoutOut',
};
