// These stand for what users have stored. Each must show the same picture in every later release.
import { expect } from '@open-wc/testing';
import { Camera2D, ChaseCamera, FlyCamera, FollowCamera, OrbitCamera } from '../../src/core.ts';
import { started } from '../support/cameras.js';
import { near } from '../support/near.js';

const CAMERAS = {
  '2d': Camera2D,
  follow: FollowCamera,
  orbit: OrbitCamera,
  fly: FlyCamera,
  chase: ChaseCamera,
};
const RADIANS = Math.PI / 180;

// prettier-ignore
const FLAT = [
  [1, '2d', { limits: [0, 0, 2000, 1000] }, { position: [900.25, 400], zoom: 1.75, rotation: 30 }],
  [1, 'follow', {}, { position: [-50, 620], zoom: 3, rotation: 0 }],
  [2, '2d', {}, { position: [7, -8], zoom: 0.5, rotation: -100 }],
  [2, '2d', {}, { position: [7, -8], zoom: 0.5, rotation: 0, stretch: 6 }],
  [3, '2d', {}, { position: [1.7e12, 250], zoom: 2.5e-8, rotation: 0, stretch: 4e7 }],
];

/** The version, mode, options, anchor, radius, yaw, pitch, roll and zoom. */
// prettier-ignore
const SPATIAL = [
  [1, 'orbit', {}, [1, 2, 3], 7.5, 400, -20, undefined, 1],
  [1, 'orbit', { up: 'z', projection: 'orthographic' }, [1000000, -2, 3], 120, 35, 90, undefined, 2],
  [1, 'orbit', { allowUpsideDown: true }, [0, 0, 0], 10, -15, 200, undefined, 1],
  [1, 'fly', {}, [4, 1.7, -9], 10, 123, 12, undefined, 1],
  [2, 'orbit', {}, [1, 2, 3], 6, -50, 35, 20, 1],
  [2, 'orbit', { rotateStyle: 'trackball', up: 'z' }, [0, 0, 0], 10, 180, 60, 180, 1.5],
  [2, 'fly', {}, [3, 4, 5], 10, 10, -5, -400, 1],
  [2, 'chase', {}, [30.5, 1.6, 0], 4, 75, 20, 0, 1],
];

const along = (from, way, length) => from.map((part, axis) => part + way[axis] * length);

/** Opens a state in a camera that shows something else, and checks what it then saves. */
function opened(state, options) {
  const camera = started(CAMERAS[state.mode], options);
  camera.jumpTo('yaw' in state.goal ? { roll: 33, zoom: 5 } : { stretch: 9, rotation: 5 });
  camera.restore(JSON.parse(JSON.stringify(state)));
  expect(camera.save()).to.eql({ version: 3, mode: state.mode, goal: camera.pose });
  return camera;
}

describe('a stored state shows its picture', () => {
  for (const [version, mode, options, goal] of FLAT) {
    it(`in version ${version}, ${mode} at ${goal.position}`, () => {
      const camera = opened({ version, mode, goal }, options);
      const { position, zoom, rotation, stretch = 1 } = goal;
      const [cos, sin] = [Math.cos(rotation * RADIANS), Math.sin(rotation * RADIANS)];
      near(camera.project(along(position, [1, 0], 100 / zoom)), [400 + 100 * cos, 300 - 100 * sin]);
      near(camera.project(along(position, [0, 1], 100 / zoom / stretch)), [
        400 + 100 * sin,
        300 + 100 * cos,
      ]);
    });
  }

  for (const [version, mode, options, anchor, radius, yaw, pitch, roll, zoom] of SPATIAL) {
    it(`in version ${version}, ${mode} at yaw ${yaw}`, () => {
      const [y, p, r] = [yaw, pitch, roll ?? 0].map((angle) => angle * RADIANS);
      const { sin, cos, tan } = Math;
      const inWorld = ([a, b, c]) => (options.up === 'z' ? [a, -c, b] : [a, b, c]);
      const back = inWorld([sin(y) * cos(p), sin(p), cos(y) * cos(p)]);
      const target = mode === 'fly' ? along(anchor, back, -radius) : anchor;
      const position = mode === 'fly' ? anchor : along(anchor, back, radius);
      const goal = { position, target, radius, yaw, pitch, roll, zoom };
      const camera = opened({ version, mode, goal }, options);

      near([...camera.pose.position, ...camera.project(target)], [...position, 400, 300]);
      const unitsIn100Pixels = (radius * tan(22.5 * RADIANS)) / zoom / 3;
      const level = along(target, inWorld([cos(y), 0, -sin(y)]), unitsIn100Pixels);
      near(camera.project(level), [400 + 100 * cos(r), 300 - 100 * sin(r)]);
    });
  }
});
