/** The same direction, from -180° to 180°. Both ends stay as they are, so a slider reaches both. */
export function wrapAngle(degrees) {
  return Math.abs(degrees) <= 180 ? degrees : degrees - 360 * Math.round(degrees / 360);
}
