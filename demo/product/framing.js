import { OrbitCamera } from 'camera-viewport/core';
import { Box3, Sphere } from 'three';

/** The pose that frames an object. A spare camera works it out, so the one on screen stays put. */
export function poseToFrame(viewport, object, { yaw, pitch, margin, turns }) {
  const box = new Box3().setFromObject(object).expandByScalar(margin);
  const spare = new OrbitCamera({ fov: viewport.fov, inset: viewport.inset });
  spare.resize(viewport.clientWidth, viewport.clientHeight);
  // Only a sphere fits from every side.
  spare.fit(turns ? box.getBoundingSphere(new Sphere()) : box, { yaw, pitch });
  const { target, radius } = spare.goal;
  return { target, radius, yaw, pitch };
}
