import { ORBIT } from '../scene.js';
import { createCamera } from './create.js';

export function startTurn(degrees) {
  const camera = createCamera('OrbitCamera');
  camera.rotateBy(degrees);
  return { frame: (dt) => camera.step(dt), degrees: () => camera.pose.yaw };
}

export function startFollowing(start) {
  const subject = { ...start };
  const camera = createCamera('FollowCamera', { subject });
  return {
    frame(place, dt) {
      Object.assign(subject, place);
      camera.step(dt);
    },
    center: () => camera.pose.position,
  };
}

export function orbitPicker(offset) {
  const target = [offset, offset, offset];
  const camera = createCamera('OrbitCamera', { ...ORBIT, target, yaw: 30, pitch: 20 });
  return {
    pick(x, y) {
      const { origin, direction } = camera.rayAt(x, y);
      return origin.map((part, axis) => part + direction[axis] * ORBIT.radius);
    },
    project: (point) => camera.project(point),
  };
}

export function planarPicker(offset, zoom) {
  const camera = createCamera('Camera2D', { position: [offset, offset], zoom });
  return {
    pick: (x, y) => camera.rayAt(x, y).origin.slice(0, 2),
    project: (point) => camera.project(point),
  };
}
