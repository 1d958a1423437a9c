import { seededRandom } from '../shared/noise.js';
import { band, light, oval, pine, polygon, ridge, shades, skyline, streaks } from './brushes.js';

/** From the furthest to the nearest. Each fades from its colour into the mist at its foot. */
const RANGES = [
  { seed: 11, pitch: 1, height: 14, colour: '#8fa9d0', mist: '#e9e2dc' },
  { seed: 12, pitch: 6, height: 11, colour: '#6689b4', mist: '#c3d2dc' },
  { seed: 13, pitch: 11, height: 9, colour: '#3f6c8f', mist: '#7fa9b4' },
];

function paintBalloon(context, yaw, pitch) {
  const neck = [
    [yaw - 2, pitch + 1.6],
    [yaw + 2, pitch + 1.6],
    [yaw, pitch + 3.9],
  ];
  polygon(context, '#d9534a', neck);
  oval(context, '#d9534a', yaw, pitch, 2.6);
  oval(context, '#fff1dc', yaw, pitch, 1.6, 2.6);
  oval(context, '#d9534a', yaw, pitch, 0.6, 2.6);
  oval(context, '#4a3230', yaw, pitch + 4.2, 0.45, 0.4);
}

function paint(context) {
  const random = seededRandom(6);
  band(context, shades(context, [-40, '#3f7fc8'], [-18, '#9cc8ec'], [-2, '#ffeccf']), -90, 90);
  light(context, '#fffbea', -48, -19, 2);
  streaks(context, '#ffffff40', random, { count: 60, top: -32, bottom: -10, length: 13 });
  for (const { colour, mist, ...line } of RANGES) {
    const fill = shades(context, [line.pitch - line.height, colour], [line.pitch + 5, mist]);
    ridge(context, fill, skyline(line));
  }
  oval(context, shades(context, [11, '#fff3dc'], [19, '#7fc0e0']), 4, 15.5, 24, 4);
  streaks(context, '#ffffff26', random, { count: 70, top: 9, bottom: 14, length: 10 });
  paintBalloon(context, 14, -14);

  // The near slopes rise on both sides, and leave a gap for the lake.
  for (const [pitch, colour, size] of [
    [21, '#2b5a63', 2.2],
    [30, '#173a42', 6],
  ]) {
    const bumps = skyline({ seed: pitch, pitch, height: 3 });
    const slope = (yaw) => bumps(yaw) - 12 * (1 - Math.exp(-((yaw / 45) ** 2)));
    ridge(context, colour, slope);
    for (let yaw = -95; yaw < 95; yaw += size * (0.1 + random() * 0.4)) {
      pine(context, colour, yaw, slope(yaw) + size / 6, size * (0.6 + random() * 0.7));
    }
  }
}

export const lookout = {
  title: 'The lookout · 180° × 80°',
  extent: { minYaw: -90, maxYaw: 90, minPitch: -40, maxPitch: 40 },
  paint,
};
