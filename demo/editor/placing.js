/** The room between nodes, which keeps their ports apart. */
const GAP = 40;

/** The top left corner that puts a node nearest to a world point, and clear of the others. */
export function freePlace({ width, height }, others, [middleX, middleY]) {
  const wishX = middleX - width / 2;
  const wishY = middleY - height / 2;
  const distanceTo = ([x, y]) => Math.hypot(x - wishX, y - wishY);
  // The node's corner must stay out of these boxes.
  const taken = others.map((other) => ({
    left: other.x - GAP - width,
    right: other.x + other.width + GAP,
    top: other.y - GAP - height,
    bottom: other.y + other.height + GAP,
  }));
  const isFree = ([x, y]) =>
    taken.every(
      ({ left, right, top, bottom }) => x <= left || x >= right || y <= top || y >= bottom,
    );

  // On each axis, the best place is either the wish or the side of a box.
  const columns = [wishX, ...taken.flatMap(({ left, right }) => [left, right])];
  const rows = [wishY, ...taken.flatMap(({ top, bottom }) => [top, bottom])];
  return columns
    .flatMap((x) => rows.map((y) => [x, y]))
    .sort((one, other) => distanceTo(one) - distanceTo(other))
    .find(isFree);
}
