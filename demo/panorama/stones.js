import { seededRandom } from '../shared/noise.js';
import { band, light, oval, polygon, RADIANS, ridge, shades, skyline, streaks } from './brushes.js';

function paintStars(context, random) {
  for (let star = 0; star < 1800; star++) {
    const pitch = -Math.asin(random() * 0.995) / RADIANS;
    const size = 0.05 + random() ** 6 * 0.13;
    // The picture is squeezed towards the pole, so a round star has to be painted wider there.
    oval(context, '#e9ecf4cc', random() * 358 - 179, pitch, size / Math.cos(pitch * RADIANS), size);
  }
}

function paintAurora(context) {
  const hem = skyline({ seed: 7, pitch: -9, height: 12, detail: 1.6 });
  const glow = shades(
    context,
    [-26, '#8f6bff00'],
    [-12, '#4fc9d838'],
    [-2, '#6dffb490'],
    [0, '#6dffb400'],
  );
  // Each strip is one pixel wide, since overlaps would show as stripes.
  const step = 360 / context.canvas.width;
  for (let yaw = -180; yaw < 180; yaw += step) {
    context.save();
    context.translate(yaw, hem(yaw));
    context.globalAlpha = Math.cos(yaw * RADIANS * 0.5) ** 2 * (0.8 + 0.2 * Math.sin(hem(yaw * 4)));
    context.fillStyle = glow;
    context.fillRect(0, -26, step, 26);
    context.restore();
  }
}

function paintStone(context, yaw, random) {
  const [half, top, lean] = [3 + random(), -7 - random() * 7, random() * 2 - 1];
  const foot = 14;
  const peak = [yaw + lean + half * 0.2, top - 1.2];
  const left = [
    [yaw + half, foot],
    [yaw + half * 1.05, 2],
    [yaw + lean + half * 0.7, top],
  ];
  const right = [
    [yaw + lean - half * 0.7, top + 1],
    [yaw - half, 4],
    [yaw - half * 0.95, foot],
  ];
  oval(context, '#06101899', yaw, foot + 0.2, half * 1.6, 1.2);
  polygon(context, shades(context, [top, '#4a5c78'], [foot, '#222f45']), [...left, peak, ...right]);
  polygon(context, '#a9e6dc30', [...left, peak, [yaw + half * 0.2, 3], [yaw + half * 0.4, foot]]);
}

function paint(context) {
  const random = seededRandom(4);
  band(context, shades(context, [-70, '#070a1e'], [-25, '#111c42'], [0, '#2c5273']), -90, 90);
  paintStars(context, random);
  paintAurora(context);
  light(context, '#e4efff', -100, -22, 1.8);
  ridge(context, '#1b3050', skyline({ seed: 2, pitch: 1, height: 9 }));
  const moor = skyline({ seed: 8, pitch: 5, height: 3, detail: 2 });
  ridge(context, shades(context, [2, '#132a38'], [20, '#1d4444'], [70, '#0d2028']), moor);
  streaks(context, '#9fd8d014', random, { count: 90, top: 4, bottom: 12, length: 14 });
  streaks(context, '#06101830', random, { count: 500, top: 14, bottom: 60, length: 3 });
  for (let yaw = -165; yaw < 180; yaw += 30) paintStone(context, yaw, random);
}

export const stones = { title: 'The stones · 360° × 180°', paint };
