import { blob, picture, spriteIn } from '../../shared/pixels.js';

const PALETTE = {
  k: '#171226',
  s: '#f7c9a0',
  w: '#fff3dc',
  y: '#ffd24a',
  o: '#f58a3c',
  b: '#7a4a2e',
  B: '#a56a3e',
  g: '#4a4f6e',
  G: '#757c9e',
  H: '#a3aac6',
};

/** `c` and `C` are the dark and the light of a robe. */
const WIZARD = `
  .......kk.....
  ......kCck....
  .....kCCk.....
  ....kCCcck....
  ....kCCCck....
  ...kyyyyyyk...
  .kkCCCCCccckk.
  kCCCCCCccccck.
  .kkksssssskk..
  ...kssksskk...
  ...kwsssswk...
  ..kCwwwwwwck..
  ..kCCwwwwcck..
  ..kCCCwwccck..
  ..kCCCyyccck..
  .kCCCCCccccck.`;

const FEET = [
  '.kkkbbkkbbkkk. ...kkk..kkk...',
  '.kkbbkkkkkkkk. ..kkkk........',
  '.kkkkkkkkbbkk. ........kkkk..',
];

export const ROBES = [
  { c: '#2478b8', C: '#4cc2f0', glow: '#6fd8ff' },
  { c: '#b0367e', C: '#f26fae', glow: '#ff9ad0' },
];

/** For each robe, a wizard standing, and with either foot forward. */
export const WIZARDS = ROBES.map((robe) =>
  FEET.map((feet) => spriteIn({ ...PALETTE, ...robe }, `${WIZARD} ${feet}`)),
);

function slime(dark, light, squat) {
  return picture(18, 16, (fill) => {
    const [across, down] = [7 + squat, 6 - squat];
    const y = 15 - down;
    blob(fill, PALETTE.k, 9, y, across + 1, down + 1);
    blob(fill, dark, 9, y, across, down);
    blob(fill, light, 8, y - 1, across - 2, down - 2);
    fill(PALETTE.w, 5, y - down + 2, 2, 1);
    for (const x of [6, 11]) fill(PALETTE.k, x, y, 1, 2);
  });
}

export const SLIMES = [0, 1].map((squat) => slime('#3a9a4a', '#7fe06a', squat));
export const HURT_SLIME = slime('#ffd9c0', '#ffffff', 1);

export const FLAMES = [
  '..o... ..oo.. .ooo.. .oyoo. ooyyoo oywyyo .ywwy.',
  '...o.. ..oo.. ..ooo. .ooyo. ooyyoo oyywyo .ywwy.',
  '...... .o..o. .ooo.. .oyyo. ooyyoo oywwyo .ywwy.',
].map((rows) => spriteIn(PALETTE, rows));

/** What stands on the floor, and may hide a wizard who is behind it. */
export const PROPS = {
  pillar: picture(16, 34, (fill) => {
    fill(PALETTE.k, 1, 4, 14, 26);
    ['G', 'H', 'H', 'G', 'G', 'g'].forEach((key, at) => fill(PALETTE[key], 2 + 2 * at, 8, 2, 20));
    for (const x of [5, 9]) fill(PALETTE.g, x, 11, 1, 15);
    for (const y of [0, 26]) {
      fill(PALETTE.k, 0, y, 16, y ? 8 : 10);
      fill(PALETTE.G, 1, y + 1, 14, y ? 6 : 8);
      fill(PALETTE.H, 1, y + 1, 14, y ? 2 : 5);
    }
  }),
  barrel: picture(16, 20, (fill) => {
    blob(fill, PALETTE.k, 8, 15, 7, 5);
    fill(PALETTE.k, 1, 5, 14, 10);
    blob(fill, PALETTE.b, 8, 15, 6, 4);
    fill(PALETTE.b, 2, 5, 12, 10);
    fill(PALETTE.B, 4, 7, 3, 11);
    for (const y of [10, 15]) fill(PALETTE.g, 2, y, 12, 1);
    blob(fill, PALETTE.k, 8, 5, 7, 4);
    blob(fill, PALETTE.B, 8, 5, 6, 3);
    for (const x of [6, 9]) fill(PALETTE.b, x, 2, 1, 6);
  }),
  brazier: spriteIn(
    PALETTE,
    `.kkkkkkkkkkkk. kHooyyyyyyooGk kHHHHHGGGGGGgk .kGGGGGGgggkk. ..kkGGggggk...
     ....kGggk..... ....kGggk..... ....kGggk..... ...kGGgggk.... ..kHGGGgggk...
     ..kkkkkkkkk... .............. ..............`,
  ),
  hoard: picture(44, 26, (fill) => {
    blob(fill, '#b8791f', 22, 19, 21, 6);
    blob(fill, PALETTE.y, 21, 18, 18, 5);
    for (let coin = 0; coin < 14; coin++)
      fill('#b8791f', 5 + ((coin * 13) % 33), 15 + ((coin * 5) % 7), 2, 1);
    fill(PALETTE.k, 12, 3, 20, 16);
    fill(PALETTE.B, 13, 4, 18, 6);
    fill(PALETTE.b, 13, 11, 18, 7);
    for (const x of [15, 27]) fill(PALETTE.y, x, 4, 2, 14);
    fill(PALETTE.w, 21, 9, 2, 4);
  }),
};

/** A soft round light, to be added to the picture. */
export function glowOf(color) {
  const canvas = picture(64, 64, () => {});
  const context = canvas.getContext('2d');
  const light = context.createRadialGradient(32, 32, 0, 32, 32, 32);
  for (const [stop, alpha] of Object.entries({ 0: 'ff', 0.3: '66', 0.65: '1a', 1: '00' })) {
    light.addColorStop(stop, `${color}${alpha}`);
  }
  context.fillStyle = light;
  context.fillRect(0, 0, 64, 64);
  return canvas;
}
