import { wrapAngle } from '../shared/angle.js';

const TOUR_SECONDS = 12;

/**
 * Moves the camera to the pose that `wantedPose` gives, and shares it with the visitor on the way.
 * `onTourEnd` is called when a tour has ended for any reason.
 */
export function createDirector(viewport, wantedPose, onTourEnd) {
  /** The move that is under way or was interrupted: 'flight', 'tour' or null. */
  let move = null;
  /** The radius that the page last asked for. The visitor's zoom is relative to it. */
  let framedRadius;

  function begin(nextMove) {
    const wasTouring = move === 'tour';
    move = nextMove;
    if (wasTouring) onTourEnd();
    const pose = wantedPose();
    framedRadius = pose.radius;
    return pose;
  }

  async function fly() {
    const pose = begin('flight');
    // Seen from close by, half a turn needs more time than a step forward.
    const duration = 1 + Math.abs(wrapAngle(pose.yaw - viewport.pose.yaw)) / 180;
    if (await viewport.flyTo(pose, { duration })) move = null;
  }

  // A drag stops a move wherever it has got to, so the rest of the way waits for the drag to end.
  viewport.addEventListener('camera-rest', () => {
    if (move === 'tour') fly();
    else if (move === 'flight') {
      const { target, radius } = begin(null);
      viewport.camera.set({ target, radius });
    }
  });

  viewport.jumpTo(begin(null));

  return {
    fly,

    /** Sets the goal, which smooths a wheel's steps and the way back from a drag. */
    ease: () => viewport.camera.set(begin(null)),

    tour(poses) {
      move = 'tour';
      viewport.flyTo(poses, { duration: TOUR_SECONDS });
    },

    /** Suits the distance to a new size, and keeps the visitor's angle and zoom. */
    reframe() {
      if (move === 'flight') fly();
      if (move) return;
      const share = viewport.radius / framedRadius;
      viewport.camera.set({ radius: share * begin(null).radius });
    },

    get isTouring() {
      return move === 'tour';
    },
  };
}
