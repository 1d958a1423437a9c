/** Several, because at one distance two depths may fall on either side of a step by luck. */
const NEARBY = [1, 1.013, 1.037, 1.071, 1.113];
const GAPS_PER_DECADE = 4;
const SMALLEST_GAP = 1e-9;

const isAllGreen = (bytes) => bytes.every((byte, at) => byte === (at % 2 ? 255 : 0));

/**
 * The smallest relative gap down to which a green wall wholly hides a red one behind it, whichever
 * is drawn first. `drawWalls` takes `{ distance, color }`s and gives RGBA bytes.
 */
export function smallestDepthGap(drawWalls, distance) {
  const isToldApart = (gap) =>
    NEARBY.every((share) => {
      const walls = [
        { distance: distance * share, color: [0, 255, 0, 255] },
        { distance: distance * share * (1 + gap), color: [255, 0, 0, 255] },
      ];
      return isAllGreen(drawWalls(walls)) && isAllGreen(drawWalls(walls.toReversed()));
    });

  let smallest = null;
  for (let gap = 10; gap > SMALLEST_GAP && isToldApart(gap); gap /= 10 ** (1 / GAPS_PER_DECADE)) {
    smallest = gap;
  }
  if (!smallest) throw new Error('The walls are not told apart at any gap.');
  return smallest;
}
