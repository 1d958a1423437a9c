import { expect } from '@open-wc/testing';
import { Camera2D, ChaseCamera, FlyCamera, FollowCamera, OrbitCamera } from '../../src/core.ts';
import { started } from '../support/cameras.js';

/** Wraps every plain object and instance that is read through it, as a state library does. */
function deep(target) {
  return new Proxy(target, {
    get(...parameters) {
      const value = Reflect.get(...parameters);
      return value && typeof value === 'object' && !ArrayBuffer.isView(value) ? deep(value) : value;
    },
  });
}

function use(camera) {
  const flat = 'rotation' in camera.pose;
  const bounds = flat ? [0, 0, 9, 9] : [0, 0, 0, 2, 2, 2];
  const seen = [];
  for (const action of [
    () => camera.resize(500, 400),
    () => camera.set({ smoothing: 0.2 }),
    () => (camera.home = { zoom: 2 }),
    () => camera.rotateBy(3),
    () => camera.panBy(3, 4),
    () => camera.moveBy(1, 2),
    () => camera.zoomBy(2),
    () => camera.flyTo({ zoom: 3 }),
    () => camera.visit({ zoom: 4 }),
    () => camera.shake(),
    () => camera.fit(bounds),
    () => camera.jumpTo(camera.poseAlong([{ zoom: 1 }, { zoom: 4 }], 0.5)),
    () => camera.restore(camera.save()),
    () => camera.jumpToSubject?.(),
    () => camera.reset(),
  ]) {
    action();
    seen.push(camera.step(0.02), camera.pose, camera.goal, camera.home, camera.get('smoothing'));
    seen.push(camera.rayAt(1, 2), camera.project([1, 2, 3]), camera.isVisible(bounds));
    seen.push(camera.visibleRect, camera.zone, camera.focusRect, [...camera.viewMatrix]);
  }
  return JSON.stringify(seen);
}

for (const Camera of [OrbitCamera, FlyCamera, ChaseCamera, Camera2D, FollowCamera]) {
  describe(`${Camera.name} in a Proxy`, () => {
    it('does all that it does without one', () => {
      const plain = use(started(Camera));
      expect(use(new Proxy(started(Camera), {}))).to.equal(plain);
      expect(use(deep(started(Camera)))).to.equal(plain);
    });

    it('does not pass for plain data, which is what Vue wraps', () => {
      expect(Object.prototype.toString.call(new Camera())).to.equal('[object Camera]');
    });
  });
}
