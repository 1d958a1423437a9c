import { blob, picture, spriteIn } from '../../shared/pixels.js';

const PALETTE = {
  k: '#221a30',
  o: '#f58a3c',
  d: '#c2542d',
  w: '#fff3dc',
  t: '#3fd0c9',
  r: '#e8465a',
  y: '#ffd24a',
};

const sprite = (text) => spriteIn(PALETTE, text);

const FOX = `
  .....kk...kk....
  ....kdok.kdok...
  ....kdookkook...
  ....kooooooook..
  ....koookoookk..
  ....koookoookkk.
  ....kwwoooowwwkk
  .kk..kwwwwwwwkk.
  kwwk.kttttttk...
  kwookttoowwok...
  .koodkooowwok...
  ..kddkdooowdk...`;

const fox = (legs) => sprite(`${FOX} ${legs}`);
const TOGETHER = '...kkkdooodk.... .....kdkkkdk.... .....kkk.kkk....';
const APART = '...kkkdoooddk... ....kddkkkkddk.. ....kkk....kkk..';
const TUCKED = '...kkkdooodk.... ......kddkkk.... ......kkk.......';

const coin = (half) =>
  picture(10, 12, (fill) => {
    blob(fill, '#a8601c', 5, 5, half + 1, 5);
    blob(fill, PALETTE.y, 5, 5, half, 4);
    fill(PALETTE.w, 5 - Math.ceil(half / 2), 3, 1, 3);
  });

const flame = (lean) =>
  picture(8, 10, (fill) => {
    blob(fill, PALETTE.r, 4, 6, 3, 4);
    blob(fill, PALETTE.o, 4 + lean, 5, 2, 4);
    blob(fill, PALETTE.y, 4, 8, 1, 2);
  });

const mushroom = (height) =>
  picture(18, height, (fill) => {
    fill(PALETTE.k, 5, 4, 8, height);
    fill(PALETTE.w, 6, 4, 6, height);
    blob(fill, PALETTE.k, 9, 4, 9, 4);
    blob(fill, PALETTE.r, 9, 4, 8, 3);
    for (const x of [4, 8, 13]) fill(PALETTE.w, x, x === 8 ? 2 : 3, 2, 2);
  });

const lever = (lean, color) =>
  picture(18, 18, (fill) => {
    for (let up = 0; up < 10; up++) fill(PALETTE.w, 8 + (lean * up) / 2, 14 - up, 2, 1);
    blob(fill, PALETTE.k, 9 + lean * 5, 4, 4);
    blob(fill, color, 9 + lean * 5, 4, 3);
    blob(fill, PALETTE.k, 9, 18, 7, 6);
    blob(fill, '#8d8fb0', 9, 18, 6, 5);
  });

const slime = (half, height) =>
  picture(2 * half, height, (fill) => {
    const middle = Math.round(height * 0.7);
    blob(fill, PALETTE.k, half, middle, half, middle);
    blob(fill, '#3c9a5f', half, middle, half - 1, middle - 1);
    blob(fill, '#74dc7c', half - 1, middle - 2, half - 3, middle - 3);
    fill('#d9ffd0', half - 8, height / 4, 4, 2);
    for (const x of [half + 1, half + 8]) {
      fill(PALETTE.w, x - 1, height / 2 - 1, 4, height / 4);
      fill(PALETTE.k, x + 1, height / 2, 2, height / 6);
    }
    fill(PALETTE.k, 2, height - 1, 2 * half - 4, 1);
  });

const door = picture(16, 48, (fill) => {
  for (const x of [0, 6, 12]) {
    fill('#8a5a24', x, 0, 4, 48);
    fill(PALETTE.y, x, 0, 2, 47);
  }
  for (const y of [6, 22, 38]) fill('#c98f34', 0, y, 16, 3);
});

export const SPRITES = {
  stand: fox(TOGETHER),
  run: [APART, TOGETHER, TUCKED, TOGETHER].map(fox),
  leap: [TUCKED, APART].map(fox),
  coin: [3, 3, 2, 1, 2].map(coin),
  flame: [0, 1, 0, -1].map(flame),
  spring: [12, 9].map(mushroom),
  lever: [lever(-1, PALETTE.r), lever(1, PALETTE.t)],
  slime: { round: slime(16, 22), low: slime(18, 17), tall: slime(14, 26), flat: slime(20, 10) },
  door,
};
