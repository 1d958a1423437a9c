import { wrapAngle } from '../shared/angle.js';

/** For each section of the story, the sphere that fills the free part, and the side it is seen from. */
const CHAPTERS = [
  { target: [0, 3.8, 1], size: 9.4, yaw: 28, pitch: 14 },
  { target: [-1.2, 3.8, 2.4], size: 6.4, yaw: -40, pitch: 10 },
  { target: [-0.6, 6.4, 0], size: 6.6, yaw: -138, pitch: 48 },
  { target: [0.4, 3.8, -1], size: 7.4, yaw: -202, pitch: 8 },
  { target: [0, 3.8, 1], size: 9.4, yaw: -335, pitch: 22 },
];

/** The camera waits at each section, where its text is being read. */
const dwell = (share) => share * share * (3 - 2 * share);

/** The chapters as poses, for a free part whose smaller side is this share of the height. */
export function posesOfStory({ fov }, room) {
  const halfAngle = Math.atan(room * Math.tan((fov * Math.PI) / 360));
  return CHAPTERS.map(({ size, ...pose }) => ({ ...pose, radius: size / Math.sin(halfAngle) }));
}

/** The pose at `progress`, from 0 to 1 over all of the story. */
export function poseInStory(viewport, poses, progress) {
  // A path's shares are even in distance, and the sections are even in height, so each has a leg.
  const place = progress * (poses.length - 1);
  const leg = Math.min(Math.floor(place), poses.length - 2);
  const { target, radius, yaw, pitch } = viewport.poseAlong(
    poses.slice(leg, leg + 2),
    dwell(place - leg),
  );
  // A drag or auto-rotation may have added whole turns, which are not to be unwound.
  const shownYaw = viewport.pose.yaw;
  return { target, radius, pitch, yaw: shownYaw + wrapAngle(yaw - shownYaw) };
}
