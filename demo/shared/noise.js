/** A repeatable stream of numbers in [0, 1), so that a scene is the same on every visit. */
export function seededRandom(seed) {
  let count = 0;
  return () => hash(seed, count++);
}

function hash(x, y) {
  let bits = Math.imul(x, 0x27d4eb2d) ^ Math.imul(y + 0x9e37, 0x165667b1);
  bits = Math.imul(bits ^ (bits >>> 15), 0x85ebca6b);
  bits = Math.imul(bits ^ (bits >>> 13), 0xc2b2ae35);
  return ((bits ^ (bits >>> 16)) >>> 0) / 2 ** 32;
}

export const mix = (from, to, share) => from + (to - from) * share;

export function smoothstep(from, to, value) {
  const share = Math.min(Math.max((value - from) / (to - from), 0), 1);
  return share * share * (3 - 2 * share);
}

/** Smooth noise in [0, 1], with features about one unit wide. */
export function noise(x, y) {
  const column = Math.floor(x);
  const row = Math.floor(y);
  const across = smoothstep(0, 1, x - column);
  const along = (line) => mix(hash(column, line), hash(column + 1, line), across);
  return mix(along(row), along(row + 1), smoothstep(0, 1, y - row));
}

/** Noise in [0, 1] with finer and finer detail. `shape` bends each octave. */
export function fractalNoise(x, y, octaves, shape = (value) => value) {
  let sum = 0;
  for (let octave = 1; octave <= octaves; octave++) {
    sum += shape(noise(x, y)) / 2 ** octave;
    // Turning each octave hides the lattice.
    [x, y] = [1.6 * x - 1.2 * y + 17, 1.2 * x + 1.6 * y + 5];
  }
  return sum / (1 - 2 ** -octaves);
}
