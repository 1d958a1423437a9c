// A shape is a list of triangles. A corner is [x, y, z], with a normal after it if it is smooth.

const quad = (a, b, c, d) => [
  [a, b, c],
  [a, c, d],
];

/** The point of a circle at a share of a turn. */
export function onCircle(turn, radius = 1) {
  return [Math.sin(turn * 2 * Math.PI) * radius, Math.cos(turn * 2 * Math.PI) * radius];
}

/** Turns a profile of [radius, height], from the bottom up, about y. Over 16 sides is smooth. */
export function lathe(profile, sides) {
  return profile.slice(1).flatMap((upper, index) => {
    const lower = profile[index];
    const [outward, upward] = [upper[1] - lower[1], lower[0] - upper[0]];
    const corner = ([radius, y], side) => {
      const [x, z] = onCircle((side % sides) / sides);
      const normal = sides > 16 ? [x * outward, upward, z * outward] : [];
      return [x * radius, y, z * radius, ...normal];
    };
    return Array.from({ length: sides }, (_, side) => {
      const [below, above] = quad(
        corner(lower, side),
        corner(lower, side + 1),
        corner(upper, side + 1),
        corner(upper, side),
      );
      // On the axis, one of the two has no area.
      return [lower[0] && below, upper[0] && above].filter(Boolean);
    }).flat();
  });
}

/** Stands on y = 0. A top radius of 0 makes a cone. */
export function cylinder(radius, height, sides, topRadius = radius) {
  return lathe(
    [
      [0, 0],
      [radius, 0],
      [topRadius, height],
      [0, height],
    ],
    sides,
  );
}

export function tube(innerRadius, radius, height, sides) {
  return lathe(
    [
      [innerRadius, 0],
      [radius, 0],
      [radius, height],
      [innerRadius, height],
      [innerRadius, 0],
    ],
    sides,
  );
}

export function ball(radius, sides) {
  const rings = Math.ceil(sides / 2);
  const profile = Array.from({ length: rings + 1 }, (_, ring) => {
    const [out, down] = onCircle(ring / rings / 2, radius);
    return [ring % rings ? out : 0, -down];
  });
  return lathe(profile, sides);
}

/** Raises an outline of [x, z], in the order of `onCircle`, all in sight of its own centre. */
export function prism(outline, height) {
  const mean = (axis) => outline.reduce((sum, point) => sum + point[axis], 0) / outline.length;
  const at = ([x, z], y) => [x, y, z];
  const centre = [mean(0), mean(1)];
  return outline.flatMap((from, index) => {
    const to = outline[(index + 1) % outline.length];
    return [
      ...quad(at(from, 0), at(to, 0), at(to, height), at(from, height)),
      [at(centre, height), at(from, height), at(to, height)],
      [at(centre, 0), at(to, 0), at(from, 0)],
    ];
  });
}

function rectangle(width, depth) {
  const [x, z] = [width / 2, depth / 2];
  return [
    [x, z],
    [x, -z],
    [-x, -z],
    [-x, z],
  ];
}

/** Stands on y = 0, centred on the y axis. */
export const block = (width, height, depth) => prism(rectangle(width, depth), height);

/** A flat rectangle that faces up. */
export const sheet = (width, depth) => quad(...rectangle(width, depth).map(([x, z]) => [x, 0, z]));

/** A pitched roof with its ridge along x. */
export function roof(width, height, depth) {
  return block(width, height, depth)
    .map((triangle) => triangle.map(([x, y, z]) => [x, y, y ? 0 : z]))
    .filter((triangle) => triangle.filter(([, y]) => y).length < 3)
    .filter((triangle) => new Set(triangle.map(String)).size === 3);
}
