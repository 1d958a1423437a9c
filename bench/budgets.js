// Alarms that both the benchmark and the test suite watch. Never golf to meet one.

/** Bytes at gzip level 9, set by the peers: the script's is half the smallest with a canvas. */
export const SIZE_BUDGETS = { script: 60_000, Camera2D: 16_800, OrbitCamera: 21_000 };

const each = (label, workload, cameras) =>
  cameras.map((camera) => ({
    label: `${camera}.${label}`,
    library: 'camera-viewport',
    workload,
    options: { camera },
  }));

const CAMERAS = ['OrbitCamera', 'FlyCamera', 'Camera2D', 'FollowCamera'];
/** The other two inherit the same queries. */
const QUERIED = ['OrbitCamera', 'Camera2D'];

/** The calls that may not grow the heap, by method. */
export const ALLOCATION_FREE = {
  step: each('step', 'easingFrame', CAMERAS),
  rayAt: each('rayAt', 'ray', QUERIED),
  project: each('project', 'projection', QUERIED),
  isVisible: each('isVisible', 'visibility', QUERIED),
};

/** A call that does, to show that the method sees it. */
export const ALLOCATING = {
  label: 'Control: rayAt without `out`',
  library: 'camera-viewport',
  workload: 'rayWithoutOut',
};
