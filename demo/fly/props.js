import { addBalloon } from '../shared/balloon.js';
import { Model } from '../shared/model.js';
import { noise, seededRandom } from '../shared/noise.js';
import { lathe } from '../shared/shapes.js';
import { heightAt } from './terrain.js';

const BALLOONS = [
  [[-75, 240, 1200], 0xe2543e],
  [[60, 420, 850], 0xf2a03d],
  [[-60, 150, 420], 0x3f9fc4],
  [[-330, 480, -300], 0xc45fa0],
  [[-100, 300, -1300], 0xe2543e],
];

/** Balloons and woods, which give the land its scale. */
export function buildProps() {
  const model = new Model();
  for (const [at, colour] of BALLOONS) addBalloon(model.part('Balloon', { at, scale: 20 }), colour);

  const random = seededRandom(7);
  const pine = lathe(
    [
      [0.32, -0.2],
      [0, 1],
    ],
    5,
  );
  const add = model.part('Woods');
  for (let attempt = 0; attempt < 9000; attempt++) {
    const [x, z] = [(random() - 0.5) * 2600, (random() - 0.5) * 4600];
    if (noise(x / 260, z / 260) > 0.45) continue;
    const y = heightAt(x, z);
    const green = random() < 0.5 ? 0x2c6a50 : 0x3f7d52;
    if (y > 16 && y < 260) add(pine, green, { at: [x, y, z], scale: 16 + random() * 14 });
  }
  return model;
}
