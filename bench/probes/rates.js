// Plays the same move at several frame rates.
import { seededRandom } from '../../test/support/random.js';

const RATES = [30, 60, 75, 120, 144, 240, 'uneven'];
const TURN = { degrees: 90, seconds: 0.25 };
const RUN = { seconds: 6, sampleEvery: 0.2 };

/** Frame lengths that add up to `seconds`. Uneven ones are 4 to 33 ms. */
function* frameLengths(seconds, rate, random) {
  for (let left = seconds; left > 1e-12;) {
    const dt = Math.min(left, rate === 'uneven' ? 0.004 + 0.029 * random() : 1 / rate);
    left -= dt;
    yield dt;
  }
}

/** For each rate, the share of an eased turn that is done part of the way through. */
export function easedShares(startTurn) {
  return RATES.map((rate) => {
    const turn = startTurn(TURN.degrees);
    for (const dt of frameLengths(TURN.seconds, rate, seededRandom(3))) turn.frame(dt);
    const share = turn.degrees() / TURN.degrees;
    // Cameras that have all arrived, or never left, would agree for nothing.
    if (!(share > 0 && share < 1)) throw new Error(`The turn is not under way: ${share}.`);
    return share;
  });
}

/** Runs to and fro over hills, and reports nothing but its place. */
const subjectAt = (time) => ({ x: 400 * Math.sin(1.3 * time), y: 150 * Math.sin(time) });

/** For each rate, the camera's x and y at the same moments, in one flat list. */
export async function followedPaths(startFollowing) {
  const paths = [];
  for (const rate of RATES) {
    const follower = await startFollowing(subjectAt(0));
    const random = seededRandom(3);
    const path = [];
    let time = 0;
    for (let sample = 0; sample < RUN.seconds / RUN.sampleEvery; sample++) {
      for (const dt of frameLengths(RUN.sampleEvery, rate, random)) {
        follower.frame(subjectAt((time += dt)), dt);
      }
      path.push(...follower.center());
    }
    paths.push(path);
  }
  return paths;
}
