// Alarms that both the benchmark and the test suite watch. Never golf to meet one.

/**
 * What a page loads for each job, and the most bytes that may be at gzip level 9. Each `most` is a
 * ratchet: the measured size plus 2%. Raise it only in a commit that says which feature needed it.
 */
export const SIZE_JOBS = {
  picture: {
    name: 'Mode `2d` with an HTML layer',
    imports: { 'camera-viewport/modes/2d': '', 'camera-viewport/elements/camera-html-layer': '' },
    most: 66_440,
  },
  orbit: {
    name: 'Orbit with a WebGL layer',
    imports: { 'camera-viewport/modes/orbit': '', 'camera-viewport/elements/camera-layer': '' },
    most: 78_410,
  },
  everything: { name: 'Every mode and tag', imports: { 'camera-viewport': '' }, most: 110_280 },
  script: { name: '`camera-viewport.min.js`', script: 'camera-viewport.min.js', most: 110_270 },
  script2d: {
    name: '`camera-viewport-2d.min.js`',
    script: 'camera-viewport-2d.min.js',
    most: 71_250,
  },
  camera2d: {
    name: '`Camera2D` alone',
    imports: { 'camera-viewport/core': 'Camera2D' },
    most: 26_420,
  },
  orbitCamera: {
    name: '`OrbitCamera` alone',
    imports: { 'camera-viewport/core': 'OrbitCamera' },
    most: 34_710,
  },
};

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
