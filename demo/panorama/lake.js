import { seededRandom } from '../shared/noise.js';
import {
  band,
  light,
  oval,
  pine,
  polygon,
  RADIANS,
  ridge,
  shades,
  skyline,
  streaks,
} from './brushes.js';

const peaks = skyline({ seed: 3, pitch: -2, height: 15 });
// The lookout's hotspot needs a mountain to stand on.
const withSummit = (yaw) => peaks(yaw) - 10 * Math.max(0, 1 - Math.abs(yaw + 17) / 20);
const hills = skyline({ seed: 5, pitch: -1, height: 7 });

/** Paints what lies above the water, which is needed twice. */
function paintShore(context) {
  const random = seededRandom(1);
  const sky = shades(
    context,
    [-75, '#232a5c'],
    [-36, '#6a5c9e'],
    [-16, '#e595a0'],
    [-3, '#ffd29a'],
  );
  band(context, sky, -90, 0);
  light(context, '#fff1c9', 24, -15, 2.4);
  streaks(context, '#ffd9c433', random, { count: 60, top: -38, bottom: -14, length: 14 });
  ridge(context, shades(context, [-22, '#6f5c9c'], [0, '#d6959f']), withSummit, 0);
  ridge(context, shades(context, [-8, '#494379'], [0, '#7a5f8c']), hills, 0);
  for (let yaw = -179; yaw < 179; yaw += 0.3 + random() * 0.6) {
    const clump = Math.cos(yaw * 5 * RADIANS + 2) ** 2;
    pine(context, '#252a4d', yaw, 0, 1 + clump * (1.5 + random() * 3));
  }
}

/** The pitch at which the edge of a square raft shows, from above its middle. */
function raftEdge(yaw, size) {
  const nearness = Math.max(Math.abs(Math.sin(yaw * RADIANS)), Math.abs(Math.cos(yaw * RADIANS)));
  return Math.atan(nearness / size) / RADIANS;
}

function paintRaft(context) {
  ridge(context, '#2b2036', (yaw) => raftEdge(yaw, 1.95));
  for (let plank = 0; plank < 9; plank++) {
    const size = 1.9 - plank * 0.22;
    ridge(context, plank % 2 ? '#7d5350' : '#8d6056', (yaw) => raftEdge(yaw, size));
  }
}

function paintBoat(context, yaw) {
  const part = (fill, ...points) =>
    polygon(
      context,
      fill,
      points.map(([x, y]) => [yaw + x, y]),
    );
  oval(context, '#1c204255', yaw, 9.1, 4, 0.5);
  part('#2b2036', [-3.6, 7.8], [3.8, 7.6], [2.6, 9], [-2.8, 9]);
  part('#fff1dc', [0, -1.5], [0, 7.3], [-3.4, 7.3]);
  part('#ffb454', [0.3, 0], [0.3, 7.3], [3.3, 7.2]);
}

function paint(context) {
  context.save();
  context.scale(1, -1);
  paintShore(context);
  context.restore();
  band(context, shades(context, [0, '#2a3a7044'], [35, '#1c2650dd']), 0, 90);
  streaks(context, '#ffe3c926', seededRandom(2), { count: 420, top: 1, bottom: 30, length: 3 });
  paintShore(context);
  paintBoat(context, -8);
  paintBoat(context, 125);
  paintRaft(context);
}

export const lake = { title: 'The lake · 360° × 180°', paint };
